//! The rules of a game from a list, its key, and the plan of its lesson.

use super::{KeyPage, ListGame, deck::ListDeck};
use crate::{
    diagnostic::Result,
    game::{
        Brief, Edition, Key, KeyPart, Rules, RulesPage,
        blocks::{Blocks, Note, cards},
        seating::{Class, Seating},
    },
    language::{Words, say},
};

/// An example's card has about this area, in square millimetres.
const EXAMPLE_AREA: f64 = 4400.0;

/// The message of this game that ends so.
fn said<G: ListGame>(words: &Words, ending: &str) -> String {
    say!(words, &format!("{}-{ending}", G::WORD))
}

fn how_to_play<G: ListGame>(words: &Words) -> [Note; 3] {
    ["set-up", "turn", "end"].map(|step| {
        let heading = say!(words, &format!("rules-{step}"));
        Note::new(heading, said::<G>(words, &format!("rules.{step}")))
    })
}

impl<G: ListGame> Rules for ListDeck<G> {
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>> {
        let words = edition.words;
        let example = self
            .game
            .judge(self.scope(edition), &self.game.example(edition.cards))?;
        let note = move |id| {
            Note::new(
                said::<G>(words, id),
                said::<G>(words, &format!("{id}.text")),
            )
        };
        Ok(Box::new(move |page| {
            let card = cards::model(page.art).size;
            let width = (EXAMPLE_AREA * card.width / card.height).sqrt();
            let steps = how_to_play::<G>(words).map(|note| page.note(&note));
            let mut blocks = vec![
                page.paragraph(&said::<G>(words, "rules")),
                page.explained(&example.explanation, width),
            ];
            blocks.extend(steps);
            blocks.push(page.columns(&[note("variant"), note("tip")]));
            blocks
        }))
    }

    fn brief(&self, edition: Edition) -> Brief {
        let words = edition.words;
        let idea = Note::new(say!(words, "from-list-idea"), said::<G>(words, "rules"));
        Brief {
            notes: [idea].into_iter().chain(how_to_play::<G>(words)).collect(),
            cards: Vec::new(),
        }
    }
}

impl<G: ListGame> Key for ListDeck<G> {
    fn parts(&self, edition: Edition, page: &Blocks) -> Vec<KeyPart> {
        self.game.key(&KeyPage {
            blocks: page,
            scope: self.scope(edition),
        })
    }
}

impl<G: ListGame> Seating for ListDeck<G> {
    fn decks(&self, pupils: usize, cards: usize) -> usize {
        self.game.decks(pupils, cards)
    }

    fn has_a_card_for_each_pupil(&self) -> bool {
        G::HAS_A_CARD_FOR_EACH_PUPIL
    }

    fn plan(&self, class: Class, words: &Words) -> Vec<String> {
        vec![
            self.game.handing_out(class, words),
            said::<G>(words, "rules.play"),
            say!(words, "pack-plan-worksheet"),
            say!(words, "from-list-plan-marking"),
        ]
    }
}
