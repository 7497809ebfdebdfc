// Runs the engine off the page's thread, one request at a time.

import start, { Engine } from "deckpress-engine";

import type { FromWorker, ToWorker } from "./requests";

/** Progress is sent no more often than this. */
const PROGRESS_STEP_MS = 80;

type Reply = { answer: unknown; files: string[] } | Omit<Extract<FromWorker, { kind: "fault" }>, "kind">;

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
  if (module) await start({ module_or_path: module });
  const running = (engine ??= new Engine());
  if (files) {
    running.clear_files();
    for (const [path, bytes] of files) running.add_file(path, bytes);
  }
  const reply = JSON.parse(running.ask(request)) as Reply;
  if ("fault" in reply) {
    send({ kind: "fault", fault: reply.fault });
    return;
  }
  const made = new Map(reply.files.map((name) => [name, running.take_file(name)]));
  const buffers = [...made.values()].map((bytes) => bytes.buffer);
  send({ kind: "answer", answer: reply.answer, files: made }, buffers);
}

Object.assign(globalThis, { reportProgress });
addEventListener("message", (event: MessageEvent<ToWorker>) => {
  serve(event.data).catch((error: unknown) => send({ kind: "crash", message: String(error) }));
});
