//! The data of each screen. A card's number is text, as JavaScript's own numbers stop at 2^53.

use std::collections::BTreeMap;

use serde::Serialize;

/// Declares types that a browser reads as JSON. `web/src/engine/types.ts` is made from them.
macro_rules! for_browsers {
    ($($item:item)*) => {$(
        #[doc(hidden)]
        #[derive(Debug, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(crate) use for_browsers;

for_browsers! {
    /// What a small page shows.
    #[serde(tag = "screen")]
    pub enum ScreenData {
        Checklist(ChecklistData),
        Drill(DrillData),
        Find(FindData),
        Match(MatchData),
        Flash(FlashData),
        Memory(MemoryData),
        Bingo(BingoData),
        Planet(PlanetData),
        Solitaire(SolitaireData),
    }

    /// What a screen's pictures share.
    pub struct SharedArt {
        /// It is there if the deck shows emoji.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub credit: Option<String>,
        pub art: String,
        /// The title and the labels that have mathematics, by their text as it was typed.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub formulas: Option<BTreeMap<String, Typeset>>,
    }

    /// A line of text as an SVG element. Its lengths are in ems, and its `depth` is below the baseline.
    pub struct Typeset {
        pub picture: String,
        pub width: f64,
        pub depth: f64,
    }

    /// Something drawn. `picture` is an SVG element that needs its screen's `art`.
    pub struct Drawn {
        pub label: String,
        pub picture: String,
    }

    /// A card, drawn in the same way.
    pub struct Face {
        pub number: String,
        pub label: String,
        pub picture: String,
    }

    /// Thumbnails to tick.
    pub struct ChecklistData {
        pub title: String,
        pub name: String,
        pub sections: Vec<ListedSection>,
        pub finder: Option<FinderData>,
        #[serde(rename = "box")]
        pub retail_box: Option<RetailBox>,
        /// Owned cards that were too many to show, as ranges such as `1-9`.
        pub hidden_ranges: Vec<String>,
        pub hidden_count: String,
        #[serde(flatten)]
        pub art: SharedArt,
        #[serde(flatten)]
        pub origin: Origin,
    }

    /// What tells one deck's ticks from another's.
    pub struct Origin {
        /// A built-in deck's name, or that of a spec's file.
        pub origin: String,
        pub is_built_in: bool,
        pub has_built_in_name: bool,
    }

    /// The cards under one heading.
    pub struct ListedSection {
        pub heading: String,
        pub cards: Vec<ListedCard>,
    }

    /// A card, with its positions among the finder's `parts` and the box's sorts.
    pub struct ListedCard {
        #[serde(flatten)]
        pub face: Face,
        pub code: String,
        /// Whether the list of owned cards that the page was made with has it.
        pub is_listed: bool,
        pub parts: Vec<usize>,
        pub sort: usize,
    }

    /// The things that cards show, in rows of `across`.
    pub struct FinderData {
        pub parts: Vec<Drawn>,
        pub across: usize,
    }

    /// A bought box has `of_each` cards of each sort.
    pub struct RetailBox {
        pub sorts: Vec<CardSort>,
        pub of_each: usize,
    }

    /// The cards that have one answer, and either show it or do not.
    pub struct CardSort {
        pub object: String,
        pub is_shown: bool,
    }

    /// One card at a time, and the objects to pick from.
    pub struct DrillData {
        pub objects: Vec<Drawn>,
        pub rounds: Vec<Round>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// A card, and the position of its `answer` among the objects.
    pub struct Round {
        #[serde(flatten)]
        pub face: Face,
        pub answer: u8,
        pub reason: String,
        /// For each object, why it is wrong. The right one's is empty.
        pub why_not: Vec<String>,
    }

    /// Tables on which to find every set.
    pub struct FindData {
        pub faces: Vec<Face>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub deals: Vec<Deal>,
        /// In a small page: how many of the first deals have a reason for every pick.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub whole_deals: Option<usize>,
        /// What those reasons are made of.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub clauses: Option<Vec<String>>,
        #[serde(flatten)]
        pub goal: Goal,
        pub title: String,
    }

    /// What a set is, and how many cards it has if all have the same number.
    #[derive(Clone)]
    pub struct Goal {
        pub definition: String,
        pub set_size: Option<usize>,
    }

    /// Cards by number, and every set among them.
    pub struct Deal {
        pub cards: Vec<String>,
        pub sets: Vec<Vec<String>>,
        /// In a small page: some picks, each as its cards' places and its reason's clauses.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub reasons: Option<Vec<[Vec<usize>; 2]>>,
    }

    /// The table of a whole game, with the number of cards that are `left` face down.
    pub struct TableData {
        pub faces: Vec<Face>,
        pub deal: Deal,
        pub was_stuck: bool,
        pub left: usize,
        #[serde(flatten)]
        pub goal: Goal,
        #[serde(flatten)]
        pub art: SharedArt,
    }

    /// Two cards at a time, whose size is in the units of their outlines.
    pub struct MatchData {
        pub card_size: [f64; 2],
        pub is_round: bool,
        pub faces: Vec<SymbolFace>,
        /// The first ones go through the faces once, each keeping a card of the one before.
        pub rounds: Vec<MatchRound>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// A card whose symbols can be pointed at.
    pub struct SymbolFace {
        #[serde(flatten)]
        pub face: Face,
        pub symbols: Vec<Outlined>,
    }

    /// A symbol. Its outline is a polygon's points, from the card's centre.
    pub struct Outlined {
        pub label: String,
        pub outline: String,
    }

    /// Two cards by number, and the position of their match among each one's symbols.
    pub struct MatchRound {
        pub cards: [String; 2],
        pub answers: [usize; 2],
    }

    /// Cards to turn over, one at a time. `cardSize` is that of their pictures.
    pub struct FlashData {
        pub card_size: [f64; 2],
        pub cards: Vec<FlashCard>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// A card with a back of its own.
    pub struct FlashCard {
        #[serde(flatten)]
        pub face: Face,
        pub back: Drawn,
    }

    /// Cards that lie face down. Any choice of `pairs` can be played out.
    pub struct MemoryData {
        pub card_size: [f64; 2],
        pub pairs: Vec<[MemoryCard; 2]>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// A card, and the numbers of all that it makes a pair with.
    pub struct MemoryCard {
        #[serde(flatten)]
        pub face: Face,
        pub partners: Vec<String>,
    }

    /// A caller of bingo. A question's picture has the proportions 2 to 1, and a square's 3 to 2.
    pub struct BingoData {
        /// The squares along a side of a card.
        pub size: usize,
        /// Every answer.
        pub squares: Vec<Drawn>,
        /// From card 1 on, each row by row, as positions among `squares`. It has every card that can be printed.
        pub cards: Vec<Vec<usize>>,
        /// The rows, columns and diagonals, as positions on a card.
        pub lines: Vec<Vec<usize>>,
        pub questions: Vec<Drawn>,
        pub games: Vec<BingoGame>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// An order of calls. Of the chosen cards, `winner` is the first to have a line, after `at` calls.
    pub struct BingoGame {
        pub calls: Vec<BingoCall>,
        pub winner: String,
        pub at: usize,
    }

    /// Positions among the questions and the squares.
    pub struct BingoCall {
        pub question: usize,
        pub square: usize,
    }

    /// The cards of Planet, from card 1 on.
    pub struct PlanetData {
        pub faces: Vec<Face>,
        /// Each card's value of each feature, from 0 to 2.
        pub values: Vec<Vec<u8>>,
        pub features: Vec<PlanetFeature>,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// A feature, and a picture of each of its values.
    pub struct PlanetFeature {
        pub name: String,
        pub values: Vec<Drawn>,
    }

    /// Deals of Solitaire, from the shortest to the longest.
    pub struct SolitaireData {
        pub faces: Vec<Face>,
        pub deals: Vec<SolitaireDeal>,
        /// What a set is.
        pub definition: String,
        #[serde(flatten)]
        pub art: SharedArt,
        pub title: String,
    }

    /// Three piles of cards by number, each from its top down. A set is its depth in each pile, from 0.
    pub struct SolitaireDeal {
        pub piles: [Vec<String>; 3],
        pub sets: Vec<[usize; 3]>,
        /// The sets that the best play takes, in turn.
        pub best: Vec<[usize; 3]>,
    }

    /// What the referee says of some `cards`, among which is any that completes them.
    pub struct Why {
        pub cards: Vec<String>,
        pub reason: String,
        pub language: String,
        pub svg: String,
    }
}

/// Data as one line of JSON.
pub fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("every key is a string")
}
