# Turns lines of "JOB seconds|kib|bytes VALUE" into the table and the ratios. The fastest run counts.
$2 == "seconds" && (!($1 in ms) || $3 * 1000 < ms[$1]) { ms[$1] = $3 * 1000 }
$2 == "kib" { mb[$1] = $3 * 1024 / 1e6 }
$2 == "bytes" { bytes[$1] = $3 }

function time(job) {
    return job in ms ? sprintf(ms[job] < 1 ? "%.2f ms" : ms[job] < 100 ? "%.1f ms" : "%.0f ms", ms[job]) : ""
}

function row(label, program, largest) {
    printf "| %-16s | %7s | %8s | %8s | %8.1f MB |\n", label,
        time(program "-20"), time(program "-1000"), time(program "-5000"), mb[program "-" largest]
}

function per_byte(job) {
    return ms[job] * 1e6 / bytes[job]
}

END {
    print "| Program          |  n = 20 | n = 1000 | n = 5000 | Peak memory |"
    print "|------------------|--------:|---------:|---------:|------------:|"
    row("spiral", "spiral", 5000)
    row("usual Rust", "usual", 5000)
    row("usual C", "c", 5000)
    row("floor", "floor", 5000)
    row("generals (no n)", "generals", 20)
    row("empty main", "empty", 20)
    ours = ms["spiral-5000"]
    printf "\nn = 5000: %.1fx as fast as C, %.1fx as fast as the usual Rust, %.1fx the floor's time\n",
        ms["c-5000"] / ours, ms["usual-5000"] / ours, ours / ms["floor-5000"]
    printf "against an empty main: spiral at n = 20 %+.0f%%, generals %+.0f%%\n",
        100 * ms["spiral-20"] / ms["empty-20"] - 100, 100 * ms["generals-20"] / ms["empty-20"] - 100
    printf "a byte takes %.2f ns at n = 1000 and %.2f ns at n = 10000, where peak memory is %.1f MB\n",
        per_byte("spiral-1000"), per_byte("spiral-10000"), mb["spiral-10000"]
}
