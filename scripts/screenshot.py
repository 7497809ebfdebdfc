#!/usr/bin/env python3
"""Takes the pictures of the web page for the README and docs/guide.md.

It needs Chromium, Playwright and Pillow. DECKPRESS_PAGE names another page than the committed one.
"""

import io
import os
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

OUTPUT = Path(__file__).resolve().parent.parent / "output"
ADDRESS = Path(os.environ.get("DECKPRESS_PAGE", OUTPUT / "ready/deckpress.html")).resolve().as_uri()
RINGS = ".ringed { outline: 4px solid #ff5a00 !important; outline-offset: 2px !important; border-radius: 8px }"
WORDS = "English:French dog:chien cat:chat fish:poisson owl:hibou cow:vache horse:cheval rabbit:lapin "
WORDS += "pig:cochon duck:canard mouse:souris fox:renard sheep:mouton bee:abeille"
PASTE = """(element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }));
}"""


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def field(page: Page, label: str) -> Locator:
    return page.get_by_label(label, exact=True)


def shoot(page: Page, name: str, *controls: Locator) -> None:
    """Saves the window in 256 colours, with a ring round each of these controls."""
    for control in controls:
        control.evaluate("(element) => element.classList.add('ringed')")
    expect(page.locator("[aria-busy=true], .outdated")).to_have_count(0)
    page.mouse.move(0, 0)
    # Cards are drawn one by one, and nothing tells of the last.
    page.wait_for_timeout(3000)
    picture = Image.open(io.BytesIO(page.screenshot(style=RINGS))).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(OUTPUT / f"pictures/{name}.png", optimize=True)
    page.evaluate("document.querySelectorAll('.ringed').forEach((element) => element.classList.remove('ringed'))")


def take_pictures(page: Page) -> None:
    page.goto(ADDRESS)
    shoot(page, "guide-gallery", page.locator("a[href*='deck=set']"))

    page.goto(f"{ADDRESS}#deck=set")
    button(page, "Sheets").click()
    shoot(page, "guide-print", field(page, "Paper"), field(page, "Ink"), button(page, "Download PDF"))

    page.goto(f"{ADDRESS}#deck=set&tab=lesson")
    field(page, "Pupils").fill("28")
    shoot(page, "guide-lesson", field(page, "Pupils"), button(page, "Download the whole lesson"))

    page.goto(f"{ADDRESS}#deck=set&tab=play")
    field(page, "Teams").select_option("3")
    shoot(page, "guide-play", field(page, "Teams"), button(page, "Full screen"))

    page.goto(ADDRESS)
    pasted = "".join(f"{pair.replace(':', chr(9))}\n" for pair in WORDS.split())
    page.locator("body").evaluate(PASTE, pasted)
    field(page, "Row 1, column 2").wait_for()
    shoot(page, "guide-words")

    button(page, "Share").click()
    shoot(page, "guide-share", button(page, "Save a page to send"))
    button(page, "Close").click()

    page.goto(f"{ADDRESS}#deck=geistesblitz&tab=missing")
    finder = page.locator("#finder")
    for thing in ("blue ghost", "grey chair"):
        finder.get_by_label(thing, exact=True).click()
    shoot(page, "guide-missing", finder, button(page, "Download PDF"))

    page.goto(f"{ADDRESS}#deck=geistesblitz")
    field(page, "Backs").select_option("long-edge")
    page.locator("#sheet-count", has_text="two-sided").wait_for()
    shoot(page, "web-page")


with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    expect.set_options(timeout=30_000)
    take_pictures(browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB"))
