"""A list as a table in the web page: reading, ticking and editing it, and what of it leaves the page."""

import tomllib
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from browsing import (
    SMALL_PHONE,
    bring,
    button,
    cell,
    download,
    expect_rows,
    field,
    list_rows,
    open_deck,
    paste_text,
    pdf_of,
    scrolls_sideways,
    serious_findings,
    spec_text,
    text_of,
    visit_small,
    write_pictures,
)
from press import build

PAIRS = [["dog", "Hund"], ["cat", "Katze"], ["owl", "Eule"], ["cow", "Kuh"], ["bee", "Biene"], ["ant", "Ameise"]]


def keys(page):
    return tomllib.loads(spec_text(page))["dobble"]


def test_a_file_is_asked_about_ticked_and_edited_and_nothing_private_leaves(page):
    lines = ["SECRET title", "", "English,German,Notes", *(f"{a},{b},SECRET {a}" for a, b in PAIRS), "hound,Hund,"]
    Path("words.csv").write_text("\n".join(lines))
    open_deck(page, "dobble")
    bring(page, "drop", "main", "words.csv")
    expect(page.get_by_role("alert")).to_contain_text("column 3 (“Notes”)")
    button(page, "Only columns 1, 2").click()
    expect(list_rows(page).last).to_contain_text("Left out: this row repeats “Hund” of row 1.")
    expect(page.locator("#list .is-title")).to_contain_text("SECRET title")
    field(page, "Row 2").uncheck()
    button(page, "Swap question and answer").click()
    expect(list_rows(page).first.locator("textarea").first).to_have_value("Hund")
    assert not serious_findings(page)
    assert keys(page) == {"list": "words.csv", "columns": [2, 1], "rows": "1,3-7"}

    cell(page, 1, 2).fill("der\nHund")
    expect(page.locator("#symbols-count")).to_contain_text("6 of 7 rows make 7 cards")
    written = keys(page)
    assert written.pop("symbols")[:2] == [["English", "German", "Notes"], ["dog", "der\nHund", "SECRET dog"]]
    assert written == {"heading": True, "columns": [2, 1], "rows": "1,3-7"}
    saved = download(page, "Save")
    assert "SECRET" not in saved.read_text() and "Katze" in saved.read_text()
    assert Path(build(saved)).read_bytes() == pdf_of(page)
    button(page, "Share").click()
    link = unquote(field(page, "Link").input_value())
    assert "Eule" in link and "Katze" not in link and "SECRET" not in link
    button(page, "Close").click()
    button(page, "Undo").click()
    expect(cell(page, 1, 2)).to_have_value("Hund")
    assert keys(page)["list"] == "words.csv"


def test_a_list_is_typed_and_pasted_on_a_phone_with_mathematics_and_a_picture(page):
    page.set_viewport_size(SMALL_PHONE)
    open_deck(page, "dobble")
    cell(page, 1).click()
    page.keyboard.type("dog\ncat\n")
    button(page, "Fraction").click()
    page.keyboard.type("\\oops")
    expect(list_rows(page).nth(2).locator(".remark")).to_contain_text("oops")
    expect(page.get_by_role("alert")).to_contain_text("Row 3 has a mistake")
    for key in ["Backspace"] * 5 + ["3", "ArrowUp", "ArrowRight", "×"]:
        page.keyboard.insert_text(key) if len(key) == 1 else page.keyboard.press(key)
    table = "<tr><td><b>Question</b><td><b>Answer</b><tr><td>2<sup>3</sup><td>8<tr><td><p>a, b<p>c<td>x &lt; y"
    paste_text(page, "23", f"<table>{table}</table>")
    paste_text(page, "owl\tEule\nbee\tBiene", into=cell(page, 6))
    bring(page, "drop", "[data-spot='0 1']", *write_pictures(["Rex.png"]))
    expect(field(page, "Name of Rex")).to_be_visible()
    typed = ["dog | Rex", "cat | ×", r"$\frac{3}{2}$"]
    expect_rows(page, [*typed, "2³ | 8", "a, b\nc | x < y", "owl | Eule", "bee | Biene"])
    expect(page.locator("#symbols-count")).to_contain_text("7 rows make 7 cards")
    assert not scrolls_sideways(page)
    assert not serious_findings(page)


def test_a_few_of_5000_rows_are_chosen_and_print_in_the_browsers_fonts(page):
    foreign = ["中文", "ภาษา", "किताब"]
    open_deck(page, "dobble")
    paste_text(page, "\n".join([*foreign, *(f"word{number}" for number in range(4, 5001))]))
    button(page, "It belongs on the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("Tick at most")
    assert list_rows(page).count() < 50
    field(page, "Rows").fill("1-3")
    expect(page.locator("#symbols-count")).to_contain_text("3 of 5,000 rows")
    page.locator("#list").evaluate("(list) => (list.scrollTop = list.scrollHeight)")
    field(page, "Row 4,997").click()
    field(page, "Row 5,000").click(modifiers=["Shift"])
    expect(page.locator("#symbols-count")).to_contain_text("7 of 5,000 rows make 7 cards")
    assert keys(page) == {"list": "pasted.txt", "heading": False, "rows": "1-3,4997-5000"}
    field(page, "Most turn, degrees").fill("0")
    text = text_of(download(page, "Download PDF")).replace(" ", "")
    assert [word for word in [*foreign, "word5000"] if word not in text] == []
    cell(page, 1).fill("\U00016fe4\U0001e4d0\U00011f04\U00010d4a")
    expect(page.get_by_role("alert")).to_contain_text("U+1")


def test_a_small_page_draws_the_mathematics_of_its_title_and_its_sentences(page):
    symbols = [f"1/{number}" for number in range(2, 9)]
    Path("sums.toml").write_text(f"game = 'dobble'\ntitle = 'Up to $x^2$'\ndobble.symbols = {symbols}")
    visit_small(page, "play sums.toml")
    expect(page.locator("h1").get_by_role("img", name="Up to $x^2$")).to_be_visible()
    page.click("#start")
    page.locator("polygon").first.press("Enter")
    expect(page.locator("#message .formula svg").first).to_be_visible()
    assert "1/" not in page.locator("#message").inner_text()
