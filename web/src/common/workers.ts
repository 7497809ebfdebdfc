// Workers whose scripts lie in the page.

import { embedded } from "./embedded";

const addresses = new Map<string, string>();

/** A worker that runs the script in the element with this id. */
export function newWorker(id: string): Worker {
  const address =
    addresses.get(id) ?? URL.createObjectURL(new Blob([embedded<string>(id)], { type: "text/javascript" }));
  addresses.set(id, address);
  return new Worker(address);
}

/** A worker's one answer to a message. */
export function answerOf<T>(worker: Worker, message: unknown): Promise<T> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<T>) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage(message);
  });
}
