//! Named features as pictures: the legend in the rules, and the table that shows why cards are a set.

use kurbo::{Affine, Point, Size};

use super::features::{MOST_VALUES, Split, in_play};
use crate::{
    card::{OBJECT_RADIUS, Painter, Workings},
    game::{
        Edition, Number,
        blocks::{Blocks, cards::part_groups},
    },
    games::setlike::{Cards, planet},
    language::{capitalised, say},
    pictures::emoji::Emoji,
    scene::{Item, Rgb, paths, smallest_text},
    spec::{Choice, Palette},
    text::{Align, Block, Line, Typesetter, Weight, verdict_color, verdict_mark},
};

/// The side of a picture in the table, and the size of the table's text.
const CELL: f64 = 7.4;
const TEXT: f64 = 3.3;
/// The widths that a user's own value may take in the table and in the legend. Words need more.
const WIDTHS: [f64; 4] = [9.0, 14.0, 20.0, 28.0];
/// The height and the least width of such a value in the legend, and the size of its name.
const LEGEND_CELL: Size = Size::new(13.5, 10.0);
const LEGEND_TEXT: f64 = 2.6;
/// The space between two features there.
const LEGEND_GAP: f64 = 5.0;
/// The most width of a feature's name in the table.
const WIDEST_NAME: f64 = 32.0;

/// The features and their values, for the rules.
pub fn legend(cards: &Cards, edition: Edition, page: &Blocks) -> Block {
    if !cards.own_features().is_empty() {
        return own_legend(cards, edition, page);
    }
    let groups = in_play(cards, edition).into_iter();
    let groups = groups.map(|(name, parts)| (capitalised(&name), parts));
    part_groups(page.setter, page.art, &Vec::from_iter(groups))
}

/// The user's own features, with the name under each value that is not that word or emoji itself.
fn own_legend(cards: &Cards, edition: Edition, page: &Blocks) -> Block {
    let (setter, painter) = (page.setter, &*page.art.painter);
    let mut rows: Vec<Vec<Block>> = Vec::new();
    for (name, parts) in in_play(cards, edition) {
        let room = legible_room(painter, &parts, LEGEND_CELL);
        let value = |&part: &usize| {
            let picture = part_in(painter, part, room);
            let name = &cards.own_features()[part / MOST_VALUES].values[part % MOST_VALUES];
            let name = name.in_print(edition.words);
            if smallest_text(&picture.items).is_finite() || Emoji::find(&name).is_some() {
                return picture;
            }
            let name = setter.text(
                &name,
                Weight::Regular,
                LEGEND_TEXT,
                room.width,
                Align::Middle,
            );
            Block::column([picture, name], 0.0)
        };
        let values = Block::row(parts.iter().map(value), 0.0);
        let (name, width) = (capitalised(&name), values.size.width);
        let heading = setter.line(&name, Weight::Bold, TEXT, width, Align::Middle);
        let group = Block::column([heading, values], 0.5);
        let used = |row: &[Block]| row.iter().map(|it| it.size.width + LEGEND_GAP).sum::<f64>();
        match rows.last_mut() {
            Some(row) if used(row) + width <= setter.width => row.push(group),
            _ => rows.push(vec![group]),
        }
    }
    let rows = rows.into_iter().map(|row| Block::row(row, LEGEND_GAP));
    Block::column(rows, 2.0).shrunk_to(Size::new(setter.width, f64::INFINITY))
}

/// One of the user's own values, within a margin in `room`.
fn part_in(painter: &dyn Painter, part: usize, room: Size) -> Block {
    let items = painter.part_within(part, room - Size::new(1.4, 0.6), TEXT);
    let middle = Affine::translate(room.to_vec2() / 2.0);
    Block {
        size: room,
        items: vec![Item::group(middle, items)],
    }
}

/// The narrowest room, from the `least` up, in which the words of these parts are easy to read.
fn legible_room(painter: &dyn Painter, parts: &[usize], least: Size) -> Size {
    let rooms = WIDTHS.map(|width| Size::new(width.max(least.width), least.height));
    let is_legible = |room: &Size| {
        let letters = |&part: &usize| smallest_text(&part_in(painter, part, *room).items);
        parts.iter().map(letters).all(|size| size >= LEGEND_TEXT)
    };
    rooms
        .into_iter()
        .find(is_legible)
        .unwrap_or(rooms[WIDTHS.len() - 1])
}

/// A row for each feature: its value on each card, and whether it passes.
pub fn table(
    painter: &dyn Painter,
    cards: &Cards,
    hand: &[Number],
    setter: &Typesetter,
    palette: Palette,
) -> Workings {
    let words = setter.words;
    let is_mono = palette == Palette::Mono;
    let widest = |texts: &[String]| {
        let widths = texts
            .iter()
            .map(|text| setter.width_of(text, Weight::Bold, TEXT));
        widths.fold(0.0, f64::max) + 0.5
    };
    let names = cards.feature_names(palette, words);
    let names = Vec::from_iter(names.iter().map(|name| capitalised(name)));
    let name_width = widest(&names).min(WIDEST_NAME);
    let own = cards.own_features().iter().enumerate();
    let own =
        own.flat_map(|(at, it)| (0..it.values.len()).map(move |value| MOST_VALUES * at + value));
    let own = Vec::from_iter(own);
    let own_room = (!own.is_empty()).then(|| legible_room(painter, &own, Size::new(CELL, CELL)));
    let picture = |feature: usize, value: usize| {
        let part = MOST_VALUES * feature + value;
        match own_room {
            Some(room) => part_in(painter, part, room),
            None => Block::round_picture(painter.part(part), OBJECT_RADIUS, CELL),
        }
    };
    if hand.len() != cards.rule.set_size() {
        return planet::workings::of(cards, hand, setter, &names, picture, is_mono);
    }
    // Every table is as wide as any other, so that two of them line up.
    let findings = Vec::from_iter(Split::WORDS.iter().map(|id| say!(words, id)));
    let finding_width = widest(&findings);
    let mut rows = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let split = Split::of(cards, hand, index);
        let mut row = vec![setter.line(name, Weight::Bold, TEXT, name_width, Align::Start)];
        for &card in hand {
            row.push(picture(index, cards.values(card)[index].into()));
        }
        row.push(verdict_mark(split.is_allowed(), 3.4, is_mono));
        let finding = say!(words, split.word());
        row.push(setter.line(&finding, Weight::Regular, TEXT, finding_width, Align::Start));
        let row = Block::centred_row(row, 1.6);
        let room = row.size + Size::new(3.0, 0.6);
        let mut row = row.centred_in(room);
        if !split.is_allowed() {
            let color = verdict_color(false, is_mono);
            let frame = paths::rounded(room.to_rect(), 1.5);
            row.items.push(Item::stroke(frame, color, 0.4));
        }
        rows.push(row);
    }
    Workings::beside(Some(Block::column(rows, 0.0)))
}

/// The part that stands for a count, whose `value` is from 0.
pub fn digit(value: usize, color: Rgb) -> Vec<Item> {
    let digit = Line::plain(&(value + 1).to_string(), Weight::Bold);
    Vec::from_iter(digit.centred(Point::ZERO, 28.0, 40.0, color))
}
