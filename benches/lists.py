#!/usr/bin/env python3
"""Times the release binary on lists of 5,000 rows, and on each game from 30. It prints the tables."""

import os
import statistics
import tempfile
from pathlib import Path

from openpyxl import Workbook  # type: ignore[import-untyped]

from measure import BINARY, heading, row, seconds

ROWS = 5000
RUNS = 21
GAMES = ["flashcards", "memory", "dominoes", "loop", "bingo", "jigsaw", "dobble"]


def write_lists() -> list[str]:
    words = [(f"the word {number}", f"das Wort {number}") for number in range(ROWS)]
    Path("words.csv").write_text("English;Deutsch\n" + "".join(f"{left};{right}\n" for left, right in words))
    typed = (f"{number}. {left} - {right}\n" for number, (left, right) in enumerate(words, 1))
    Path("typed.txt").write_text("".join(typed))
    Path("sums.csv").write_text("".join(f"{number}/8,{number / 8}\n" for number in range(ROWS)))
    Path("tex.txt").write_text("".join(f"$\\sqrt{{x^{{{number}}}}}$\tw{number}\n" for number in range(ROWS)))
    workbook = Workbook()
    for number, (left, _) in enumerate(words):
        workbook.active.append([left, number + 0.5])
        workbook.active.cell(number + 1, 2).number_format = "#,##0.00"
    workbook.save("prices.xlsx")
    return ["words.csv", "typed.txt", "sums.csv", "tex.txt", "prices.xlsx"]


def median_ms(line: str) -> str:
    return f"{1000 * statistics.median(seconds(BINARY, *line.split()) for _ in range(RUNS)):.0f} ms"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        heading("List", "Dobble from 30 of its rows", "Flash cards from all")
        for name in write_lists():
            row(
                f"`{name}`",
                median_ms(f"cards dobble --list {name} --rows 1-30"),
                median_ms(f"cards flashcards --list {name} --cards 1"),
            )
        Path("short.csv").write_text("".join(f"the word {number};das Wort {number}\n" for number in range(30)))
        heading("Game", "`build`")
        for game in GAMES:
            row(f"`{game}`", median_ms(f"build {game} --list short.csv"))


if __name__ == "__main__":
    main()
