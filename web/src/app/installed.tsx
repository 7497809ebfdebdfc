// The published page as an app: it works offline, keeps its storage, and tells of a newer version.

import { useEffect, useState } from "preact/hooks";

import { whenWhole } from "../common/embedded";
import { onStored } from "../common/storage";
import { t } from "../common/text";

/** Only the published page has a manifest, and only a secure address may have a service worker. */
const IS_APP = document.querySelector("link[rel=manifest]") !== null && "serviceWorker" in navigator;
export const CAN_BE_INSTALLED = IS_APP && !matchMedia("(display-mode: standalone)").matches;

/** Settles when a newer version has taken this one's place. */
const replaced = new Promise<void>((resolve) => {
  if (!IS_APP) return;
  let hadWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hadWorker) resolve();
    hadWorker = true;
  });
});

export function keepInstalled(): void {
  if (!IS_APP) return;
  // With no connection, the version that is installed stays.
  const lookForNewer = () =>
    void navigator.serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  void whenWhole().then(lookForNewer);
  // An app on a home screen is seldom loaded anew.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewer());
  // Firefox asks the user, so this waits until there is something to keep.
  const stopListening = onStored(() => {
    stopListening();
    if ("storage" in navigator) void navigator.storage.persist();
  });
}

export function UpdateNotice() {
  const [isReplaced, setReplaced] = useState(false);
  useEffect(() => void replaced.then(() => setReplaced(true)), []);
  if (!isReplaced) return null;
  return (
    <p id="newer" class="notice across" role="status">
      {t("newer-version")}{" "}
      <button class="link" onClick={() => location.reload()}>
        {t("use-newer-version")}
      </button>
    </p>
  );
}
