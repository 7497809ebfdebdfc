// Making a file and saving it, with progress, Cancel, and the command for a job that is too big.

import { useEffect, useState } from "preact/hooks";

import { once } from "../../common/clicks";
import { saveFile } from "../../common/save";
import { commandLine, pathWord } from "../../common/shell";
import { language, t } from "../../common/text";
import { Cancelled, engine, EngineClient } from "../../engine/client";
import { Fault } from "../../engine/fault";
import type { Question, Work } from "../../engine/requests";
import { LIST_NAME } from "../../screens/checklist/list";
import type { Deck } from "../work/useDeck";
import { FaultNotice, showFault } from "./FaultNotice";
import { Warnings } from "./Gives";

/** A worker of its own, so that the page goes on answering. */
const press = new EngineClient();

/** Most of the work for a deck with files is reading them, which the worker that shows its cards has done. */
function clientFor({ files }: Work): EngineClient {
  return files.size > 0 ? engine : press;
}

type Status =
  | { step: "idle" }
  | { step: "making"; done: number; pages?: number; cancel: () => void }
  | { step: "saved"; name: string; warnings: Fault[] }
  | { step: "failed"; fault: Fault; command?: string };

/**
 * `of` gives a button's click handler, and `status` is what to show of its file.
 * `known` are the warnings that stand beside the button already.
 */
export function useDownload(deck: Deck, known: Fault[] = []) {
  const [status, setStatus] = useState<Status>({ step: "idle" });
  // What was said of one job is not true of the next.
  useEffect(() => setStatus((now) => (now.step === "making" ? now : { step: "idle" })), [deck.state]);

  async function make(question: Question, adjust: (work: Work) => Work) {
    if (status.step === "making") return;
    const stopper = new AbortController();
    const cancel = () => stopper.abort();
    const onProgress = (done: number, pages?: number) => setStatus({ step: "making", done, pages, cancel });
    onProgress(0);
    const work = adjust(await deck.settled());
    try {
      const { warnings, files } = await clientFor(work).ask(work, question, {
        onProgress,
        signal: stopper.signal,
      });
      for (const [name, bytes] of files) {
        saveFile(name, bytes);
        setStatus({ step: "saved", name, warnings });
      }
    } catch (error) {
      const fault = Fault.from(error);
      const isTooBig = fault.about.id === "too-many-pages" || fault.about.id === "download-too-large";
      const command =
        isTooBig && question.ask === "sheetFiles" ? buildCommand(work, question.format) : undefined;
      setStatus(error instanceof Cancelled ? { step: "idle" } : { step: "failed", fault, command });
      if (!(error instanceof Cancelled)) requestAnimationFrame(showFault);
    }
  }

  return {
    /** The file is made of the deck as it is once every change is made, with what `adjust` lays over that. */
    of: (question: Question, adjust = (work: Work) => work) => once(() => void make(question, adjust)),
    status: <DownloadStatus status={status} known={known} />,
  };
}

function DownloadStatus({ status, known }: { status: Status; known: Fault[] }) {
  return (
    <div class="download-status" aria-live="polite">
      {status.step === "making" && (
        <div class="making">
          <progress aria-label={t("making")} value={status.done} max={status.pages ?? 1} />
          <button class="button" onClick={status.cancel}>
            {t("cancel")}
          </button>
        </div>
      )}
      {status.step === "saved" && <p class="notice good">{t("saved", { name: status.name })}</p>}
      {status.step === "saved" && (
        <Warnings
          warnings={status.warnings.filter((each) => known.every((other) => other.text() !== each.text()))}
        />
      )}
      {status.step === "failed" && (
        <FaultNotice fault={status.fault} place="download">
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
function buildCommand({ path, spec, owned, options = {} }: Work, format: string): string {
  const words = ["deckpress", "build", pathWord(path), "--format", format];
  if (owned) words.push("--owned", LIST_NAME);
  for (const [key, value] of Object.entries(options)) words.push(`--${key.replaceAll("_", "-")}=${value}`);
  // A spec that names its language outranks the page's, and the flag would outrank that.
  if (language() !== "en" && !/^\s*language\s*=/m.test(spec)) words.push("--lang", language());
  return commandLine(words);
}
