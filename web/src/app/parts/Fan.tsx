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
  return (
    <div class={`fan ${shapeClass(outline)}`} style={{ "--shape": width / height }}>
      {faces.map((face, index) => (
        <SvgImage key={index} svg={face} alt="" />
      ))}
    </div>
  );
}
