//! A figure cut open above each part of its body, so that its many patterned forms share the rest.

use std::sync::Arc;

use crate::scene::{Item, Outline, Paint, Stroke, Symbol};

pub struct Layers(Vec<Layer>);

enum Layer {
    Shared(Arc<Symbol>),
    Body(Outline),
    Clipped(Outline, Layers),
}

impl Layers {
    pub fn new(items: &[Item], edge: Option<Stroke>) -> Self {
        let mut layers = Vec::new();
        let mut shared = Vec::new();
        for item in items {
            let (layer, above) = match item {
                Item::Shape {
                    outline,
                    fill: Some(Paint::Ink),
                    stroke,
                } => {
                    let above = stroke
                        .or(edge)
                        .map(|stroke| Item::stroked(outline.path.clone(), stroke));
                    (Layer::Body(outline.clone()), above)
                }
                Item::Clipped { outline, items } => (
                    Layer::Clipped(outline.clone(), Self::new(items, edge)),
                    None,
                ),
                _ => {
                    shared.push(item.clone());
                    continue;
                }
            };
            layers.extend(Self::shared(std::mem::take(&mut shared)));
            layers.push(layer);
            shared.extend(above);
        }
        layers.extend(Self::shared(shared));
        Self(layers)
    }

    fn shared(items: Vec<Item>) -> Option<Layer> {
        (!items.is_empty()).then(|| Layer::Shared(Symbol::new(items)))
    }

    /// The figure, with `body` drawing each part of its body.
    pub fn dressed(&self, body: &impl Fn(&Outline) -> Vec<Item>) -> Vec<Item> {
        let items = self.0.iter().flat_map(|layer| match layer {
            Layer::Shared(symbol) => vec![symbol.here()],
            Layer::Body(outline) => body(outline),
            Layer::Clipped(outline, layers) => {
                vec![Item::clipped(outline.clone(), layers.dressed(body))]
            }
        });
        items.collect()
    }

    pub fn plain(&self) -> Vec<Item> {
        self.dressed(&|outline| vec![Item::fill(outline.clone(), Paint::Ink)])
    }
}
