"""Setting a deck up in the web page: the form, the text, the preview and the user's files."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import SAIL, bring, button, download, field, open_deck, open_spec, serious_findings, spec_text
from press import ROOT, cards, deckpress, run


def test_the_form_and_the_text_stay_in_step_and_comments_survive(page):
    open_spec(page, "# For 5B & 6A + guests\ngame = 'set' # classic\n\n[print]\n# two tables\ncopies = 2 # or 3\n")
    expect(field(page, "Copies of the deck")).to_have_value("2")
    field(page, "Copies of the deck").fill("4")
    page.get_by_role("checkbox", name="Shading").click()
    expect(page.locator("#sheet-count")).to_contain_text("4 × 27 cards")
    text = spec_text(page)
    assert text.startswith(
        "# For 5B & 6A + guests\ngame = 'set' # classic\n\n[print]\n# two tables\ncopies = 4 # or 3\n"
    )
    button(page, "Text").click()
    page.locator("textarea").fill(text.replace("copies = 4", "paper = '20x30cm'\ncopies = 5"))
    button(page, "Settings").click()
    expect(field(page, "Copies of the deck")).to_have_value("5")
    expect(field(page, "Paper: width and height")).to_have_value("20x30cm")


def test_the_form_has_every_print_option(page):
    open_deck(page, "geistesblitz")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    # Some options show only when they have an effect.
    field(page, "Backs").select_option("long-edge")
    field(page, "Colours of the PDF").select_option("cmyk")
    table = deckpress("new set -o -").split("# [print]")[1]
    keys = set(re.findall(r"^# (\w+) =", table, re.MULTILINE)) - {"format"}
    labels = dict(re.findall(r"^option-(\w+) = (.*)", (ROOT / "locales/en/fields.ftl").read_text(), re.MULTILINE))
    for key in keys - {"tts_folder"}:
        expect(field(page, labels[key])).to_be_visible()
    field(page, "Make the files for").select_option("tts")
    expect(field(page, labels["tts_folder"])).to_be_visible()
    assert len(keys) >= 19


def test_each_games_own_settings(page):
    open_deck(page, "geistesblitz")
    field(page, "Objects on a card").fill("3")
    expect(page.locator("#deck-facts")).to_contain_text("2,100 cards")
    open_deck(page, "group")
    field(page, "Group").fill("S8")
    field(page, "Group").press("Enter")
    Path("s8.toml").write_text("game = 'group'\n[group]\nname = 'S8'")
    # This count is past 32 bits, the size of a pointer in WebAssembly.
    sets = json.loads(deckpress("info s8.toml --json"))["sets"]
    expect(page.locator("#deck-facts")).to_contain_text(f"They hold {sets:,} sets")


def test_an_error_marks_its_line_and_the_last_good_preview_stays(page):
    open_spec(page, "game = 'set'\n[print]\ncopies = 2\n")
    face = page.locator("#face img").get_attribute("src")
    button(page, "Text").click()
    for text, line, cause in [("\n\npaper = 'a9'", 5, "“a9”"), ("\ncopies = = 3", 4, "")]:
        page.locator("textarea").fill(f"game = 'set'\n[print]\n{text}")
        expect(page.locator("#faulty-line")).to_have_attribute("data-line", str(line))
        expect(page.locator("#fault")).to_contain_text(cause)
        expect(page.locator("#face img")).to_have_attribute("src", face)
    button(page, "Download PDF").click()
    expect(page.locator(".download")).to_contain_text("nothing to download until")
    expect(page.get_by_role("alert")).to_have_count(1)
    page.locator("textarea").fill("game = 'octa'")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#deck-facts")).to_contain_text("48 cards")


def test_a_bad_value_gets_the_librarys_message_beside_its_control(page):
    open_deck(page, "set")
    field(page, "Copies of the deck").fill("5000")
    expect(field(page, "Copies of the deck")).to_have_accessible_description(re.compile("from 1 to 1,000"))
    expect(field(page, "Copies of the deck")).to_have_value("5000")


def test_a_deck_of_907200_cards_draws_only_those_in_view(page):
    open_deck(page, "barabashka-3x3")
    grid = page.locator("#cards")
    drawn = grid.get_by_role("option")
    grid.evaluate("(grid) => grid.scrollTo(0, grid.scrollHeight)")
    expect(drawn.last).to_have_accessible_name(re.compile("^Card 907200:"))
    expect(drawn.last).to_be_in_viewport(ratio=0.9)
    assert drawn.count() < 80
    field(page, "Go to a card").fill(cards("barabashka-3x3 --cards 486587")[0]["code"])
    field(page, "Go to a card").press("Enter")
    expect(page.locator("#face")).to_contain_text("Card 486587")
    grid.press("ArrowRight")
    expect(page.locator("#face")).to_contain_text("Card 486588")
    expect(grid.locator("[aria-selected=true]")).to_be_in_viewport(ratio=0.5)


def test_card_numbers_past_the_precision_of_javascript(page):
    spec = "game = 'barabashka'\n[barabashka]\nitems_per_card = 5\nfeatures = 5"
    Path("five.toml").write_text(spec)
    last = json.loads(deckpress("info five.toml --json"))["cards"]
    open_spec(page, spec)
    expect(page.locator("#deck-facts")).to_contain_text(f"{last:,} cards")
    field(page, "Go to a card").fill(str(last - 1))
    field(page, "Go to a card").press("Enter")
    expect(page.locator("#face")).to_contain_text(f"Card {last - 1}")


def test_the_sheets_are_shown_as_the_command_draws_them(page):
    open_spec(page, "name = 'x'\ngame = 'octa'\n[print]\nbacks = 'short-edge'")
    Path("x.toml").write_text(spec_text(page))
    deckpress("build x.toml --format svg")
    button(page, "Sheets").click()
    pages = page.locator("#sheets figure").first.locator("img")
    expect(pages).to_have_count(2)
    shown = pages.evaluate_all("(all) => all.map((image) => decodeURIComponent(image.src))")
    for ours, theirs in zip(shown, sorted(Path("output/x").iterdir())[:2], strict=True):
        Path("shown.svg").write_text(ours[ours.index("<svg") :])
        assert run("rsvg-convert", "shown.svg") == run("rsvg-convert", theirs)


def test_pictures_and_a_font_by_drop_and_by_paste(page):
    Path("sail.svg").write_text(SAIL)
    open_deck(page, "set")
    bring(page, "paste", "body", "sail.svg")
    button(page, "In place of the oval").click()
    bring(page, "drop", "main", ROOT / "fonts/NotoSans-Bold.ttf")
    page.get_by_text("Your pictures and font").click()
    bring(page, "drop", "[role=group][aria-label='Picture on the back']", "sail.svg")
    expect(page.locator(".file-name")).to_have_count(3)
    spec = tomllib.loads(spec_text(page))
    assert (spec["shapes"], spec["font"], spec["back"]) == (
        {"oval": "sail.svg"},
        "NotoSans-Bold.ttf",
        {"art": "sail 2.svg"},
    )


def test_a_drawing_is_tinted_unless_one_of_its_colours_is_chosen(page):
    Path("boat.svg").write_text(SAIL.replace("<path", "<path fill='#dd2222' d='M0 0H3V3Z'/><path fill='#008000'"))
    open_deck(page, "set")
    page.get_by_text("Your pictures and font").click()
    field(page, "File for squiggle").set_input_files("boat.svg")
    expect(page.locator(".file-name")).to_contain_text("boat.svg")
    assert tomllib.loads(spec_text(page))["shapes"] == {"squiggle": "boat.svg"}
    page.get_by_text("Size, turn and colour of each shape").click()
    field(page, "Change only this colour").fill("#119911")
    expect(button(page, "#008000")).to_be_in_viewport(ratio=1)
    button(page, "#008000").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert tomllib.loads(spec_text(page))["shapes"] == {"squiggle": {"picture": "boat.svg", "key_color": "#008000"}}


def test_a_shape_is_edited_in_either_spelling_and_may_be_an_emoji(page):
    open_spec(page, "game = 'set'\n[shapes]\noval = { picture = ':dog:', rotate = 90 }\ndiamond = '🐢'")
    page.get_by_text("Your pictures and font").click()
    page.get_by_text("Size, turn and colour of each shape").click()
    expect(field(page, "Emoji for oval")).to_have_value(":dog:")
    expect(field(page, "Draw the diamond as")).to_have_value("🐢")
    turn = field(field(page, "Adjust the dog"), "Turn")
    expect(turn).to_have_value("90")
    turn.fill("")
    field(field(page, "Adjust the turtle"), "Size").fill("0,8")
    field(page, "Draw the squiggle as").select_option(label="Another emoji…")
    field(page, "Emoji for squiggle").fill("red apple")
    field(page, "Print each picture’s name under it").check()
    field(page, "Emoji on the back").select_option("🚀")
    assert "red apple" in run("pdftotext", download(page, "Download PDF"), "-").decode()
    spec = tomllib.loads(spec_text(page))
    assert spec["shapes"] == {"oval": ":dog:", "diamond": {"picture": "🐢", "scale": 0.8}, "squiggle": ":red apple:"}
    assert spec["back"] == {"art": "🚀"}
    assert not serious_findings(page)


def test_the_size_of_a_set_comes_and_goes_with_the_sum_rule(page):
    open_spec(page, "game = 'group'\n[group]\nname = 'Z5^3'")
    field(page, "Rule").select_option("sum")
    field(page, "Cards in a set").fill("5")
    expect(page.locator("#deck-facts")).to_contain_text("1,876,275 sets")
    field(page, "Rule").select_option("product")
    expect(page.locator("#deck-facts")).to_contain_text("124 cards")
    expect(field(page, "Cards in a set")).to_have_count(0)


def test_slow_work_is_announced_until_it_is_done_and_holds_up_no_key(page):
    # Requests wait at the worker's door until the test lets them in.
    hold = """() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (!message.request.includes('"summary"')) return post.call(this, message);
            Worker.prototype.postMessage = post;
            window.letIn = () => this.postMessage(message);
        };
    }"""
    open_deck(page, "set")
    expect(page.locator("#cards")).to_have_attribute("aria-busy", "false")
    page.evaluate(hold)
    field(page, "Ink").select_option("mono")
    expect(page.locator("#busy")).to_be_visible()
    # What is typed meanwhile is kept at once.
    field(page, "Title").press_sequentially("Boats")
    page.wait_for_function("() => localStorage['deckpress deck set'].includes('Boats')")
    page.evaluate("letIn()")
    expect(page.locator("#busy")).to_have_count(0)


@pytest.mark.parametrize(
    ("label", "name", "contents", "message"),
    [
        ("oval", "sail.svg", "<svg", "sail.svg"),
        ("Picture on the back", "photo.png", "no picture", "photo.png"),
        ("Font", "font.ttf", "no font", "font.ttf is not a font"),
    ],
)
def test_a_bad_file_is_refused_beside_its_control_and_nothing_is_lost(page, label, name, contents, message):
    Path("sail.svg").write_text(SAIL)
    open_deck(page, "set")
    page.get_by_text("Your pictures and font").click()
    field(page, "File for oval").set_input_files("sail.svg")
    before = download(page, "Download PDF").read_bytes()
    Path(name).write_text(contents)
    field(page, f"File for {label}").set_input_files(name)
    expect(page.get_by_role("group", name=label, exact=True).get_by_role("alert")).to_contain_text(message)
    assert download(page, "Download PDF").read_bytes() == before


def test_values_that_look_alike_are_named_while_one_edits(page):
    spec = 'game = "set"\n[set]\ncolors = ["red", "crimson", "green"]\n'
    open_spec(page, spec)
    warning = page.locator(".notice.warning")
    expect(warning).to_contain_text("look alike")
    button(page, "Text").click()
    page.locator("textarea").fill(spec.replace("crimson", "navy"))
    expect(warning).to_have_count(0)
