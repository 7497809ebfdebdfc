//! The table of a group's moves: by name for a solid, and else by order.

use std::collections::BTreeMap;

use crate::{
    game::teacher::{Facts, Figures},
    games::setlike::algebra::Group,
};

/// The most rows in the table. The last then takes all the higher orders.
const MOST_ROWS: usize = 6;

/// The moves of the game with this word.
pub fn table(group: &Group, game: &str, facts: &mut Facts) -> Figures {
    let rows = match game {
        "octa" => by_name(group, facts, cube_move),
        "a5set" => by_name(group, facts, icosahedron_move),
        _ => by_order(group, facts),
    };
    facts.table("teacher-moves", rows)
}

fn by_order(group: &Group, facts: &mut Facts) -> Vec<(String, String)> {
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
type Kind = (u8, &'static str);

fn by_name(group: &Group, facts: &Facts, kind: fn(&[u8]) -> Kind) -> Vec<(String, String)> {
    let mut counts: BTreeMap<Kind, usize> = BTreeMap::new();
    for element in 0..group.order() {
        *counts.entry(kind(group.permutation(element))).or_default() += 1;
    }
    let row = |((_, name), moves)| facts.row(&format!("teacher-moves.{name}"), moves);
    counts.into_iter().map(row).collect()
}

/// How many points stay where they are.
fn fixed_points(images: &[u8]) -> usize {
    (0..).zip(images).filter(|(point, to)| point == *to).count()
}

/// The first four points are the cube's diagonals. A mirror swaps the last two.
fn cube_move(images: &[u8]) -> Kind {
    let undoes_itself = images[usize::from(images[0])] == 0;
    match fixed_points(&images[..4]) {
        _ if images[4] != 4 => (5, "mirrored"),
        4 => (0, "nothing"),
        2 => (2, "half-edge"),
        1 => (3, "third-corner"),
        _ if undoes_itself => (1, "half-face"),
        _ => (4, "quarter-face"),
    }
}

/// The points are the five colours.
fn icosahedron_move(images: &[u8]) -> Kind {
    match fixed_points(images) {
        5 => (0, "nothing"),
        1 => (1, "half-edge"),
        2 => (2, "third-face"),
        _ => (3, "fifth-corner"),
    }
}
