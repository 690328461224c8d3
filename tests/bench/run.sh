#!/usr/bin/env bash
# Builds the rivals as a judge would, checks their output against ours, and times them all.
#
# Needs bash 4, gcc, GNU time and hyperfine 1.14 or later, and takes about three minutes. With
# hyperfine before 1.16, each time includes starting a shell.
#
# The programs are built with `rustc -O` and `gcc -O2`, and write to a new file. The usual answers
# walk a stored grid and format each cell; the floor only writes as many bytes. A time is the
# fastest run over ten rounds, because a busy machine only ever adds to it. Peak memory is the
# resident set, by GNU time, at n = 5000.
set -euo pipefail
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)

fail() {
    echo "bench: $*" >&2
    exit 1
}
command -v hyperfine >/dev/null || fail "needs hyperfine: cargo install --locked hyperfine@1.19.0"
env time -f %M true 2>/dev/null || fail "needs GNU time: apt install time"
has_input=$(hyperfine --help | grep -c -e '--input' || true)
((has_input)) || echo "bench: hyperfine is older than 1.16, so each time includes starting sh" >&2

rm -rf "$here/../../target/bench"
mkdir -p "$here/../../target/bench"
cd "$here/../../target/bench"
trap 'rm -f out expected' EXIT
for source in "$here"/../../src/bin/{spiral,generals}.rs "$here"/*.rs; do
    rustc -O --edition 2021 "$source"
done
gcc -O2 -o c "$here/usual.c"

# A job is PROGRAM-N, with its input in PROGRAM-N.in.
jobs=(empty-20 generals-20)
touch empty-20.in generals-20.in
for n in 20 1000 5000 10000; do
    ./spiral <<<"$n" >expected
    wc -c <expected >"floor-$n.in"
    [[ $(./floor <"floor-$n.in" | wc -c) -eq $(<"floor-$n.in") ]] || fail "floor is off at n = $n"
    jobs+=("floor-$n")
    for program in spiral usual c; do
        [[ $n == 10000 && $program != spiral ]] && continue # too slow to repeat
        echo "$n" >"$program-$n.in"
        "./$program" <"$program-$n.in" | cmp - expected || fail "$program differs at n = $n"
        jobs+=("$program-$n")
    done
done
rm expected

# The jobs take turns, so that a slow spell of the machine hits them alike.
declare -A runs=([20]=200 [1000]=10 [5000]=3 [10000]=1)
for round in {1..10}; do
    echo "bench: round $round of 10" >&2
    for job in "${jobs[@]}"; do
        program=./${job%-*}
        timed=(--input "$job.in" "$program")
        ((has_input)) || timed=("sh -c 'exec $program <$job.in'")
        hyperfine --shell none --runs "${runs[${job#*-}]}" --prepare 'rm -f out' --output ./out \
            --export-csv time.csv "${timed[@]}" >log 2>&1 || fail "$(<log)"
        # Found by name, because hyperfine 1 and 2 order their columns differently.
        column=$(head -1 time.csv | tr , '\n' | grep -nxE '(time_wall_clock_)?min') ||
            fail "this hyperfine reports no minimum time"
        echo "$job seconds $(tail -1 time.csv | cut -d, -f"${column%:*}")" >>results
    done
done
for job in "${jobs[@]}"; do
    env time -f "$job kib %M" -a -o results "./${job%-*}" <"$job.in" >out
done
for n in 1000 10000; do
    echo "spiral-$n bytes $(<"floor-$n.in")" >>results
done
awk -f "$here/table.awk" results
