//! The pictures that show why four cards are a planet, and why nine are a comet or are none.

use kurbo::{Point, Rect, Size};

use crate::{
    card::Workings,
    game::{
        Number,
        blocks::{cards::CARD, marks},
    },
    games::setlike::Cards,
    scene::{Item, Rgb, paths},
    text::{Block, Typesetter, Weight, arrow, verdict_mark},
};

/// The size of the text.
const TEXT: f64 = 3.4;

/// For the cards of a planet's explanation, or for nine. Other hands have none.
/// `names` are those of the features, and `picture` draws a feature's value.
pub fn of(
    cards: &Cards,
    hand: &[Number],
    setter: &Typesetter,
    names: &[String],
    picture: impl Fn(usize, usize) -> Block,
    is_mono: bool,
) -> Workings {
    let needs_its_last = |pair: &[Number]| cards.complete(&pair[..2]) == Some(pair[2]);
    match hand.len() {
        6 if hand.chunks(3).all(needs_its_last) => of_pairs(setter),
        9 if cards.have_three_valued_features() => {
            of_nine(cards, hand, setter, names, picture, is_mono)
        }
        _ => Workings::default(),
    }
}

/// For two pairs, each followed by the card that it needs. Those two cards get a dashed frame.
fn of_pairs(setter: &Typesetter) -> Workings {
    let frame = paths::rounded(Rect::from_center_size(Point::ZERO, CARD), 4.0);
    let dashes = kurbo::dash(frame.iter(), 0.0, &[5.0, 5.0]).collect();
    let dashed = vec![Item::stroke(dashes, Rgb::BLACK, 1.6)];
    let plus = marks::label(setter, "+", Weight::Bold, 1.3 * TEXT);
    let needs = Block {
        size: Size::new(5.5, 3.0),
        items: arrow((0.0, 1.5).into(), (5.0, 1.5).into(), 0.55, Rgb::BLACK).into(),
    };
    let apart = Block {
        size: Size::new(8.0, 0.0),
        items: Vec::new(),
    };
    Workings {
        marks: vec![
            Vec::new(),
            Vec::new(),
            dashed.clone(),
            Vec::new(),
            Vec::new(),
            dashed,
        ],
        steps: vec![plus.clone(), needs.clone(), apart, plus, needs],
        figure: None,
    }
}

/// For nine cards: how many have each value of each feature, and whether that passes.
fn of_nine(
    cards: &Cards,
    hand: &[Number],
    setter: &Typesetter,
    names: &[String],
    picture: impl Fn(usize, usize) -> Block,
    is_mono: bool,
) -> Workings {
    let feature = |(position, name): (usize, &String)| {
        let mut counts = [0; 3];
        for &card in hand {
            counts[usize::from(cards.values(card)[position])] += 1;
        }
        let passes = counts.iter().all(|count| count % 3 == counts[0] % 3);
        let tallies = counts
            .iter()
            .enumerate()
            .map(|(value, count)| setter.captioned(picture(position, value), &format!("{count}×")));
        let name = marks::label(setter, name, Weight::Bold, TEXT);
        let heading = Block::centred_row([name, verdict_mark(passes, TEXT, is_mono)], 1.2);
        Block::column([heading, Block::row(tallies, 1.5)], 0.0)
    };
    let features = names.iter().enumerate().map(feature);
    Workings::beside(Some(marks::flow(
        features.collect(),
        setter.width - 6.0,
        10.0,
    )))
}
