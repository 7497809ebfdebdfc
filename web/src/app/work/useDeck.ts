// The open deck: its text, which the form and the editor both change, and its last version that worked.

import { useEffect, useRef, useState } from "preact/hooks";

import { Fault, type Value, type Values } from "../../engine/answers";
import { engine } from "../../engine/client";
import type { Change, Choice, Files, Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { bytesOf } from "./opening";
import { keepFiles, keepProject, nameProject, type Project } from "./projects";
import { type Good, useStandIn } from "./standIn";
import { usedFiles } from "./usedFiles";
import { dotted, type Key, namedPaths } from "./values";

/** The deck at the moment when a revision has its turn. */
export interface Now {
  values: Values;
  files: Files;
  /** Tells the user how many pictures have been read. */
  report: (done: number, total: number) => void;
}

/** Changes to the spec, with the files that the deck then has. */
export interface Revision {
  changes: Change[];
  files: Files;
  /** Whether to refuse it if the library finds a fault. */
  mustWork?: boolean;
  /** Why a part of what was asked for is not in it. */
  leftOut?: Fault;
}

/** Makes a key's value from the path of its new file. */
type Holding = (path: string) => Value;

export interface Deck {
  project: Project;
  /** The values of the last text that was valid TOML. */
  values: Values;
  /** Whether the text is valid TOML now, so that the form can change it. */
  isReadable: boolean;
  /** The last work that could be drawn. If none could, it is the work without its faulty keys. */
  good: Good | undefined;
  /** Whether `good` lacks those keys. */
  isStandIn: boolean;
  /** Whether nothing of the work can be drawn, so that only its text can mend it. */
  needsText: boolean;
  /** What is wrong with the work as it is now. */
  fault: Fault | undefined;
  /** Why the last change was not made. Its `key` is that of the control that asked for it. */
  refusal: Fault | undefined;
  setText: (spec: string) => void;
  /** Changes those parts of the choice of cards that `choice` has. */
  choose: (choice: Choice) => void;
  change: (changes: Change[]) => void;
  /** Gives a key a file, unless the library refuses that file. By default the key's value is its path. */
  setFile: (key: Key, file: File | (() => Promise<File>), holding?: Holding) => void;
  /** Makes the revision that `make` gives once all earlier changes are made. Faults show at `key`. */
  revise: (key: Key, make: (now: Now) => Promise<Revision>) => void;
  /** How far a revision has come with its pictures. */
  progress: { done: number; total: number } | undefined;
  /** The work once every change that was asked for is made. */
  settled: () => Promise<Work>;
}

export function useDeck(opened: Project): Deck {
  const [project, setProject] = useState(opened);
  const [refusal, setRefusal] = useState<Fault>();
  const [progress, setProgress] = useState<Deck["progress"]>();
  // Changes wait for the engine, so each must start from the result of the one before.
  const latest = useRef(opened);
  const pending = useRef(Promise.resolve());
  const lastValues = useRef<Values>({});
  // The values come first, so that the form need not wait while photos are drawn.
  const parsed = useAnswer(project, { ask: "edit", changes: [] });
  const summary = useAnswer(project, { ask: "summary" });
  const lastGood = summary.last && { work: summary.last.work, summary: summary.last.answer };
  const standIn = useStandIn(!lastGood && summary.fault ? project : undefined);
  lastValues.current = parsed.answer?.values ?? lastValues.current;

  const title = summary.answer?.title;
  useEffect(() => {
    if (title) nameProject(opened.id, title);
  }, [opened.id, title]);

  function update(next: Partial<Project>) {
    latest.current = { ...latest.current, ...next };
    keepProject(latest.current);
    setProject(latest.current);
    setRefusal(undefined);
  }

  function inTurn(key: Key | undefined, step: () => Promise<void>) {
    pending.current = pending.current.then(step).catch((error: unknown) => {
      const fault = Fault.from(error);
      fault.key = key ? dotted(key) : null;
      setRefusal(fault);
    });
  }

  async function change(changes: Change[]) {
    const { answer } = await engine.ask(latest.current, { ask: "edit", changes });
    update({ spec: answer.spec });
  }

  async function revise(make: (now: Now) => Promise<Revision>) {
    const read = await engine.ask(latest.current, { ask: "edit", changes: [] });
    const { changes, files, mustWork, leftOut } = await make({
      values: read.answer.values ?? {},
      files: latest.current.files,
      report: (done, total) => setProgress({ done, total }),
    }).finally(() => setProgress(undefined));
    const { answer } = await engine.ask(latest.current, { ask: "edit", changes });
    if (mustWork) await engine.ask({ ...latest.current, spec: answer.spec, files }, { ask: "summary" });
    if (files !== latest.current.files) await keepFiles(opened.id, files);
    update({ spec: answer.spec, files });
    if (leftOut) throw leftOut;
  }

  async function setFile(key: Key, file: File, holding: Holding) {
    const before = latest.current;
    const others = namedPaths(lastValues.current).filter((named) => dotted(named) !== dotted(key));
    const path = unusedName(file.name, [before.path, ...others.map((named) => named.path)]);
    const { answer } = await engine.ask(before, { ask: "edit", changes: [{ ...key, value: holding(path) }] });
    // A file that the spec no longer names, even in a comment, is dropped.
    const used = usedFiles(before.files, answer.values ?? {}, lastGood?.summary);
    const kept = [...before.files].filter(([name]) => used.includes(name) || answer.spec.includes(name));
    const files = new Map([...kept, [path, await bytesOf(file)]]);
    try {
      await engine.ask({ ...before, spec: answer.spec, files }, { ask: "summary" });
    } catch (error) {
      // A deck that had a fault already, such as another missing file, may still have it.
      const fault = Fault.from(error);
      if (fault.file === path || fault.key === dotted(key) || !(await hasFault(before))) throw fault;
    }
    await keepFiles(before.id, files);
    update({ spec: answer.spec, files });
  }

  return {
    project,
    values: lastValues.current,
    isReadable: parsed.answer?.values !== null,
    good: lastGood ?? standIn ?? undefined,
    isStandIn: !lastGood,
    needsText: !lastGood && standIn === null,
    fault: summary.fault,
    refusal,
    setText: (spec) => update({ spec }),
    choose: update,
    change: (changes) => inTurn(changes[0], () => change(changes)),
    setFile: (key, file, holding = (path) => path) =>
      inTurn(key, async () => setFile(key, file instanceof File ? file : await file(), holding)),
    revise: (key, make) => inTurn(key, () => revise(make)),
    progress,
    settled: () => pending.current.then(() => latest.current),
  };
}

function hasFault(work: Work): Promise<boolean> {
  return engine.ask(work, { ask: "summary" }).then(
    () => false,
    () => true,
  );
}

/** A file's name, with a number before it if another file has that name. */
function unusedName(wanted: string, taken: string[]): string {
  // The library reads a backslash as a folder's end.
  const plain = wanted.replaceAll("\\", "-");
  let name = plain;
  for (let number = 2; taken.includes(name); number++) name = `${number}-${plain}`;
  return name;
}
