"""The worksheet of a list and its key, from the printed pages alone."""

import re

import pytest

from press import deckpress
from printed import CELL, REPEATS, SYNONYMS, beside, deck_of, nearest, numbered, pack, read


def puzzles_on(pages):
    """Each frame of a worksheet by its number: the page, the left column from the top, and the right by letter."""
    puzzles = {}
    for page in pages:
        for frame in page.frames():
            corner = min(frame.corners, key=lambda place: place.real + place.imag)
            left = [text for text in page.find(CELL, frame) if text.middle.real < frame.middle.real]
            right = {
                mark: beside(page.find(mark, frame)[0], page.find(CELL, frame)) for mark in "ABCDEFGH"[: len(left)]
            }
            number = int(nearest(page.find(r"\d+"), corner).words)
            puzzles[number] = page, sorted(left, key=lambda text: text.middle.imag), right
    return puzzles


def solve_joins(pages, rows):
    """For each frame, all the letters that fit each line."""
    return {
        number: ["".join(mark for mark in right if (text.words, right[mark].words) in rows) for text in left]
        for number, (_, left, right) in puzzles_on(pages).items()
    }


def letters_in(key):
    return {int(n): letters.split() for n, letters in re.findall(r"(\d+)\. ?((?:[A-H]\b ?)+)", key)}


@pytest.mark.parametrize("game", ["flashcards", "memory", "dominoes", "loop", "bingo", "jigsaw"])
def test_the_key_joins_the_pairs_of_the_printed_worksheet(game):
    rows = numbered(14) + REPEATS
    deckpress(f"worksheet {deck_of(game, rows)} --count 8 -o sheet.pdf --key key.pdf")
    sheet, key = read("sheet.pdf"), read("key.pdf")
    solved = solve_joins(sheet, rows)
    assert len(solved) == 8
    assert letters_in(" ".join(page.words for page in key)) == solved
    assert solve_joins(sheet, rows[2:] + SYNONYMS) != solved
    assert solve_joins(key, rows) == solved
    for number, (page, left, right) in puzzles_on(key).items():
        ends = [line.corners for line in page.strokes if len(line.corners) == 2 and line.width]
        for text, letter in zip(left, solved[number], strict=True):
            level = [(a, b) for a, b in ends if abs(a.imag - text.middle.imag) < 1 and a.real > text.middle.real]
            _, end = min(level, key=lambda line: line[0].real)
            assert nearest(right.values(), end) is right[letter]


def test_synonyms_leave_each_line_of_a_worksheet_one_partner():
    rows = numbered(8) + SYNONYMS
    deckpress(f"worksheet {deck_of('flashcards', rows)} --count 8 -o sheet.pdf --key key.pdf")
    solved = solve_joins(read("sheet.pdf"), rows)
    assert [letters for puzzle in solved.values() for letters in puzzle if len(letters) != 1] == []


def test_a_packs_key_is_right_for_every_pupils_worksheet():
    rows = numbered(12)
    _, part = pack(deck_of("dominoes", rows))
    [key] = part("the answer key")
    stated = {}
    for first in key.find(r"1\..*"):
        level = [text for text in key.texts if abs(text.middle.imag - first.middle.imag) < 2]
        version, *words = [text.words for text in sorted(level, key=lambda text: text.middle.real)]
        stated[version] = letters_in(" ".join(words))
    sheets = part("A worksheet for each pupil")
    assert len(sheets) == 28
    assert stated == {re.search(r"Version ([A-Z]+)", page.words)[1]: solve_joins([page], rows) for page in sheets}
