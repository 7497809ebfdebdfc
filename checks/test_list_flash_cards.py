"""Each answer lies behind its question, for every way of printing backs."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from press import PAPERS, POKER, build, deckpress, poppler
from printed import ANSWER, CELL, QUESTION, deck_of, nearest, numbered, read


def fold_line(page):
    """A place on the line with the most dashes, and its direction."""
    dashes = [line.corners for line in page.strokes if len(line.corners) == 2]
    lines = Counter(
        (round(a.real, 2), 1j) if abs((b - a).real) < 0.01 else (round(a.imag, 2) * 1j, 1) for a, b in dashes
    )
    [(line, count)] = lines.most_common(1)
    assert count > 30
    return line


def backs_behind(pages, flip):
    """Turns or folds each sheet, and counts what lies back to back: question, answer, and the deck's letter."""
    seen = Counter()
    for front, back in zip(pages, pages, strict=True) if flip == "fold" else zip(pages[::2], pages[1::2], strict=True):
        if flip == "fold":
            start, axis = fold_line(front)
        else:
            start, axis = front.size / 2, 1j if (flip == "long-edge") == (front.size.imag > front.size.real) else 1

        def through(place, start=start, axis=axis):
            return start + axis**2 * (place - start).conjugate()

        assert len(front.find(QUESTION)) == len(back.find(ANSWER))
        for question in front.find(QUESTION):
            behind = through(question.middle)
            answer = nearest(back.find(ANSWER), behind)
            frames = nearest(front.frames(), question.middle), nearest(back.frames(), behind)
            assert abs(answer.middle - behind) < 1, "an answer is out of place"
            assert all(min(abs(through(a) - b) for b in frames[1].corners) < 0.1 for a in frames[0].corners)
            assert abs(through(question.middle + question.up) - behind - answer.up) < 0.01, "an answer is upside down"
            letters = [
                "".join(mark.words for mark in page.find("[A-Z]") if nearest(page.find(CELL), mark.middle) is text)
                for page, text in ((front, question), (back, answer))
            ]
            assert letters[0] == letters[1]
            seen[question.words, answer.words, letters[0]] += 1
    return seen


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long-edge", "short-edge", "fold"])
def test_each_answer_lies_behind_its_question(paper, flip):
    rows = numbered(11)
    deck = deck_of("flashcards", rows)
    ways_up = set()
    for flags, letters in [("", [""]), ("--card-size 60x95mm", [""]), ("--card-size 95x60mm --copies 3", "ABC")]:
        pages = read(build(f"{deck} --paper {paper} --backs {flip} {flags}"))
        assert backs_behind(pages, flip) == Counter((*row, letter) for row in rows for letter in letters)
        assert len(pages[-1].find(ANSWER)) < max(len(page.find(ANSWER)) for page in pages)
        ways_up |= {round(text.up.imag) for text in pages[0].find(QUESTION)}
    assert ways_up == {-1, 0}, "one size should lie upright, and one turned"


def test_a_sheet_that_is_turned_on_the_wrong_edge_is_noticed():
    pages = read(build(deck_of("flashcards", numbered(8))))
    assert set(backs_behind(pages, "long-edge")) == {(*row, "") for row in numbered(8)}
    with pytest.raises(AssertionError):
        backs_behind(pages, "short-edge")
    pages[1].texts = [replace(text, up=-text.up) for text in pages[1].texts]
    with pytest.raises(AssertionError, match="upside down"):
        backs_behind(pages, "long-edge")


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_a_page_for_each_side_can_be_printed_two_sided(flip):
    rows = numbered(3)
    for size in ("poker", "95x60mm"):
        pages = read(build(f"{deck_of('flashcards', rows)} --per-card --backs {flip} --card-size {size}"))
        assert list(backs_behind(pages, flip)) == [(*row, "") for row in rows]


