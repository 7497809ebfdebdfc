"""One list in the web page, and the seven games that it makes."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from browsing import (
    SMALL_PHONE,
    assert_same,
    bring,
    button,
    choose_game,
    download,
    field,
    go_to,
    list_rows,
    open_deck,
    paste_text,
    pdf_of,
    scrolls_sideways,
    second_tab,
    serious_findings,
    spec_text,
    unzipped,
    visit,
    write_pictures,
)
from press import build
from printed import read

SUMS = "\n".join(f"{number} + {number}\t{2 * number}" for number in range(1, 13))


def tile(page, title):
    return page.locator("#games li", has=page.get_by_role("heading", name=title, exact=True))


def test_from_a_pasted_list_to_bingo_and_its_lesson(page):
    visit(page)
    paste_text(page, SUMS + "\n3 + 1\t4", into=field(page, "Your list"))
    expect(page.locator("#games button:has(img)")).to_have_count(7)
    expect(tile(page, "Memory")).to_contain_text("26 cards")
    expect(tile(page, "Dominoes")).to_contain_text("12 cards 1 sheet 1 row left out")
    assert not serious_findings(page)
    field(page, "Rows").fill("1-6")
    expect(tile(page, "Bingo")).to_contain_text("needs 9 rows")
    field(page, "Rows").fill("1-12")
    tile(page, "Bingo").get_by_role("button").press("Enter")
    field(page, "Cards").fill("5")
    field(page, "Squares a side").select_option("3")
    saved = download(page, "Save")
    assert saved.name == "bingo.toml"
    assert_same(download(page, "Download PDF"), f"build {saved}")
    assert_same(download(page, "Rules and teacher’s key"), f"rules {saved} --teacher")
    go_to(page, "Lesson")
    expect(field(page, "Pupils")).to_have_attribute("placeholder", "5")
    expect(field(page, "Add the teacher’s key")).to_be_visible()
    field(page, "Pupils").fill("7")
    expect(page.locator("#lesson-contents")).to_contain_text("1 × 7 cards. Worksheets for 7: Join the pairs")


def test_another_game_keeps_the_list_in_one_step(page):
    open_deck(page, "dobble")
    field(page, "Add pictures…").set_input_files(write_pictures([f"pet {number}.png" for number in range(7)]))
    field(page, "Row 2").uncheck()
    field(page, "Title").fill("Pets")
    field(page, "Most turn, degrees").fill("0")
    field(page, "Width of a card").fill("90")
    download(page, "Save")
    before = spec_text(page)
    go_to(page, "Another game from this list")
    choose_game(page, "Jigsaw")
    field(page, "Decoys, with ; between").fill("cat; dog")
    words = {text.words for sheet in read(download(page, "Download PDF")) for text in sheet.texts}
    assert {"cat", "dog"} <= words
    expect(field(page, "Make the files for")).to_have_count(0)
    files = unzipped(download(page, "Save"))
    spec = tomllib.loads(files.pop("jigsaw.toml").decode())
    assert (len(files), spec["title"], spec["jigsaw"]["rows"]) == (7, "Pets", "1,3-7")
    assert "dobble" not in spec and "print" not in spec
    other = second_tab(page)
    page.reload()
    expect(list_rows(page)).to_have_count(7)
    button(page, "Undo").click()
    expect(field(page, "Decoys, with ; between")).to_have_value("")
    button(page, "Undo").click()
    expect(field(other, "Most turn, degrees")).to_have_value("0")
    assert spec_text(other) == before
    go_to(other, "Games")
    choose_game(other, "Memory")
    open_deck(page, "dobble")
    expect(field(page, "Most turn, degrees")).to_have_value("0")


def test_flash_cards_from_a_file_on_a_phone(page):
    page.set_viewport_size(SMALL_PHONE)
    Path("words.csv").write_text("English,German,Notes\ndog,Hund,a pet\ncat,Katze,a pet too\nowl,Eule,a bird\n")
    visit(page)
    bring(page, "drop", "main", "words.csv")
    expect(tile(page, "Dobble")).to_contain_text("Waiting for the list")
    button(page, "Only columns 1, 2").click()
    choose_game(page, "Flash cards")
    assert not scrolls_sideways(page)
    saved = download(page, "Save")
    page.locator("#card-at-1").click()
    expect(page.locator("#face")).to_contain_text("Card 2")
    assert_same(download(page, "Save the back as SVG"), f"preview {saved} 2 --back")
    expect(field(page, "Backs")).to_have_value("long-edge")
    expect(field(page, "Card size")).to_have_value("96x66mm")
    assert not serious_findings(page)
    field(page, "Backs").select_option("none")
    field(page, "Card size").select_option("poker")
    assert pdf_of(page) == Path(build(f"{saved} --backs none --card-size poker")).read_bytes()
