"""The games from a list, played from the printed pages alone: mupdf says where each letter and line is.

A place or a direction is a complex number, in millimetres from the page's top left.
"""

import cmath
import itertools
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from press import PAPERS, POKER, build, deckpress, poppler, run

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


def fold_line(page):
    """A place on the line with the most dashes, and its direction."""
    dashes = [line.corners for line in page.strokes if len(line.corners) == 2]
    lines = Counter(
        (round(a.real, 2), 1j) if abs((b - a).real) < 0.01 else (round(a.imag, 2) * 1j, 1) for a, b in dashes
    )
    [(line, count)] = lines.most_common(1)
    assert count > 30
    return line


def backs_behind(pages, flip):
    """Turns or folds each sheet, and counts what lies back to back: question, answer, and the deck's letter."""
    seen = Counter()
    for front, back in zip(pages, pages, strict=True) if flip == "fold" else zip(pages[::2], pages[1::2], strict=True):
        if flip == "fold":
            start, axis = fold_line(front)
        else:
            start, axis = front.size / 2, 1j if (flip == "long-edge") == (front.size.imag > front.size.real) else 1

        def through(place, start=start, axis=axis):
            return start + axis**2 * (place - start).conjugate()

        assert len(front.find(QUESTION)) == len(back.find(ANSWER))
        for question in front.find(QUESTION):
            behind = through(question.middle)
            answer = nearest(back.find(ANSWER), behind)
            frames = nearest(front.frames(), question.middle), nearest(back.frames(), behind)
            assert abs(answer.middle - behind) < 1, "an answer is out of place"
            assert all(min(abs(through(a) - b) for b in frames[1].corners) < 0.1 for a in frames[0].corners)
            assert abs(through(question.middle + question.up) - behind - answer.up) < 0.01, "an answer is upside down"
            letters = [
                "".join(mark.words for mark in page.find("[A-Z]") if nearest(page.find(CELL), mark.middle) is text)
                for page, text in ((front, question), (back, answer))
            ]
            assert letters[0] == letters[1]
            seen[question.words, answer.words, letters[0]] += 1
    return seen


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long-edge", "short-edge", "fold"])
def test_each_answer_lies_behind_its_question(paper, flip):
    rows = numbered(11)
    deck = deck_of("flashcards", rows)
    ways_up = set()
    for flags, letters in [("", [""]), ("--card-size 60x95mm", [""]), ("--card-size 95x60mm --copies 3", "ABC")]:
        pages = read(build(f"{deck} --paper {paper} --backs {flip} {flags}"))
        assert backs_behind(pages, flip) == Counter((*row, letter) for row in rows for letter in letters)
        assert len(pages[-1].find(ANSWER)) < max(len(page.find(ANSWER)) for page in pages)
        ways_up |= {round(text.up.imag) for text in pages[0].find(QUESTION)}
    assert ways_up == {-1, 0}, "one size should lie upright, and one turned"


def test_a_sheet_that_is_turned_on_the_wrong_edge_is_noticed():
    pages = read(build(deck_of("flashcards", numbered(8))))
    assert set(backs_behind(pages, "long-edge")) == {(*row, "") for row in numbered(8)}
    with pytest.raises(AssertionError):
        backs_behind(pages, "short-edge")
    pages[1].texts = [replace(text, up=-text.up) for text in pages[1].texts]
    with pytest.raises(AssertionError, match="upside down"):
        backs_behind(pages, "long-edge")


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_a_page_for_each_side_can_be_printed_two_sided(flip):
    rows = numbered(3)
    for size in ("poker", "95x60mm"):
        pages = read(build(f"{deck_of('flashcards', rows)} --per-card --backs {flip} --card-size {size}"))
        assert list(backs_behind(pages, flip)) == [(*row, "") for row in rows]


def test_drivethrucards_gets_each_answer_before_its_question():
    rows = numbered(3)
    pages = read(build(f"{deck_of('flashcards', rows)} --copies 2 --preset drivethrucards"))
    texts = [text for page in pages for text in page.find(CELL)]
    assert len(texts) == len(pages)
    assert [text.words for text in texts] == [cell for row in rows * 2 for cell in row[::-1]]
    assert all(abs(text.up + 1j) < 0.01 for text in texts)


