"""Marked private data, planted in every place that deckpress reads, is in nothing that it gives out."""

import base64
import io
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import openpyxl
import pytest
from openpyxl.comments import Comment
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from playwright.sync_api import expect

from browsing import (
    PAGE,
    bring,
    button,
    choose_game,
    download,
    drop_folder,
    field,
    go_to,
    list_rows,
    open_deck,
    paste_text,
    unzipped,
    visit,
)
from press import build, deckpress, mismatch, poppler, run

MARK = "QXZPRIV"
HOME = Path(f"{MARK}-home")
XMP = f"<x:xmpmeta xmlns:x='adobe:ns:meta/'><creator>{MARK}-xmp</creator></x:xmpmeta>".encode()
PICTURES = ["turned.jpg", "upright.jpg", "notes.png", "web.webp", "old.gif", "drawing.svg"]


def scene(seed):
    """Blocks of colour, which no turn or mirror leaves alike."""
    blocks = np.random.default_rng(seed).integers(0, 220, (3, 4, 3), dtype=np.uint8)
    return Image.fromarray(blocks).resize((640, 480), Image.Resampling.NEAREST)


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Artist] = f"{MARK}-artist"
    tags[ExifTags.Base.Model] = f"{MARK}-camera"
    tags[ExifTags.Base.Orientation] = orientation
    tags.get_ifd(ExifTags.IFD.GPSInfo).update({ExifTags.GPS.GPSAreaInformation: f"{MARK}-place".encode()})
    return tags


