//! Set as a four-dimensional space over Z3: planets, comets, and the figures of
//! Baker et al., "Sets, Planets, and Comets", College Math. J. 44(4), 2013.

use std::collections::BTreeSet;

use crate::{
    game::{
        Number,
        counting::{choose, combinations, greatest_common_divisor},
    },
    games::setlike::{Cards, Notation, Rule, algebra::IDENTITY},
    random::Random,
    report::{Record, Value, record},
};

impl Cards {
    /// In how many dimensions the cards are the points of a space whose lines are the sets, as Set's are.
    pub fn dimensions(&self) -> Option<usize> {
        let group = &self.group;
        let has_threes = |&generator: &usize| group.product([generator; 3]) == IDENTITY;
        let generators = group.generators().iter().filter_map(|it| group.find(it));
        let is_space = group.is_abelian() && Vec::from_iter(generators).iter().all(has_threes);
        (is_space && self.rule == Rule::Progression).then(|| group.order().ilog(3) as usize)
    }

    /// Whether they are such points, and players read each dimension as a feature.
    pub fn have_three_valued_features(&self) -> bool {
        matches!(self.notation, Notation::Features { .. } | Notation::Own(_))
            && self.rule == Rule::Progression
    }

    /// Whether they play Planet, which needs four such features.
    pub fn play_planet(&self) -> bool {
        self.have_three_valued_features() && self.count() == DECK as u128
    }
}

/// Whether four cards lie in a plane: two pairs with the same sum, or a set and any card.
pub fn is_planet(cards: &Cards, hand: [Number; 4]) -> bool {
    let points = hand.map(|card| cards.element(card));
    coplanar(points, |a, b| cards.group.then(a, b))
}

/// Whether these are nine cards that sum to zero.
pub fn is_comet(cards: &Cards, hand: &[Number]) -> bool {
    hand.len() == 9 && cards.product(hand) == IDENTITY
}

/// Every planet in a deal.
pub fn planets_among(cards: &Cards, deal: &[Number]) -> Vec<Vec<Number>> {
    let mut hands = combinations(deal, 4);
    hands.retain(|hand| is_planet(cards, [hand[0], hand[1], hand[2], hand[3]]));
    hands
}

/// Four cards as two pairs that one card completes, and that card.
pub fn paired(cards: &Cards, [a, b, c, d]: [Number; 4]) -> Option<([Number; 4], Number)> {
    let mut pairings = [[a, b, c, d], [a, c, b, d], [a, d, b, c]].into_iter();
    let pairs = pairings.find(|hand| cards.complete(&hand[..2]) == cards.complete(&hand[2..]))?;
    Some((pairs, cards.complete(&pairs[..2])?))
}

fn holds_set([a, b, c, d]: [usize; 4], sum: &impl Fn(usize, usize) -> usize) -> bool {
    let triples = [[a, b, c], [a, b, d], [a, c, d], [b, c, d]];
    triples
        .iter()
        .any(|&[a, b, c]| sum(sum(a, b), c) == IDENTITY)
}

fn coplanar([a, b, c, d]: [usize; 4], sum: impl Fn(usize, usize) -> usize) -> bool {
    sum(a, b) == sum(c, d)
        || sum(a, c) == sum(b, d)
        || sum(a, d) == sum(b, c)
        || holds_set([a, b, c, d], &sum)
}

/// The cards in four dimensions.
pub const DECK: usize = 81;
/// The cards in a hyperplane, such as the first 27, which share their first feature.
pub const HYPERPLANE: usize = 27;
/// The cards in a plane.
pub const PLANE: usize = 9;
/// This many symmetries are tried, to lay a largest hand with no set among some cards.
const SYMMETRIES_TRIED: usize = 1_000_000;
/// Fewer cards than this seldom hold such a hand.
const FEWEST_FOR_A_LARGEST_CAP: usize = 45;
/// Four cards in general position, all in the first hyperplane.
const FRAME: [usize; 4] = [0, 1, 3, 9];

/// The 81 cards as points, with their sums looked up.
pub struct Space<'a> {
    cards: &'a Cards,
    sums: Vec<[u8; DECK]>,
}

impl<'a> Space<'a> {
    /// Works out every sum of two cards. None unless they have four dimensions.
    pub fn of(cards: &'a Cards) -> Option<Self> {
        let row = |a| std::array::from_fn(|b| cards.group.then(a, b) as u8);
        (cards.dimensions() == Some(4)).then(|| Self {
            cards,
            sums: (0..DECK).map(row).collect(),
        })
    }

    fn sum(&self, a: usize, b: usize) -> usize {
        self.sums[a][b].into()
    }

    /// Whether `hand`, free of sets and planets, stays so with `next`.
    fn stays_free(&self, hand: &[usize], next: usize) -> bool {
        let planet = |a, b, c| coplanar([hand[a], hand[b], hand[c], next], |a, b| self.sum(a, b));
        let mut triples = (0..hand.len()).flat_map(|c| (0..c).map(move |b| (b, c)));
        !hand.contains(&next) && !triples.any(|(b, c)| (0..b).any(|a| planet(a, b, c)))
    }

