.PHONY: build test compat bench lint clean
export CASE OLD_RUSTC

# Programs that are compiled alone, so cargo does not know them.
LOOSE := $(wildcard tests/fixtures/*.rs tests/bench/*.rs)

build:
	cargo build --release

# The cases come first and stop the run, so a wrong answer is the last thing on the screen.
test:
	@cargo test --quiet --test $(if $(CASE),cases,'*')

compat:
	$(if $(OLD_RUSTC),,$(error usage: make compat OLD_RUSTC=path/to/rustc))
	@"$$OLD_RUSTC" --version
	@cargo test --quiet --test suite -- --ignored on_an_old_compiler

bench:
	@bash tests/bench/run.sh

lint:
	cargo fmt --check
	rustfmt --check --edition 2024 $(LOOSE)
	cargo clippy --quiet --all-targets -- -D warnings
	for file in $(LOOSE); do \
		clippy-driver --edition 2024 -D warnings --emit metadata --out-dir target/lint $$file || exit; \
	done
	cargo check --quiet

clean:
	cargo clean
