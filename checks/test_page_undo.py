"""Every change to a deck can be undone: after a reload, under another tab, and in a second browser tab."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import (
    SAIL,
    button,
    choose_game,
    field,
    go_to,
    list_rows,
    open_deck,
    pdf_of,
    second_tab,
    type_slowly,
    unfold,
    visit,
    write_pictures,
)
from press import build

PETS = [f"{pet}.png" for pet in ["cat", "dog", "fox", "hen", "owl", "pig", "rat", "yak", "elk", "bee"]]
PLAIN_CHOICES = {"classic", "mono", "colorblind", "none", "long-edge", "short-edge", "a4", "a3", "letter"}


def pick_another(page, label, rng):
    values = field(page, label).evaluate(
        "(list) => [...list.options].filter((it) => !it.selected).map((it) => it.value)"
    )
    field(page, label).select_option(rng.choice([value for value in values if value in PLAIN_CHOICES]))


def edit_text(page, step):
    button(page, "Text").click()
    page.locator("textarea").fill(f"# step {step}\n{page.locator('textarea').input_value()}")
    button(page, "Settings").click()


def changes_of_any_deck(page, rng, step):
    """Each makes one step."""
    Path(f"back {step}.svg").write_text(SAIL.replace("9V0", f"9V{step % 7}"))
    return [
        lambda: field(page, "Title").press_sequentially(f"n{step}", delay=30),
        lambda: field(page, "Caption on every card").fill(f"c{step}"),
        lambda: field(page, "Only these numbers").fill(f"1-{rng.randint(3, 7)}, 1" + ", 1" * step),
        lambda: pick_another(page, rng.choice(["Ink", "Backs", "Paper"]), rng),
        lambda: field(page, "Leave out the card numbers").click(),
        lambda: field(page, "File for Picture on the back").set_input_files(f"back {step}.svg"),
        lambda: edit_text(page, step),
    ]


def changes_of_set(page, rng, step):
    return [
        lambda: field(page, "File for oval").set_input_files(f"back {step}.svg"),
        lambda: field(page, "Move backs right").fill(f"0.{step + 1}1"),
        lambda: field(page, "Only the deck with this letter").fill(chr(ord("A") + step)),
    ]


def changes_of_dobble(page, rng, step):
    (picture,) = write_pictures([f"old {n}.png" for n in range(11 + step)])[-1:]
    names = page.locator("#list [type=text]")
    return [
        lambda: field(page, "Add pictures…").set_input_files(picture),
        lambda: names.nth(rng.randrange(7)).fill(f"pet {step}"),
        lambda: list_rows(page).locator("button").last.click() if names.count() > 7 else names.first.fill(f"p{step}"),
    ]


def catch_up(page, deck):
    """Waits until this tab's storage is the same as that of every other."""
    stored = f"localStorage['deckpress deck {deck}']"
    newest = page.evaluate(stored)
    for tab in page.context.pages:
        tab.wait_for_function(f"(newest) => {stored} === newest", arg=newest)


@pytest.mark.parametrize(("deck", "seed"), [("set", 1), ("dobble", 2)])
def test_random_changes_in_two_tabs_are_undone_and_redone_each_to_its_own_pdf(page, deck, seed):
    rng = random.Random(seed)
    open_deck(page, deck)
    pdfs = [pdf_of(page)]
    if deck == "dobble":
        field(page, "Add pictures…").set_input_files(write_pictures(PETS))
        pdfs.append(pdf_of(page))
        field(page, "Print each picture’s name under it").check()
        pdfs.append(pdf_of(page))
    field(page, "Backs").select_option("long-edge")
    pdfs.append(pdf_of(page))
    tabs = [page, second_tab(page)]

    def some_tab():
        tab = rng.choice(tabs)
        if rng.random() < 0.15:
            tab.reload()
        unfold(tab)
        return tab

    for step in range(16):
        tab = some_tab()
        own_changes = changes_of_set if deck == "set" else changes_of_dobble
        rng.choice(changes_of_any_deck(tab, rng, step) + own_changes(tab, rng, step))()
        pdfs.append(pdf_of(tab))
        catch_up(tab, deck)
    button(tab, "Reset").click()
    pdfs.append(pdf_of(tab))
    catch_up(tab, deck)
    assert len(set(pdfs)) > 10

    for step in reversed(range(len(pdfs) - 1)):
        tab = some_tab()
        button(tab, "Undo").click() if step % 2 else tab.keyboard.press("Control+z")
        assert pdf_of(tab) == pdfs[step], step
        catch_up(tab, deck)
    expect(button(tab, "Undo")).to_be_disabled()
    for _ in pdfs[1:-1]:
        button(tab, "Redo").click()
    assert pdf_of(tab) == pdfs[-2]


def test_two_tabs_follow_each_other_and_keep_both_pictures(page):
    Path("sail.svg").write_text(SAIL)
    Path("roof.svg").write_text(SAIL.replace("M0 9H9V0Z", "M0 5H9L4 0Z"))
    open_deck(page, "set")
    other = second_tab(page)
    unfold(page)
    unfold(other)
    field(page, "File for oval").set_input_files("sail.svg")
    type_slowly(page, "Title", "Boats")
    expect(field(other, "Title")).to_have_value("Boats")
    field(other, "Paper").select_option("a3")
    field(other, "File for diamond").set_input_files("roof.svg")
    expect(page.locator(".file-name")).to_have_count(2)
    Path("set.toml").write_text("game = 'set'\ntitle = 'Boats'\n[shapes]\noval = 'sail.svg'\ndiamond = 'roof.svg'")
    assert pdf_of(page) == pdf_of(other) == Path(build("set.toml --paper a3")).read_bytes()


def test_a_word_that_is_typed_is_one_step_and_its_field_follows_undo(page):
    open_deck(page, "set")
    type_slowly(page, "Title", "Boats")
    type_slowly(page, "Copies of the deck", "12")
    page.keyboard.press("Control+z")
    expect(field(page, "Copies of the deck")).to_have_value("1")
    go_to(page, "Lesson")
    button(page, "Undo").click()
    expect(page.locator("#undo-note")).to_have_text("A change under “Print” is undone.")
    expect(page.locator(".top-bar h1")).to_have_text("Set")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator(".top-bar h1")).to_have_text("Boats")


def test_a_picture_is_kept_while_a_step_needs_it_and_no_longer(page):
    count = """() => new Promise((resolve) => {
        const request = indexedDB.open("deckpress");
        request.onsuccess = () => {
            const counted = request.result.transaction("files").objectStore("files").count();
            counted.onsuccess = () => resolve(counted.result);
        };
    })"""
    visit(page)
    field(page, "Open a saved deck").set_input_files(write_pictures(PETS))
    choose_game(page, "Dobble")
    before = pdf_of(page)
    button(page, "Remove this list").click()
    expect(list_rows(page)).to_have_count(0)
    page.reload()
    assert page.evaluate(count) == len(PETS)
    button(page, "Undo").click()
    assert pdf_of(page) == before
    page.get_by_role("link", name="All decks").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".own-decks button").click()
    expect(page.locator(".own-decks")).to_have_count(0)
    assert page.evaluate(count) == 0
