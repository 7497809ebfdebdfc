// Unpacks one part of the engine, off the page's thread.

import { initSync, unpack } from "deckpress-unpacker";

import { fromBase64 } from "../common/embedded";

export interface PackedPart {
  unpacker: WebAssembly.Module;
  base64: string;
  /** How many bytes it has once it is unpacked. */
  size: number;
}

addEventListener("message", ({ data }: MessageEvent<PackedPart>) => {
  initSync({ module: data.unpacker });
  const bytes = unpack(fromBase64(data.base64), data.size);
  postMessage(bytes, { transfer: [bytes.buffer] });
});
