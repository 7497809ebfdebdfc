//! "I have, who has": a card for each pupil, who reads it aloud.

use kurbo::Rect;

use super::ring::{Style, make};
use crate::{
    game::{Family, Template},
    games::from_list::{Pen, join::JOIN},
    language::say,
    list::Side,
    scene::{Item, Rgb},
    spec::{CardShape, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "loop",
    has_table: true,
    templates: &[Template {
        name: "loop",
        title: "I have, who has",
        other_names: &["Who has", "Loop cards", "Follow me"],
        pitch: "A card for each pupil: one asks, and another has the answer.",
        age: 6,
        rank: 16,
        file: include_str!("../../../templates/loop.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make: make::<WhoHas>,
};

/// The space between a card's two panels.
const GAP: f64 = 2.5;

#[derive(Debug)]
struct WhoHas;

impl Style for WhoHas {
    const WORD: &str = "loop";
    const COLORS: [u32; 2] = [0x7e22ce, 0x0e7490];
    const ROWS: &str = "2 × 3|6;2 × 4|8;3 × 3|9;3 × 4|12;2 × 7|14;3 × 5|15;4 × 4|16;3 × 6|18;4 × 5|20;\
        3 × 7|21;4 × 6|24;5 × 5|25;3 × 9|27;4 × 7|28;5 × 6|30;4 × 8|32;5 × 7|35;6 × 6|36;5 × 8|40;\
        6 × 7|42;5 × 9|45;6 × 8|48;7 × 7|49;6 × 9|54;7 × 8|56;7 × 9|63;8 × 8|64;8 × 9|72;9 × 9|81;9 × 10|90";
    const USUAL: Usual = Usual {
        shape: CardShape::Rectangle,
        options: &[],
        may_be_wide: true,
    };
    const IS_FOR_A_CLASS: bool = true;

    fn halves(area: Rect) -> [Rect; 2] {
        let middle = area.center().y;
        [
            Rect {
                y1: middle - GAP / 2.0,
                ..area
            },
            Rect {
                y0: middle + GAP / 2.0,
                ..area
            },
        ]
    }

    fn picture(pen: &Pen, sides: [Side; 2]) -> Vec<Item> {
        let phrases = [
            say!(pen.words, "loop-i-have"),
            say!(pen.words, "loop-who-has"),
        ];
        let mut items = Vec::new();
        for ((half, side), phrase) in Self::halves(pen.area).into_iter().zip(sides).zip(phrases) {
            let (tone, height) = (pen.tone(side), 0.22 * half.height());
            let band = half.with_size((half.width(), height));
            items.extend([
                pen.panel(half, tone),
                pen.band(half, height, tone),
                pen.words(&phrase, band.inflate(-2.0, 0.0), 0.62 * height, Rgb::WHITE),
                pen.side(
                    side,
                    Rect {
                        y0: band.y1,
                        ..half
                    }
                    .inset(-0.06 * half.height()),
                    0.34 * half.height(),
                ),
            ]);
        }
        items
    }
}
