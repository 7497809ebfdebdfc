// Shows what the address asks for, and opens specs, folders and words that are dropped, pasted or chosen.

import { useEffect, useErrorBoundary, useState } from "preact/hooks";

import { StorageNotice } from "../common/StorageNotice";
import { t } from "../common/text";
import { brokenLink, Fault } from "../engine/fault";
import { type Address, deckAddress, readAddress, type Tab } from "./address";
import { Gallery } from "./gallery/Gallery";
import { UpdateNotice } from "./installed";
import { useLanguage } from "./language";
import { FaultNotice } from "./parts/FaultNotice";
import { PupilsPage } from "./pupils/PupilsPage";
import { holdsSymbols } from "./symbols/taking";
import { startDeck } from "./symbols/newDeck";
import { type Incoming, useIncoming } from "./work/incoming";
import { hasUnstoredWork, type OpenDeck, openDeck } from "./work/openDeck";
import { isSavedDeck, openFiles } from "./work/opening";
import { openSentDeck } from "./work/pageCopy";
import { addDeck } from "./work/projects";
import { Workspace } from "./Workspace";

export function App() {
  useLanguage();
  const [address, setAddress] = useState(currentAddress);
  const [deck, setDeck] = useState<OpenDeck>();
  const [fault, setFault] = useState<Fault>();
  const [crash, recover] = useErrorBoundary() as [unknown, () => void];
  const id = address.page === "deck" ? address.id : undefined;

  useEffect(() => {
    function follow() {
      setAddress(currentAddress());
      setFault(undefined);
      scrollTo(0, 0);
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    const ask = (event: Event) => hasUnstoredWork() && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);

  useEffect(() => {
    if (location.hash) return;
    openSentDeck().then(
      (sent) => sent && location.replace(deckAddress(sent)),
      (error: unknown) => setFault(Fault.from(error)),
    );
  }, []);

  useEffect(() => {
    let isWanted = true;
    setDeck(undefined);
    if (!id) return;
    openDeck(id).then(
      (opened) => isWanted && setDeck(opened),
      (error: unknown) => isWanted && setFault(Fault.from(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [id]);

  function show(opening: Promise<string>, tab: Tab) {
    opening.then(
      (opened) => (location.hash = deckAddress(opened, tab)),
      (error: unknown) => setFault(Fault.from(error)),
    );
  }

  const startList = (incoming?: Incoming) => show(startDeck(incoming), "games");

  function open(incoming: Incoming) {
    if (holdsSymbols(incoming) && !incoming.files.some(isSavedDeck)) startList(incoming);
    else show(openFiles(incoming.files), "print");
  }

  useIncoming((incoming) => {
    if (address.page === "practice") return;
    // An open deck takes pictures and fonts for itself.
    if (incoming.files.some(isSavedDeck) || !id) open(incoming);
  });

  let shown = fault;
  if (address.page === "broken") shown = brokenLink();
  if (crash) shown = Fault.from(crash);
  if (address.page === "practice" && !crash) return <PupilsPage key={location.hash} {...address} />;
  const isOpen = address.page === "deck" && deck?.id === address.id && !crash;
  return (
    <>
      <StorageNotice />
      <UpdateNotice />
      {address.mayBeCut && (
        <p class="notice warning across" role="alert">
          {t("link-may-be-cut")}
        </p>
      )}
      {shown && (
        <FaultNotice fault={shown} isAcross>
          {Boolean(crash) && (
            <a class="link" href="#" onClick={recover}>
              {t("all-decks")}
            </a>
          )}
        </FaultNotice>
      )}
      {isOpen && <Workspace key={deck.id} open={deck} tab={address.tab} onSymbols={open} />}
      {!isOpen && (!id || fault) && !crash && (
        <Gallery onFiles={(files) => open({ files })} onList={startList} />
      )}
    </>
  );
}

/** The page's address. A shared spec becomes a deck of the user's own, so that a reload keeps changes. */
function currentAddress(): Address & { mayBeCut?: boolean } {
  const address = readAddress(location.hash);
  if (address.page !== "shared") return address;
  const id = addDeck({ path: "deck.toml", spec: address.spec, files: {} });
  history.replaceState(null, "", deckAddress(id));
  return { page: "deck", id, tab: "print", mayBeCut: address.mayBeCut };
}
