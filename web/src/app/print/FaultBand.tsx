// What is wrong with the deck, where no field says so, with a way to mend it.

import { once } from "../../common/clicks";
import { FileButton } from "../../common/FileButton";
import { t } from "../../common/text";
import type { Fault } from "../../engine/fault";
import { FONTS } from "../form/FileField";
import { PROFILES } from "../form/FinishFields";
import { WORDINGS } from "../form/LanguageFields";
import { PICTURES } from "../form/PictureField";
import { FaultNotice } from "../parts/FaultNotice";
import { LISTS } from "../symbols/taking";
import { doWithout, lackingFiles, supply } from "../work/deckFiles";
import type { Deck } from "../work/useDeck";
import { dotted, undotted } from "../work/values";

interface Props {
  deck: Deck;
  fault: Fault;
  /** None while the text is showing. */
  onShowText?: () => void;
}

export function FaultBand({ deck: { open, state }, fault, onShowText }: Props) {
  const line = fault.about.file === state.path ? fault.about.line : null;
  const lacking = lackingFiles(open.loaded).find(
    (named) => dotted(named) === fault.about.key && named.path === fault.about.path && fault.isOfLackingFile,
  );
  const key =
    line && fault.about.key && fault.about.key !== "game" && open.loaded.isReadable
      ? undotted(fault.about.key)
      : undefined;
  return (
    <FaultNotice
      id="fault"
      fault={fault}
      place={onShowText ? "band" : "text"}
      text={lacking && `${t("file-lacking", { file: lacking.path })}.`}
    >
      {line && !onShowText && t("on-line", { line })}
      <div class="row">
        {lacking && (
          <FileButton
            accept={`${PICTURES},${FONTS},${LISTS},${WORDINGS},${PROFILES}`}
            onFiles={([file]) => file && supply(open, lacking, file)}
          >
            {t("add-file", { file: lacking.path })}
          </FileButton>
        )}
        {lacking && (
          <button class="link" onClick={once(() => doWithout(open, lacking))}>
            {t("do-without")}
          </button>
        )}
        {!lacking && key && onShowText && (
          <button class="link" onClick={once(() => open.change([{ ...key, value: null }]))}>
            {t("take-setting-out")}
          </button>
        )}
        {line && onShowText && (
          <button class="link" onClick={onShowText}>
            {t("show-line", { line })}
          </button>
        )}
      </div>
    </FaultNotice>
  );
}
