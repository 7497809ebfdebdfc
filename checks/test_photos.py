"""Photos are read as their formats say. Pillow writes them, and Little CMS says what they show."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms

from press import BINARY, build, deckpress, pixels, run

PROFILES = Path("/usr/share/color/icc/ghostscript")


def use(name):
    Path("deck.toml").write_text(f'game = "set"\n[back]\nart = "{name}"\nfit = "cover"\n')


def printed(name):
    use(name)
    deckpress("preview deck.toml 1 --back --dpi 50 -o back.png")
    return pixels("back.png")[80, 60]


@pytest.mark.parametrize(
    ("name", "mode", "color", "profile"),
    [
        ("a.jpg", "RGB", (96, 159, 70), "a98.icc"),
        ("a.png", "RGB", (96, 159, 70), "a98.icc"),
        ("a.jpg", "CMYK", (200, 10, 230, 20), "default_cmyk.icc"),
        ("a.jpg", "CMYK", (0, 0, 0, 255), "default_cmyk.icc"),
        ("a.jpg", "L", 100, "ps_gray.icc"),
    ],
)
def test_a_photo_is_converted_by_its_profile(name, mode, color, profile):
    photo = Image.new(mode, (64, 64), color)
    photo.save(name, icc_profile=(PROFILES / profile).read_bytes(), quality=100)
    wanted = ImageCms.profileToProfile(photo, str(PROFILES / profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
    wanted = np.array(wanted.getpixel((0, 0)))
    assert np.abs(np.array(photo.convert("RGB").getpixel((0, 0))) - wanted).max() > 20, "the profile matters"
    assert np.abs(printed(name) - wanted).max() <= 10


@pytest.mark.parametrize(("mode", "color"), [("RGB", (96, 159, 70)), ("L", 100), ("CMYK", (200, 10, 230, 20))])
@pytest.mark.parametrize("profile", [None, b"not a profile"])
def test_a_photo_with_no_usable_profile_is_taken_as_it_is(mode, color, profile):
    photo = Image.new(mode, (64, 64), color)
    photo.save("a.jpg", icc_profile=profile, quality=100)
    assert np.abs(printed("a.jpg") - photo.convert("RGB").getpixel((0, 0))).max() <= 3


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_that_is_cut_short_is_refused(progressive):
    noise = np.random.default_rng(1).integers(0, 256, (200, 200, 3), dtype=np.uint8)
    Image.fromarray(noise).save("whole.jpg", progressive=progressive)
    whole = Path("whole.jpg").read_bytes()
    Path("longer.jpg").write_bytes(whole + b"a phone's own data")
    assert (printed("longer.jpg") == printed("whole.jpg")).all()
    if not progressive:
        Path("no-end-marker.jpg").write_bytes(whole[:-2])
        assert (printed("no-end-marker.jpg") == printed("whole.jpg")).all()
    use("cut.jpg")
    for share in (0.1, 0.3, 0.5, 0.7, 0.9, 0.98):
        Path("cut.jpg").write_bytes(whole[: int(share * len(whole))])
        done = subprocess.run(
            [BINARY, "preview", "deck.toml", "1", "--back"], capture_output=True, text=True, check=False
        )
        assert done.returncode == 2
        assert "cut.jpg ends before its picture does" in done.stderr


@pytest.mark.parametrize(("palette", "space"), [("mono", "gray"), ("classic", "rgb")])
def test_a_photo_in_mono_is_written_in_grey(palette, space):
    Image.new("RGB", (64, 64), (96, 159, 70)).save("a.png")
    use("a.png")
    listing = run("pdfimages", "-list", build(f"deck.toml --cards 1 --backs long-edge --palette {palette}"))
    assert {row.split()[5] for row in listing.decode().splitlines()[2:]} == {space}
