// What to show of a deck that opens with a mistake, and so has no version that worked.

import { useEffect, useState } from "preact/hooks";

import { Fault, type Summary } from "../../engine/answers";
import { engine } from "../../engine/client";
import type { Work } from "../../engine/requests";
import { dotted, namedPaths, undotted } from "./values";

/** Work that can be drawn, and what the engine says of it. */
export interface Good {
  work: Work;
  summary: Summary;
}

/** Enough for a shared link that lacks every picture of a deck. */
const MOST_LEFT_OUT = 40;

/** `faulty` without the keys at fault. It is null if that does not work either, and undefined until known. */
export function useStandIn(faulty: Work | undefined): Good | null | undefined {
  const [standIn, setStandIn] = useState<Good | null>();
  useEffect(() => {
    let isWanted = true;
    const show = (found: Good | null) => isWanted && setStandIn(found);
    if (faulty) withoutFaults(faulty).then(show, () => show(null));
    return () => {
      isWanted = false;
    };
  }, [faulty]);
  return standIn;
}

async function withoutFaults(faulty: Work): Promise<Good | null> {
  let work = faulty;
  for (let leftOut = 0; leftOut <= MOST_LEFT_OUT; leftOut++) {
    try {
      return { work, summary: (await engine.ask(work, { ask: "summary" })).answer };
    } catch (error) {
      const fault = Fault.from(error);
      const key = fault.key ?? (await keyNaming(work, fault.file));
      if (!key) return null;
      work = await without(work, key);
    }
  }
  return null;
}

/** The key that names this file, if one does. */
async function keyNaming(work: Work, file: string | null): Promise<string | undefined> {
  const { answer } = await engine.ask(work, { ask: "edit", changes: [] });
  const named = namedPaths(answer.values ?? {}).find(({ path }) => path === file);
  return named && dotted(named);
}

async function without(work: Work, key: string): Promise<Work> {
  if (["cards", "where", "sample"].includes(key)) return { ...work, [key]: undefined };
  const { answer } = await engine.ask(work, { ask: "edit", changes: [{ ...undotted(key), value: null }] });
  return { ...work, spec: answer.spec };
}
