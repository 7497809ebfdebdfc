//! The fields that a deck's cards can be chosen by, and reading their values as people type them.

use crate::{
    diagnostic::{Error, Result, error, suggest},
    game::{Game, vocabulary::words},
    random::Random,
    report::{Record, Value, as_cell},
};

/// Up to this many cards, every one is read to learn a deck's values. That covers any group.
const READ_WHOLE: u128 = 50_000;
/// A larger deck is a Barabashka game, where each value is on at least one card in 72.
/// So this many cards, drawn at random, show them all.
const SURVEYED: u128 = 4000;

/// A field of `cards`, or one place in a field that lists numbers.
pub struct Feature {
    /// Such as `color`, or `directions.2`.
    pub name: String,
    /// The key in a card's features.
    key: String,
    /// The position in the list, if the field is one place of it.
    place: Option<usize>,
    /// Whether a card has several values in it.
    is_list: bool,
    /// Every value that it has on some card.
    values: Vec<Value>,
}

/// The fields of a game's features, in their order.
pub fn of(game: &dyn Game) -> Vec<Feature> {
    let mut fields = Vec::new();
    for (key, value) in game.features(1).iter() {
        let field = |name, place, is_list| Feature {
            name,
            key: key.to_owned(),
            place,
            is_list,
            values: Vec::new(),
        };
        fields.push(field(key.to_owned(), None, matches!(value, Value::List(_))));
        if let Value::List(list) = value
            && matches!(list[..], [Value::Count(_), ..])
        {
            let places = 0..list.len();
            fields.extend(places.map(|at| field(format!("{key}.{}", at + 1), Some(at), false)));
        }
    }
    let count = game.count();
    let surveyed = if count <= READ_WHOLE { count } else { SURVEYED };
    for position in Random::new(0).distinct(surveyed, count) {
        let features = game.features(position + 1);
        for field in &mut fields {
            if let Some(value) = field.value_in(&features) {
                note(value, &mut field.values);
            }
        }
    }
    for field in &mut fields {
        field.values.sort_by_key(|value| match value {
            Value::Count(number) => *number,
            _ => 0,
        });
    }
    fields
}

/// Adds to `known` the names and numbers in `value` that it lacks.
fn note(value: &Value, known: &mut Vec<Value>) {
    match value {
        Value::List(list) => list.iter().for_each(|inner| note(inner, known)),
        _ if known.contains(value) => {}
        _ => known.push(value.clone()),
    }
}

/// The field that was `typed`. An error also offers the names of `others`.
pub fn find<'a>(fields: &'a [Feature], typed: &str, others: &[&str]) -> Result<&'a Feature> {
    if let Some(exact) = fields.iter().find(|field| field.name == typed) {
        return Ok(exact);
    }
    refuse_operator(typed)?;
    let plain = |name: &str| words(&name.to_lowercase().replace("colour", "color"));
    let found = fields
        .iter()
        .find(|field| plain(&field.name) == plain(typed));
    found.ok_or_else(|| {
        let names = fields.iter().map(|field| field.name.as_str());
        let choices = suggest(typed, names.chain(others.iter().copied()));
        error!("filter-field-unknown", field = typed, choices = choices)
    })
}

impl Feature {
    /// What a card with these features has in this field.
    pub fn value_in<'a>(&self, features: &'a Record) -> Option<&'a Value> {
        match (features.get(&self.key)?, self.place) {
            (Value::List(list), Some(place)) => list.get(place),
            (value, _) => Some(value),
        }
    }

    /// Whether it is a whole list of numbers. Its places are fields too, and choose better.
    pub fn lists_numbers(&self) -> bool {
        self.is_list && matches!(self.values[..], [Value::Count(_), ..])
    }

    /// Its values, as they are typed.
    pub fn choices(&self) -> Vec<String> {
        self.values.iter().map(as_cell).collect()
    }

    /// The alternatives in a list with commas. Each is one value, or several that go together.
    pub fn read_list(&self, typed: &str) -> Result<Vec<Vec<Value>>> {
        let parts: Vec<&str> = typed.split(',').collect();
        let mut rest = &parts[..];
        let mut wanted = Vec::new();
        while let Some(first) = rest.first() {
            // A name may itself have a comma in it.
            let mut lengths = (1..=rest.len().min(8)).rev();
            let exact = lengths.find_map(|len| Some((len, self.exactly(&rest[..len].join(","))?)));
            match exact {
                Some((len, value)) => {
                    wanted.push(vec![value]);
                    rest = &rest[len..];
                }
                None => {
                    refuse_operator(first)?;
                    wanted.push(self.loosely(first).ok_or_else(|| self.lacks(first))?);
                    rest = &rest[1..];
                }
            }
        }
        Ok(wanted)
    }

    /// The value that is written just so.
    fn exactly(&self, typed: &str) -> Option<Value> {
        let mut values = self.values.iter();
        values.find(|value| as_cell(value) == typed.trim()).cloned()
    }

    /// The values that `typed` names, whatever its case and punctuation. Only a list takes several.
    fn loosely(&self, typed: &str) -> Option<Vec<Value>> {
        let typed = words(typed);
        let mut rest = &typed[..];
        let mut found = Vec::new();
        while !rest.is_empty() {
            let names = self.values.iter().rev();
            let names = names.map(|value| (words(&as_cell(value)), value));
            let starts = names.filter(|(name, _)| !name.is_empty() && rest.starts_with(name));
            let (name, value) = starts.max_by_key(|(name, _)| name.len())?;
            found.push(value.clone());
            rest = &rest[name.len()..];
        }
        (found.len() == 1 || self.is_list && found.len() > 1).then_some(found)
    }

    fn lacks(&self, typed: &str) -> Error {
        let typed = typed.trim();
        let choices = suggest(typed, self.choices().iter().map(String::as_str));
        error!(
            "filter-value-unknown",
            value = typed,
            field = &self.name,
            choices = choices
        )
    }
}

/// Refuses a sign for "not", "less" or "more". Names are matched without their punctuation, so
/// `color!=red` would keep the red cards.
fn refuse_operator(typed: &str) -> Result<()> {
    let typed = typed.trim();
    let inside = typed.chars().find(|sign| "!<>≠≤≥¬~^".contains(*sign));
    let at_edge = ['-', '+']
        .into_iter()
        .find(|&sign| typed.starts_with(sign) || typed.ends_with(sign));
    match inside.or(at_edge) {
        Some(sign) => Err(error!(
            "filter-has-operator",
            text = typed,
            sign = sign.to_string()
        )),
        None => Ok(()),
    }
}
