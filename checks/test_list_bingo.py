"""Bingo, played from the printed pages alone."""

import re

import numpy as np
import pytest

from printed import ANSWER, CELL, QUESTION, REPEATS, beside, deck_of, numbered, pack


def bingo_cards_on(pages):
    """By its number, each card's rows of words."""
    grids = {}
    for page in pages:
        for frame in page.frames():
            [number], squares = page.find(r"\d+", frame), page.find(CELL, frame)
            side = round(len(squares) ** 0.5)
            squares.sort(key=lambda text: number.sees(text.middle).imag)
            lines = [squares[start : start + side] for start in range(0, len(squares), side)]
            assert int(number.words) not in grids
            grids[int(number.words)] = np.array(
                [[text.words for text in sorted(line, key=lambda t: number.sees(t.middle).real)] for line in lines]
            )
    return grids


def first_lines(grids, answers):
    """The cards that are first to fill a line, and after how many calls."""
    for calls in range(1, len(answers) + 1):
        winners = []
        for number, grid in grids.items():
            marked = np.isin(grid, answers[:calls])
            if any(line.all() for line in [*marked, *marked.T, marked.diagonal(), marked[::-1].diagonal()]):
                winners.append(number)
        if winners:
            return winners, calls
    return None


@pytest.mark.parametrize(("count", "side"), [(9, 3), (18, 3), (24, 4), (40, 5)])
def test_each_order_of_calls_has_just_its_stated_winner(count, side):
    rows = [*numbered(count), REPEATS[0]]
    _, part = pack(deck_of("bingo", rows))
    grids = bingo_cards_on(part("deck of 28 cards"))
    assert list(grids) == list(range(1, 29))
    assert all(grid.shape == (side, side) and len(set(grid.flat)) == side**2 for grid in grids.values())
    assert len({grid.tobytes() for grid in grids.values()}) == 28
    winners = []
    for page in part("the key to the game"):
        claim = re.search(r"Of cards 1–28, card (\d+) is the first to have a line, at call (\d+)\.", page.words)
        if not claim:
            continue
        calls = sorted((int(n.words[:-1]), beside(n, page.find(QUESTION))) for n in page.find(r"\d+\."))
        assert [n for n, _ in calls] == list(range(1, len(calls) + 1))
        answers = [dict(rows)[question.words] for _, question in calls]
        assert answers == [beside(question, page.find(ANSWER)).words for _, question in calls]
        assert set(answers) == {answer for _, answer in rows}
        winner, at = map(int, claim.groups())
        assert first_lines(grids, answers) == ([winner], at)
        assert first_lines(grids, answers[: at - 1] + answers[at:]) != ([winner], at)
        winners.append(winner)
    assert len(set(winners)) == len(winners) == 3
