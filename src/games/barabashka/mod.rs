//! Barabashka (Geistesblitz): n items on a card, k features each, k·n + 1 items on the table.

mod badges;
mod balance;
mod card;
mod checklist;
mod code_names;
mod codes;
mod deck;
mod explain;

mod lettering;
mod numbering;
mod pictures;
mod play;
mod printed_names;
mod puzzles;
mod rules;

mod table;
mod teacher;
mod teacher_counting;
mod workings;

use card::{Kind, SHAPE};
use code_names::GameBox;
use deck::{Barabashka, PrintedName, Style};
use explain::Explainer;
use lettering::Lettering;
use pictures::Pictures;

use crate::{
    card::{Painter, assets::Assets},
    diagnostic::{Result, error},
    game::{
        Checklist, Edition, Explanation, Family, FieldWords, Game, Number, Puzzles, Ranges,
        Referee, Rules, Sample, Setting, Template, Verdict, screens::Play, teacher::Teaching,
    },
    language::Words,
    phrase::joined,
    pictures::ShapeName,
    random::Random,
    report::{Record, Value, record},
    spec::{Look, Spec, Text},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "barabashka",
    has_table: true,
    templates: &[
        Template {
            name: "geistesblitz",
            title: "Geistesblitz",
            other_names: &["Ghost Blitz", "Barabashka", "Барабашка", "Bazar Bizarre"],
            pitch: "Be first to grab the object that is shown truly, or not at all.",
            age: 6,
            rank: 5,
            file: include_str!("../../../templates/geistesblitz.toml"),
        },
        Template {
            name: "geistesblitz-2",
            title: "Geistesblitz 2.0",
            other_names: &["Ghost Blitz 2", "Ghost Blitz 2.0"],
            pitch: "The second box: grab the ghost, the towel, the brush, the frog or the bathtub.",
            age: 6,
            rank: 5,
            file: include_str!("../../../templates/geistesblitz-2.toml"),
        },
        Template {
            name: "barabashka-3x3",
            title: "Barabashka 3×3",
            other_names: &[],
            pitch: "Geistesblitz for experts, with ten objects, colours and patterns.",
            age: 10,
            rank: 6,
            file: include_str!("../../../templates/barabashka-3x3.toml"),
        },
    ],
    puzzle_kinds: &[puzzles::GRAB],
    make: |table| Ok(Box::new(table::read(table)?)),
};

/// `info` reads every owned card, up to this many.
const MOST_OWNED_TO_TALLY: u128 = 10_000_000;

impl Game for Barabashka {
    fn count(&self) -> u128 {
        self.numbering.count
    }

    fn code(&self, number: Number) -> String {
        self.code_of(&self.card(number))
    }

    fn parse_code(&self, code: &str) -> Result<Number> {
        Ok(self.numbering.number(&self.read_card(code)?))
    }

    fn features(&self, number: Number) -> Record {
        let card = self.card(number);
        let names = |item: &[u8]| {
            let values = item.iter().enumerate();
            Value::list(values.map(|(feature, &value)| self.names.name(feature, value)))
        };
        record! {
            "kind" => card.kind.word(),
            "answer" => self.code_name(card.answer),
            "items" => Value::list(card.items().map(names)),
        }
    }

    fn describe(&self, number: Number, spec: &Spec) -> String {
        let card = self.card(number);
        let items = card.items().map(|it| self.item_in_words(it, &spec.words));
        joined(items, ", ")
    }

    fn field_words(&self, field: &str, values: &[String], spec: &Spec) -> Option<FieldWords> {
        let label = |name: &String| match field {
            "kind" => None,
            _ => self.other_printed_name(name, &spec.words),
        };
        Some(FieldWords::of_values(values.iter().map(label)))
    }

    fn figures(&self) -> Record {
        let total = |kind| self.numbering.per_answer(kind) * self.item_count() as u128;
        record! {
            "items_per_card" => self.items_per_card,
            "features" => self.features,
            "item_count" => self.item_count(),
            "present" => total(Kind::Present),
            "absent" => total(Kind::Absent),
        }
    }

