import assert from "node:assert/strict";
import { test } from "node:test";

import recordedGames from "../../checks/first_release/games.json";
import { migrated, type OldGame } from "../src/app/play/firstRelease";
import { type Game, isSameDeck, lastSet, newGame, settled } from "../src/app/play/game";
import { scoresOf } from "../src/screens/play/scores";
import { recorded, redone, startedWith, undone } from "../src/common/history";
import { keyOf } from "../src/common/keys";
import { isDouble } from "../src/screens/play/useSingleTaps";

const DECK = { kind: "sets", path: "set.toml", spec: "game = 'set'", files: {} } as const;
const OLD_GAME = JSON.parse(recordedGames.set.storage["deckpress game set"]) as OldGame;

/** A value as it comes back from the browser's storage. */
const reloaded = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

void test("a slip costs a card, but no score falls below 0", () => {
  const won = settled(newGame({ teams: 3, where: [] }), ["7"], 1, 1);
  const slipped = settled(settled(won, ["8"], 0, -1), ["9"], undefined, 1);
  assert.deepEqual(scoresOf(slipped), [0, 1, 0]);
  assert.deepEqual(slipped.taken, ["7", "8", "9"]);
  assert.deepEqual(scoresOf(settled(slipped, ["10"], 1, -1)), [0, 0, 0]);
});

void test("a team that leaves finds its score when it comes back", () => {
  const three = settled(newGame({ teams: 3, where: [] }), ["1"], 2, 1);
  const two = settled({ ...three, teams: 2 }, ["2"], 0, 1);
  assert.deepEqual(scoresOf(two), [1, 0]);
  assert.deepEqual(scoresOf({ ...two, teams: 4 }), [1, 0, 1, 0]);
});

void test("the last set has a card for each gap on the table", () => {
  assert.equal(lastSet(newGame({ teams: 1, where: [] })), undefined);
  assert.deepEqual(lastSet(migrated(OLD_GAME, DECK, { game: "set", deckSize: "81" })), ["2", "28", "57"]);
});

void test("a deck is the same whatever its cards or the order of its files, but not with another picture", () => {
  const deck = { ...DECK, where: [], files: { a: "1", b: "2" } };
  assert.ok(isSameDeck(deck, { ...deck, where: ["color=red"], files: { b: "2", a: "1" } }));
  assert.ok(!isSameDeck(deck, { ...deck, files: { a: "1", b: "3" } }));
  assert.ok(!isSameDeck(deck, { ...deck, spec: "game = 'octa'" }));
});

void test("a claim, a point and a new game are undone and redone, with a reload between any two", () => {
  const first = newGame({ teams: 2, where: [] });
  const claimed = { ...first, source: { ...DECK, where: [] }, claim: [0, 4, 5] };
  const scored = settled(claimed, ["1", "2", "3"], 1, 3);
  const games: Game[] = [first, claimed, scored, newGame(scored)];
  let history = startedWith(first);
  for (const game of games.slice(1)) history = reloaded(recorded(history, game));
  for (const game of games.toReversed().slice(1)) {
    history = reloaded(undone(history));
    assert.deepEqual(history.now, reloaded(game));
  }
  for (const game of games.slice(1)) {
    history = reloaded(redone(history));
    assert.deepEqual(history.now, reloaded(game));
  }
});

void test("a game of version 1 keeps its cards, its teams and its scores", () => {
  const game = migrated(OLD_GAME, DECK, { game: "set", deckSize: "81" });
  assert.deepEqual(game.source, { ...DECK, where: ["color=red"] });
  assert.deepEqual([game.seed, game.places, game.taken], [OLD_GAME.seed, OLD_GAME.places, OLD_GAME.taken]);
  assert.deepEqual(scoresOf(game), [0, 6, 3]);
});

void test("a game of version 1 keeps only its teams if the deck has other cards now", () => {
  const game = migrated(OLD_GAME, DECK, { game: "set", deckSize: "27" });
  assert.deepEqual([game.source, game.where, game.taken], [undefined, [], []]);
  assert.deepEqual(scoresOf(game), [0, 0, 0]);
});

void test("a key counts by its Latin letter, or else by its place", () => {
  assert.equal(keyOf({ key: "Ф", code: "KeyA" }), "a");
  // These two are on a French keyboard.
  assert.equal(keyOf({ key: "a", code: "KeyQ" }), "a");
  assert.equal(keyOf({ key: "é", code: "Digit2" }), "2");
  assert.equal(keyOf({ key: "?", code: "Digit7" }), "?");
  assert.equal(keyOf({ key: "Enter", code: "NumpadEnter" }), "Enter");
});

void test("two taps are a double one only if they are quick, near and alike", () => {
  const first = { x: 100, y: 100, time: 0 };
  assert.ok(isDouble(first, { x: 108, y: 95, time: 300 }));
  assert.ok(!isDouble(first, { ...first, time: 500 }));
  assert.ok(!isDouble(first, { x: 140, y: 100, time: 100 }));
  assert.ok(!isDouble({ ...first, key: "a" }, { ...first, key: "b" }));
});
