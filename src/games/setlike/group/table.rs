//! A spec's `[group]` table.

use serde::Deserialize;
use toml::Spanned;

use super::art::Style;
use crate::{
    error::{Located, Place, Result},
    game::{Control, Setting},
    games::setlike::{
        GroupCards, Notation, Rule,
        algebra::{Group, Permutation, names},
    },
    spec::{Choice, GameTable, RawText, choice},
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
    /// The group's name, unless the spec gives generators.
    pub name: Option<String>,
    /// How to draw them, if the spec says.
    pub style: Option<Located<Style>>,
}

impl Settings {
    /// Checks the table, and generates its group.
    pub fn read(table: &GameTable) -> Result<Self> {
        let keys: Keys = table.keys()?;
        let reader = table.reader;
        let name = keys.name.as_ref().map(|name| name.get_ref().clone());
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
            name,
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

/// The keys that a form offers, with these values.
pub fn for_a_form(name: Option<&str>, rule: Rule, style: Option<Style>) -> Vec<Setting> {
    let rule = if rule == Rule::Product {
        GroupRule::Product
    } else {
        GroupRule::Progression
    };
    vec![
        Setting {
            key: "name",
            label: "Group",
            control: Control::Text {
                examples: &["D6", "S4", "A5", "Z7", "Z3^3", "S3 x Z3", "S2 wr S3"],
                replaces: "generators",
            },
            value: name.into(),
        },
        Setting {
            key: "rule",
            label: "Rule",
            control: Control::OneOf(GroupRule::WORDS),
            value: rule.word().into(),
        },
        Setting {
            key: "style",
            label: "Drawn as",
            control: Control::OneOrNoneOf(Style::WORDS),
            value: style.map(Style::word).into(),
        },
    ]
}
