"""Drives the web page and the small pages as a user would."""

import base64
import colorsys
import io
import os
import re
import zipfile
from pathlib import Path
from urllib.parse import quote

import brotli
from PIL import Image
from playwright.sync_api import expect

from press import ROOT, deckpress, run

PAGE = Path(os.environ.get("DECKPRESS_PAGE", ROOT / "output/ready/deckpress.html")).resolve()
DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
SAIL = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 9H9V0Z'/></svg>"


def unpacked_engine() -> bytes:
    """The WebAssembly that the web page carries."""
    parts = re.findall(r'id="engine-\d">(.*?)<', PAGE.read_text())
    return b"".join(brotli.decompress(base64.b64decode(part)) for part in parts)


def visit(page, address=""):
    page.goto(PAGE.as_uri() + address)


def visit_small(page, line):
    """Opens the small page that this command writes."""
    deckpress(f"{line} -o page.html")
    assert Path("page.html").stat().st_size < 1_000_000
    page.goto(Path("page.html").resolve().as_uri())


def open_deck(page, deck, tab="print"):
    visit(page, f"#deck={deck}&tab={tab}")
    expect(page.locator(".top-bar h1")).not_to_be_empty()


def open_spec(page, spec):
    visit(page, f"#spec={quote(spec)}")
    expect(page.locator(".top-bar h1")).not_to_be_empty()


def says(language, name):
    """A message of one line with no variables, read from its file."""
    files = ["fields.ftl", "page.ftl", "page-play.ftl", "screens.ftl", "checklist.ftl"]
    text = "".join((ROOT / "locales" / language / file).read_text() for file in files)
    return re.search(f"^{name} = (.+)$", text, re.MULTILINE)[1]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def type_slowly(page, label, text):
    """Types over what a field holds as a person does: key by key, with time to think before the last."""
    box = field(page, label) if isinstance(label, str) else label
    box.click()
    box.press("Control+a")
    box.press("Backspace")
    box.press_sequentially(text[:-1], delay=180)
    page.wait_for_timeout(900)
    box.press_sequentially(text[-1:])
    expect(box).to_have_value(text)


def unfold(page):
    """Opens every heading of the form."""
    expect(page.locator("details").first).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")


def second_tab(page):
    """The same address in another tab of the same browser."""
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".top-bar h1")).not_to_be_empty()
    return other


def go_to(page, tab):
    page.get_by_role("link", name=tab, exact=True).click()


def choose_game(page, title):
    """Takes one of the games of a list, and waits for its Print tab."""
    page.locator("#games button", has=page.get_by_role("heading", name=title, exact=True)).click()
    expect(page.locator("#face img")).to_be_attached()


def download(page, name):
    """Presses a button, saves what comes in the working folder, and gives its path."""
    with page.expect_download() as started:
        button(page, name).click()
    path = Path(started.value.suggested_filename)
    started.value.save_as(path)
    return path


def pdf_of(page):
    return download(page, "Download PDF").read_bytes()


def text_of(pdf):
    return " ".join(run("pdftotext", pdf, "-").decode().split())


def write_pictures(names):
    """A small picture of another colour for each name."""
    for number, name in enumerate(names):
        Path(name).parent.mkdir(exist_ok=True)
        red, green, blue = colorsys.hsv_to_rgb(number * 0.382 % 1, 1, 230 - 60 * (number % 3))
        Image.new("RGB", (400, 300), (round(red), round(green), round(blue))).save(name)
    return names


def assert_same(path, line):
    """The file has the name and the bytes that this command gives it."""
    deckpress(line)
    assert path.read_bytes() == Path("output", path.name).read_bytes(), line


def unzipped(path):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def spec_text(page):
    """The text of the spec. It leaves the form showing."""
    button(page, "Text").click()
    text = page.locator("textarea").input_value()
    button(page, "Settings").click()
    return text


def bring(page, how, selector, *paths):
    """Sends files to an element by `drop` or by `paste`."""
    files = [[Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()] for path in paths]
    page.locator(selector).evaluate(
        """(element, [how, files]) => {
            const data = new DataTransfer();
            const bytesOf = (encoded) => Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
            for (const [name, encoded] of files) data.items.add(new File([bytesOf(encoded)], name));
            const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
            element.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
        }""",
        [how, files],
    )


def drop_folder(page, folder):
    """Drops a folder as the system does. A script's own drop can hold only files."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(Path(folder).resolve())], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 20, "data": data})


def paste_text(page, text, html="", into=None):
    """Pastes text into a field, or else on the page."""
    (into or page.locator("body")).evaluate(
        """(element, [text, html]) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            clipboardData.setData("text/html", html);
            element.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }));
        }""",
        [text, html],
    )


def list_rows(page):
    """The rows of the list that are drawn, without its blank one."""
    return page.locator("#list .is-row:has([type=checkbox])")


def cell(page, row, column=1):
    return field(page, f"Row {row}, column {column}")


def expect_rows(page, rows):
    """Each row is its cells with a bar between them. A picture is its name."""
    expect(list_rows(page)).to_have_count(len(rows))
    expect(page.locator("#symbols")).to_have_attribute("aria-busy", "false")
    read = """(rows) => rows.map((row) => [...row.querySelectorAll("textarea, [type=text]")]
        .map((field) => field.value).filter(Boolean).join(" | "))"""
    assert list_rows(page).evaluate_all(read) == rows


def serious_findings(page):
    """What axe-core finds serious or critical on the page as it is."""
    page.evaluate((ROOT / "checks/node_modules/axe-core/axe.min.js").read_text())
    # What is still being worked out is dimmed.
    expect(page.locator(".gives[aria-busy=true], .outdated")).to_have_count(0)
    page.evaluate("Promise.all(document.getAnimations().map((animation) => animation.finished))")
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    return [(found["id"], [node["target"] for node in found["nodes"][:3]]) for found in serious]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
