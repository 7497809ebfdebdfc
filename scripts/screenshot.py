#!/usr/bin/env python3
"""Takes the README's picture of the web page. It needs Chromium, and Playwright for Python."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

OUTPUT = Path(__file__).resolve().parent.parent / "output"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB")
    page.goto(f"{(OUTPUT / 'ready/deckpress.html').as_uri()}#deck=geistesblitz")
    page.get_by_label("Backs", exact=True).select_option("long-edge")
    page.locator("#sheet-count", has_text="two-sided").wait_for()
    page.wait_for_timeout(1000)
    page.screenshot(path=OUTPUT / "pictures/web-page.png")
