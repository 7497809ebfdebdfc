// The small pages that `deckpress play` and `deckpress checklist` write: one screen and its data.

import "../common/base.css";
import "./small.css";

import { render } from "preact";

import { embedded } from "../common/embedded";
import { commandLine, pathWord } from "../common/shell";
import { StorageNotice } from "../common/StorageNotice";
import { speak, t } from "../common/text";
import type { ChecklistData, ScreenData } from "../engine/types";
import { Checklist } from "../screens/checklist/Checklist";
import { LIST_NAME, readPlainList } from "../screens/checklist/list";
import { useTicks } from "../screens/checklist/ticks";
import { Label } from "../screens/Label";
import { fingerprint } from "../screens/lists/kept";
import { isFromList, ListScreen } from "../screens/lists/ListScreen";
import { Drill } from "../screens/play/Drill";
import { FindSets } from "../screens/play/FindSets";
import { MatchDrill } from "../screens/play/MatchDrill";
import { isSideGame, SideScreen } from "../screens/side/SideScreen";

function Screen({ data }: { data: ScreenData }) {
  if (data.screen === "drill") return <Drill data={data} />;
  if (data.screen === "find") return <FindSets data={data} />;
  if (data.screen === "match") return <MatchDrill data={data} />;
  if (isFromList(data)) return <ListScreen data={data} deck={fingerprint(data)} />;
  if (isSideGame(data)) return <SideScreen data={data} deck={fingerprint(data)} />;
  return <SmallChecklist data={data} />;
}

/** The page's title, in which the deck's own may have mathematics. */
function Title({ data }: { data: ScreenData }) {
  const [before, ...after] = document.title.split(data.title);
  if (!data.title || after.length === 0) return <>{document.title}</>;
  return (
    <>
      {before}
      <Label text={data.title} formulas={data.formulas} />
      {after.join(data.title)}
    </>
  );
}

function SmallChecklist({ data }: { data: ChecklistData }) {
  const ticks = useTicks(data);
  const command = commandLine(["deckpress", "build", pathWord(data.origin), "--owned", LIST_NAME]);
  return (
    <Checklist
      data={data}
      ticks={ticks}
      endings=".txt,.csv,.tsv"
      readList={(file) => readPlainList(file, data)}
    >
      {() => (
        <>
          <p>{t("print-the-rest")}</p>
          <code id="command">{command}</code>
        </>
      )}
    </Checklist>
  );
}

speak(document.documentElement.lang, embedded<string[]>("messages"));
const data = embedded<ScreenData>("data");
render(
  <>
    <header>
      <h1>
        <Title data={data} />
      </h1>
      {data.credit && <small>{data.credit}</small>}
    </header>
    <main>
      <StorageNotice />
      <Screen data={data} />
    </main>
  </>,
  document.body.appendChild(document.createElement("div")),
);
