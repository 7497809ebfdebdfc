//! Why some cards are right or wrong: the cards, the painter's workings and the referee's words.

use kurbo::{Affine, Size};

use super::cards::{self, HAND_GAP};
use crate::{
    card::{Art, Workings},
    game::{Explanation, Number},
    scene::{Item, Page, Rgb, paths},
    text::{Block, Typesetter, verdict_mark},
};

/// The space between the cards, the figure and the words.
const GUTTER: f64 = 4.0;
/// Words stand beside the picture only where they get this width, and are at most this many times its height.
const LEAST_TEXT_WIDTH: f64 = 48.0;
const MOST_TEXT_HEIGHT: f64 = 1.25;
/// Cards shrink to this share of their width, to let the figure stand beside them.
const LEAST_SHARE: f64 = 0.8;
/// An explanation alone is set as for this paper.
pub const ALONE_PAPER: Size = Size::new(190.0, 297.0);
/// There its cards are this wide, and it has this margin.
const ALONE_CARD: f64 = 34.0;
const ALONE_MARGIN: f64 = 5.0;

/// The cards with their workings, at most `room` wide. Each card is at most `card_width` wide,
/// unless its text needs more.
pub fn picture(
    art: &Art,
    setter: &Typesetter,
    cards: &[Number],
    room: f64,
    card_width: f64,
) -> Block {
    let Workings {
        marks,
        steps,
        figure,
    } = art.painter.workings(cards, setter);
    let legible = cards::legible_width(art, cards.iter().copied());
    let card_width = card_width.max(legible);
    let steps_width: f64 = steps.iter().map(|step| step.size.width).sum();
    let gaps = (cards.len() + steps.len()).saturating_sub(1) as f64;
    let within = |room: f64| (room - steps_width) / (cards.len() as f64 + HAND_GAP * gaps);
    let figure_width = figure.as_ref().map_or(0.0, |it| it.size.width + GUTTER);
    let is_beside = within(room - figure_width) >= legible.max(LEAST_SHARE * card_width);
    let hand_room = if is_beside { room - figure_width } else { room };
    let width = within(hand_room).clamp(card_width / 2.0, card_width);

    let mut marks = marks.into_iter();
    let mut steps = steps.into_iter();
    let mut row = Vec::new();
    for &card in cards {
        let mut picture = art.picture(card);
        picture.extend(marks.next().unwrap_or_default());
        row.push(cards::framed(art, Some(picture), width));
        row.extend(steps.next());
    }
    let parts = [Block::centred_row(row, HAND_GAP * width)]
        .into_iter()
        .chain(figure);
    let whole = if is_beside {
        Block::centred_row(parts, GUTTER)
    } else {
        Block::column(parts, 2.0)
    };
    whole.shrunk_to(Size::new(room, f64::INFINITY))
}

/// The whole explanation, `width` wide: its words stand beside the picture, or else above and under it.
pub fn block(
    art: &Art,
    setter: &Typesetter,
    explanation: &Explanation,
    width: f64,
    card_width: f64,
) -> Block {
    let picture = picture(art, setter, &explanation.cards, width, card_width);
    let beside = width - picture.size.width - GUTTER;
    if beside >= LEAST_TEXT_WIDTH {
        let reason = setter.paragraph(&explanation.reason, beside);
        let words = Block::column([verdict(art, setter, explanation, beside), reason], 0.0);
        if words.size.height <= MOST_TEXT_HEIGHT * picture.size.height {
            return Block::row([picture, words], GUTTER);
        }
    }
    stacked(art, setter, explanation, picture, width)
}

/// The verdict, the picture and the reason, one under the other.
fn stacked(
    art: &Art,
    setter: &Typesetter,
    explanation: &Explanation,
    picture: Block,
    width: f64,
) -> Block {
    let room = Size::new(width, picture.size.height);
    let reason = setter.paragraph(&explanation.reason, width);
    Block::column(
        [
            verdict(art, setter, explanation, width),
            picture.centred_in(room),
            reason,
        ],
        1.0,
    )
}

/// The verdict, after its tick or cross.
fn verdict(art: &Art, setter: &Typesetter, explanation: &Explanation, width: f64) -> Block {
    let is_mono = art.assets.is_mono();
    let mark = explanation
        .is_right
        .map(|is_right| verdict_mark(is_right, 4.4, is_mono));
    let mark_width = mark.as_ref().map_or(0.0, |mark| mark.size.width + 1.5);
    let verdict = setter.heading(&explanation.verdict, width - mark_width);
    Block::centred_row(mark.into_iter().chain([verdict]), 1.5)
}

/// The explanation alone, on a white page that is just large enough.
pub fn page(art: &Art, setter: &Typesetter, explanation: &Explanation) -> Page {
    let picture = picture(art, setter, &explanation.cards, setter.width, ALONE_CARD);
    let text_width = picture.size.width.max(2.0 * LEAST_TEXT_WIDTH);
    let whole = stacked(art, setter, explanation, picture, text_width);
    let size = whole.size + Size::new(2.0, 2.0) * ALONE_MARGIN;
    let items = vec![
        Item::fill(paths::rect(size.to_rect()), Rgb::WHITE),
        Item::group(Affine::translate((ALONE_MARGIN, ALONE_MARGIN)), whole.items),
    ];
    Page::sheet(size, items)
}
