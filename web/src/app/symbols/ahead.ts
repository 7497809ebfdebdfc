// While the browser scales some photos down, the engine makes ready those that are done.
//
// It keeps each by its contents and by its size on a card, which depends on the number of rows. So it is
// asked about the deck as it will be, with only some of its files, and it reads those before it fails.

import { engine } from "../../engine/client";
import { edited } from "../../engine/editor";
import type { Loaded, Reading } from "../work/openDeck";
import { gridOf, hasList, keysOf, listChanges, withBlock } from "./list";

const pathAt = (position: number) => `pictures/coming ${position}.jpg`;

/** The spec with `total` more rows of pictures. */
async function comingSpec({ work, values }: Loaded, game: string, total: number): Promise<string> {
  const { answer: table } = await engine.ask(work, { ask: "list" });
  const rows = Array.from({ length: total }, (_, position) => [pathAt(position)]);
  const grid = withBlock(gridOf(hasList(values, game) ? table : null), rows);
  return (await edited(work.spec, listChanges(values, game, keysOf(grid)))).spec;
}

/** Gives the function to call whenever one more of `total` pictures is read. */
export function readerAhead(now: Loaded, game: string, total: number): (progress: Reading) => void {
  const spec = comingSpec(now, game, total).catch(() => "");
  let sent = 0;
  let isAsking = false;

  async function send(pictures: Reading["pictures"]) {
    const photos = pictures.filter(([name]) => !/\.svg$/i.test(name));
    const added = photos.map(([, bytes], position) => [pathAt(position), bytes] as const);
    const work = { ...now.work, spec: await spec, files: new Map([...now.work.files, ...added]) };
    await engine.ask(work, { ask: "summary" }).catch(() => undefined);
    isAsking = false;
  }

  return ({ pictures, done }) => {
    if (isAsking || sent === pictures.length || done === total) return;
    isAsking = true;
    void send(pictures.slice(sent));
    sent = pictures.length;
  };
}
