.PHONY: build test compat bench lint clean
export PROBLEM CASE OLD_RUSTC

THE_JUDGE := --package spiral-generals-judge --example judge
JUDGE := cargo run --quiet --profile judge $(THE_JUDGE) -- $(if $(PROBLEM),--problem "$$PROBLEM")

# Cargo is quiet, so the judge's first build is announced. The judge makes this folder as it starts.
ANNOUNCE := test -d "$${CARGO_TARGET_DIR:-target}/solutions" || \
	echo 'Building the judge. This takes a while, and happens only once.' >&2

# Programs that are compiled alone, so cargo does not know them.
LOOSE := $(wildcard tests/judge/tests/faulty.rs tests/bench/*.rs)

build:
	cargo build --release

# The cases come first and stop the run, so a wrong answer is the last thing on the screen.
# The skipped test would judge them all again.
test:
	@$(ANNOUNCE)
	@$(JUDGE)
	@$(if $(PROBLEM)$(CASE),,cargo test --test '*' -- --quiet --exact --skip every_case_in_testdata)

compat:
	@$(ANNOUNCE)
	@$(JUDGE) --compat
	@$(if $(PROBLEM)$(CASE),,cargo test --test '*' -- --quiet --ignored)

bench:
	@bash tests/bench/run.sh

# Only our two packages: the workspace also takes in the user's libraries. Cargo is asked for the
# name of the root's, which the user may change.
lint:
	cargo fmt --check --package "$$(cargo tree --depth 0 | awk 'NR == 1 { print $$1 }')"
	cargo fmt --check --package spiral-generals-judge
	rustfmt --check --edition 2024 $(LOOSE)
	cargo clippy --quiet --no-deps --all-targets -- -D warnings
	cargo clippy --quiet $(THE_JUDGE) -- -D warnings
	for file in $(LOOSE); do \
		clippy-driver --edition 2024 -D warnings --emit metadata --out-dir target/lint $$file || exit; \
	done
	cargo check --quiet
	cargo check --quiet $(THE_JUDGE)

clean:
	cargo clean
