"""Mathematics, and scripts that need the machine's fonts, as poppler reads them."""

import json
import re
from pathlib import Path

import pytest

from press import ROOT, build, deckpress, pixels, run


def words_of(pdf):
    """Each word's left, top, right and bottom."""
    boxes = re.findall(
        r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', run("pdftotext", "-bbox", pdf, "-").decode()
    )
    return {word: [float(side) for side in sides] for *sides, word in boxes}


def upright_deck(rows, top=""):
    rows = [*rows, *"abcdefg"][:7]
    Path("deck.toml").write_text(f'game = "dobble"\n{top}\n[dobble]\nmax_turn = 0\nsymbols = {json.dumps(rows)}\n')
    return "deck.toml"


def first_card(rows, top=""):
    pdf = build(f"{upright_deck(rows, top)} --cards 1 --per-card --no-labels")
    run("qpdf", "--check", pdf)
    return pdf


def test_a_fraction_is_stacked_and_a_power_raised():
    words = words_of(first_card(["37/48", "$5^{16}$"]))
    above, below = words["37"], words["48"]
    assert above[3] < below[3] - 0.9 * (below[2] - below[0]) and abs(above[0] - below[0]) < 1
    base, power = words["5"], words["16"]
    assert power[0] > base[0] and power[3] < base[3] and power[2] - power[0] < 1.6 * (base[2] - base[0])


@pytest.mark.parametrize("word", ["学校", "がっこう", "किताब", "น้ำที่นี่", "كتاب", "שלום"])
def test_any_script_prints_with_no_font_named(word):
    text = run("pdftotext", first_card([word]), "-").decode()
    assert set(word) <= set(text)


def test_a_thai_phrase_wraps_and_a_typed_break_is_kept():
    words = words_of(first_card(["ฉันชอบไปโรงเรียนกับเพื่อนทุกวันตอนเช้า", "go\nwent"]))
    assert len({box[3] for word, box in words.items() if not word.isascii()}) > 2
    assert words["went"][1] > words["go"][1]


def test_an_arabic_word_keeps_its_exclamation_mark_in_an_english_key():
    deckpress(f"worksheet {upright_deck(['لا!'])} --kind match --count 7 -o sheet.pdf --key key.pdf")
    trace = run("mutool", "trace", "key.pdf").decode()
    # Glyphs are written from the left.
    letters = "".join(re.findall(r'<g unicode="(.)"', trace))
    assert re.search(r"show “![\u0600-\u06FF]+”", letters)


def ink_of(title, font):
    Path("deck.toml").write_text(f'game = "set"\n{font}\n[back]\ntitle = "{title}"\n[print]\npalette = "mono"\n')
    deckpress("preview deck.toml 1 --back -o back.png")
    return pixels("back.png")


def test_fonts_in_a_list_fill_in_for_each_other_and_keep_one_weight():
    lohit, loma = (next(Path("/usr/share/fonts").rglob(name)) for name in ["Lohit-Devanagari.ttf", "Loma.otf"])
    # Neither has a bold, nor Cyrillic. So Noto Sans fills in with its regular.
    regular = ROOT / "fonts/NotoSans-Regular.ttf"
    assert (ink_of("Жук", f'font = "{lohit}"') == ink_of("Жук", f'font = "{regular}"')).all()
    assert (ink_of("Жук", f'font = "{lohit}"') != ink_of("Жук", "")).any()
    assert (ink_of("น", f'font = ["{lohit}", "{loma}"]') == ink_of("น", f'font = "{loma}"')).all()
