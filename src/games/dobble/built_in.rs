//! The built-in symbols.

use std::{collections::BTreeSet, sync::LazyLock};

use crate::{
    game::{Glossary, glossary_words},
    language::{Words, say},
    list::{Form, Row},
    locales::LANGUAGES,
    pictures::picture,
};

/// Each has one plain name, and none is like another when it is turned or printed in grey.
/// A smaller deck takes the first ones, so the easiest come first. Codes are made of these names,
/// so neither they nor their order ever change.
const EMOJI: [(&str, &str); 57] = [
    ("cat", "🐱"),
    ("apple", "🍎"),
    ("car", "🚗"),
    ("sun", "☀️"),
    ("tree", "🌲"),
    ("fish", "🐟"),
    ("umbrella", "☂️"),
    ("ball", "⚽"),
    ("house", "🏠"),
    ("frog", "🐸"),
    ("key", "🔑"),
    ("butterfly", "🦋"),
    ("cake", "🎂"),
    ("elephant", "🐘"),
    ("carrot", "🥕"),
    ("boat", "⛵"),
    ("flower", "🌷"),
    ("hat", "🎩"),
    ("snail", "🐌"),
    ("scissors", "✂️"),
    ("pig", "🐷"),
    ("duck", "🦆"),
    ("grapes", "🍇"),
    ("clock", "⏰"),
    ("shoe", "👟"),
    ("crown", "👑"),
    ("spider", "🕷️"),
    ("book", "📖"),
    ("turtle", "🐢"),
    ("rainbow", "🌈"),
    ("chair", "🪑"),
    ("dog", "🐕"),
    ("cheese", "🧀"),
    ("bike", "🚲"),
    ("owl", "🦉"),
    ("snake", "🐍"),
    ("mushroom", "🍄"),
    ("plane", "✈️"),
    ("hammer", "🔨"),
    ("glasses", "👓"),
    ("drum", "🥁"),
    ("bell", "🔔"),
    ("robot", "🤖"),
    ("heart", "💜"),
    ("hand", "✋"),
    ("ladder", "🪜"),
    ("train", "🚂"),
    ("socks", "🧦"),
    ("kite", "🪁"),
    ("fire", "🔥"),
    ("guitar", "🎸"),
    ("pizza", "🍕"),
    ("cactus", "🌵"),
    ("giraffe", "🦒"),
    ("bee", "🐝"),
    ("dice", "🎲"),
    ("present", "🎁"),
];

/// The first `most` of them.
pub fn symbols(most: usize) -> Vec<Row> {
    let symbol = |&(name, emoji): &(&str, &str)| Row {
        number: 0,
        name: name.to_owned(),
        spoken: name.to_owned().into(),
        forms: vec![Form {
            text: emoji.to_owned().into(),
            is_picture: true,
            name: None,
        }],
    };
    EMOJI.iter().take(most).map(symbol).collect()
}

/// What a language calls the one that codes call `name`.
pub fn name(name: &str, words: &Words) -> String {
    say!(words, &name_id(name))
}

fn name_id(name: &str) -> String {
    format!("dobble-name-{name}")
}

/// Their positions by their names, in each language.
static GLOSSARIES: LazyLock<Vec<Glossary<usize>>> = LazyLock::new(|| {
    let names = |language: usize| {
        let words = LANGUAGES[language].words_beside(&name_id(EMOJI[0].0));
        let named = |(position, (code, emoji)): (usize, &(&str, &str))| {
            [
                (
                    words.find(&name_id(code), &[]).unwrap_or_default(),
                    position,
                ),
                (picture::plain_name(emoji), position),
            ]
        };
        EMOJI.iter().enumerate().flat_map(named).collect()
    };
    Glossary::of_every_language(names)
});

/// Up to `count` of them that none of these rows means, in any language of ours. The last come first,
/// since a list in another language is the least likely to have those.
pub fn beside(rows: &[Row], count: usize) -> Vec<Row> {
    if count == 0 {
        return Vec::new();
    }
    let forms = rows.iter().flat_map(|row| &row.forms);
    let said = forms
        .map(Form::plain_name)
        .chain(rows.iter().flat_map(Row::labels).map(|it| it.value.clone()));
    let mut meant = BTreeSet::new();
    for text in BTreeSet::from_iter(said) {
        let mut words = glossary_words(&text);
        // English plurals.
        let singulars = ["s", "es"].map(|ending| {
            Vec::from_iter(
                words
                    .iter()
                    .filter_map(|it| Some(it.strip_suffix(ending)?.to_owned())),
            )
        });
        words.extend(singulars.concat());
        for start in 0..words.len() {
            meant.extend(
                GLOSSARIES
                    .iter()
                    .filter_map(|it| Some(it.first_name(&words[start..])?.0)),
            );
        }
    }
    let unmeant = symbols(EMOJI.len())
        .into_iter()
        .enumerate()
        .rev()
        .filter(|(position, _)| !meant.contains(position));
    unmeant.map(|(_, row)| row).take(count).collect()
}
