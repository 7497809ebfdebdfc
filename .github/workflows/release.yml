# For a tag such as v0.2.0: builds the command for each system, and attaches it and the web page to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Linux, so that its binary runs on newer ones.
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          # It then needs no Visual C++ runtime.
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.system }}
    env:
      NAME: deckpress-${{ github.ref_name }}-${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: cargo install --locked --path . --root installed
      - name: Try it, and refuse a tag that is not its version
        run: |
          installed/bin/deckpress build set
          [ "$(installed/bin/deckpress --version)" = "deckpress ${GITHUB_REF_NAME#v}" ]
      - name: Pack it with its licences
        run: |
          mkdir packed "$NAME"
          cp installed/bin/* LICENSE NOTICES.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: packed

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Refuse a stale page
        run: node web/build/stamp.js
      - uses: actions/download-artifact@v8
        with:
          path: packed
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { sections++; next } sections == 1' CHANGELOG.md |
            sed "s|](docs/|]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/|g" >notes.md
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "deckpress ${GITHUB_REF_NAME#v}" \
            --notes-file notes.md packed/* output/ready/deckpress.html
