"""Planet and Solitaire, played to the end against a referee that knows only what `cards` prints."""

import functools
import itertools
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from browsing import (
    PHONE,
    assert_same,
    button,
    download,
    field,
    open_deck,
    scrolls_sideways,
    second_tab,
    serious_findings,
    visit_small,
)
from playing import PAUSE_MS, scores
from press import cards

PROJECTOR = {"width": 1024, "height": 768}
FEATURES = ["count", "color", "shading", "shape"]


@functools.cache
def deck():
    return {str(card["number"]): card for card in cards("set")}


def is_set(hand):
    return all(len({deck()[card][feature] for card in hand}) != 2 for feature in FEATURES)


@functools.cache
def needed(first, second):
    return next(card for card in deck() if card not in (first, second) and is_set([first, second, card]))


def sets(table):
    return [hand for hand in itertools.combinations(table, 3) if is_set(hand)]


def planets(table):
    """Those that hold no set."""
    fours = [hand for hand in itertools.combinations(table, 4) if not sets(hand)]
    return [
        (a, b, c, d)
        for a, b, c, d in fours
        if needed(a, b) == needed(c, d) or needed(a, c) == needed(b, d) or needed(a, d) == needed(b, c)
    ]


def is_comet(table):
    def passes(feature):
        counts = [*Counter(deck()[card][feature] for card in table).values(), 0, 0][:3]
        return len({count % 3 for count in counts}) == 1

    return len(table) == 9 and all(map(passes, FEATURES))


def tap(page, target):
    """The clock is moved on, so that two taps in one place are no double tap."""
    page.clock.fast_forward(PAUSE_MS)
    (page.locator(target) if isinstance(target, str) else target).tap()


def open_view(page, target):
    """The browser counts taps by its own clock, and a new view ignores the second of two."""
    tap(page, target)
    page.wait_for_timeout(PAUSE_MS)


def pick(page, hand):
    for card in hand:
        tap(page, f".table-side [value='{card}']")


def numbers(page, selector):
    return page.locator(selector).evaluate_all("(all) => all.map((card) => card.value)")


def start(page, game, size, is_small, choice):
    """Starts a game in the small page or in the web page."""
    page.set_viewport_size(size)
    page.clock.install()
    if is_small:
        visit_small(page, f"play set --game {game}")
    else:
        open_deck(page, "set", "play")
        expect(page.locator("#deal button").first).to_be_visible()
        if page.locator("#menu").is_visible():
            tap(page, "#menu")
        field(page, "Game").select_option(game)
    tap(page, page.locator(".list-choice label", has_text=re.compile(f"^{choice}$")))
    open_view(page, "#start")
    expect(page.locator(".table-side button").first).to_be_visible()


def assert_all_in_view(page):
    hidden = page.locator(".table-side button, .controls button, #message").evaluate_all(
        """(all) => all.map((one) => one.getBoundingClientRect())
            .filter((box) => box.right > innerWidth || box.bottom > innerHeight || box.width < 20).length"""
    )
    assert hidden == 0 and not scrolls_sideways(page)
    assert page.locator(".why-place").evaluate("(room) => room.scrollHeight <= room.clientHeight + 1")


@pytest.mark.parametrize("size, is_small, teams", [(PROJECTOR, False, 3), (PHONE, True, 1)])
def test_planet_is_played_to_its_end(page, size, is_small, teams):
    start(page, "planet", size, is_small, "Alone" if teams == 1 else f"{teams} teams")
    message = page.locator("#message")
    won, gone = [0] * teams, set()
    for turn in itertools.count():
        table = numbers(page, "#deal button")
        assert len(table) == min(9, 81 - len(gone)) and not gone & set(table)
        hands = ([table] if is_comet(table) else []) + (sets(table) + planets(table))[:: 1 if turn % 2 else -1]
        if not hands:
            break
        hand = hands[0]
        if len(hand) == 9:
            tap(page, "#comet")
        else:
            pick(page, hand)
        verdict = {3: "A set!", 4: "A planet!", 9: "A comet!"}[len(hand)]
        expect(message).to_contain_text(re.compile(f"{verdict}|The game is over"))
        if turn < 2:
            assert_all_in_view(page)
        if teams > 1:
            tap(page, page.locator("#teams button").nth(turn % teams))
        won[turn % teams] += len(hand)
        gone |= set(hand)
        expect(scores(page)).to_have_text([str(score) for score in won])
    assert len(table) < 9
    expect(message).to_contain_text(f"You won {won[0]} cards" if teams == 1 else str(max(won)))
    expect(message).to_have_class(re.compile("over"))
    tap(page, "#new-game")
    expect(scores(page)).to_have_text(["0"] * teams)


def lay(page, table):
    """Puts these cards on the table of the game that is kept."""
    page.evaluate(
        """(table) => {
            const kept = JSON.parse(localStorage["deckpress list games"]);
            const stock = [...Array(81).keys()].filter((card) => !table.includes(card));
            Object.assign(kept.games[0][1].now, { table, stock });
            localStorage["deckpress list games"] = JSON.stringify(kept);
        }""",
        [int(card) - 1 for card in table],
    )
    page.reload()
    expect(page.locator("#deal button").first).to_have_attribute("value", table[0])


