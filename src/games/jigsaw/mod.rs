//! A jigsaw of triangles, which teachers know as a Tarsia puzzle: a question meets its answer at each inner edge.

mod art;
mod deck;
mod figure;
mod key;
mod table;

use deck::Jigsaw;
use kurbo::Size;
use table::make;

use super::from_list::{Judgement, KeyPage, ListGame, Pen, Scope, exactly, join::JOIN};
use crate::{
    diagnostic::{Result, Warning},
    game::{Control, Explanation, Family, KeyPart, Number, Ranges, Setting, Template},
    language::say,
    list::Side,
    report::{Record, Value, record},
    scene::Item,
    spec::{CardShape, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "jigsaw",
    has_table: true,
    templates: &[Template {
        name: "jigsaw",
        title: "Jigsaw",
        other_names: &["Tarsia", "Trimino"],
        pitch: "Triangles that fit together only where a question meets its answer.",
        age: 7,
        rank: 18,
        file: include_str!("../../../templates/jigsaw.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make,
};

impl ListGame for Jigsaw {
    const WORD: &str = "jigsaw";
    const COLORS: [u32; 2] = [0x0369a1, 0xb45309];
    const SHOWS_NUMBER: bool = true;

    fn count(&self) -> usize {
        self.pieces.len()
    }

    fn usual(&self) -> Usual {
        Usual {
            shape: CardShape::Triangle,
            options: &[("card_size", "90mm")],
            may_be_wide: true,
        }
    }

    fn sides(&self, number: Number) -> Vec<Option<Side>> {
        self.piece(number).sides.into()
    }

    fn features(&self, sides: Vec<Value>) -> Record {
        record! { "sides" => sides }
    }

    fn room(&self, card: Size) -> f64 {
        card.width / 3.0
    }

    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item> {
        art::picture(pen, self.piece(number), number)
    }

    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement> {
        let pair = exactly(cards)?;
        let edge = self
            .shared(pair)
            .and_then(|[one, _]| self.piece(pair[0]).sides[one]);
        let explanation = match edge {
            Some(Side { row, .. }) => scope.explained(
                "jigsaw-fit",
                cards,
                [Side::question(row), Side::answer(row)],
                Some(true),
            ),
            None => Explanation {
                cards: cards.into(),
                verdict: say!(scope.words, "jigsaw-no-fit"),
                reason: say!(scope.words, "jigsaw-no-fit.reason"),
                is_right: Some(false),
            },
        };
        Ok(Judgement {
            fields: record! { "fit" => edge.is_some() },
            explanation,
        })
    }

    fn marks(&self, pen: &Pen, cards: &[Number]) -> Vec<Vec<Item>> {
        let edges = cards.try_into().ok().and_then(|pair| self.shared(pair));
        edges
            .into_iter()
            .flatten()
            .map(|position| vec![art::mark(pen, position)])
            .collect()
    }

    fn key(&self, page: &KeyPage) -> Vec<KeyPart> {
        key::parts(self, page)
    }

    fn example(&self, _: &Ranges) -> Vec<Number> {
        let neighbour =
            (2..=self.count() as Number).find(|&other| self.shared([1, other]).is_some());
        [1].into_iter().chain(neighbour).collect()
    }

    fn settings(&self) -> Vec<Setting> {
        vec![Setting::new(
            "decoys",
            Control::Text(&[]),
            self.decoys.as_str(),
        )]
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }
}
