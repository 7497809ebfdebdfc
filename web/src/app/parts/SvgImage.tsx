// An SVG file as an image, in which nothing can run or load.

import { useMemo } from "preact/hooks";

interface Props {
  svg: string;
  alt: string;
  class?: string;
}

export function SvgImage({ svg, alt, class: className }: Props) {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return <img src={source} alt={alt} class={className} draggable={false} />;
}