    fn owned_figures(&self, owned: &Ranges) -> Record {
        if owned.len() > MOST_OWNED_TO_TALLY {
            return record! { "objects" => Value::Null };
        }
        let rows = self.true_items().zip(balance::tally(self, owned.iter()));
        let objects = rows.map(|(item, [present, absent])| {
            record! {
                "object" => self.code_name(item),
                "owned_present" => present,
                "owned_absent" => absent,
                "missing_present" => self.numbering.per_answer(Kind::Present) - present,
                "missing_absent" => self.numbering.per_answer(Kind::Absent) - absent,
            }
        });
        record! { "objects" => Value::list(objects) }
    }

    fn objects(&self, words: &Words) -> Vec<String> {
        self.true_items()
            .map(|item| self.object_name(item, words))
            .collect()
    }

    fn sample(&self, from: &Ranges, size: u128, random: &mut Random) -> Sample {
        balance::sample(self, from, size, random)
    }

    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>> {
        if let Some(style) = &self.style
            && style.value == Style::Pictures
            && !self.has_pictures()
        {
            return Err(error!("no-pictures-for-items").at(&style.place));
        }
        let names = self.names.features();
        for (feature, table) in ["shapes", "colors", "patterns"].into_iter().enumerate() {
            let own = names.get(feature).into_iter().flatten();
            assets.note_undrawn(table, own.map(|name| name.value.as_str()));
            assets.note_undrawn(table, code_names::all_known(feature));
        }
        if self.style() != Style::Pictures {
            let printed = |item| self.printed_name(SHAPE, item, &assets.spec.words);
            let printed: Vec<_> = self.true_items().map(printed).collect();
            ShapeName::require_distinct(&assets.spec.look, &names[SHAPE], &printed)?;
        }
        Ok(match self.style() {
            Style::Pictures => Box::new(Pictures::new(assets, self)?),
            Style::Text => Box::new(Lettering::signs(assets, self)?),
            Style::Words => Box::new(Lettering::words(assets, self)?),
        })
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

    fn checklist(&self) -> &dyn Checklist {
        self
    }

    fn printed_names(&self) -> Vec<&Text> {
        let labels = self.printed.iter().flatten();
        let own = labels.filter_map(|label| match label {
            PrintedName::Own(text) => Some(text),
            _ => None,
        });
        own.collect()
    }

    fn settings(&self) -> Vec<Setting> {
        table::for_a_form(self)
    }

    fn nearest_built_in(&self) -> Option<&'static str> {
        Some(match (self.items_per_card, self.features) {
            _ if self.game_box == GameBox::Second => "geistesblitz-2",
            (3, 3) => "barabashka-3x3",
            _ => "geistesblitz",
        })
    }

    fn objects_as_written(&self) -> Vec<Vec<&str>> {
        let names = |item| (0..self.features).map(move |feature| self.names.name(feature, item));
        self.true_items()
            .map(|item| names(item).collect())
            .collect()
    }

    fn note_look(&mut self, look: &Look) {
        self.name_values(Some(look));
    }
}

impl Referee for Barabashka {
    fn explain(&self, cards: &[Number], edition: Edition) -> Result<Explanation> {
        Ok(Explainer::new(self, edition).explanation(only_card(cards)?))
    }

    fn check(&self, cards: &[Number]) -> Result<Verdict> {
        let card = self.card(only_card(cards)?);
        let name = self.object_name(card.answer, &Words::english());
        let line = match self.printed[SHAPE][usize::from(card.answer)] {
            PrintedName::Own(_) => format!("Grab this one: {name}."),
            _ => format!("Grab the {name}."),
        };
        Ok(Verdict {
            fields: record! { "answer" => self.code_name(card.answer), "kind" => card.kind.word() },
            lines: vec![line],
        })
    }
}

/// The one card that the referee is shown.
fn only_card(cards: &[Number]) -> Result<Number> {
    match *cards {
        [number] => Ok(number),
        _ => Err(error!("referee-needs-one-card")),
    }
}
