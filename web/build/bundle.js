// Compiles one entry point of web/src, with all that it imports.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "./stamp.js";

/**
 * @param {string} entry A path under web/src.
 * @param {string[]} [messageFiles] The files of each locale that it gets its words from.
 * @returns {Promise<{script: string, style: string, packages: string[]}>}
 */
export async function bundle(entry, messageFiles = []) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: join(ROOT, "web"),
    entryPoints: [join("src", entry)],
    alias: {
      "deckpress-engine": join(ROOT, "target/page/engine.js"),
      "deckpress-unpacker": join(ROOT, "target/page/unpacker.js"),
    },
    loader: { ".svg": "text", ".woff2": "dataurl" },
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    outdir: "out",
  });
  requireMessages(Object.keys(metafile.inputs), messagesOf("en", messageFiles));
  /** @param {string} ending */
  const output = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  const packages = Object.keys(metafile.inputs).flatMap(
    (input) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? [],
  );
  return { script: output(".js"), style: output(".css"), packages };
}

/**
 * The text of these files of one language.
 * @param {string} language
 * @param {string[]} files
 */
export function messagesOf(language, files) {
  return files.map((file) => readFileSync(join(ROOT, "locales", language, file), "utf8")).join("\n");
}

/**
 * Refuses a bundle that asks for a message which is not among its `messages`.
 * @param {string[]} inputs
 * @param {string} messages
 */
function requireMessages(inputs, messages) {
  for (const path of inputs.filter((input) => /^src\/.*\.tsx?$/.test(input))) {
    for (const [, id] of readFileSync(join(ROOT, "web", path), "utf8").matchAll(/\bt\(\s*"([^"]+)"/g)) {
      if (!messages.includes(`\n${id} =`)) throw new Error(`locales/en has no message "${id}"`);
    }
  }
}
