#!/usr/bin/env bash
# Runs cargo for other targets, with a toolchain that has them: rustup's, or else conda-forge's.
# usage: scripts/cross-cargo.sh TARGET[,TARGET…] COMMAND [ARGUMENT…]
set -euo pipefail
cd "$(dirname "$0")/.."
IFS=, read -ra targets <<<"$1"
shift
# A folder of its own: another compiler's build scripts would replace those in target/debug.
export CARGO_TARGET_DIR="$PWD/target/cross"
if ! rustup target add "${targets[@]}" >/dev/null 2>&1; then
  toolchain="$PWD/target/rust-for-${targets[0]}"
  if [ ! -x "$toolchain/bin/cargo" ]; then
    micromamba create -q -y -p "$toolchain" -c conda-forge rust=1.96.0 "${targets[@]/#/rust-std-}" >&2
  fi
  PATH="$toolchain/bin:$PATH"
fi
exec cargo "$@" "${targets[@]/#/--target=}"
