//! The set-like games by brute force, from what `cards` prints. It shares no code with the referee.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::shop::{Shop, count, counts};

pub struct Oracle {
    cards: Vec<Value>,
    /// The card's digits or permutation, where it has them.
    points: Vec<Vec<usize>>,
    rule: Rule,
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Set,
    Quads,
    Dials(usize),
    Dots,
    Progression,
    Product,
    FiveDials,
    Sum(usize),
}

pub fn subsets(values: &[usize], size: usize) -> Vec<Vec<usize>> {
    match (values.split_last(), size) {
        (_, 0) => vec![vec![]],
        (None, _) => vec![],
        (Some((&last, rest)), _) => {
            let with = subsets(rest, size - 1)
                .into_iter()
                .map(|subset| [subset, vec![last]].concat());
            subsets(rest, size).into_iter().chain(with).collect()
        }
    }
}

pub fn orders(values: &[usize]) -> Vec<Vec<usize>> {
    let Some((&last, rest)) = values.split_last() else {
        return vec![vec![]];
    };
    let inserted = |order: Vec<usize>| {
        (0..=order.len()).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(rest).into_iter().flat_map(inserted).collect()
}

pub fn unordered(hands: impl IntoIterator<Item = Vec<usize>>) -> BTreeSet<BTreeSet<usize>> {
    hands.into_iter().map(BTreeSet::from_iter).collect()
}

impl Oracle {
    pub fn new(shop: &Shop, deck: &str) -> Self {
        let info = shop.json(&format!("info {deck}"));
        let cards = shop.cards(deck);
        let (rule, field) = match (
            info["game"].as_str().unwrap(),
            info["rule"].as_str().unwrap(),
        ) {
            ("set", _) => (Rule::Set, ""),
            ("quads", _) => (Rule::Quads, ""),
            ("pentagon", _) => (Rule::Dials(5), "directions"),
            ("c53t", _) => (Rule::FiveDials, "directions"),
            ("squares", _) => (Rule::Dials(4), "directions"),
            ("proset", _) => (Rule::Dots, "dots"),
            (_, "product") => (Rule::Product, "permutation"),
            (_, "sum") => (Rule::Sum(count(&info["set_size"])), "permutation"),
            _ => (Rule::Progression, "permutation"),
        };
        let points = cards
            .iter()
            .filter_map(|card| card.get(field))
            .map(counts)
            .collect();
        Self {
            cards,
            points,
            rule,
        }
    }

    pub fn numbers(&self) -> Vec<usize> {
        (1..=self.cards.len()).collect()
    }

    pub fn permutation(&self, card: usize) -> &[usize] {
        &self.points[card - 1]
    }

    /// For each feature, how often each card's value occurs in the hand.
    fn tallies(&self, hand: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        ["count", "color", "shading", "shape", "border", "tilt"]
            .into_iter()
            .map(move |feature| {
                let values: Vec<_> = hand
                    .iter()
                    .map(|card| &self.cards[card - 1][feature])
                    .collect();
                values
                    .iter()
                    .map(|value| values.iter().filter(|other| *other == value).count())
                    .collect()
            })
    }

    pub fn is_set_in_order(&self, hand: &[usize]) -> bool {
        let points: Vec<_> = hand
            .iter()
            .filter_map(|card| self.points.get(card - 1))
            .collect();
        let mut places = 0..points.first().map_or(0, |first| first.len());
        match (self.rule, &points[..]) {
            (Rule::Set, _) => {
                hand.len() == 3 && self.tallies(hand).all(|tally| !tally.contains(&2))
            }
            (Rule::Quads, _) => {
                hand.len() == 4
                    && self
                        .tallies(hand)
                        .all(|tally| tally.iter().all(|&n| n == tally[0]))
            }
            (Rule::Dials(sides), [a, b, c]) => {
                places.all(|i| (a[i] + c[i]) % sides == 2 * b[i] % sides)
            }
            (Rule::Dots, [_, _, _, ..]) => {
                places.all(|i| points.iter().map(|dots| dots[i]).sum::<usize>() % 2 == 0)
            }
            (Rule::FiveDials, [_, _, _, _, _]) => {
                places.all(|i| points.iter().map(|hands| hands[i]).sum::<usize>() % 5 == 0)
            }
            (Rule::Sum(size), _) if hand.len() != size => false,
            // Whatever recolours a as b must recolour b as c.
            (Rule::Progression, [a, b, c]) => {
                places.all(|i| b[a.iter().position(|&image| image == b[i]).unwrap()] == c[i])
            }
            (Rule::Product | Rule::Sum(_), [_, _, _, ..]) => {
                places.all(|i| points.iter().fold(i, |point, images| images[point]) == i)
            }
            _ => false,
        }
    }

    pub fn is_set(&self, hand: &[usize]) -> bool {
        match self.rule {
            Rule::Dials(_) | Rule::Progression | Rule::Product => {
                orders(hand).iter().any(|order| self.is_set_in_order(order))
            }
            _ => self.is_set_in_order(hand),
        }
    }

    pub fn sets(&self, deal: &[usize], size: usize) -> Vec<Vec<usize>> {
        subsets(deal, size)
            .into_iter()
            .filter(|hand| self.is_set(hand))
            .collect()
    }

    pub fn all_sets(&self, deal: &[usize]) -> Vec<Vec<usize>> {
        let largest = match self.rule {
            Rule::Dots | Rule::Product => deal.len(),
            Rule::FiveDials => 5,
            Rule::Sum(size) => size,
            _ => 4,
        };
        (3..=largest)
            .flat_map(|size| self.sets(deal, size))
            .collect()
    }

    /// Two pairs that one card completes, or a set and any card.
    pub fn is_planet(&self, hand: &[usize]) -> bool {
        let third = |a: usize, b: usize| {
            self.numbers()
                .into_iter()
                .find(|&c| self.is_set(&[a, b, c]))
        };
        let [a, b, c, d] = hand.try_into().unwrap();
        let pairings = [[a, b, c, d], [a, c, b, d], [a, d, b, c]];
        !self.sets(hand, 3).is_empty()
            || pairings
                .iter()
                .any(|&[a, b, c, d]| third(a, b) == third(c, d))
    }

    /// Nine cards sum to zero when a feature's three counts agree modulo 3.
    pub fn is_comet(&self, hand: &[usize]) -> bool {
        self.tallies(hand).all(|tally| {
            let has_all_values = (1..=9)
                .map(|n| tally.iter().filter(|&&m| m == n).count() / n)
                .sum::<usize>()
                == 3;
            let remainder = if has_all_values { tally[0] % 3 } else { 0 };
            tally.iter().all(|n| n % 3 == remainder)
        })
    }

    /// Every longest run of sets that three piles allow, by trying every move.
    pub fn best_plays(&self, piles: [&[usize]; 3]) -> BTreeSet<Vec<Vec<usize>>> {
        let [[a, ..], [b, ..], [c, ..]] = piles else {
            return BTreeSet::from([vec![]]);
        };
        let without = |gone: &[usize]| {
            self.best_plays(std::array::from_fn(|i| {
                &piles[i][usize::from(gone.contains(&i))..]
            }))
        };
        let mut plays: BTreeSet<_> = (0..3).flat_map(|pile| without(&[pile])).collect();
        if self.is_set(&[*a, *b, *c]) {
            plays.extend(
                without(&[0, 1, 2])
                    .into_iter()
                    .map(|rest| [vec![vec![*a, *b, *c]], rest].concat()),
            );
        }
        let most = plays.iter().map(Vec::len).max();
        plays.retain(|play| Some(play.len()) == most);
        plays
    }
}
