"""A field holds what was typed, says once what is wrong with it, and leads to no dead end."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import (
    SAIL,
    assert_same,
    button,
    download,
    field,
    go_to,
    open_deck,
    open_spec,
    paste_text,
    text_of,
    type_slowly,
    unfold,
    unzipped,
    visit,
)


def test_bare_numbers_are_millimetres_and_stay_as_they_were_typed(page):
    open_deck(page, "set")
    unfold(page)
    field(page, "Card size").select_option(label="Another size…")
    typed = {"Card size: width and height": "63x88", "Corner radius": "3", "Gap between cards": "1,5"}
    for label, text in typed.items():
        type_slowly(page, label, text)
    assert_same(download(page, "Download PDF"), "build set --card-size 63x88mm --corner-radius 3mm --gap 1.5mm")
    for label, text in typed.items():
        expect(field(page, label)).to_have_value(text)
    expect(field(page, "Corner radius")).to_have_attribute("inputmode", "decimal")


@pytest.mark.parametrize(("deck", "label"), [("set", "Copies of the deck"), ("geistesblitz", "Objects on a card")])
def test_an_emptied_field_stays_empty(page, deck, label):
    open_deck(page, deck)
    type_slowly(page, label, "4")
    page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    assert_same(download(page, "Download PDF"), f"build {deck}")
    expect(field(page, label)).to_have_value("")


def test_each_mistake_shows_once_under_its_field_until_it_is_mended(page):
    open_deck(page, "set")
    unfold(page)
    type_slowly(page, "Scale across", "300")
    button(page, "Download PDF").click()
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_role("alert")).not_to_contain_text("scale_x")
    expect(page.locator("#sheet-count")).to_have_count(0)
    type_slowly(page, "Copies of the deck", "0")
    expect(page.locator(".field [role=alert]")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(2)
    field(page, "Scale across").fill("")
    field(page, "Copies of the deck").fill("1")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#sheet-count")).to_contain_text("9 sheets")


def test_a_shapes_size_has_its_mistake_beside_it(page):
    open_deck(page, "set")
    unfold(page)
    oval = field(page, "Adjust the oval")
    type_slowly(page, field(oval, "Size"), "12")
    expect(oval.get_by_role("alert")).to_contain_text("0.25 to 4")
    expect(page.get_by_role("alert")).to_have_count(1)


def test_names_under_pictures_and_then_words_is_no_dead_end(page):
    open_deck(page, "dobble")
    field(page, "Print each picture’s name under it").check()
    paste_text(page, "Haus\nBaum\nIgel\nMond\nTür\nBoot\nEnte")
    download(page, "Download PDF")
    expect(page.locator("#sheet-count")).to_contain_text("7 cards")


@pytest.mark.parametrize(("label", "value"), [("Drawn as", "words"), ("Objects on a card", "1")])
def test_a_recoloured_object_is_no_dead_end(page, label, value):
    open_deck(page, "geistesblitz")
    unfold(page)
    page.locator("input[type=color]").nth(4).fill("#ffaa00")
    field(page, "Draw the mouse as").select_option("🍌")
    field(page, label).select_option(value) if label == "Drawn as" else field(page, label).fill(value)
    download(page, "Download PDF")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_round_cards_width_is_no_mistake_for_another_shape(page):
    open_deck(page, "dobble")
    type_slowly(page, "Width of a card", "7,5 cm")
    page.get_by_role("combobox").filter(has_text="Rectangular").select_option(label="Rectangular")
    expect(page.locator("#sheet-count")).to_contain_text("63.5 × 88.9 mm")


def test_a_setting_with_no_field_can_be_taken_out(page):
    open_spec(page, "name = 'set'\ngame = 'set'\n[set]\ncolors = ['red']")
    button(page, "Take this setting out").click()
    assert_same(download(page, "Download PDF"), "build set")


def test_an_own_object_has_a_name_and_a_true_colour(page):
    Path("IMG_2042.svg").write_text(SAIL)
    open_deck(page, "geistesblitz")
    unfold(page)
    field(page, "File for mouse").set_input_files("IMG_2042.svg")
    mouse = page.get_by_role("group", name="mouse", exact=True)
    type_slowly(page, field(mouse, "Name"), "banana")
    field(mouse, "True colour").select_option("yellow")
    expect(field(page, "Object to grab").get_by_role("button", name="banana")).to_be_visible()
    expect(button(page, "mouse")).to_have_count(0)
    go_to(page, "Lesson")
    rules = text_of(download(page, "Download rules"))
    assert "banana" in rules
    assert not any(word in rules for word in ["IMG_2042", "mouse", "grey"])
    saved = tomllib.loads(unzipped(download(page, "Save"))["geistesblitz.toml"].decode())
    assert ["mouse", "yellow"] in saved["barabashka"]["items"]


def test_a_browser_with_no_language_opens_a_deck(page):
    page.add_init_script(
        "for (const [key, value] of [['language', 'C'], ['languages', ['C']]]) "
        "Object.defineProperty(navigator, key, { value })"
    )
    open_deck(page, "set")
    assert_same(download(page, "Download PDF"), "build set")


def test_a_link_that_is_cut_short_opens_no_other_deck(page):
    open_deck(page, "set")
    field(page, "Copies of the deck").fill("12")
    button(page, "Share").click()
    link = field(page, "Link").input_value().removeprefix("deckpress.html")
    visit(page, link[: link.index("12", 20) + 1])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(page.locator(".decks")).to_be_visible()
