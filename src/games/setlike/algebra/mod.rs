//! Finite permutation groups, listed in lexicographic order so that an index names an element.

pub mod cards;
pub mod names;
pub mod own_names;
pub mod product;
pub mod set_rule;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::diagnostic::{Result, error};

/// The largest group: as large as S8.
pub const MOST_ELEMENTS: usize = 40_320;
/// The most points that a group may move.
pub const MOST_POINTS: usize = 100;

/// The images of the points 0, 1, 2, …
pub type Permutation = Vec<u8>;

/// An index into a group's elements.
pub type Element = usize;

/// The element that moves nothing. It sorts first.
pub const IDENTITY: Element = 0;

/// A group of permutations.
#[derive(Debug)]
pub struct Group {
    elements: Vec<Permutation>,
    generators: Vec<Permutation>,
}

impl Group {
    /// The group that these permutations generate. They all have the same length.
    pub fn generate(generators: Vec<Permutation>) -> Result<Self> {
        let points = generators.first().map_or(0, Vec::len);
        let mut elements: Vec<Permutation> = vec![(0..points as u8).collect()];
        let mut seen: FxHashSet<_> = elements.iter().cloned().collect();
        let mut done = 0;
        while done < elements.len() {
            for generator in &generators {
                let next = compose(&elements[done], generator);
                if !seen.contains(&next) {
                    seen.insert(next.clone());
                    elements.push(next);
                }
            }
            if elements.len() > MOST_ELEMENTS {
                return Err(error!("group-has-too-many-elements", most = MOST_ELEMENTS));
            }
            done += 1;
        }
        elements.sort_unstable();
        Ok(Self {
            elements,
            generators,
        })
    }

    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.elements.len()
    }

    /// How many points it acts on.
    pub fn points(&self) -> usize {
        self.elements[IDENTITY].len()
    }

    /// The permutations that it was generated from.
    pub fn generators(&self) -> &[Permutation] {
        &self.generators
    }

    /// Where an element takes each point.
    pub fn permutation(&self, element: Element) -> &[u8] {
        &self.elements[element]
    }

    /// The element that is this permutation, if there is one.
    pub fn find(&self, permutation: &[u8]) -> Option<Element> {
        let position = self.elements.binary_search_by(|p| p[..].cmp(permutation));
        position.ok()
    }

    fn member(&self, permutation: &[u8]) -> Element {
        self.find(permutation).expect("a group is closed")
    }

    /// The element that does `first`, and then `second`.
    pub fn then(&self, first: Element, second: Element) -> Element {
        self.member(&compose(&self.elements[first], &self.elements[second]))
    }

    /// The element that does all of these in turn.
    pub fn product(&self, elements: impl IntoIterator<Item = Element>) -> Element {
        let elements = elements.into_iter();
        elements.fold(IDENTITY, |so_far, next| self.then(so_far, next))
    }

    /// Whether doing all of these in turn moves nothing. It is quicker than finding the product.
    pub fn cancel_out(&self, elements: impl Iterator<Item = Element> + Clone) -> bool {
        let step = |point: usize, element: Element| usize::from(self.elements[element][point]);
        (0..self.points()).all(|point| elements.clone().fold(point, step) == point)
    }

    /// Whether the order of two moves never matters.
    pub fn is_abelian(&self) -> bool {
        let all = &self.generators;
        all.iter()
            .all(|a| all.iter().all(|b| compose(a, b) == compose(b, a)))
    }

    /// The element that undoes this one.
    pub fn inverse(&self, element: Element) -> Element {
        let mut inverse = vec![0; self.points()];
        for (point, &image) in (0..).zip(&self.elements[element]) {
            inverse[usize::from(image)] = point;
        }
        self.member(&inverse)
    }

    /// The element that undoes `by`, does `element`, and then does `by`.
    pub fn conjugate(&self, element: Element, by: Element) -> Element {
        self.product([self.inverse(by), element, by])
    }

    /// How often an element is done before all is back.
    pub fn order_of(&self, element: Element) -> usize {
        order_of(&self.elements[element])
    }

    /// How many elements have each order.
    pub fn element_orders(&self) -> BTreeMap<usize, u128> {
        let mut counts = BTreeMap::new();
        for permutation in &self.elements {
            *counts.entry(order_of(permutation)).or_default() += 1;
        }
        counts
    }

    /// How many elements have order two, and how many have order three.
    pub fn twos_and_threes(&self) -> [u128; 2] {
        let orders = self.element_orders();
        [2, 3].map(|order| orders.get(&order).copied().unwrap_or(0))
    }

    /// How many classes of conjugate elements there are.
    pub fn conjugacy_classes(&self) -> usize {
        let generators: Vec<_> = self.generators.iter().map(|g| self.member(g)).collect();
        let conjugates = |element| {
            generators
                .iter()
                .map(move |&by| self.conjugate(element, by))
        };
        components(self.order(), conjugates).len()
    }

    /// The sets of points that the group mixes, each ascending.
    pub fn orbits(&self) -> Vec<Vec<usize>> {
        let images = |point: usize| self.generators.iter().map(move |g| usize::from(g[point]));
        components(self.points(), images)
    }

    /// The orbits of two points or more. A point that nothing moves is the same on every card.
    pub fn moved_orbits(&self) -> Vec<Vec<usize>> {
        let mut orbits = self.orbits();
        orbits.retain(|orbit| orbit.len() > 1);
        orbits
    }
}

fn compose(first: &[u8], second: &[u8]) -> Permutation {
    let images = first.iter();
    images.map(|&point| second[usize::from(point)]).collect()
}

/// How often a permutation is done before all is back: the lcm of its cycles' lengths.
fn order_of(permutation: &[u8]) -> usize {
    let cycles = components(permutation.len(), |point| [usize::from(permutation[point])]);
    cycles.iter().fold(1, |order, cycle| {
        let mut multiples = (1..=cycle.len()).map(|factor| order * factor);
        multiples.find(|m| m % cycle.len() == 0).unwrap_or(order)
    })
}

/// Splits `0..count` into the sets that `steps` connects.
fn components<I: IntoIterator<Item = usize>>(
    count: usize,
    steps: impl Fn(usize) -> I,
) -> Vec<Vec<usize>> {
    let mut seen = vec![false; count];
    let mut components = Vec::new();
    for start in 0..count {
        let mut component = Vec::new();
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut seen[node], true) {
                component.push(node);
                pending.extend(steps(node));
            }
        }
        if !component.is_empty() {
            component.sort_unstable();
            components.push(component);
        }
    }
    components
}
