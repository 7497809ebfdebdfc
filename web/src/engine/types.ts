// Made from the engine's Rust types by `UPDATE_SNAPSHOTS=1 cargo test -p deckpress-engine`.

/** A TOML value. */
export type Value = string | number | boolean | Value[] | Values;
export type Values = { [key: string]: Value | undefined };

/** The answer to the question of the same name. */
export type Answer = { "ask": "catalogue", "answer": Catalogue } | { "ask": "edit", "answer": { spec: string,
/** Null if the spec is not valid TOML. */
values: Values | null, orders: { [key in string]: Array<string> }, paths: Array<NamedPath>, } } | { "ask": "unusedName", "answer": string } | { "ask": "list", "answer": ListTable | null } | { "ask": "share", "answer": { spec: string, lacksFiles: boolean, } } | { "ask": "unpack", "answer": { path: string, spec: string, } } | { "ask": "unlisted", "answer": Array<string> } | { "ask": "summary", "answer": Summary } | { "ask": "glance", "answer": Glance } | { "ask": "face", "answer": PrintedFace | null } | { "ask": "grid", "answer": CardGrid } | { "ask": "position", "answer": string | null } | { "ask": "back", "answer": string } | { "ask": "sheets", "answer": Array<Array<string>> } | { "ask": "rules", "answer": Array<string> } | { "ask": "tuckBox", "answer": BoxPreview } | { "ask": "figure", "answer": FigurePreview } | { "ask": "lesson", "answer": LessonPreview } | { "ask": "puzzleKinds", "answer": Array<PuzzleKind> } | { "ask": "worksheet", "answer": WorksheetPreview } | { "ask": "checklist", "answer": ChecklistData } | { "ask": "rounds", "answer": Exclude<ScreenData, ChecklistData> } | { "ask": "why", "answer": Why } | { "ask": "table", "answer": TableData } | { "ask": "file" };

/** Positions among the questions and the squares. */
export type BingoCall = { question: number, square: number, };

/** A caller of bingo. A question's picture has the proportions 2 to 1, and a square's 3 to 2. */
export type BingoData = {
/** The squares along a side of a card. */
size: number,
/** Every answer. */
squares: Array<Drawn>,
/** From card 1 on, each row by row, as positions among `squares`. It has every card that can be printed. */
cards: Array<Array<number>>,
/** The rows, columns and diagonals, as positions on a card. */
lines: Array<Array<number>>, questions: Array<Drawn>, games: Array<BingoGame>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** An order of calls. Of the chosen cards, `winner` is the first to have a line, after `at` calls. */
export type BingoGame = { calls: Array<BingoCall>, winner: string, at: number, };

/** The fields of the box's form. */
export type BoxForm = {
/** With its unit. Empty for the usual one. */
thickness: string, isSleeved: boolean, };

/** Each part of the first copy's box, and the number of pages of all copies. */
export type BoxPreview = { previews: Array<string>, insideMm: [number, number, number], pages: number, };

/** A deck of the gallery, with a few of its cards as SVG files. */
export type BuiltInDeck = { name: string, title: string, game: string, pitch: string, age: number, cards: string, spec: string, cardSize: [number, number], isRound: boolean, isTriangle: boolean,
/** The game's own defaults for print options. */
usual: { [key in string]: string },
/** Whether it can be made of a user's own pictures and words. */
hasSymbols: boolean,
/** Whether it is made of questions and answers even without those. */
hasRows: boolean,
/** How many of its cards a bought box lacks, if it is sold. */
notInBox: number | null, faces: Array<string>, };

/** Some cards as one SVG file, which is clear between them. */
export type CardGrid = { svg: string,
/** Each card's number, and what it shows. */
cards: Array<[string, string]>, };

/** The cards that have one answer, and either show it or do not. */
export type CardSort = { object: string, isShown: boolean, };

/** The whole catalogue. */
export type Catalogue = { decks: Array<BuiltInDeck>, options: Array<FormOption>, shapes: Array<string>,
/** Each one's code, and its name in its own words. */
languages: Array<[string, string]>, levels: Array<string>, usualThickness: string, usualPupils: number, };

/** Where the cards lie, in pixels. */
export type Cells = { columns: number, width: number, height: number, gap: number, };

/** A new value for a key. */
export type Change = {
/** The table that the key is in, unless it is at the top. */
table: string | null, key: string,
/** Null takes the key out. */
value: Value | null,
/** If the value is a table, the order of its keys. By default they keep the one that they have. */
order?: Array<string>, };

/** Thumbnails to tick. */
export type ChecklistData = { title: string, name: string, sections: Array<ListedSection>, finder: FinderData | null, box: RetailBox | null,
/** Owned cards that were too many to show, as ranges such as `1-9`. */
hiddenRanges: Array<string>, hiddenCount: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset },
/** A built-in deck's name, or that of a spec's file. */
origin: string, isBuiltIn: boolean, hasBuiltInName: boolean, };

