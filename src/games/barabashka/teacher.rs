//! The game's mathematics, for a teacher: why one object is left, and how the cards are counted.

use super::{card::Kind, deck::Barabashka, explain::Explainer};
use crate::{
    diagnostic::Result,
    game::{
        Edition, Game, Number,
        blocks::{Blocks, cards},
        counting::choose,
        teacher::{Facts, Mathematics, Teaching},
    },
    language::say,
    random::Random,
};

/// The most cards of each kind in the picture.
const SHOWN_OF_A_KIND: usize = 2;
/// The chosen cards that are looked at, to find those.
const LOOKED_AT: u128 = 200;

impl Teaching for Barabashka {
    fn mathematics(&self, edition: Edition, page: &Blocks) -> Result<Mathematics> {
        let (n, k) = (self.items_per_card as u128, self.features as u128);
        let objects = self.item_count() as u128;
        let cards = self.count();
        let [present, absent] = Kind::BOTH.map(|kind| self.numbering.per_answer(kind) * objects);
        let mut facts = Facts::new(edition.words);
        facts.set("cards", cards);
        facts.set("shown", n);
        facts.set("features", k);
        facts.set("clues", n * k);
        facts.set("objects", objects);
        facts.set("each", cards / objects);
        facts.set("more_shown", n + 1);
        facts.set("more_objects", (n + 1) * k + 1);
        facts.set("in_common", n - 1);
        facts.set("present", present);
        facts.set("present_shapes", choose(objects - 1, n - 1));
        facts.set("present_ways", self.numbering.per_shapes(Kind::Present));
        facts.set("absent", absent);
        facts.set("absent_shapes", choose(objects - 1, n));
        facts.set("absent_ways", self.numbering.per_shapes(Kind::Absent));
        facts.set("chance", facts.chance(present, cards));

        let mut rows = vec![
            facts.row("teacher-grab-figures.objects", objects),
            facts.row("teacher-grab-figures.shown", n),
            facts.row("teacher-grab-figures.features", k),
            facts.row("teacher-figures.cards", cards),
            facts.row("teacher-grab-figures.each", cards / objects),
        ];
        let mut questions = vec![
            "teacher-grab-extra",
            "teacher-grab-larger",
            "teacher-grab-fair",
        ];
        // With one feature every object is shown truly, so all cards are of one kind.
        let why = if k == 1 {
            questions.extend(["teacher-grab-showing", "teacher-grab-common"]);
            "teacher-grab-missing"
        } else {
            rows.push(facts.row("teacher-grab-figures.present", present));
            rows.push(facts.row("teacher-grab-figures.absent", absent));
            questions.extend([
                "teacher-grab-chance",
                "teacher-grab-absent",
                "teacher-grab-present",
            ]);
            "teacher-grab-why"
        };
        let shown = self.cards_with_answers(edition);
        let picture = cards::labelled(page.art, page.setter, &shown);
        Ok(Mathematics {
            notes: vec![facts.note("teacher-grab"), facts.note(why)],
            tables: vec![facts.table("teacher-grab-figures", rows)],
            pictures: facts.pictures([(picture, "teacher-grab-picture")]),
            questions: facts.questions(&questions),
        })
    }

    fn further(&self, edition: Edition, page: &Blocks) -> Vec<(&'static str, Mathematics)> {
        Vec::from_iter(Some("teacher-topic.counting").zip(self.counting(edition, page)))
    }
}

impl Barabashka {
    /// A few of the chosen cards, each with its kind and its answer. No two have the same answer.
    fn cards_with_answers(&self, edition: Edition) -> Vec<(Number, String)> {
        let mut random = Random::new(0);
        let mut numbers = edition.cards.some(LOOKED_AT, &mut random);
        random.shuffle(&mut numbers);
        let explainer = Explainer::new(self, edition);
        let mut answers = Vec::new();
        let mut shown = Vec::new();
        for kind in Kind::BOTH {
            let id = format!("teacher-grab-picture.{}", kind.word());
            let most = shown.len() + SHOWN_OF_A_KIND;
            for &number in &numbers {
                let card = self.card(number);
                if card.kind == kind && shown.len() < most && !answers.contains(&card.answer) {
                    answers.push(card.answer);
                    let name = explainer.as_shown(card.answer);
                    shown.push((number, say!(edition.words, &id, name = name)));
                }
            }
        }
        shown
    }
}
