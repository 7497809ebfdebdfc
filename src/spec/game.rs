//! Which game a spec asks for, with the places of its settings.

use super::{Choice, Reader, Text, choice, file};
use crate::{
    error::{Located, Place, Result},
    report::suggest,
};

choice!(Kind {
    Set = "set",
    Pentagon = "pentagon",
    Octa = "octa",
    A5set = "a5set",
    Barabashka = "barabashka",
    Group = "group",
    Squares = "squares",
    Proset = "proset",
    Quads = "quads",
});
choice!(Rule { Progression = "progression", Product = "product" });
choice!(GroupStyle { Beads = "beads", Wires = "wires", Dials = "dials" });
choice!(ItemStyle { Pictures = "pictures", Text = "text", Words = "words" });

/// Set's features, in the order of their digits in a card's number.
pub const SET_FEATURES: [&str; 6] = ["count", "color", "shading", "shape", "border", "tilt"];

#[derive(Debug, Clone)]
pub enum GameSpec {
    Set(SetSpec),
    Group(GroupSpec),
    Barabashka(BarabashkaSpec),
    /// A game with nothing to set.
    Fixed(Kind),
}

#[derive(Debug, Clone)]
pub struct SetSpec {
    pub features: Vec<&'static str>,
    pub colors: Vec<Text>,
    pub shapes: Vec<Text>,
}

#[derive(Debug, Clone)]
pub struct GroupSpec {
    pub definition: GroupDefinition,
    pub rule: Rule,
    pub style: Option<Located<GroupStyle>>,
}

#[derive(Debug, Clone)]
pub enum GroupDefinition {
    Name(Text),
    Generators(Located<Vec<Text>>),
}

#[derive(Debug, Clone)]
pub struct BarabashkaSpec {
    pub place: Place,
    pub items_per_card: usize,
    pub features: usize,
    pub style: Option<Located<ItemStyle>>,
    /// The true items: each a value per feature.
    pub items: Option<Located<Vec<Located<Vec<Text>>>>>,
}

