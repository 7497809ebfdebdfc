// Unpacks one part of the engine, off the page's thread.

import { initSync, Unpacker } from "deckpress-unpacker";

import { fromBase64 } from "../common/embedded";

const PIECE = 1 << 16;

export interface PackedPart {
  unpacker: WebAssembly.Module;
  base64: string;
  /** How many bytes it has once it is unpacked. */
  size: number;
}

addEventListener("message", ({ data }: MessageEvent<PackedPart>) => {
  initSync({ module: data.unpacker });
  const unpacker = new Unpacker(fromBase64(data.base64));
  const bytes = new Uint8Array(data.size);
  for (let start = 0; start < data.size; start += PIECE) unpacker.fill(bytes.subarray(start, start + PIECE));
  postMessage(bytes, { transfer: [bytes.buffer] });
});
