// What each game makes of a deck's list.

import { useEffect, useState } from "preact/hooks";

import { language } from "../../common/text";
import { engine, EngineClient, NO_WORK } from "../../engine/client";
import { edited } from "../../engine/editor";
import { Fault } from "../../engine/fault";
import type { Work } from "../../engine/requests";
import type { Glance } from "../../engine/types";
import { listDecks } from "../catalogue";
import type { Loaded, OpenDeck } from "../work/openDeck";
import { asGame } from "./changeGame";

/** A game's cards, or else why there are none. */
interface Made {
  /** The deck that it was made from. */
  of: Loaded;
  glance?: Glance;
  fault?: Fault;
}

/** A worker of its own, so that the table goes on answering. */
const dealer = new EngineClient();
let isWarm = false;

/** Has each worker read a list, as its first takes several times as long as the next. */
export function warmUp(): void {
  if (isWarm) return;
  isWarm = true;
  const work = { ...NO_WORK, path: "list.toml", spec: listDecks[0]?.spec ?? "" };
  const asked = [edited(work.spec), engine.ask(work, { ask: "list" }), dealer.ask(work, { ask: "glance" })];
  void Promise.allSettled(asked);
}

async function make(of: Loaded, work: PromiseSettledResult<Work>): Promise<Made> {
  try {
    if (work.status === "rejected") throw work.reason;
    return { of, glance: (await dealer.ask(work.value, { ask: "glance" })).answer };
  } catch (error) {
    return { of, fault: Fault.from(error) };
  }
}

/** In the order of `listDecks`. Each stays until the next has come. */
export function useGlances({ loaded, unstored }: OpenDeck): (Made | undefined)[] {
  const [made, setMade] = useState<Made[]>([]);
  const spoken = language();
  const isChanging = unstored > 0;
  useEffect(() => {
    if (isChanging) return;
    let isWanted = true;
    async function makeAll() {
      const works = await Promise.allSettled(listDecks.map((game) => asGame(loaded, game)));
      for (const [index, work] of works.entries()) {
        if (!isWanted) return;
        const one = await make(loaded, work);
        // The next game is asked for before this one is drawn.
        setTimeout(() => isWanted && setMade((others) => others.toSpliced(index, 1, one)));
      }
    }
    void makeAll();
    return () => {
      isWanted = false;
    };
  }, [loaded, spoken, isChanging]);
  return made;
}
