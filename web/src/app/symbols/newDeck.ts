// Pictures or words that come while no deck can take them start a deck of their own.

import { engine } from "../../engine/client";
import { catalogue } from "../catalogue";
import type { Incoming } from "../work/incoming";
import { addProject, freshProject } from "../work/projects";

/** What waits for each new deck to open. */
const waiting = new Map<string, Incoming>();

/** Starts a deck for these symbols, and gives its id. It is titled after their folder. */
export async function startDeck(incoming: Incoming): Promise<string> {
  const fresh = await freshProject(catalogue.decks.find((deck) => deck.hasSymbols)?.name ?? "");
  const changes = [{ table: null, key: "title", value: incoming.folder ?? null }];
  const { answer } = await engine.ask(fresh, { ask: "edit", changes });
  const id = addProject({ ...fresh, spec: answer.spec });
  waiting.set(id, incoming);
  return id;
}

/** What this deck was started for. It is given once. */
export function takeWaiting(id: string): Incoming | undefined {
  const incoming = waiting.get(id);
  waiting.delete(id);
  return incoming;
}
