// A few cards of a deck, spread out.

import "./fan.css";

import type { Summary } from "../../engine/types";
import { SvgImage } from "./SvgImage";

type Outline = Pick<Summary, "cardSize" | "isRound" | "isTriangle">;

/** The class of CSS for cards of this outline. */
export function shapeClass({ cardSize: [width, height], isRound, isTriangle }: Outline): string {
  if (isRound) return "round";
  if (isTriangle) return "triangle";
  if (width === height) return "square";
  return width > height ? "wide" : "tall";
}

export function Fan({ outline, faces }: { outline: Outline; faces: string[] }) {
  const [width, height] = outline.cardSize;
  const shape = shapeClass(outline);
  // There is room to read only two wide cards.
  const shown = shape === "wide" ? faces.slice(0, 2) : faces;
  return (
    <div class={`fan ${shape}`} style={{ "--shape": width / height }}>
      {shown.map((face, index) => (
        <SvgImage key={index} svg={face} alt="" />
      ))}
    </div>
  );
}
