//! The page of rules, for the cards that were chosen.

use std::collections::BTreeSet;

use super::{deck::Dobble, play::playable};
use crate::{
    diagnostic::Result,
    game::{
        Brief, Edition, Number, Rules, RulesPage,
        blocks::{Exercise, Note, cards},
    },
    language::{Words, say},
    random::Random,
};

/// The rules show every picture with its name, if the cards have up to this many.
const MOST_LISTED: usize = 60;
/// The width of an example's card, in millimetres.
const CARD_WIDTH: f64 = 40.0;

impl Rules for Dobble {
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>> {
        let words = edition.words;
        let chosen = playable(edition)?;
        let (example, tried) = examples(self, &chosen);
        let mut explanation = self.explanation(example, words);
        explanation.reason = format!("{} {}", explanation.reason, say!(words, "dobble-rules.tip"));
        let exercise = tried.map(|pair| Exercise {
            cards: pair.into(),
            choices: Vec::new(),
            card_width: CARD_WIDTH,
            question: say!(words, "dobble-rules.try"),
            answer: self.answer(pair, words),
        });
        let named = named_pictures(self, &chosen, words);
        Ok(Box::new(move |page| {
            let note = |heading, text| Note::said(words, heading, text);
            let mut blocks = vec![
                page.paragraph(&idea(self, words)),
                page.legend(),
                page.explained(&explanation, CARD_WIDTH),
                page.columns(&how_to_play(words)),
            ];
            blocks.extend(exercise.iter().map(|exercise| page.exercise(exercise)));
            blocks.push(page.columns(&[
                note("dobble-shedding", "dobble-shedding.text"),
                note("dobble-calm", "dobble-calm.text"),
            ]));
            if let Some(named) = &named {
                blocks.push(page.note(&note("dobble-names", "dobble-names.text")));
                blocks.push(cards::parts(page.setter, page.art, named));
            }
            blocks
        }))
    }

    /// The idea and the main game. It shows two cards, as any two have a match.
    fn brief(&self, edition: Edition) -> Brief {
        let words = edition.words;
        let mut notes = vec![Note::new(say!(words, "box-dobble"), idea(self, words))];
        notes.extend(how_to_play(words));
        let cards = edition.cards.iter().take(2).collect();
        Brief { notes, cards }
    }
}

fn how_to_play(words: &Words) -> [Note; 3] {
    [
        Note::said(words, "rules-set-up", "dobble-rules.set-up"),
        Note::said(words, "rules-turn", "dobble-rules.turn"),
        Note::said(words, "rules-end", "dobble-rules.end"),
    ]
}

/// The symbols on these cards with their names, if all are pictures, and they are not too many.
fn named_pictures(game: &Dobble, cards: &[Number], words: &Words) -> Option<Vec<(usize, String)>> {
    let showings = cards.iter().flat_map(|&card| game.card(card));
    let symbols: BTreeSet<usize> = showings.map(|showing| showing.symbol).collect();
    let is_picture = |&symbol: &usize| game.symbols[symbol].forms[0].is_picture;
    let named = |&symbol: &usize| (symbol, game.label(symbol, 0, words));
    let are_listed = symbols.len() <= MOST_LISTED && symbols.iter().all(is_picture);
    are_listed.then(|| symbols.iter().map(named).collect())
}

/// What the cards have in common, and what to do about it.
fn idea(game: &Dobble, words: &Words) -> String {
    let idea = say!(words, "dobble-rules", count = game.per_card());
    if game.has_several_forms() {
        format!("{idea} {}", say!(words, "dobble-rules.forms"))
    } else {
        idea
    }
}

/// A pair to explain, and one with another match to try, if the cards have one.
fn examples(game: &Dobble, cards: &[Number]) -> ([Number; 2], Option<[Number; 2]>) {
    let mut order = cards.to_vec();
    Random::new(0).shuffle(&mut order);
    let mut pairs: Vec<_> = order.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    // A match in two forms teaches more.
    pairs.sort_by_key(|&pair| game.match_in_one_form(pair));
    let example = pairs[0];
    let others = pairs
        .into_iter()
        .filter(|&pair| game.shared(pair) != game.shared(example));
    let has_a_known_card = |pair: &[Number; 2]| pair.iter().any(|card| example.contains(card));
    (example, others.min_by_key(has_a_known_card))
}
