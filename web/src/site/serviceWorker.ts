// Keeps the published page for use offline. It never touches the user's work, which lies in other storage.

/** The hash of each file to keep, by its path. build/site.js writes it before this script. */
declare const FILES: Record<string, string>;

/** The parts of a service worker's scope that are used here. Its own types clash with a page's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: { waitUntil(work: Promise<void>): void }) => void;
  onactivate: Scope["oninstall"];
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;
/** Other sites may share this origin, and so its caches. */
const OURS = `deckpress ${scope} `;
const CACHE = OURS + Object.values(FILES).join(" ");

/** If a file is lacking or is still the old one, this fails, and the installed version stays. */
async function install(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { cache: "no-cache", integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  // An open page holds all that it needs, so it goes on as it is.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => event.respondWith(answer(event.request));

export {};
