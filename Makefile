.PHONY: build test lint clean

build:
	cargo build --release

# The cases come first and stop the run, so a wrong answer is the last thing on the screen.
export CASE
test:
	@cargo test --quiet --test $(if $(CASE),cases,'*')

lint:
	cargo fmt --check
	cargo clippy --quiet --all-targets -- -D warnings
	cargo check --quiet

clean:
	cargo clean
