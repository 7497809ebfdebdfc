//! A further page for a teacher: the cards, counted by lining the objects up.

use super::{card::Kind, deck::Barabashka};
use crate::{
    game::{
        Edition, Game, Number, Spread,
        blocks::{
            Blocks,
            spread::{self, Labels},
        },
        teacher::{Facts, Mathematics},
    },
    text::Block,
};

/// The objects on a card and the features of each, for the table of other decks. The last is stacked.
const SIZES: [(u128, u128); 4] = [(2, 2), (3, 2), (2, 3), (3, 3)];
/// The most cards of one answer that are pictured, and how many lie in a row.
const MOST_PICTURED: u128 = 24;
const ACROSS: usize = 6;
/// A stack of this many cards is a millimetre high.
const CARDS_IN_A_MILLIMETRE: u128 = 10;

/// The ways to line up so many things, unless that number is too large.
fn factorial(count: u128) -> Option<u128> {
    (1..=count).try_fold(1, u128::checked_mul)
}

/// The line-ups of all objects, and how many of them give the same present card and the same absent one.
fn line_ups(shown: u128, features: u128) -> Option<[u128; 3]> {
    Some([
        factorial(shown * features + 1)?,
        factorial(features)? * factorial(shown - 1)?,
        factorial(shown)?,
    ])
}

impl Barabashka {
    /// The page, if the deck has cards of both kinds.
    pub(super) fn counting(&self, edition: Edition, page: &Blocks) -> Option<Mathematics> {
        let (shown, features) = (self.items_per_card as u128, self.features as u128);
        let [all, same_present, same_absent] =
            line_ups(shown, features).filter(|_| features > 1)?;
        let mut facts = Facts::new(edition.words);
        let mut rows = Vec::new();
        for (shown, features) in SIZES {
            let [all, same_present, same_absent] = line_ups(shown, features)?;
            let cards = all / same_present + all / same_absent;
            facts.set("shown", shown);
            facts.set("features", features);
            rows.push(facts.row("teacher-count-sizes.row", cards));
            facts.set("stacked", cards);
            facts.set("stacked_shown", shown);
            facts.set("stacked_features", features);
            facts.set("millimetres", cards / CARDS_IN_A_MILLIMETRE);
            facts.set("metres", cards / CARDS_IN_A_MILLIMETRE / 1000);
        }
        let objects = self.item_count() as u128;
        facts.set("shown", shown);
        facts.set("features", features);
        facts.set("objects", objects);
        facts.set("fewer", objects - 1);
        facts.set("line_ups", all);
        facts.set("same_present", same_present);
        facts.set("same_absent", same_absent);
        facts.set("present", all / same_present);
        facts.set("absent", all / same_absent);
        facts.set("cards", self.count());
        facts.set("each", self.count() / objects);
        let notes = [
            "teacher-count",
            "teacher-count-absent",
            "teacher-count-present",
            "teacher-count-formula",
        ];
        Some(Mathematics {
            notes: notes.map(|id| facts.note(id)).into(),
            tables: vec![facts.table("teacher-count-sizes", rows)],
            pictures: facts.pictures([(self.cards_of_one_answer(page), "teacher-count-picture")]),
            questions: facts.questions(&[
                "teacher-count-line-ups",
                "teacher-count-all",
                "teacher-count-stack",
            ]),
        })
    }

    /// Every card whose answer is the first object, with those that show it ringed. None if they are too many.
    fn cards_of_one_answer(&self, page: &Blocks) -> Option<Block> {
        if self.count() > MOST_PICTURED * self.item_count() as u128 {
            return None;
        }
        let of_kind = |kind: Kind| {
            let is_wanted = |&number: &Number| {
                let card = self.card(number);
                card.answer == 0 && card.kind == kind
            };
            Vec::from_iter((1..=self.count()).filter(is_wanted))
        };
        let [present, absent] = Kind::BOTH.map(of_kind);
        let cards = Spread::in_rows(&[&present[..], &absent].concat(), ACROSS).ringing(&present);
        spread::thumbnails(page.art, &cards, Labels::None, 0.08 * page.setter.width)
    }
}
