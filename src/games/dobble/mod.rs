//! Dobble (Spot It!): any two cards share exactly one symbol.

mod art;
mod built_in;
mod codes;
mod deal;
mod deck;
mod fano;
mod finite_field;
mod labels;
mod plane;
mod play;
mod puzzles;
mod rules;
mod sizes;
mod table;
mod teacher;
mod too_few;

use deck::{Dobble, Shape};

use super::from_list::join;
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::{Result, Warning, error},
    game::{
        Edition, Explanation, Family, FieldWords, Game, Number, Puzzles, Referee, Rules, Setting,
        Template, Verdict, screens::Play, teacher::Teaching,
    },
    language::Words,
    list::{Form, List, Row},
    phrase::joined,
    report::{Record, Value, record},
    spec::{CardShape, Spec, Text, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "dobble",
    has_table: true,
    templates: &[Template {
        name: "dobble",
        title: "Dobble",
        other_names: &["Spot It", "Spot It!", "Доббль"],
        pitch: "Any two cards share one picture: name it first. Or use your own photos and words.",
        age: 4,
        rank: 1,
        file: include_str!("../../../templates/dobble.toml"),
    }],
    puzzle_kinds: &[puzzles::MATCH, join::JOIN],
    make: |table| Ok(Box::new(table::read(table)?)),
};

const ROUND: Usual = Usual {
    shape: CardShape::Circle,
    options: &[("card_size", "80x80mm")],
    may_be_wide: false,
};

impl Game for Dobble {
    fn count(&self) -> u128 {
        self.cards.len() as u128
    }

    fn code(&self, number: Number) -> String {
        codes::of(self, self.card(number))
    }

    fn parse_code(&self, code: &str) -> Result<Number> {
        codes::parse(self, code)
    }

    fn features(&self, number: Number) -> Record {
        let card = self.card(number).iter();
        let names = card.map(|showing| self.symbols[showing.symbol].name.as_str());
        record! { "symbols" => Value::list(names) }
    }

    fn describe(&self, number: Number, spec: &Spec) -> String {
        joined(self.labels(number, &spec.words), ", ")
    }

    fn field_words(&self, _: &str, values: &[String], spec: &Spec) -> Option<FieldWords> {
        let labels = values
            .iter()
            .map(|name| self.other_label(name, &spec.words));
        Some(FieldWords::of_values(labels))
    }

    fn figures(&self) -> Record {
        let figures = record! {
            "symbols_per_card" => self.per_card(),
            "symbol_count" => self.used().len(),
            "unused" => Value::list(self.unused()),
        };
        let Some(next) = sizes::next_whole(self.per_card(), self.given()) else {
            return figures;
        };
        let needs = record! { "symbols_per_card" => next, "symbol_count" => plane::size(next) };
        figures.with("next_whole_deck", needs)
    }

    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::Art::new(assets, self)?))
    }

    fn usual_print(&self) -> Usual {
        match self.style.shape {
            Shape::Round => ROUND,
            Shape::Card => Usual::default(),
        }
    }

    fn files(&self) -> Vec<&Text> {
        let forms = self.symbols.iter().flat_map(|symbol| &symbol.forms);
        forms.filter_map(Form::file).collect()
    }

    fn list(&self) -> Option<&List> {
        self.list.as_ref()
    }

    fn referee(&self) -> Option<&dyn Referee> {
        Some(self)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        Some(self)
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }

    fn play(&self) -> Option<&dyn Play> {
        Some(self)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    fn printed_names(&self) -> Vec<&Text> {
        self.used().iter().flat_map(Row::labels).collect()
    }

    fn settings(&self) -> Vec<Setting> {
        table::for_a_form(self)
    }
}

impl Referee for Dobble {
    fn explain(&self, cards: &[Number], edition: Edition) -> Result<Explanation> {
        Ok(self.explanation(pair(cards)?, edition.words))
    }

    fn check(&self, cards: &[Number]) -> Result<Verdict> {
        let cards = pair(cards)?;
        let name = self.symbols[self.shared(cards)].name.as_str();
        Ok(Verdict {
            fields: record! { "match" => name },
            lines: vec![self.explanation(cards, &Words::for_report()).reason],
        })
    }
}

/// The two cards that the referee is shown.
fn pair(cards: &[Number]) -> Result<[Number; 2]> {
    cards
        .try_into()
        .map_err(|_| error!("referee-needs-two-cards"))
}
