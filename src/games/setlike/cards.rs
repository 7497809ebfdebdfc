//! Decks whose cards are the elements of a group.

use super::algebra::{Element, Group, IDENTITY, product};
use crate::{
    error::{Error, Result},
    games::{
        Number,
        vocabulary::{Vocabulary, words},
    },
    report::{Record, Value, joined, record},
    spec::Kind,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rule {
    /// The move from the first card to the second is the move from the second to the third.
    Progression,
    /// Three or more cards multiply to the identity, which is no card.
    Product,
    /// Four cards sum to zero.
    Quads,
}

/// How cards are written. In a power of a cyclic group an element's index spells its digits.
#[derive(Debug)]
pub enum Notation {
    Features {
        fields: Vec<&'static str>,
        values: Vocabulary,
    },
    Digits {
        prefix: &'static str,
        field: &'static str,
        base: usize,
        len: usize,
    },
    Permutation,
}

#[derive(Debug)]
pub struct SetLike {
    pub kind: Kind,
    pub group: Group,
    pub rule: Rule,
    pub notation: Notation,
}

impl SetLike {
    fn first_element(&self) -> Element {
        usize::from(self.rule == Rule::Product)
    }

    pub fn count(&self) -> u128 {
        (self.group.order() - self.first_element()) as u128
    }

    pub fn is_standard_set(&self) -> bool {
        self.kind == Kind::Set && self.count() == 81
    }

    pub fn element(&self, number: Number) -> Element {
        number as usize - 1 + self.first_element()
    }

    fn number(&self, element: Element) -> Option<Number> {
        Some(element.checked_sub(self.first_element())? as u128 + 1)
    }

    /// The base and the number of digits.
    fn radix(&self) -> Option<(usize, usize)> {
        match &self.notation {
            Notation::Features { fields, values } => {
                Some((values.features()[0].len(), fields.len()))
            }
            Notation::Digits { base, len, .. } => Some((*base, *len)),
            Notation::Permutation => None,
        }
    }

    /// The card's feature values, digits or permutation, whichever the deck is written in.
    pub fn values(&self, number: Number) -> Vec<u8> {
        let element = self.element(number);
        match self.radix() {
            Some((base, len)) => (0..len as u32)
                .rev()
                .map(|place| (element / base.pow(place) % base) as u8)
                .collect(),
            None => self.group.permutation(element).to_vec(),
        }
    }

    fn with_values(&self, values: &[u8]) -> Option<Number> {
        self.number(match self.radix() {
            Some((base, len)) if values.len() == len => {
                let mut digits = values.iter().map(|&digit| usize::from(digit));
                digits.try_fold(0, |high, digit| {
                    (digit < base).then_some(high * base + digit)
                })?
            }
            Some(_) => return None,
            None => self.group.find(values)?,
        })
    }

    pub fn code(&self, number: Number) -> String {
        let digits = self.values(number);
        match &self.notation {
            Notation::Features { values, .. } => {
                let names = digits.iter().enumerate().map(|(f, &v)| values.name(f, v));
                joined(names, "-")
            }
            _ => format!("{}-{}", self.prefix(), joined(digits, "-")),
        }
    }

    fn prefix(&self) -> &'static str {
        match self.notation {
            Notation::Digits { prefix, .. } => prefix,
            _ => "g",
        }
    }

    pub fn parse_code(&self, code: &str) -> Result<Number> {
        let digits = match &self.notation {
            Notation::Features { values, .. } => values.one_of_each(&values.read(code)?),
            _ => match words(code).split_first() {
                Some((prefix, digits)) if prefix == self.prefix() => {
                    digits.iter().map(|digit| digit.parse().ok()).collect()
                }
                _ => None,
            },
        };
        digits
            .and_then(|digits| self.with_values(&digits))
            .ok_or_else(|| {
                Error::input(
                    format!("`{code}` is no card of this deck"),
                    format!(
                        "give a number from 1 to {}, or a code such as {}",
                        self.count(),
                        self.code(self.count())
                    ),
                )
            })
    }

    pub fn model(&self, number: Number) -> Record {
        let digits = self.values(number);
        let model = record! { "code" => self.code(number) };
        match &self.notation {
            Notation::Features { fields, values } => {
                let fields = fields.iter().zip(digits).enumerate();
                fields.fold(model, |model, (feature, (&field, digit))| match field {
                    "count" => model.with(field, digit + 1),
                    _ => model.with(field, values.name(feature, digit)),
                })
            }
            Notation::Digits { field, .. } => model.with(field, digits),
            Notation::Permutation => model.with("permutation", digits),
        }
    }

    /// How many cards the smallest set has.
    pub fn set_size(&self) -> usize {
        if self.rule == Rule::Quads { 4 } else { 3 }
    }

    /// The card that makes a set when it follows these, which are one short of a smallest set.
    pub fn complete(&self, cards: &[Number]) -> Option<Number> {
        (cards.len() + 1 == self.set_size()).then_some(())?;
        let group = &self.group;
        let elements: Vec<_> = cards.iter().map(|&card| self.element(card)).collect();
        let last = match self.rule {
            Rule::Progression => {
                group.product([elements[1], group.inverse(elements[0]), elements[1]])
            }
            Rule::Product | Rule::Quads => group.inverse(group.product(elements)),
        };
        self.number(last).filter(|last| !cards.contains(last))
    }

    /// An order in which these distinct cards are a set.
    pub fn order(&self, cards: &[Number]) -> Result<Option<Vec<Number>>> {
        let elements = cards.iter().map(|&card| self.element(card));
        Ok(match (self.rule, cards) {
            (Rule::Progression | Rule::Product, &[a, b, c]) => self.triple(a, b, c).map(Vec::from),
            (Rule::Product, [_, _, _, ..]) => {
                let elements: Vec<_> = elements.collect();
                let order = product::order_to_identity(&self.group, &elements)?;
                order.map(|order| order.iter().map(|&index| cards[index]).collect())
            }
            (Rule::Quads, [_, _, _, _]) if self.group.product(elements) == IDENTITY => {
                Some(cards.to_vec())
            }
            _ => None,
        })
    }

    /// These three orders try each card in the middle, and both ways round.
    pub fn triple(&self, a: Number, b: Number, c: Number) -> Option<[Number; 3]> {
        let mut orders = [[a, b, c], [a, c, b], [b, a, c]].into_iter();
        orders.find(|order| self.complete(&order[..2]) == Some(order[2]))
    }

    /// Every set in a small deal, each in an order that works.
    pub fn sets_among(&self, deal: &[Number]) -> Result<Vec<Vec<Number>>> {
        let largest = match self.rule {
            Rule::Product => deal.len(),
            _ => self.set_size(),
        };
        let mut sets = Vec::new();
        for size in self.set_size()..=largest {
            for cards in combinations(deal, size) {
                sets.extend(self.order(&cards)?);
            }
        }
        Ok(sets)
    }

    /// The unordered sets of the smallest size, from the group's structure.
    pub fn set_count(&self) -> usize {
        let order = self.group.order();
        let orders = self.group.element_orders();
        let of_order = |wanted| orders.get(&wanted).copied().unwrap_or(0);
        let above_two = order - 1 - of_order(2);
        match self.rule {
            // A set can be read from either end; with a move of order 3, in all six orders.
            Rule::Progression => order * (3 * above_two - 2 * of_order(3)) / 6,
            // abc = 1 for any pair a, b. Cards that commute work in six orders, others in three.
            // Pairs that repeat a card or need the identity all commute.
            Rule::Product => {
                let commuting = order * self.group.conjugacy_classes();
                let degenerate = 3 * order - 2 + 3 * above_two - 2 * of_order(3);
                (order * order - commuting) / 3 + (commuting - degenerate) / 6
            }
            Rule::Quads => order * (order - 1) * (order - 2) / 24,
        }
    }

    pub fn figures(&self) -> Record {
        let (order, sets) = (self.group.order(), self.set_count());
        let orders = self.group.element_orders();
        let involutions = orders.get(&2).copied().unwrap_or(0);
        let rule = match self.rule {
            Rule::Progression => "progression",
            Rule::Product => "product",
            Rule::Quads => "quads",
        };
        let figures = record! {
            "rule" => rule,
            "group_order" => order,
            "element_orders" => Value::list(orders.iter().map(|(&order, &elements)| {
                record! { "order" => order, "elements" => elements }
            })),
            "set_size" => self.set_size(),
            "sets" => sets,
        };
        let share = |stuck: usize, pairs: usize| stuck as f64 / pairs.max(1) as f64;
        match self.rule {
            Rule::Progression => figures
                .with("ordered_sets", order * (order - 1 - involutions))
                .with("incompletable_share", share(involutions, order - 1)),
            Rule::Product => {
                // Besides b = a⁻¹, a pair is stuck when a or b would be needed again.
                let of_three = orders.get(&3).copied().unwrap_or(0);
                let stuck = 3 * (order - 1 - involutions) - 2 * of_three;
                figures.with(
                    "incompletable_share",
                    share(stuck, (order - 1) * (order - 2)),
                )
            }
            Rule::Quads => figures,
        }
    }

    /// What to tell the user of a deck that holds no set.
    pub fn lacks_sets(&self) -> Option<&'static str> {
        // Z5 has no product set of three cards, but its four cards are one; larger groups have triples.
        let order = self.group.order();
        match self.rule {
            Rule::Progression if self.set_count() == 0 && order > 2 => Some(
                "this group has no sets under the progression rule, as every move undoes itself; \
                 rule = \"product\" suits it",
            ),
            _ if order == 2 => Some("this group has no sets under any rule: a set is three cards"),
            Rule::Product if order < 5 && self.set_count() == 0 => Some(
                "this group has no sets under the product rule; rule = \"progression\" suits it",
            ),
            _ => None,
        }
    }
}

/// Every choice of `size` values, in lexicographic order of position.
pub fn combinations<T: Copy>(values: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &first) in values.iter().enumerate() {
        for mut rest in combinations(&values[index + 1..], size - 1) {
            rest.insert(0, first);
            all.push(rest);
        }
    }
    all
}