def test_drivethrucards_gets_each_answer_before_its_question():
    rows = numbered(3)
    pages = read(build(f"{deck_of('flashcards', rows)} --copies 2 --preset drivethrucards"))
    texts = [text for page in pages for text in page.find(CELL)]
    assert len(texts) == len(pages)
    assert [text.words for text in texts] == [cell for row in rows * 2 for cell in row[::-1]]
    assert all(abs(text.up + 1j) < 0.01 for text in texts)


def recogniser(arguments):
    """Names the upright word in a card's picture, by its likeness to the pages of a PDF; None if there is none."""

    def middle(picture):
        return np.asarray(picture.convert("L").resize((120, 120), Image.Resampling.BOX), float)[30:90, 10:110]

    pdf = build(f"{arguments} --per-card")
    known = {}
    for page, picture in zip(read(pdf), poppler(pdf, 100), strict=True):
        [text] = page.find(CELL)
        upright = Image.fromarray(picture.astype(np.uint8)).rotate(180 if text.up.imag > 0 else 0)
        known[text.words] = middle(upright)

    def recognise(picture):
        seen = middle(picture).ravel()
        likeness, word = max((np.corrcoef(seen, face.ravel())[0, 1], word) for word, face in known.items())
        return word if likeness > 0.9 else None

    return recognise


@pytest.mark.parametrize("preset", ["thegamecrafter", "makeplayingcards"])
def test_a_shop_gets_each_answer_under_its_questions_name(preset):
    rows = numbered(3)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(f"{deck} --card-size poker")
    deckpress(f"build {deck} --copies 2 --preset {preset} -o shop")

    def trimmed(path):
        picture = Image.open(path)
        x, y = ((whole - round(side * 300 / 25.4)) // 2 for whole, side in zip(picture.size, POKER, strict=True))
        return picture.crop((x, y, picture.width - x, picture.height - y))

    fronts = sorted(Path("shop").glob("[0-9]*.png"))
    pairs = [(recognise(trimmed(path)), recognise(trimmed(f"shop/back-{path.name}"))) for path in fronts]
    assert pairs == sorted(rows * 2)
    assert len(list(Path("shop").glob("*.png"))) == 2 * len(fronts)
    assert recognise(trimmed(fronts[0]).rotate(180)) is None


def test_a_picture_for_another_shop_has_its_answer_upright():
    rows = numbered(2)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(deck)
    deckpress(f"build {deck} --per-card --format png -o shop")
    assert [tuple(recognise(Image.open(f"shop/{side}{n}.png")) for side in ("", "back-")) for n in (1, 2)] == rows


def test_tabletop_simulator_has_each_answer_in_its_questions_slot():
    # More than one grid holds.
    rows = numbered(72)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(deck)
    deckpress(f"build {deck} --preset tts -o table")
    [saved] = json.loads(Path("table/deck.json").read_text())["ObjectStates"]
    grids = saved["CustomDeck"]
    assert len(grids) == 2
    assert all(grid["UniqueBack"] and not grid["BackIsHidden"] for grid in grids.values())
    addresses = [grid[side] for grid in grids.values() for side in ("FaceURL", "BackURL")]
    sheets = {address: Image.open(address.removeprefix("file://")) for address in addresses}

    def slot(grid, side, position):
        sheet = sheets[grid[side]]
        width, height = sheet.width // grid["NumWidth"], sheet.height // grid["NumHeight"]
        row, column = divmod(position, grid["NumWidth"])
        return sheet.crop((width * column, height * row, width * (column + 1), height * (row + 1)))

    for row, card_id, card in zip(rows, saved["DeckIDs"], saved["ContainedObjects"], strict=True):
        key, position = str(card_id // 100), card_id % 100
        assert (card["CardID"], card["CustomDeck"]) == (card_id, {key: grids[key]})
        assert tuple(recognise(slot(grids[key], side, position)) for side in ("FaceURL", "BackURL")) == row
