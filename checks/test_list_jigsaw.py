"""The jigsaw, solved from the printed pages alone."""

import cmath
import itertools
from dataclasses import replace

import numpy as np
import pytest

from press import build, deckpress
from printed import ANSWER, CELL, QUESTION, REPEATS, beside, deck_of, numbered, read


def clockwise(triangle):
    """Its sides' middles."""
    middles = [(a + b) / 2 for a, b in triangle.sides]
    return sorted(middles, key=lambda place: cmath.phase(place - triangle.middle))


def pieces_on(pages):
    """By its number, each piece's words, clockwise, with None for a blank side."""
    pieces = {}
    for page in pages:
        for frame in page.frames():
            [number], edges, sides = page.find(r"\d+", frame), clockwise(frame), [None] * 3
            for text in page.find(CELL, frame):
                side = min(range(3), key=lambda n: abs(edges[n] - text.middle))
                inward = frame.middle - edges[side]
                assert abs(text.up - inward / abs(inward)) < 0.01, "a text does not read from outside its edge"
                assert sides[side] is None
                sides[side] = text.words
            assert int(number.words) not in pieces
            pieces[int(number.words)] = sides
    return pieces


def fit(pieces, rows):
    """Lays the puzzle, and gives the pairs of pieces that touch.

    No side has two partners, so each step is forced, and a figure that comes out is the only one.
    """
    sides = [(number, n) for number in pieces for n in range(3)]
    pairs = {*rows, *(row[::-1] for row in rows)}
    partners = {(a, m): [(b, n) for b, n in sides if (pieces[a][m], pieces[b][n]) in pairs] for a, m in sides}
    assert all(len(found) < 2 for found in partners.values()), "a side has two partners"
    third = cmath.rect(1, cmath.tau / 3)
    # A piece's middle, and the step from there across its first side to the next middle.
    laid, waiting = {1: (0j, 1)}, [1]
    for a in waiting:
        for m in range(3):
            step = laid[a][1] * third**m
            for b, n in partners[a, m]:
                place = (laid[a][0] + step, -step / third**n)
                if b not in laid:
                    waiting.append(b)
                assert np.allclose(laid.setdefault(b, place), place), "a piece belongs in two places"
    assert laid.keys() == pieces.keys(), "a piece is left over"
    apart = {(a, b): abs(laid[a][0] - laid[b][0]) for a, b in itertools.permutations(laid, 2)}
    assert min(apart.values()) > 0.99, "pieces overlap"
    touching = {pair for pair, distance in apart.items() if distance < 1.01}
    assert touching == {(a, b) for (a, _), found in partners.items() for b, _ in found}, "strangers touch"
    return touching


def check_cuts(page):
    """Equal triangles in one block, which share whole sides. So each cut runs straight on, and enters no piece."""
    triangles = page.frames()
    lengths = [abs(a - b) for triangle in triangles for a, b in triangle.sides]
    assert len(lengths) == 3 * len(triangles)
    assert np.ptp(lengths) < 0.05
    origin, next_corner, _ = triangles[0].corners
    for corner in (corner for triangle in triangles for corner in triangle.corners):
        place = (corner - origin) / (next_corner - origin)
        steps = np.array([place.real - place.imag / 3**0.5, 2 * place.imag / 3**0.5])
        assert np.abs(steps - steps.round()).max() < 0.001, "a corner is off the lines of the cuts"
        assert 5 <= corner.real <= page.size.real - 5
        assert 5 <= corner.imag <= page.size.imag - 5
    middles = np.array([triangle.middle for triangle in triangles])
    apart = np.abs(middles[:, None] - middles) / (lengths[0] / 3**0.5)
    assert np.count_nonzero(apart < 0.99) == len(triangles)
    assert np.linalg.matrix_power((apart < 1.01).astype(float), len(triangles)).all()


