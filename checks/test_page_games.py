"""The missing cards, and whole games, in the web page."""

import itertools
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import button, download, field, go_to, open_deck, open_spec, visit
from press import build, cards, deckpress


def tap(page, items):
    for shape, color in items:
        page.locator(f'#finder [aria-label="{color} {shape}"]').tap()


def test_from_the_box_to_the_missing_cards_on_one_screen(page):
    visit(page)
    page.get_by_role("link", name="Own the Geistesblitz box?").click()
    box = cards("geistesblitz --sample 60")
    for index, card in enumerate(box):
        tap(page, card["items"] if index % 2 else reversed(card["items"]))
    expect(page.locator("#slips")).to_contain_text("agree with a full box")
    for control in [page.locator("#finder"), page.locator(".latest"), button(page, "Download PDF")]:
        expect(control).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator("#count")).to_have_text("60 of 120 owned")
    expect(page.locator("#sheet-count")).to_contain_text("7 sheets of A4")
    rest = download(page, "Download PDF").read_bytes()
    download(page, "Save owned.txt")
    assert rest == Path(build("geistesblitz --owned owned.txt")).read_bytes()
    missing = cards("geistesblitz --owned owned.txt")
    assert sorted(box + missing, key=lambda card: card["number"]) == cards("geistesblitz")


def test_slips_are_named_and_undone(page):
    open_deck(page, "geistesblitz", "missing")
    ghosts = [card for card in cards("geistesblitz") if (card["answer"], card["kind"]) == ("ghost", "absent")]
    for card in ghosts[:7]:
        tap(page, card["items"])
    expect(page.locator("#slips")).to_contain_text("7 ticked cards show nothing of the ghost")
    expect(page.locator(".doubtful")).to_have_count(7)
    button(page, "Undo").click()
    expect(page.locator("#slips")).to_be_empty()
    tap(page, ghosts[0]["items"])
    expect(page.locator("#message")).to_contain_text("ticked this one already")
    tap(page, [("ghost", "white"), ("chair", "red")])
    expect(page.locator("#message")).to_contain_text("No card shows this")
    expect(page.locator("#count")).to_have_text("6 of 120 owned")


def test_undo_takes_back_half_a_card_first_and_clear_can_be_undone_beside_it(page):
    open_deck(page, "geistesblitz", "missing")
    tap(page, [("ghost", "white"), ("chair", "blue"), ("ghost", "red")])
    button(page, "Undo").click()
    expect(page.locator("#finder [aria-pressed=true]")).to_have_count(0)
    expect(page.locator("#count")).to_have_text("1 of 120 owned")
    button(page, "Clear").click()
    expect(page.locator("#count")).to_have_text("0 of 120 owned")
    button(page, "Bring them back").click()
    button(page, "Undo").click()
    expect(page.locator("#count")).to_have_text("0 of 120 owned")
    expect(page.locator("#message")).to_contain_text("white ghost, blue chair")


def test_a_games_keys_work_while_the_list_of_teams_has_the_focus(page):
    open_deck(page, "geistesblitz", "play")
    field(page, "Teams").press("ArrowDown")
    expect(page.get_by_role("button", name="Team 2")).to_be_attached()
    expect(page.locator("#shown")).to_be_visible()
    field(page, "Teams").press("3")
    expect(page.locator("#items .right")).to_have_count(1)
    expect(field(page, "Teams")).to_have_value("2")


def test_a_list_is_read_as_the_command_reads_it(page):
    Path("mine.csv").write_text("number;note\r\n17;torn\r\n20-24\r\n;a blue ghost and a grey chair\r\n", "utf-16")
    open_deck(page, "geistesblitz", "missing")
    field(page, "Load a list").set_input_files("mine.csv")
    expect(page.locator("#count")).to_have_text("7 of 120 owned")
    assert download(page, "Download PDF").read_bytes() == Path(build("geistesblitz --owned mine.csv")).read_bytes()
    Path("bad.txt").write_text("3\n121\n")
    field(page, "Load a list").set_input_files("bad.txt")
    expect(page.locator("#list-message")).to_contain_text("bad.txt, line 2: There is no card 121")
    expect(page.locator("#count")).to_have_text("7 of 120 owned")


