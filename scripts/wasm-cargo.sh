#!/usr/bin/env bash
# Runs cargo with a toolchain that has the WebAssembly target: rustup's, or else conda-forge's.
set -euo pipefail
cd "$(dirname "$0")/.."
# A folder of its own: another compiler's build scripts would replace those in target/debug.
export CARGO_TARGET_DIR="$PWD/target/wasm"
if rustup target add wasm32-unknown-unknown >/dev/null 2>&1; then
  exec cargo "$@"
fi
toolchain="$PWD/target/wasm-rust"
if [ ! -x "$toolchain/bin/cargo" ]; then
  micromamba create -q -y -p "$toolchain" -c conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 >&2
fi
PATH="$toolchain/bin:$PATH" exec cargo "$@"
