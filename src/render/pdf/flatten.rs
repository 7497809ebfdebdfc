//! Parting a page at its last see-through image, for a PDF that may hold no transparency.

use crate::scene::{Item, Symbol};

/// The items up to the last see-through image, which have to become pixels, and those after it.
pub fn split(items: &[Item]) -> (Vec<Item>, Vec<Item>) {
    let Some(last) = items.iter().rposition(Item::is_see_through) else {
        return (Vec::new(), items.to_vec());
    };
    let mut under = items[..last].to_vec();
    let mut over = Vec::new();
    let mut split_inside = |inside: &[Item], wrap: &dyn Fn(Vec<Item>) -> Item| {
        let (inner_under, inner_over) = split(inside);
        under.push(wrap(inner_under));
        if !inner_over.is_empty() {
            over.push(wrap(inner_over));
        }
    };
    match &items[last] {
        Item::Use { symbol, at, ink } => {
            split_inside(&symbol.items, &|part| Symbol::new(part).place(*at, *ink));
        }
        Item::Group { at, items } => split_inside(items, &|part| Item::group(*at, part)),
        Item::Named { name, items } => split_inside(items, &|part| Item::named(name, part)),
        Item::Clipped { outline, items } => {
            split_inside(items, &|part| Item::clipped(outline.clone(), part));
        }
        image => under.push(image.clone()),
    }
    over.extend_from_slice(&items[last + 1..]);
    (under, over)
}
