// A link to a game for pupils. It holds the spec compressed, so that a QR code has room for a class's list.

import { fromBase64 } from "../../common/embedded";

/** The library reads no longer spec. */
const MOST_SPEC_BYTES = 2 ** 20;

/** What follows the page's address. It ends in a digit, as chat programs leave out a last `-` or `_`. */
export async function practiceAddress(spec: string, game: string | undefined): Promise<string> {
  const stream = new Blob([spec]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${game ? `game=${game}&` : ""}practice=${packed}&v=1`;
}

/** The spec in such a link. It fails if any of it is lacking or changed. */
export async function unpackedSpec(packed: string): Promise<string> {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_SPEC_BYTES) throw new RangeError("the spec is too long");
      next.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}

/** The web address that was typed, without what follows its path. Undefined if it is none. */
export function webAddress(typed: string): string | undefined {
  try {
    const { protocol, hostname, origin, pathname } = new URL(
      typed.includes(":/") ? typed : `https://${typed}`,
    );
    return /^https?:$/.test(protocol) && /\..|^localhost$/.test(hostname) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}
