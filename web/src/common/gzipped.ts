// Files that lie in the page gzipped, in base64.

import { gunzipSync } from "fflate";

import { embeddedText, fromBase64 } from "./embedded";

/** The file in the element with this id. The browser's own gzip would wait until the whole page is read. */
export function gzipped(id: string): Uint8Array<ArrayBuffer> {
  return gunzipSync(fromBase64(embeddedText(id)));
}

export function gzippedText(id: string): string {
  return new TextDecoder().decode(gzipped(id));
}
