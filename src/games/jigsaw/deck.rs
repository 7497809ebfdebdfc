//! The pieces of one jigsaw.

use super::figure::{self, Place};
use crate::{
    diagnostic::Warning, game::Number, games::from_list::shuffled_apart, list::Side, random::Dice,
};

/// One triangle.
#[derive(Debug)]
pub struct Piece {
    /// Where it belongs.
    pub place: Place,
    /// Which of its place's sides is at the foot of the printed piece.
    pub turn: usize,
    /// What it has along each side, clockwise from that one.
    pub sides: [Option<Side>; 3],
}

/// Each row lies along one inner edge. As no two rows clash, that fixes where every piece belongs.
#[derive(Debug)]
pub struct Jigsaw {
    /// In number order.
    pub pieces: Vec<Piece>,
    /// How many rows lie along edges. Those after them are decoys.
    pub rows: usize,
    /// The decoys as a form shows them.
    pub decoys: String,
    /// About the decoys that are left out.
    pub warnings: Vec<Warning>,
}

/// The pieces for this many rows, with blank outer sides.
pub fn pieces(rows: usize) -> Vec<Piece> {
    let figure = figure::with_edges(rows);
    let mut dice = Dice::new(rows as u128);
    let mut waiting = Vec::from_iter(0..rows);
    dice.shuffle(&mut waiting);
    let mut sides = vec![[None; 3]; figure.len()];
    for (one, place) in figure
        .iter()
        .enumerate()
        .filter(|(_, place)| place.points_up())
    {
        for (edge, neighbour) in place.neighbours().iter().enumerate() {
            if let Some(other) = figure.iter().position(|it| it == neighbour)
                && let Some(row) = waiting.pop()
            {
                let is_answer = dice.roll(2) == 0;
                sides[one][edge] = Some(Side { row, is_answer });
                sides[other][edge] = Some(Side {
                    row,
                    is_answer: !is_answer,
                });
            }
        }
    }
    let touch = |one: usize, other: usize| figure[one].neighbours().contains(&figure[other]);
    let piece = |position: usize| {
        let (mut sides, turn) = (sides[position], dice.roll(3));
        sides.rotate_left(turn);
        Piece {
            place: figure[position],
            turn,
            sides,
        }
    };
    shuffled_apart(figure.len(), touch)
        .into_iter()
        .map(piece)
        .collect()
}

impl Jigsaw {
    /// The piece with this number.
    pub fn piece(&self, number: Number) -> &Piece {
        &self.pieces[number as usize - 1]
    }

    /// The position on each of two pieces of the edge that they share, if they share one.
    pub fn shared(&self, [first, second]: [Number; 2]) -> Option<[usize; 2]> {
        let rows = |number| self.piece(number).sides.map(|side| side.map(|it| it.row));
        let (first, second) = (rows(first), rows(second));
        let edges = (0..3).flat_map(|one| (0..3).map(move |other| [one, other]));
        edges
            .into_iter()
            .find(|&[one, other]| first[one].is_some() && first[one] == second[other])
    }
}
