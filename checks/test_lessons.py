"""Worksheets, keys and packs, as poppler and qpdf read them."""

import json
import re

import pytest

from press import FIVE, deckpress, mismatch, poppler, run


def texts(pdf):
    return run("pdftotext", "-layout", pdf, "-").decode().split("\f")[:-1]


def version_of(text):
    return re.search(r"Version\s+([A-Z]+)\b", text).group(1)


def ranges_on(cover):
    """The first and the last page of each row of the cover's table."""
    rows = re.findall(r"^\s*(\d+)(?:–(\d+))?\s+.*(?:Card|Paper)$", cover, re.MULTILINE)
    return [(int(first), int(last or first)) for first, last in rows]


def test_each_version_has_its_letter_and_the_key_has_its_answers():
    line = "worksheet pentagon --kind complete --versions 28 --count 4 -o sheets.pdf --key key.pdf --json"
    puzzles = json.loads(deckpress(line))
    letters = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "AB"]
    pages = texts("sheets.pdf")
    assert [version_of(page) for page in pages] == letters
    assert all("Name:" in page and "Sheet" not in page and "Answer" not in page for page in pages)
    table = re.findall(r"^\s*([A-Z]+)\s+1\.\s*(\w)\s+2\.\s*(\w)\s+3\.\s*(\w)\s+4\.\s*(\w)$", texts("key.pdf")[0], re.M)
    right = ["ABCD"[puzzle["choices"].index(puzzle["answers"][0])] for puzzle in puzzles]
    assert table == [(letter, *right[4 * index : 4 * index + 4]) for index, letter in enumerate(letters)]


@pytest.mark.parametrize("deck", [*FIVE, "dobble"])
@pytest.mark.parametrize("flags", ["", "--backs long-edge --paper letter"])
def test_a_cover_says_where_everything_is(deck, flags):
    deckpress(f"pack {deck} --pupils 6 {flags} -o pack.pdf")
    run("qpdf", "--check", "pack.pdf")
    pages = texts("pack.pdf")
    ranges = ranges_on(pages[0])
    assert [first for first, _ in ranges] == [3 if flags else 2] + [last + 1 for _, last in ranges[:-1]]
    assert ranges[-1][1] == len(pages)
    decks, rules, teacher, worksheets, key = (pages[first - 1 : last] for first, last in ranges)
    step = 2 if flags else 1
    assert all(f"sheet {index + 1} of" in page for index, page in enumerate(decks[::step]))
    assert ["How to play" in page for page in rules[::step]] == [True, True]
    assert "mathematics" in teacher[0].lower()
    assert [version_of(page) for page in worksheets[::step]] == [*"ABCDEF"]
    assert "Answer key" in key[0]
    assert all(first % 2 == 1 for first, _ in ranges) or not flags


def test_the_decks_of_a_pack_are_those_of_a_build():
    flags = "set --where color=red --where count=1 --backs long-edge --back-offset-x 2mm"
    deckpress(f"pack {flags} --pupils 8 -o pack.pdf")
    deckpress(f"build {flags} --copies 2 -o deck.pdf")
    packed = list(poppler("pack.pdf", 100, "-f", 3, "-l", 6))
    built = list(poppler("deck.pdf", 100))
    assert [mismatch(*pair) for pair in zip(packed, built, strict=True)] == [0] * 4


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "not “fit to page”."),
        ("ru", "Схвати его раньше всех!"),
    ],
)
def test_text_from_several_fonts_is_copied_in_one_piece(language, sentence):
    deckpress(f"pack geistesblitz --pupils 1 --lang {language} -o pack.pdf")
    assert sentence in run("pdftotext", "pack.pdf", "-").decode()
