//! Planets and comets, for a teacher.

use std::sync::OnceLock;

use super::puzzles::shuffled_comet;
use crate::{
    game::{Ranges, counting::choose, teacher::Mathematics},
    games::setlike::{
        Page,
        space::{DECK, HYPERPLANE, PLANE, Space},
    },
    random::Random,
};

/// The page, for a deck that plays Planet and has all its cards.
pub fn mathematics(mut page: Page) -> Mathematics {
    /// The search takes a moment, and gives the same for every deck.
    static LARGEST_FREE: OnceLock<[usize; 2]> = OnceLock::new();
    let space = Space::of(page.cards).expect("Planet has four dimensions");
    let [free_in_third, free] =
        *LARGEST_FREE.get_or_init(|| [HYPERPLANE, DECK].map(|it| space.largest_free_hand(it)));
    let (cards, plane) = (DECK as u128, PLANE as u128);
    let [plane_sets, planes] = page.count_planes();
    // Any four cards of a plane span it. A set makes a planet with each of its other cards.
    let planets = planes * choose(plane, 4);
    let with_set = planes * plane_sets * (plane - 3);
    let comets = space.comets();
    page.name_features();
    let facts = &mut page.facts;
    facts.set("free", free);
    facts.set("free_in_third", free_in_third);
    facts.set("third", HYPERPLANE);
    facts.set("fourths", plane - 3);
    facts.set("thirds", cards - 2);
    facts.set("left", cards - 3);
    facts.set("chances", plane - 2);
    let row = |id: &str, figure: u128| facts.row(&format!("teacher-planet-figures.{id}"), figure);
    let chance = |id: &str, some, size| {
        let chance = facts.chance(some, choose(cards, size));
        facts.row(&format!("teacher-planet-figures.{id}"), chance)
    };
    let rows = vec![
        row("planets", planets),
        row("without-set", planets - with_set),
        chance("planet-chance", planets, 4),
        row("comets", comets),
        chance("comet-chance", comets, 9),
    ];

    let plane = page.varied_plane();
    let cross = [1, 3, 5, 7].map(|place| plane.cards()[place]);
    let all = Ranges::new([(1, cards)]);
    let comet = shuffled_comet(&space, &all, &mut Random::new(0));
    let facts = &page.facts;
    let pictures = [
        (
            page.spread(&plane.ringing(&cross), 0.065),
            "teacher-planet-picture",
        ),
        (page.labelled(&comet), "teacher-comet-picture"),
    ];
    Mathematics {
        notes: vec![
            facts.note("teacher-planet"),
            facts.note("teacher-planet-nine"),
        ],
        tables: vec![facts.table("teacher-figures", rows)],
        pictures: facts.pictures(pictures),
        questions: facts.questions(&[
            "teacher-planet-three-sets",
            "teacher-planet-fourth",
            "teacher-planet-ninth",
            "teacher-planet-chance",
            "teacher-planet-last",
        ]),
    }
}
