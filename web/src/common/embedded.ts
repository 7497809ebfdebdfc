// Data that was put into the page when it was made.

/** The text of the script element with this id. */
export function embeddedText(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The JSON in that element. */
export function embedded<T>(id: string): T {
  return JSON.parse(embeddedText(id)) as T;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Settles when the browser has read the page to its end. */
export async function whenWhole(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}