def swapping_profile():
    """A profile under which red shows as green, with the mark in its description."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"gXYZ", b"rXYZ").replace(b"????", b"gXYZ")
    return swapped.replace("built-in".encode("utf-16-be"), f"{MARK}!".encode("utf-16-be"))


def write_pictures(folder):
    scene(1).save(folder / "turned.jpg", exif=exif(6), xmp=XMP, icc_profile=swapping_profile())
    scene(2).save(folder / "upright.jpg", exif=exif(), xmp=XMP, comment=f"{MARK}-comment", progressive=True)
    with (folder / "upright.jpg").open("ab") as photo:
        photo.write(f"a phone's video: {MARK}".encode())
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", f"{MARK}-text")
    text.add_text("Comment", f"{MARK}-packed", zip=True)
    text.add_itxt("XML:com.adobe.xmp", XMP.decode())
    scene(3).save(folder / "notes.png", pnginfo=text, exif=exif(8))
    scene(4).save(folder / "web.webp", exif=exif(), xmp=XMP)
    scene(5).save(folder / "old.gif", comment=f"{MARK}-gif")
    inside = base64.b64encode((folder / "upright.jpg").read_bytes()).decode()
    (folder / "drawing.svg").write_text(
        f"""<?xml version="1.0"?><!-- {MARK}-comment -->
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ink="urn:ink"
            viewBox="0 0 90 60" ink:export-filename="/home/{MARK}/a.png" data-name="{MARK}-data">
          <title>{MARK}-title</title><desc>{MARK}-desc</desc><metadata><ink:author>{MARK}</ink:author></metadata>
          <style>/* {MARK}-style */ .{MARK}-class {{ fill: url(#sky) }}</style>
          <defs><linearGradient id="sky"><stop stop-color="blue"/><stop offset="1" stop-color="red"/></linearGradient>
            <text id="unused">{MARK}-unused</text></defs>
          <g id="{MARK}-layer" ink:label="{MARK}-label"><path class="{MARK}-class" d="M0 60H90V0Z"/></g>
          <g style="display:none"><text y="9">{MARK}-hidden</text></g>
          <text x="300" y="9">{MARK}-beside</text>
          <g transform="translate(0 -50)"><text transform="scale(2)" y="9">{MARK}-above</text><path d="M0 80h9v9z"/></g>
          <a href="https://example.org/{MARK}"><text x="60" y="55" font-size="12">sail</text></a>
          <image width="40" height="30" xlink:href="data:image/jpeg;base64,{inside}"/>
        </svg>"""
    )


def write_workbook(path, rows):
    book = openpyxl.Workbook()
    book.properties.creator = f"{MARK}-author"
    book.properties.title = f"{MARK}-title"
    sheet = book.active
    for row in [*rows, [f"{MARK}-row"]]:
        sheet.append(row)
    sheet.row_dimensions[len(rows) + 1].hidden = True
    sheet["D1"] = f"{MARK}-column"
    sheet.column_dimensions["D"].hidden = True
    sheet["A1"].comment = Comment(f"{MARK}-comment", f"{MARK}-commenter")
    for name, state in [("marks", "visible"), ("pupils", "hidden")]:
        other = book.create_sheet(f"{MARK}-{name}")
        other["A1"] = f"{MARK}-sheet"
        other.sheet_state = state
    book.save(path)


@pytest.fixture
def planted():
    """Two specs with all their files, in a folder that is private too."""
    art = HOME / f"{MARK}-art"
    art.mkdir(parents=True)
    write_pictures(art)
    paths = [f"{art.name}/{name}" for name in PICTURES]
    write_workbook(HOME / "words.xlsx", [*([path] for path in paths), ["dog", "Hund"]])
    write_workbook(HOME / "owned.xlsx", [[1], [2]])
    back = f"[back]\nart = '{paths[0]}'\n# art = 'C:\\{MARK}\\logo.png'\n[print]\nbacks = 'long-edge'\n"
    (HOME / "words.toml").write_text(f"game = 'dobble'\n[dobble]\nlist = 'words.xlsx'\n{back}")
    shapes = f"[set]\nfeatures = 2\n[shapes]\noval = '{paths[2]}'\ndiamond = '{paths[5]}'\n"
    (HOME / "shapes.toml").write_text(f"game = 'set'\n{shapes}{back}# tts_folder = '/home/{MARK}'\n")


def layers(data):
    """The bytes, and all that is packed inside them."""
    yield data
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from layers(archive.read(name))
    elif data.startswith(b"%PDF"):
        Path("search.pdf").write_bytes(data)
        yield run("qpdf", "--qdf", "--object-streams=disable", "search.pdf", "-")
        yield run("pdftotext", "-raw", "search.pdf", "-").replace(b"\n", b"")
    elif data.startswith(b"\x89PNG"):
        with Image.open(io.BytesIO(data)) as picture:
            yield repr(picture.text).encode() + picture.info.get("icc_profile", b"")
    else:
        for packed in re.findall(rb"[A-Za-z0-9+/]{100,}=*", data):
            yield from layers(base64.b64decode(packed[: len(packed) // 4 * 4]))


def holds_mark(data):
    spellings = [MARK.encode(), MARK.encode("utf-16-be"), MARK.encode("utf-16-be").hex().encode()]
    return any(spelling.lower() in layer.lower() for layer in layers(data) for spelling in spellings)


def test_the_search_finds_what_is_planted(planted):
    assert all(holds_mark(path.read_bytes()) for path in HOME.rglob("*") if path.is_file())
    Path("shown.toml").write_text(f"game = 'dobble'\ndobble.symbols = ['{MARK}', 'b', 'c', 'd', 'e']")
    assert holds_mark(Path(build("shown.toml")).read_bytes())


@pytest.mark.parametrize(("spec", "kind"), [("words", "match"), ("shapes", "find")])
def test_nothing_that_the_command_writes_holds_it(planted, spec, kind):
    deck = (HOME / f"{spec}.toml").resolve()
    for line in [
        "build {} --cut-file output/cut.svg",
        "build {} --format svg --cut-file output/cut.dxf",
        "build {} --per-card --dpi 40 --format png",
        "build {} --per-card --dpi 40 --format jpg",
        "build {} --preset drivethrucards --dpi 40 -o output/shop.pdf",
        "build {} --preset tts --dpi 40 -o output/table",
        f"build {{}} --owned {HOME}/owned.xlsx -o output/rest.pdf",
        "preview {} 1",
        "preview {} 1 --back",
        "check {} 1 2 -o output/why.svg",
        "rules {} --teacher",
        f"worksheet {{}} --kind {kind} --key output/key.pdf",
        "pack {} --pupils 2",
        "box {}",
        "play {}",
        "checklist {}",
        f"checklist {{}} --owned {HOME}/owned.xlsx -o output/checklist.html",
    ]:
        deckpress(line.format(deck))
    Path("output/cards.csv").write_text(deckpress(f"cards {deck} --format csv"))
    Path("output/info.json").write_text(deckpress(f"info {deck} --json"))
    written = [path for path in Path("output").rglob("*") if path.is_file()]
    assert len(written) > 30
    assert [path for path in written if MARK in str(path) or holds_mark(path.read_bytes())] == []


def assert_same_look(first, second):
    pages = [list(poppler(pdf, 100)) for pdf in (first, second)]
    assert [mismatch(*pair) for pair in zip(*pages, strict=True)] == [0] * len(pages[0])


def share(page):
    """The link, and the page to send."""
    button(page, "Share").click()
    link = field(page, "Link").input_value()
    sent = download(page, "Save a page to send")
    page.keyboard.press("Escape")
    return link, sent


@pytest.mark.parametrize("spec", ["words", "shapes"])
def test_nothing_that_the_page_gives_out_holds_it_and_the_deck_stays_the_same(planted, page, new_page, spec):
    with zipfile.ZipFile("in.zip", "w") as archive:
        for path in HOME.rglob("*.*"):
            if path.suffix != ".toml" or path.stem == spec:
                archive.write(path)
    (HOME / "deckpress.html").write_bytes(PAGE.read_bytes())
    page.goto((HOME / "deckpress.html").resolve().as_uri())
    field(page, "Open a saved deck").set_input_files("in.zip")
    sheets = download(page, "Download PDF").rename("sheets.pdf")
    saved = download(page, "Save")
    link, sent = share(page)
    given = [sheets, saved, sent, download(page, "Download the sheets as SVG files, in a zip")]
    go_to(page, "Lesson")
    given.append(download(page, "Download the whole lesson"))
    assert MARK not in unquote(link)
    assert [path for path in given if holds_mark(path.read_bytes())] == []

    zipfile.ZipFile(saved).extractall("unpacked")
    for name in unzipped(saved):
        if not name.endswith((".toml", ".svg")):
            with Image.open(f"unpacked/{name}") as picture:
                assert (dict(picture.getexif()), picture.info.get("icc_profile")) == ({}, None)
    assert_same_look(sheets, build(f"unpacked/{spec}.toml"))
    other = new_page()
    other.goto(sent.resolve().as_uri())
    assert_same_look(sheets, download(other, "Download PDF"))


def test_photos_and_a_workbook_that_are_dropped_are_saved_bare(planted, page):
    art = HOME / f"{MARK}-art"
    visit(page)
    expect(page.locator("h1")).not_to_be_empty()
    drop_folder(page, art)
    choose_game(page, "Dobble")
    expect(list_rows(page)).to_have_count(len(PICTURES))
    bring(page, "drop", "main", art / "turned.jpg")
    button(page, "On the back").click()
    saved = download(page, "Save")
    assert (len(unzipped(saved)), holds_mark(saved.read_bytes())) == (len(PICTURES) + 2, False)
    assert not holds_mark(download(page, "Download PDF").read_bytes())

    write_workbook("plain.xlsx", [[word] for word in ["a", "b", "c", "d", "e", "f", "g"]])
    visit(page)
    bring(page, "drop", "main", "plain.xlsx")
    choose_game(page, "Dobble")
    expect(list_rows(page)).to_have_count(7)
    saved = download(page, "Save")
    assert (saved.suffix, holds_mark(saved.read_bytes())) == (".toml", False)
    assert Path(build(saved)).read_bytes() == download(page, "Download PDF").read_bytes()


def test_a_link_from_the_disk_opens_where_it_is_pasted_and_a_sent_page_adds_its_deck_once(page, new_page):
    open_deck(page, "set")
    field(page, "Title").fill("</script> Boats")
    page.get_by_text("Only some cards").click()
    button(page, "red").click()
    wanted = download(page, "Download PDF").read_bytes()
    link, sent = share(page)
    assert link.startswith("deckpress.html#spec=")
    pasting, opening = new_page(), new_page()
    visit(pasting)
    paste_text(pasting, link)
    assert download(pasting, "Download PDF").read_bytes() == wanted
    for _ in range(2):
        opening.goto(sent.resolve().as_uri())
        assert download(opening, "Download PDF").read_bytes() == wanted
    opening.get_by_role("link", name="All decks").click()
    expect(opening.locator(".own-decks a")).to_have_text(["</script> Boats"])
