#!/usr/bin/env bash
# Builds the web page, at FILE or as output/ready/deckpress.html. It needs Node 20.19 or later.
# With DECKPRESS_QUICK=1 it takes a third of the time, and the page is large and slow.
# usage: scripts/build-page.sh [FILE]
set -euo pipefail
page=$(realpath -m "${1:-$(dirname "$0")/../output/ready/deckpress.html}")
cd "$(dirname "$0")/.."
[ -d web/node_modules ] || npm ci --prefix web --silent

# The library holds the small pages' script, so that comes first.
node web/build/small.js

profile=web folder=web
[ -z "${DECKPRESS_QUICK:-}" ] || profile=dev folder=debug

# A panic's message names its source file, and must not name the builder's folders.
cargo fetch --locked --quiet
flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=$PWD=deckpress")
for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
  flags+=("--remap-path-prefix=$crates=crates/")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
  scripts/cross-cargo.sh wasm32-unknown-unknown build --locked --profile $profile \
  --package deckpress-engine --package deckpress-unpacker
for name in engine unpacker; do
  cargo run --locked --quiet --package deckpress-bindgen -- \
    "target/cross/wasm32-unknown-unknown/$folder/deckpress_$name.wasm" target/page $name
done

# Node reads the glue as a module only if its folder says so.
echo '{"type": "module"}' >target/page/package.json
node web/build/page.js "$page"
