// What the page and a worker say to each other, from the engine's own types.

import type * as engine from "./types";

/** A user's pictures and fonts, by their paths in the spec. A changed map is a new map. */
export type Files = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

/** Print options by their keys, as the command's flags would give them. */
export type Options = engine.Work["options"];

/** A deck with its files, and what is laid over it for one job. */
export type Work = Pick<engine.Work, "path" | "spec"> & Partial<engine.Work> & { files: Files };

export type Ask = engine.Question["ask"];
export type Question<A extends Ask = Ask> = Extract<engine.Question, { ask: A }>;
export type Answer<A extends Ask> = Extract<engine.Answer, { ask: A; answer: unknown }>["answer"];

/** A message to a worker. `module` is the engine's code, and `files` come only when they change. */
export interface ToWorker {
  module: WebAssembly.Module;
  files?: Files;
  request: string;
}

export type FromWorker =
  | (engine.Outcome & { made: Files })
  | { kind: "progress"; done: number; pages: number }
  | { kind: "crash"; message: string };
