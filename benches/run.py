#!/usr/bin/env python3
"""Times the release binary as a user runs it, and prints a table with each goal's verdict.

usage: benches/run.py [BASELINE]

BASELINE is a Python script that takes CARDS and FOLDER, and prints its cards per second.
Peak memory comes from GNU time, and the photos are made with Pillow and numpy.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

BINARY = Path(__file__).resolve().parent.parent / "target/release/deckpress"
DECK_CARDS = 907_200
BASELINE_CARDS = 45_000


@dataclass
class Volumes:
    seconds: float
    memory_mb: float
    disk_mb: float


def seconds(arguments: str, *wrapper: str) -> float:
    began = time.perf_counter()
    subprocess.run([*wrapper, BINARY, *arguments.split()], check=True, capture_output=True)
    return time.perf_counter() - began


def median_ms(arguments: str, runs: int = 31) -> float:
    return 1000 * statistics.median(seconds(arguments) for _ in range(runs))


def volumes(arguments: str, scratch: Path) -> Volumes:
    """The median of three builds, each into an empty folder."""
    folder, peak = scratch / "volumes", scratch / "peak"
    times, peaks = [], []
    for _ in range(3):
        shutil.rmtree(folder, ignore_errors=True)
        times.append(seconds(f"build {arguments} -o {folder}/deck.pdf", "time", "-f", "%M", "-o", str(peak)))
        peaks.append(int(peak.read_text()) * 1024 / 1e6)
    disk = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
    return Volumes(statistics.median(times), statistics.median(peaks), disk)


def report(what: str, value: float, unit: str, goal: float, *, at_least: bool = False) -> None:
    met = value >= goal if at_least else value <= goal
    bound = "≥" if at_least else "≤"
    print(f"| {what} | {value:,.2f} {unit} | {bound} {goal:g} | {'met' if met else 'MISSED'} |", flush=True)


def small_jobs(scratch: Path) -> None:
    for deck in ["set", "pentagon", "octa", "a5set", "geistesblitz"]:
        report(f"`build {deck}`", median_ms(f"build {deck} -o {scratch}/deck.pdf"), "ms", 25)
        report("its PDF", (scratch / "deck.pdf").stat().st_size / 1000, "KB", 100)
        report("its SVG preview", median_ms(f"preview {deck} 17 -o {scratch}/card.svg"), "ms", 10)
    report("`info set --geometry`", median_ms("info set --geometry", 5), "ms", 2000)
    spec = scratch / "5x5.toml"
    spec.write_text('game = "barabashka"\n[barabashka]\nitems_per_card = 5\nfeatures = 5\n')
    report("n = k = 5: `build --sample 60`", median_ms(f"build {spec} --sample 60 -o {scratch}/deck.pdf"), "ms", 100)


def make_photos(folder: Path, count: int) -> None:
    """JPEG files of 12 megapixels, with detail at every scale and a sensor's grain."""
    folder.mkdir()
    random = np.random.default_rng(0)

    def noise(width: int) -> Image.Image:
        return Image.fromarray(random.integers(0, 256, (width * 3 // 4, width, 3), dtype=np.uint8))

    grain = noise(4000)
    for number in range(count):
        photo = noise(8)
        for width in (32, 128, 512):
            photo = Image.blend(photo.resize((width, width * 3 // 4), Image.Resampling.BICUBIC), noise(width), 0.2)
        photo = Image.blend(photo.resize(grain.size, Image.Resampling.BILINEAR), grain, 0.08)
        photo.save(folder / f"{number}.jpg", quality=92)


def dobble(scratch: Path) -> None:
    report("`build dobble`", median_ms(f"build dobble -o {scratch}/deck.pdf"), "ms", 100)
    make_photos(scratch / "photos", 57)
    spec = scratch / "photos.toml"
    spec.write_text('game = "dobble"\n[dobble]\nfolder = "photos"\n')
    built = volumes(str(spec), scratch)
    size = sum(path.stat().st_size for path in (scratch / "photos").iterdir()) / 1e6
    report(f"Dobble from 57 photos of 12 megapixels, {size:.0f} MB in all", built.seconds, "s", 10)
    report("its peak memory", built.memory_mb, "MB", 400)
    report("its PDF", built.disk_mb, "MB", 10)


def large_jobs(scratch: Path, baseline: str | None) -> None:
    whole = volumes("barabashka-3x3", scratch)
    report("`build barabashka-3x3`", whole.seconds, "s", 4)
    report("its peak memory", whole.memory_mb, "MB", 50)
    report("its files", whole.disk_mb, "MB", 80)
    tenth = volumes(f"barabashka-3x3 --cards 1-{DECK_CARDS // 10}", scratch)
    report("its time, against a tenth of the cards", whole.seconds / tenth.seconds, "×", 11)
    report("its memory, against a tenth", whole.memory_mb / tenth.memory_mb, "×", 1.1)
    if baseline:
        ours, theirs = against_baseline(baseline, scratch)
        what = f"{ours:,.0f} cards a second, against the baseline's {theirs:,.0f}"
        report(what, ours / theirs, "×", 25, at_least=True)


def against_baseline(baseline: str, scratch: Path) -> tuple[float, float]:
    """Each one's best cards per second. They take turns, so that both meet the same load."""
    ours, theirs = [], []
    for _ in range(3):
        command = [sys.executable, baseline, str(BASELINE_CARDS), str(scratch / "baseline")]
        theirs.append(float(subprocess.check_output(command)))
        ours.append(DECK_CARDS / seconds(f"build barabashka-3x3 -o {scratch}/race/deck.pdf"))
    return max(ours), max(theirs)


def main() -> None:
    print("| Job | Measured | Goal | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        small_jobs(Path(scratch))
        dobble(Path(scratch))
        large_jobs(Path(scratch), sys.argv[1] if len(sys.argv) > 1 else None)


if __name__ == "__main__":
    main()
