// The name, with its two cards.

import icon from "../icon.svg";
import { SvgImage } from "./SvgImage";

export function Logo() {
  return (
    <span class="logo">
      <SvgImage svg={icon} alt="" />
      <span>deckpress</span>
    </span>
  );
}
