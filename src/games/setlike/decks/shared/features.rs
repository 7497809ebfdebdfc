//! Games whose cards have named features, as Set's and Quads' do: their legend and their reasons.

use std::collections::BTreeSet;

use kurbo::{Affine, Point, Size};

use super::naming;
use crate::{
    card::{OBJECT_RADIUS, Painter, Workings},
    game::{
        Edition, Number,
        blocks::{Blocks, cards::part_groups},
    },
    games::setlike::{Cards, Shown},
    language::{Words, capitalised, say},
    phrase::joined,
    pictures::{ShapeName, emoji::Emoji},
    scene::{Item, Rgb, paths, smallest_text},
    spec::{Choice, Palette, Spec, Text, choice},
    text::{Align, Block, Line, Typesetter, Weight, verdict_color, verdict_mark},
};

/// The most values of a feature. A painter's part is `MOST_VALUES * feature + value`.
pub const MOST_VALUES: usize = 4;
/// What stands for each of Set's colours in `mono`.
const MARKS: [&str; 3] = ["cross", "moon", "lightning"];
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

choice!(
    /// How some cards compare in one feature. Only four can be two pairs. Each word is the message
    /// for a row of the table, and its attribute `reason` is a sentence.
    Split {
        Same = "split-same",
        Different = "split-different",
        Pairs = "split-pairs",
        TwoAlike = "split-two-alike",
        ThreeAlike = "split-three-alike",
    }
);

impl Split {
    /// The ways in which a feature passes, and those in which it fails.
    const ALLOWED: [Self; 3] = [Self::Same, Self::Different, Self::Pairs];
    const FORBIDDEN: [Self; 2] = [Self::TwoAlike, Self::ThreeAlike];

    /// How `hand` compares in the feature at this position.
    fn of(cards: &Cards, hand: &[Number], feature: usize) -> Self {
        let mut counts = [0; MOST_VALUES];
        for &card in hand {
            counts[usize::from(cards.values(card)[feature])] += 1;
        }
        counts.sort_unstable();
        match counts {
            [.., 0, _] => Self::Same,
            [.., 1] => Self::Different,
            [.., 2, 2] => Self::Pairs,
            [.., 2] => Self::TwoAlike,
            _ => Self::ThreeAlike,
        }
    }

    /// How `hand` compares in every feature.
    fn of_each(cards: &Cards, hand: &[Number]) -> Vec<Self> {
        let features = 0..cards.values(hand[0]).len();
        Vec::from_iter(features.map(|feature| Self::of(cards, hand, feature)))
    }

    fn is_allowed(self) -> bool {
        Self::ALLOWED.contains(&self)
    }
}

/// Built-in names for a feature's values.
pub fn names(values: &[&str]) -> Vec<Text> {
    values.iter().map(|&name| name.to_owned().into()).collect()
}

/// What players call each feature, in the order of a card's digits.
pub fn names_in_print(cards: &Cards, spec: &Spec, words: &Words) -> Vec<String> {
    cards.feature_names(spec.print.palette, words)
}

/// A card's value of each of the user's own features.
fn own_shown(cards: &Cards, number: Number, words: &Words) -> Vec<Shown> {
    let features = cards.own_features().iter().zip(cards.values(number));
    let mut shown = Vec::new();
    for (position, (feature, value)) in features.enumerate() {
        let name = feature.name.in_print(words);
        let label = feature.values[usize::from(value)].in_print(words);
        shown.push(Shown::new(position, capitalised(&name), label).at(&name, words));
    }
    shown
}

/// A card's value of each feature, as it is printed.
pub fn shown(cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
    if !cards.own_features().is_empty() {
        return own_shown(cards, number, &spec.words);
    }
    let features = cards.printed_features(spec.print.palette);
    let words = &spec.words;
    let names = names_in_print(cards, spec, words);
    let feature = |(position, value): (usize, u8)| {
        let feature = features[position];
        let name = cards.value_name(position, value);
        let label = match feature {
            "mark" => Some(say!(
                words,
                &format!("feature-mark.{}", MARKS[usize::from(value)])
            )),
            "pattern" => Some(naming::color(value, MOST_VALUES, spec)),
            "shape" => match ShapeName::new(&spec.look, &name.clone().into()) {
                ShapeName::BuiltIn(shape) if shape == name => None,
                other => Some(other.text(words).value),
            },
            _ => None,
        };
        let usual = match feature {
            "shape" => ShapeName::new(&spec.look, &name.into()).text(words).value,
            _ => words.find(&format!("value-{name}"), &[]).unwrap_or(name),
        };
        let stands_for_color = matches!(feature, "mark" | "pattern");
        Shown {
            position,
            heading: stands_for_color.then(|| capitalised(&names[position])),
            caption: Some(label.clone().unwrap_or(usual)),
            label,
        }
    };
    let values = cards.values(number).into_iter();
    values.enumerate().map(feature).collect()
}

