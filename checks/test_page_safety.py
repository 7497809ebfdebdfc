"""The web page is usable by anyone, reaches no network, and keeps users' text as text."""

import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import (
    DESKTOP,
    PAGE,
    PHONE,
    button,
    download,
    field,
    go_to,
    open_deck,
    open_spec,
    scrolls_sideways,
    serious_findings,
    unpacked_engine,
    visit,
)
from press import ROOT, build

# Each tab, and what shows once it is drawn.
TABS = {"Lesson": "#worksheet img", "Play": ".fitted svg", "Missing cards": "#sheet-count", "Printer test": "ol"}


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
@pytest.mark.parametrize("deck", ["set", "geistesblitz"])
def test_no_screen_has_a_serious_finding_or_scrolls_sideways(page, deck, viewport):
    def check(ready):
        expect(page.locator(ready).first).to_be_attached()
        assert (serious_findings(page), scrolls_sideways(page)) == ([], False), ready

    page.set_viewport_size(viewport)
    visit(page)
    check(".decks")
    open_deck(page, deck)
    for fold in page.locator("summary").all():
        fold.click()
    check("#back img")
    for tab, ready in TABS.items():
        go_to(page, tab)
        check(ready)
    go_to(page, "Print")
    button(page, "Sheets").click()
    button(page, "Text").click()
    page.locator("textarea").fill("game = 'sett'")
    check("#faulty-line")
    button(page, "Share").click()
    check("dialog")


def tab_to(page, control):
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    pytest.fail("the keyboard does not reach it")


def test_the_keyboard_alone_prints_a_deck_and_ticks_a_card(page):
    visit(page)
    tab_to(page, page.get_by_role("link", name=re.compile("^Geistesblitz Be first")))
    page.keyboard.press("Enter")
    tab_to(page, field(page, "Copies of the deck"))
    page.keyboard.type("3")
    tab_to(page, button(page, "Download PDF"))
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.path().read_bytes() == Path(build("geistesblitz --copies 3")).read_bytes()
    tab_to(page, page.get_by_role("link", name="Missing cards"))
    page.keyboard.press("Enter")
    tab_to(page, button(page, "white ghost"))
    for key in ["Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    expect(page.locator("#message")).to_have_text("Ticked: white ghost, blue chair.")


def test_a_users_text_stays_text(page):
    markup = "</script><img src=x onerror=alert(1)>"
    spec = (
        f"name = '../{markup}'\ngame = 'barabashka'\n[barabashka]\nitems_per_card = 1\nstyle = 'words'\n"
        f"items = [['{markup}', '__proto__'], ['\"><b>', 'd'], ['{{ $x }}', 'c']]\n"
    )
    open_spec(page, spec)
    expect(page.locator(".top-bar h1")).to_have_text(f"../{markup}")
    assert download(page, "Download PDF").name == "script-img src-x onerror-alert-1.pdf"
    for tab, ready in TABS.items():
        go_to(page, tab)
        expect(page.locator(ready).first).to_be_attached()
        assert page.locator("img[src=x], b").count() == 0
    visit(page)
    expect(page.locator(".own-decks a")).to_have_text(f"../{markup}")


def test_the_policy_lets_no_request_out(browser):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_response(204)
            self.end_headers()

    attempts = """async (address) => {
        const image = new Image();
        image.src = `${address}/image`;
        await Promise.allSettled([fetch(`${address}/fetch`, { mode: "no-cors" }), image.decode()]);
    }"""
    with HTTPServer(("127.0.0.1", 0), Listener) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        page = context.new_page()
        visit(page)
        page.evaluate(attempts, address)
        from_the_page = list(heard)
        # A page with no policy shows that the server can be reached.
        Path("open.html").write_text("<p>")
        page.goto(Path("open.html").resolve().as_uri())
        page.evaluate(attempts, address)
        server.shutdown()
    assert (from_the_page, sorted(heard)) == ([], ["/fetch", "/image"])


def test_the_page_names_no_folder_of_the_machine_that_built_it():
    html = PAGE.read_text()
    engine = unpacked_engine()
    assert engine.startswith(b"\0asm")
    for folder in [f"{ROOT}/", "/.cargo/", "/registry/src/"]:
        assert folder not in html and folder.encode() not in engine
