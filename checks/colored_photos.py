"""Photos of one colour each, by which a check reads the symbols of a printed Dobble deck."""

import itertools

import numpy as np
from PIL import Image, ImageDraw

COLORS = [(220, 30, 30), (30, 170, 50), (30, 60, 220), (240, 200, 20), (200, 40, 200), (20, 200, 210), (250, 130, 20)]


def photo_of(color, size=(2400, 1800)):
    """It has a dark corner."""
    photo = Image.new("RGB", size, color)
    ImageDraw.Draw(photo).rectangle((0, 0, size[0] // 4, size[1] // 4), "black")
    return photo


def colors_on(card, pixels):
    """The colours that cover more than this many pixels of a card."""
    return {color for color in COLORS if (np.abs(card - color).max(axis=2) < 20).sum() > pixels}


def assert_is_dobble(cards, symbols_a_card):
    assert {len(card) for card in cards} == {symbols_a_card}
    assert {len(a & b) for a, b in itertools.combinations(cards, 2)} == {1}
