//! OCTA: the 48 symmetries of the cube, the group S4 × S2.

mod art;
mod cube;

use super::shared::solids::faces;
use crate::{
    card::{Painter, assets::Assets},
    diagnostic::Result,
    game::{Edition, Family, Game, Number, Template, teacher::Mathematics},
    games::setlike::{
        Cards, HowToPlay, Introduction, Notation, PUZZLE_KINDS, Page, Rule, SetLike, Shown, Variant,
    },
    language::say,
    spec::{GameTable, Spec},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "octa",
    has_table: false,
    templates: &[Template {
        name: "octa",
        title: "OCTA",
        other_names: &[],
        pitch: "Find three cards that show a solid making the same move twice.",
        age: 12,
        rank: 3,
        file: include_str!("../../../../../templates/octa.toml"),
    }],
    puzzle_kinds: PUZZLE_KINDS,
    make,
};

/// Where the upper solid's faces are, in the order of a card's permutation.
const PLACES: [&str; 4] = ["middle", "top-right", "top-left", "bottom"];

fn make(_: &GameTable) -> Result<Box<dyn Game>> {
    let cards = Cards::named("S4 x S2", Rule::Progression, Notation::Permutation)?;
    Ok(SetLike::boxed(cards, Octa))
}

#[derive(Debug)]
struct Octa;

impl Variant for Octa {
    fn painter<'a>(
        &'a self,
        assets: &mut Assets,
        cards: &'a Cards,
    ) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(art::painter(assets, cards)?))
    }

    fn shown(&self, cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
        let words = &spec.words;
        let values = cards.values(number);
        let mut shown = faces::shown(&PLACES, &values, spec);
        let disc = if cube::is_mirrored(&values) {
            "octa-swirl.on-black"
        } else {
            "octa-swirl.on-white"
        };
        shown.push(Shown::new(
            PLACES.len(),
            say!(words, "octa-swirl"),
            say!(words, disc),
        ));
        shown
    }

    fn how_to_play(&self, cards: &Cards, edition: Edition) -> HowToPlay {
        let words = edition.words;
        let shown = [say!(words, "octa-shown")];
        HowToPlay {
            method: Some(say!(words, "octa-method")),
            for_screens: Some(say!(words, "octa-play")),
            full_deal: 9,
            credit: Some(say!(words, "octa-credit")),
            ..HowToPlay::upright(cards, words, &shown)
        }
    }

    fn explain(&self, cards: &Cards, hand: &[Number], is_set: bool, edition: Edition) -> String {
        let words = edition.words;
        let moves = [0, 1].map(|step| cards.destinations(hand[step], hand[step + 1]));
        let swirl_changes = moves.map(cube::is_mirrored);
        if is_set {
            let turn = faces::routes(&PLACES, moves[0], words);
            let both = if swirl_changes[0] {
                say!(words, "octa-mirrored", turn = turn)
            } else {
                say!(words, "octa-unmirrored", turn = turn)
            };
            return say!(words, "set-same-move", first = both);
        }
        let [first, second] = if swirl_changes[0] == swirl_changes[1] {
            faces::difference(&PLACES, cards, hand, edition)
        } else {
            swirl_changes.map(|changes| {
                if changes {
                    say!(words, "octa-swirl.changes")
                } else {
                    say!(words, "octa-swirl.stays")
                }
            })
        };
        say!(words, "set-other-move", first = first, second = second)
    }

    /// A set teaches most if its swirl changes, and the solid is seen to turn about its front face.
    fn merit(&self, cards: &Cards, set: &[Number]) -> usize {
        let destinations = cards.destinations(set[0], set[1]);
        let stays = [0, 1, 2, 3].map(|place| destinations[usize::from(place)] == place);
        usize::from(cube::is_mirrored(destinations))
            + 2 * usize::from(stays == [true, false, false, false])
    }

    fn names_of_group(&self) -> Option<&'static str> {
        Some("teacher-octa-names")
    }

    fn mathematics(&self, page: Page) -> Mathematics {
        page.of_group(&Introduction {
            note: "teacher-octa",
            question: "teacher-octa-cards",
            kind_of_move: Some(cube::kind_of_move),
            ..Introduction::ANY_GROUP
        })
    }
}
