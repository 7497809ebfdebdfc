"""What the web page downloads is what the command writes."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import (
    assert_same,
    button,
    download,
    field,
    files_in,
    go_to,
    open_deck,
    open_spec,
    spec_text,
    unzipped,
    visit,
)
from press import BINARY, build, deckpress, mismatch, poppler


def test_every_deck_of_the_gallery(page):
    visit(page)
    decks = [line.split()[0] for line in deckpress("list").splitlines()]
    for index, deck in enumerate(decks):
        expect(page.locator(".decks li")).to_have_count(len(decks))
        tile = page.locator(".decks a").nth(index)
        expect(tile).to_contain_text("Age")
        expect(tile.locator("img").nth(1)).to_be_visible()
        tile.click()
        expect(page.locator("#face img")).to_be_visible()
        sample = ""
        if deck == "barabashka-3x3":
            page.click("#cheaper")
            sample = "--sample 60"
        assert_same(download(page, "Download PDF"), f"build {deck} {sample}")
        page.get_by_role("link", name="All decks").click()


def test_a_class_set_from_the_form_alone(page):
    open_deck(page, "set")
    field(page, "Copies of the deck").fill("8")
    field(page, "Backs").select_option("long-edge")
    field(page, "Ink").select_option("mono")
    field(page, "Paper").select_option("letter")
    page.get_by_text("More print options").click()
    # No Enter: the click on the button must finish the field.
    field(page, "Bleed past the cut").fill("2mm")
    flags = "--copies 8 --backs long-edge --palette mono --paper letter"
    assert_same(download(page, "Download PDF"), f"build set {flags} --bleed 2mm")
    expect(page.locator("#sheet-count")).to_contain_text("108 sheets of Letter")
    expect(page.locator("#cheaper")).to_have_text("Save paper: 72 sheets with no bleed")
    page.click("#cheaper")
    expect(page.locator("#sheet-count")).to_contain_text("72 sheets of Letter")
    assert_same(download(page, "Download PDF"), f"build set {flags}")


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "Letter"), ("fr-CA", "Letter"), ("de", "A4")])
def test_paper_is_guessed_from_the_locale_but_never_forced_on_a_spec(new_page, locale, paper):
    page = new_page(locale)
    open_deck(page, "octa")
    expect(page.locator("#sheet-count")).to_contain_text(paper)
    open_spec(page, "game = 'octa'")
    expect(page.locator("#sheet-count")).to_contain_text("A4")


@pytest.mark.parametrize("deck", ["set", "a5set", "geistesblitz"])
def test_pictures_of_sheets_and_of_one_card(page, deck):
    Path("deck.toml").write_text(
        deckpress(f"new {deck} -o -").replace("# [print]", "[print]\ndpi=60\nbacks='long-edge'")
    )
    open_spec(page, Path("deck.toml").read_text())
    page.locator("#cards [role=option]").nth(4).click()
    expect(page.locator("#face")).to_contain_text("Card 5")
    for kind in ["svg", "png"]:
        sheets = download(page, f"Download the sheets as {kind.upper()} files, in a zip")
        deckpress(f"build deck.toml --format {kind} -o {kind}")
        assert unzipped(sheets) == files_in(kind)
        assert_same(download(page, f"Save this card as {kind.upper()}"), f"preview deck.toml 5 --format {kind}")
        assert_same(download(page, f"Save the back as {kind.upper()}"), f"preview deck.toml 5 --back --format {kind}")


def test_a_photo_on_the_back_has_the_same_look(page):
    across, down = np.meshgrid(np.linspace(0, 255, 900), np.linspace(0, 255, 1200))
    Image.fromarray(np.dstack([across, down, 255 - down]).astype(np.uint8)).save("photo.jpg")
    open_spec(page, "game = 'set'\n[set]\nfeatures = 2\n[print]\nbacks = 'long-edge'")
    page.get_by_text("Your pictures and font").click()
    field(page, "File for Picture on the back").set_input_files("photo.jpg")
    field(page, "The picture on the back").select_option("cover")
    ours = list(poppler(download(page, "Download PDF"), 100))
    Path("deck.toml").write_text(spec_text(page))
    theirs = list(poppler(build("deck.toml"), 100))
    assert [mismatch(*pair) for pair in zip(ours, theirs, strict=True)] == [0, 0]


def test_a_thousand_sheets_come_with_one_click_and_more_as_volumes(page):
    open_deck(page, "barabashka-3x3")
    page.get_by_text("Only some cards").click()
    field(page, "Only these numbers").fill("1-9000")
    assert_same(download(page, "Download PDF"), "build barabashka-3x3 --cards 1-9000")
    field(page, "Only these numbers").fill("1-9001")
    deckpress("build barabashka-3x3 --cards 1-9001 -o volumes/barabashka-3x3.pdf")
    assert unzipped(download(page, "Download PDF")) == files_in("volumes")


def test_long_work_shows_progress_and_can_be_cancelled(page):
    open_deck(page, "geistesblitz")
    field(page, "Copies of the deck").fill("20")
    downloads = []
    page.on("download", lambda started: downloads.append(started))
    button(page, "Download the sheets as PNG files, in a zip").click()
    expect(page.locator("progress")).to_have_attribute("max", "267")
    # The page goes on answering meanwhile.
    field(page, "Copies of the deck").fill("1")
    expect(page.locator("#sheet-count")).to_contain_text("14 sheets")
    button(page, "Cancel").click()
    expect(page.locator("progress")).to_have_count(0)
    assert_same(download(page, "Download PDF"), "build geistesblitz")
    assert len(downloads) == 1


def test_a_job_too_big_is_refused_with_a_command_that_does_it(page):
    open_deck(page, "barabashka-3x3")
    page.get_by_text("Only some cards").click()
    field(page, "Only these numbers").fill("1-100000, 100002-190000")
    button(page, "Download PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("at most 20,000")
    command = page.get_by_role("alert").locator("code").inner_text()
    download(page, "Save")
    done = subprocess.run(command, shell=True, env={"PATH": Path(BINARY).parent}, capture_output=True, check=True)
    assert b"189,999 cards" in done.stdout + done.stderr


def test_the_lesson(page):
    open_deck(page, "set", "lesson")
    assert_same(download(page, "Download rules"), "rules set")
    for kind in ["find", "complete", "planet", "solitaire"]:
        field(page, "Kind").select_option(kind)
        assert_same(download(page, "Download worksheet"), f"worksheet set --kind {kind}")
    field(page, "Puzzles").fill("2")
    button(page, "Other puzzles").click()
    assert_same(download(page, "Download worksheet"), "worksheet set --kind solitaire --count 2 --seed 1")
    assert_same(download(page, "Checklist, as a PDF"), "checklist set")
    table = download(page, "The cards, for a spreadsheet")
    assert table.read_text() == "\ufeff" + deckpress("cards set --format csv")
    assert_same(download(page, "Practice page for pupils"), "play set")


def test_a_printer_is_measured_once_and_every_deck_is_corrected(page):
    open_deck(page, "set", "printer")
    assert_same(download(page, "Download the test sheet"), "calibrate")
    field(page, "Level ruler, mm").fill("10")
    button(page, "Remember this printer").click()
    expect(field(page, "Level ruler, mm")).to_have_accessible_description(
        "A ruler should be near 100 mm. If it is far off, print again at 100%, and not “fit to page”."
    )
    field(page, "Level ruler, mm").fill("99,5")
    field(page, "Top scale, mm").fill("+1.5 mm")
    field(page, "Side scale, mm").fill("−0.5")
    field(page, "This printer’s name").fill("Staff room")
    button(page, "Remember this printer").click()
    flags = "--scale-x 100.5% --back-offset-x 1.5mm --back-offset-y -0.5mm"
    assert_same(download(page, "Download the corrected sheet"), f"calibrate {flags}")

    page.reload()
    open_deck(page, "octa")
    expect(page.get_by_text("Corrected for Staff room")).to_be_visible()
    field(page, "Backs").select_option("long-edge")
    assert_same(download(page, "Download PDF"), f"build octa --backs long-edge {flags}")
    field(page, "Backs").select_option("short-edge")
    expect(page.get_by_text("tested with the other flip")).to_be_visible()
    assert_same(download(page, "Download PDF"), "build octa --backs short-edge --scale-x 100.5%")

    go_to(page, "Printer test")
    field(page, "This printer’s name").fill("Home")
    field(page, "Level ruler, mm").fill("100")
    button(page, "Remember this printer").click()
    expect(field(page, "Printer in use")).to_have_value("Home")
    field(page, "Printer in use").select_option("Staff room")
    expect(field(page, "Level ruler, mm")).to_have_value("99.5")
