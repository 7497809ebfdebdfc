import assert from "node:assert/strict";
import { test } from "node:test";

import { amounts } from "../src/screens/lists/amounts";
import { judged } from "../src/screens/lists/claim";
import { answered, newFlashGame, nextRound } from "../src/screens/lists/flashGame";
import { isOver, newMemoryGame, pairsWon, showsMiss, tapped } from "../src/screens/lists/memoryGame";

void test("a whole list is offered only if it is short enough", () => {
  assert.deepEqual(amounts([10, 20], 1, 30), [1]);
  assert.deepEqual(amounts([10, 20], 20, 30), [10, 20]);
  assert.deepEqual(amounts([10, 20], 5000, 30), [10, 20]);
});

void test("a missed flash card comes back until it is known, and counts once", () => {
  let game = newFlashGame(3, { roundSize: 2, isShuffled: false, isReversed: false });
  const seen = [false, true, false, true].map((isKnown) => {
    const [top] = game.pile;
    game = answered(game, isKnown);
    return top;
  });
  assert.deepEqual([seen, game.pile, game.missed], [[0, 1, 0, 0], [], [0]]);
  const { pile, later, missed, dealt } = nextRound(game);
  assert.deepEqual([pile, later, missed, dealt], [[2], [], [], 1]);
});

void test("memory takes any partner, and a miss passes the turn", () => {
  // Two questions have the same answer.
  const partners = { a: ["b", "d"], b: ["a", "c"], c: ["b", "d"], d: ["a", "c"] };
  const card = (number: keyof typeof partners) => ({ number, partners: partners[number] });
  let game = newMemoryGame(
    [
      [card("a"), card("b")],
      [card("c"), card("d")],
    ],
    { pairs: 2, teams: 2 },
  );
  function tap(...numbers: (keyof typeof partners)[]) {
    for (const number of numbers) game = tapped(game, game.cards.indexOf(number), card(number));
  }
  tap("a", "a", "c");
  assert.deepEqual([showsMiss(game), game.turns, game.team], [true, 1, 1]);
  tap("d", "a", "a");
  assert.deepEqual([showsMiss(game), pairsWon(game), isOver(game)], [false, [0, 1], false]);
  tap("b", "c");
  assert.deepEqual([game.turns, pairsWon(game), isOver(game)], [3, [0, 2], true]);
});

void test("a claim has every full line, and only a card's number is taken", () => {
  const data = {
    cards: [[7, 5, 3, 1]],
    lines: [
      [0, 1],
      [0, 2],
      [2, 3],
    ],
  };
  const calls = (...squares: number[]) => squares.map((square) => ({ square, question: 0 }));
  assert.equal(judged(data, calls(7, 1), "1")?.lacks, 1);
  assert.deepEqual(judged(data, calls(7, 5, 3), "01")?.lines, [
    [0, 1],
    [0, 2],
  ]);
  for (const typed of ["", "0", "2", "-1", "1.0", "1e0", "x"])
    assert.equal(judged(data, [], typed), undefined);
});
