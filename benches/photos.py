#!/usr/bin/env python3
"""Times decks of photos in the command and in the web page, and prints the tables.

usage: benches/photos.py [PAGE]

It needs Chromium, Playwright for Python and a release build.
"""

import shutil
import statistics
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from measure import BINARY, cost, heading, row, seconds
from page import READY, opened

RUNS = 5

# It presses the button as soon as the photos are dropped, and the page makes the PDF once it has them.
DROP_TO_PDF = """async (button) => {
    const saved = whenSaved();
    await new Promise((resolve) => document.addEventListener("drop", resolve));
    const began = performance.now();
    const thumbnail = whenShown("#busy img, #list img");
    button.click();
    return [(await thumbnail) - began, (await saved) - began];
}"""


def make_photos(folder: Path, count: int, width: int) -> None:
    """JPEG files with detail at every scale, and a sensor's grain."""
    folder.mkdir()
    random = np.random.default_rng(0)

    def noise(across: int) -> Image.Image:
        return Image.fromarray(random.integers(0, 256, (across * 3 // 4, across, 3), dtype=np.uint8))

    grain = noise(width)
    for number in range(count):
        photo = noise(8)
        for across in (32, 128, 512):
            photo = Image.blend(photo.resize((across, across * 3 // 4), Image.Resampling.BICUBIC), noise(across), 0.2)
        photo = Image.blend(photo.resize(grain.size, Image.Resampling.BILINEAR), grain, 0.08)
        photo.save(folder / f"{number}.jpg", quality=92)


def in_the_page(browser: Browser, address: str, folder: Path) -> list[float]:
    """The seconds from dropping the photos until the first shows, and until the PDF is saved."""
    with opened(browser, f"{address}#deck=dobble") as page:
        page.evaluate("preview")
        page.wait_for_timeout(1000)
        button = page.get_by_role("button", name="Download PDF")
        button.evaluate(f"(button) => void (window.times = ({DROP_TO_PDF})(button))")
        session = page.context.new_cdp_session(page)
        data = {"items": [], "files": [str(path.resolve()) for path in folder.iterdir()], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 20, "data": data})
        times = [time / 1000 for time in page.evaluate("times")]
        page.locator("#list img").first.wait_for()
        page.locator("#sheet-count", has_text="31 cards").wait_for()
        return times


def dropping(address: str) -> None:
    folder = Path("phone")
    make_photos(folder, 31, 4000)
    runs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(RUNS):
            command = seconds(BINARY, "build", "dobble", "--list", folder, "-o", "out/")
            thumbnail, pdf = in_the_page(browser, address, folder)
            runs.append((thumbnail, pdf, command, pdf / command))
    *times, ratio = map(statistics.median, zip(*runs, strict=True))
    heading("Dobble from", "First thumbnail", "PDF in the page", "The command", "Ratio")
    row("31 photos of 12 megapixels", *(f"{time:.2f} s" for time in times), f"{ratio:.2f}")


def one_card() -> None:
    make_photos(Path("photos"), 381, 1600)
    Path("pairs.tsv").write_text("".join(f"photos/{number}.jpg\tword {number}\n" for number in range(381)))
    dobble = 'game = "dobble"\n[dobble]\nfolder = "photos"\nsymbols_per_card = 20\n'
    specs = {
        "Flash cards": 'game = "flashcards"\n[flashcards]\nlist = "pairs.tsv"\n',
        "Dobble with `names`": dobble + "[face]\nnames = true\n",
        "Dobble": dobble,
    }
    heading("381 photos of 2 megapixels", "`preview` of one card", "Memory", "`build`", "Memory", "Ratio")
    for name, spec in specs.items():
        Path("deck.toml").write_text(spec)
        card, whole = (cost(BINARY, f"{job} -o out/") for job in ("preview deck.toml 17", "build deck.toml"))
        figures = [text for run in (card, whole) for text in (f"{run.seconds:.2f} s", f"{run.memory_mb:.0f} MB")]
        row(name, *figures, f"{card.seconds / whole.seconds:.3f}")


def main() -> None:
    path = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else READY
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        dropping(path.as_uri())
        one_card()


if __name__ == "__main__":
    main()
