//! What is the same for every user: the built-in decks, the print options and the shapes.
//!
//! The page's build asks for it once, so that the gallery shows before the engine has started.

use std::collections::BTreeMap;

use deckpress::{
    Deck, Error, OptionKind, PrintOption, Screens, Selection, Template, TuckBox, screens::Widget,
};
use serde::Serialize;

use crate::glance::{Glance, glance};

/// The whole catalogue.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    decks: Vec<BuiltInDeck>,
    options: Vec<FormOption>,
    shapes: Vec<&'static str>,
    /// Each one's code, and its name in its own words.
    languages: Vec<(&'static str, &'static str)>,
    levels: Vec<&'static str>,
    usual_thickness: &'static str,
    usual_pupils: u32,
}

/// A deck of the gallery, with a few of its cards as SVG files.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BuiltInDeck {
    name: &'static str,
    title: &'static str,
    game: &'static str,
    pitch: &'static str,
    age: u8,
    cards: String,
    spec: String,
    card_size: [f64; 2],
    is_round: bool,
    is_triangle: bool,
    /// The game's own defaults for print options.
    usual: BTreeMap<&'static str, &'static str>,
    /// Whether it can be made of a user's own pictures and words.
    has_symbols: bool,
    /// Whether it is made of questions and answers even without those.
    has_rows: bool,
    /// How many of its cards a bought box lacks, if it is sold.
    not_in_box: Option<usize>,
    faces: Vec<String>,
}

/// A key of `[print]`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormOption {
    key: &'static str,
    control: Widget,
    default: &'static str,
    help: &'static str,
}

/// Lists it all.
pub fn catalogue() -> Result<Catalogue, Error> {
    Ok(Catalogue {
        decks: Template::all()
            .into_iter()
            .map(deck)
            .collect::<Result<_, _>>()?,
        options: PrintOption::all().iter().map(option).collect(),
        shapes: Screens::built_in_shapes(),
        languages: Screens::languages().collect(),
        levels: Screens::LEVELS.into(),
        usual_thickness: TuckBox::USUAL_THICKNESS,
        usual_pupils: Screens::USUAL_PUPILS,
    })
}

fn deck(template: &Template) -> Result<BuiltInDeck, Error> {
    let mut deck = Deck::load_from(template.name, BTreeMap::new())?;
    deck.set_print_option("no_labels", "true")?;
    let count = deck.card_count();
    let Glance { summary, faces } = glance(&deck.choose(&Selection::default())?.screens(), "en")?;
    let (pitch, age) = Screens::pitch(template);
    Ok(BuiltInDeck {
        name: template.name,
        title: template.title,
        game: summary.game,
        pitch,
        age,
        cards: count.to_string(),
        spec: template.spec(),
        card_size: summary.card_size,
        is_round: summary.is_round,
        is_triangle: summary.is_triangle,
        usual: summary.usual,
        has_symbols: Screens::takes_list(&deck),
        has_rows: summary.rows_left_out.is_some(),
        not_in_box: summary.retail_cards.map(|sold| count as usize - sold),
        faces,
    })
}

fn option(option: &PrintOption) -> FormOption {
    let control = match option.kind.clone() {
        OptionKind::Switch => Widget::Switch,
        OptionKind::Choice(words) => Widget::Choice {
            words: words.into(),
            is_optional: false,
        },
        OptionKind::Count(_) => Widget::Count,
        OptionKind::Length(limits) => Widget::Length {
            is_signed: *limits.start() < 0,
        },
        OptionKind::Percent(_) => Widget::Percent,
        OptionKind::Size(words, _) => Widget::Size { words },
        _ => Widget::Text { words: Vec::new() },
    };
    FormOption {
        key: option.key,
        control,
        default: option.default,
        help: option.help,
    }
}
