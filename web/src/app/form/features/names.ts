// What the page calls features and values. A built-in picture such as `face:crown` has the message `face-crown`.

import { wordingOr } from "../../../common/text";
import type { ListCell } from "../../../engine/types";
import { nameOf, textOf } from "../../symbols/list";
import type { Feature, FeaturesControl } from "./rows";

/** The SVG file of a cell's picture, if that is built in. */
export function builtInPicture(cell: ListCell, { pictures }: FeaturesControl): string | undefined {
  return Object.hasOwn(pictures, textOf(cell)) ? pictures[textOf(cell)] : undefined;
}

export function valueName(cell: ListCell, control: FeaturesControl): string {
  const name = nameOf(cell);
  const isBuiltIn = name === textOf(cell) && builtInPicture(cell, control);
  return isBuiltIn ? wordingOr(name.replace(":", "-"), name) : name;
}

export function featureName({ name, cells }: Feature, control: FeaturesControl): string {
  const [family] = textOf(cells.find((cell) => builtInPicture(cell, control))).split(":");
  return family ? wordingOr(`${family}-${name}`, name) : name;
}
