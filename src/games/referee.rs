//! What `check` says of some cards.

use super::{Game, Number, Rule, SetLike, geometry, require_distinct};
use crate::{
    error::{Error, Result},
    report::{Record, joined, record},
    spec::Kind,
};

/// The most cards in which `check` lists every set.
const LARGEST_DEAL: usize = 100;

#[derive(Default)]
pub struct Verdict {
    pub fields: Record,
    pub sentences: Vec<String>,
}

impl Verdict {
    fn say(&mut self, fields: Record, sentence: String) {
        self.fields.0.extend(fields.0);
        self.sentences.push(sentence);
    }
}

impl Game {
    pub fn check(&self, cards: &[Number]) -> Result<Verdict> {
        require_distinct(cards)?;
        let mut verdict = Verdict {
            fields: record! { "cards" => cards.to_vec() },
            sentences: cards
                .iter()
                .map(|&n| format!("{n} is {}.", self.code(n)))
                .collect(),
        };
        match (self, cards) {
            (Self::SetLike(game), _) => judge(game, cards, &mut verdict)?,
            (Self::Barabashka(game), &[number]) => {
                let card = game.card(number);
                let answer = game.item_name(card.answer);
                let fields = record! { "answer" => answer, "kind" => card.kind.word() };
                verdict.say(
                    fields,
                    format!("Grab the {answer}: {}.", game.reason(&card)),
                );
            }
            (Self::Barabashka(_), _) => {
                return Err(Error::input(
                    "in Barabashka the referee reads one card at a time",
                    "name one card; put a description with spaces in quotes",
                ));
            }
        }
        Ok(verdict)
    }
}

fn judge(game: &SetLike, cards: &[Number], verdict: &mut Verdict) -> Result<()> {
    let count = cards.len();
    if count == 2 || count + 1 == game.set_size() {
        let last = game.complete(cards);
        let sentence = match last {
            Some(last) => format!("Card {last}, {}, completes them.", game.code(last)),
            None => "No single card completes them in this order.".into(),
        };
        let field = if count == 2 { "third" } else { "fourth" };
        verdict.say(record! { field => last }, sentence);
    }
    if count == 3 || game.rule != Rule::Progression {
        let order = game.order(cards)?;
        let sentence = match &order {
            Some(order) => format!("They are a set, in the order {}.", joined(order, ", ")),
            None => "They are not a set.".into(),
        };
        verdict.say(
            record! { "set" => order.is_some(), "order" => order },
            sentence,
        );
    } else if count > LARGEST_DEAL {
        return Err(Error::input(
            format!("{count} cards are too many to list the sets of"),
            format!("name at most {LARGEST_DEAL}; `deckpress info` counts the whole deck's sets"),
        ));
    } else if count > 3 {
        let sets = game.sets_among(cards)?;
        let sentence = match sets.is_empty() {
            true => "They hold no set.".into(),
            false => {
                let sets = sets.iter().map(|set| joined(set, " "));
                format!("Their sets: {}.", joined(sets, "; "))
            }
        };
        verdict.say(record! { "sets" => sets }, sentence);
    }
    let figure = match (game.kind, cards) {
        (Kind::Set, &[a, b, c, d]) => ("planet", geometry::is_planet(game, [a, b, c, d])),
        (Kind::Set, _) if count == 9 => ("comet", geometry::is_comet(game, cards)),
        _ => return Ok(()),
    };
    let (name, holds) = figure;
    let not = if holds { "" } else { "not " };
    verdict.say(
        record! { name => holds },
        format!("They are {not}a {name}."),
    );
    Ok(())
}
