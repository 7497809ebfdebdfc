import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

# Several browsers share two cores in CI.
expect.set_options(timeout=30_000)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def browser():
    # The shell is Chromium without its windows. It opens the page in half the time.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "install Chromium, as .ci/run does"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def new_page(browser):
    """Opens tabs that share no storage. Any script error, or request beyond this machine's files, fails the test."""
    faults = []
    local = ("file:", "blob:", "data:", "http://localhost/")
    with ExitStack() as contexts:

        def open_tab(locale="en-GB"):
            context = contexts.enter_context(browser.new_context(has_touch=True, locale=locale))
            context.on("weberror", lambda event: faults.append(event.error))
            context.on("console", lambda message: message.type in ("error", "warning") and faults.append(message.text))
            context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
            return context.new_page()

        yield open_tab
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
