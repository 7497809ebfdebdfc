"""The grid is one picture over its cells, and each cell must show the card that it names."""

import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import button, field, open_deck, pdf_of, write_pictures
from press import deckpress


def small(path):
    """The middle of a card, without the ring or the shadow round its cell."""
    return np.asarray(Image.open(path).convert("RGB").resize((24, 24), Image.Resampling.BOX), dtype=float)[4:-4, 4:-4]


@pytest.mark.parametrize(("deck", "width"), [("barabashka-3x3", 1280), ("dobble", 1003), ("dominoes", 1280)])
def test_each_cell_shows_its_own_card_after_a_scroll_and_a_resize(page, deck, width):
    open_deck(page, deck)
    expect(page.locator("#cards img")).to_have_count(1)
    page.set_viewport_size({"width": width, "height": 700})
    grid = page.locator("#cards")
    grid.evaluate("(grid) => grid.scrollTo(0, 0.6 * grid.scrollHeight)")
    page.wait_for_timeout(500)
    expect(grid).to_have_attribute("aria-busy", "false")
    expect(grid.locator("img")).to_have_count(1)
    view = grid.bounding_box()
    shown, printed = [], []
    for cell in grid.get_by_role("option").all():
        box = cell.bounding_box()
        if view["y"] <= box["y"] <= view["y"] + view["height"] - box["height"]:
            number = re.match(r"Card (\d+)", cell.get_attribute("aria-label"))[1]
            page.screenshot(path="cell.png", clip=box)
            deckpress(f"preview {deck} {number} --dpi 60 -o card.png")
            shown.append(small("cell.png"))
            printed.append(small("card.png"))
    assert len(shown) >= 6
    nearest = [np.argmin([np.abs(cell - card).mean() for card in printed]) for cell in shown]
    assert nearest == list(range(len(shown)))


def test_the_cards_go_on_after_a_download_of_pictures_is_cancelled(page):
    open_deck(page, "dobble")
    field(page, "Add pictures…").set_input_files(write_pictures([f"pet {number}.png" for number in range(7)]))
    before = pdf_of(page)
    field(page, "Copies of the deck").fill("100")
    page.locator(".download").get_by_role("button", name="PNG").click()
    expect(page.locator(".making progress")).not_to_have_attribute("max", "1")
    field(page, "Copies of the deck").fill("1")
    button(page, "Cancel").click()
    expect(page.locator("#sheet-count")).to_contain_text("7 cards")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert pdf_of(page) == before