/** How a key's value is entered. The `words` of a text are examples. */
export type Control = { "kind": "switch" } | { "kind": "count" } | { "kind": "percent" } | { "kind": "symbols" } | { "kind": "features", size: number, most: number, layouts: Array<string>, displaces: Array<string>, pictures: { [key in string]: string }, } | { "kind": "length", isSigned: boolean, } | { "kind": "choice", words: Array<string>, isOptional: boolean, } | { "kind": "size", words: Array<string>, } | { "kind": "subset", words: Array<string>, } | { "kind": "text", words: Array<string>, };

/** Cards by number, and every set among them. */
export type Deal = { cards: Array<string>, sets: Array<Array<string>>,
/** In a small page: some picks, each as its cards' places and its reason's clauses. */
reasons?: Array<[Array<number>, Array<number>]>, };

/** A question that needs the deck. */
export type DeckQuestion = { "ask": "summary" } | { "ask": "glance" } | { "ask": "face", position: string, } | { "ask": "grid", first: string, count: number, cells: Cells, } | { "ask": "position", card: string, } | { "ask": "back", card: string, } | { "ask": "sheets", first: number, count: number, } | { "ask": "rules", forTeacher: boolean, } | { "ask": "tuckBox" } & BoxForm | { "ask": "figure" } & FigureForm | { "ask": "lesson" } & LessonForm | { "ask": "puzzleKinds" } | { "ask": "worksheet" } & WorksheetForm | { "ask": "checklist" } | { "ask": "rounds", seed: number, } | { "ask": "why", cards: Array<string>, } | { "ask": "table", places: Array<string | null>, taken: Array<string>, seed: number, } | { "ask": "cardFile", card: string, format: string, } | { "ask": "backFile", card: string, format: string, } | { "ask": "lessonFile" } & LessonForm | { "ask": "rulesFile", forTeacher: boolean, } | { "ask": "worksheetFile" } & WorksheetForm | { "ask": "keyFile" } & WorksheetForm | { "ask": "boxFile" } & BoxForm | { "ask": "figureFile", figure: FigureForm, format: string, } | { "ask": "cutFile" } | { "ask": "cutFileDxf" } | { "ask": "checklistFile" } | { "ask": "tableFile" } | { "ask": "playFile" };

/** Something drawn. `picture` is an SVG element that needs its screen's `art`. */
export type Drawn = { label: string, picture: string, };

