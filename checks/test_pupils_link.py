"""A practice game that reaches pupils as a link or a QR code."""

import base64
import hashlib
import zlib

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from browsing import (
    PAGE,
    PHONE,
    button,
    download,
    field,
    go_to,
    open_deck,
    open_spec,
    scrolls_sideways,
    serious_findings,
    write_pictures,
)
from publishing import publish, serving

FOR_PUPILS = "Link or QR code for pupils"
WORDS = "cat Katze,dog Hund,bird Vogel,horse Pferd,cow Kuh,pig Schwein,sheep Schaf,mouse Maus,bear Bär,fox Füchsin"


def flash_cards(rows):
    return f"game = 'flashcards'\ntitle = 'Unit 3'\n# Ben is slow\n[flashcards]\nsymbols = {rows}\n"


def link_of(page):
    button(page, FOR_PUPILS).click()
    field(page, "Address of the published page").fill("school.example/cards/#deck=set")
    page.keyboard.press("Enter")
    expect(field(page, "Link")).to_be_visible()
    link = field(page, "Link").input_value()
    assert link.startswith("https://school.example/cards/#")
    return link


def opened(new_page, link):
    pupil = new_page()
    pupil.set_viewport_size(PHONE)
    pupil.goto(PAGE.as_uri() + link[link.index("#") :])
    return pupil


def test_a_pupil_scans_the_projector_and_gets_only_the_game(browser):
    publish()
    with serving() as address, browser.new_page(locale="en-GB") as teacher, browser.new_page(locale="en-GB") as pupil:
        teacher.goto(address + "#deck=flashcards")
        rows = "\n".join(row.replace(" ", "\t") for row in WORDS.split(","))
        field(teacher, "Open a word list…").set_input_files(
            {"name": "words.txt", "mimeType": "text/plain", "buffer": f"{rows}\nsecret\tgeheim".encode()}
        )
        field(teacher, "Row 11").uncheck()
        go_to(teacher, "Lesson")
        button(teacher, FOR_PUPILS).click()
        link = field(teacher, "Link").input_value()
        assert serious_findings(teacher) == []
        teacher.screenshot(path="projector.png")
        for picture in ("projector.png", download(teacher, "Save the QR code")):
            # Asked for any kind, the reader may also take a row of the code for a bar code.
            codes = zxingcpp.read_barcodes(Image.open(picture), formats=zxingcpp.BarcodeFormat.QRCode)
            assert [code.text for code in codes] == [link]
        packed = link.removeprefix(address + "#practice=").removesuffix("&v=1")
        spec = zlib.decompress(base64.urlsafe_b64decode(packed + "==")).decode()
        assert "Füchsin" in spec
        assert "secret" not in spec

        pupil.set_viewport_size(PHONE)
        pupil.goto(link)
        field(pupil, "Shuffle").uncheck()
        button(pupil, "Start").click()
        expect(pupil.locator("#flash-card [role=img]")).to_have_accessible_name("cat")
        expect(pupil.locator("#list-status")).to_have_text("0 of 10 known")
        expect(pupil.get_by_role("link")).to_have_count(0)
        assert pupil.evaluate("localStorage.getItem('deckpress own decks')") is None
        assert not scrolls_sideways(pupil)
        assert serious_findings(pupil) == []


@pytest.mark.parametrize(
    ("deck", "game", "shown"),
    [
        ("set", None, ".fitted svg"),
        ("set", "planet", "h1:has-text('Planet')"),
        ("geistesblitz", None, "button:text-is('Start')"),
        ("dobble", None, "small:has-text('Twemoji')"),
        ("memory", None, ".list-game"),
    ],
)
def test_each_kind_of_game_opens_from_its_link(page, new_page, deck, game, shown):
    open_deck(page, deck, "lesson")
    if game:
        field(page, "Game").select_option(game)
    pupil = opened(new_page, link_of(page))
    expect(pupil.locator(shown).first).to_be_visible()
    assert not scrolls_sideways(pupil)


def test_a_link_that_is_cut_or_changed_or_too_long_says_so(page, new_page):
    open_spec(page, flash_cards([row.split() for row in WORDS.split(",")]))
    go_to(page, "Lesson")
    link = link_of(page)
    expect(opened(new_page, link + ".").locator("h1")).to_have_text("Unit 3")
    huge = base64.urlsafe_b64encode(zlib.compress(b"game = 'set'" + b" " * 2**21)).decode().rstrip("=")
    for broken in (link[:-8], link[:-60], link[:-40] + link[-40:-4].swapcase(), f"#practice={huge}"):
        expect(opened(new_page, broken).get_by_role("alert")).to_contain_text("damaged, or cut short")


def test_a_long_list_has_a_link_but_no_code(page, new_page):
    rows = [[hashlib.md5(bytes([row, side])).hexdigest()[:12] for side in (0, 1)] for row in range(200)]
    open_spec(page, flash_cards(rows))
    go_to(page, "Lesson")
    link = link_of(page)
    expect(page.get_by_role("dialog")).to_contain_text("too much for a QR code")
    expect(opened(new_page, link).locator(".list-game")).to_contain_text("Cards in a round")


def test_a_deck_with_pictures_gets_no_link_that_would_lack_them(page):
    open_deck(page, "dobble")
    field(page, "Add pictures…").set_input_files(write_pictures([f"pet {number}.png" for number in range(7)]))
    go_to(page, "Lesson")
    button(page, FOR_PUPILS).click()
    expect(page.get_by_role("dialog")).to_contain_text("A link cannot hold your pictures")
    expect(field(page, "Link")).to_have_count(0)
