import assert from "node:assert/strict";
import { test } from "node:test";

import { laidOver } from "../src/app/work/laidOver";
import { corrections, EXACT, refined, withoutPrinter } from "../src/app/work/printers";

const HALL = { ...EXACT, name: "Hall", backs: "long-edge", rulerX: 99, driftX: 2 };
const TWO_SIDED = { print: { backs: "long-edge", copies: 8 } };
const CORRECTED = { scale_x: "101.01%", back_offset_x: "2mm" };

void test("a printer's drift holds only for the edge that it was tested with", () => {
  assert.deepEqual(corrections(HALL, "long-edge"), CORRECTED);
  assert.deepEqual(corrections(HALL, "short-edge"), { scale_x: "101.01%" });
});

void test("what a corrected sheet still shows is added to the correction", () => {
  assert.deepEqual(refined(HALL, EXACT), HALL);
  assert.deepEqual(refined(HALL, { ...EXACT, rulerX: 99.5, driftX: -0.5 }), {
    ...HALL,
    rulerX: 98.505,
    driftX: 1.5,
  });
});

void test("a shop holds under Print alone, and gets no printer's corrections", () => {
  const settings = {
    values: TWO_SIDED,
    beside: { preset: "thegamecrafter", tts_folder: "/table", copy: "C" },
  };
  const oneDeck = { preset: "none", copies: "1", copy: "all", ...CORRECTED };
  assert.deepEqual(laidOver("print", settings, HALL), { options: { preset: "thegamecrafter", copy: "C" } });
  assert.deepEqual(laidOver("lesson", settings, HALL), { options: oneDeck });
  assert.deepEqual(laidOver("missing", settings, HALL), { options: oneDeck, isWhole: true });
  assert.deepEqual(laidOver("play", settings, HALL), { options: {}, isWhole: true });
});

void test("a game that is two-sided by itself gets the drift too", () => {
  const settings = { values: {}, beside: {}, usual: { backs: "long-edge" } };
  assert.deepEqual(laidOver("print", settings, HALL), { options: CORRECTED });
});

void test("corrections that were typed take the place of the printer's", () => {
  assert.deepEqual(laidOver("print", { values: TWO_SIDED, beside: {} }, HALL), { options: CORRECTED });
  const typed = { values: TWO_SIDED, beside: { scale_y: "99%" } };
  assert.deepEqual(laidOver("print", typed, HALL), { options: { scale_y: "99%" } });
});

void test("a stored spec loses its corrections only if they are the printer's", () => {
  const withOptions = (options: object) => ({ print: { ...TWO_SIDED.print, ...options } });
  assert.equal(withoutPrinter(withOptions(CORRECTED), HALL).length, 4);
  assert.deepEqual(withoutPrinter(withOptions({ ...CORRECTED, scale_y: "99%" }), HALL), []);
});
