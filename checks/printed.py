"""Printed pages as data, for the checks of the games from a list. mupdf says where each letter and line is.

A place or a direction is a complex number, in millimetres from the page's top left.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from press import deckpress, run

MM = 25.4 / 72


@dataclass
class Text:
    """One line."""

    words: str
    points: float
    middle: complex
    up: complex
    letters: list

    def sees(self, place):
        """A place as this text's reader has it: to the right of the text, and below it."""
        return (place - self.middle) / (self.up * 1j)


@dataclass
class Stroke:
    corners: list
    width: float
    closed: bool

    @property
    def middle(self):
        return np.mean(self.corners)

    @property
    def sides(self):
        return list(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))

    def holds(self, place):
        return len({((place - a) * (b - a).conjugate()).imag > 0 for a, b in self.sides if abs(b - a) > 0.01}) == 1


@dataclass
class Page:
    size: complex
    texts: list = field(default_factory=list)
    strokes: list = field(default_factory=list)

    @property
    def words(self):
        return " ".join(text.words for text in self.texts)

    def find(self, pattern, inside=None):
        found = [text for text in self.texts if re.fullmatch(pattern, text.words)]
        return [text for text in found if inside is None or inside.holds(text.middle)]

    def frames(self):
        """The outlines that are larger than a badge, and lie in no larger one."""
        reach = [(abs(line.corners[0] - line.middle), line) for line in self.strokes if line.closed and line.width]
        reach = [(size, line) for size, line in reach if size > 8]
        return [
            line
            for size, line in reach
            if not any(larger > size + 0.1 and other.holds(line.middle) for larger, other in reach)
        ]


def placer(matrix):
    a, b, c, d, e, f = (float(part) * MM for part in matrix.split())
    return lambda x, y: complex(a * float(x) + c * float(y) + e, b * float(x) + d * float(y) + f)


def read_text(element):
    place = placer(element.get("transform"))
    words, letters = "", []
    for span in element:
        a, b, c, d = map(float, span.get("trm").split())
        ahead, up = place(a, b) - place(0, 0), place(c, d) - place(0, 0)
        assert abs(ahead - up * 1j) < 0.01 * abs(up), "a text is mirrored or squeezed"
        for glyph in span:
            letter, start = glyph.get("unicode"), place(glyph.get("x"), glyph.get("y"))
            words += letter
            # A little less than the ink of Noto Sans.
            top, foot = 0.53 if letter in "acegmnopqrsuvwxyz-.," else 0.7, -0.22 if letter in "gjpqy" else 0
            left, right = start + 0.05 * ahead, start + (float(glyph.get("adv")) - 0.05) * ahead
            if letter != " ":
                letters.append([left + foot * up, left + top * up, right + top * up, right + foot * up])
    first, last = element[0][0], element[-1][-1]
    ends = place(first.get("x"), first.get("y")) + place(last.get("x"), last.get("y")) + float(last.get("adv")) * ahead
    return Text(words, abs(up) / MM, ends / 2 + 0.36 * up, up / abs(up), letters)


def read_strokes(element):
    """The edge of a filled shape is a stroke of no width."""
    place = placer(element.get("transform"))
    width = abs(place(element.get("linewidth", 0), 0) - place(0, 0))
    strokes = []
    for step in element:
        if step.tag == "moveto":
            strokes.append(Stroke([], width, closed=False))
        corners = strokes[-1].corners
        if step.tag == "closepath":
            strokes[-1].closed = True
        elif step.tag == "curveto":
            near, far, end = (place(step.get(f"x{n}"), step.get(f"y{n}")) for n in (1, 2, 3))
            corners += [(corners[-1] + 3 * near + 3 * far + end) / 8, end]
        else:
            corners.append(place(step.get("x"), step.get("y")))
    return strokes


def read(pdf, numbers="1-N"):
    pages = []
    for sheet in ElementTree.fromstring(run("mutool", "trace", pdf, numbers)).iter("page"):
        page = Page(complex(*map(float, sheet.get("mediabox").split()[2:])) * MM)
        for element in sheet.iter():
            if element.tag == "fill_text":
                page.texts.append(read_text(element))
            elif element.tag in ("stroke_path", "fill_path"):
                page.strokes += read_strokes(element)
        pages.append(page)
    return pages


def nearest(things, place):
    return min(things, key=lambda thing: abs(thing.middle - place))


def beside(text, others):
    """The next one to the right, on the same line."""
    level = [other for other in others if abs(text.sees(other.middle).imag) < 2 and text.sees(other.middle).real > 0]
    return nearest(level, text.middle)


QUESTION, ANSWER, CELL = r"ask\d+", r"say\d+", r"(ask|say|odd)\d+"
# A second question for an answer, a second answer for a question, and a row that is there twice.
REPEATS = [("ask98", "say1"), ("ask2", "say99"), ("ask3", "say3")]
# As with big and large beside groß and riesig: these rows say that two earlier ones can be mixed up.
SYNONYMS = [("ask1", "say2"), ("ask2", "say1")]


def numbered(count):
    return [(f"ask{n}", f"say{n}") for n in range(1, count + 1)]


def deck_of(game, rows, keys=""):
    Path("list.tsv").write_text("".join(f"{question}\t{answer}\n" for question, answer in rows))
    Path("deck.toml").write_text(f'game = "{game}"\n[{game}]\nlist = "list.tsv"\nheading = false\n{keys}')
    return "deck.toml"


def pack(deck, flags=""):
    """The words on the cover of a pack for 28, and a reader for the pages that it lists under a name."""
    deckpress(f"pack {deck} --pupils 28 {flags} -o pack.pdf")
    cover = run("pdftotext", "-layout", "-l", 1, "pack.pdf", "-").decode()

    def part(name):
        [numbers] = re.findall(rf"^ *(\d+(?:–\d+)?)  +.*{name}", cover, re.MULTILINE)
        return read("pack.pdf", numbers.replace("–", "-"))

    return " ".join(cover.split()), part
