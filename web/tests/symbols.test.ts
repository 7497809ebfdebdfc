import assert from "node:assert/strict";
import { test } from "node:test";

import {
  type Grid,
  keysOf,
  NO_ROWS,
  pictureNames,
  rowsKey,
  trimmed,
  withBlock,
  withCell,
} from "../src/app/symbols/list";
import { type Structure, withStructure } from "../src/app/symbols/mathematics";
import { entryWith, trueColorChanges } from "../src/app/work/shapes";
import { withoutPath } from "../src/app/work/values";

const WRITTEN = [
  "Haus",
  { picture: "pictures/IMG_1.jpg", name: "Anna" },
  ["pictures/cat.png", "Katze"],
  "Baum",
];

/** Its second column is private, and its second row is not ticked. */
const SWAPPED: Grid = {
  rows: [
    { cells: ["dog", "note", "Hund"], isChosen: true },
    { cells: ["cat", "", "Katze"], isChosen: false },
  ],
  chosen: [2, 0],
};

void test("rows are written as briefly as they can be", () => {
  const rows = WRITTEN.map((row) => [row].flat());
  const keys = keysOf(withBlock(NO_ROWS, rows));
  assert.deepEqual(keys, { symbols: WRITTEN, heading: null, columns: null, rows: null });
  assert.deepEqual(keysOf(trimmed(withCell(NO_ROWS, { row: 3, column: 0 }, () => ""))), {});
  assert.equal(rowsKey([true, true, false, true, false]), "1-2,4");
  assert.equal(rowsKey([false]), "");
});

void test("added rows go into the chosen columns, and only a new column becomes chosen", () => {
  const added = keysOf(withBlock(SWAPPED, [["Eule", "owl", "🦉"]]));
  assert.deepEqual((added.symbols as unknown[]).at(-1), ["owl", "", "Eule", "🦉"]);
  assert.deepEqual([added.columns, added.rows], [[3, 1, 4], "1,3"]);
  assert.deepEqual(withCell(SWAPPED, { row: 1, column: 1 }, () => "more").chosen, [2, 0]);
  assert.deepEqual(withCell(SWAPPED, { row: 1, column: 3 }, () => "🐱").chosen, [2, 0, 3]);
});

void test("pasted cells fill the columns in the order in which they are shown", () => {
  const filled = withBlock(SWAPPED, [["a", "b"], ["c"]], { row: 1, column: 1 });
  assert.deepEqual(keysOf(filled).symbols, [
    ["dog", "note", "Hund"],
    ["b", "a", "Katze"],
    ["", "c"],
  ]);
});

void test("a picture's name and that of its file are both taken", () => {
  assert.deepEqual(pictureNames(WRITTEN.flat()), ["Anna", "IMG_1", "cat", "cat"]);
});

void test("a button for mathematics leaves one formula, with a part to type over", () => {
  const cases: [string, Structure, string][] = [
    ["[]", "fraction", "$\\frac{[1]}{2}$"],
    ["[3] cups", "fraction", "$\\frac{3}{[2]}$ cups"],
    ["3x[]", "power", "3$x^{[2]}$"],
    ["5 cm[]", "power", "5 cm$^{[2]}$"],
    ["$\\frac{[1]}{2}$", "root", "$\\frac{\\sqrt{[1]}}{2}$"],
    ["$x$[]5", "root", "$x\\sqrt{[2]}$ 5"],
  ];
  for (const [given, structure, wanted] of cases) {
    const typed = {
      text: given.replace(/[[\]]/g, ""),
      start: given.indexOf("["),
      end: given.indexOf("]") - 1,
    };
    const { text, start, end } = withStructure(typed, structure);
    assert.equal(`${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`, wanted);
  }
});

void test("doing without one picture keeps all the others", () => {
  assert.deepEqual(withoutPath(WRITTEN, "pictures/IMG_1.jpg"), WRITTEN.toSpliced(1, 1));
  assert.deepEqual(withoutPath(WRITTEN, "pictures/cat.png"), WRITTEN.with(2, ["Katze"]));
  assert.equal(withoutPath("logo.png", "logo.png"), null);
});

void test("a shape's entry is as short as it can be", () => {
  assert.deepEqual(entryWith("a.svg", { name: "boat" }), { picture: "a.svg", name: "boat" });
  assert.equal(entryWith({ picture: "a.svg", name: "boat" }, { name: "" }), "a.svg");
  assert.equal(entryWith("a.svg", { picture: "" }), null);
});

void test("no two objects get one true colour", () => {
  const summary = {
    game: "barabashka",
    objectsKey: "items",
    objects: [
      ["ghost", "white"],
      ["mouse", "grey"],
    ],
  };
  const items = (color: string) => trueColorChanges({}, summary, "mouse", color)[0]?.value;
  assert.deepEqual(items("yellow"), [
    ["ghost", "white"],
    ["mouse", "yellow"],
  ]);
  assert.deepEqual(items("white"), [
    ["ghost", "grey"],
    ["mouse", "white"],
  ]);
});
