"""The published page as an app: installed, offline and updated; and what devices that cannot run a file are told."""

import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import PAGE, assert_same, button, download, field, list_rows, open_deck, visit, write_pictures
from press import deckpress
from publishing import publish, serving

NOTE_PERSIST = "StorageManager.prototype.persist = async () => (window.wasAskedToKeep = true)"
WHEN_KEPT = """() => navigator.serviceWorker.controller
    || new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve))"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (["installing", "installed", "activating"].includes(worker?.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
}"""
# As when the user comes back to the app.
KEEP_COMING_BACK = "() => setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 1000)"


@contextmanager
def started(browser):
    """A tab of a whole Chromium, which keeps its profile from one start to the next."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    options = {"executable_path": chromium, "args": ["--disable-quic"], "locale": "en-GB"}
    with browser.browser_type.launch_persistent_context("profile", **options) as context:
        context.add_init_script(NOTE_PERSIST)
        yield context.new_page()


def publish_version(version):
    # A server tells a file's age in whole seconds.
    time.sleep(1)
    html, changes = re.subn(r'(id="release">")[^"]+', rf"\g<1>{version}", PAGE.read_text())
    assert changes == 1
    Path("newer.html").write_text(html)
    publish("newer.html")


def expect_the_work(page, address):
    page.goto(address + "#deck=dobble")
    expect(field(page, "Title")).to_have_value("Pets")
    expect(list_rows(page)).to_have_count(7)
    return download(page, "Download PDF").read_bytes()


def test_it_installs_works_with_no_server_and_keeps_the_work_through_an_update(browser):
    version = deckpress("--version").strip()
    publish()
    with serving() as address, started(browser) as page:
        page.goto(address)
        expect(page.locator("footer")).to_contain_text("Add to Home Screen")
        expect(page.locator("#version")).to_have_text(version)
        page.evaluate(WHEN_KEPT)
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        session.send("PWA.install", {"manifestId": address})
        session.send("PWA.getOsAppState", {"manifestId": address})
        expect(page.locator("#newer")).to_have_count(0)
        # Only the service worker is left to answer.
        session.send("Network.clearBrowserCache")

    with started(browser) as page:
        page.goto(address + "index.html?from=home#deck=dobble")
        field(page, "Add pictures…").set_input_files(write_pictures([f"pet {number}.png" for number in range(7)]))
        field(page, "Title").fill("Pets")
        pdf = download(page, "Download PDF")
        offline = pdf.read_bytes()
        shutil.unpack_archive(download(page, "Save"), "saved")
        assert_same(pdf, "build saved/dobble.toml")
        assert page.evaluate("window.wasAskedToKeep")

    with serving(urlsplit(address).port), started(browser) as page:
        assert expect_the_work(page, address) == offline
        # An update that has arrived only in part is not taken.
        publish_version("9.0.0")
        index = Path("served/cards/index.html")
        index.write_bytes(index.read_bytes()[:-1000])
        page.evaluate(UPDATE)
        page.goto(address)
        expect(page.locator("#version")).to_have_text(version)
        expect(page.locator("#newer")).to_have_count(0)

        publish_version("9.0.1")
        page.evaluate(KEEP_COMING_BACK)
        button(page, "Use it now").click()
        expect(page.locator("#version")).to_have_text("deckpress 9.0.1")

    with started(browser) as page:
        assert expect_the_work(page, address) == offline
        expect(button(page, "Undo")).to_be_enabled()
        page.goto(address)
        expect(page.locator("#version")).to_have_text("deckpress 9.0.1")
        assert len(page.evaluate("caches.keys()")) == 1


def test_the_site_has_the_single_file_as_it_is_and_icons_of_their_stated_size():
    publish()
    assert Path("served/cards/deckpress.html").read_bytes() == PAGE.read_bytes()
    assert '<link rel="manifest"' not in PAGE.read_text()
    for size in (192, 512):
        assert Image.open(f"served/cards/icon-{size}.png").size == (size, size)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (None, "ask for a link to the published page"),
        ("play set", "link or QR code"),
        ("checklist set --lang de", "Browser eines Computers"),
    ],
)
def test_a_page_says_what_to_do_only_where_scripts_cannot_run(browser, page, line, advice):
    if line:
        deckpress(f"{line} -o page.html")
    address = (Path("page.html").resolve() if line else PAGE).as_uri()
    with browser.new_context(java_script_enabled=False) as context:
        preview = context.new_page()
        preview.goto(address)
        expect(preview.locator("#cannot-run p", has_text=advice)).to_be_in_viewport()
        expect(preview.locator("#cannot-run")).to_be_visible()
    page.goto(address)
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("#cannot-run")).to_have_css("display", "none")


def test_only_a_computer_filters_the_files_to_pick(browser, page):
    open_deck(page, "dobble")
    assert page.locator("[type=file]").count() > 3
    expect(page.locator("[type=file][accept]")).to_have_count(0)
    with browser.new_page(locale="en-GB") as computer:
        visit(computer)
        expect(field(computer, "Open a saved deck")).to_have_attribute("accept", re.compile(r"\.toml"))
