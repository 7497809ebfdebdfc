"""Missing cards for the second box of Geistesblitz, whose contents are not known."""

from pathlib import Path

from playwright.sync_api import expect

from browsing import assert_same, download, field, visit
from press import cards


def test_cards_are_found_by_tapping_and_the_rest_are_printed(page):
    visit(page)
    page.get_by_role("heading", name="Geistesblitz 2.0").click()
    page.get_by_role("link", name="Missing cards", exact=True).click()
    for label in ["grey frog", "red brush", "blue towel", "green bathtub"]:
        page.locator("#finder").get_by_label(label, exact=True).click()
    expect(page.locator("#count")).to_have_text("2 of 120 owned")
    expect(page.locator("#message")).to_contain_text("blue towel, green bathtub")
    field(page, "Width of a bought card, mm").fill("56")
    field(page, "Height of a bought card, mm").fill("87")
    expect(page.locator("#sheet-count")).to_contain_text("56 × 87 mm")
    Path("owned.txt").write_text("red-brush+grey-frog\nblue-towel+green-bathtub\n")
    assert_same(download(page, "Download PDF"), "build geistesblitz-2 --owned owned.txt --card-size 56x87mm")

    # The first box would warn of twelve cards of one sort.
    alike = cards("geistesblitz-2 --where answer=frog --where kind=present")
    Path("alike.txt").write_text("\n".join(card["code"] for card in alike))
    field(page, "Load a list").set_input_files("alike.txt")
    expect(page.locator("#count")).to_have_text("12 of 120 owned")
    expect(page.locator(".doubtful, #slips")).to_have_count(0)
    expect(page.locator(".outcome")).not_to_contain_text("full box")
