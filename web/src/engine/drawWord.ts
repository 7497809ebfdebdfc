// Draws a word in the browser's own fonts, for the engine to trace. It runs in a worker.

/** In pixels. */
const EM = 200;
const RIM = 4;
/** No wider canvas is sure to work. */
const WIDEST = 16_000;
/** Characters that Unicode never assigns, and that no font has. */
const UNASSIGNED = "\u{10FFFF}";
/** Letters are compared with that at this size. */
const PROBE_EM = 24;

/** Whether the browser has each character that was asked about. */
const glyphs = new Map<string, boolean>();

function pen(width: number, height: number, font: string, lang = "") {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  // The language chooses among the forms of a Chinese character.
  return context && Object.assign(context, { lang }, { font: `${font} sans-serif`, direction: "ltr" });
}

/** How much of each pixel is covered. */
function inkOf(context: OffscreenCanvasRenderingContext2D): Uint8Array {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const ink = new Uint8Array(data.length / 4);
  for (let pixel = 0; pixel < ink.length; pixel++) ink[pixel] = data[4 * pixel + 3] ?? 0;
  return ink;
}

/** The edges of what is drawn for a character. Firefox writes a lacking one's number inside its box. */
function outlineOf(character: string): string {
  const side = 2 * PROBE_EM;
  const context = pen(side, side, `${PROBE_EM}px`);
  if (!context) return "";
  context.fillText(character, PROBE_EM / 2, 1.5 * PROBE_EM);
  const ink = inkOf(context);
  const rows = Array.from({ length: side }, (_, row) => ink.subarray(row * side, (row + 1) * side));
  const edges = rows.map((row) => [row.findIndex(Boolean), row.findLastIndex(Boolean)]);
  return [context.measureText(character).width, edges].join();
}

let boxes: string[] | undefined;

function hasGlyph(character: string): boolean {
  // A mark is drawn with its letter, and a joiner or a space not at all.
  if (/[\p{M}\p{Cf}\p{Z}]/u.test(character)) return true;
  boxes ??= [UNASSIGNED, "\u0378"].map(outlineOf);
  if (!glyphs.has(character)) glyphs.set(character, !boxes.includes(outlineOf(character)));
  return glyphs.get(character) ?? false;
}

/**
 * The engine calls this by its name. It gives five 32-bit floats: the width, the em, where the baseline
 * starts, and the advance. A byte for each pixel follows. Nothing comes if the browser lacks a letter.
 */
export function drawWord(word: string, isBold: boolean, language: string): Uint8Array | undefined {
  if (![...word].every(hasGlyph)) return undefined;
  const em = Math.min(EM, Math.floor(WIDEST / (1.5 * word.length)));
  const font = `${isBold ? "bold " : ""}${em}px`;
  const lang = language === "ja" || language === "ko" ? language : "zh";
  const box = pen(1, 1, font, lang)?.measureText(word);
  if (!box) return undefined;
  const [left, top] = [
    Math.ceil(box.actualBoundingBoxLeft) + RIM,
    Math.ceil(box.actualBoundingBoxAscent) + RIM,
  ];
  const width = left + Math.ceil(box.actualBoundingBoxRight) + RIM;
  const context = pen(width, top + Math.ceil(box.actualBoundingBoxDescent) + RIM, font, lang);
  if (!context) return undefined;
  context.fillText(word, left, top);
  const ink = inkOf(context);
  const figures = new Uint8Array(Float32Array.of(width, em, left, top, box.width).buffer);
  const drawn = new Uint8Array(figures.length + ink.length);
  drawn.set(figures);
  drawn.set(ink, figures.length);
  return drawn;
}
