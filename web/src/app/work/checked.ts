// What the engine says of some work: its summary, or else every fault that it has.

import { useEffect, useState } from "preact/hooks";

import { engine } from "../../engine/client";
import { edited } from "../../engine/editor";
import { Fault } from "../../engine/fault";
import type { Work } from "../../engine/requests";
import type { Summary } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { dotted, undotted } from "./values";

/** Work that can be drawn, and what the engine says of it. */
export interface Good {
  work: Work;
  summary: Summary;
}

export interface Checked {
  /** The last work that could be drawn. If none could, it is the work without its faulty keys. */
  good: Good | undefined;
  /** Whether `good` lacks those keys. */
  isStandIn: boolean;
  /** Whether nothing of the work can be drawn. */
  isHopeless: boolean;
  /** What is wrong with the work as it is now. */
  fault: Fault | undefined;
  /** That, and what is wrong with its other keys. With no fault, its warnings. */
  faults: Fault[];
  /** Those of `good`. */
  warnings: Fault[];
}

/** What is left of work once its faulty keys are out, and their faults. */
interface Remains {
  good: Good | undefined;
  faults: Fault[];
}

/** Enough for a shared link that lacks every picture of a deck. */
const MOST_LEFT_OUT = 40;

/** If its `game` is given, no work of another game stands in for it. */
export function useChecked(work: Work, game?: string): Checked {
  const { last: latest, fault, warnings } = useAnswer(work, { ask: "summary" });
  const last = game && latest?.answer.game !== game ? undefined : latest;
  const [remains, setRemains] = useState<Remains>();
  useEffect(() => {
    let isWanted = true;
    if (fault) void withoutFaults(work, () => isWanted).then((found) => isWanted && setRemains(found));
    else setRemains(undefined);
    return () => {
      isWanted = false;
    };
  }, [work, fault]);
  return {
    good: last ? { work: last.work, summary: last.answer } : remains?.good,
    isStandIn: !last,
    isHopeless: !last && remains !== undefined && !remains.good,
    fault,
    faults: fault ? [fault, ...(remains?.faults.slice(1) ?? [])] : warnings,
    warnings,
  };
}

/** The library stops at the first fault, so each faulty key is taken out in turn. */
async function withoutFaults(faulty: Work, isWanted: () => boolean): Promise<Remains> {
  const faults: Fault[] = [];
  let work: Work | undefined = faulty;
  while (work && faults.length <= MOST_LEFT_OUT && isWanted()) {
    try {
      return { good: { work, summary: (await engine.ask(work, { ask: "summary" })).answer }, faults };
    } catch (error) {
      const fault = Fault.from(error);
      faults.push(fault);
      work = await without(work, fault).catch(() => undefined);
    }
  }
  return { good: undefined, faults };
}

/** The work without the key at fault, or the key that names the file at fault. */
async function without(work: Work, fault: Fault): Promise<Work | undefined> {
  const { [fault.about.key ?? ""]: option, ...options } = work.options ?? {};
  if (option !== undefined) return { ...work, options };
  const naming = (await edited(work.spec)).paths.find(({ path }) => path === fault.about.file);
  const key = fault.about.key ?? (naming && dotted(naming));
  if (!key) return undefined;
  const { spec } = await edited(work.spec, [{ ...undotted(key), value: null }]);
  return spec === work.spec ? undefined : { ...work, spec };
}
