#!/usr/bin/env bash
# Rebuilds the snapshots, output/ready and output/pictures. It needs ImageMagick, and what
# .ci/run installs.
set -euo pipefail
cd "$(dirname "$0")/.."
UPDATE_SNAPSHOTS=1 cargo test --lib snapshots
cargo build --release
deckpress=target/release/deckpress
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for deck in set pentagon octa a5set geistesblitz; do
  for paper in a4 letter; do
    $deckpress build $deck --paper $paper -o "output/ready/$deck-$paper.pdf"
    $deckpress pack $deck --paper $paper -o "output/ready/$deck-pack-$paper.pdf"
  done
done

mkdir -p output/pictures
index=10
for card in "set 68" "pentagon 58" "octa 20" "a5set 33" "geistesblitz 17" "barabashka-3x3 486587" "dobble 5" "geistesblitz 1 --back"; do
  read -ra arguments <<<"$card"
  $deckpress preview "${arguments[@]}" --dpi 90 -o "$scratch/card-$((index++)).png"
done
$deckpress build geistesblitz --sample 9 -o "$scratch/1.pdf"
$deckpress rules set -o "$scratch/2.pdf"
$deckpress worksheet octa --kind find -o "$scratch/3.pdf"
for page in 1 2 3; do
  pdftoppm -r 62 -png -singlefile "$scratch/$page.pdf" "$scratch/page-$page"
done
cap=$($deckpress preview set --figure cap -o "$scratch/cap.svg" --json | grep -o '[0-9]\+' | paste -sd,)
$deckpress preview set 1 41 81 --labels letters --mark 41 --dpi 34 -o "$scratch/figure-1.png"
$deckpress preview set 1 5 37 --figure plane --dpi 30 -o "$scratch/figure-2.png"
$deckpress preview set --figure grid --mark "$cap" --dpi 30 -o "$scratch/figure-3.png"
for kind in card page figure; do
  montage "$scratch/$kind"-*.png -tile x1 -geometry +8+8 -gravity center -background '#d5d9e4' -strip -depth 8 "output/pictures/${kind}s.png"
done

printf '%s\t%s\n' 🐶 'le chien' 🐱 'le chat' 🐟 'le poisson' 🦉 'le hibou' 🐄 'la vache' 🐴 'le cheval' 🐰 'le lapin' \
  🐷 'le cochon' 🦆 'le canard' 🐭 'la souris' 🦊 'le renard' 🐑 'le mouton' 🐝 "l’abeille" >"$scratch/animals.tsv"
for card in "flashcards 1" "flashcards 1 --back" "memory 2" "dominoes 1" "loop 2" "bingo 1" "jigsaw 5" "dobble 4"; do
  read -ra arguments <<<"$card"
  $deckpress preview "${arguments[@]}" --list "$scratch/animals.tsv" --corner-radius 3mm --dpi 150 -o "$scratch/game-$((index++)).png"
done
montage "$scratch"/game-*.png -tile 4x2 -geometry 300x230+8+8 -background '#d5d9e4' -strip -depth 8 output/pictures/seven-games.png

# The margin keeps the icon whole in any shape that a phone cuts it to.
for size in 192 512; do
  rsvg-convert --background-color '#23306b' --page-width $size --page-height $size --width $((size * 5 / 8)) \
    --left $((size * 3 / 16)) --top $((size * 3 / 16)) web/src/app/icon.svg --output web/src/site/icon-$size.png
done

scripts/build-page.sh
target/venv/bin/python scripts/screenshot.py
