#!/usr/bin/env python3
"""Times the web page in Chromium, opened from a file, and prints a table.

usage: benches/page.py EARLIER [PAGE]

EARLIER is another version's deckpress.html. It needs Chromium, Playwright for Python and a release build.
The page's times are read from its own clock.
"""

import shutil
import statistics
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from measure import BINARY, ROOT, heading, row, seconds

READY = ROOT / "output/ready/deckpress.html"
DECKS = sorted(path.stem for path in ROOT.glob("templates/*.toml"))
RUNS = 7

# Runs before the page's script. Each promise gives the time since the page began to load.
WATCHERS = """
// Settles after the first frame in which `isTrue` holds.
window.when = async (isTrue) => {
    do await new Promise(requestAnimationFrame);
    while (!isTrue());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
};
// The same for a picture at `selector` other than `before`.
window.whenShown = (selector, before) => when(() => {
    const image = document.querySelector(selector);
    return image?.complete && image.src !== before;
});
window.gallery = whenShown(".decks img");
window.preview = whenShown("#face img");

// Settles when the page hands a file to the browser.
window.whenSaved = () => new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = () => resolve(performance.now());
});
"""

# The grid is whole in the first frame in which it has all its new pictures.
CHANGE = """async (value) => {
    const before = document.querySelector("#face img").src;
    const grid = document.querySelector("#cards");
    const inGrid = () => [...grid.querySelectorAll("img")];
    const old = inGrid().map((image) => image.src).join();
    const began = performance.now();
    const select = document.querySelector(`option[value=${value}]`).parentElement;
    select.value = value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    const isWhole = () => grid.ariaBusy === "false" && inGrid().every((image) => image.complete)
        && inGrid().map((image) => image.src).join() !== old;
    const ends = await Promise.all([whenShown("#face img", before), when(isWhole)]);
    return ends.map((end) => end - began);
}"""

EDIT = """async (field, text) => {
    const shown = (place) => [...document.querySelectorAll(`${place} img`)].filter((image) => image.complete);
    const began = performance.now();
    const untilNew = async (place) => {
        const before = new Set(shown(place).map((image) => image.src));
        do await new Promise(requestAnimationFrame);
        while (shown(place).every((image) => before.has(image.src)));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - began;
    };
    const times = Promise.all(["#face", "#cards"].map(untilNew));
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return times;
}"""

PASTE = """async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const began = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
    const last = await whenShown("#games[aria-busy=false] li:last-child img");
    if (document.querySelectorAll("#games li:has(img)").length < 7) throw new Error("a game is not made");
    return last - began;
}"""

DOWNLOAD = """async (button) => {
    const saved = whenSaved();
    const began = performance.now();
    button.click();
    return (await saved) - began;
}"""


def opened(browser: Browser, address: str) -> Page:
    """A tab that has nothing cached or stored."""
    page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB")
    page.add_init_script(WATCHERS)
    page.goto(address)
    return page


def loading(browser: Browser, what: str, pages: list[Path], address: str, moment: str) -> None:
    """The earlier page and ours take turns. Each run is set against its neighbour, which met the same load."""

    def load(path: Path) -> float:
        with opened(browser, path.as_uri() + address) as page:
            return float(page.evaluate(moment))

    runs = [[load(path) for path in pages] for _ in range(2 * RUNS + 1)]
    times = (f"{statistics.median(column):,.0f} ms" for column in zip(*runs, strict=True))
    row(what, *times, f"{statistics.median(now / earlier for earlier, now in runs):.2f}")


def change(page: Page) -> list[float]:
    """From choosing another ink until the large card shows it, and until the grid does."""
    runs = []
    for run in range(RUNS):
        page.wait_for_timeout(1000)
        runs.append(page.evaluate(CHANGE, "classic" if run % 2 else "mono"))
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def word_list(rows: int) -> str:
    return "".join(f"word {number}\tWort {number}\n" for number in range(rows))


def all_games(browser: Browser, address: str) -> float:
    """From pasting 30 rows on the gallery until all seven games show cards of them."""
    times = []
    for _ in range(RUNS):
        with opened(browser, address) as page:
            page.wait_for_timeout(1000)
            times.append(float(page.evaluate(PASTE, word_list(30))))
    return statistics.median(times)


def edit(page: Page, rows: int) -> list[float]:
    """From a change to a cell until the large card and the grid show it, in a list of which 30 rows are ticked."""
    page.get_by_label("Open a word list…").set_input_files(
        {"name": "words.txt", "mimeType": "text/plain", "buffer": word_list(rows).encode()}
    )
    page.get_by_label("Rows", exact=True).fill("1-30")
    page.locator("#sheet-count", has_text="31 cards").wait_for()
    times = []
    for run in range(RUNS):
        page.wait_for_timeout(1000)
        times.append(page.get_by_label("Row 1, column 1", exact=True).evaluate(EDIT, f"edit {run}"))
    return [statistics.median(column) for column in zip(*times, strict=True)]


def downloads(page: Page) -> list[float]:
    """From each press of the button until eight copies with backs are saved."""
    page.get_by_label("Ink", exact=True).select_option("classic")
    page.get_by_label("Copies of the deck").fill("8")
    page.get_by_label("Backs", exact=True).select_option("long-edge")
    times = []
    for _ in range(RUNS):
        page.wait_for_timeout(500)
        times.append(float(page.get_by_role("button", name="Download PDF").evaluate(DOWNLOAD)))
    return times


def command(deck: str) -> float:
    """The milliseconds that the command takes for the same PDF."""
    sample = "--sample 60" if deck == "barabashka-3x3" else ""
    arguments = f"build {deck} {sample} --copies 8 --backs long-edge -o out/".split()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        return 1000 * statistics.median(seconds(BINARY, *arguments) for _ in range(RUNS))


def report(what: str, *milliseconds: float) -> None:
    row(what, *(f"{time:,.0f} ms" for time in milliseconds))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    path = Path(sys.argv[2]).resolve() if len(sys.argv) > 2 else READY
    both = [Path(sys.argv[1]).resolve(), path]
    sizes = [page.stat().st_size / 1e6 for page in both]
    heading("Job", "Earlier", "Now", "Ratio")
    row("The file", *(f"{size:.2f} MB" for size in sizes), f"{sizes[1] / sizes[0]:.2f}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        loading(browser, "The gallery shows", both, "", "gallery")
        loading(browser, "A link to Set shows its first card", both, "#deck=set", "preview")
        heading("Job", "Time")
        report("All seven games show, from 30 pasted rows", all_games(browser, path.as_uri()))
        heading("An edit to a cell", "Large card", "Grid")
        for rows in (30, 5000):
            with opened(browser, f"{path.as_uri()}#deck=dobble") as page:
                report(f"In {rows:,} rows", *edit(page, rows))
        heading("Deck", "Large card", "Grid", "First PDF", "Later PDF", "The command")
        for deck in DECKS:
            with opened(browser, f"{path.as_uri()}#deck={deck}") as page:
                page.evaluate("preview")
                shown = change(page)
                if deck == "barabashka-3x3":
                    page.click("#cheaper")
                first, *later = downloads(page)
                report(f"`{deck}`", *shown, first, statistics.median(later), command(deck))


if __name__ == "__main__":
    main()
