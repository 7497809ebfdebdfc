"""A user's font, with real fonts from Debian. fontTools makes the fixed weights to compare with."""

from pathlib import Path

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from press import ROOT, build, deckpress, pixels, run


def installed(name):
    return next(Path("/usr/share/fonts").rglob(name))


def write_spec(font, words):
    line = f'font = "{font}"' if font else ""
    Path("deck.toml").write_text(f'game = "set"\n{line}\n[face]\ncaption = "{words}"\n[back]\ntitle = "{words}"\n')


def drawn(font, words, side):
    """The caption on the face is regular, and the title on the back is bold."""
    write_spec(font, words)
    deckpress(f"preview deck.toml 1 --no-labels {'--back' if side == 'back' else ''} -o card.png")
    return pixels("card.png")


def differing(first, second):
    return (np.abs(first - second).max(axis=2) > 128).sum()


def test_a_variable_font_gives_regular_and_bold():
    font = TTFont(installed("Inter-roman.var.ttf"))
    subsetter = subset.Subsetter()
    subsetter.populate(text="Mathsclub set-0123456789")
    subsetter.subset(font)
    instantiateVariableFont(font, {"wght": (100, 100, 900)}).save("hairline-by-default.ttf")
    for weight in (100, 400, 700):
        instantiateVariableFont(font, {"wght": weight}).save(f"{weight}.ttf")
    for side, weight in (("face", 400), ("back", 700)):
        variable = drawn("hairline-by-default.ttf", "Maths club", side)
        right, wrong = (differing(variable, drawn(f"{fixed}.ttf", "Maths club", side)) for fixed in (weight, 100))
        assert 10 * right < wrong


def test_a_collection_gives_regular_and_bold_in_any_order():
    collection = TTCollection()
    collection.fonts = [TTFont(ROOT / f"fonts/NotoSans-{weight}.ttf") for weight in ("Bold", "Regular")]
    collection.save("both.ttc")
    for side in ("face", "back"):
        assert differing(drawn("both.ttc", "Maths club", side), drawn(None, "Maths club", side)) == 0


def test_each_script_is_shaped_by_its_own_rules():
    def glyphs(words):
        """How many glyphs the card has. A conjunct is one glyph for three characters."""
        write_spec(installed("Lohit-Devanagari.ttf"), words)
        deckpress("preview deck.toml 1 -o card.svg")
        return Path("card.svg").read_text().count("<use")

    assert glyphs("क्ष") == glyphs("क")
    assert glyphs("A क्ष") == glyphs("A क")


@pytest.mark.parametrize(
    ("font", "words"),
    [("Lohit-Devanagari.ttf", "Set किताब क्षत्रिय"), ("Loma.otf", "Set น้ำที่นี่"), ("Loma.otf", "Maths ©️ Year 5")],
)
def test_copied_text_is_what_was_typed(font, words):
    write_spec(installed(font), words)
    pdf = build("deck.toml --cards 1 --per-card --no-labels")
    run("qpdf", "--check", pdf)
    assert run("pdftotext", pdf, "-").decode().split() == words.split()


def test_a_variation_selector_needs_no_glyph():
    assert differing(drawn(None, "Maths ©️ Year 5", "back"), drawn(None, "Maths © Year 5", "back")) == 0
