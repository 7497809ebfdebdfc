//! A spec's `[group]` table.

use serde::Deserialize;
use toml::Spanned;

use super::art::Style;
use crate::{
    error::{Located, Place, Result},
    games::setlike::{
        GroupCards, Notation, Rule,
        algebra::{Group, Permutation, names},
    },
    spec::{GameTable, RawText, choice},
};

choice!(
    /// The rules that suit any group.
    GroupRule { Progression = "progression", Product = "product" }
);

/// The table as it is written.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [group] table")]
struct Keys {
    name: Option<RawText>,
    generators: Option<Spanned<Vec<RawText>>>,
    rule: Option<RawText>,
    style: Option<RawText>,
}

/// The table, checked and with its defaults.
pub struct Settings {
    /// The group's elements, under the chosen rule.
    pub cards: GroupCards,
    /// How to draw them, if the spec says.
    pub style: Option<Located<Style>>,
}

impl Settings {
    /// Checks the table, and generates its group.
    pub fn read(table: &GameTable) -> Result<Self> {
        let keys: Keys = table.keys()?;
        let reader = table.reader;
        let group = match (keys.name, keys.generators) {
            (Some(name), None) => {
                let name = reader.text(name)?;
                generate(names::from_name(&name.value), &name.place)?
            }
            (None, Some(list)) => {
                let Located { value, place } = reader.locate(list);
                let cycles: Vec<_> = value.into_iter().map(|text| reader.locate(text)).collect();
                generate(names::from_cycles(&cycles), &place)?
            }
            _ => {
                return Err(table.place.error(
                    "a group needs exactly one of `name` and `generators`",
                    "under [group], write name = \"D5\" or generators = [\"(1 2 3)\", \"(1 2)\"]",
                ));
            }
        };
        let rule = match reader.choice(keys.rule)?.map(|rule| rule.value) {
            None | Some(GroupRule::Progression) => Rule::Progression,
            Some(GroupRule::Product) => Rule::Product,
        };
        Ok(Self {
            cards: GroupCards {
                group,
                rule,
                notation: Notation::Permutation,
            },
            style: reader.choice(keys.style)?,
        })
    }
}

/// The group of the generators that were read at `place`.
fn generate(generators: Result<Vec<Permutation>>, place: &Place) -> Result<Group> {
    let group = generators
        .and_then(Group::generate)
        .map_err(|error| error.at(place))?;
    if group.order() == 1 {
        return Err(place.error(
            "this group has one element, and so no sets",
            "choose a larger group",
        ));
    }
    Ok(group)
}
