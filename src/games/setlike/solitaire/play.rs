//! Deals of Solitaire for a screen, each with its sets and its best play.

use std::collections::BTreeSet;

use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Edition, Number, Ranges,
        screens::{
            Pictures, ScreenData,
            data::{SolitaireData, SolitaireDeal},
        },
    },
    games::setlike::{
        Dealer, SetLike,
        lessons::puzzles::piles::deal_piles,
        referee::solitaire::{DEPTHS, FULL_DEPTH, sets_across, solve},
    },
};

/// The deals of each depth.
const DEALS: usize = 30;
/// A pile has about this many cards for each set that is put in on purpose.
const CARDS_FOR_A_SET: usize = 3;

/// The screen's data.
pub fn screen(game: &SetLike, art: &Art, edition: Edition, seed: u64) -> Result<ScreenData> {
    let how = game.variant.how_to_play(&game.cards, edition);
    let in_play = cards_in_play(Dealer::new(&game.cards, edition.cards, &how, seed)?);
    let mut dealer = Dealer::new(&game.cards, &in_play, &how, seed)?;
    let deepest = in_play.len() as usize / 3;
    let mut deals = Vec::new();
    for depth in BTreeSet::from(DEPTHS.map(|depth| depth.min(deepest))) {
        deals.extend((0..DEALS).map(|_| deal(&mut dealer, depth)));
    }
    let mut pictures = Pictures::new(art, game);
    let faces = in_play
        .iter()
        .map(|number| pictures.face(number, art.picture(number)));
    Ok(ScreenData::Solitaire(SolitaireData {
        faces: faces.collect(),
        deals,
        definition: how.for_screens.unwrap_or(how.definition),
        art: pictures.finish(),
        title: edition.title(),
    }))
}

/// The chosen cards, or as many as fill the deepest piles. A large deck gives whole sets.
fn cards_in_play(mut dealer: Dealer) -> Ranges {
    let sets = Vec::from_iter((0..FULL_DEPTH).flat_map(|_| dealer.set()));
    Ranges::of(dealer.hand(&sets, 3 * FULL_DEPTH))
}

/// Piles of this depth, from which at least one set can be taken.
fn deal(dealer: &mut Dealer, depth: usize) -> SolitaireDeal {
    loop {
        let planted = Vec::from_iter((0..depth.div_ceil(CARDS_FOR_A_SET)).map(|_| dealer.set()));
        let cards = deal_piles(dealer, depth, &planted);
        let piles = [0, 1, 2].map(|pile| &cards[pile * depth..][..depth]);
        let depth_of = |card: Number| cards.iter().position(|&it| it == card).unwrap_or(0) % depth;
        let best = solve(dealer.cards, piles);
        let best = Vec::from_iter(best.takes().map(|set| set.map(depth_of)));
        if !best.is_empty() {
            return SolitaireDeal {
                piles: piles.map(|pile| pile.iter().map(Number::to_string).collect()),
                sets: sets_across(dealer.cards, piles).into_iter().collect(),
                best,
            };
        }
    }
}
