"""The main jobs in WebKit, which is Safari's engine. Playwright cannot drive Debian's, so Selenium does."""

import base64
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from browsing import PAGE
from colored_photos import COLORS, assert_is_dobble, colors_on, photo_of
from press import build, deckpress, poppler
from publishing import publish, serving

# The driver has no way to save a download, so this reads what the page hands over.
CATCH_DOWNLOAD = """
    window.saved = undefined;
    const create = (URL.plainCreate ??= URL.createObjectURL);
    let latest;
    URL.createObjectURL = (blob) => create((latest = blob));
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (window.saved = [this.download, reader.result.split(",")[1]]);
        reader.readAsDataURL(latest);
    };
"""


@pytest.fixture
def webkit():
    assert shutil.which("WebKitWebDriver"), "install webkit2gtk-driver and xvfb, as .ci/run does"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(Path.cwd())}
            service = Service(shutil.which("WebKitWebDriver"), log_output="webkit.log", env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(1280, 850)
                yield driver
        finally:
            screen.terminate()


def until(webkit, condition):
    return WebDriverWait(webkit, 60, 0.1, [StaleElementReferenceException]).until(lambda _: condition())


def every(webkit, selector):
    return webkit.find_elements(By.XPATH if selector.startswith("/") else By.CSS_SELECTOR, selector)


def first(webkit, selector):
    return until(webkit, lambda: every(webkit, selector))[0]


def download(webkit, name):
    webkit.execute_script(CATCH_DOWNLOAD)
    first(webkit, f"//button[.='{name}']").click()
    file, encoded = until(webkit, lambda: webkit.execute_script("return window.saved"))
    Path(file).write_bytes(base64.b64decode(encoded))
    return Path(file)


def test_a_deck_from_the_file_outlasts_a_reload_and_is_played(webkit):
    webkit.get(PAGE.as_uri())
    first(webkit, "a[href*='deck=set&']").click()
    first(webkit, "#back img")
    first(webkit, "option[value=a3]").click()
    assert download(webkit, "Download PDF").read_bytes() == Path(build("set --paper a3")).read_bytes()
    webkit.refresh()
    first(webkit, "#back img")
    assert download(webkit, "Download PDF").read_bytes() == Path(build("set --paper a3")).read_bytes()

    first(webkit, "//a[.='Play']").click()
    first(webkit, ".game[aria-busy=false] #deal button")
    table = [card.get_attribute("value") for card in every(webkit, "#deal button")]
    hands = [(a, b, c) for a in table for b in table for c in table if a < b < c]
    # A card's number, less one, is its four features in base 3.
    hand = next(it for it in hands if all(sum((int(n) - 1) // 3**k for n in it) % 3 == 0 for k in range(4)))
    assert json.loads(deckpress(f"check set {' '.join(hand)} --json"))["set"]
    for card in hand:
        first(webkit, f"#deal [value='{card}']").click()
    until(webkit, lambda: [score.text for score in every(webkit, "#teams strong")] == ["3"])


def test_a_pasted_list_becomes_a_game_and_a_link_for_pupils(webkit):
    publish()
    with serving() as address:
        webkit.get(address)
        first(webkit, ".decks img")
        words = "\n".join(f"{n}/{n + 1}\tWort {n} für Жук" for n in range(1, 13))
        box = first(webkit, "textarea")
        box.click()
        webkit.execute_script("arguments[0].value = arguments[1]", box, words)
        # Cut, and paste again.
        webdriver.ActionChains(webkit).key_down(Keys.CONTROL).send_keys("axv").key_up(Keys.CONTROL).perform()
        until(webkit, lambda: len(every(webkit, "#games button img:first-of-type")) >= 7)
        first(webkit, "//*[@id='games']//button[.//h3='Memory']").click()
        first(webkit, "#face img")
        assert download(webkit, "Download PDF").read_bytes() == Path(build(download(webkit, "Save"))).read_bytes()
        first(webkit, "//a[.='Lesson']").click()
        first(webkit, "//button[.='Link or QR code for pupils']").click()
        link = first(webkit, "[aria-label=Link]").get_attribute("value")
        until(webkit, lambda: webkit.execute_script("return navigator.serviceWorker.controller !== null"))
    # The service worker has the page by now.
    webkit.get("about:blank")
    webkit.get(link)
    first(webkit, ".pupils .list-game")


def test_photos_become_dobble_and_outlast_a_reload(webkit):
    paths = [Path(f"pet {number}.jpg").resolve() for number in range(len(COLORS))]
    for path, color in zip(paths, COLORS, strict=True):
        # A phone that is held upright stores its photo on its side.
        exif = Image.Exif()
        exif[0x0112] = 6
        photo_of(color).save(path, exif=exif)
    publish()
    with serving() as address:
        webkit.get(address + "#deck=dobble")
        first(webkit, "//label[.='Add pictures…']/input").send_keys("\n".join(map(str, paths)))
        until(webkit, lambda: len(every(webkit, "#list img")) == len(COLORS))
        # The driver's own click misses in a panel that has just scrolled.
        webkit.execute_script("arguments[0].click()", first(webkit, "//label[contains(., 'One card to a page')]"))
        pdf = download(webkit, "Download PDF").read_bytes()
        webkit.refresh()
        first(webkit, "#back img")
        assert download(webkit, "Download PDF").read_bytes() == pdf
        shutil.unpack_archive(download(webkit, "Save"), "saved")
    assert {Image.open(path).size for path in Path("saved").rglob("*.jpg")} == {(900, 1200)}
    cards = [colors_on(face, 100) for face in poppler("dobble.pdf", 50)]
    assert len(cards) == 7
    assert_is_dobble(cards, 3)
