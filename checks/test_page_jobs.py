"""A shop, a printer, a lesson and missing cards each have their own settings, and each button gives what it says."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import (
    SMALL_PHONE,
    assert_same,
    button,
    cell,
    download,
    field,
    go_to,
    open_deck,
    open_spec,
    pdf_of,
    spec_text,
    text_of,
    type_slowly,
    unfold,
    visit,
)
from press import build, run


def pages_of(pdf):
    return int(re.search(rb"Pages: +(\d+)", run("pdfinfo", pdf))[1])


def test_a_shop_leaves_nothing_behind(page):
    open_deck(page, "set")
    unfold(page)
    field(page, "Backs").select_option("fold")
    field(page, "Bleed past the cut").fill("1")
    before, spec = pdf_of(page), spec_text(page)
    for shop in ["thegamecrafter", "drivethrucards", "tts"]:
        field(page, "Make the files for").select_option(shop)
        expect(field(page, "Backs")).to_be_disabled()
    field(page, "Where the pictures will be").fill("/table")
    go_to(page, "Lesson")
    assert_same(download(page, "Download rules"), "rules set")
    go_to(page, "Print")
    field(page, "Make the files for").select_option("none")
    assert (pdf_of(page), spec_text(page)) == (before, spec)
    expect(field(page, "Backs")).to_have_value("fold")
    expect(page.locator(".notice.warning")).to_have_count(0)


def test_the_chosen_cards_are_saved_with_the_deck(page, new_page):
    open_deck(page, "set")
    unfold(page)
    button(page, "red").click()
    saved = download(page, "Save")
    other = new_page()
    visit(other)
    field(other, "Open a saved deck").set_input_files(saved)
    expect(other.locator("#sheet-count")).to_contain_text("27 cards")
    assert pdf_of(other) == Path(build("set --where color=red")).read_bytes() == Path(build(saved)).read_bytes()


def test_the_lesson_has_its_own_decks_and_the_worksheet_that_was_chosen(page):
    open_deck(page, "set")
    type_slowly(page, "Copies of the deck", "2")
    type_slowly(page, "Copies of the deck", "1")
    go_to(page, "Lesson")
    type_slowly(page, "Pupils", "28e")
    expect(page.get_by_role("alert")).to_contain_text("“28e”")
    expect(page.locator("#lesson-contents")).to_have_count(0)
    page.keyboard.press("Backspace")
    field(page, "Level").select_option("hard")
    contents = page.locator("#lesson-contents")
    expect(contents).to_contain_text("7 × 81 cards. Worksheets for 28: Find the sets (Hard).")
    lesson = download(page, "Download the whole lesson")
    assert_same(lesson, "pack set --pupils 28 --level hard")
    expect(contents).to_contain_text(f"{pages_of(lesson)} sheets of A4")
    field(page, "Decks").fill("3")
    assert_same(download(page, "Download the whole lesson"), "pack set --pupils 28 --level hard --copies 3")
    go_to(page, "Print")
    assert_same(download(page, "Download PDF"), "build set")


def test_too_few_cards_for_a_lesson_are_called_that(page):
    open_deck(page, "set", "lesson")
    unfold(page)
    field(page, "Only these numbers").fill("1-2")
    expect(page.locator(".lesson-side [role=alert]")).to_contain_text("cards")
    expect(page.locator("main")).not_to_contain_text("known value")
    note = page.locator("#chosen-note")
    expect(note).to_contain_text("2 of 81")
    button(note, "Use all the cards").click()
    assert_same(download(page, "Download rules"), "rules set")


def test_puzzles_that_repeat_are_warned_of_beside_the_button(page):
    open_spec(page, "game = 'set'\n[choose]\nwhere = ['color=red', 'shading=solid']")
    go_to(page, "Lesson")
    field(page, "Versions").fill("28")
    expect(page.locator("#worksheet .gives .warning")).to_contain_text("puzzles")


def test_a_deck_with_a_mistake_gives_no_earlier_version(page):
    words = ["Haus", "Baum", "Igel", "Mond", "Tür", "Boot", "Ente"]
    open_spec(page, f"game = 'dobble'\n[dobble]\nsymbols = {words}")
    downloads = []
    page.on("download", lambda started: downloads.append(started))
    expect(cell(page, 1)).to_have_value("Haus")
    cell(page, 1).fill(r"$\nosuch$")
    go_to(page, "Lesson")
    for name in ["Download worksheet", "Download rules", "Practice page for pupils", "Download the whole lesson"]:
        button(page, name).click()
        expect(page.locator(".making")).to_have_count(0)
    expect(page.get_by_role("alert")).to_contain_text("nosuch")
    button(page, "Undo").click()
    download(page, "Download rules")
    assert len(downloads) == 1


def test_two_lost_cards_of_one_deck_of_several(page):
    open_deck(page, "set")
    field(page, "Copies of the deck").fill("8")
    field(page, "Backs").select_option("long-edge")
    unfold(page)
    field(page, "Only these numbers").fill("5, 17")
    field(page, "Only the deck with this letter").fill("c")
    expect(page.locator("#sheet-count")).to_contain_text("2 cards, deck C")
    pdf = download(page, "Download PDF")
    assert_same(pdf, "build set --copies 8 --backs long-edge --cards 5,17 --copy C")
    assert pages_of(pdf) == 2
    assert "\ncopy =" not in download(page, "Save").read_text()


def test_a_corrected_sheets_readings_are_added_and_no_deck_keeps_them(page):
    open_deck(page, "set", "printer")
    field(page, "Level ruler, mm").fill("99")
    field(page, "Top scale, mm").fill("2")
    button(page, "Remember this printer").click()
    expect(button(page, "Download the corrected sheet")).to_be_enabled()
    first = text_of(download(page, "Download the test sheet"))
    assert text_of(download(page, "Download the corrected sheet")) != first
    page.reload()
    expect(field(page, "Top scale, mm")).to_have_value("0")
    type_slowly(page, "Top scale, mm", "-0,5")
    button(page, "Remember this printer").dblclick()
    expect(field(page, "Top scale, mm")).to_have_value("1.5")
    go_to(page, "Print")
    field(page, "Backs").select_option("long-edge")
    assert_same(download(page, "Download PDF"), "build set --backs long-edge --scale-x 101.01% --back-offset-x 1.5mm")
    assert Path(build(download(page, "Save"))).read_bytes() == Path(build("set --backs long-edge")).read_bytes()
    open_deck(page, "octa", "printer")
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Forget").click()
    open_deck(page, "set")
    assert_same(download(page, "Download PDF"), "build set --backs long-edge")


@pytest.mark.parametrize("viewport", [SMALL_PHONE, {"width": 844, "height": 340}])
def test_a_warning_is_in_view_with_its_button_on_a_phone(page, viewport):
    page.set_viewport_size(viewport)
    open_spec(page, "game = 'set'\n[set]\ncolors = ['red', 'crimson', 'green']")
    field(page, "Title").scroll_into_view_if_needed()
    expect(button(page, "Download PDF")).to_be_in_viewport(ratio=1)
    expect(page.locator("#sheet-count")).to_be_in_viewport(ratio=1)
    warning = page.locator(".notice.warning")
    expect(warning).to_be_in_viewport(ratio=0.9)
    expect(warning).to_contain_text("under “Colours and captions”")


def test_a_double_click_downloads_once(page):
    open_deck(page, "octa")
    downloads = []
    page.on("download", lambda started: downloads.append(started.suggested_filename))
    with page.expect_download():
        button(page, "Save").dblclick(delay=100)
    download(page, "Download PDF")
    assert downloads == ["octa.toml", "octa.pdf"]
