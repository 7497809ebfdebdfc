#!/usr/bin/env bash
# What to run between commits. It needs only Rust, and leaves out the test that lists 907,200 cards.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo fmt --all --check
cargo clippy --quiet --all-targets -- -D warnings
cargo test --quiet -- --skip large_games
