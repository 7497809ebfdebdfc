// Pictures that were added and are not read yet. The browser keeps them, so that a reload loses none.

import { del, get, keys, set } from "idb-keyval";

import { withFileStore } from "../work/keptFiles";

/** Some pictures, and the function to call once they are in their deck. */
export interface Waiting {
  pictures: File[];
  done: () => Promise<void>;
}

/** The keys of those that this tab has taken on. */
const taken = new Set<string>();

function keyStart(id: string): string {
  return `waiting ${id} `;
}

function take(key: string, pictures: File[]): Waiting {
  taken.add(key);
  return { pictures, done: () => withFileStore((store) => del(key, store)) };
}

export function keepWaiting(id: string, pictures: File[]): Waiting {
  const key = keyStart(id) + crypto.getRandomValues(new Uint32Array(1)).join();
  // They are read meanwhile, and also if there is no room for them.
  void withFileStore((store) => set(key, pictures, store).catch(() => undefined));
  return take(key, pictures);
}

/** Those of this deck that a closed or reloaded tab left. */
export async function leftWaiting(id: string): Promise<Waiting[]> {
  const left: Waiting[] = [];
  await withFileStore(async (store) => {
    for (const key of await keys<string>(store)) {
      if (!key.startsWith(keyStart(id)) || taken.has(key)) continue;
      const pictures = await get<File[]>(key, store);
      if (pictures) left.push(take(key, pictures));
    }
  });
  return left;
}