def test_planet_hints_explains_and_takes_back(page):
    start(page, "planet", PHONE, True, "Alone")
    message, why = page.locator("#message"), page.locator("#why")
    table = ["1", "12", "2", "14", "58", "15", "81", "49", "6"]
    assert not sets(table) and not is_comet(table)
    lay(page, table)
    tap(page, "#comet")
    expect(message).to_have_text("Not a comet.")
    expect(why.locator(".fails").first).to_be_visible()
    assert_all_in_view(page)
    miss = next(hand for hand in itertools.combinations(table, 4) if hand not in planets(table))
    pick(page, miss)
    expect(message).to_have_text("Not a planet.")
    pairs = [[miss[at] for at in pair] for pair in [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)]]
    labels = why.locator(".needed").evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    assert [label.replace(" ", "-") for label in labels] == [deck()[needed(*pair)]["code"] for pair in pairs]
    assert_all_in_view(page)
    assert not serious_findings(page)
    for _ in range(5):
        tap(page, "#hint")
    expect(message).to_contain_text("there is a planet")
    hinted = numbers(page, "#deal .right")
    assert tuple(hinted) in planets(table)
    pick(page, hinted)
    expect(why).to_contain_text("Both pairs need the same card.")
    tap(page, "#undo")
    expect(scores(page)).to_have_text(["0"])
    assert numbers(page, "#deal button") == table

    comet = ["56", "72", "11", "73", "63", "19", "48", "22", "23"]
    assert is_comet(comet) and not sets(comet) and not planets(comet)
    lay(page, comet)
    tap(page, "#hint")
    expect(message).to_contain_text("no set and no planet")
    page.keyboard.press("k")
    expect(why.locator("tr")).to_have_count(4)
    expect(why.locator(".fails")).to_have_count(0)
    expect(scores(page)).to_have_text(["9"])

    lay(page, [str(card) for card in range(1, 10)])
    pick(page, ["1", "2", "4", "3"])
    expect(message).to_have_text("A B C are a set. Take only those three.")
    expect(scores(page)).to_have_text(["9"])


def sets_across(piles):
    places = itertools.product(*(range(len(pile)) for pile in piles))
    return [at for at in places if needed(piles[0][at[0]], piles[1][at[1]]) == piles[2][at[2]]]


def is_above(one, other):
    return all(mine < yours for mine, yours in zip(one, other, strict=True))


@pytest.mark.parametrize("size, is_small, depth", [(PROJECTOR, True, 27), (PHONE, False, 12)])
def test_solitaire_ends_with_the_best_play(page, size, is_small, depth):
    start(page, "solitaire", size, is_small, str(depth))
    message = page.locator("#message")
    piles = [numbers(page, f"#pile-{pile} button") for pile in (1, 2, 3)]
    assert len({card for pile in piles for card in pile}) == 3 * depth
    across = sets_across(piles)
    longest = {}
    for at in across:
        longest[at] = 1 + max((longest[other] for other in longest if is_above(other, at)), default=0)
    best = max(longest.values())

    def cards_at(depths):
        return [pile[at] for pile, at in zip(piles, depths, strict=True)]

    pick(page, cards_at(next(at for at in itertools.product(range(depth), repeat=3) if at not in across)))
    expect(message).to_have_text("Not a set. Change a card.")
    assert_all_in_view(page)
    page.keyboard.press("Escape")
    score, left = 0, across
    while left:
        taken = sorted(left, key=sum)[len(left) // 8]
        pick(page, cards_at(taken))
        score, left = score + 1, [at for at in left if is_above(taken, at)]
        expect(page.locator("#piles .won")).to_have_count(3 * score)
    expect(message).to_contain_text(f"No set is left. Your sets: {score}. The best play: {best}.")
    assert_all_in_view(page)
    assert not serious_findings(page)

    open_view(page, "#watch")
    # It plays by itself to its end. From there it is followed backwards.
    expect(message).to_contain_text("The best play: set")
    for _ in range(20 * best):
        if message.inner_text() == f"The best play: set {best} of {best}.":
            break
        page.clock.fast_forward(4000)
    later = (depth,) * 3
    for step in range(best, 0, -1):
        expect(message).to_have_text(f"The best play: set {step} of {best}.")
        shown = tuple(pile.index(card) for pile, card in zip(piles, numbers(page, "#piles .right"), strict=True))
        assert shown in across and is_above(shown, later)
        later = shown
        if step > 1:
            tap(page, "#back")
    open_view(page, "#close-best")
    tap(page, "#same-deal")
    expect(page.locator("#score")).to_have_text("Sets: 0")
    assert numbers(page, "#pile-1 button") == piles[0]


def test_the_lesson_and_a_second_tab_follow_the_game(page):
    open_deck(page, "set", "lesson")
    field(page, "Game").select_option("planet")
    expect(page.locator("#lesson-contents")).to_contain_text("lanet")
    assert_same(download(page, "Download rules"), "rules set --game planet")
    page.get_by_role("link", name="Play", exact=True).click()
    button(page, "Start").click()
    expect(page.locator("#deal button")).to_have_count(9)
    other = second_tab(page)
    expect(other.locator("#deal button")).to_have_count(9)
    assert numbers(other, "#deal button") == numbers(page, "#deal button")
