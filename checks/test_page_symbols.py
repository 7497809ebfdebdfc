"""A Dobble deck of one's own photos or words, from the web page down to the PDF."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from browsing import (
    PAGE,
    PHONE,
    button,
    cell,
    choose_game,
    download,
    drop_folder,
    expect_rows,
    field,
    list_rows,
    open_deck,
    open_spec,
    paste_text,
    scrolls_sideways,
    serious_findings,
    spec_text,
    text_of,
    type_slowly,
    unzipped,
    visit,
    write_pictures,
)
from colored_photos import COLORS, assert_is_dobble, colors_on, photo_of
from press import deckpress, poppler, run

WORDS = ["Haus", "Baum", "Igel", "Mond", "Tür", "Boot", "Ente"]
# All but the first few photos take for ever to open.
HOLD_PHOTOS = """(few) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (!message.file || few-- > 0) post.call(this, message);
    };
}"""
# It waits for what is being written.
KEYS_OF_FILES = """async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("deckpress"));
    return result(database.transaction("files").objectStore("files").getAllKeys());
}"""


def write_photos(folder, size=(2400, 1800)):
    """Seven photos of one colour each, with a dark corner, among files that are no pictures."""
    Path(folder).mkdir()
    for number, color in enumerate(COLORS, 6):
        photo_of(color, size).save(f"{folder}/pet {number}.jpg")
    for name in (".DS_Store", "Thumbs.db", "._pet 6.jpg", "notes.txt"):
        Path(folder, name).write_text("no picture")


def one_card_a_page(page):
    page.get_by_text("More print options").click()
    field(page, "One card to a page, for a print shop").check()
    return download(page, "Download PDF")


@pytest.mark.parametrize("address", ["", "#deck=set", "#deck=dobble&tab=lesson"])
def test_a_folder_dropped_anywhere_becomes_a_deck(page, address):
    write_photos("Pets", (400, 300) if address else (2400, 1800))
    visit(page, address)
    expect(page.locator("h1")).not_to_be_empty()
    drop_folder(page, "Pets")
    expect_rows(page, [f"pet {number}" for number in range(6, 13)])
    if "dobble" not in address:
        choose_game(page, "Dobble")
    expect(page.locator("#symbols-count")).to_contain_text("7 rows make 7 cards")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not serious_findings(page)
    cards = [colors_on(card, 200) for card in poppler(one_card_a_page(page), 60)]
    assert len(cards) == 7
    assert_is_dobble(cards, 3)


def test_a_browser_with_no_file_handles_reads_a_folder_and_those_within_it(page):
    write_photos("Pets", (400, 300))
    Path("Pets/more").mkdir()
    Path("Pets/pet 12.jpg").rename("Pets/more/pet 6.jpg")
    # Firefox and Safari have only the older way, which Chromium refuses to a page from a file.
    page.add_init_script("delete DataTransferItem.prototype.getAsFileSystemHandle")
    page.route("http://localhost/", lambda route: route.fulfill(path=PAGE))
    page.goto("http://localhost/")
    expect(page.locator("h1")).not_to_be_empty()
    drop_folder(page, "Pets")
    expect_rows(page, ["pet 6", "pet 6 2", *(f"pet {number}" for number in range(7, 12))])


def test_photos_are_turned_scaled_down_kept_and_saved(page, new_page):
    write_photos("Pets")
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open("Pets/pet 6.jpg").save("Pets/pet 6.jpg", exif=exif)
    disc = Image.new("RGBA", (2000, 2000))
    ImageDraw.Draw(disc).ellipse((0, 0, 2000, 2000), "teal")
    disc.save("Pets/disc.png")
    Path("Pets/IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    open_deck(page, "dobble")
    field(page, "Add a folder…").set_input_files("Pets")
    expect(page.locator("#symbols [role=alert]")).to_contain_text("IMG_1.HEIC, so it is left out. HEIC is")
    button(page, "Remove pet 12").click()
    expect(list_rows(page)).to_have_count(7)
    before = download(page, "Download PDF").read_bytes()
    page.reload()
    expect(list_rows(page)).to_have_count(7)
    assert download(page, "Download PDF").read_bytes() == before
    saved = download(page, "Save")
    files = unzipped(saved)
    assert len(files) == 8
    turned, cut_out = (Image.open(io.BytesIO(files[f"pictures/{name}"])) for name in ("pet 6.jpg", "disc.png"))
    assert turned.size == (900, 1200)
    assert max(turned.getpixel((850, 50))) < 30, "the dark corner is now on the right"
    assert (cut_out.size, cut_out.getpixel((0, 0))[3]) == ((1200, 1200), 0)
    zipfile.ZipFile(saved).extractall("saved")
    assert json.loads(deckpress("info saved/dobble.toml --json"))["symbol_count"] == 7
    other = new_page()
    visit(other)
    field(other, "Open a saved deck").set_input_files(saved)
    assert download(other, "Download PDF").read_bytes() == before


def test_words_pasted_on_the_gallery_become_a_deck(page):
    page.set_viewport_size(PHONE)
    visit(page)
    expect(page.locator("h1")).not_to_be_empty()
    paste_text(page, "\r\n".join(WORDS))
    expect_rows(page, WORDS)
    assert not scrolls_sideways(page)
    choose_game(page, "Dobble")
    pages = run("pdftotext", "-raw", one_card_a_page(page), "-").decode().split("\f")[:-1]
    cards = [{word for word in WORDS if word in "".join(text.split())} for text in pages]
    assert len(cards) == 7
    assert_is_dobble(cards, 3)


def test_a_spec_with_a_folder_keeps_its_pictures(page):
    write_photos("pets", (400, 300))
    with zipfile.ZipFile("pets.zip", "w") as archive:
        archive.writestr("pets.toml", "game = 'dobble'\n[dobble]\nfolder = 'pets'")
        for photo in Path("pets").glob("pet*"):
            archive.write(photo)
    visit(page)
    field(page, "Open a saved deck").set_input_files("pets.zip")
    expect(list_rows(page)).to_have_count(7)
    page.get_by_text("Picture on the back, and font").click()
    field(page, "File for Picture on the back").set_input_files("pets/pet 6.jpg")
    expect(page.locator(".file-name")).to_contain_text("pet 6.jpg")
    assert len(unzipped(download(page, "Save"))) == 9


def test_the_photos_that_a_link_lacks_can_be_dropped_in(page):
    write_photos("pets", (400, 300))
    symbols = [[f"art/pet {number}.png", word] for number, word in enumerate(WORDS, 6)]
    open_spec(page, f"game = 'dobble'\n[dobble]\nsymbols = {symbols}")
    expect(page.locator("#fault")).to_contain_text("did not come with it")
    expect(list_rows(page)).to_have_count(7)
    drop_folder(page, "pets")
    expect(page.locator("#symbols-count")).to_contain_text("7 rows make 7 cards")
    expect(cell(page, 1, 2)).to_have_value("Haus")


def add_pets(page):
    write_photos("pets", (400, 300))
    open_deck(page, "dobble")
    field(page, "Add a folder…").set_input_files("pets")
    expect(list_rows(page)).to_have_count(7)


def test_a_photo_is_renamed_and_given_a_word(page):
    add_pets(page)
    type_slowly(page, "Name of pet 6", "Bello")
    type_slowly(page, cell(page, 2, 2), "Katze")
    field(page, "Print each picture’s name under it").check()
    field(page, "Most turn, degrees").fill("0")
    text = text_of(download(page, "Download PDF"))
    assert "Bello" in text and "Katze" in text and "pet 6" not in text
    page.reload()
    expect_rows(page, ["Bello", "pet 7 | Katze", *(f"pet {number}" for number in range(8, 13))])
    assert len(unzipped(download(page, "Save"))) == 8


def test_words_lists_and_namesakes_leave_the_photos_alone(page):
    add_pets(page)
    pets = [f"pet {number}" for number in range(6, 13)]
    # An earlier release kept words that were typed, and not used yet.
    page.evaluate("localStorage['deckpress words dobble'] = JSON.stringify('Haus | house\\nBaum')")
    page.reload()
    button(page, "Make the cards").dblclick()
    expect_rows(page, [*pets, "Haus | house", "Baum"])
    expect(button(page, "Make the cards")).to_have_count(0)
    Path("words.txt").write_text("\n".join(WORDS[2:]))
    field(page, "Open a word list…").set_input_files("words.txt")
    expect_rows(page, [*pets, *WORDS[2:]])
    field(page, "Add pictures…").set_input_files([*write_pictures(["other/pet 6.jpg"]), "pets/pet 7.jpg"])
    expect_rows(page, [*pets, *WORDS[2:], "pet 6 2"])
    button(page, "Remove pet 6").dblclick(delay=100)
    download(page, "Save")
    expect_rows(page, [*pets[1:], *WORDS[2:], "pet 6 2"])


def test_doing_without_one_photo_keeps_the_others(page):
    add_pets(page)
    text = spec_text(page)
    button(page, "Text").click()
    page.locator("textarea").fill(text.replace("pet 8", "gone"))
    button(page, "Settings").click()
    button(page, "Do without it").click()
    expect_rows(page, [f"pet {number}" for number in (6, 7, 9, 10, 11, 12)])
    assert len(unzipped(download(page, "Save"))) == 7


def test_a_reload_while_photos_are_read_loses_none(page):
    write_photos("pets", (400, 300))
    open_deck(page, "dobble")
    page.evaluate(HOLD_PHOTOS, 2)
    field(page, "Add a folder…").set_input_files("pets")
    expect(page.locator("#busy")).to_contain_text("2 of 7")
    expect(page.locator("#busy img")).to_have_count(2)
    assert page.evaluate(KEYS_OF_FILES) != []
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator("#symbols-count")).to_contain_text("7 rows make 7 cards")
