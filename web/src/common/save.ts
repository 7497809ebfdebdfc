// Handing a file to the browser's downloads.

/** A browser may read the file for a while after the click. */
const KEEP_MS = 60_000;

export function saveFile(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
