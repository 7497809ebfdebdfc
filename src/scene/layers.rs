//! A picture's items, sorted into the layers that a drawing program shows.

use super::Item;

/// The layer of an item that has no name.
const UNNAMED: &str = "picture";

/// Items that lie together under one name.
pub struct Layer {
    /// That of an [`Item::Named`].
    pub name: &'static str,
    /// From the bottom up.
    pub items: Vec<Item>,
}

/// The same picture as a layer for each outermost name, from the bottom up.
/// A group or a clip round several layers is repeated in each. Neighbours of one name are joined.
pub fn layers(items: Vec<Item>) -> Vec<Layer> {
    let mut joined: Vec<Layer> = Vec::new();
    for layer in items.into_iter().flat_map(layers_of) {
        match joined.last_mut() {
            Some(last) if last.name == layer.name => last.items.extend(layer.items),
            _ if layer.items.is_empty() => {}
            _ => joined.push(layer),
        }
    }
    joined
}

fn layers_of(item: Item) -> Vec<Layer> {
    let each_in = |items, wrap: &dyn Fn(Vec<Item>) -> Item| {
        let wrapped = |Layer { name, items }| Layer {
            name,
            items: vec![wrap(items)],
        };
        layers(items).into_iter().map(wrapped).collect()
    };
    match item {
        Item::Named { name, items } => vec![Layer { name, items }],
        Item::Group { at, items } => each_in(items, &|part| Item::group(at, part)),
        Item::Clipped { outline, items } => {
            each_in(items, &|part| Item::clipped(outline.clone(), part))
        }
        item => vec![Layer {
            name: UNNAMED,
            items: vec![item],
        }],
    }
}
