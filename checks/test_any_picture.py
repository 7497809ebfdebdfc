"""Any picture prints as a browser draws it, is stored once, and has its credit."""

import base64
import io
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from press import BINARY, build, deckpress, mismatch, pixels, poppler, run

SQUARE = "<rect x='10' y='10' width='80' height='80'"
STOPS = "<stop stop-color='#e00'/><stop offset='1' stop-color='#00e' stop-opacity='.2'/>"


def embedded():
    file = io.BytesIO()
    picture = Image.new("RGB", (80, 40), "#c02")
    picture.paste("#0b3", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[0x112] = 6
    picture.save(file, "JPEG", exif=exif, quality=95)
    return base64.b64encode(file.getvalue()).decode()


INNER = base64.b64encode(
    b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><path d='M0 0H2L0 2Z' fill='teal'/></svg>"
).decode()
DRAWINGS = {
    "gradient": f"<radialGradient id='g'>{STOPS}</radialGradient>{SQUARE} fill='url(#g)'/>",
    "styled stops": "<style>.a{stop-color:#0a0}</style><linearGradient id='g'><stop class='a'/><stop offset='1'/>"
    f"</linearGradient>{SQUARE} style='fill:url(#g)'/>",
    "opacity": f"{SQUARE} fill='blue' opacity='.4'/><circle cx='30' cy='30' r='30' fill='red' fill-opacity='.6'/>",
    "mask": f"<mask id='m'><circle cx='50' cy='50' r='30' fill='#bbb'/></mask>{SQUARE} mask='url(#m)'/>",
    "filter": "<filter id='f'><feFlood style='flood-color:purple'/><feComposite in2='SourceAlpha' operator='in'/>"
    f"<feGaussianBlur stdDeviation='3'/></filter>{SQUARE} filter='url(#f)'/>",
    "blend": f"{SQUARE} fill='cyan'/><circle cx='50' cy='50' r='30' fill='red' style='mix-blend-mode:multiply'/>",
    "pattern": "<pattern id='p' width='40' height='40' patternUnits='userSpaceOnUse'><path d='M0 0H30V30H0Z'/>"
    f"</pattern>{SQUARE} fill='url(#p)'/>",
    "marker": "<marker id='m' markerWidth='9' markerHeight='9'><path d='M0 0H9V9Z'/></marker>"
    "<path d='M10 10H50V50' fill='none' stroke='red' stroke-width='4' style='marker:url(#m)'/>",
    "clip by a clone of a clone": "<defs><circle id='a' r='70'/><use id='b' href='#a'/></defs><clipPath id='c'>"
    f"<use href='#b'/></clipPath>{SQUARE} fill='red'/>{SQUARE} clip-path='url(#c)'/>",
    "photo": f"<image width='100' height='100' href='data:image/jpeg;base64,{embedded()}'/>",
    "svg": f"<image width='90' height='90' href='data:image/svg+xml;base64,{INNER}'/>",
}


def write_svg(body):
    Path("a.svg").write_text(f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>")


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_prints_as_chromium_draws_it(page, name):
    write_svg(DRAWINGS[name])
    Path("deck.toml").write_text('game = "set"\n[back]\nart = "a.svg"\nfit = "cover"\ncolor = "#fd4"\n')
    Path("a.html").write_text("<body style='margin:0;background:#fd4'><img src='a.svg' width=250 height=250>")
    page.set_viewport_size({"width": 250, "height": 250})
    page.goto(Path("a.html").resolve().as_uri())
    wanted = pixels(page.screenshot())
    assert (np.abs(wanted - (255, 221, 68)).max(axis=2) > 70).mean() > 0.08, "the drawing shows"
    [back] = poppler(build("deck.toml --cards 1 --per-card --card-size square --backs long-edge --side back"), 100)
    assert mismatch(back, wanted) == 0
    assert np.abs(back[:250, :250] - wanted).mean() < 5


def test_text_in_a_drawing_is_drawn():
    write_svg("<text x='50' y='80' text-anchor='middle' style='font: bold 90px Arial'> H </text>")
    Path("deck.toml").write_text('game = "set"\n[back]\nart = "a.svg"\nfit = "cover"\n')
    [back] = poppler(build("deck.toml --cards 1 --per-card --card-size square --backs long-edge --side back"), 40)
    rows, columns = np.nonzero(back[..., 0] < 128)
    # Noto Sans's capitals are 0.714 em high.
    assert abs(rows.min() - (80 - 0.714 * 90)) <= 1.5 and abs(rows.max() - 79) <= 1.5
    assert abs(columns.mean() - 49.5) <= 1


def photo(name, size, **options):
    """Noise over four coloured quarters: red at the top left, then green, blue and yellow."""
    quarters = np.array([[(220, 30, 30), (30, 200, 30)], [(30, 30, 220), (220, 220, 30)]], np.uint8)
    plain = np.asarray(Image.fromarray(quarters).resize(size, Image.Resampling.NEAREST))
    noise = np.random.default_rng(0).integers(0, 30, plain.shape, dtype=np.uint8)
    Image.fromarray(plain + noise).save(name, **options)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_large_photo_is_upright_cropped_and_stored_once(name):
    exif = Image.Exif()
    exif[0x112] = 6
    photo(name, (4000, 3000) if name == "a.jpg" else (2400, 1800), exif=exif)
    Path("deck.toml").write_text(f'game = "set"\n[back]\nart = "{name}"\nfit = "cover"\n')
    pdf = build("deck.toml --backs long-edge")
    assert Path(pdf).stat().st_size < 2_000_000
    listed = [row.split() for row in run("pdfimages", "-list", pdf).decode().splitlines()[2:]]
    assert {(row[3], row[4], row[10]) for row in listed} == {("1500", "2100", listed[0][10])}
    deckpress("preview deck.toml 1 --back -o back.svg")
    back = pixels(run("rsvg-convert", "-w", 100, "back.svg"))
    assert np.abs(back[30, 75] - (235, 45, 45)).max() < 20, "a quarter turn takes red to the top right"


def test_every_reader_shows_the_ground_through_a_tinted_picture():
    write_svg(
        "<radialGradient id='g'><stop/><stop offset='1' stop-color='#fff'/></radialGradient>"
        "<circle cx='50' cy='50' r='35' fill='none' stroke='url(#g)' stroke-width='30'/>"
    )
    Path("deck.toml").write_text('game = "set"\nshapes.oval = "a.svg"\nface.background = "#ffc"\n')
    pdf = build("deck.toml --cards 3 --per-card")
    run("qpdf", "--check", pdf)
    assert "smask" in run("pdfimages", "-list", pdf).decode()
    [wanted] = poppler(pdf, 100)
    assert tuple(wanted[175, 125]) == (255, 255, 204)
    assert wanted[175, 99, 0] + 40 < wanted[175, 78, 0], "the ring is darker on its inside"
    run("gs", "-q", "-r100", "-sDEVICE=png16m", "-o", "gs.png", pdf)
    pypdfium2.PdfDocument(pdf)[0].render(100 / 72).to_pil().save("pdfium.png")
    deckpress("preview deck.toml 3 --dpi 100 -o resvg.png")
    for other in ("gs.png", "pdfium.png", "resvg.png"):
        assert mismatch(pixels(other), wanted) < 0.005, other


def text_of(pdf):
    return run("pdftotext", pdf, "-").decode()


@pytest.mark.parametrize("line", ['shapes.oval = "🐱"', 'title = "Cats 🐱"'])
@pytest.mark.parametrize("paper", ["a4", "letter", "a6"])
def test_every_sheet_with_emoji_gives_their_credit(line, paper):
    Path("deck.toml").write_text(f'game = "set"\n{line}\n')
    pages = text_of(build(f"deck.toml --cards 1-18 --paper {paper}")).split("\f")[:-1]
    assert pages and all("Twemoji" in page and "CC BY 4.0" in page for page in pages)
    deckpress("rules deck.toml -o rules.pdf")
    assert "Twemoji" in text_of("rules.pdf")
    assert "Twemoji" not in text_of(build(f"set --paper {paper}"))


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        (
            'game = "set"\nset.shapes = ["🐱", "Hund", "oval"]\nshapes = { Hund = ":dog:", oval = "my sail.svg" }',
            "cat Hund my sail",
        ),
        ('game = "barabashka"\nshapes.book = "🐱"', "ghost chair cat bottle mouse"),
    ],
)
def test_each_picture_has_its_name_under_it(spec, names):
    write_svg("<path d='M0 99H99V0Z'/>")
    shutil.copy("a.svg", "my sail.svg")
    Path("deck.toml").write_text(f"{spec}\nface.names = true\n")
    text = run("pdftotext", "-raw", build("deck.toml --per-card --no-labels"), "-").decode()
    assert set(text.split()) >= set(names.split())
    assert "oval" not in text and "book" not in text


