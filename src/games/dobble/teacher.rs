//! The game's mathematics, for a teacher: the projective plane, and what can be counted in it.

use super::{deck::Dobble, fano::fano_plane, plane, sizes};
use crate::{
    diagnostic::Result,
    game::{
        Edition,
        blocks::Blocks,
        counting::choose,
        teacher::{Facts, Mathematics, Teaching},
    },
};

/// How many sizes of complete deck the table lists.
const LISTED_SIZES: usize = 5;

impl Teaching for Dobble {
    fn mathematics(&self, edition: Edition, page: &Blocks) -> Result<Mathematics> {
        let cards = self.cards.len() as u128;
        let per_card = self.per_card();
        let complete = plane::size(per_card);
        let mut cards_with = vec![0; self.used().len()];
        for showing in self.cards.iter().flatten() {
            cards_with[showing.symbol] += 1;
        }
        let alike: u128 = cards_with.iter().map(|&cards| choose(cards, 3)).sum();
        let mut facts = Facts::new(edition.words);
        facts.set("cards", cards);
        facts.set("others", cards - 1);
        facts.set("pairs", choose(cards, 2));
        facts.set("per_card", per_card);
        facts.set("order", per_card - 1);
        facts.set("complete", complete);
        facts.set("without_one", complete - per_card);
        facts.set("triples", choose(cards, 3));
        facts.set("alike", alike);
        facts.set("chance", facts.chance(alike, choose(cards, 3)));

        let mut notes = vec![
            facts.note("teacher-dobble"),
            facts.note("teacher-dobble-why"),
        ];
        if cards < complete as u128 {
            notes.push(facts.note("teacher-dobble-short"));
        }
        let most = cards_with.iter().copied().max().unwrap_or(0);
        let fewest = cards_with.iter().copied().min().unwrap_or(0);
        let spread = if fewest == most {
            most.to_string()
        } else {
            format!("{fewest}–{most}")
        };
        let figures = vec![
            facts.row("teacher-figures.cards", cards),
            facts.row("teacher-dobble-figures.symbols", cards_with.len()),
            facts.row("teacher-dobble-figures.per-card", per_card),
            facts.row("teacher-dobble-figures.per-symbol", spread),
            facts.row("teacher-dobble-figures.pairs", choose(cards, 2)),
        ];
        let sizes = sizes_up_to(per_card).into_iter().map(|size| {
            facts.set("count", size);
            facts.row("teacher-dobble-sizes.row", plane::size(size))
        });
        let sizes = sizes.collect();
        let mut questions = vec![
            "teacher-dobble-lost",
            "teacher-dobble-pairs",
            "teacher-dobble-most",
            "teacher-dobble-cards",
            "teacher-dobble-symbol",
        ];
        if cards >= 3 {
            questions.push("teacher-dobble-three");
        }
        Ok(Mathematics {
            notes,
            tables: vec![
                facts.table("teacher-dobble-figures", figures),
                facts.table("teacher-dobble-sizes", sizes),
            ],
            pictures: vec![(fano_plane(page), facts.note("teacher-dobble-fano"))],
            questions: facts.questions(&questions),
        })
    }
}

/// The sizes of card that lead up to this one. A small one is followed by larger ones.
fn sizes_up_to(per_card: usize) -> Vec<usize> {
    let up_to_ours = sizes::all().filter(|&size| size <= per_card).count();
    let skipped = up_to_ours.saturating_sub(LISTED_SIZES);
    sizes::all().skip(skipped).take(LISTED_SIZES).collect()
}
