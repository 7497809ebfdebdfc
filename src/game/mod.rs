//! What a game must give, and what it may add. All code outside `games` knows a game by this alone.

pub mod blocks;
mod cards;
mod checklist;
pub mod counting;
mod edition;
mod family;
mod glossary;
mod key;
mod level;
mod puzzle;
mod puzzles;
mod ranges;
mod referee;
mod rules;
pub mod screens;
pub mod seating;
mod settings;
pub mod teacher;
pub mod vocabulary;
mod whole;

pub use cards::{FieldWords, Sample, parse_number, require_distinct};
pub use checklist::{CardSort, Checklist, Finder, PartsAndSort, RetailBox, Section};
pub use edition::Edition;
pub use family::{Family, Template};
pub use glossary::{Glossary, words as glossary_words};
pub use key::{Key, KeyPart};
pub use level::Level;
pub use puzzle::{Puzzle, Reason};
pub use puzzles::{Order, PuzzleKind, PuzzleSet, Puzzles, in_turns};
pub use ranges::{Number, Ranges};
pub use referee::{DEEPEST_PILE, Explanation, Referee, Verdict};
pub use rules::{Brief, Rules, RulesPage};
pub use settings::{Control, Setting};
pub use vocabulary::Vocabulary;
pub use whole::{Game, art};
