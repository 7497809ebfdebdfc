// The imports that are no TypeScript.

declare module "*.svg" {
  const source: string;
  export default source;
}

/** What wasm-bindgen makes of web/engine/src/lib.rs. */
declare module "deckpress-engine" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Engine {
    clear_files(): void;
    add_file(path: string, bytes: Uint8Array): void;
    ask(request: string): string;
    take_file(name: string): Uint8Array<ArrayBuffer>;
  }
}

/** The same for web/unpacker. */
declare module "deckpress-unpacker" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;

  export class Unpacker {
    constructor(packed: Uint8Array);
    fill(piece: Uint8Array): void;
  }
}
