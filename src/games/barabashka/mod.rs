//! Barabashka (Geistesblitz): n items on a card, k features each, k·n + 1 items on the table.

mod lettering;
mod names;
mod numbering;
pub mod pictures;

use numbering::Numbering;

use super::{Number, Vocabulary};
use crate::{
    error::{Error, Result},
    random::Random,
    report::{Record, Value, joined, record},
    spec::BarabashkaSpec,
};

pub const MOST_ITEMS: usize = 36;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Present,
    Absent,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Present, Self::Absent];

    pub fn word(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Absent => "absent",
        }
    }
}

/// A valid card. A feature value is the index of the true item that has it.
#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub kind: Kind,
    pub answer: u8,
    values: [u8; MOST_ITEMS],
    n: usize,
    k: usize,
}

impl Card {
    /// Each item's values, shape first, in the order of the shapes.
    pub fn items(&self) -> impl Iterator<Item = &[u8]> {
        self.values.chunks_exact(self.k).take(self.n)
    }

    /// The shapes shown, as bits.
    pub fn shapes(&self) -> u64 {
        self.items().fold(0, |shapes, item| shapes | 1 << item[0])
    }
}

#[derive(Debug)]
pub struct Barabashka {
    pub items_per_card: usize,
    pub features: usize,
    pub names: Vocabulary,
    numbering: Numbering,
}

impl Barabashka {
    pub fn new(spec: &BarabashkaSpec) -> Result<Self> {
        let (n, k) = (spec.items_per_card, spec.features);
        let refuse = |cause| {
            spec.place
                .error(cause, "lower `items_per_card` or `features`")
        };
        let items = k as u128 * n as u128 + 1;
        if items > MOST_ITEMS as u128 {
            return Err(refuse(format!(
                "{n} items a card with {k} features need {items} items, and the limit is {MOST_ITEMS}"
            )));
        }
        let numbering = Numbering::new(n, k).ok_or_else(|| {
            refuse(format!(
                "{n} items a card with {k} features make too many cards to number: \
                 the limit is 2^128 - 1 (u128)"
            ))
        })?;
        Ok(Self {
            items_per_card: n,
            features: k,
            names: Vocabulary::new(names::by_feature(spec)?)?,
            numbering,
        })
    }

    pub fn count(&self) -> u128 {
        self.numbering.count
    }

    pub fn item_count(&self) -> usize {
        self.features * self.items_per_card + 1
    }

    /// The true items, as answers.
    pub fn true_items(&self) -> std::ops::Range<u8> {
        0..self.item_count() as u8
    }

    pub fn item_name(&self, item: u8) -> &str {
        self.names.name(0, item)
    }

    pub fn card(&self, number: Number) -> Card {
        self.numbering.card(number)
    }

    pub fn per_answer(&self, kind: Kind) -> u128 {
        self.numbering.per_answer(kind)
    }

    /// A random card with the shapes of `like` and this answer, if there is one.
    pub fn recast(
        &self,
        like: &Card,
        kind: Kind,
        answer: u8,
        random: &mut Random,
    ) -> Option<Number> {
        let choices = Some(self.numbering.per_shapes(kind)).filter(|&choices| choices > 0)?;
        let card = self
            .numbering
            .recast(like, kind, answer, random.below(choices))?;
        Some(self.numbering.number(&card))
    }

    /// An item's values in the order of speech: the shape last.
    fn spoken(&self, item: &[u8]) -> impl Iterator<Item = &str> {
        let features = (1..self.features).chain([0]);
        features.map(|feature| self.names.name(feature, item[feature]))
    }

    /// `blue ghost`
    pub fn describe_item(&self, item: &[u8]) -> String {
        joined(self.spoken(item), " ")
    }

    pub fn describe_true_item(&self, item: u8) -> String {
        self.describe_item(&vec![item; self.features])
    }

    /// `blue ghost, red book`
    pub fn describe(&self, card: &Card) -> String {
        joined(card.items().map(|item| self.describe_item(item)), ", ")
    }

