// Small values that outlive a reload. Where the browser refuses them, they last as long as the page.

import { useEffect, useState } from "preact/hooks";

const unsaved = new Map<string, unknown>();
const refusals = new EventTarget();
let hasRefused = false;

/** Records that the browser would not keep something. */
export function noteRefusal(): void {
  hasRefused = true;
  refusals.dispatchEvent(new Event("refusal"));
}

/** Whether the browser has refused to keep anything. */
export function useHasRefused(): boolean {
  const [value, setValue] = useState(hasRefused);
  useEffect(() => {
    const update = () => setValue(hasRefused);
    update();
    refusals.addEventListener("refusal", update);
    return () => refusals.removeEventListener("refusal", update);
  }, []);
  return value;
}

export function load<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? undefined;
  } catch {
    noteRefusal();
    return undefined;
  }
}

/** Keeps a value. `undefined` removes it. */
export function store(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    noteRefusal();
  }
}

/** State that is kept under `key`, which must not change while the component lives. */
export function useStored<T>(key: string, initial: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => load<T>(key) ?? initial());
  function update(next: T) {
    store(key, next);
    setValue(next);
  }
  return [value, update];
}
