//! The projective plane over the field of q elements. Its lines are cards, and its points symbols.
//!
//! It is numbered in a cycle, as Singer showed that it can be: each line is the one before, with 1
//! added to every point. Card numbers come from this order, so it never changes.

use super::finite_field::FiniteField;

/// q² + q + 1 points and as many lines, each from 0.
#[derive(Debug)]
pub struct Plane {
    /// The q + 1 points of line 0, ascending. Every number but 0 is the difference of one pair.
    pub first_line: Vec<usize>,
    /// How many points there are.
    pub size: usize,
}

/// How many points the plane has whose lines have this many.
pub fn size(per_line: usize) -> usize {
    per_line * (per_line - 1) + 1
}

impl Plane {
    /// The plane with this many points on a line. None unless one less is a prime power.
    pub fn new(per_line: usize) -> Option<Self> {
        let q = per_line.checked_sub(1)?;
        let field = FiniteField::new(q)?;
        let size = size(per_line);
        let mut planes = (0..q * q * q).map(|rule| Self {
            first_line: zeros(&field, [rule / (q * q), rule / q % q, rule % q], size),
            size,
        });
        planes.find(|plane| plane.first_line.len() == per_line && plane.has_each_difference_once())
    }

    /// Whether no difference comes twice, so that no two lines share two points.
    fn has_each_difference_once(&self) -> bool {
        let mut is_found = vec![false; self.size];
        for &a in &self.first_line {
            for &b in self.first_line.iter().filter(|&&b| b != a) {
                if std::mem::replace(&mut is_found[(a + self.size - b) % self.size], true) {
                    return false;
                }
            }
        }
        true
    }

    /// The points of a line. Each point takes each position on just one of its lines.
    pub fn points(&self, line: usize) -> impl Iterator<Item = usize> {
        let first_line = self.first_line.iter();
        first_line.map(move |point| (point + line) % self.size)
    }
}

/// Where the first `length` terms of a sequence are 0. It starts 0, 0, 1, and then each term is the
/// sum of the three before it, each times its factor in `rule`.
///
/// Three terms in a row are the coordinates of a point, and those that start with 0 make a line.
fn zeros(field: &FiniteField, rule: [usize; 3], length: usize) -> Vec<usize> {
    let mut terms = [0, 0, 1];
    let mut zeros = Vec::new();
    for position in 0..length {
        if terms[0] == 0 {
            zeros.push(position);
        }
        let mut next = 0;
        for (factor, term) in rule.into_iter().rev().zip(terms) {
            next = field.sum(next, field.product(factor, term));
        }
        terms = [terms[1], terms[2], next];
    }
    zeros
}