@pytest.mark.parametrize("progressive", [False, True])
def test_a_large_jpeg_as_a_symbol_is_upright_and_whole_or_else_refused(progressive):
    exif = Image.Exif()
    exif[0x112] = 6
    photo("a.jpg", (4001, 3003), exif=exif, progressive=progressive)
    Path("deck.toml").write_text('game = "dobble"\ndobble.symbols = ["a.jpg", "b", "c", "e", "f", "g", "h"]\n')
    run("pdfimages", "-j", build("deck.toml"), "found")
    found = pixels("found-000.jpg")
    height, width = found.shape[:2]
    assert 700 < height < 1200 and abs(width / height - 0.75) < 0.01
    assert np.abs(found[height // 4, 3 * width // 4] - (235, 45, 45)).max() < 20
    whole = Path("a.jpg").read_bytes()
    for share in (0.3, 0.9):
        Path("a.jpg").write_bytes(whole[: int(share * len(whole))])
        done = subprocess.run([BINARY, "build", "deck.toml"], capture_output=True, text=True, check=False)
        assert "a.jpg ends before its picture does" in done.stderr


def test_a_small_drawing_on_a_large_scan_keeps_its_pixels():
    scan = Image.new("RGB", (4000, 3000), "white")
    scan.paste("navy", (1600, 1200, 2200, 1600))
    scan.save("a.jpg", quality=95)
    Path("deck.toml").write_text('game = "dobble"\ndobble.symbols = ["a.jpg", "b", "c", "e", "f", "g", "h"]\n')
    first = run("pdfimages", "-list", build("deck.toml")).decode().splitlines()[2].split()
    assert abs(int(first[3]) - 600) < 20 and abs(int(first[4]) - 400) < 20
