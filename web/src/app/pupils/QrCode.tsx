// A link as a QR code, to show on a projector or to save for a worksheet.

import { useLayoutEffect, useRef } from "preact/hooks";
import { encode } from "uqr";

import { saveFile } from "../../common/save";
import { t } from "../../common/text";

/** What the largest code holds. */
const MOST_BYTES = 2953;
/** The clear modules that a reader needs round a code. */
const QUIET_ZONE = 4;
const PIXELS_PER_MODULE = 8;

export function QrCode({ link, name }: { link: string; name: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) draw(link, canvas.current);
  }, [link]);
  if (link.length > MOST_BYTES) return <p class="notice">{t("too-long-for-qr-code")}</p>;
  const save = () => canvas.current?.toBlob((png) => png && saveFile(`${name}-qr.png`, png));
  return (
    <>
      <canvas id="qr-code" ref={canvas} role="img" aria-label={t("qr-code")} />
      <button type="button" class="button" onClick={save}>
        {t("save-qr-code")}
      </button>
    </>
  );
}

function draw(link: string, canvas: HTMLCanvasElement): void {
  const { data: rows, size } = encode(link, { border: QUIET_ZONE });
  canvas.width = canvas.height = size * PIXELS_PER_MODULE;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  rows.forEach((row, y) =>
    row.forEach((isDark, x) => {
      context.fillStyle = isDark ? "#000" : "#fff";
      context.fillRect(x, y, 1, 1);
    }),
  );
}
