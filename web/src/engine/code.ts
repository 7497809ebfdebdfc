// The engine's code. A page opened from a file can fetch nothing, so it holds this itself.

import { embedded, embeddedText, gzipped, whenWhole } from "../common/embedded";
import type { PackedPart } from "./unpackWorker";

let compiled: Promise<{ module: WebAssembly.Module; script: string }> | undefined;

/** The engine, and the address of the script that runs it in a worker. */
export function compile(): Promise<{ module: WebAssembly.Module; script: string }> {
  return (compiled ??= unpackAndCompile());
}

/** The address of the worker's script in the element with this id. */
export function workerScript(id: string): string {
  return URL.createObjectURL(new Blob([embedded<string>(id)], { type: "text/javascript" }));
}

/** It lies in parts, so that two cores can unpack it. */
async function unpackAndCompile() {
  const sizes = embedded<number[]>("engine-sizes");
  const script = workerScript("unpack-worker");
  const workers = sizes.map(() => new Worker(script));
  const unpacker = await WebAssembly.compile(await gzipped("unpacker").arrayBuffer());
  // The engine is the last thing in the page.
  await whenWhole();
  const parts = await Promise.all(
    workers.map((worker, index) =>
      unpacked(worker, { unpacker, base64: embeddedText(`engine-${index}`), size: sizes[index] ?? 0 }),
    ),
  );
  const whole = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return { module: await WebAssembly.compile(whole), script: workerScript("worker") };
}

function unpacked(worker: Worker, part: PackedPart): Promise<Uint8Array> {
  return new Promise<Uint8Array>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage(part);
  }).finally(() => worker.terminate());
}
