"""Figures as pixels, and making one in the web page."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from browsing import DESKTOP, PHONE, assert_same, button, download, field, open_deck, scrolls_sideways, serious_findings
from press import deckpress, run


def ink(picture):
    """The box that holds all that is not white."""
    return picture.convert("L").point(lambda grey: 255 * (grey < 235)).getbbox()


def difference(one, other):
    small = [picture.convert("RGB").resize((48, 64), Image.BOX) for picture in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean)


@pytest.mark.parametrize(
    "figure", ["set 1 41 81", "set 1-12 --labels letters --mark 1,12", "dobble 1 2", "group --figure table --cards 1-3"]
)
def test_every_format_is_cropped_and_shows_the_same(figure):
    for ending in ("pdf", "svg", "png"):
        deckpress(f"preview {figure} --dpi 100 -o figure.{ending}")
    assert b"PDF Version: 1.4" in run("qpdf", "--check", "figure.pdf")
    drawn = Image.open(io.BytesIO(run("pdftoppm", "-r", "100", "-png", "figure.pdf")))
    left, top, right, bottom = ink(drawn)
    # A pixel is a quarter of a millimetre. Under a label there is room for a letter's tail.
    assert max(left, top, drawn.width - right) <= 2 and drawn.height - bottom <= (14 if "labels" in figure else 2)
    for other in (Image.open("figure.png"), Image.open(io.BytesIO(run("rsvg-convert", "figure.svg")))):
        assert difference(drawn, other) < 3


@pytest.mark.parametrize("palette", ["classic", "mono"])
def test_each_place_shows_the_card_that_the_json_names(palette):
    Path("own.toml").write_text(f"game = 'set'\n[shapes]\noval = 'heart'\n[print]\npalette = '{palette}'\n")
    rows = json.loads(deckpress("preview own.toml 5 40 72 --figure plane --dpi 100 -o plane.png --json"))["rows"]
    plane = Image.open("plane.png")
    numbers = [card for row in rows for card in row]
    alone = {}
    for card in numbers:
        deckpress(f"preview own.toml {card} --across 1 --dpi 100 -o card.png")
        alone[card] = Image.open("card.png").copy()
    width, height = alone[numbers[0]].size
    for at, card in enumerate(numbers):
        left, top = at % 3 * (plane.width - width) // 2, at // 3 * (plane.height - height) // 2
        shown = plane.crop((left, top, left + width, top + height))
        assert min(numbers, key=lambda other: difference(shown, alone[other])) == card


def test_only_marked_cards_are_ringed():
    deckpress("preview set 1 2 3 --mark 1-red-solid-squiggle --dpi 100 -o marked.png")
    red, _, blue = Image.open("marked.png").convert("RGB").split()
    left, _, right, _ = ImageChops.subtract(blue, red).point(lambda more: 255 * (more > 60)).getbbox()
    assert 0.3 < left / red.width < 0.34 and 0.66 < right / red.width < 0.7


def in_figure(page):
    return page.get_by_role("group", name="The figure").get_by_role("button")


def expect_figure(page, numbers):
    expect(in_figure(page)).to_have_count(len(numbers))
    for card, number in zip(in_figure(page).all(), numbers, strict=True):
        expect(card).to_have_attribute("value", str(number))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_cards_are_picked_arranged_and_saved(page, size):
    page.set_viewport_size(size)
    open_deck(page, "set")
    button(page, "Figure").click()
    for number in (4, 2, 7, 1):
        page.get_by_role("option", name=f"Card {number}:").click()
    expect_figure(page, [4, 2, 7, 1])
    in_figure(page).last.click()
    button(page, "Move earlier").click()
    button(page, "Ring").click()
    expect_figure(page, [4, 2, 1, 7])
    in_figure(page).first.click()
    button(page, "Take out").click()
    field(page, "Under each card").select_option("letters")
    field(page, "Cards in a row").fill("2")
    for ending in ("svg", "pdf"):
        saved = download(page, f"Save as {ending.upper()}")
        assert_same(saved, f"preview set 2 1 7 --mark 1 --labels letters --across 2 --format {ending}")
    assert not scrolls_sideways(page) and not serious_findings(page)
    page.reload()
    button(page, "Figure").click()
    expect_figure(page, [2, 1, 7])

    field(page, "What to draw").select_option("cap")
    expect(in_figure(page)).to_have_count(20)
    field(page, "What to draw").select_option("plane")
    expect_figure(page, [2, 1, 3, 7, 9, 8, 6, 5, 4])
    for number in (7, 3):
        page.get_by_role("option", name=f"Card {number}:").click()
    expect(page.locator("#figure")).to_contain_text("hese three cards are a set")

    # With a feature less, the same numbers would be other cards.
    field(page, "What to draw").select_option("")
    page.get_by_role("checkbox", name="Shading").uncheck()
    expect(page.locator(".figure-room")).to_contain_text("Pick cards")
    page.get_by_role("checkbox", name="Shading").check()
    expect_figure(page, [2, 1, 3])


def test_a_figure_is_copied_as_a_picture(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_deck(page, "set")
    button(page, "Figure").click()
    field(page, "What to draw").select_option("cap")
    expect(in_figure(page)).to_have_count(20)
    button(page, "Copy").click()
    expect(page.locator("#figure")).to_contain_text("The figure is copied.")
    address = page.evaluate(
        """async () => {
            const reader = new FileReader();
            reader.readAsDataURL(await (await navigator.clipboard.read())[0].getType("image/png"));
            return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
        }"""
    )
    deckpress("preview set --figure cap -o cap.png")
    assert difference(Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))), Image.open("cap.png")) < 1
