#!/usr/bin/env python3
"""Times the release binary beside an earlier one and beside reportlab, and prints the tables.

usage: benches/run.py EARLIER

EARLIER is another build of deckpress. docs/benchmarks.md says how to make one.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import BINARY, FIVE_BY_FIVE, cost, heading, row, seconds, written_bytes

REPORTLAB = Path(__file__).resolve().with_name("reportlab_baseline.py")
WHOLE_DECK = "build barabashka-3x3 -o out/deck.pdf"
DECK_CARDS = 907_200
REPORTLAB_CARDS = 45_000


def compare(what: str, earlier: list[float], now: list[float], unit: str) -> None:
    """The two took turns. Each run is set against its neighbour, which met the same load."""
    ratio = statistics.median(second / first for first, second in zip(earlier, now, strict=True))
    row(what, f"{statistics.median(earlier):.3g} {unit}", f"{statistics.median(now):.3g} {unit}", f"{ratio:.2f}")


def small_jobs(earlier: Path) -> None:
    def timed(job: str, output: str, runs: int = 101) -> None:
        arguments = f"{job} -o out/{output}".split()
        before, now = [], []
        for _ in range(runs):
            before.append(1000 * seconds(earlier, *arguments))
            now.append(1000 * seconds(BINARY, *arguments))
        compare(f"`{job}`", before, now, "ms")

    sizes = []
    for deck in ["set", "pentagon", "octa", "a5set", "geistesblitz"]:
        timed(f"build {deck}", "deck.pdf")
        sizes.append(written_bytes() / 1000)
        timed(f"preview {deck} 17", "card.svg")
    Path("5x5.toml").write_text(FIVE_BY_FIVE)
    timed("build 5x5.toml --sample 60", "deck.pdf")
    timed("build set --format png --per-card", "cards", 21)
    timed("build set --format png", "sheets", 21)
    print(f"\nThe five decks' PDFs are {min(sizes):.0f} to {max(sizes):.0f} KB.")


def forget(binary: Path) -> None:
    """Drops it from the system's cache. Linux maps a file that was just written in larger pieces, used or not."""
    with binary.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def whole_deck(earlier: Path) -> None:
    forget(earlier)
    forget(BINARY)
    before, now, reportlab = [], [], []
    for _ in range(21):
        before.append(cost(earlier, WHOLE_DECK))
        now.append(cost(BINARY, WHOLE_DECK))
    for _ in range(3):
        reportlab.append(float(subprocess.check_output([sys.executable, REPORTLAB, str(REPORTLAB_CARDS), "theirs"])))
    for what, field, unit in [("Time", "seconds", "s"), ("Memory", "memory_mb", "MB"), ("Disk", "disk_mb", "MB")]:
        compare(what, [getattr(run, field) for run in before], [getattr(run, field) for run in now], unit)
    ours = DECK_CARDS / min(run.seconds for run in now)
    theirs = max(reportlab)
    print(f"\nAt best that is {ours:,.0f} cards a second, {ours / theirs:.0f} times reportlab's {theirs:,.0f}.")


def newer_jobs() -> None:
    """Those that are measured without a baseline."""
    for job in [
        "build dobble",
        "pack set --pupils 28",
        "box set",
        "build set --preset drivethrucards",
        "build set --preset tts",
    ]:
        runs = sorted((cost(BINARY, f"{job} -o out/") for _ in range(3)), key=lambda run: run.seconds)
        row(f"`{job}`", f"{runs[1].seconds:.2f} s", f"{runs[1].memory_mb:.0f} MB", f"{runs[1].disk_mb:.2f} MB")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    earlier = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        heading("Job", "Earlier", "Now", "Ratio")
        small_jobs(earlier)
        heading("All 907,200 cards", "Earlier", "Now", "Ratio")
        whole_deck(earlier)
        heading("Job", "Time", "Memory", "Disk")
        newer_jobs()


if __name__ == "__main__":
    main()
