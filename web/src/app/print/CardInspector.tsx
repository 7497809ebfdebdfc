// One card large, with its back, to save as SVG or PNG.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { engine } from "../../engine/client";
import { Fault } from "../../engine/fault";
import type { Question } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../form/Field";
import { TextInput } from "../form/TextInput";
import { useDownload } from "../parts/download";
import { SvgImage } from "../parts/SvgImage";
import type { Good } from "../work/checked";
import type { Deck } from "../work/useDeck";

interface Props extends Good {
  deck: Deck;
  /** The card's position among the chosen ones. */
  position: bigint;
  onGoTo: (position: bigint) => void;
}

export function CardInspector({ deck, work, summary, position, onGoTo }: Props) {
  const face = useAnswer(work, { ask: "face", position: String(position) }).answer;
  const {
    hasOwnBacks,
    cardSize: [width, height],
  } = summary;
  const card = face?.number ?? "1";
  const backOf = hasOwnBacks ? card : "1";
  // The back seldom changes, so it is asked for after the grid.
  const [workOfBack, setWorkOfBack] = useState(work);
  useEffect(() => setWorkOfBack(work), [work]);
  const back = useAnswer(workOfBack, { ask: "back", card: backOf }).answer;
  const [fault, setFault] = useState<Fault>();
  const [typed, setTyped] = useState("");
  const download = useDownload(deck);

  async function goTo(sought: string) {
    setTyped(sought);
    if (sought === "") return setFault(undefined);
    try {
      const { answer } = await engine.ask(work, { ask: "position", card: sought });
      setFault(answer === null ? new Fault(() => [t("card-not-chosen")]) : undefined);
      if (answer !== null) onGoTo(BigInt(answer));
    } catch (error) {
      setFault(Fault.from(error));
    }
  }

  /** The two buttons that save one side. `id` is the message that names them. */
  const savers = (id: string, question: (format: string) => Question) => (
    <div class="savers">
      {["svg", "png"].map((format) => (
        <button
          key={format}
          class="button"
          aria-label={t(id, { format: format.toUpperCase() })}
          title={t(id, { format: format.toUpperCase() })}
          onClick={download.of(question(format))}
        >
          {format.toUpperCase()}
        </button>
      ))}
    </div>
  );

  return (
    <div class="inspector" style={{ "--shape": width / height }}>
      <figure id="face">
        <div class="card">{face && <SvgImage svg={face.svg} alt={face.label} />}</div>
        <figcaption>
          <strong>{face && t("card-number", { number: face.number })}</strong>
          {savers("save-card", (format) => ({ ask: "cardFile", card, format }))}
        </figcaption>
      </figure>
      <figure id="back" class={hasOwnBacks ? undefined : "common"}>
        <div class="card">
          {back && <SvgImage svg={back} alt={hasOwnBacks ? t("back") : t("the-back")} />}
        </div>
        <figcaption>
          <strong>{t("back")}</strong>
          {savers("save-back", (format) => ({ ask: "backFile", card: backOf, format }))}
        </figcaption>
      </figure>
      {download.status}
      <Field label={t("go-to-card")} fault={fault}>
        {(ties) => (
          <TextInput
            {...ties}
            data-own-undo
            value={typed}
            placeholder={t("go-to-hint")}
            onValue={(sought) => void goTo(sought)}
          />
        )}
      </Field>
    </div>
  );
}
