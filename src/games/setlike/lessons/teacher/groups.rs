//! The pages of games whose cards are moves: one for each rule.

use std::collections::BTreeMap;

use crate::{
    game::{
        counting::choose,
        teacher::{Facts, Mathematics, rounded_quotient},
    },
    games::setlike::{Page, Rule, algebra::Group},
};

/// The most rows in the table of moves. The last then takes all the higher orders.
const MOST_ROWS: usize = 6;

/// What a deck's page says of its group.
pub struct Introduction {
    /// The note that says what the group is.
    pub note: &'static str,
    /// An easy question about it.
    pub question: &'static str,
    /// The note beside the pictured set, under the sum rule.
    pub sum_picture: &'static str,
    /// Names a move, if the table should not go by the moves' orders.
    pub kind_of_move: Option<fn(&[u8]) -> MoveKind>,
}

impl Introduction {
    /// Suits a group of which nothing more is known.
    pub const ANY_GROUP: Self = Self {
        note: "teacher-group",
        question: "teacher-group-cards",
        sum_picture: "teacher-sum-picture",
        kind_of_move: None,
    };
}

impl Page<'_> {
    /// The page of a deck whose cards are moves.
    pub fn of_group(mut self, introduction: &Introduction) -> Mathematics {
        let group = &self.cards.group;
        let [twos, threes] = group.twos_and_threes();
        let facts = &mut self.facts;
        facts.set("moves", group.order());
        facts.set("others", group.order() - 1);
        facts.set("twos", twos);
        facts.set("threes", threes);
        facts.set("abelian", if group.is_abelian() { "yes" } else { "no" });
        let note = facts.note(introduction.note);
        let (why, picture, questions) = match self.cards.rule {
            Rule::Progression => {
                let questions = self.progression(introduction.question, twos, threes);
                ("teacher-progression", self.pictured_walk(), questions)
            }
            Rule::Product => {
                let questions = self.product(twos);
                let picture = self.pictured_set("teacher-product-picture");
                ("teacher-product", picture, questions)
            }
            Rule::Quads | Rule::Sum(_) => {
                let questions = self.sum(introduction.question);
                let picture = self.pictured_set(introduction.sum_picture);
                ("teacher-sum", picture, questions)
            }
        };
        let mut facts = self.facts;
        let moves = match introduction.kind_of_move {
            Some(kind) => moves_by_name(group, &facts, kind),
            None => moves_by_order(group, &mut facts),
        };
        Mathematics {
            notes: vec![note, facts.note("teacher-order"), facts.note(why)],
            tables: vec![self.figures, facts.table("teacher-moves", moves)],
            pictures: Vec::from_iter(picture),
            questions: facts.questions(&questions),
        }
    }

    /// The variables and the questions where a set is the same move twice.
    fn progression(&mut self, first: &'static str, twos: u128, threes: u128) -> [&'static str; 6] {
        let cards = self.cards.count();
        let useful = cards - 1 - twos;
        let facts = &mut self.facts;
        facts.set("useful", useful);
        facts.set("rows", cards * useful);
        facts.set("longer", useful - threes);
        let no_divisor = (3..).find(|steps| !cards.is_multiple_of(*steps));
        facts.set("steps", no_divisor.unwrap_or(cards + 1));
        let stuck = facts.row("teacher-figures.stuck", facts.chance(twos, cards - 1));
        self.figures.rows.push(stuck);
        [
            first,
            "teacher-progression-third",
            "teacher-progression-reorder",
            "teacher-progression-rows",
            "teacher-progression-sets",
            "teacher-progression-rings",
        ]
    }

    /// The same where a set is any moves that undo each other in some order.
    fn product(&mut self, twos: u128) -> [&'static str; 6] {
        let (stuck, pairs) = self.cards.stuck_pairs().unwrap_or_default();
        let rows = pairs - stuck;
        // A set makes six rows if its cards commute, and else three.
        let rows_in_threes = 6 * self.cards.set_count() - rows;
        let facts = &mut self.facts;
        facts.set("undoing_pairs", (self.cards.count() - twos) / 2);
        facts.set("pairs", pairs);
        facts.set("stuck", stuck);
        facts.set("rows", rows);
        facts.set("rows_in_threes", rows_in_threes);
        facts.set("rows_in_sixes", rows - rows_in_threes);
        let stuck = facts.row("teacher-figures.stuck", facts.chance(stuck, pairs));
        self.figures.rows.push(stuck);
        [
            "teacher-product-cards",
            "teacher-product-undo",
            "teacher-product-third",
            "teacher-product-rotate",
            "teacher-product-swap",
            "teacher-product-sets",
        ]
    }

    /// The same where a set is a fixed number of moves that add up to nothing.
    fn sum(&mut self, first: &'static str) -> [&'static str; 6] {
        let cards = self.cards.count();
        let size = self.cards.rule.set_size();
        let orders = self.cards.group.element_orders();
        let keeping = orders
            .iter()
            .filter(|(order, _)| size.is_multiple_of(**order));
        let hands = choose(cards, size as u128);
        let facts = &mut self.facts;
        facts.set("fewer", size - 1);
        facts.set("last", cards + 1 - size as u128);
        facts.set("orders", (1..=size).product::<usize>());
        facts.set("estimate", rounded_quotient(hands, cards));
        facts.set("short_hands", choose(cards, size as u128 - 1));
        facts.set("completable", size as u128 * self.cards.set_count());
        facts.set("keeping", keeping.map(|(_, moves)| moves).sum::<u128>());

        [
            first,
            "teacher-sum-last",
            "teacher-sum-hands",
            "teacher-sum-sets",
            "teacher-sum-completable",
            "teacher-sum-shift",
        ]
    }
}

/// A row for the moves of each order.
fn moves_by_order(group: &Group, facts: &mut Facts) -> Vec<(String, String)> {
    let orders: Vec<(usize, u128)> = group.element_orders().into_iter().collect();
    let row = |(index, &(order, moves)): (usize, &(usize, u128))| {
        facts.set("order", order);
        if index + 1 == MOST_ROWS && orders.len() > MOST_ROWS {
            let rest: u128 = orders[index..].iter().map(|(_, moves)| moves).sum();
            facts.row("teacher-moves.higher", rest)
        } else if order == 1 {
            facts.row("teacher-moves.nothing", moves)
        } else {
            facts.row("teacher-moves.order", moves)
        }
    };
    orders.iter().enumerate().take(MOST_ROWS).map(row).collect()
}

/// A row's position in the table, and the attribute of `teacher-moves` that names it.
pub type MoveKind = (u8, &'static str);

/// A row for the moves of each `kind`.
fn moves_by_name(
    group: &Group,
    facts: &Facts,
    kind: fn(&[u8]) -> MoveKind,
) -> Vec<(String, String)> {
    let mut counts: BTreeMap<MoveKind, usize> = BTreeMap::new();
    for element in 0..group.order() {
        *counts.entry(kind(group.permutation(element))).or_default() += 1;
    }
    let row = |((_, name), moves)| facts.row(&format!("teacher-moves.{name}"), moves);
    counts.into_iter().map(row).collect()
}

/// How many points stay where they are.
pub fn fixed_points(images: &[u8]) -> usize {
    (0..).zip(images).filter(|(point, to)| point == *to).count()
}
