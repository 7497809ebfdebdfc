// Scales a photo down, off the page's thread. The browser is far quicker at that than the engine.

/** In pixels. At 300 dpi that is 100 mm, and more than a symbol or a shape takes on a card. */
const LONGEST_SIDE = 1200;
const JPEG_QUALITY = 0.9;

export interface Photo {
  file: File;
  /** Whether the library reads its format. */
  isReadable: boolean;
}

/** A PNG or JPEG file, unless the photo is fine as it is. */
export type Scaled = Blob | "unchanged" | "unreadable";

async function scaled({ file, isReadable }: Photo): Promise<Scaled> {
  // This turns a photo as its EXIF data says, and applies its colour profile.
  const bitmap = await createImageBitmap(file);
  try {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    if (scale === 1 && isReadable) return "unchanged";
    const side = (pixels: number) => Math.max(1, Math.round(scale * pixels));
    const canvas = new OffscreenCanvas(side(bitmap.width), side(bitmap.height));
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return "unreadable";
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const isSeeThrough = hasTransparency(context.getImageData(0, 0, canvas.width, canvas.height));
    return await canvas.convertToBlob({
      type: isSeeThrough ? "image/png" : "image/jpeg",
      quality: JPEG_QUALITY,
    });
  } finally {
    bitmap.close();
  }
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] !== 255) return true;
  }
  return false;
}

addEventListener("message", ({ data }: MessageEvent<Photo>) => {
  scaled(data).then(
    (answer) => postMessage(answer),
    () => postMessage("unreadable" satisfies Scaled),
  );
});
