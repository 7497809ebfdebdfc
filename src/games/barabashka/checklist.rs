//! Finding a Barabashka card on a checklist, and what the Geistesblitz box holds.

use super::{
    card::{Kind, SHAPE},
    code_names::GameBox,
    deck::Barabashka,
};
use crate::{
    game::{CardSort, Checklist, Finder, Number, PartsAndSort, Ranges, RetailBox, Section},
    language::Words,
    phrase::joined,
};

/// Owners report that the first box has this many present and this many absent cards of each answer.
const IN_THE_BOX: usize = 6;

impl Checklist for Barabashka {
    /// A section for each choice of shapes, in order of colour, so that a card is found at once.
    fn sections(&self, cards: &Ranges, words: &Words) -> Vec<Section> {
        let mut cards: Vec<_> = cards.iter().map(|card| (card, self.card(card))).collect();
        let mut sections = Vec::new();
        // Cards with the same shapes have neighbouring numbers.
        for alike in cards.chunk_by_mut(|(_, a), (_, b)| a.shapes() == b.shapes()) {
            alike.sort_by(|(_, a), (_, b)| a.items().cmp(b.items()));
            let shapes = alike[0]
                .1
                .items()
                .map(|item| self.object_name(item[SHAPE], words));
            sections.push(Section {
                heading: joined(shapes, " + "),
                cards: alike.iter().map(|(number, _)| *number).collect(),
            });
        }
        sections
    }

    /// Every shape in every colour, a row for each shape. Only a game of two features has it.
    fn finder(&self, words: &Words) -> Option<Finder> {
        if self.features != 2 {
            return None;
        }
        let across = self.item_count();
        let items = (0..across * across).map(|part| item_of_part(self, part));
        let parts = items.map(|item| self.item_in_words(&item, words)).collect();
        Some(Finder { parts, across })
    }

    /// The first Geistesblitz box, if this is its game. What the second holds is not known.
    fn retail_box(&self, words: &Words) -> Option<RetailBox> {
        if self.game_box != GameBox::First || self.items_per_card != 2 || self.features != 2 {
            return None;
        }
        let sorts = self.true_items().flat_map(|item| {
            Kind::BOTH.map(|kind| CardSort {
                object: self.object_name(item, words),
                is_shown: kind == Kind::Present,
            })
        });
        Some(RetailBox {
            sorts: sorts.collect(),
            of_each: IN_THE_BOX,
        })
    }

    fn parts_and_sort(&self, number: Number) -> PartsAndSort {
        let card = self.card(number);
        let mut parts = Vec::new();
        for item in card.items() {
            if let [shape, color] = *item {
                parts.push(usize::from(shape) * self.item_count() + usize::from(color));
            }
        }
        PartsAndSort {
            parts,
            sort: usize::from(card.answer) * Kind::BOTH.len() + card.kind as usize,
        }
    }
}

/// The shape and the colour of one of the finder's parts.
pub fn item_of_part(game: &Barabashka, part: usize) -> [u8; 2] {
    let across = game.item_count();
    [(part / across) as u8, (part % across) as u8]
}
