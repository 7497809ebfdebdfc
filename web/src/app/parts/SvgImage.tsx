// An SVG file as an image, in which nothing can run or load.

import type { CSSProperties } from "preact";
import { useMemo } from "preact/hooks";

interface Props {
  svg: string;
  alt: string;
  class?: string;
  style?: CSSProperties;
  onLoad?: () => void;
}

export function SvgImage({ svg, ...attributes }: Props) {
  // An address gives only these a meaning, or drops them. Escaping all else would take a frame for a grid of cards.
  const source = useMemo(() => `data:image/svg+xml,${svg.replace(/[%#\n]/g, encodeURIComponent)}`, [svg]);
  return <img src={source} {...attributes} draggable={false} />;
}