    /// Nine cards with neither set nor planet, if taking each of `shuffled` that fits gives nine.
    pub fn lone_comet(&self, shuffled: &[Number]) -> Option<Vec<Number>> {
        let mut hand = Vec::new();
        let mut cards = Vec::new();
        for &card in shuffled {
            if self.stays_free(&hand, self.cards.element(card)) {
                hand.push(self.cards.element(card));
                cards.push(card);
            }
        }
        (cards.len() == 9).then_some(cards)
    }

    /// Counts the planets, the comets, and the hands that have neither.
    pub fn figures(&self) -> Record {
        let (planets, without_set) = self.planets();
        let comets = self.comets();
        let (free, free_comets) = self.free_hands(DECK);
        let hyperplane_cap = self.largest_cap(&mut FRAME.to_vec(), 0);
        let hands = |size| choose(DECK as u128, size);
        let nines = free.get(9).copied().unwrap_or(0);
        record! {
            "four_card_hands" => hands(4),
            "planets" => planets,
            "planets_without_set" => without_set,
            "planet_chance" => fraction(planets, hands(4)),
            "nine_card_hands" => hands(9),
            "comets" => comets,
            "comet_chance" => fraction(comets, hands(9)),
            "hands_without_set_or_planet" => Value::list((3..=free.len()).map(|size| {
                record! { "size" => size, "hands" => free.get(size).copied().unwrap_or(0) }
            })),
            "nine_without_set_or_planet_chance" => fraction(nines, hands(9)),
            "such_nines_that_are_comets" => free_comets,
            "largest_hand_without_set_or_planet_in_hyperplane" => self.largest_free_hand(HYPERPLANE),
            "plane_cards" => PLANE,
            "hyperplane_cards" => HYPERPLANE,
            "largest_hand_without_set_in_hyperplane" => hyperplane_cap,
            "largest_hand_without_set" => self.largest_cap_in_deck(hyperplane_cap),
        }
    }

    /// All planets, and those that hold no set, by trying every hand.
    fn planets(&self) -> (u128, u128) {
        let sum = |a, b| self.sum(a, b);
        let mut planets = 0;
        let mut without_set = 0;
        for (c, d) in (0..DECK).flat_map(|d| (0..d).map(move |c| (c, d))) {
            for (a, b) in (0..c).flat_map(|b| (0..b).map(move |a| (a, b))) {
                if coplanar([a, b, c, d], sum) {
                    planets += 1;
                    without_set += u128::from(!holds_set([a, b, c, d], &sum));
                }
            }
        }
        (planets, without_set)
    }

    /// The most cards with neither set nor planet, among the first `cards`.
    pub fn largest_free_hand(&self, cards: usize) -> usize {
        self.free_hands(cards).0.len() - 1
    }

    /// How many comets there are. It counts hands by size and sum, a card at a time.
    pub fn comets(&self) -> u128 {
        let mut hands = [[0; DECK]; 10];
        hands[0][IDENTITY] = 1;
        for card in 0..DECK {
            for size in (0..9).rev() {
                for total in 0..DECK {
                    hands[size + 1][self.sum(total, card)] += hands[size][total];
                }
            }
        }
        hands[9][IDENTITY]
    }

    /// Hands of each size with neither set nor planet among the first `cards`, and the
    /// comets among them. Any four cards of such a hand are in general position, and a
    /// symmetry takes them to `FRAME`; so it is enough to count the hands that hold it.
    fn free_hands(&self, cards: usize) -> (Vec<u128>, u128) {
        let mut holding_frame = Vec::new();
        let mut comets = 0;
        self.extend_free(
            &mut FRAME.to_vec(),
            0..cards,
            &mut holding_frame,
            &mut comets,
        );
        let outside = |flat: usize| (cards - flat) as u128;
        let triangles = outside(0) * outside(1) * outside(3);
        let all = |count, size| count * triangles * outside(PLANE) / (24 * choose(size, 4));
        let mut hands = vec![1, outside(0), choose(outside(0), 2), triangles / 6];
        hands.extend(
            (4..)
                .zip(holding_frame)
                .map(|(size, count)| all(count, size)),
        );
        (hands, all(comets, 9))
    }

    /// Counts, by size, the hands with neither set nor planet that add cards of `rest` to `hand`.
    fn extend_free(
        &self,
        hand: &mut Vec<usize>,
        rest: std::ops::Range<usize>,
        counts: &mut Vec<u128>,
        comets: &mut u128,
    ) {
        let added = hand.len() - FRAME.len();
        counts.resize(counts.len().max(added + 1), 0);
        counts[added] += 1;
        let total = hand
            .iter()
            .fold(IDENTITY, |total, &card| self.sum(total, card));
        *comets += u128::from(hand.len() == 9 && total == IDENTITY);
        for next in rest.clone() {
            if self.stays_free(hand, next) {
                hand.push(next);
                self.extend_free(hand, next + 1..rest.end, counts, comets);
                hand.pop();
            }
        }
    }

