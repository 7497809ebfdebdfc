//! Each game's painter.

use super::{
    barabashka::pictures as barabashka,
    setlike::{
        a5set::art as a5set, dials, group::art as group, octa::art as octa, proset::art as dots,
        quads::art as quads, set::art as set,
    },
};
use crate::{
    assets::Assets,
    card::{Art, Painter},
    error::Result,
    games::Game,
    input::Input,
    spec::{GameSpec, Kind, Spec},
};

pub fn new<'a>(spec: &'a Spec, game: &'a Game, input: &'a dyn Input) -> Result<Art<'a>> {
    let mut assets = Assets::new(spec, input)?;
    let painter = painter(&mut assets, game)?;
    Art::new(assets, painter)
}

fn painter<'a>(assets: &mut Assets<'a>, game: &'a Game) -> Result<Box<dyn Painter + 'a>> {
    Ok(match (&assets.spec.game, game) {
        (GameSpec::Barabashka(spec), Game::Barabashka(game)) => {
            barabashka::painter(assets, spec, game)?
        }
        (GameSpec::Set(spec), Game::SetLike(game)) => Box::new(set::Set::new(assets, spec, game)?),
        (GameSpec::Group(spec), Game::SetLike(game)) => group::painter(assets, spec, game)?,
        (GameSpec::Fixed(kind), Game::SetLike(game)) => match kind {
            Kind::Octa => Box::new(octa::Octa::new(assets, game)?),
            Kind::A5set => Box::new(a5set::A5set::new(assets, game)?),
            Kind::Proset => Box::new(dots::Dots::new(assets, game)?),
            Kind::Quads => Box::new(quads::Quads::new(assets, game)?),
            _ => Box::new(dials::Dials::new(assets, game)?),
        },
        _ => unreachable!("a game is made from its spec"),
    })
}