def check_solution(pages, pieces, touching, rows):
    """A small figure shows the pieces themselves, and a large one the numbers of lines in a table."""
    figure = [frame for frame in pages[0].frames() if len(frame.corners) == 3]
    row_of = {cell: row for row in reversed(rows) for cell in row}
    for page in pages:
        for line in page.find(r"\d+\.?"):
            if page is not pages[0] or not any(triangle.holds(line.middle) for triangle in figure):
                question = beside(line, page.find(QUESTION))
                row_of[line.words.rstrip(".")] = question.words, beside(question, page.find(ANSWER)).words
    sides = []
    for triangle in figure:
        number = max(pages[0].find(r"\d+", triangle), key=lambda text: text.points)
        edges, shown = clockwise(triangle), [None] * 3
        for mark in pages[0].find(rf"\d+|{CELL}", triangle):
            if mark is not number:
                shown[min(range(3), key=lambda n: abs(edges[n] - mark.middle))] = row_of.get(mark.words)
        printed = [row_of.get(cell) for cell in pieces[int(number.words)]]
        assert shown in [printed[n:] + printed[:n] for n in range(3)], "the solution shows another piece"
        sides += [(int(number.words), edge, row) for edge, row in zip(edges, shown, strict=True)]
    assert sorted(number for number, _, _ in sides[::3]) == sorted(pieces)
    meetings = [(a, b) for a, b in itertools.permutations(sides, 2) if abs(a[1] - b[1]) < 0.1]
    assert {(a[0], b[0]) for a, b in meetings} == touching
    assert all(a[2] == b[2] and a[2] in rows for a, b in meetings), "the solution turns a piece wrongly"


@pytest.mark.parametrize(
    ("count", "decoys", "total"),
    [(5, 0, 6), (6, 0, 6), (9, 9, 9), (13, 4, None), (18, 0, 16), (30, 12, 24), (47, 3, None), (60, 0, None)],
)
def test_the_jigsaw_fits_in_the_one_way_that_its_solution_shows(count, decoys, total):
    rows = numbered(count) + (REPEATS if count < 60 else [])
    odd = [f"odd{n}" for n in range(decoys)]
    deck = deck_of("jigsaw", rows, f"decoys = {odd}")
    pages = read(build(f"{deck} --paper {'letter' if count % 2 else 'a4'}"))
    for page in pages:
        check_cuts(page)
    pieces = pieces_on(pages)
    assert total in (None, len(pieces))
    printed = [cell for sides in pieces.values() for cell in sides if cell]
    assert sorted(printed) == sorted([*itertools.chain(*numbered(count)), *odd])
    touching = fit(pieces, rows)
    assert len(touching) == 2 * count
    deckpress(f"rules {deck} --teacher -o key.pdf")
    check_solution(read("key.pdf", "2-N"), pieces, touching, rows)


def test_a_faulty_jigsaw_is_noticed():
    rows = numbered(18)
    deck = deck_of("jigsaw", rows)
    pages = read(build(deck))
    pieces = pieces_on(pages)
    inner = next(number for number, sides in pieces.items() if all(sides))
    mirrored = {number: sides[::-1] for number, sides in pieces.items()}
    with pytest.raises(AssertionError, match="two places"):
        fit(pieces | {inner: mirrored[inner]}, rows)
    with pytest.raises(AssertionError, match="two partners"):
        fit(pieces, [*rows, ("ask1", "say2")])
    deckpress(f"rules {deck} --teacher -o key.pdf")
    with pytest.raises(AssertionError, match="another piece"):
        check_solution(read("key.pdf", "2-N"), mirrored, fit(mirrored, rows), rows)
    triangle = pages[0].frames()[-1]
    triangle.corners = [corner + 0.5 for corner in triangle.corners]
    with pytest.raises(AssertionError, match="off the lines"):
        check_cuts(pages[0])
    pages[0].texts = [replace(text, up=-text.up) for text in pages[0].texts]
    with pytest.raises(AssertionError, match="from outside"):
        pieces_on(pages)
