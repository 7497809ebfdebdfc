//! Which way to draw a group.

use super::{beads::Beads, wires};
use crate::{
    assets::Assets,
    card::Painter,
    error::Result,
    games::{Rule, SetLike, setlike::dials},
    spec::{GroupSpec, GroupStyle},
};

pub fn painter<'a>(
    assets: &mut Assets,
    spec: &GroupSpec,
    game: &'a SetLike,
) -> Result<Box<dyn Painter + 'a>> {
    let suits = |style| match style {
        GroupStyle::Dials => dials::can_draw(&game.group),
        GroupStyle::Wires => wires::can_draw(&game.group),
        GroupStyle::Beads => true,
    };
    let style = match &spec.style {
        Some(style) if suits(style.value) => style.value,
        Some(style) => {
            return Err(style.place.error(
                format!("this style cannot show this group: dials need cyclic factors, and wires at most {} strands", wires::MOST),
                "use style = \"beads\"",
            ));
        }
        None if suits(GroupStyle::Dials) => GroupStyle::Dials,
        // Laid side by side, wires show a product.
        None if game.rule == Rule::Product && suits(GroupStyle::Wires) => GroupStyle::Wires,
        None => GroupStyle::Beads,
    };
    Ok(match style {
        GroupStyle::Dials => Box::new(dials::Dials::new(assets, game)?),
        GroupStyle::Wires => Box::new(wires::Wires::new(assets, game)?),
        GroupStyle::Beads => Box::new(Beads::new(assets, game)?),
    })
}
