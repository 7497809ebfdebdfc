"""Flash cards, memory and the caller of bingo, as small pages and in the tab Play, in Chromium."""

import csv
import json
from pathlib import Path

from playwright.sync_api import expect

from browsing import DESKTOP, button, open_deck, scrolls_sideways, serious_findings, visit_small
from playing import PAUSE_MS
from press import deckpress

UPRIGHT = {"width": 390, "height": 800}
LYING = {"width": 800, "height": 360}
WORDS = {
    "Could you tell me the way to the station?": "Wie komme ich bitte zum Bahnhof?",
    "</script><b>": "<img src=x>",
    "dog": "Hund",
    "house": "дом",
    "cat": "Katze",
}


def write_list(rows):
    Path("list.tsv").write_text("".join(f"{question}\t{answer}\n" for question, answer in rows))
    return "--list list.tsv --heading false"


def rows_of(deck):
    return list(csv.DictReader(deckpress(f"cards {deck} --format csv").splitlines()))


def open_small(page, deck, size):
    page.set_viewport_size(size)
    page.emulate_media(reduced_motion="reduce")
    page.clock.install()
    visit_small(page, f"play {deck}")


def tap(page, target):
    page.clock.fast_forward(PAUSE_MS)
    (button(page, target) if isinstance(target, str) else target).tap()


def press(page, key):
    page.clock.fast_forward(PAUSE_MS)
    page.keyboard.press(key)


def label(page, selector):
    return page.locator(f"{selector} [role=img]").get_attribute("aria-label")


def assert_usable(page):
    """Every button is in view at every size, and axe finds nothing."""
    first = page.viewport_size
    outside = """[...document.querySelectorAll(".list-game button")].filter((button) => {
        const { left, top, right, bottom } = button.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).length == 0"""
    for size in (DESKTOP, UPRIGHT, LYING, first):
        page.set_viewport_size(size)
        page.wait_for_function(f"() => {outside}")
        assert not scrolls_sideways(page)
    assert not serious_findings(page)


def test_a_missed_flash_card_comes_back_until_all_are_known(page):
    deck = f"flashcards {write_list(WORDS.items())}"
    backs = {row["front"]: row["back"] for row in rows_of(deck)}
    open_small(page, deck, DESKTOP)
    assert_usable(page)
    press(page, "Enter")
    seen = []
    for key in ["ArrowLeft", *["ArrowRight"] * len(backs)]:
        seen.append(label(page, "#flash-card"))
        # A card cannot be known before it is turned.
        press(page, "ArrowRight")
        press(page, "Space")
        assert label(page, "#flash-card") == backs[seen[-1]]
        if len(seen) == 1:
            assert_usable(page)
        press(page, key)
        if len(seen) == 3:
            page.reload()
            expect(page.locator("#list-status")).to_have_text("2 of 5 known")
    assert (sorted(seen[:-1]), seen[-1]) == (sorted(backs), seen[0])
    expect(page.locator("#result")).to_contain_text("You knew 4 of 5 at the first try.")
    assert_usable(page)
    tap(page, "Practise these")
    assert label(page, "#flash-card") == seen[0]


def test_a_long_list_comes_in_rounds_and_the_other_way_round(page):
    deck = f"flashcards {write_list((f'q{row}', f'a{row}') for row in range(150))}"
    open_small(page, deck, UPRIGHT)
    for text in ("10", "Shuffle", "The other way round", "Start"):
        tap(page, page.get_by_text(text, exact=True))
    for row in rows_of(deck)[:10]:
        assert label(page, "#flash-card") == row["back"]
        tap(page, page.locator("#flash-card"))
        assert label(page, "#flash-card") == row["front"]
        tap(page, "I knew it")
    expect(page.locator("#list-status")).to_have_text("140 cards to come")
    tap(page, "Next round")
    assert label(page, "#flash-card") == "a10"


