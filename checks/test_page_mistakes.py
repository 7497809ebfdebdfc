"""A mistake in any field is explained beside it, in the page's language."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import button, field, open_deck, paste_text, says, unfold
from press import ROOT

# Too large for any number, and too long for any text.
TOO_MUCH = "9" * 300
# Letters of scripts so new that no font has them.
NO_FONT_HAS = "\U00016fe4\U0001e4d0\U00011f04\U00010d4a"
# Units, formats and paper sizes are the same in every language.
NAMES = {"mm", "mmx", "cm", "in", "pt", "svg", "png", "jpeg", "pdf", "cmyk", "icc", "ttf", "otf", "ttc", "ftl", "https"}
# What the examples in messages are made of.
EXAMPLES = {"example", "org", "karty", "aa", "ab", "zn", "dn", "sn", "an", "wr"}


def words(text):
    return set(re.findall(r"[a-zäöüß_]{2,}", text.lower()))


def known_words(language):
    """The Latin words that a message may have. In German, those of its files without their ids and variables."""
    if language == "ru":
        return NAMES | EXAMPLES
    text = "\n".join(file.read_text() for file in (ROOT / "locales" / language).rglob("*.ftl"))
    text = re.sub(r"^#.*|^ *\.?[\w-]+ =|\{[^{}\n]*(\}|->)|\[[\w-]+\]", "", text, flags=re.MULTILINE)
    return NAMES | {word for word in words(text) if "_" not in word}


def beside(control):
    """The alert in a control's own field, or in the row that it shares with the other side of a card."""
    own = "ancestor::*[@class='field' or @class='field half' or @class='adjustment']"
    shared = f"{own}/following-sibling::*[position() < 3][@class='field'][not(.//input or .//select)]"
    return control.locator(f"xpath={own} | {shared}").get_by_role("alert")


def mistakes_in(boxes):
    """Makes mistakes in each of these text fields in turn, and gives what is said beside them."""
    expect(boxes.first).to_be_visible()
    for box in boxes.all():
        usual = box.input_value()
        box.fill(TOO_MUCH)
        yield (first := beside(box).inner_text())
        if box.get_attribute("inputmode"):
            box.fill("?")
            expect(beside(box)).not_to_have_text(first)
            yield beside(box).inner_text()
        box.fill(usual)
        expect(box.page.get_by_role("alert")).to_have_count(0)


def mistakes_under_print(page, language):
    open_deck(page, "set")
    unfold(page)
    for name in ["option-paper", "option-card_size"]:
        field(page, says(language, name)).select_option("…")
    page.locator(".file-row select").first.select_option("…")
    # Each shape has the same fields.
    yield from mistakes_in(page.locator(".form input[type=text]:not(.adjustment ~ .adjustment *)"))
    field(page, says(language, "option-color")).select_option("cmyk")
    expect(page.get_by_role("group", name=says(language, "option-icc"), exact=True)).to_be_visible()
    files = {
        "setting-back-art": "1.png",
        "setting-font": "1.ttf",
        "setting-translations": "1.ftl",
        "option-icc": "1.icc",
    }
    for name, file in files.items():
        Path(file).write_text("?")
        group = page.get_by_role("group", name=says(language, name), exact=True)
        group.locator("input[type=file]").set_input_files(file)
        yield group.get_by_role("alert").inner_text()
    field(page, says(language, "option-preset")).select_option("tts")
    yield from mistakes_in(field(page, says(language, "option-tts_folder")))
    field(page, says(language, "option-preset")).select_option("none")
    yield from mistakes_in(page.locator(".inspector input"))
    button(page, says(language, "view-box")).click()
    yield from mistakes_in(page.locator("#box input[type=text]"))


def mistakes_elsewhere(page, language):
    open_deck(page, "set", "lesson")
    yield from mistakes_in(page.locator(".lesson-side > .fields input"))
    yield from mistakes_in(page.locator("#worksheet input[type=text]"))
    open_deck(page, "set", "missing")
    yield from mistakes_in(page.locator("main .fields input[type=text]"))
    open_deck(page, "set", "printer")
    for name in ["level-ruler", "upright-ruler", "top-scale", "side-scale"]:
        box = field(page, says(language, name))
        usual = box.input_value()
        box.fill("999")
        button(page, says(language, "save-printer")).click()
        yield beside(box).inner_text()
        box.fill(usual)
    for deck, keys in {
        "geistesblitz": ["barabashka-items_per_card", "barabashka-features"],
        "dobble": ["dobble-smallest_percent", "dobble-max_turn"],
    }.items():
        open_deck(page, deck)
        for key in keys:
            yield from mistakes_in(field(page, says(language, f"setting-{key}")))
    open_deck(page, "geistesblitz")
    box = field(page, says(language, "setting-barabashka-items_per_card"))
    box.fill("99")
    yield beside(box).inner_text()
    open_deck(page, "dobble")
    paste_text(page, "1\n1\n2")
    yield page.locator("#symbols").get_by_role("alert").inner_text()
    open_deck(page, "group")
    box = field(page, says(language, "setting-group-name"))
    box.fill("99")
    yield beside(box).inner_text()


@pytest.mark.parametrize("language", ["de", "ru"])
def test_a_mistake_in_each_field_is_explained_beside_it_with_no_english(new_page, language):
    page = new_page(language)
    said = [*mistakes_under_print(page, language), *mistakes_elsewhere(page, language)]
    assert len(said) > 60
    known = known_words(language)
    assert {text: words(text) - known for text in said if words(text) - known} == {}
    assert [text for text in said if text[0].islower() or "`" in text or "{" in text] == []


def test_errors_and_warnings_follow_the_pages_language_and_name_its_fields(page):
    open_deck(page, "set")
    unfold(page)
    field(page, "Move backs right").fill("1")
    warning = page.locator(".field .beside")
    expect(warning).to_have_text("Backs are moved only on sheets that are printed two-sided.")
    expect(page.locator(".download .warning")).to_have_text(warning.inner_text())
    page.locator("#language").select_option("ru")
    expect(warning).to_have_text(re.compile("^[А-Я][^a-z]+$"))
    field(page, says("ru", "setting-title")).fill(NO_FONT_HAS)
    expect(page.get_by_role("alert")).to_contain_text(f"«{says('ru', 'setting-font')}»")
    page.locator("#language").select_option("de")
    expect(page.get_by_role("alert")).to_contain_text(f"„{says('de', 'setting-font')}“")
