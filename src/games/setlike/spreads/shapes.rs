//! The figures that have rows of their own.

use crate::{
    game::{Number, Spread},
    games::setlike::Cards,
};

/// The nine cards that three span, if those are no set. Every row and every column is a set.
/// `a` lies in the corner, with `b` beside it and `c` under it.
pub fn plane(cards: &Cards, [a, b, c]: [Number; 3]) -> Spread {
    let third = |first, second| cards.next(&[first, second]).expect("every move is a card");
    let moved = |card| {
        let element = cards
            .group
            .then(cards.element(card), cards.move_between(a, c));
        cards.number(element).expect("every move is a card")
    };
    let top = [a, b, third(a, b)];
    let middle = top.map(moved);
    Spread::in_rows(&[top, middle, middle.map(moved)].concat(), 3)
}

/// The 81 cards as nine planes. The first two features choose the plane, and the others the place in it.
pub fn grid() -> Spread {
    let card = |place: Number| {
        let (row, column) = (place / 9, place % 9);
        1 + 27 * (row / 3) + 9 * (column / 3) + 3 * (row % 3) + column % 3
    };
    Spread {
        block: Some(3),
        ..Spread::in_rows(&Vec::from_iter((0..81).map(card)), 9)
    }
}

/// For each two of the `heads`, the card that follows them.
pub fn table(cards: &Cards, heads: &[Number]) -> Spread {
    let row = |&a: &Number| heads.iter().map(|&b| cards.next(&[a, b])).collect();
    Spread {
        rows: heads.iter().map(row).collect(),
        heads: heads.to_vec(),
        ..Spread::default()
    }
}
