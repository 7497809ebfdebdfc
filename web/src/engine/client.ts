// The page's side of the engine: workers that start when needed, and again after a crash or Cancel.

import { language, t } from "../common/text";
import { newWorker } from "../common/workers";
import { compile } from "./code";
import { Fault } from "./fault";
import type { Answer, Ask, Files, FromWorker, Question, ToWorker, Work } from "./requests";

export interface Reply<A extends Ask> {
  answer: Answer<A>;
  warnings: Fault[];
  files: Files;
}

type ProgressListener = (done: number, pages: number) => void;

/** How a download follows its request, and cancels it. */
interface Following {
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

/** A request fails with this when the user stops it. */
export class Cancelled extends Error {}

/** For a question that is about no deck. */
export const NO_WORK: Work = { path: "", spec: "", files: new Map() };

function cannotStart(error: unknown): never {
  throw new Fault(() => [t("no-engine-cause", { message: String(error) }), t("no-engine-remedy")]);
}

export class EngineClient {
  private worker: Worker | undefined;
  /** The files that the worker has. */
  private files: Files | undefined;
  /** Settles when the last request has. */
  private queue: Promise<unknown> = Promise.resolve();
  /** Fails the request that the worker is on. */
  private fail: ((error: Error) => void) | undefined;
  /** How many requests have no answer yet. */
  private open = 0;
  /** Hears whether any request is open. */
  onBusy: ((isBusy: boolean) => void) | undefined;

  /** Answers a question, after those that were asked before it. It fails with a `Fault`. */
  ask<A extends Ask>(work: Work, question: { ask: A } & Question<A>, { onProgress, signal }: Following = {}) {
    const cancel = () => this.stop(new Cancelled());
    const reply = this.queue.then(async () => {
      // It starts while the engine is unpacked.
      const worker = (this.worker ??= newWorker("worker"));
      const module = await compile().catch(cannotStart);
      if (signal?.aborted) throw new Cancelled();
      signal?.addEventListener("abort", cancel);
      const answered = this.send(worker, module, work, question, onProgress);
      return answered.finally(() => signal?.removeEventListener("abort", cancel));
    }) as Promise<Reply<A>>;
    this.countOpen(1);
    this.queue = reply.catch(() => undefined).then(() => this.countOpen(-1));
    return reply;
  }

  private countOpen(change: number): void {
    this.open += change;
    this.onBusy?.(this.open > 0);
  }

  private stop(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.files = undefined;
    this.fail?.(reason);
  }

  private crash(message: string): void {
    this.stop(new Fault(() => [t("crash-cause", { message }), t("crash-remedy")]));
  }

  private send(
    worker: Worker,
    module: WebAssembly.Module,
    { files, ...work }: Work,
    question: object,
    listener?: ProgressListener,
  ) {
    const message: ToWorker = {
      module,
      files: files === this.files ? undefined : files,
      // A lone surrogate is no Unicode, and the engine's JSON would refuse it.
      request: JSON.stringify({ work: { ...work, language: language() }, question }, (_, value: unknown) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
      ),
    };
    this.files = files;
    return new Promise((resolve, reject) => {
      this.fail = reject;
      worker.onerror = (event) => this.crash(event.message);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "progress") listener?.(data.done, data.pages);
        else if (data.kind === "crash") this.crash(data.message);
        else if (data.kind === "fault") reject(Fault.of(data.fault));
        else {
          const warnings = data.warnings.map((warning) => Fault.of(warning, true));
          resolve({ ...data.answer, warnings, files: data.made });
        }
      };
      worker.postMessage(message);
    });
  }
}

/** Answers all that the page shows. */
export const engine = new EngineClient();
