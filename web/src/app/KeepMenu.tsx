// Saving the deck as a file, sharing it as a link, and starting again.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { once } from "../common/clicks";
import { saveFile } from "../common/save";
import { t } from "../common/text";
import { engine } from "../engine/client";
import { Fault } from "../engine/fault";
import { sharedAddress } from "./address";
import { builtInDeck } from "./catalogue";
import { Dialog } from "./parts/Dialog";
import { FaultNotice } from "./parts/FaultNotice";
import { LinkToCopy } from "./parts/LinkToCopy";
import { pageWith } from "./work/pageCopy";
import { forOthers, IS_ON_DISK, WEB_ADDRESS } from "./work/sharing";
import type { Deck } from "./work/useDeck";
import { stem } from "./work/values";

/** A link to the deck, and whether that lacks pictures or a font which the deck uses. */
interface Shared {
  link: string;
  lacksFiles: boolean;
}

export function KeepMenu({ deck: { open }, children }: { deck: Deck; children: ComponentChildren }) {
  const [shared, setShared] = useState<Shared>();
  const [fault, setFault] = useState<Fault>();

  /** The deck itself, with nothing that a tab lays over it. */
  const settled = () => open.settled().then(() => open.loaded.work);

  async function save() {
    const packed = await engine.ask(await settled(), { ask: "save" });
    for (const [name, bytes] of packed.files) saveFile(name, bytes);
  }

  async function share() {
    const { answer } = await engine.ask(await forOthers(await settled()), { ask: "share" });
    // The page's place on the disk is private, and means nothing on another computer.
    const page = IS_ON_DISK ? "deckpress.html" : WEB_ADDRESS;
    setShared({ link: page + sharedAddress(answer.spec), lacksFiles: answer.lacksFiles });
  }

  async function savePage() {
    const packed = await engine.ask(await forOthers(await settled()), { ask: "save" });
    for (const [name, bytes] of packed.files) {
      saveFile(`${stem(name)}.html`, await pageWith(name, bytes));
    }
  }

  const report = (error: unknown) => setFault(Fault.from(error));
  return (
    <div class="keep">
      {children}
      <button title={t("save-help")} onClick={once(() => void save().catch(report))}>
        {t("save")}
      </button>
      <button onClick={() => void share().catch(report)}>{t("share")}</button>
      {builtInDeck(open.id) && (
        <button title={t("restart-help")} onClick={() => open.reset()}>
          {t("restart")}
        </button>
      )}
      {shared && (
        <ShareDialog
          {...shared}
          onSavePage={() => void savePage().catch(report)}
          onClose={() => setShared(undefined)}
        />
      )}
      {fault && (
        <Dialog title={t("not-done")} onClose={() => setFault(undefined)}>
          <FaultNotice fault={fault} />
        </Dialog>
      )}
    </div>
  );
}

interface ShareProps extends Shared {
  onSavePage: () => void;
  onClose: () => void;
}

function ShareDialog({ link, lacksFiles, onSavePage, onClose }: ShareProps) {
  return (
    <Dialog title={t("share-title")} onClose={onClose}>
      {IS_ON_DISK && (
        <>
          <p>{t("share-as-page")}</p>
          <button type="button" class="button main" onClick={onSavePage}>
            {t("save-page")}
          </button>
        </>
      )}
      <p>{IS_ON_DISK ? t("share-from-file") : t("share-from-web")}</p>
      {lacksFiles && <p class="notice warning">{t("share-lacks-files")}</p>}
      <LinkToCopy link={link} isMain={!IS_ON_DISK} />
    </Dialog>
  );
}
