// Saving the deck as a file, sharing it as a link, and starting again.

import { useState } from "preact/hooks";

import { saveFile } from "../common/save";
import { t } from "../common/text";
import { Fault } from "../engine/answers";
import { engine } from "../engine/client";
import type { Work } from "../engine/requests";
import { sharedAddress } from "./address";
import { builtInDeck } from "./catalogue";
import { Dialog } from "./parts/Dialog";
import { FaultNotice } from "./parts/FaultNotice";
import { printerChanges } from "./work/printers";
import { forgetProject } from "./work/projects";
import type { Deck } from "./work/useDeck";
import { usedFiles } from "./work/usedFiles";
import { baseName, namedPaths, valueAt, withPaths } from "./work/values";

export function KeepMenu({ deck, onRestart }: { deck: Deck; onRestart: () => void }) {
  const [link, setLink] = useState<string>();
  const [fault, setFault] = useState<Fault>();
  const { id, files } = deck.project;
  const used = usedFiles(files, deck.values, deck.good?.summary);

  async function save() {
    const work = await deck.settled();
    // A zip cannot hold a file outside its own folder, so such a file moves in beside the spec.
    const outside = namedPaths(deck.values).filter(
      ({ path }) => files.has(path) && /^\/|:|(^|\/)\.\.\//.test(path),
    );
    const inside = (path: string) => (outside.some((file) => file.path === path) ? baseName(path) : path);
    const changes = outside.map(({ table, key }) => ({
      table,
      key,
      value: withPaths(valueAt(deck.values, table, key) ?? "", inside),
    }));
    const { answer } = await engine.ask(work, { ask: "edit", changes });
    const moved = new Map([...work.files].map(([path, bytes]) => [inside(path), bytes]));
    // In a spec with a fault, any file may be named.
    const paths = answer.values && !deck.fault ? used.map(inside) : [...moved.keys()];
    const packed = await engine.ask({ ...work, spec: answer.spec, files: moved }, { ask: "pack", paths });
    for (const [name, bytes] of packed.files) saveFile(name, bytes);
  }

  async function share() {
    const work = await deck.settled();
    setLink(new URL(sharedAddress(await withoutCorrections(work), work), location.href).href);
  }

  function restart() {
    if (!confirm(t("confirm-restart"))) return;
    forgetProject(id);
    onRestart();
  }

  const report = (error: unknown) => setFault(Fault.from(error));
  return (
    <div class="keep">
      <button title={t("save-help")} onClick={() => void save().catch(report)}>
        {t("save")}
      </button>
      <button onClick={() => void share().catch(report)}>{t("share")}</button>
      {builtInDeck(id) && <button onClick={restart}>{t("restart")}</button>}
      {link && <ShareDialog link={link} lacksFiles={used.length > 0} onClose={() => setLink(undefined)} />}
      {fault && (
        <Dialog title={t("not-done")} onClose={() => setFault(undefined)}>
          <FaultNotice fault={fault} />
        </Dialog>
      )}
    </div>
  );
}

/** The spec without this printer's corrections, which would spoil another printer's sheets. */
async function withoutCorrections(work: Work): Promise<string> {
  try {
    const { answer } = await engine.ask(work, { ask: "edit", changes: printerChanges(undefined, "none") });
    return answer.spec;
  } catch {
    // Text with a mistake is shared as it is, to get help with it.
    return work.spec;
  }
}

function ShareDialog({
  link,
  lacksFiles,
  onClose,
}: {
  link: string;
  lacksFiles: boolean;
  onClose: () => void;
}) {
  const [said, setSaid] = useState("");

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setSaid(t("copied"));
    } catch {
      setSaid(t("not-copied"));
    }
  }

  return (
    <Dialog title={t("share-title")} onClose={onClose}>
      <p>{location.protocol === "file:" ? t("share-from-file") : t("share-from-web")}</p>
      {lacksFiles && <p class="notice warning">{t("share-lacks-files")}</p>}
      <input
        type="text"
        readOnly
        aria-label={t("link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button main" onClick={() => void copy()}>
        {t("copy-link")}
      </button>
      <p class="hint" role="status">
        {said}
      </p>
    </Dialog>
  );
}