/// Each feature in which the edition's cards differ, with the parts that show its values.
fn in_play(cards: &Cards, edition: Edition) -> Vec<(String, Vec<usize>)> {
    let names = names_in_print(cards, edition.spec, edition.words);
    let mut in_play = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let part = |card| MOST_VALUES * index + usize::from(cards.values(card)[index]);
        let parts: BTreeSet<usize> = edition.cards.iter().map(part).collect();
        if parts.len() > 1 {
            in_play.push((name, Vec::from_iter(parts)));
        }
    }
    in_play
}

/// What the rules say that a card shows.
pub fn describe(cards: &Cards, edition: Edition) -> String {
    let count = in_play(cards, edition).len();
    say!(edition.words, "feature-count", count = count)
}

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

/// A set teaches most if it shows each way in which a feature can pass, and its first features,
/// which are the easiest to see, differ.
pub fn merit(cards: &Cards, set: &[Number]) -> usize {
    let splits = Split::of_each(cards, set);
    let ways = Split::ALLOWED;
    let shown = ways.iter().filter(|way| splits.contains(way)).count();
    let same = splits.iter().filter(|&&split| split == Split::Same).count();
    let is_even = same == splits.len() / 2;
    let leading = splits
        .iter()
        .take_while(|&&split| split == Split::Different);
    100 * shown + 10 * usize::from(is_even) + leading.count()
}

/// How each feature of a set passes, or which features of another hand fail.
pub fn compare(cards: &Cards, hand: &[Number], edition: Edition) -> String {
    let words = edition.words;
    let features = names_in_print(cards, edition.spec, words);
    let splits = Split::of_each(cards, hand);
    let told: &[Split] = if splits.iter().all(|split| split.is_allowed()) {
        &Split::ALLOWED
    } else {
        &Split::FORBIDDEN
    };
    let mut sentences = Vec::new();
    for split in told.iter().filter(|split| splits.contains(split)) {
        let with_split = (0..splits.len()).filter(|&feature| splits[feature] == *split);
        sentences.push(if cards.own_features().is_empty() {
            let names = Vec::from_iter(with_split.map(|feature| features[feature].clone()));
            let id = format!("{}.reason", split.word());
            say!(
                words,
                &id,
                count = names.len(),
                features = words.list(names)
            )
        } else {
            let named = with_split.map(|feature| with_values(cards, hand, feature, words));
            let finding = capitalised(&say!(words, split.word()));
            say!(
                words,
                "own-split",
                finding = finding,
                features = words.list(named)
            )
        });
    }
    sentences.join(" ")
}

/// One of the user's own features with its value on each card, or with the one that all have.
fn with_values(cards: &Cards, hand: &[Number], position: usize, words: &Words) -> String {
    let feature = &cards.own_features()[position];
    let is_same = Split::of(cards, hand, position) == Split::Same;
    let hand = if is_same { &hand[..1] } else { hand };
    let value = |&card: &Number| &feature.values[usize::from(cards.values(card)[position])];
    let values = joined(hand.iter().map(|card| value(card).in_print(words)), ", ");
    let name = feature.name.in_print(words);
    say!(words, "own-split.feature", name = name, values = values)
}

/// A row for each feature: its value on each card, and whether it passes.
pub fn table(
    painter: &dyn Painter,
    cards: &Cards,
    hand: &[Number],
    setter: &Typesetter,
    palette: Palette,
) -> Workings {
    if hand.len() != cards.rule.set_size() {
        return Workings::default();
    }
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
    // Every table is as wide as any other, so that two of them line up.
    let findings = Vec::from_iter(Split::WORDS.iter().map(|id| say!(words, id)));
    let finding_width = widest(&findings);
    let mut rows = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let split = Split::of(cards, hand, index);
        let mut row = vec![setter.line(name, Weight::Bold, TEXT, name_width, Align::Start)];
        for &card in hand {
            let part = MOST_VALUES * index + usize::from(cards.values(card)[index]);
            row.push(match own_room {
                Some(room) => part_in(painter, part, room),
                None => Block::round_picture(painter.part(part), OBJECT_RADIUS, CELL),
            });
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
