"""Set and Quads from one's own features: layers read from pixels, and the web page's grid."""

import tomllib
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from browsing import (
    SMALL_PHONE,
    bring,
    button,
    download,
    field,
    open_deck,
    pdf_of,
    scrolls_sideways,
    serious_findings,
    spec_text,
    unzipped,
    visit,
)
from press import build, cards, faces

SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 100'>{}</svg>"
GRADIENT = "<linearGradient id='g'><stop stop-color='#c00'/><stop offset='1' stop-color='#d00'/></linearGradient>"
TURNS = Image.Transpose
# What a file must hold for each EXIF orientation to give the upright picture.
STORED = {
    2: TURNS.FLIP_LEFT_RIGHT,
    3: TURNS.ROTATE_180,
    4: TURNS.FLIP_TOP_BOTTOM,
    5: TURNS.TRANSPOSE,
    6: TURNS.ROTATE_90,
    7: TURNS.TRANSVERSE,
    8: TURNS.ROTATE_270,
}


def square(row, column):
    """The left, the top and the side of a value's square, on a page of 80 × 100."""
    return 4 + 19 * column, 8 + 30 * row, 15


def write_svg(name, row, column, fill="#c00"):
    x, y, side = square(row, column)
    drawn = f"<title>SECRET</title>{GRADIENT}<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{fill}'/>"
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(SVG.format(drawn))
    return name


def write_photo(name, row, column, scale, orientation=1):
    x, y, side = (scale * length for length in square(row, column))
    mode, ground = ("RGBA", (0, 0, 0, 0)) if name.endswith("png") else ("RGB", "white")
    photo = Image.new(mode, (80 * scale, 100 * scale), ground)
    ImageDraw.Draw(photo).rectangle((x, y, x + side - 1, y + side - 1), "#c00")
    exif = Image.Exif()
    exif[0x0112] = orientation
    (photo.transpose(STORED[orientation]) if orientation > 1 else photo).save(name, exif=exif, quality=95)
    return name


def test_each_layer_lies_where_its_file_has_it_whatever_the_kind_of_file():
    Path("base.svg").write_text(SVG.format("<rect width='80' height='100' fill='#00c'/>"))
    rows = {
        "top": [write_svg(f"top{column}.svg", 0, column, ["#c00", "url(#g)"][column % 2]) for column in range(4)],
        "middle": [write_photo(f"middle{column}.png", 1, column, 5 + 3 * column, 1 + column) for column in range(4)],
        "bottom": [write_photo(f"bottom{column}.jpg", 2, column, 8, 5 + column) for column in range(4)],
    }
    values = "".join(f"{name} = {files}\n" for name, files in rows.items())
    Path("d.toml").write_text(
        f"game = 'quads'\n[quads]\nlayout = 'layers'\nbase = 'base.svg'\n[quads.values]\n{values}"
    )
    listed, printed = cards("d.toml"), faces("d.toml", 60)
    assert len(listed) == 64
    for card, face in zip(listed, printed, strict=True):
        ys, xs = np.nonzero((face[..., 2] > 150) & (face[..., 0] < 100))
        page = face[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        is_red = (page[..., 0] > 150) & (page[..., 2] < 100)
        unit = page.shape[0] / 100
        for row, name in enumerate(rows):
            ys, xs = np.nonzero(is_red[: round((30 * row + 30) * unit)][round(30 * row * unit) :])
            found = np.array([xs.min(), ys.min(), np.ptp(xs) + 1]) / unit + [0, 30 * row, 0]
            assert np.abs(found - square(row, int(card[name][-1]))).max() < 1.5, (card, name, found)


def table(page, game="set"):
    expect(page.locator("#features")).to_have_attribute("aria-busy", "false")
    return tomllib.loads(spec_text(page))[game]


def tile(row, column):
    return f".feature >> nth={row} >> .feature-tile >> nth={column}"


def test_a_grid_of_pictures_keeps_its_order_through_undo_reload_save_and_share(page):
    open_deck(page, "set")
    button(page, "Use your own features…").click()
    button(page, "Remove the feature “toy”").click()
    expect(page.locator("#deck-facts")).to_contain_text("27 cards")
    field(page, "Name of feature 1").fill("top")
    field(page, "Name of feature 2").fill("middle")
    field(page, "Name of feature 3").fill("2")
    for row, folder in enumerate(["a", "b"]):
        files = [write_svg(f"{folder}/{name}.svg", row, at) for at, name in enumerate(["left", "round", "wide"])]
        bring(page, "drop", tile(row, 0), *files)
    field(page, "Feature 3, value 1").fill("3/4")
    field(page, "Feature 3, value 2").fill("")
    field(page, "Layout").select_option("layers")
    Path("face.svg").write_text(SVG.format("<rect width='80' height='100' fill='#fc9'/>"))
    bring(page, "drop", "main", "face.svg")
    page.get_by_role("dialog").get_by_role("button", name="Base picture").click()
    expect(page.locator(".feature-base img")).to_be_visible()
    written = table(page)
    assert (written["layout"], written["base"], list(written["values"])) == (
        "layers",
        "face.svg",
        ["top", "middle", "2"],
    )
    assert written["values"]["2"] == ["3/4", "", "🚲"]

    button(page, "Move the feature “middle” up").click()
    expect(field(page, "Name of feature 1")).to_have_value("middle")
    assert list(table(page)["values"]) == ["middle", "top", "2"]
    button(page, "Undo").click()
    expect(field(page, "Name of feature 1")).to_have_value("top")
    page.reload()
    assert table(page) == written
    assert not serious_findings(page)

    saved = unzipped(download(page, "Save"))
    assert len(saved) == 8 and not any(b"SECRET" in file for file in saved.values())
    for name, file in saved.items():
        Path(name).write_bytes(file)
    assert cards("set.toml")[0]["code"] == "left+left+3/4"
    assert Path(build("set.toml")).read_bytes() == pdf_of(page)

    button(page, "Share").click()
    link = field(page, "Link").input_value()
    button(page, "Close").click()
    visit(page, link[link.index("#") :])
    expect(page.locator("#fault")).to_contain_text(".svg")
    bring(page, "drop", "main", *(name for name in saved if name.endswith(".svg")))
    expect(page.locator("#fault")).to_have_count(0)
    assert list(table(page)["values"].items()) == list(written["values"].items())


def test_the_grid_says_what_is_wrong_at_its_row_and_fits_a_phone(page):
    page.set_viewport_size(SMALL_PHONE)
    open_deck(page, "quads")
    button(page, "Use your own features…").click()
    field(page, "Name of feature 2").fill("animal")
    expect(page.locator(".feature").nth(1).get_by_role("alert")).to_contain_text("Two features are called “animal”")
    field(page, "Name of feature 2").fill("fruit")
    button(page, "Add a feature").click()
    expect(page.locator("#deck-facts")).to_contain_text("256 cards")
    assert not scrolls_sideways(page)
    button(page, "Go back to shapes").click()
    expect(page.locator("#deck-facts")).to_contain_text("64 cards")
    expect(page.locator("#features")).to_have_count(0)

    open_deck(page, "faces")
    button(page, "Remove the picture crown").click()
    expect(field(page, "Feature 1, value 1")).to_have_value("")
    assert table(page)["values"]["hat"] == ["", "face:top-hat", "face:party-hat"]
