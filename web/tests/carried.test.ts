import assert from "node:assert/strict";
import { test } from "node:test";

import { carried } from "../src/app/games/carried";
import { dotted } from "../src/app/work/values";
import type { Values } from "../src/engine/types";

const FLASH = { name: "flash", game: "flash", usual: { card_size: "96x66mm", backs: "long-edge" } };
const GRID = { name: "grid", game: "grid", usual: { card_size: "128x94mm" } };

function keysOf(values: Values, from: typeof GRID, to: typeof GRID) {
  return Object.fromEntries(carried(values, from, to).map((change) => [dotted(change), change.value]));
}

void test("a list goes to the new game's table, and what was for the old cards goes", () => {
  const values = {
    name: "grid",
    title: "Unit 3",
    grid: { list: "words.csv", rows: "1-9", size: 3 },
    print: { paper: "letter", card_size: "poker", preset: "tts" },
    choose: { cards: "1-4" },
  };
  assert.deepEqual(keysOf(values, GRID, FLASH), {
    name: "flash",
    game: "flash",
    title: "Unit 3",
    "flash.list": "words.csv",
    "flash.rows": "1-9",
    "print.paper": "letter",
  });
});

void test("backs stay only if they were a choice that suits both games", () => {
  const backs = (given: string, from: typeof GRID, to: typeof GRID) =>
    keysOf({ print: { backs: given } }, from, to)["print.backs"];
  assert.equal(backs("long-edge", FLASH, GRID), undefined);
  assert.equal(backs("none", GRID, FLASH), undefined);
  assert.equal(backs("fold", GRID, FLASH), "fold");
});
