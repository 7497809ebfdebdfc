// The button and the window that give pupils a deck's game as a link.

import "./pupils.css";

import { useState } from "preact/hooks";

import { useStored } from "../../common/storage";
import { t } from "../../common/text";
import { engine } from "../../engine/client";
import { Fault } from "../../engine/fault";
import { Field } from "../form/Field";
import { TextInput } from "../form/TextInput";
import { Dialog } from "../parts/Dialog";
import { FaultNotice } from "../parts/FaultNotice";
import { LinkToCopy } from "../parts/LinkToCopy";
import { forOthers, IS_ON_DISK, WEB_ADDRESS } from "../work/sharing";
import type { Deck } from "../work/useDeck";
import { practiceAddress, webAddress } from "./link";
import { QrCode } from "./QrCode";

export function PupilsLink({ deck, game }: { deck: Deck; game: string | undefined }) {
  /** What follows the page's address, or why there is no link. */
  const [made, setMade] = useState<string | Fault>();

  async function make(): Promise<string> {
    const work = await forOthers({ ...(await deck.settled()), game });
    // Pupils must not be the first to hear of a fault.
    await engine.ask(work, { ask: "rounds", seed: 0 });
    const { answer } = await engine.ask(work, { ask: "share" });
    if (answer.lacksFiles) throw new Fault(() => [t("practice-link-lacks-files")]);
    return practiceAddress(answer.spec, game);
  }

  const open = () => void make().then(setMade, (error: unknown) => setMade(Fault.from(error)));
  return (
    <>
      <button class="button" onClick={open}>
        {t("practice-link")}
      </button>
      {made && (
        <Dialog title={t("practice-link")} onClose={() => setMade(undefined)}>
          {made instanceof Fault ? (
            <FaultNotice fault={made} />
          ) : (
            <Link hash={made} name={deck.good?.summary.fileStem ?? ""} />
          )}
        </Dialog>
      )}
    </>
  );
}

function Link({ hash, name }: { hash: string; name: string }) {
  const [typed, setTyped] = useStored("deckpress published page", () => "");
  const page = IS_ON_DISK ? webAddress(typed) : WEB_ADDRESS;
  return (
    <div class={page ? "pupils-link has-link" : "pupils-link"}>
      <div class="stack">
        <p>{t("practice-link-help")}</p>
        {IS_ON_DISK && (
          <Field label={t("published-page")} hint={t("published-page-hint")}>
            {(ties) => (
              // Enter would close the window.
              <div onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}>
                <TextInput {...ties} data-own-undo value={typed} onValue={setTyped} />
              </div>
            )}
          </Field>
        )}
        {page && <LinkToCopy link={page + hash} isMain />}
      </div>
      {page && (
        <div class="stack">
          <QrCode link={page + hash} name={name} />
        </div>
      )}
    </div>
  );
}
