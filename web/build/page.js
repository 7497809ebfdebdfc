// Puts the web page together as one file, from the engine in target/page: page.js FILE

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { bundle, messagesOf } from "./bundle.js";
import { ROOT, stamp } from "./stamp.js";

const [destination] = process.argv.slice(2);
if (!destination) throw new Error("usage: page.js FILE");

const MESSAGE_FILES = [
  "titles.ftl",
  "features.ftl",
  "screens.ftl",
  "checklist.ftl",
  "side-screens.ftl",
  "page-figure.ftl",
  "fields.ftl",
  "page.ftl",
  "page-play.ftl",
];

const wasm = readFileSync(join(ROOT, "target/page/engine_bg.wasm"));

/** Asks the engine for the gallery and the options, so that the page shows them before it starts. */
async function catalogue() {
  /** @type {unknown} */
  const loaded = await import(pathToFileURL(join(ROOT, "target/page/engine.js")).href);
  const glue = /** @type {typeof import("deckpress-engine")} */ (loaded);
  await glue.default({ module_or_path: await WebAssembly.compile(wasm) });
  /** @type {unknown} */
  const reply = JSON.parse(new glue.Engine().ask(JSON.stringify({ question: { ask: "catalogue" } })));
  const outcome = /** @type {import("../src/engine/types").Outcome} */ (reply);
  if (outcome.kind === "answer" && outcome.answer.ask === "catalogue") return outcome.answer.answer;
  throw new Error(`the engine made no catalogue: ${JSON.stringify(reply)}`);
}

/**
 * An element that holds a value for the page's script.
 * @param {string} id
 * @param {unknown} value
 */
function data(id, value) {
  // Only `<` can end a script element, and JSON has it only in strings.
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/**
 * An element that holds bytes for the page's script.
 * @param {string} id
 * @param {Buffer} bytes
 */
function binary(id, bytes) {
  return `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>`;
}

/**
 * @param {string} id
 * @param {string | Buffer} contents
 */
function gzipped(id, contents) {
  return binary(id, gzipSync(contents, { level: 9 }));
}

/**
 * The element for one part of the engine. The best packing takes a minute; DECKPRESS_QUICK skips that.
 * @param {Buffer} part
 * @param {number} index
 */
async function enginePart(part, index) {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: process.env.DECKPRESS_QUICK ? 4 : constants.BROTLI_MAX_QUALITY,
  };
  return binary(`engine-${index}`, await promisify(brotliCompress)(part, { params }));
}

/**
 * What shows in one language where no script can run.
 * @param {[string, string]} messages The language's code, and its messages.
 */
function cannotRun([code, text]) {
  const words = new FluentBundle(code);
  words.addResource(new FluentResource(text));
  return `<p lang="${code}">${words.formatPattern(words.getMessage("page-cannot-run")?.value ?? "")}</p>`;
}

const listed = await catalogue();
const messages = Object.fromEntries(
  listed.languages.map(([code]) => [code, messagesOf(code, MESSAGE_FILES)]),
);
const { script, style } = await bundle("app/main.tsx", MESSAGE_FILES);
const workers = {
  worker: "engine/worker.ts",
  "unpack-worker": "engine/unpackWorker.ts",
  "photo-worker": "app/work/photoWorker.ts",
};
const workerScripts = await Promise.all(
  Object.entries(workers).map(async ([id, entry]) => data(id, (await bundle(entry)).script)),
);
const parts = [wasm.subarray(0, wasm.length >> 1), wasm.subarray(wasm.length >> 1)];
const version = /^version = "(.+)"$/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1];
const icon = readFileSync(join(ROOT, "web/src/app/icon.svg"), "base64");

// The page may run its own script and its engine, and may reach no address.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

// The script comes before the engine, so that the gallery shows while the rest is still being read.
const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${stamp()}
<title>deckpress</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
</head>
<body>
${data("release", version)}
${gzipped("catalogue", JSON.stringify(listed))}
${gzipped("messages", JSON.stringify(messages))}
${gzipped("licences", readFileSync(join(ROOT, "NOTICES.txt")))}
${workerScripts.join("\n")}
${gzipped("unpacker", readFileSync(join(ROOT, "target/page/unpacker_bg.wasm")))}
${data(
  "engine-sizes",
  parts.map((part) => part.length),
)}
<script type="module" async>${script}</script>
<aside id="cannot-run">${Object.entries(messages).map(cannotRun).join("")}</aside>
${(await Promise.all(parts.map(enginePart))).join("\n")}
</body>
</html>
`;
mkdirSync(dirname(destination), { recursive: true });
writeFileSync(destination, page);
console.log(`Wrote ${destination}: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
