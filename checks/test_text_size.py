"""No text is printed under 6 pt without a warning. mupdf says how large each letter is."""

import math
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from press import ALL, BINARY, poppler, run

LONG = "The Wednesday afternoon mathematics club of the lower school, second term, cupboard three, top shelf"


def made(line):
    """The warnings of a command that writes out.pdf."""
    done = subprocess.run([BINARY, *line.split(), "-o", "out.pdf"], capture_output=True, text=True, check=True)
    return [row for row in done.stderr.splitlines() if row.startswith("warning")]


def smallest_text():
    trace = run("mutool", "trace", "out.pdf").decode()

    def scale(matrix):
        a, b, c, d = map(float, matrix.split()[:4])
        return math.sqrt(abs(a * d - b * c))

    texts = re.findall(r'<fill_text [^>]*transform="([^"]*)"[^>]*>(.*?)</fill_text>', trace, re.DOTALL)
    return min(scale(page) * scale(span) for page, body in texts for span in re.findall(r'trm="([^"]*)"', body))


def write_spec(words):
    Path("deck.toml").write_text(f'game = "set"\ntitle = "{words}"\n[face]\ncaption = "{words}"\n')


@pytest.mark.parametrize("size", ["poker", "mini", "88x63mm", "30x40mm"])
@pytest.mark.parametrize("words", [LONG[:30], LONG[:50], LONG, "W" * 120])
def test_a_long_title_or_caption_is_wrapped_within_the_card(words, size):
    write_spec(words)
    warnings = made(f"build deck.toml --cards 81 --per-card --backs long-edge --card-size {size}")
    assert smallest_text() >= 5.98
    text = "".join(run("pdftotext", "-raw", "out.pdf", "-").decode().split())
    assert text.count("".join(words.split())) == 2 - len(warnings)
    assert text.count("…") == len(warnings)
    if size == "poker" and words in LONG:
        assert not warnings
    inked = next(poppler("out.pdf", 254)).min(axis=2) < 128
    assert np.count_nonzero(inked[30:-30, 30:-30]) == np.count_nonzero(inked)


@pytest.mark.parametrize("command", ["rules", "checklist", "worksheet --kind find"])
def test_a_handout_wraps_a_long_title(command):
    write_spec(LONG)
    assert not made(f"{command} deck.toml --paper a5")
    assert smallest_text() >= 5.98


@pytest.mark.parametrize("deck", ALL)
def test_built_in_decks_have_no_small_text(deck):
    sample = f"{deck} --sample 9"
    for line in (f"build {sample} --backs long-edge --copies 2", f"rules {deck}", f"checklist {sample}"):
        assert not made(line)
        assert smallest_text() >= 5.98, line


def test_lettering_that_cannot_be_larger_is_warned_of_with_its_size():
    Path("deck.toml").write_text('game = "barabashka"\n[barabashka]\nitems_per_card = 3\nfeatures = 4\n')
    assert not made("build deck.toml --cards 1")
    [warning] = made("build deck.toml --cards 1 --per-card --no-labels --card-size 20x20mm")
    assert float(re.search(r"only ([\d.]+) pt", warning)[1]) == pytest.approx(smallest_text(), abs=0.15)


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize("command", ["rules", "checklist --sample 20", "worksheet --kind grab"])
def test_a_handout_makes_room_for_the_letters_on_its_cards(command, paper):
    assert not made(f"{command} barabashka-3x3 --palette mono --paper {paper}")
    assert smallest_text() >= 5.98