    pub fn reason(&self, card: &Card) -> String {
        let item = self.describe_true_item(card.answer);
        match card.kind {
            Kind::Present => format!("the card shows the {item} just as it is"),
            Kind::Absent => format!("the card shows nothing of the {item}"),
        }
    }

    pub fn code(&self, card: &Card) -> String {
        let mut code = String::new();
        for item in card.items() {
            for name in self.spoken(item) {
                code.push_str(name);
                code.push('-');
            }
            code.pop();
            code.push('+');
        }
        code.pop();
        code
    }

    pub fn model(&self, card: &Card) -> Record {
        let names = |item: &[u8]| {
            Value::list(
                item.iter()
                    .enumerate()
                    .map(|(f, &value)| self.names.name(f, value)),
            )
        };
        record! {
            "code" => self.code(card),
            "kind" => card.kind.word(),
            "answer" => self.item_name(card.answer),
            "items" => Value::list(card.items().map(names)),
        }
    }

    pub fn figures(&self) -> Record {
        let total = |kind| self.per_answer(kind) * self.item_count() as u128;
        record! {
            "items_per_card" => self.items_per_card,
            "features" => self.features,
            "item_count" => self.item_count(),
            "present" => total(Kind::Present),
            "absent" => total(Kind::Absent),
        }
    }

    /// Reads a code, or a card as a person describes it.
    pub fn parse_code(&self, text: &str) -> Result<Number> {
        let values = self.names.read(text)?;
        let items = values
            .chunks(self.features)
            .map(|item| self.names.one_of_each(item));
        let items: Option<Vec<_>> = items.collect();
        let Some(items) = items.filter(|items| items.len() == self.items_per_card) else {
            return Err(Error::input(
                format!("`{text}` is not a whole card"),
                format!(
                    "name every feature of its {} items, one item after the other, as in \"{}\"",
                    self.items_per_card,
                    self.describe(&self.card(1))
                ),
            ));
        };
        Ok(self.numbering.number(&self.validate(items)?))
    }

    fn validate(&self, mut items: Vec<Vec<u8>>) -> Result<Card> {
        let refuse = |why: String| {
            let shown = items
                .iter()
                .map(|item| with_article(&self.describe_item(item)));
            Error::input(
                format!("{} {why}", joined(shown, " with ")),
                "look at the card again: no card of this deck shows that",
            )
        };
        for feature in 0..self.features {
            let values = items
                .iter()
                .fold(0_u64, |seen, item| seen | 1 << item[feature]);
            if values.count_ones() as usize != items.len() {
                return Err(refuse(format!(
                    "repeats a {}",
                    names::feature_noun(feature)
                )));
            }
        }
        let is_whole = |item: &&Vec<u8>| item.len() > 1 && item.iter().all(|&v| v == item[0]);
        let whole: Vec<u8> = items.iter().filter(is_whole).map(|item| item[0]).collect();
        if whole.len() > 1 {
            return Err(refuse("shows more than one true item".into()));
        }
        let mut lenders = 0_u64;
        for &value in items.iter().filter(|item| !is_whole(item)).flatten() {
            if lenders & 1 << value != 0 {
                let lender = self.describe_true_item(value);
                return Err(refuse(format!("takes two features from the {lender}")));
            }
            lenders |= 1 << value;
        }
        let (kind, answer) = match whole.first() {
            Some(&answer) => (Kind::Present, answer),
            None => (Kind::Absent, lenders.trailing_ones() as u8),
        };
        items.sort();
        let mut values = [0; MOST_ITEMS];
        values[..self.item_count() - 1].copy_from_slice(&items.concat());
        Ok(Card {
            kind,
            answer,
            values,
            n: self.items_per_card,
            k: self.features,
        })
    }
}

fn with_article(thing: &str) -> String {
    let article = if thing.starts_with(['a', 'e', 'i', 'o']) {
        "an"
    } else {
        "a"
    };
    format!("{article} {thing}")
}
