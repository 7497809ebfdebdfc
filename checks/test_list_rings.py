"""Dominoes and loops, played from the printed pages alone."""

import re
from collections import Counter, defaultdict

import pytest

from press import build
from printed import CELL, QUESTION, REPEATS, SYNONYMS, deck_of, nearest, numbered, pack, read


def dominoes_on(pages):
    """Each as (answer, question), from left to right."""
    tiles = []
    for page in pages:
        for frame in page.frames():
            first, second = page.find(CELL, frame)
            tiles.append((first.words, second.words)[:: 1 if first.sees(second.middle).real > 0 else -1])
    return tiles


def loop_cards_on(pages):
    """For each deck's letter, its cards as (what follows "I have", what follows "Who has")."""
    decks = defaultdict(list)
    for page in pages:
        for top in page.find("I have.…"):
            places = [(top.sees(text.middle), text) for text in page.texts]
            column = sorted((pair for pair in places if abs(pair[0].real) < 5), key=lambda pair: pair[0].imag)
            answer, asks, question = [text for place, text in column if place.imag > 1][:3]
            assert asks.words.startswith("Who has")
            marks = [mark for mark in page.find("[A-Z]") if nearest(page.find(QUESTION), mark.middle) is question]
            decks["".join(mark.words for mark in marks)].append((answer.words, question.words))
    return decks


def rings(tiles, rows):
    """For every way to play on from the first card until it is next, how many cards that takes; 0 for a dead end."""

    def play(chain):
        followers = [n for n, (answer, _) in enumerate(tiles) if (tiles[chain[-1]][1], answer) in rows]
        if not followers:
            yield 0
        for n in followers:
            yield from [len(chain) if n == 0 else 0] if n in chain else play([*chain, n])

    return list(play([0]))


@pytest.mark.parametrize("count", [3, 4, 29, 100])
@pytest.mark.parametrize("game", ["dominoes", "loop"])
def test_the_printed_cards_close_into_one_ring(game, count):
    rows = numbered(count) + (REPEATS if count < 100 else [])
    pages = read(build(deck_of(game, rows)))
    tiles = dominoes_on(pages) if game == "dominoes" else loop_cards_on(pages)[""]
    assert len(tiles) == count
    assert rings(tiles, rows) == [count]
    (a, b), (c, d), *rest = tiles
    assert rings([(a, d), (c, b), *rest], rows) != [count], "two swapped questions cut the ring in two"
    assert rings(tiles, [*rows, (b, a)]) != [count], "a second answer opens a short cut"


def test_synonyms_open_no_short_cut_through_the_ring():
    rows = numbered(8) + SYNONYMS
    tiles = loop_cards_on(read(build(deck_of("loop", rows))))[""]
    assert rings(tiles, rows) == [len(tiles)]


def hands_by_the_cover(cover):
    """For each deck's letter, how many cards each of its pupils takes."""
    plan = re.search(r"minutes 1\. (.*?) 2\. ", cover)[1]
    groups = re.findall(r"(?:Deck|Each of decks) ([A-Z, ]+): (\d+) pupils\. (.*?\.)", plan)
    if groups:
        assert f"into {sum(len(letters.split(', ')) for letters, _, _ in groups)} groups" in plan
    else:
        groups = [("", 28, re.fullmatch(r"Deal all the cards round the class, one at a time\. (.*)", plan)[1])]
    hands = {}
    for letters, pupils, sentence in groups:
        if sentence == "Each pupil takes one card.":
            taken = [1] * int(pupils)
        else:
            words = re.fullmatch(r"The first (\d+) pupils take (\d+) cards, and the others (\d+)\.", sentence)
            first, more, fewer = map(int, words.groups())
            taken = [more] * first + [fewer] * (int(pupils) - first)
        hands |= dict.fromkeys(letters.split(", "), taken)
    return hands


@pytest.mark.parametrize("count", [20, 28, 31])
def test_a_loop_has_a_card_for_every_pupil_as_its_cover_says(count):
    rows = numbered(count)
    cover, part = pack(deck_of("loop", rows))
    decks, hands = loop_cards_on(part(f"decks? of {count} cards")), hands_by_the_cover(cover)
    assert f"{'One deck' if len(decks) == 1 else f'{len(decks)} decks'} of {count} cards" in cover
    assert decks.keys() == hands.keys()
    assert sum(map(len, hands.values())) == 28
    for letter, tiles in decks.items():
        assert rings(tiles, rows) == [len(tiles)] == [count]
        dealt = Counter(n % len(hands[letter]) for n in range(len(tiles)))
        assert [dealt[pupil] for pupil in range(len(hands[letter]))] == hands[letter]
        assert min(hands[letter]) > 0
