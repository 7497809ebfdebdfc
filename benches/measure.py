"""Runs a binary as a user does, and measures it."""

import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/deckpress"
FIVE_BY_FIVE = 'game = "barabashka"\n[barabashka]\nitems_per_card = 5\nfeatures = 5\n'
# Every job runs in a scratch folder, and writes into this one there.
OUT = Path("out")


@dataclass
class Cost:
    seconds: float
    memory_mb: float
    disk_mb: float


def seconds(*command: str | Path) -> float:
    """The time of one run, into an empty folder."""
    shutil.rmtree(OUT, ignore_errors=True)
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def written_bytes() -> int:
    return sum(path.stat().st_size for path in OUT.rglob("*") if path.is_file())


def cost(binary: Path, arguments: str) -> Cost:
    """One run. Its peak memory comes from GNU time."""
    taken = seconds("time", "-f", "%M", "-o", "peak", binary, *arguments.split())
    return Cost(taken, int(Path("peak").read_text()) * 1024 / 1e6, written_bytes() / 1e6)


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