def recogniser(arguments):
    """Names the upright word in a card's picture, by its likeness to the pages of a PDF; None if there is none."""

    def middle(picture):
        return np.asarray(picture.convert("L").resize((120, 120), Image.Resampling.BOX), float)[30:90, 10:110]

    pdf = build(f"{arguments} --per-card")
    known = {}
    for page, picture in zip(read(pdf), poppler(pdf, 100), strict=True):
        [text] = page.find(CELL)
        upright = Image.fromarray(picture.astype(np.uint8)).rotate(180 if text.up.imag > 0 else 0)
        known[text.words] = middle(upright)

    def recognise(picture):
        seen = middle(picture).ravel()
        likeness, word = max((np.corrcoef(seen, face.ravel())[0, 1], word) for word, face in known.items())
        return word if likeness > 0.9 else None

    return recognise


@pytest.mark.parametrize("preset", ["thegamecrafter", "makeplayingcards"])
def test_a_shop_gets_each_answer_under_its_questions_name(preset):
    rows = numbered(3)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(f"{deck} --card-size poker")
    deckpress(f"build {deck} --copies 2 --preset {preset} -o shop")

    def trimmed(path):
        picture = Image.open(path)
        x, y = ((whole - round(side * 300 / 25.4)) // 2 for whole, side in zip(picture.size, POKER, strict=True))
        return picture.crop((x, y, picture.width - x, picture.height - y))

    fronts = sorted(Path("shop").glob("[0-9]*.png"))
    pairs = [(recognise(trimmed(path)), recognise(trimmed(f"shop/back-{path.name}"))) for path in fronts]
    assert pairs == sorted(rows * 2)
    assert len(list(Path("shop").glob("*.png"))) == 2 * len(fronts)
    assert recognise(trimmed(fronts[0]).rotate(180)) is None


def test_a_picture_for_another_shop_has_its_answer_upright():
    rows = numbered(2)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(deck)
    deckpress(f"build {deck} --per-card --format png -o shop")
    assert [tuple(recognise(Image.open(f"shop/{side}{n}.png")) for side in ("", "back-")) for n in (1, 2)] == rows


def test_tabletop_simulator_has_each_answer_in_its_questions_slot():
    # More than one grid holds.
    rows = numbered(72)
    deck = deck_of("flashcards", rows)
    recognise = recogniser(deck)
    deckpress(f"build {deck} --preset tts -o table")
    [saved] = json.loads(Path("table/deck.json").read_text())["ObjectStates"]
    grids = saved["CustomDeck"]
    assert len(grids) == 2
    assert all(grid["UniqueBack"] and not grid["BackIsHidden"] for grid in grids.values())
    addresses = [grid[side] for grid in grids.values() for side in ("FaceURL", "BackURL")]
    sheets = {address: Image.open(address.removeprefix("file://")) for address in addresses}

    def slot(grid, side, position):
        sheet = sheets[grid[side]]
        width, height = sheet.width // grid["NumWidth"], sheet.height // grid["NumHeight"]
        row, column = divmod(position, grid["NumWidth"])
        return sheet.crop((width * column, height * row, width * (column + 1), height * (row + 1)))

    for row, card_id, card in zip(rows, saved["DeckIDs"], saved["ContainedObjects"], strict=True):
        key, position = str(card_id // 100), card_id % 100
        assert (card["CardID"], card["CustomDeck"]) == (card_id, {key: grids[key]})
        assert tuple(recognise(slot(grids[key], side, position)) for side in ("FaceURL", "BackURL")) == row


def dominoes_on(pages):
    """Each as (answer, question), from left to right."""
    tiles = []
    for page in pages:
        for frame in page.frames():
            first, second = page.find(CELL, frame)
            tiles.append((first.words, second.words)[:: 1 if first.sees(second.middle).real > 0 else -1])
    return tiles


def loop_cards_on(pages):
    """For each deck's letter, its cards as (what follows "I have", what follows "Who has")."""
    decks = defaultdict(list)
    for page in pages:
        for top in page.find("I have.…"):
            places = [(top.sees(text.middle), text) for text in page.texts]
            column = sorted((pair for pair in places if abs(pair[0].real) < 5), key=lambda pair: pair[0].imag)
            answer, asks, question = [text for place, text in column if place.imag > 1][:3]
            assert asks.words.startswith("Who has")
            marks = [mark for mark in page.find("[A-Z]") if nearest(page.find(QUESTION), mark.middle) is question]
            decks["".join(mark.words for mark in marks)].append((answer.words, question.words))
    return decks


def rings(tiles, rows):
    """For every way to play on from the first card until it is next, how many cards that takes; 0 for a dead end."""

    def play(chain):
        followers = [n for n, (answer, _) in enumerate(tiles) if (tiles[chain[-1]][1], answer) in rows]
        if not followers:
            yield 0
        for n in followers:
            yield from [len(chain) if n == 0 else 0] if n in chain else play([*chain, n])

    return list(play([0]))


@pytest.mark.parametrize("count", [3, 4, 29, 100])
@pytest.mark.parametrize("game", ["dominoes", "loop"])
def test_the_printed_cards_close_into_one_ring(game, count):
    rows = numbered(count) + (REPEATS if count < 100 else [])
    pages = read(build(deck_of(game, rows)))
    tiles = dominoes_on(pages) if game == "dominoes" else loop_cards_on(pages)[""]
    assert len(tiles) == count
    assert rings(tiles, rows) == [count]
    (a, b), (c, d), *rest = tiles
    assert rings([(a, d), (c, b), *rest], rows) != [count], "two swapped questions cut the ring in two"
    assert rings(tiles, [*rows, (b, a)]) != [count], "a second answer opens a short cut"


def test_synonyms_open_no_short_cut_through_the_ring():
    rows = numbered(8) + SYNONYMS
    tiles = loop_cards_on(read(build(deck_of("loop", rows))))[""]
    assert rings(tiles, rows) == [len(tiles)]


def hands_by_the_cover(cover):
    """For each deck's letter, how many cards each of its pupils takes."""
    plan = re.search(r"minutes 1\. (.*?) 2\. ", cover)[1]
    groups = re.findall(r"Decks? ([A-Z, ]+): (\d+) pupils(?: each)?\. (.*?\.)", plan)
    if groups:
        assert f"into {sum(len(letters.split(', ')) for letters, _, _ in groups)} groups" in plan
    else:
        groups = [("", 28, re.fullmatch(r"Deal all the cards round the class, one at a time\. (.*)", plan)[1])]
    hands = {}
    for letters, pupils, sentence in groups:
        if sentence == "Each pupil takes one card.":
            taken = [1] * int(pupils)
        else:
            words = re.fullmatch(r"The first (\d+) pupils take (\d+) cards, and the others (\d+)\.", sentence)
            first, more, fewer = map(int, words.groups())
            taken = [more] * first + [fewer] * (int(pupils) - first)
        hands |= dict.fromkeys(letters.split(", "), taken)
    return hands


@pytest.mark.parametrize("count", [20, 28, 31])
def test_a_loop_has_a_card_for_every_pupil_as_its_cover_says(count):
    rows = numbered(count)
    cover, part = pack(deck_of("loop", rows))
    decks, hands = loop_cards_on(part(f"decks? of {count} cards")), hands_by_the_cover(cover)
    assert f"{'One deck' if len(decks) == 1 else f'{len(decks)} decks'} of {count} cards" in cover
    assert decks.keys() == hands.keys()
    assert sum(map(len, hands.values())) == 28
    for letter, tiles in decks.items():
        assert rings(tiles, rows) == [len(tiles)] == [count]
        dealt = Counter(n % len(hands[letter]) for n in range(len(tiles)))
        assert [dealt[pupil] for pupil in range(len(hands[letter]))] == hands[letter]
        assert min(hands[letter]) > 0


def bingo_cards_on(pages):
    """By its number, each card's rows of words."""
    grids = {}
    for page in pages:
        for frame in page.frames():
            [number], squares = page.find(r"\d+", frame), page.find(CELL, frame)
            side = round(len(squares) ** 0.5)
            squares.sort(key=lambda text: number.sees(text.middle).imag)
            lines = [squares[start : start + side] for start in range(0, len(squares), side)]
            assert int(number.words) not in grids
            grids[int(number.words)] = np.array(
                [[text.words for text in sorted(line, key=lambda t: number.sees(t.middle).real)] for line in lines]
            )
    return grids


def first_lines(grids, answers):
    """The cards that are first to fill a line, and after how many calls."""
    for calls in range(1, len(answers) + 1):
        winners = []
        for number, grid in grids.items():
            marked = np.isin(grid, answers[:calls])
            if any(line.all() for line in [*marked, *marked.T, marked.diagonal(), marked[::-1].diagonal()]):
                winners.append(number)
        if winners:
            return winners, calls
    return None


@pytest.mark.parametrize(("count", "side"), [(9, 3), (18, 3), (24, 4), (40, 5)])
def test_each_order_of_calls_has_just_its_stated_winner(count, side):
    rows = [*numbered(count), REPEATS[0]]
    _, part = pack(deck_of("bingo", rows))
    grids = bingo_cards_on(part("deck of 28 cards"))
    assert list(grids) == list(range(1, 29))
    assert all(grid.shape == (side, side) and len(set(grid.flat)) == side**2 for grid in grids.values())
    assert len({grid.tobytes() for grid in grids.values()}) == 28
    winners = []
    for page in part("the key to the game"):
        claim = re.search(r"Of cards 1–28, card (\d+) is the first to have a line, at call (\d+)\.", page.words)
        if not claim:
            continue
        calls = sorted((int(n.words[:-1]), beside(n, page.find(QUESTION))) for n in page.find(r"\d+\."))
        assert [n for n, _ in calls] == list(range(1, len(calls) + 1))
        answers = [dict(rows)[question.words] for _, question in calls]
        assert answers == [beside(question, page.find(ANSWER)).words for _, question in calls]
        assert set(answers) == {answer for _, answer in rows}
        winner, at = map(int, claim.groups())
        assert first_lines(grids, answers) == ([winner], at)
        assert first_lines(grids, answers[: at - 1] + answers[at:]) != ([winner], at)
        winners.append(winner)
    assert len(set(winners)) == len(winners) == 3


def clockwise(triangle):
    """Its sides' middles."""
    middles = [(a + b) / 2 for a, b in triangle.sides]
    return sorted(middles, key=lambda place: cmath.phase(place - triangle.middle))


def pieces_on(pages):
    """By its number, each piece's words, clockwise, with None for a blank side."""
    pieces = {}
    for page in pages:
        for frame in page.frames():
            [number], edges, sides = page.find(r"\d+", frame), clockwise(frame), [None] * 3
            for text in page.find(CELL, frame):
                side = min(range(3), key=lambda n: abs(edges[n] - text.middle))
                inward = frame.middle - edges[side]
                assert abs(text.up - inward / abs(inward)) < 0.01, "a text does not read from outside its edge"
                assert sides[side] is None
                sides[side] = text.words
            assert int(number.words) not in pieces
            pieces[int(number.words)] = sides
    return pieces


def fit(pieces, rows):
    """Lays the puzzle, and gives the pairs of pieces that touch.

    No side has two partners, so each step is forced, and a figure that comes out is the only one.
    """
    sides = [(number, n) for number in pieces for n in range(3)]
    pairs = {*rows, *(row[::-1] for row in rows)}
    partners = {(a, m): [(b, n) for b, n in sides if (pieces[a][m], pieces[b][n]) in pairs] for a, m in sides}
    assert all(len(found) < 2 for found in partners.values()), "a side has two partners"
    third = cmath.rect(1, cmath.tau / 3)
    # A piece's middle, and the step from there across its first side to the next middle.
    laid, waiting = {1: (0j, 1)}, [1]
    for a in waiting:
        for m in range(3):
            step = laid[a][1] * third**m
            for b, n in partners[a, m]:
                place = (laid[a][0] + step, -step / third**n)
                if b not in laid:
                    waiting.append(b)
                assert np.allclose(laid.setdefault(b, place), place), "a piece belongs in two places"
    assert laid.keys() == pieces.keys(), "a piece is left over"
    apart = {(a, b): abs(laid[a][0] - laid[b][0]) for a, b in itertools.permutations(laid, 2)}
    assert min(apart.values()) > 0.99, "pieces overlap"
    touching = {pair for pair, distance in apart.items() if distance < 1.01}
    assert touching == {(a, b) for (a, _), found in partners.items() for b, _ in found}, "strangers touch"
    return touching


def check_cuts(page):
    """Equal triangles in one block, which share whole sides. So each cut runs straight on, and enters no piece."""
    triangles = page.frames()
    lengths = [abs(a - b) for triangle in triangles for a, b in triangle.sides]
    assert len(lengths) == 3 * len(triangles)
    assert np.ptp(lengths) < 0.05
    origin, next_corner, _ = triangles[0].corners
    for corner in (corner for triangle in triangles for corner in triangle.corners):
        place = (corner - origin) / (next_corner - origin)
        steps = np.array([place.real - place.imag / 3**0.5, 2 * place.imag / 3**0.5])
        assert np.abs(steps - steps.round()).max() < 0.001, "a corner is off the lines of the cuts"
        assert 5 <= corner.real <= page.size.real - 5
        assert 5 <= corner.imag <= page.size.imag - 5
    middles = np.array([triangle.middle for triangle in triangles])
    apart = np.abs(middles[:, None] - middles) / (lengths[0] / 3**0.5)
    assert np.count_nonzero(apart < 0.99) == len(triangles)
    assert np.linalg.matrix_power((apart < 1.01).astype(float), len(triangles)).all()


def check_solution(pages, pieces, touching, rows):
    """A small figure shows the pieces themselves, and a large one the numbers of lines in a table."""
    figure = [frame for frame in pages[0].frames() if len(frame.corners) == 3]
    row_of = {cell: row for row in reversed(rows) for cell in row}
    for page in pages:
        for line in page.find(r"\d+\.?"):
            if page is not pages[0] or not any(triangle.holds(line.middle) for triangle in figure):
                question = beside(line, page.find(QUESTION))
                row_of[line.words.rstrip(".")] = question.words, beside(question, page.find(ANSWER)).words
    sides = []
    for triangle in figure:
        number = max(pages[0].find(r"\d+", triangle), key=lambda text: text.points)
        edges, shown = clockwise(triangle), [None] * 3
        for mark in pages[0].find(rf"\d+|{CELL}", triangle):
            if mark is not number:
                shown[min(range(3), key=lambda n: abs(edges[n] - mark.middle))] = row_of.get(mark.words)
        printed = [row_of.get(cell) for cell in pieces[int(number.words)]]
        assert shown in [printed[n:] + printed[:n] for n in range(3)], "the solution shows another piece"
        sides += [(int(number.words), edge, row) for edge, row in zip(edges, shown, strict=True)]
    assert sorted(number for number, _, _ in sides[::3]) == sorted(pieces)
    meetings = [(a, b) for a, b in itertools.permutations(sides, 2) if abs(a[1] - b[1]) < 0.1]
    assert {(a[0], b[0]) for a, b in meetings} == touching
    assert all(a[2] == b[2] and a[2] in rows for a, b in meetings), "the solution turns a piece wrongly"


@pytest.mark.parametrize(
    ("count", "decoys", "total"),
    [(5, 0, 6), (6, 0, 6), (9, 9, 9), (13, 4, None), (18, 0, 16), (30, 12, 24), (47, 3, None), (60, 0, None)],
)
def test_the_jigsaw_fits_in_the_one_way_that_its_solution_shows(count, decoys, total):
    rows = numbered(count) + (REPEATS if count < 60 else [])
    odd = [f"odd{n}" for n in range(decoys)]
    deck = deck_of("jigsaw", rows, f"decoys = {odd}")
    pages = read(build(f"{deck} --paper {'letter' if count % 2 else 'a4'}"))
    for page in pages:
        check_cuts(page)
    pieces = pieces_on(pages)
    assert total in (None, len(pieces))
    printed = [cell for sides in pieces.values() for cell in sides if cell]
    assert sorted(printed) == sorted([*itertools.chain(*numbered(count)), *odd])
    touching = fit(pieces, rows)
    assert len(touching) == 2 * count
    deckpress(f"rules {deck} --teacher -o key.pdf")
    check_solution(read("key.pdf", "2-N"), pieces, touching, rows)


def test_a_faulty_jigsaw_is_noticed():
    rows = numbered(18)
    deck = deck_of("jigsaw", rows)
    pages = read(build(deck))
    pieces = pieces_on(pages)
    inner = next(number for number, sides in pieces.items() if all(sides))
    mirrored = {number: sides[::-1] for number, sides in pieces.items()}
    with pytest.raises(AssertionError, match="two places"):
        fit(pieces | {inner: mirrored[inner]}, rows)
    with pytest.raises(AssertionError, match="two partners"):
        fit(pieces, [*rows, ("ask1", "say2")])
    deckpress(f"rules {deck} --teacher -o key.pdf")
    with pytest.raises(AssertionError, match="another piece"):
        check_solution(read("key.pdf", "2-N"), mirrored, fit(mirrored, rows), rows)
    triangle = pages[0].frames()[-1]
    triangle.corners = [corner + 0.5 for corner in triangle.corners]
    with pytest.raises(AssertionError, match="off the lines"):
        check_cuts(pages[0])
    pages[0].texts = [replace(text, up=-text.up) for text in pages[0].texts]
    with pytest.raises(AssertionError, match="from outside"):
        pieces_on(pages)


def puzzles_on(pages):
    """Each frame of a worksheet by its number: the page, the left column from the top, and the right by letter."""
    puzzles = {}
    for page in pages:
        for frame in page.frames():
            corner = min(frame.corners, key=lambda place: place.real + place.imag)
            left = [text for text in page.find(CELL, frame) if text.middle.real < frame.middle.real]
            right = {
                mark: beside(page.find(mark, frame)[0], page.find(CELL, frame)) for mark in "ABCDEFGH"[: len(left)]
            }
            number = int(nearest(page.find(r"\d+"), corner).words)
            puzzles[number] = page, sorted(left, key=lambda text: text.middle.imag), right
    return puzzles


def solve_joins(pages, rows):
    """For each frame, all the letters that fit each line."""
    return {
        number: ["".join(mark for mark in right if (text.words, right[mark].words) in rows) for text in left]
        for number, (_, left, right) in puzzles_on(pages).items()
    }


def letters_in(key):
    return {int(n): letters.split() for n, letters in re.findall(r"(\d+)\. ?((?:[A-H]\b ?)+)", key)}


@pytest.mark.parametrize("game", ["flashcards", "memory", "dominoes", "loop", "bingo", "jigsaw"])
def test_the_key_joins_the_pairs_of_the_printed_worksheet(game):
    rows = numbered(14) + REPEATS
    deckpress(f"worksheet {deck_of(game, rows)} --count 8 -o sheet.pdf --key key.pdf")
    sheet, key = read("sheet.pdf"), read("key.pdf")
    solved = solve_joins(sheet, rows)
    assert len(solved) == 8
    assert letters_in(" ".join(page.words for page in key)) == solved
    assert solve_joins(sheet, rows[2:] + SYNONYMS) != solved
    assert solve_joins(key, rows) == solved
    for number, (page, left, right) in puzzles_on(key).items():
        ends = [line.corners for line in page.strokes if len(line.corners) == 2 and line.width]
        for text, letter in zip(left, solved[number], strict=True):
            level = [(a, b) for a, b in ends if abs(a.imag - text.middle.imag) < 1 and a.real > text.middle.real]
            _, end = min(level, key=lambda line: line[0].real)
            assert nearest(right.values(), end) is right[letter]


def test_synonyms_leave_each_line_of_a_worksheet_one_partner():
    rows = numbered(8) + SYNONYMS
    deckpress(f"worksheet {deck_of('flashcards', rows)} --count 8 -o sheet.pdf --key key.pdf")
    solved = solve_joins(read("sheet.pdf"), rows)
    assert [letters for puzzle in solved.values() for letters in puzzle if len(letters) != 1] == []


def test_a_packs_key_is_right_for_every_pupils_worksheet():
    rows = numbered(12)
    _, part = pack(deck_of("dominoes", rows))
    [key] = part("the answer key")
    stated = {}
    for first in key.find(r"1\..*"):
        level = [text for text in key.texts if abs(text.middle.imag - first.middle.imag) < 2]
        version, *words = [text.words for text in sorted(level, key=lambda text: text.middle.real)]
        stated[version] = letters_in(" ".join(words))
    sheets = part("A worksheet for each pupil")
    assert len(sheets) == 28
    assert stated == {re.search(r"Version ([A-Z]+)", page.words)[1]: solve_joins([page], rows) for page in sheets}


# Each has at most 40 letters. The first nine are the hardest, for the smallest bingo.
LONG = [
    "Rindfleischetikettierungsaufgabenordnung",
    "WOMEN WHO MOW MEADOWS ON WARM MONDAYS",
    "the movement of water through a membrane",
    "Geschwindigkeitsbegrenzung",
    "MAXIMUM COMMONWEALTH GOVERNMENT PROGRAMS",
    "a b c d e f g h i j k l m n o p q r s tu",
    "pneumonoultramicroscopicsilicovolcanosis",
    "uncharacteristically counterproductively",
    "DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFTSMATTE",
    "photosynthesis",
    "antidisestablishmentarianism",
    "Who wrote the play Romeo and Juliet?",
    "a word that names a thing or a person",
    "mother-in-law and great-great-grandson",
    "the Mediterranean Sea",
    "electroencephalography",
    "an angle of more than ninety degrees",
    "W",
    "gypsy jig",
    "die Krankenversicherungskarte",
    "qu'est-ce que tu as fait le week-end?",
    "internationalisation of communications",
    "a mammal",
    "carbon dioxide and water, with sunlight",
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
]
DOTS = 8


def squeezed(words):
    return re.sub("[ -]", "", words)


def cells_on(page):
    """The text and its size in each patch that lines enclose. No letter may touch a line or another line's letter."""

    def dots(places):
        return [(place.real * DOTS, place.imag * DOTS) for place in places]

    picture = Image.new("1", (round(page.size.real * DOTS), round(page.size.imag * DOTS)), 1)
    pen = ImageDraw.Draw(picture)
    for line in page.strokes:
        pen.line(dots(line.corners + line.corners[: line.closed]), 0, max(1, int(line.width * DOTS)))
    patches = ndimage.label(np.asarray(picture))[0]
    taken = np.zeros(patches.shape, bool)
    cells = defaultdict(list)
    for text in page.texts:
        corners = np.array([dots(letter) for letter in text.letters])
        (left, top), (right, foot) = corners.min(axis=(0, 1)).astype(int), corners.max(axis=(0, 1)).astype(int) + 1
        stencil = Image.new("1", (right - left, foot - top))
        for letter in corners - (left, top):
            ImageDraw.Draw(stencil).polygon(letter.ravel().tolist(), 1)
        box, ink = np.s_[top:foot, left:right], np.asarray(stencil)
        assert not taken[box][ink].any(), f"{text.words} overlaps other text"
        taken[box] |= ink
        # Numbers fill their badges, and stand beside the marks for cutting.
        if not text.words.isdigit() and text.words not in "?!":
            under = np.unique(patches[box][ink])
            assert len(under) == 1, f"{text.words} crosses a line"
            cells[under[0]].append(text)
    cells.pop(patches[0, 0], None)
    return [(squeezed("".join(t.words for t in texts)), min(t.points for t in texts)) for texts in cells.values()]


@pytest.mark.parametrize(
    ("game", "side"),
    [
        *((game, 0) for game in ["flashcards", "memory", "dominoes", "loop", "jigsaw"]),
        *(("bingo", n) for n in (3, 4, 5)),
    ],
)
def test_forty_letters_stay_in_their_place_at_9_pt(game, side):
    assert max(map(len, LONG)) == 40
    rows = [(cell[::-1] + "x" * (len(cell) == 1), cell) for cell in LONG[: side**2 or 12]]
    pages = read(build(deck_of(game, rows, f"size = {side}\ncards = 4" if side else "")))
    wanted = {squeezed(cell) for row in rows for cell in row[bool(side) :]}
    cells = [cell for page in pages for cell in cells_on(page) if not re.fullmatch("Bingo|Ihave…|Whohas…\\?", cell[0])]
    assert {words for words, _ in cells} == wanted
    assert {words: round(points, 1) for words, points in cells if points < 8.995} == {}


def test_text_that_is_small_or_astray_is_noticed():
    [page] = read(build(f"{deck_of('memory', zip(LONG[:2], LONG[2:4], strict=True))} --card-size 35x35mm"))
    assert min(points for _, points in cells_on(page)) < 9
    text = page.texts[0]
    with pytest.raises(AssertionError, match="overlaps"):
        cells_on(replace(page, texts=[*page.texts, text]))
    text.letters = [[corner + 14j * text.up for corner in letter] for letter in text.letters]
    with pytest.raises(AssertionError, match="crosses"):
        cells_on(page)
