"""Long cells stay in their places, at 9 pt or more."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from press import build
from printed import deck_of, nearest, read

# Each has at most 40 letters. The first nine are the hardest, for the smallest bingo.
LONG = [
    "Rindfleischetikettierungsaufgabenordnung",
    "WOMEN WHO MOW MEADOWS ON WARM MONDAYS",
    "the movement of water through a membrane",
    "Geschwindigkeitsbegrenzung",
    "MAXIMUM COMMONWEALTH GOVERNMENT PROGRAMS",
    "a b c d e f g h i j k l m n o p q r s tu",
    "pneumonoultramicroscopicsilicovolcanosis",
    "uncharacteristically counterproductively",
    "DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFTSMATTE",
    "photosynthesis",
    "antidisestablishmentarianism",
    "Who wrote the play Romeo and Juliet?",
    "a word that names a thing or a person",
    "mother-in-law and great-great-grandson",
    "the Mediterranean Sea",
    "electroencephalography",
    "an angle of more than ninety degrees",
    "W",
    "gypsy jig",
    "die Krankenversicherungskarte",
    "qu'est-ce que tu as fait le week-end?",
    "internationalisation of communications",
    "a mammal",
    "carbon dioxide and water, with sunlight",
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
]
DOTS = 8


def squeezed(words):
    return re.sub("[ -]", "", words)


def cells_on(page):
    """The text and its size in each patch that lines enclose. No letter may touch a line or another line's letter."""

    def dots(places):
        return [(place.real * DOTS, place.imag * DOTS) for place in places]

    picture = Image.new("1", (round(page.size.real * DOTS), round(page.size.imag * DOTS)), 1)
    pen = ImageDraw.Draw(picture)
    for line in page.strokes:
        pen.line(dots(line.corners + line.corners[: line.closed]), 0, max(1, int(line.width * DOTS)))
    patches = ndimage.label(np.asarray(picture))[0]
    taken = np.zeros(patches.shape, bool)
    cells = defaultdict(list)
    for text in page.texts:
        corners = np.array([dots(letter) for letter in text.letters])
        (left, top), (right, foot) = corners.min(axis=(0, 1)).astype(int), corners.max(axis=(0, 1)).astype(int) + 1
        stencil = Image.new("1", (right - left, foot - top))
        for letter in corners - (left, top):
            ImageDraw.Draw(stencil).polygon(letter.ravel().tolist(), 1)
        box, ink = np.s_[top:foot, left:right], np.asarray(stencil)
        assert not taken[box][ink].any(), f"{text.words} overlaps other text"
        taken[box] |= ink
        # Numbers fill their badges, and stand beside the marks for cutting.
        if not text.words.isdigit() and text.words not in "?!":
            under = np.unique(patches[box][ink])
            assert len(under) == 1, f"{text.words} crosses a line"
            cells[under[0]].append(text)
    cells.pop(patches[0, 0], None)
    return [(squeezed("".join(t.words for t in texts)), min(t.points for t in texts)) for texts in cells.values()]


@pytest.mark.parametrize(
    ("game", "side"),
    [
        *((game, 0) for game in ["flashcards", "memory", "dominoes", "loop", "jigsaw"]),
        *(("bingo", n) for n in (3, 4, 5)),
    ],
)
def test_forty_letters_stay_in_their_place_at_9_pt(game, side):
    assert max(map(len, LONG)) == 40
    rows = [(cell[::-1] + "x" * (len(cell) == 1), cell) for cell in LONG[: side**2 or 12]]
    pages = read(build(deck_of(game, rows, f"size = {side}\ncards = 4" if side else "")))
    wanted = {squeezed(cell) for row in rows for cell in row[bool(side) :]}
    cells = [cell for page in pages for cell in cells_on(page) if not re.fullmatch("Bingo|Ihave…|Whohas…\\?", cell[0])]
    assert {words for words, _ in cells} == wanted
    assert {words: round(points, 1) for words, points in cells if points < 8.995} == {}


def test_text_that_is_small_or_astray_is_noticed():
    [page] = read(build(f"{deck_of('memory', zip(LONG[:2], LONG[2:4], strict=True))} --card-size 28x28mm"))
    assert min(points for _, points in cells_on(page)) < 9
    text = page.texts[0]
    with pytest.raises(AssertionError, match="overlaps"):
        cells_on(replace(page, texts=[*page.texts, text]))
    edge = nearest(page.frames(), text.middle).corners[0]
    text.letters = [[corner + edge - text.letters[0][0] for corner in letter] for letter in text.letters]
    with pytest.raises(AssertionError, match="crosses"):
        cells_on(page)