/** One card at a time, and the objects to pick from. */
export type DrillData = { objects: Array<Drawn>, rounds: Array<Round>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** A card, drawn in the same way. */
export type Face = { number: string, label: string, picture: string, };

/** What cards can be chosen by. Where a label is null, the page has its own word. */
export type Feature = { field: string, label: string | null, values: Array<string>, labels: Array<string | null>, };

/** The fields of the figure's form. A text is empty for what is usual. */
export type FigureForm = { cards: Array<string>, marked: Array<string>, kind: string, across: string, labels: string, };

/** A figure as an SVG file, and its cards in the order of reading. */
export type FigurePreview = { svg: string, size: [number, number],
/** Empty if they are too many to point at. */
cards: Array<PlacedCard>,
/** Whether the user may choose how many lie in a row. */
isLoose: boolean, };

/** Tables on which to find every set. */
export type FindData = { faces: Array<Face>, deals: Array<Deal>,
/** In a small page: how many of the first deals have a reason for every pick. */
wholeDeals?: number,
/** What those reasons are made of. */
clauses?: Array<string>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, definition: string, setSize: number | null, };

/** The things that cards show, in rows of `across`. */
export type FinderData = { parts: Array<Drawn>, across: number, };

/** A card with a back of its own. */
export type FlashCard = { back: Drawn, number: string, label: string, picture: string, };

/** Cards to turn over, one at a time. `cardSize` is that of their pictures. */
export type FlashData = { cardSize: [number, number], cards: Array<FlashCard>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** A key of `[print]`. */
export type FormOption = { key: string, control: Control, default: string, help: string, };

/** A key of the game's table. Its value is null when the game chooses for itself. */
export type FormSetting = { key: string, control: Control, value: Value | null,
/** A key that goes when this one gets a new value. */
replaces: string | null, };

/** A deck's figures, and a few of its cards. */
export type Glance = {
/** All that the page says of it. */
summary: Summary,
/** Up to three SVG files. The last lies on top. */
faces: Array<string>, };

/** The fields of the whole lesson's form, and those that it takes from the worksheet's. */
export type LessonForm = { pupils: string, decks: string, kind: string, level: string,
/** How often other puzzles were asked for. */
seed: number, };

/** What a whole lesson holds. `cards` are those of each deck. */
export type LessonPreview = { pupils: number, decks: number, cards: string, pages: number, sheets: number, paper: string, isTwoSided: boolean, kind: string, level: string | null, };

/** A word; or a picture, with what players call it. */
export type ListCell = string | { picture: string, name: string, };

/** What only the user can settle, and the key that does. */
export type ListDoubt = { key: 'heading' | 'separator' | 'columns',
/** The separator in question. */
sign: string | null, cause: string, };

/** A row, a heading or a title. Only a row has a number, from 1. */
export type ListLine = { role: 'row' | 'heading' | 'title', number: number, isChosen: boolean, cells: Array<ListCell>, remark?: Remark, };

/** A list, with all that was found out about it. */
export type ListTable = {
/** The name of its file or its folder. Null if the spec holds it. */
name: string | null,
/** Whether it is a file, whose heading, sheet and separator can be chosen. */
isFromFile: boolean, lines: Array<ListLine>,
/** The number of the column at each position of a line. */
columns: Array<number>,
/** Those on the cards, the question first. */
chosen: Array<number>, sheet: string | null, sheets: Array<string>, separator: string | null, doubt: ListDoubt | null, };

/** A card, with its positions among the finder's `parts` and the box's sorts. */
export type ListedCard = { code: string,
/** Whether the list of owned cards that the page was made with has it. */
isListed: boolean, parts: Array<number>, sort: number, number: string, label: string, picture: string, };

/** The cards under one heading. */
export type ListedSection = { heading: string, cards: Array<ListedCard>, };

/** Two cards at a time, whose size is in the units of their outlines. */
export type MatchData = { cardSize: [number, number], isRound: boolean, faces: Array<SymbolFace>,
/** The first ones go through the faces once, each keeping a card of the one before. */
rounds: Array<MatchRound>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** Two cards by number, and the position of their match among each one's symbols. */
export type MatchRound = { cards: [string, string], answers: [number, number], };

/** A card, and the numbers of all that it makes a pair with. */
export type MemoryCard = { partners: Array<string>, number: string, label: string, picture: string, };

/** Cards that lie face down. Any choice of `pairs` can be played out. */
export type MemoryData = { cardSize: [number, number], pairs: Array<[MemoryCard, MemoryCard]>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** A colour's name, and its `#rrggbb`. */
export type NamedColor = { name: string, color: string, };

/** A text of the spec that could be a path, with the key whose value is it or holds it. */
export type NamedPath = { table: string | null, key: string,
/** As the library reads it. */
path: string, };

/** Why a request failed, or what the user should hear about its answer. */
export type Notice = {
/** The name of its message. */
id: string,
/** By the code of each language, so that a notice changes with the page's. */
words: { [key in string]: Wording }, file: string | null, line: number | null,
/** Such as `print.paper`; or a setting outside the spec, such as `pupils`. */
key: string | null,
/** If that key's value is a table, the key in it, such as `scale`. */
part: string | null,
/** The text in the spec that is at fault, read as a path. */
path: string | null, };

/** What comes of a request: an answer, with the names of the files that it made; or a fault. */
export type Outcome = { "kind": "answer", answer: Answer, warnings: Array<Notice>, files: Array<string>, } | { "kind": "fault", fault: Notice, };

/** A symbol. Its outline is a polygon's points, from the card's centre. */
export type Outlined = { label: string, outline: string, };

/** A card of a figure. Its place is its left, top, width and height. */
export type PlacedCard = { number: string, label: string, place: [number, number, number, number], };

/** The cards of Planet, from card 1 on. */
export type PlanetData = { faces: Array<Face>,
/** Each card's value of each feature, from 0 to 2. */
values: Array<Array<number>>, features: Array<PlanetFeature>, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** A feature, and a picture of each of its values. */
export type PlanetFeature = { name: string, values: Array<Drawn>, };

/** A card as an SVG file. */
export type PrintedFace = { number: string, label: string, svg: string, };

/** A kind of worksheet. */
export type PuzzleKind = { word: string, topic: string, };

/** What the page may ask. */
export type Question = { "ask": "catalogue" } | { "ask": "edit", changes: Array<Change>, } | { "ask": "unusedName", wanted: string, taken: Array<string>, } | { "ask": "list" } | { "ask": "save" } | { "ask": "share" } | { "ask": "unpack", name: string, } | { "ask": "unlisted", list: string, } | { "ask": "printerTest", options: { [key in string]: string }, } | { "ask": "sheetFiles", format: string, } | DeckQuestion;

/** Why a row is left out, or what its mistake is and how to mend that. */
export type Remark = {
/** A row is `unread` if its file does not hold what one of its cells should show. */
kind: 'leftOut' | 'mistake' | 'unread', words: Array<string>, };

/** A bought box has `of_each` cards of each sort. */
export type RetailBox = { sorts: Array<CardSort>, ofEach: number, };

/** A card, and the position of its `answer` among the objects. */
export type Round = { answer: number, reason: string,
/** For each object, why it is wrong. The right one's is empty. */
whyNot: Array<string>, number: string, label: string, picture: string, };

/** A print option's value with which the job would take only these sheets. */
export type Saving = { key: string, value: string, sheets: string, };

/** What a small page shows. */
export type ScreenData = { "screen": "checklist" } & ChecklistData | { "screen": "drill" } & DrillData | { "screen": "find" } & FindData | { "screen": "match" } & MatchData | { "screen": "flash" } & FlashData | { "screen": "memory" } & MemoryData | { "screen": "bingo" } & BingoData | { "screen": "planet" } & PlanetData | { "screen": "solitaire" } & SolitaireData;

/** Who the files are for, and the print options that they ask for. */
export type Shop = { word: string, name: string, demands: { [key in string]: string }, };

/** Deals of Solitaire, from the shortest to the longest. */
export type SolitaireData = { faces: Array<Face>, deals: Array<SolitaireDeal>,
/** What a set is. */
definition: string, title: string,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** Three piles of cards by number, each from its top down. A set is its depth in each pile, from 0. */
export type SolitaireDeal = { piles: [Array<string>, Array<string>, Array<string>], sets: Array<[number, number, number]>,
/** The sets that the best play takes, in turn. */
best: Array<[number, number, number]>, };

/** A deck, its game and its job. */
export type Summary = { name: string,
/** What the page lists the deck under. */
title: string, printedTitle: string, game: string, deckSize: string, sets: string | null,
/** How many chosen rows of its list are on no card. Null if it has no list. */
rowsLeftOut: number | null, hasRules: boolean, hasTeacherPage: boolean,
/** Whether that page is the game's key, and not its mathematics. */
hasKey: boolean, hasOwnBacks: boolean,
/** The game's own defaults for print options. */
usual: { [key in string]: string }, hasWorksheets: boolean,
/** The screen that plays it. */
screen: Exclude<ScreenData['screen'], 'checklist'> | null,
/** The words for the other games that its cards play. */
sideGames: Array<string>,
/** The words for the figures that its game works out. */
figureKinds: Array<string>,
/** How many cards a bought box holds. */
retailCards: number | null, canShowNames: boolean, settings: Array<FormSetting>, shapes: Array<string>,
/** What each of those is called in print. */
shapeNames: { [key in string]: string },
/** The objects on the table, as the game's key `objectsKey` would list them. */
objects: Array<Array<string>>, objectsKey: string, colors: Array<NamedColor>,
/** The built-in colours. */
colorNames: Array<NamedColor>,
/** The colour of the backs, unless the spec gives another. */
backColor: string, features: Array<Feature>,
/** The chosen cards of one copy. */
cards: string, copies: number,
/** The letter of the one deck of several that is printed. */
copy: string | null, sheets: string, sides: number,
/** Null when each card is a page of its own. */
paper: string | null, cardSize: [number, number], isRound: boolean, isTriangle: boolean, pageSize: [number, number],
/** How to print and how to cut. */
advice: string, saving: Saving | null,
/** Whether the job is long enough for light backs to be worth offering. */
couldSaveInk: boolean,
/** Null when no common back is printed. */
backStyle: string | null, color: string, shop: Shop | null, format: string, dpi: number, fileStem: string, };

/** A card whose symbols can be pointed at. */
export type SymbolFace = { symbols: Array<Outlined>, number: string, label: string, picture: string, };

/** The table of a whole game, with the number of cards that are `left` face down. */
export type TableData = { faces: Array<Face>, deal: Deal, wasStuck: boolean, left: number, definition: string, setSize: number | null,
/** It is there if the deck shows emoji. */
credit?: string, art: string,
/** The title and the labels that have mathematics, by their text as it was typed. */
formulas?: { [key in string]: Typeset }, };

/** A line of text as an SVG element. Its lengths are in ems, and its `depth` is below the baseline. */
export type Typeset = { picture: string, width: number, depth: number, };

/** What the referee says of some `cards`, among which is any that completes them. */
export type Why = { cards: Array<string>, reason: string, language: string, svg: string, };

/** A cause and its remedy: for someone who fills in the form, and for someone who edits the text. */
export type Wording = { form: [string, string], text: [string, string], };

/** A spec, and what is laid over it. */
export type Work = {
/** The name of the spec's file, which names a deck that has no `name`. */
path: string,
/** The spec's text. */
spec: string,
/** The page's language, which is printed unless the spec names its own. */
language: string | null,
/** The text of a list of cards to leave out. */
owned: string | null,
/** Print options, which outrank the spec's as the command's flags do. */
options: { [key in string]: string },
/** Another game to play with the cards, such as `planet`. */
game: string | null,
/** Whether to ignore the spec's choice of cards. */
isWhole: boolean,
/** What the cards must show, such as `color=red,green`. */
where: Array<string>, };

/** The fields of the worksheet's form. */
export type WorksheetForm = { kind: string, count: string, level: string, versions: string,
/** How often other puzzles were asked for. */
seed: number,
/** Whether the key goes in a file of its own. */
isKeyApart: boolean, };

/** The first pages of a worksheet and of its key, and the figures of all its versions. */
export type WorksheetPreview = { previews: Array<string>, pages: number, keyPages: number, puzzles: number, };
