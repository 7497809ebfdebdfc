#!/usr/bin/env python3
"""Makes fonts/Signs.ttf: the signs of school mathematics that Noto Sans lacks, from its sister fonts.

usage: scripts/signs-font.py FOLDER

FOLDER holds NotoSansMath-Regular.ttf and NotoSansSymbols2-Regular.ttf, as in Debian's fonts-noto-core.
"""

import sys
import tempfile
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.merge import Merger  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FONTS = Path(__file__).resolve().parent.parent / "fonts"
ARROWS = [*range(0x2190, 0x219A), 0x21A6, 0x21C4, 0x21CC, *range(0x21D0, 0x21D5), *range(0x27F5, 0x27FD)]
OPERATORS = [*range(0x2200, 0x22A6), 0x22BE, 0x22BF, 0x22C5, *range(0x22EE, 0x22F2), *range(0x2308, 0x230C)]
SHAPES = [ord(sign) for sign in "■□▭▱▲△▷▼▽◁◆◇○●★☆☐☒✓✗✕⬠⬡⟂⟨⟩⩽⩾"]


def main() -> None:
    wanted = {*ARROWS, *OPERATORS, *SHAPES} - TTFont(FONTS / "NotoSans-Regular.ttf").getBestCmap().keys()
    with tempfile.TemporaryDirectory() as folder:
        parts = []
        for name in ["NotoSansMath-Regular.ttf", "NotoSansSymbols2-Regular.ttf"]:
            font = TTFont(Path(sys.argv[1], name))
            has = wanted & font.getBestCmap().keys()
            wanted -= has
            subsetter = subset.Subsetter(subset.Options(hinting=False, drop_tables=["GDEF", "GPOS", "GSUB", "MATH"]))
            subsetter.populate(unicodes=has)
            subsetter.subset(font)
            parts.append(str(Path(folder, name)))
            font.save(parts[-1])
        if wanted:
            sys.exit(f"no font has {''.join(map(chr, sorted(wanted)))}")
        Merger().merge(parts).save(FONTS / "Signs.ttf")


if __name__ == "__main__":
    main()