def test_memory_hides_its_cards_and_agrees_with_the_referee(page):
    deck = f"memory {write_list(WORDS.items())}"
    numbers = {row["shows"]: row["number"] for row in rows_of(deck)}
    open_small(page, deck, UPRIGHT)
    for text in ("4", "2 teams", "Start"):
        tap(page, page.get_by_text(text, exact=True))
    cards, face_down = page.locator("#memory button"), page.locator("#memory .face-down")
    expect(face_down).to_have_count(8)
    alike = r"(all) => all.map((card) => card.outerHTML.replace(/-?\d+/g, ''))"
    assert len(set(cards.evaluate_all(alike))) == 1
    assert not any(word in page.locator("main").aria_snapshot() for word in numbers)

    def turn(*places):
        """Plays one turn, and gives the words on its two cards."""
        for place in places:
            tap(page, cards.nth(place))
        words = [cards.nth(place).locator("[role=img]").get_attribute("aria-label") for place in places]
        verdict = json.loads(deckpress(f"check {deck} {numbers[words[0]]} {numbers[words[1]]} --json"))
        expect(page.locator("#memory .wrong")).to_have_count(0 if verdict["pair"] else 2)
        return words

    words = [word for place in range(0, 8, 2) for word in turn(place, place + 1)]
    pairs = [(words.index(one), words.index(other)) for one, other in WORDS.items() if one in words]
    left = [pair for pair in pairs if pair[0] // 2 != pair[1] // 2]
    assert_usable(page)
    page.clock.fast_forward(5000)
    expect(face_down).to_have_count(2 * len(left))
    page.reload()
    for pair in left:
        turn(*pair)
    expect(page.locator("#list-status")).to_have_text(f"Pairs: 4 of 4 · Turns: {4 + len(left)}")
    expect(page.locator("#message")).to_contain_text("win")
    assert not serious_findings(page)
    tap(page, "Play again")
    press(page, "ArrowRight")
    press(page, "Space")
    expect(cards.nth(1)).not_to_contain_class("face-down")


def check_card(page, number):
    page.get_by_label("The card’s number").fill(str(number))
    press(page, "Enter")
    return page.locator("#verdict")


def test_the_caller_follows_the_key_and_checks_a_claim(page):
    info = json.loads(deckpress("info bingo --json"))
    questions = {answer: question for question, answer in info["list"]["rows"]}
    cards = rows_of("bingo")
    open_small(page, "bingo", DESKTOP)
    for position, game in enumerate(info["games"]):
        calls, winner, at = game["calls"], game["winner"], game["at"]
        tap(page, page.get_by_text(f"Game {position + 1}", exact=True))
        tap(page, "Start")
        for count, answer in enumerate(calls, 1):
            assert label(page, "#question") == questions[answer]
            if count in (at - 1, at):
                press(page, "Enter")
                expect(check_card(page, winner)).to_contain_text("Bingo!" if count == at else "1 square short")
                called = page.locator("#bingo-card .called .list-picture")
                marked = called.evaluate_all("(all) => all.map((square) => square.ariaLabel)")
                assert marked == [square for square in cards[winner - 1]["squares"].split() if square in calls[:count]]
                assert (page.locator(".in-line").count() >= info["size"]) == (count == at)
                press(page, "Escape")
            press(page, "Space" if count % 2 else "ArrowRight")
        expect(page.locator("#list-status")).to_contain_text(f"Question {len(calls)} of {len(calls)}")
        tap(page, "Menu")


def test_the_caller_keeps_its_answers_and_its_place(page):
    game = json.loads(deckpress("info bingo --json"))["games"][0]
    open_small(page, "bingo", LYING)
    tap(page, "Start")
    tap(page, "Show the answer")
    assert label(page, "#answer") == game["calls"][0]
    assert_usable(page)
    # The space bar goes on, though another button was tapped last.
    press(page, "Space")
    tap(page, "Back")
    expect(page.locator("#answer")).to_have_count(0)
    page.clock.fast_forward(PAUSE_MS)
    button(page, "Next question").dblclick()
    tap(page, "Menu")
    tap(page, "New game")
    page.reload()
    expect(page.locator("#list-status")).to_contain_text("Question 2 of")
    tap(page, "Asked so far")
    expect(page.locator(".list-sheet [role=img]")).to_have_count(2)
    assert_usable(page)
    tap(page, "Back to the question")
    for _ in range(game["at"] - 2):
        press(page, "PageDown")
    tap(page, "Check a card")
    for typed in ("0", "999", "x"):
        expect(check_card(page, typed)).to_contain_text(f"There is no card “{typed}”.")
    expect(check_card(page, game["winner"])).to_contain_text("Bingo!")
    assert_usable(page)


def test_the_tab_plays_each_and_fills_the_screen(page):
    info = json.loads(deckpress("info bingo --json"))
    questions = {answer: question for question, answer in info["list"]["rows"]}
    page.set_viewport_size(UPRIGHT)
    for deck, shown in [("flashcards", "#flash-card"), ("memory", "#memory"), ("bingo", "#question")]:
        open_deck(page, deck, "play")
        page.wait_for_timeout(PAUSE_MS)
        button(page, "Start").tap()
        expect(page.locator(shown)).to_be_visible()
    assert_usable(page)
    page.keyboard.press("Space")
    page.reload()
    assert label(page, "#question") == questions[info["games"][0]["calls"][1]]
    button(page, "Full screen").tap()
    expect(page.locator(":fullscreen #question")).to_be_visible()
