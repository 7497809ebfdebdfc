"""The web page in Firefox, which Playwright cannot drive unpatched."""

import shutil
import socket
from pathlib import Path

from marionette_driver import By, Wait, expected
from marionette_driver.marionette import Marionette

from browsing import PAGE
from press import build


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_firefox_opens_the_file_and_downloads_a_deck():
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    assert binary, "install Firefox, as .ci/run does"
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(Path.cwd()), "pdfjs.disabled": True}
    firefox = Marionette(
        bin=str(Path(binary).resolve()), headless=True, port=free_port(), prefs=preferences, gecko_log="firefox.log"
    )
    try:
        firefox.start_session()
        wait = Wait(firefox, timeout=60)
        firefox.navigate(PAGE.as_uri())
        firefox.find_element(By.CSS_SELECTOR, "a[href*=a5set]").click()
        wait.until(expected.element_present(By.CSS_SELECTOR, "#back img"))
        firefox.find_element(By.CSS_SELECTOR, "option[value=a3]").click()
        firefox.find_element(By.XPATH, "//button[.='Download PDF']").click()
        saved = Path("a5set.pdf")
        wait.until(lambda _: saved.exists() and saved.stat().st_size > 0 and not list(Path().glob("*.part")))
    finally:
        firefox.quit(in_app=False)
    assert saved.read_bytes() == Path(build("a5set --paper a3")).read_bytes()
