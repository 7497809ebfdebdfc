// Each change to a deck's own features, as one step.

import { t, wordingOr } from "../../../common/text";
import { unusedName } from "../../../engine/editor";
import { Fault } from "../../../engine/fault";
import type { Files } from "../../../engine/requests";
import { textOf } from "../../symbols/list";
import type { Loaded, OpenDeck, Revision } from "../../work/openDeck";
import { bytesOf } from "../../work/opening";
import { scaledDown } from "../../work/photos";
import { dotted, plainPath } from "../../work/values";
import {
  baseKey,
  cellsOf,
  changesFor,
  type Features,
  featuresOf,
  layoutKey,
  type Spot,
  type Target,
  withCell,
  withExample,
  withPicture,
} from "./rows";

/** A deck starts with as many features as give it at most this many cards. */
const MOST_FIRST_CARDS = 81;

const naturalOrder = new Intl.Collator("en", { numeric: true });

function exampleName(id: string): string {
  return wordingOr(`features-example-${id}`, id);
}

/** The deck's files, without those that only its features named and that these no longer do. */
function filesFor({ work, paths }: Loaded, target: Target, features: Features): Files {
  const keys = [target.key, baseKey(target)].map(dotted);
  const ours = paths.filter((named) => keys.includes(dotted(named))).map(({ path }) => path);
  const others = paths.filter((named) => !keys.includes(dotted(named))).map(({ path }) => path);
  const kept = [...others, ...cellsOf(features).map((cell) => plainPath(textOf(cell)))];
  const files = [...work.files].filter(([path]) => kept.includes(path) || !ours.includes(path));
  return files.length === work.files.size ? work.files : new Map(files);
}

export function changeFeatures(deck: OpenDeck, target: Target, change: (now: Features) => Features): void {
  void deck.revise(target.key, (now) => {
    const features = change(featuresOf(now, target));
    return { changes: changesFor(features, target), files: filesFor(now, target, features) };
  });
}

export function addFeature(deck: OpenDeck, target: Target): void {
  const { size, most } = target.control;
  changeFeatures(deck, target, (now) => (now.rows.length < most ? withExample(now, size, exampleName) : now));
}

/** Gives a deck of shapes some features to start from. */
export function startFeatures(deck: OpenDeck, target: Target): Promise<void> {
  const { size, displaces } = target.control;
  let features: Features = { rows: [], base: "" };
  while (size ** (features.rows.length + 1) <= MOST_FIRST_CARDS) {
    features = withExample(features, size, exampleName);
  }
  const displaced = displaces.map((key) => ({ table: target.key.table, key, value: null }));
  return deck.revise(target.key, () => ({ changes: [...displaced, ...changesFor(features, target)] }));
}

export function stopFeatures(deck: OpenDeck, target: Target): void {
  const keys = [target.key, baseKey(target), layoutKey(target)];
  void deck.revise(target.key, (now) => ({
    changes: keys.map((key) => ({ ...key, value: null })),
    files: filesFor(now, target, { rows: [], base: "" }),
  }));
}

/** Puts pictures into a cell and those after it. As many as a row holds fill all of it. */
export function setPictures(deck: OpenDeck, target: Target, first: Spot, given: File[]): void {
  const { size } = target.control;
  const spots = spotsFrom(first, given.length, size);
  const inOrder = given.toSorted((one, other) => naturalOrder.compare(one.name, other.name));
  deck.prepare(target.key, async () => {
    const read: { spot: Spot; name: string; bytes: Uint8Array<ArrayBuffer> }[] = [];
    for (const [index, spot] of spots.entries()) {
      const file = await scaledDown(inOrder[index] as File);
      // The library composes accents that a Mac keeps apart.
      read.push({ spot, name: file.name.normalize(), bytes: await bytesOf(file) });
    }
    await deck.revise(target.key, async (now): Promise<Revision> => {
      let features = spots.reduce((rest, spot) => withCell(rest, spot, ""), featuresOf(now, target));
      const files = new Map(filesFor(now, target, features));
      for (const { spot, name, bytes } of read) {
        const path = await unusedName(name, [now.work.path, ...files.keys()]);
        files.set(path, bytes);
        features = withPicture(features, spot, path, name);
      }
      return { changes: changesFor(features, target), files };
    });
    if (given.length > spots.length) throw new Fault(() => [t("features-too-many", { count: spots.length })]);
  });
}

function spotsFrom(first: Spot, pictures: number, size: number): Spot[] {
  if (first === "base") return [first];
  const length = Math.min(pictures, size);
  const start = Math.min(first.column, size - length);
  return Array.from({ length }, (_, index) => ({ row: first.row, column: start + index }));
}
