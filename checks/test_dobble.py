"""Dobble's cards, read from their pixels."""

import colorsys
import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from press import build, cards, faces, poppler

DPI = 150
MM = DPI / 25.4
# A width and a height for each symbol in turn, from a square to a stick.
PROPORTIONS = [(1, 1), (3, 2), (1, 2), (1, 1), (4, 1), (2, 3), (1, 25)]


def write_spec(symbols, keys=""):
    Path("deck.toml").write_text(
        f"game = 'dobble'\n[dobble]\nsymbols = {json.dumps(symbols, ensure_ascii=False)}\n{keys}"
    )
    return "deck.toml"


def colored_blocks(count):
    """Writes pictures that are each one block of a colour of its own, and gives the colours by name."""
    colors = {}
    for index in range(count):
        color = [round(255 * part) for part in colorsys.hsv_to_rgb(index / count, 1, 0.6 + 0.4 * (index % 2))]
        width, height = PROPORTIONS[index % len(PROPORTIONS)]
        Path(f"s{index}.svg").write_text(
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>"
            f"<rect width='{width}' height='{height}' fill='#{bytes(color).hex()}'/></svg>"
        )
        colors[f"s{index}"] = color
    return colors


def ink(face):
    return face.min(axis=2) < 235


def from_the_trim(face, is_round):
    """How many millimetres each pixel lies inside the card's edge."""
    rows, columns = face.shape[:2]
    y, x = np.abs(np.mgrid[:rows, :columns] + 0.5 - np.array([rows, columns]).reshape(2, 1, 1) / 2)
    return (rows / 2 - np.hypot(x, y) if is_round else np.minimum(rows / 2 - y, columns / 2 - x)) / MM


def read_blocks(face, colors):
    """Each blot's name and area. Blots less than 1 mm apart count as one."""
    blots, count = ndimage.label(ndimage.distance_transform_edt(~ink(face)) <= 0.5 * MM)
    found = []
    for blot in range(1, count + 1):
        shown = face[(blots == blot) & ink(face)]
        color = np.median(shown, axis=0)
        found.append((min(colors, key=lambda name: np.abs(color - colors[name]).sum()), len(shown)))
    return found


@pytest.mark.parametrize(
    ("count", "keys", "flags"),
    [
        (57, "", ""),
        (20, "shape = 'card'\nsymbols_per_card = 5", ""),
        (13, "shape = 'card'\nmax_turn = 0", "--card-size 120x60mm"),
    ],
)
def test_the_pixels_show_the_listed_symbols_apart_and_both_large_and_small(count, keys, flags):
    colors = colored_blocks(count)
    deck = write_spec([f"{name}.svg" for name in colors], keys)
    areas = {name: [] for name in colors}
    seen = []
    for card, face in zip(cards(deck), faces(f"{deck} {flags} --marks none", DPI), strict=True):
        found = read_blocks(face, colors)
        assert sorted(name for name, _ in found) == sorted(card["symbols"])
        assert from_the_trim(face, is_round=not keys)[ink(face)].min() > 3
        seen.append({name for name, _ in found})
        for name, area in found:
            areas[name].append(area)
    assert all(len(first & second) == 1 for first, second in itertools.combinations(seen, 2))
    assert all(max(sizes) > 1.4 * min(sizes) for sizes in areas.values())


def test_the_built_in_pictures_fill_every_card():
    for face in faces("dobble --marks none", DPI):
        room = from_the_trim(face, is_round=True) > 3.2
        assert ink(face)[room].mean() > 0.38
        # No empty patch could hold another symbol of middling size.
        assert ndimage.distance_transform_edt(room & ~ink(face)).max() < 9 * MM


@pytest.mark.parametrize("size", ["80mm", "45mm"])
def test_words_a_caption_and_a_copys_letter_stay_inside_the_circle(size):
    words = [
        "I",
        "Haus",
        "the quick brown fox",
        "Жёлудь",
        "jiggly",
        "3×4",
        "Ångström",
        "6",
        "9",
        "W",
        "é",
        "🐱 cat",
        "-",
    ]
    deck = write_spec(words, "[face]\ncaption = 'Class 5B of the school on the hill, spring term'")
    for face in poppler(build(f"{deck} --per-card --copies 2 --card-size {size}"), DPI):
        inside = from_the_trim(face, is_round=True)
        assert not ink(face)[(inside > 0.6) & (inside < 2.9)].any()
        assert not ink(face)[inside < -0.4].any()


def test_the_cut_line_is_a_whole_circle_and_a_back_lies_behind_it():
    front, back = list(poppler(build("dobble --cards 1-6 --backs long-edge"), DPI))
    turns = np.linspace(0, 2 * np.pi, 360)

    def ring(page, x, y, radius):
        return page[((y + radius * np.sin(turns)) * MM).astype(int), ((x + radius * np.cos(turns)) * MM).astype(int)]

    for x, y in itertools.product([65, 145], [68.5, 148.5, 228.5]):
        assert ring(ndimage.binary_dilation(ink(front)), x, y, 39.9).all()
        assert not ring(ink(front), x, y, 38.5).any()
        for radius in [37.5, 40, 42.5]:
            assert ring(ink(back), 210 - x, y, radius).all()


def test_only_a_word_that_turns_into_another_stands_on_feet():
    deck = write_spec(["6", "9", "n", "u", "2", "4", "k"], "max_turn = 0")
    for card, face in zip(cards(deck), faces(f"{deck} --marks none", 3 * DPI), strict=True):
        standing = {"6", "9", "n", "u"} & set(card["symbols"])
        boots = ndimage.binary_opening(np.abs(face - np.array([217, 220, 225])).max(axis=2) < 3, np.ones((3, 3)))
        assert ndimage.label(boots)[1] == 2 * len(standing)
