//! The registry of games. Each game is a folder here, and nothing outside it knows it by name.

mod barabashka;
mod bingo;
mod chain;
mod dobble;
mod flashcards;
mod from_list;
mod jigsaw;
mod memory;
mod setlike;

use crate::{
    diagnostic::{Error, Place, Result, error, suggest},
    game::{Family, PuzzleKind, Template},
    spec::{Text, position_of_word},
};

/// Every game, a line each.
const FAMILIES: &[&Family] = &[
    &setlike::decks::set::FAMILY,
    &setlike::decks::pentagon::FAMILY,
    &setlike::decks::octa::FAMILY,
    &setlike::decks::a5set::FAMILY,
    &barabashka::FAMILY,
    &setlike::decks::group::FAMILY,
    &setlike::decks::squares::FAMILY,
    &setlike::decks::proset::FAMILY,
    &setlike::decks::quads::FAMILY,
    &setlike::decks::c53t::FAMILY,
    &dobble::FAMILY,
    &flashcards::FAMILY,
    &memory::FAMILY,
    &chain::dominoes::FAMILY,
    &chain::who_has::FAMILY,
    &bingo::FAMILY,
    &jigsaw::FAMILY,
];

#[cfg(test)]
#[path = "../../tests/inner/new_game.rs"]
mod new_game;

fn families() -> impl Iterator<Item = &'static Family> {
    let families = FAMILIES.iter().copied();
    #[cfg(test)]
    let families = families.chain(new_game::ADDED.get());
    families
}

/// The names of the tables that games may have in a spec.
pub fn table_names() -> Vec<&'static str> {
    let with_tables = families().filter(|family| family.has_table);
    with_tables.map(|family| family.word).collect()
}

/// The family that a spec's `game` key names. `start` is where to point if the key is missing.
pub fn family(game: Option<&Text>, start: &Place) -> Result<&'static Family> {
    let words: Vec<_> = families().map(|family| family.word).collect();
    let Some(game) = game else {
        return Err(error!("no-game").or_else(suggest("", words)).at(start));
    };
    let position = position_of_word(&game.value, &words).map_err(|unknown| {
        let error = match Template::meant(&game.value) {
            Ok(deck) => error!("deck-is-no-game", name = &game.value, deck = deck.name),
            Err(_) => unknown,
        };
        error.at(&game.place)
    })?;
    Ok(families().nth(position).expect("each has a word"))
}

/// The kind of worksheet that `word` names, in any game.
pub fn puzzle_kind(word: &str) -> Result<&'static PuzzleKind> {
    let mut kinds: Vec<&PuzzleKind> = Vec::new();
    for kind in families().flat_map(|family| family.puzzle_kinds) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let words: Vec<_> = kinds.iter().map(|kind| kind.word).collect();
    Ok(kinds[position_of_word(word, &words)?])
}

/// The first built-in deck whose game has this `kind` of worksheet.
pub fn deck_with(kind: &PuzzleKind) -> &'static str {
    let family = families().find(|family| family.puzzle_kinds.contains(kind));
    family.map_or("", |family| family.templates[0].name)
}

impl Template {
    /// Every built-in deck.
    pub fn all() -> Vec<&'static Self> {
        let templates = families().flat_map(|family| family.templates);
        let mut templates: Vec<_> = templates.collect();
        templates.sort_by_key(|template| template.rank);
        templates
    }

    /// The built-in deck of this name, in any letter case.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        let all = Self::all();
        let found = all
            .iter()
            .find(|known| known.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let names = all.iter().map(|template| template.name);
            error!("no-such-built-in-deck", name = name).remedy(suggest(name, names))
        })
    }

    /// As [`Self::find`], or the deck that has this title or other name, however it is spaced.
    pub(crate) fn meant(typed: &str) -> Result<&'static Self, Error> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let is_meant = |deck: &&Self| {
            let mut names = [deck.name, deck.title]
                .into_iter()
                .chain(deck.other_names.iter().copied());
            names.any(|name| letters(name) == letters(typed))
        };
        Self::all()
            .into_iter()
            .find(is_meant)
            .map_or_else(|| Self::find(typed), Ok)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn no_two_games_or_decks_share_a_name() {
        let words: BTreeSet<_> = families().map(|family| family.word).collect();
        assert_eq!(words.len(), FAMILIES.len());
        let names: BTreeSet<_> = Template::all().into_iter().map(|deck| deck.name).collect();
        assert_eq!(names.len(), Template::all().len());
        let mut games_by_rank = BTreeMap::new();
        for family in families() {
            for deck in family.templates {
                let game = games_by_rank.entry(deck.rank).or_insert(family.word);
                assert_eq!(*game, family.word);
            }
        }
    }

    #[test]
    fn each_family_has_a_deck_of_its_own() {
        for family in families() {
            assert!(!family.templates.is_empty());
            for deck in family.templates {
                let keys: toml::Table = deck.spec().parse().unwrap();
                assert_eq!(keys["game"].as_str(), Some(family.word));
                assert_eq!(keys["name"].as_str(), Some(deck.name));
            }
        }
    }
}
