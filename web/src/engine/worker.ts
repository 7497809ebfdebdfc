// Runs the engine off the page's thread, one request at a time.

import start, { Engine } from "deckpress-engine";

import { drawWord } from "./drawWord";
import type { FromWorker, ToWorker } from "./requests";
import type { Outcome } from "./types";

/** Progress is sent no more often than this. */
const PROGRESS_STEP_MS = 80;

let engine: Engine | undefined;
let lastProgress = 0;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The engine calls this by its name. */
function reportProgress(done: number, pages: number): void {
  if (performance.now() - lastProgress < PROGRESS_STEP_MS) return;
  lastProgress = performance.now();
  send({ kind: "progress", done, pages });
}

async function serve({ module, files, request }: ToWorker): Promise<void> {
  if (!engine) await start({ module_or_path: module });
  const running = (engine ??= new Engine());
  if (files) {
    running.clear_files();
    for (const [path, bytes] of files) running.add_file(path, bytes);
  }
  const outcome = JSON.parse(running.ask(request)) as Outcome;
  const names = outcome.kind === "answer" ? outcome.files : [];
  const made = new Map(names.map((name) => [name, running.take_file(name)]));
  const buffers = [...made.values()].map((bytes) => bytes.buffer);
  send({ ...outcome, made }, buffers);
}

Object.assign(globalThis, { reportProgress, drawWord });
addEventListener("message", (event: MessageEvent<ToWorker>) => {
  serve(event.data).catch((error: unknown) => send({ kind: "crash", message: String(error) }));
});
