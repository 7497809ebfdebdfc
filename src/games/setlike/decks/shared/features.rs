//! Games whose cards have named features, as Set's and Quads' do: their legend and their reasons.

use std::collections::BTreeSet;

use kurbo::{Point, Size};

use super::naming;
use crate::{
    card::{OBJECT_RADIUS, Painter, Workings},
    game::{
        Edition, Number,
        blocks::{Blocks, cards::part_groups},
    },
    games::setlike::{Cards, Shown, planet},
    language::{Words, capitalised, say},
    pictures::ShapeName,
    scene::{Item, Rgb, paths},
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

/// What players call a feature.
fn spoken(feature: &str, words: &Words) -> String {
    say!(words, &format!("feature.{feature}"))
}

/// What players call each feature, in the order of a card's digits.
pub fn names_in_print(cards: &Cards, spec: &Spec, words: &Words) -> Vec<String> {
    spoken_names(cards, spec.print.palette, words)
}

fn spoken_names(cards: &Cards, palette: Palette, words: &Words) -> Vec<String> {
    let built_in = cards.printed_features(palette).into_iter();
    built_in.map(|feature| spoken(feature, words)).collect()
}

/// A card's value of each feature, as it is printed.
pub fn shown(cards: &Cards, number: Number, spec: &Spec) -> Vec<Shown> {
    let features = cards.printed_features(spec.print.palette);
    let words = &spec.words;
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
            heading: stands_for_color.then(|| capitalised(&spoken(feature, words))),
            caption: Some(label.clone().unwrap_or(usual)),
            label,
        }
    };
    let values = cards.values(number).into_iter();
    values.enumerate().map(feature).collect()
}

/// Each feature in which the edition's cards differ, with the parts that show its values.
fn in_play(cards: &Cards, edition: Edition) -> Vec<(String, Vec<usize>)> {
    let features = cards.printed_features(edition.spec.print.palette);
    let mut in_play = Vec::new();
    for (index, feature) in features.iter().enumerate() {
        let part = |card| MOST_VALUES * index + usize::from(cards.values(card)[index]);
        let parts: BTreeSet<usize> = edition.cards.iter().map(part).collect();
        if parts.len() > 1 {
            in_play.push((spoken(feature, edition.words), Vec::from_iter(parts)));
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
    let groups = in_play(cards, edition).into_iter();
    let groups = groups.map(|(name, parts)| (capitalised(&name), parts));
    part_groups(page.setter, page.art, &Vec::from_iter(groups))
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
    let features = cards.printed_features(edition.spec.print.palette);
    let splits = Split::of_each(cards, hand);
    let told: &[Split] = if splits.iter().all(|split| split.is_allowed()) {
        &Split::ALLOWED
    } else {
        &Split::FORBIDDEN
    };
    let mut sentences = Vec::new();
    for split in told.iter().filter(|split| splits.contains(split)) {
        let with_split = features
            .iter()
            .zip(&splits)
            .filter(|(_, own)| *own == split);
        let names: Vec<String> = with_split
            .map(|(feature, _)| spoken(feature, words))
            .collect();
        let id = format!("{}.reason", split.word());
        sentences.push(say!(
            words,
            &id,
            count = names.len(),
            features = words.list(names)
        ));
    }
    sentences.join(" ")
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
        let names = spoken_names(cards, palette, setter.words);
        let part = |feature, value| painter.part(MOST_VALUES * feature + value);
        return planet::workings::of(cards, hand, setter, &names, part, palette == Palette::Mono);
    }
    let words = setter.words;
    let features = cards.printed_features(palette);
    let is_mono = palette == Palette::Mono;
    let widest = |texts: &[String]| {
        let widths = texts
            .iter()
            .map(|text| setter.width_of(text, Weight::Bold, TEXT));
        widths.fold(0.0, f64::max) + 0.5
    };
    let names = features
        .iter()
        .map(|name| capitalised(&spoken(name, words)));
    let names: Vec<String> = names.collect();
    // Every table is as wide as any other, so that two of them line up.
    let findings = Vec::from_iter(Split::WORDS.iter().map(|id| say!(words, id)));
    let finding_width = widest(&findings);
    let mut rows = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let split = Split::of(cards, hand, index);
        let mut row = vec![setter.line(name, Weight::Bold, TEXT, widest(&names), Align::Start)];
        for &card in hand {
            let part = painter.part(MOST_VALUES * index + usize::from(cards.values(card)[index]));
            row.push(Block::round_picture(part, OBJECT_RADIUS, CELL));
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
