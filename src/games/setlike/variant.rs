//! What one set-like game has of its own.

use std::fmt::Debug;

use super::{GroupCards, Rule, dealer::Dealer, puzzles::PuzzleMaker, sum};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    game::{Edition, Number, PuzzleKind, RulesPart, Setting, Verdict},
    language::Words,
    report::Record,
};

/// For the rules of a game whose cards mean something else upside down.
pub const KEEP_UPRIGHT: &str = "Keep the small triangle at the top.";

/// A set-like game's painter and wording, and anything that it adds to the shared game.
pub trait Variant: Debug + Send + Sync {
    /// Draws these cards.
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a GroupCards,
    ) -> Result<Box<dyn Painter + 'a>>;

    /// What players are told.
    fn how_to_play(&self, cards: &GroupCards, edition: Edition) -> HowToPlay;

    /// The keys of the game's table that a form should offer, if it has a table.
    fn settings(&self, _cards: &GroupCards) -> Vec<Setting> {
        Vec::new()
    }

    /// Why `hand` is a set from left to right, or why it is none with its last card changed.
    fn explain(
        &self,
        cards: &GroupCards,
        _hand: &[Number],
        is_set: bool,
        _edition: Edition,
    ) -> String {
        let reason = match (cards.rule, is_set) {
            (Rule::Sum(_), true) => "In any order, these moves undo each other.",
            (Rule::Sum(_), false) => "The last card is changed, and now a move is left over.",
            (Rule::Product, true) => "From left to right, these moves undo each other.",
            (_, true) => "From left to right, the same move is made twice.",
            (_, false) => "The last card is changed, and now no order works.",
        };
        reason.into()
    }

    /// Adds the game's own findings about `hand` to the referee's.
    fn check_further(&self, _cards: &GroupCards, _hand: &[Number], _verdict: &mut Verdict) {}

    /// The game's slow figures, if it has any.
    fn geometry(&self, _cards: &GroupCards) -> Option<Record> {
        None
    }

    /// The rules of other games to play with the same cards.
    fn side_games(&self, _dealer: &mut Dealer) -> Result<Vec<RulesPart>> {
        Ok(Vec::new())
    }

    /// Makes puzzles of a kind that only this game has.
    fn own_puzzles(&self, _kind: &PuzzleKind) -> Option<PuzzleMaker> {
        None
    }
}

/// What a game's rules, worksheets and play page say.
pub struct HowToPlay {
    /// What a card shows.
    pub cards: String,
    /// What a set is, in a sentence.
    pub definition: String,
    /// How many cards lie on the table.
    pub deal_size: usize,
    /// What to do when no one sees a set.
    pub when_stuck: String,
    /// How many times the rules show a set beside a near miss.
    pub example_rows: usize,
    /// The width of their cards, in millimetres.
    pub example_width: f64,
    /// Who devised the game.
    pub credit: Option<String>,
}

impl HowToPlay {
    /// The wording that suits any game with the rule of these cards. `shown` says what one shows.
    pub fn usual(cards: &GroupCards, _words: &Words, shown: String) -> Self {
        let rule = cards.rule;
        let definition = match rule {
            Rule::Progression => {
                "Three cards, in the right order, are a set when the move that turns the first \
                 into the second also turns the second into the third."
            }
            Rule::Product => {
                "Three or more cards are a set when their moves, made one after the other in some \
                 order, bring everything back to where it began."
            }
            Rule::Quads => {
                "Four cards are a set, or quad, when each feature is the same on all four, \
                 different on all four, or split two and two."
            }
            Rule::Sum(size) => sum::definition(size),
        };
        let deal_size = match rule {
            Rule::Progression => 12,
            Rule::Product => 6,
            Rule::Quads => 8,
            Rule::Sum(size) => sum::deal_size(&cards.group, size),
        };
        let more = rule.extra_cards();
        Self {
            cards: shown,
            definition: definition.into(),
            deal_size,
            when_stuck: format!("If all agree that there is no set, deal {more} more."),
            example_rows: if matches!(rule, Rule::Sum(_)) { 1 } else { 2 },
            example_width: 27.0,
            credit: None,
        }
    }
}
