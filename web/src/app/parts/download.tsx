// Making a file and saving it, with progress, Cancel, and the command for a job that is too big.

import { useState } from "preact/hooks";

import { saveFile } from "../../common/save";
import { commandLine, pathWord } from "../../common/shell";
import { language, t } from "../../common/text";
import { Fault } from "../../engine/answers";
import { Cancelled, EngineClient } from "../../engine/client";
import type { Question, Work } from "../../engine/requests";
import { LIST_NAME } from "../../screens/checklist/list";
import { FaultNotice } from "./FaultNotice";

/** A worker of its own, so that the page goes on answering and Cancel ends nothing else. */
const press = new EngineClient();

type Status =
  | { step: "idle" }
  | { step: "making"; done: number; pages?: number }
  | { step: "saved"; name: string }
  | { step: "failed"; fault: Fault; command?: string };

/** `start` makes a file, and `status` is what to show of that. */
export function useDownload() {
  const [status, setStatus] = useState<Status>({ step: "idle" });

  async function make(pending: Work | Promise<Work>, question: Question) {
    if (status.step === "making") return;
    setStatus({ step: "making", done: 0 });
    const work = await pending;
    try {
      const { files } = await press.ask(work, question, (done, pages) =>
        setStatus({ step: "making", done, pages }),
      );
      for (const [name, bytes] of files) {
        saveFile(name, bytes);
        setStatus({ step: "saved", name });
      }
    } catch (error) {
      const fault = Fault.from(error);
      const command =
        fault.isTooBig && question.ask === "sheetFiles" ? buildCommand(work, question.format) : undefined;
      setStatus(error instanceof Cancelled ? { step: "idle" } : { step: "failed", fault, command });
    }
  }

  return {
    start: (work: Work | Promise<Work>, question: Question) => void make(work, question),
    dismiss: () => setStatus((now) => (now.step === "making" ? now : { step: "idle" })),
    status: <DownloadStatus status={status} />,
  };
}

function DownloadStatus({ status }: { status: Status }) {
  return (
    <div class="download-status" aria-live="polite">
      {status.step === "making" && (
        <div class="making">
          <progress aria-label={t("making")} value={status.done} max={status.pages ?? 1} />
          <button class="button" onClick={() => press.cancel()}>
            {t("cancel")}
          </button>
        </div>
      )}
      {status.step === "saved" && <p class="notice good">{t("saved", { name: status.name })}</p>}
      {status.step === "failed" && (
        <FaultNotice fault={status.fault}>
          {status.command && (
            <>
              {t("use-the-command")}
              <code>{status.command}</code>
            </>
          )}
        </FaultNotice>
      )}
    </div>
  );
}

/** The command that builds the same sheets from the saved spec. */
function buildCommand({ path, spec, owned, cards, where = [], sample }: Work, format: string): string {
  const words = ["deckpress", "build", pathWord(path), "--format", format];
  if (owned !== undefined) words.push("--owned", LIST_NAME);
  if (cards) words.push("--cards", cards);
  for (const condition of where) words.push("--where", condition);
  if (sample) words.push("--sample", String(sample[0]), "--seed", String(sample[1]));
  // A spec that names its language outranks the page's, and the flag would outrank that.
  if (language() !== "en" && !/^\s*language\s*=/m.test(spec)) words.push("--lang", language());
  return commandLine(words);
}