impl Reader<'_> {
    pub(super) fn game(&self, file: &mut file::File) -> Result<GameSpec> {
        let Some(game) = file.game.take() else {
            return Err(self.place(0..0).error(
                "the spec has no `game`",
                format!(
                    "begin it with a line such as game = \"set\"; {}",
                    suggest("", Kind::WORDS.iter().copied())
                ),
            ));
        };
        let game = self.locate(game);
        let kind =
            Kind::parse(&game.value).map_err(|error| match super::Template::find(&game.value) {
                Ok(template) => game.place.error(
                    format!("`{}` is a built-in deck, not a game", game.value),
                    format!("`deckpress new {}` writes its spec", template.name),
                ),
                Err(_) => error.at(&game.place),
            })?;
        let tables = [
            (Kind::Set, file.set.as_ref().map(|t| t.span())),
            (Kind::Group, file.group.as_ref().map(|t| t.span())),
            (Kind::Barabashka, file.barabashka.as_ref().map(|t| t.span())),
        ];
        for (owner, span) in tables {
            if let Some(span) = span.filter(|_| owner != kind) {
                return Err(self.place(span).error(
                    format!("[{}] does not apply to {}", owner.word(), kind.word()),
                    format!("remove the table, or write game = \"{}\"", owner.word()),
                ));
            }
        }
        Ok(match kind {
            Kind::Set => GameSpec::Set(self.set(self.table(file.set.take(), &game).value)?),
            Kind::Group => GameSpec::Group(self.group(self.table(file.group.take(), &game))?),
            Kind::Barabashka => {
                GameSpec::Barabashka(self.barabashka(self.table(file.barabashka.take(), &game))?)
            }
            fixed => GameSpec::Fixed(fixed),
        })
    }

    fn table<T: Default>(&self, table: Option<toml::Spanned<T>>, game: &Text) -> Located<T> {
        table.map_or_else(
            || game.place.clone().holding(T::default()),
            |table| self.locate(table),
        )
    }

    fn set(&self, table: file::Set) -> Result<SetSpec> {
        let three = |list: Option<_>, default: [&str; 3]| {
            let Some(list) = list else {
                return Ok(default.map(|name| name.to_owned().into()).to_vec());
            };
            let list = self.texts(list)?;
            match list.value.len() {
                3 => Ok(list.value),
                count => Err(list.place.error(
                    format!("a feature of Set has three values, not {count}"),
                    format!("list three, as in {default:?}"),
                )),
            }
        };
        Ok(SetSpec {
            features: match table.features {
                Some(features) => set_features(&self.locate(features))?,
                None => SET_FEATURES[..4].to_vec(),
            },
            colors: three(table.colors, ["red", "green", "purple"])?,
            shapes: three(table.shapes, ["diamond", "squiggle", "oval"])?,
        })
    }

    fn group(&self, table: Located<file::Group>) -> Result<GroupSpec> {
        let Located { value: keys, place } = table;
        let definition = match (keys.name, keys.generators) {
            (Some(name), None) => GroupDefinition::Name(self.text(name)?),
            (None, Some(list)) => {
                let Located { value, place } = self.locate(list);
                let cycles = value.into_iter().map(|text| self.locate(text));
                GroupDefinition::Generators(place.holding(cycles.collect()))
            }
            _ => {
                return Err(place.error(
                    "a group needs exactly one of `name` and `generators`",
                    "under [group], write name = \"D5\" or generators = [\"(1 2 3)\", \"(1 2)\"]",
                ));
            }
        };
        Ok(GroupSpec {
            definition,
            rule: self
                .choice(keys.rule)?
                .map_or(Rule::Progression, |r| r.value),
            style: self.choice(keys.style)?,
        })
    }

    fn barabashka(&self, table: Located<file::Barabashka>) -> Result<BarabashkaSpec> {
        let Located { value: keys, place } = table;
        let count = |key: Option<toml::Spanned<i64>>| {
            let Some(Located { value, place }) = key.map(|key| self.locate(key)) else {
                return Ok(2);
            };
            usize::try_from(value)
                .ok()
                .filter(|&count| count > 0)
                .ok_or_else(|| {
                    place.error(format!("{value} is too few"), "use a whole number from 1")
                })
        };
        let items = keys.items.map(|items| {
            let Located { value, place } = self.locate(items);
            let items: Result<_> = value.into_iter().map(|item| self.texts(item)).collect();
            items.map(|items| place.holding(items))
        });
        Ok(BarabashkaSpec {
            place,
            items_per_card: count(keys.items_per_card)?,
            features: count(keys.features)?,
            style: self.choice(keys.style)?,
            items: items.transpose()?,
        })
    }
}

/// A list of features, or how many: the easiest to see come first.
fn set_features(key: &Located<toml::Value>) -> Result<Vec<&'static str>> {
    const EASIEST_FIRST: [&str; 6] = ["color", "shape", "count", "shading", "border", "tilt"];
    let refuse = |cause: String| {
        let remedy = format!("write a number from 1 to 6, or list some of {SET_FEATURES:?}");
        key.place.error(cause, remedy)
    };
    let wanted: Vec<&str> = match &key.value {
        toml::Value::Integer(count @ 1..=6) => EASIEST_FIRST[..*count as usize].to_vec(),
        toml::Value::Array(names) if !names.is_empty() => names
            .iter()
            .map(|name| {
                let known = name.as_str().filter(|name| SET_FEATURES.contains(name));
                known.ok_or_else(|| refuse(format!("{name} is not a feature of Set")))
            })
            .collect::<Result<_>>()?,
        other => return Err(refuse(format!("{other} is not a choice of features"))),
    };
    let in_order = SET_FEATURES.into_iter();
    Ok(in_order.filter(|name| wanted.contains(name)).collect())
}