def table(page):
    expect(page.locator(".game")).to_have_attribute("aria-busy", "false")
    return page.locator("#deal button").evaluate_all("(all) => all.map((card) => card.value)")


def test_the_table_stays_in_its_room_at_any_width(page):
    open_deck(page, "set", "play")
    assert len(table(page)) >= 12
    overflow = """async (room) => {
        await Promise.all(document.getAnimations().map((animation) => animation.finished));
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const outer = room.getBoundingClientRect();
        return Math.max(...[...room.querySelectorAll("button")].map((card) => {
            const box = card.getBoundingClientRect();
            return Math.max(outer.top - box.top, box.bottom - outer.bottom, box.right - outer.right);
        }));
    }"""
    for width in [*range(1274, 1286), *range(386, 394)]:
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator("#deal").evaluate(overflow) < 1, width


def pick(page, lying, hand):
    for card in hand:
        page.keyboard.press(chr(ord("a") + lying.index(str(card))))


def test_a_whole_game_of_set_for_three_teams(page):
    open_deck(page, "set", "play")
    field(page, "Teams").select_option("3")
    scores, taken = [0, 0, 0], []
    for team in itertools.cycle(range(3)):
        lying = table(page)
        left = int(page.locator("#left").inner_text().split()[0])
        assert len(set(lying + taken)) == len(lying + taken) == 81 - left
        assert len(lying) >= 12 or left == 0
        verdict = json.loads(deckpress(f"check set {' '.join(lying)} --json")) if lying else {}
        sets = verdict.get("sets", [lying] if verdict.get("set") else [])
        if not sets:
            break
        pick(page, lying, sets[-1])
        expect(page.locator("#message")).to_contain_text("Who found it?")
        page.keyboard.press(str(team + 1))
        scores[team] += 3
        taken += map(str, sets[-1])
        if len(taken) == 12:
            refilled = table(page)
            page.reload()
            assert table(page) == refilled
    assert left == 0
    expect(page.locator("#teams strong")).to_have_text([str(score) for score in scores])
    expect(page.locator("#message")).to_contain_text("win")


@pytest.mark.parametrize(
    "spec", ["game = 'proset'", "game = 'quads'", "game = 'c53t'", "game = 'group'\n[group]\nname = 'S8'"]
)
def test_hints_lead_to_a_set(page, spec):
    Path("deck.toml").write_text(spec)
    open_spec(page, spec)
    go_to(page, "Play")
    lying = table(page)
    page.click("#hint")
    expect(page.locator("#deal .right")).to_have_count(1)
    for _ in lying:
        page.keyboard.press("?")
    hand = page.locator("#deal .right").evaluate_all("(all) => all.map((card) => card.value)")
    assert json.loads(deckpress(f"check deck.toml {' '.join(hand)} --json"))["set"]
    pick(page, lying, hand)
    expect(page.locator("#teams strong")).to_have_text(str(len(hand)))
    assert not set(hand) & set(table(page))


def test_a_whole_game_of_grabbing_for_two_teams_and_then_the_drill(page):
    Path("deck.toml").write_text("game = 'barabashka'\n[barabashka]\nitems_per_card = 1")
    answers = {str(card["number"]): card["answer"] for card in cards("deck.toml")}
    open_spec(page, Path("deck.toml").read_text())
    go_to(page, "Play")
    field(page, "Teams").select_option("2")
    seen = []
    for turn in range(len(answers)):
        seen.append(page.locator("#shown").get_attribute("data-number"))
        is_last = turn == len(answers) - 1
        which = f'[aria-label$=": {answers[seen[-1]]}"]'
        # Longer than a double tap.
        page.wait_for_timeout(500)
        page.locator(f"#items button:not({which})" if is_last else f"#items {which}").first.tap()
        expect(page.locator(f"#items {which}")).to_contain_class("right")
        page.get_by_role("button", name="Team 2").tap()
    assert sorted(seen) == sorted(answers)
    expect(page.locator("#message")).to_have_text(f"Team 2 wins, with a score of {len(answers) - 2}!")
    button(page, "100-second drill").click()
    button(page, "Start").click()
    expect(page.locator("#time")).to_have_text("99")
