// Pictures as they come in. Large photos are scaled down.

import { t } from "../../common/text";
import { answerOf, newWorker } from "../../common/workers";
import { Fault } from "../../engine/fault";
import type { Photo, Scaled } from "./photoWorker";
import { READ_BY_LIBRARY, stem } from "./values";

/** The workers that have no photo in hand. */
const idle: Worker[] = [];

/** The pictures that some browsers can turn into one that the library reads. */
const READ_BY_BROWSERS = /\.(heic|heif|avif|tiff?)$/i;

export function isPicture({ name }: File): boolean {
  // Beside each file a Mac may leave a hidden one with the same ending.
  return !name.startsWith(".") && (READ_BY_LIBRARY.test(name) || READ_BY_BROWSERS.test(name));
}

/** The picture, no larger than a symbol needs and in a format that the library reads. */
export async function scaledDown(file: File): Promise<File> {
  if (/\.svg$/i.test(file.name)) return file;
  const worker = idle.pop() ?? newWorker("photo-worker");
  const photo: Photo = { file, isReadable: READ_BY_LIBRARY.test(file.name) };
  const scaled = await answerOf<Scaled>(worker, photo);
  idle.push(worker);
  if (scaled === "unreadable") throw unreadable([file]);
  if (scaled === "unchanged") return file;
  return new File([scaled], `${stem(file.name)}.${scaled.type === "image/png" ? "png" : "jpg"}`);
}

/** The picture as it is, unless only a browser can read its format. */
export async function readable(file: File): Promise<File> {
  return READ_BY_BROWSERS.test(file.name) ? scaledDown(file) : file;
}

/** The fault for pictures that this browser could not open. */
export function unreadable(files: File[]): Fault {
  const names = { file: files[0]?.name ?? "", others: files.length - 1 };
  const hasHeic = files.some(({ name }) => /\.hei[cf]$/i.test(name));
  return new Fault(() => [t("unreadable-cause", names), hasHeic ? t("heic-remedy") : t("unreadable-remedy")]);
}