    /// Whether `hand`, which holds no set, still holds none with `next`.
    fn stays_cap(&self, hand: &[usize], next: usize) -> bool {
        let third = |a| self.sum(self.sum(a, next), self.sum(a, next));
        hand.iter().all(|&a| a != next && !hand.contains(&third(a)))
    }

    /// The largest hand with no set that extends `hand` within the hyperplane.
    fn largest_cap(&self, hand: &mut Vec<usize>, from: usize) -> usize {
        let mut largest = hand.len();
        for next in from..HYPERPLANE {
            if self.stays_cap(hand, next) {
                hand.push(next);
                largest = largest.max(self.largest_cap(hand, next + 1));
                hand.pop();
            }
        }
        largest
    }

    /// The largest hand with no set, when an example meets the bound from counting.
    fn largest_cap_in_deck(&self, hyperplane_cap: usize) -> Option<usize> {
        let cap = self.cone();
        (!counts_allow_cap(cap.len() + 1, hyperplane_cap)).then_some(cap.len())
    }

    /// The zeros of w² + x² + y² + 2z², an elliptic cone, but for its tip. They hold no set.
    fn cone(&self) -> Vec<usize> {
        let on_cone = |&card: &usize| {
            let terms = digits(card).into_iter().zip([1, 1, 1, 2]);
            let terms = terms.map(|(digit, weight)| weight * digit * digit);
            terms.sum::<usize>() % 3 == 0
        };
        let mut cap = Vec::new();
        for card in (1..DECK).filter(on_cone) {
            if self.stays_cap(&cap, card) {
                cap.push(card);
            }
        }
        cap
    }

    /// A hand with no set that is as large as any in the deck, if one is found among these cards.
    /// It is the cone, or else its image under a symmetry.
    pub fn largest_cap_among(&self, among: &[Number]) -> Option<Vec<Number>> {
        if among.len() < FEWEST_FOR_A_LARGEST_CAP {
            return None;
        }
        let cone = Vec::from_iter(self.cone().into_iter().map(digits));
        let is_there: [bool; DECK] = std::array::from_fn(|at| among.contains(&(at as Number + 1)));
        let mut random = Random::new(0);
        // Where the origin goes, and where a step in each dimension leads.
        let (mut origin, mut steps) = (IDENTITY, [27, 9, 3, 1]);
        for _ in 0..SYMMETRIES_TRIED {
            let image = |digits: &[usize; 4]| {
                let walk = (0..4).flat_map(|at| std::iter::repeat_n(steps[at], digits[at]));
                walk.fold(origin, |card, step| self.sum(card, step))
            };
            if cone.iter().all(|point| is_there[image(point)]) {
                let mut cap = Vec::new();
                for card in cone.iter().map(image) {
                    cap.extend(self.stays_cap(&cap, card).then_some(card));
                }
                // Steps that are not independent make the hand smaller.
                if cap.len() == cone.len() {
                    return Some(cap.into_iter().map(|card| card as Number + 1).collect());
                }
            }
            origin = random.index(DECK);
            steps = steps.map(|_| random.index(DECK));
        }
        None
    }
}

/// A card's four coordinates.
fn digits(card: usize) -> [usize; 4] {
    [27, 9, 3, 1].map(|place| card / place % 3)
}

/// Each of the 40 directions cuts a hand with no set into three parts of at most
/// `hyperplane_cap`. Over all 40, a pair shares a part 13 times and a triple 4 times.
fn counts_allow_cap(size: usize, hyperplane_cap: usize) -> bool {
    let size = size as u128;
    let most = hyperplane_cap as u128;
    let mut cuts = BTreeSet::new();
    for (a, b) in (0..=most).flat_map(|a| (0..=a).map(move |b| (a, b))) {
        if let Some(c) = size.checked_sub(a + b).filter(|&c| c <= b) {
            let shared = |k| choose(a, k) + choose(b, k) + choose(c, k);
            cuts.insert((shared(2), shared(3)));
        }
    }
    let mut totals = BTreeSet::from([(0, 0)]);
    for _ in 0..40 {
        let sums = totals
            .iter()
            .flat_map(|t| cuts.iter().map(move |c| (t.0 + c.0, t.1 + c.1)));
        totals = sums.collect();
    }
    totals.contains(&(13 * choose(size, 2), 4 * choose(size, 3)))
}

/// `part/whole` in its lowest terms.
fn fraction(part: u128, whole: u128) -> String {
    let divisor = greatest_common_divisor(whole, part);
    format!("{}/{}", part / divisor, whole / divisor)
}

#[cfg(test)]
mod tests {
    #[test]
    fn counting_rules_out_21_cards_but_not_20() {
        assert!(super::counts_allow_cap(20, 9));
        assert!(!super::counts_allow_cap(21, 9));
    }
}
