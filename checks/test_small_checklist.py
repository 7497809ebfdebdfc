"""The page that `deckpress checklist` writes, in Chromium."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, PHONE, button, download, scrolls_sideways, serious_findings, visit_small
from press import BINARY, cards, deckpress


def tile(page, code):
    return page.locator(f'label[title="{code}"]')


def expect_count(page, text):
    expect(page.locator("#count")).to_have_text(text)


def test_from_the_box_to_the_missing_cards(page):
    visit_small(page, "checklist geistesblitz")
    box = cards("geistesblitz --sample 60")
    expect(page.locator("section")).to_have_count(10)
    for card in box:
        tile(page, card["code"]).click()
    page.reload()
    expect_count(page, "60 of 120 owned")
    download(page, "Save owned.txt")
    missing = cards("geistesblitz --owned owned.txt")
    assert sorted(box + missing, key=lambda card: card["number"]) == cards("geistesblitz")


def test_a_card_and_its_twin_differ_in_caption_and_not_in_the_order_of_objects(page):
    visit_small(page, "checklist geistesblitz")
    for card in cards("geistesblitz --cards 1-12"):
        shows = [f"{color} {shape}" for shape, color in card["items"]]
        assert tile(page, card["code"]).locator(".caption").inner_text().split("\n") == shows
        expect(tile(page, card["code"]).get_by_role("checkbox")).to_have_accessible_name(
            f"Card {card['number']}: {', '.join(shows)}"
        )
    places = (
        page.locator("section")
        .first.locator("svg")
        .evaluate_all(
            """(all) => all.map((svg) =>
                [...svg.querySelectorAll('use')].map((use) => use.getAttribute('transform')).join())"""
        )
    )
    assert len(places) == 12 and len(set(places)) == 1


def test_a_list_is_shown_ticked_and_can_be_corrected(page):
    Path("list.txt").write_text("1-61\n")
    visit_small(page, "checklist geistesblitz --owned list.txt")
    expect_count(page, "61 of 120 owned")
    expect(page.locator("#message")).to_contain_text("The 61 cards on your list are ticked")
    tile(page, cards("geistesblitz --cards 61")[0]["code"]).click()
    page.reload()
    download(page, "Save owned.txt")
    assert cards("geistesblitz --owned owned.txt") == cards("geistesblitz --cards 61-120")

    button(page, "Clear").click()
    expect_count(page, "0 of 120 owned")
    page.get_by_label("Load a list").set_input_files("owned.txt")
    expect_count(page, "60 of 120 owned")
    Path("odd.txt").write_text("3\r\na blue ghost\r\n")
    page.get_by_label("Load a list").set_input_files("odd.txt")
    expect(page.locator("#list-message")).to_contain_text("odd.txt, line 2")
    expect_count(page, "60 of 120 owned")


def test_a_list_too_long_to_show_is_named_and_kept(page):
    Path("list.txt").write_text("21-907200\n")
    visit_small(page, "checklist barabashka-3x3 --owned list.txt")
    expect(page.get_by_text("907,180 more cards are on your list")).to_be_visible()
    page.get_by_role("checkbox").first.check()
    download(page, "Save owned.txt")
    assert len(cards("barabashka-3x3 --owned owned.txt")) == 19


def test_a_spec_has_ticks_of_its_own_and_the_first_releases_ticks_are_kept(page):
    visit_small(page, "checklist set")
    codes = json.dumps([card["code"] for card in cards("set --cards 4-6")])
    for name in ["set", "leaves"]:
        page.evaluate("([key, codes]) => localStorage.setItem(key, codes)", [f"deckpress checklist {name}", codes])
    page.reload()
    expect_count(page, "3 of 81 owned")

    Path("leaves.toml").write_text("game = 'set'")
    visit_small(page, "checklist leaves.toml")
    expect_count(page, "3 of 81 owned")

    deckpress("new set")
    visit_small(page, "checklist set.toml")
    expect_count(page, "0 of 81 owned")
    page.get_by_role("button", name="Use the 3 ticks").click()
    page.get_by_role("checkbox").first.check()
    expect_count(page, "4 of 81 owned")
    visit_small(page, "checklist set")
    expect_count(page, "3 of 81 owned")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_any_card_is_a_few_keys_away(page, viewport):
    page.set_viewport_size(viewport)
    visit_small(page, "checklist geistesblitz")
    assert page.locator("section [tabindex='0']").count() == 1
    page.get_by_text("Jump to a group").press("Enter")
    button(page, "bottle + mouse").press("Enter")
    boxes = page.locator("section").last.get_by_role("checkbox")
    expect(boxes.first).to_be_focused()
    for key in ["ArrowRight", "ArrowDown", "Space", "ArrowUp"]:
        page.keyboard.press(key)
    expect(boxes.nth(1)).to_be_focused()
    expect(boxes.nth(1)).to_be_in_viewport(ratio=1)
    ticked = page.locator("input:checked").bounding_box()
    above = boxes.nth(1).bounding_box()
    assert ticked["x"] == pytest.approx(above["x"], abs=1) and ticked["y"] > above["y"]
    assert not serious_findings(page) and not scrolls_sideways(page)


@pytest.mark.parametrize("deck", ["geistesblitz", "my deck.toml", "it's $(here).toml", "./-a.toml"])
def test_the_command_works_as_it_is_shown(page, deck):
    Path(deck).write_text("game = 'barabashka'")
    subprocess.run([BINARY, "checklist", deck, "-o", "page.html"], check=True, capture_output=True)
    page.goto(Path("page.html").resolve().as_uri())
    page.get_by_role("checkbox").first.check()
    download(page, "Save owned.txt")
    path = {"PATH": f"{Path(BINARY).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(page.locator("#command").inner_text(), shell=True, env=path, capture_output=True, check=True)
    assert b"119 cards" in done.stdout + done.stderr
