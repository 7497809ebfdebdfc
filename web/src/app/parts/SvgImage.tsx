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
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return <img src={source} {...attributes} draggable={false} />;
}
