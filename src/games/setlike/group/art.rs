//! Which way to draw a group.

use super::{beads::Beads, wires};
use crate::{
    assets::Assets,
    card::Painter,
    error::{Located, Result},
    games::setlike::{GroupCards, Rule, dials},
    spec::choice,
};

choice!(
    /// A way to draw a permutation.
    Style { Beads = "beads", Wires = "wires", Dials = "dials" }
);

/// The painter of the style that the spec `asked` for, or else of the one that suits the group.
pub fn painter<'a>(
    assets: &mut Assets,
    asked: Option<&Located<Style>>,
    cards: &'a GroupCards,
) -> Result<Box<dyn Painter + 'a>> {
    let suits = |style| match style {
        Style::Dials => dials::can_draw(&cards.group),
        Style::Wires => wires::can_draw(&cards.group),
        Style::Beads => true,
    };
    let style = match asked {
        Some(style) if suits(style.value) => style.value,
        Some(style) => {
            let cause = format!(
                "this style cannot show this group: dials need cyclic factors, and wires at most \
                 {} strands",
                wires::MOST
            );
            return Err(style.place.error(cause, "use style = \"beads\""));
        }
        None if suits(Style::Dials) => Style::Dials,
        // Laid side by side, wires show a product.
        None if matches!(cards.rule, Rule::Product | Rule::Sum(_)) && suits(Style::Wires) => {
            Style::Wires
        }
        None => Style::Beads,
    };
    Ok(match style {
        Style::Dials => Box::new(dials::Dials::new(assets, cards)?),
        Style::Wires => Box::new(wires::Wires::new(assets, cards)?),
        Style::Beads => Box::new(Beads::new(assets, cards)?),
    })
}
