#!/usr/bin/env python3
"""Writes the notices of all that deckpress ships, from each package's own licence files.

Run it after any change of a crate or an npm package. It needs `npm ci --prefix web`.
With --check it writes nothing, and fails if a committed file is stale.
"""

import argparse
import json
import re
import subprocess
import sys
import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORKS = ROOT / "scripts/notices/works.toml"
TARGETS = [
    "aarch64-apple-darwin",
    "aarch64-pc-windows-msvc",
    "aarch64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
]
# web/build/small.js fails if the small pages' script holds any other package.
IN_SMALL_PAGES = ["deckpress", "@fluent/bundle", "preact"]
# These ask no more of us than their notice.
ALLOWED = {"Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "CC0-1.0", "ISC", "MIT", "OFL-1.1", "Unicode-3.0", "Zlib"}
NOTICE_FILE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|^authors|^ofl")
# Source code, what is never compiled in, and a GPL that is only offered beside an allowed licence.
PASSED_OVER = re.compile(r"\.(rs|js|ts)$|^(benches|examples|tests)/|GPL")
# From a line that claims a copyright to the end of its paragraph.
COPYRIGHT = re.compile(r"(?m)^ *(?:Copyright|\(C\)) (?!\[|\{|and |notice|License|Holder).*(?:\n *\S.*)*")
WIDTH = 80


@dataclass
class Work:
    """Something that is shipped, with the texts that must go with it."""

    name: str
    about: str
    texts: list[str] = field(default_factory=list)
    copyright: list[str] = field(default_factory=list)
    authors: list[str] = field(default_factory=list)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def package(name: str, version: str, licence: str, authors: list[str], folder: Path) -> Work:
    """The package in this folder, if we may ship it."""
    for choices in licence.split(" AND "):
        if ALLOWED.isdisjoint(choice.strip("() ") for choice in re.split(" OR |/", choices)):
            sys.exit(f"{name} is under {licence}, which is not known to let us ship it")
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    notices = [path for path in paths if NOTICE_FILE.search(Path(path).name) and not PASSED_OVER.search(path)]
    names = [re.sub(r" *<.*>", "", author) for author in authors]
    return Work(name, f"{version}; {licence}", [read(folder / path) for path in notices], authors=names)


def crates() -> Iterator[Work]:
    """Every crate in the command or the page's engine, on any target. Macros only run at build time."""
    tree = ["tree", "--package=deckpress", "--package=deckpress-engine", "--package=deckpress-unpacker"]
    tree.append("--edges=normal,no-proc-macro")
    lines = cargo(*tree, "--prefix=none", *(f"--target={target}" for target in TARGETS)).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            folder = Path(crate["manifest_path"]).parent
            yield package(crate["name"], crate["version"], crate["license"] or "no licence", crate["authors"], folder)


def npm_packages() -> Iterator[Work]:
    """Every npm package that is more than a tool."""
    for path, locked in json.loads(read(ROOT / "web/package-lock.json"))["packages"].items():
        if path and not locked.get("dev"):
            folder = ROOT / "web" / path
            manifest = json.loads(read(folder / "package.json"))
            author = manifest.get("author", {})
            author = author if isinstance(author, str) else author.get("name")
            yield package(manifest["name"], locked["version"], locked["license"], [author] if author else [], folder)


def works() -> list[Work]:
    """The works of works.toml, and then the packages by name."""
    listed = tomllib.loads(read(WORKS))
    found = [Work(name, table["about"]) for name, table in listed.items() if "about" in table]
    found += sorted([*npm_packages(), *crates()], key=lambda work: (work.name, work.about))
    if gone := listed.keys() - {work.name for work in found}:
        sys.exit(f"{WORKS} has packages that we do not ship: {', '.join(sorted(gone))}")
    for work in found:
        table = listed.get(work.name, {})
        work.copyright += table.get("copyright", [])
        work.texts += [read(WORKS.parent / name) for name in table.get("texts", [])]
        if not work.texts:
            sys.exit(f"{work.name} ships no licence file: give it a table in {WORKS}")
    return found


def apart(text: str) -> tuple[list[str], str]:
    """A text's copyright lines, and its terms. A text with several claims stays whole."""
    claims = COPYRIGHT.findall(text)
    if len(claims) != 1 or len(claims[0]) > 4 * WIDTH:
        return [], text
    return [line.strip() for line in claims[0].splitlines()], text.replace(claims[0], "")


def tidy(text: str) -> str:
    lines = [line.rstrip() for line in textwrap.dedent(text).splitlines()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def notices(heading: str, shipped: list[Work]) -> str:
    """Each work with its copyright lines, and then each text. Texts with the same words are given once."""
    numbered: dict[str, tuple[int, str]] = {}
    entries = []
    for work in shipped:
        claims = list(work.copyright)
        numbers = set()
        for text in work.texts:
            own_claims, terms = apart(text)
            claims += own_claims
            words = re.sub(r"\W", "", terms).lower()
            numbers.add(numbered.setdefault(words, (len(numbered) + 1, tidy(terms)))[0])
        if not claims and work.authors:
            claims = [f"By {', '.join(work.authors)}"]
        lines = [*dict.fromkeys(claims), f"Text {', '.join(map(str, sorted(numbers)))}"]
        entries.append("\n    ".join([f"{work.name} ({work.about})", *lines]))
    texts = [f"{f' Text {number} ':=^{WIDTH}}\n\n{text}" for number, text in numbered.values()]
    guide = "Each work is listed with its copyright, and the numbers of its texts below."
    return "\n\n".join([f"{heading}\n{guide}", *entries, *texts]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    shipped = works()
    in_small_pages = [work for work in shipped if work.name in IN_SMALL_PAGES]
    files = {
        "NOTICES.txt": notices("The deckpress command and web page hold these works.", shipped),
        "src/handouts/compiled/notices.txt": notices("This page's script holds these works.", in_small_pages),
    }
    for name, text in files.items():
        if not only_checks:
            (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
        elif read(ROOT / name) != text:
            sys.exit(f"{name} is stale: run scripts/notices.py, and commit it")


if __name__ == "__main__":
    main()
