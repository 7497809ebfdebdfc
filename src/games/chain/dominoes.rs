//! Dominoes: an answer at one end, and a question at the other.

use kurbo::{Line, Rect};

use super::ring::{Style, make};
use crate::{
    game::{Family, Template},
    games::from_list::{EDGE, Pen, join::JOIN},
    list::Side,
    scene::{Item, Rgb, paths},
    spec::{CardShape, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "dominoes",
    has_table: true,
    templates: &[Template {
        name: "dominoes",
        title: "Dominoes",
        other_names: &["Domino"],
        pitch: "Lay each answer against its question, until the ring closes.",
        age: 5,
        rank: 15,
        file: include_str!("../../../templates/dominoes.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make: make::<Dominoes>,
};

#[derive(Debug)]
struct Dominoes;

impl Style for Dominoes {
    const WORD: &str = "dominoes";
    const COLORS: [u32; 2] = [0x3730a3, 0xb45309];
    const ROWS: &str = "1/2|0.5;1/4|0.25;3/4|0.75;1/5|0.2;2/5|0.4;3/5|0.6;4/5|0.8;1/10|0.1;3/10|0.3;\
        7/10|0.7;1/8|0.125;1/20|0.05";
    const USUAL: Usual = Usual {
        shape: CardShape::Rectangle,
        options: &[("card_size", "90x43mm")],
        may_be_wide: true,
    };
    const IS_FOR_A_CLASS: bool = false;

    fn halves(area: Rect) -> [Rect; 2] {
        let middle = area.center();
        if area.width() >= area.height() {
            [
                Rect {
                    x1: middle.x,
                    ..area
                },
                Rect {
                    x0: middle.x,
                    ..area
                },
            ]
        } else {
            [
                Rect {
                    y1: middle.y,
                    ..area
                },
                Rect {
                    y0: middle.y,
                    ..area
                },
            ]
        }
    }

    fn picture(pen: &Pen, sides: [Side; 2]) -> Vec<Item> {
        let (halves, outline) = (Self::halves(pen.area), pen.outline(pen.area));
        let strong = pen.question.strong;
        let grounds =
            [0, 1].map(|end| Item::fill(paths::rect(halves[end]), pen.tone(sides[end]).pale));
        let bar = Line::new(halves[1].origin(), (halves[0].x1, halves[0].y1));
        let mut items = vec![
            Item::clipped(outline.clone(), grounds.into()),
            Item::stroke(outline, strong, EDGE),
            Item::rule(paths::lines([(bar.p0, bar.p1)]), strong, EDGE),
            Item::outlined(
                paths::circle(bar.midpoint(), 0.047 * bar.length()),
                Rgb::WHITE,
                strong,
                EDGE,
            ),
        ];
        let short = halves[0].size().min_side();
        let room = |end: usize| halves[end].inflate(-0.11 * short, -0.085 * short);
        items.extend([0, 1].map(|end| pen.side(sides[end], room(end), 0.34 * short)));
        items
    }
}
