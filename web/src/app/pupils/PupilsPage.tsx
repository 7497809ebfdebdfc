// What a pupil's link opens: one game, and nothing to set up. It adds no deck to the browser.

import "./pupils.css";

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import { brokenLink, type Fault } from "../../engine/fault";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Label } from "../../screens/Label";
import { FaultNotice } from "../parts/FaultNotice";
import { LanguageChooser } from "../parts/LanguageChooser";
import { PracticeScreen } from "../play/Practice";
import { unpackedSpec } from "./link";

export function PupilsPage({ packed, game }: { packed: string; game: string | undefined }) {
  const [work, setWork] = useState<Work>();
  const [fault, setFault] = useState<Fault>();
  useEffect(() => {
    unpackedSpec(packed).then(
      (spec) => setWork({ path: "deck.toml", spec, game, files: new Map() }),
      () => setFault(brokenLink()),
    );
  }, [packed, game]);
  if (fault) return <FaultNotice fault={fault} isAcross />;
  return work ? <Game work={work} /> : null;
}

function Game({ work }: { work: Work }) {
  const { answer: data, last, fault } = useAnswer(work, { ask: "rounds", seed: 0 });
  useEffect(() => {
    if (data) document.title = data.title;
  });
  if (fault) return <FaultNotice fault={fault} isAcross />;
  if (!data) return <p id="busy">{t("drawing")}</p>;
  return (
    <div class="workspace pupils">
      <header class="top-bar">
        <h1>
          <Label text={data.title} formulas={data.formulas} />
        </h1>
        {data.credit && <small>{data.credit}</small>}
        <LanguageChooser />
      </header>
      <main>
        <PracticeScreen key={last?.spoken} work={work} data={data} />
      </main>
    </div>
  );
}
