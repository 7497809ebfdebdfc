// What each game makes of a deck's list.

import { useEffect, useState } from "preact/hooks";

import { language } from "../../common/text";
import { EngineClient } from "../../engine/client";
import { Fault } from "../../engine/fault";
import type { BuiltInDeck, Glance } from "../../engine/types";
import { listDecks } from "../catalogue";
import type { Loaded, OpenDeck } from "../work/openDeck";
import { asGame } from "./changeGame";

/** A game's cards, or else why there are none. */
export interface Made {
  /** The deck that it was made from. */
  of: Loaded;
  glance?: Glance;
  fault?: Fault;
}

/** A worker of its own, so that the table goes on answering. */
const dealer = new EngineClient();

async function make(of: Loaded, game: BuiltInDeck): Promise<Made> {
  try {
    return { of, glance: (await dealer.ask(await asGame(of, game), { ask: "glance" })).answer };
  } catch (error) {
    return { of, fault: Fault.from(error) };
  }
}

/** By the name of each built-in deck. Each stays until the next has come. */
export function useGlances({ loaded, unstored }: OpenDeck): Record<string, Made | undefined> {
  const [made, setMade] = useState<Record<string, Made>>({});
  const spoken = language();
  const isChanging = unstored > 0;
  useEffect(() => {
    let isWanted = !isChanging;
    async function makeAll() {
      for (const game of listDecks) {
        const one = isWanted && (await make(loaded, game));
        if (one && isWanted) setMade((others) => ({ ...others, [game.name]: one }));
      }
    }
    void makeAll();
    return () => {
      isWanted = false;
    };
  }, [loaded, spoken, isChanging]);
  return made;
}
