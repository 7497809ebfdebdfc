// The engine's code. A page opened from a file can fetch nothing, so it holds this itself.

import { embedded, embeddedText, whenWhole } from "../common/embedded";
import { gzipped } from "../common/gzipped";
import { answerOf, newWorker } from "../common/workers";
import type { PackedPart } from "./unpackWorker";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= unpackAndCompile());
}

/** It lies in parts, so that two cores can unpack it, and the first is compiled meanwhile. */
async function unpackAndCompile() {
  const unpacker = new WebAssembly.Module(gzipped("unpacker"));
  const parts = embedded<number[]>("engine-sizes").map(async (size, index) => {
    const worker = newWorker("unpack-worker");
    await whenRead(`engine-${index}`);
    const part: PackedPart = { unpacker, base64: embeddedText(`engine-${index}`), size };
    return answerOf<Uint8Array>(worker, part).finally(() => worker.terminate());
  });
  const stream = new ReadableStream({
    async start(whole) {
      for (const part of parts) whole.enqueue(await part);
      whole.close();
    },
  });
  return WebAssembly.compileStreaming(
    new Response(stream, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** Settles when the browser has read past the element with this id. The engine is the last thing in the page. */
function whenRead(id: string): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => document.getElementById(id)?.nextSibling && resolve());
    observer.observe(document.body, { childList: true });
    void whenWhole().then(() => {
      observer.disconnect();
      resolve();
    });
  });
}
