"""Several SVG files in one web page each look as they do alone."""

import io
import re
from pathlib import Path

from PIL import Image, ImageChops

from press import deckpress

CARDS = [
    "set 33",
    "set 33 --palette mono",
    "set.toml 33",
    "geistesblitz 17 --palette mono",
    "geistesblitz-2 48 --palette mono",
    "geistesblitz-2 1 --back",
    "jigsaw 2",
    "dobble 5",
]


def drawn(page, files, shown):
    """A picture of each of the files at the positions `shown`, in a page that holds them all."""
    style = "svg { position: fixed; inset: 0; width: 200px; height: 280px; opacity: 0 }"
    page.set_content(f"<style>{style}</style>{''.join(files)}")
    pictures = []
    for position in shown:
        card = page.locator("svg").nth(position)
        card.evaluate("svg => svg.style.opacity = 1")
        pictures.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        card.evaluate("svg => svg.style.opacity = 0")
    return pictures


def differ(first, second):
    return ImageChops.difference(first, second).getbbox() is not None


def test_cards_of_several_decks_and_palettes_share_a_page(page):
    page.set_viewport_size({"width": 200, "height": 280})
    Path("set.toml").write_text("name = 'set'\ngame = 'set'\nshapes.oval = 'frog'")
    files = []
    for card in CARDS:
        deckpress(f"preview {card} -o card.svg")
        files.append(Path("card.svg").read_text())
    alone = [drawn(page, [file], [0])[0] for file in files]
    assert len({picture.tobytes() for picture in alone}) == len(CARDS)
    together = drawn(page, files, range(len(files)))
    assert [card for card, *pair in zip(CARDS, alone, together, strict=True) if differ(*pair)] == []

    # Without the ids' endings, the last card takes its art from the others.
    bare = [re.sub(r'-[0-9a-f]{8}(?=[")])', "", file) for file in files]
    assert differ(drawn(page, bare, [-1])[0], alone[-1])
