//! A further page for cards that are the points of a space: planes, and hands with no set.

use crate::{
    game::{Number, Spread, teacher::Mathematics},
    games::setlike::{
        Page,
        space::{DECK, HYPERPLANE, PLANE},
        spreads::{cap, shapes},
    },
};

impl Page<'_> {
    /// The page of a whole deck of three dimensions or more.
    pub fn of_planes(mut self) -> Mathematics {
        let cards = self.cards;
        let count = cards.count();
        self.count_planes();
        let plane = self.varied_plane();
        let spanning = [0, 1, 3].map(|place| plane.cards()[place]);
        let mut pictures = vec![(
            self.spread(&plane.ringing(&spanning), 0.058),
            "teacher-plane",
        )];
        let mut questions = vec![
            "teacher-plane-card",
            "teacher-plane-sets",
            "teacher-plane-all",
        ];
        // The first cards share their first features.
        let cap = |first: usize| cap::largest(cards, &Vec::from_iter(1..=first as Number));
        let caps = (cap(PLANE), cap(HYPERPLANE), cap(count as usize));
        if let (Some(in_plane), Some(in_third), Some(whole)) = caps {
            let facts = &mut self.facts;
            facts.set("third", HYPERPLANE);
            facts.set("plane_cap", in_plane.len());
            facts.set("too_many_in_plane", in_plane.len() + 1);
            facts.set("third_cap", in_third.len());
            facts.set("cap", whole.len());
            facts.set("too_many", whole.len() + 1);
            pictures.push(if count == DECK as u128 {
                (
                    self.spread(&shapes::grid().ringing(&whole), 0.044),
                    "teacher-cap",
                )
            } else {
                (
                    self.spread(&Spread::loose(&whole), 0.07),
                    "teacher-small-cap",
                )
            });
            questions.insert(0, "teacher-cap-certain");
            questions.push("teacher-cap-plane");
        }
        Mathematics {
            pictures: self.facts.pictures(pictures),
            questions: self.facts.questions(&questions),
            ..Mathematics::default()
        }
    }

    /// The sets in a plane, and the planes in the deck. It sets the variables that count those.
    pub fn count_planes(&mut self) -> [u128; 2] {
        let (cards, plane) = (self.cards.count(), PLANE as u128);
        // The ways to lay a card, another card, and one that makes no set with them.
        let spanning = |cards: u128| cards * (cards - 1) * (cards - 3);
        let (plane_sets, planes) = (plane * (plane - 1) / 6, spanning(cards) / spanning(plane));
        let facts = &mut self.facts;
        facts.set("plane", plane);
        facts.set("plane_others", plane - 1);
        facts.set("plane_off_line", plane - 3);
        facts.set("through_card", (plane - 1) / 2);
        facts.set("plane_sets", plane_sets);
        facts.set("plane_ways", spanning(plane));
        facts.set("others", cards - 1);
        facts.set("off_line", cards - 3);
        facts.set("planes", planes);
        [plane_sets, planes]
    }

    /// A plane in which the last features change along the rows, and the others down the columns.
    pub fn varied_plane(&self) -> Spread {
        let digits = self.digits() as u32;
        let ones = |places: std::ops::Range<u32>| places.map(|it| 3_u128.pow(it)).sum::<u128>();
        let (along, down) = (ones(0..digits / 2), ones(digits / 2..digits));
        shapes::plane(self.cards, [1, 1 + along, 1 + down])
    }
}
