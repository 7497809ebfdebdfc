// Compiles one entry point of web/src, with all that it imports.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "./stamp.js";

/**
 * @param {string} entry A path under web/src.
 * @returns {Promise<{script: string, style: string}>}
 */
export async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: join(ROOT, "web"),
    entryPoints: [join("src", entry)],
    alias: { "deckpress-engine": join(ROOT, "target/page/engine.js") },
    loader: { ".ftl": "text", ".svg": "text", ".woff2": "dataurl" },
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    outdir: "out",
  });
  requireMessages(Object.keys(metafile.inputs));
  /** @param {string} ending */
  const output = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css") };
}

/**
 * Refuses a bundle that asks for a message which none of its locale files has.
 * @param {string[]} inputs
 */
function requireMessages(inputs) {
  /** @param {RegExp} wanted */
  const textOf = (wanted) =>
    inputs
      .filter((path) => wanted.test(path))
      .map((path) => readFileSync(join(ROOT, "web", path), "utf8"))
      .join("\n");
  const messages = `\n${textOf(/\.ftl$/)}`;
  for (const [, id] of textOf(/^src\/.*\.tsx?$/).matchAll(/\bt\(\s*"([^"]+)"/g)) {
    if (!messages.includes(`\n${id} =`)) throw new Error(`locales/en has no message "${id}"`);
  }
}
