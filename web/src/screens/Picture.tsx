// SVG that the library drew. It holds outlines alone, and never a user's text.

export function Picture({ svg }: { svg: string }) {
  return <span class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** The art that a screen's pictures share. Only one screen may be in the page at a time. */
export function SharedArt({ svg }: { svg: string }) {
  return <div class="shared-art" dangerouslySetInnerHTML={{ __html: svg }} />;
}
