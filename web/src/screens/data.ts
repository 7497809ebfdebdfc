// The data of each screen, as src/handouts makes it.

/** Something drawn. `picture` is an SVG element that needs its screen's `art`. */
export interface Drawn {
  label: string;
  picture: string;
}

export interface Face extends Drawn {
  number: string;
}

export interface ListedCard extends Face {
  code: string;
  /** Whether the list of owned cards that the page was made with has it. */
  isListed: boolean;
  /** Its positions among the finder's parts. */
  parts: number[];
  /** Its position among the box's sorts. */
  sort: number;
}

export interface RetailBox {
  sorts: { object: string; isShown: boolean }[];
  ofEach: number;
}

export interface ChecklistData {
  screen: "checklist";
  art: string;
  title: string;
  name: string;
  /** A built-in deck's name, or a spec's path. */
  origin: string;
  isBuiltIn: boolean;
  hasBuiltInName: boolean;
  sections: { heading: string; cards: ListedCard[] }[];
  finder: { parts: Drawn[]; across: number } | null;
  box: RetailBox | null;
  /** Owned cards that were too many to show, as ranges such as `1-9`. */
  hiddenRanges: string[];
  hiddenCount: string;
}

export interface Round extends Face {
  /** A position among the objects. */
  answer: number;
  reason: string;
  /** For each object, why it is wrong. The right one's is empty. */
  whyNot: string[];
}

export interface DrillData {
  screen: "drill";
  art: string;
  title: string;
  objects: Drawn[];
  rounds: Round[];
}

/** Cards by number, and every set among them. */
export interface Deal {
  cards: string[];
  sets: string[][];
  /** In a small page: some picks, each as its cards' places on the table and its reason's clauses. */
  reasons?: [number[], number[]][];
}

interface SetsData {
  art: string;
  definition: string;
  /** Null where sets vary in size. */
  setSize: number | null;
  faces: Face[];
}

export interface FindData extends SetsData {
  screen: "find";
  title: string;
  deals: Deal[];
  /** In a small page: how many of the first deals have a reason for every pick. */
  wholeDeals?: number;
  /** What the reasons are made of. */
  clauses?: string[];
}

export interface TableData extends SetsData {
  deal: Deal;
  wasStuck: boolean;
  left: number;
}

/** A card whose symbols can be pointed at. An outline is a polygon's points, from the card's centre. */
export interface SymbolFace extends Face {
  symbols: { label: string; outline: string }[];
}

/** Two cards by number, and the position of their match among each one's symbols. */
export interface MatchRound {
  cards: [string, string];
  answers: [number, number];
}

export interface MatchData {
  screen: "match";
  art: string;
  title: string;
  /** In the units of the outlines. */
  cardSize: [number, number];
  isRound: boolean;
  faces: SymbolFace[];
  /** The first ones go through the faces once, each keeping a card of the one before. */
  rounds: MatchRound[];
}
