//! What a shape is called in print, which is not always what a card's code calls it.

use super::{picture, shapes};
use crate::{
    diagnostic::{Result, error},
    language::{Words, say},
    spec::{Look, Text},
};

/// The name of what is really drawn for a shape.
#[derive(Debug, Clone)]
pub enum ShapeName {
    /// A built-in shape, which every language has a word for.
    BuiltIn(&'static str),
    /// The user's word, or the plain name of their picture.
    Own(Text),
}

impl ShapeName {
    /// What the shape that codes call `name` is, once `look` has given it a picture or a name.
    pub fn new(look: &Look, name: &Text) -> Self {
        if Self::is_users_word(look, name) {
            return Self::Own(Self::given(look, name).unwrap_or(name).clone());
        }
        Self::of_games_shape(look, name)
    }

    /// Whether a `name` that the spec chose is its own word for a picture, though we have a character of that name.
    pub fn is_users_word(look: &Look, name: &Text) -> bool {
        shapes::ALSO_USERS_WORDS.contains(&name.value.as_str())
            && look
                .shapes
                .get(&name.value)
                .is_some_and(|shape| shape.picture.value != name.value)
    }

    /// As [`Self::new`], where the game chose the `name`, and not the spec.
    pub fn of_games_shape(look: &Look, name: &Text) -> Self {
        if let Some(given) = Self::given(look, name) {
            return Self::Own(given.clone());
        }
        let built_in = |name: &Text| shapes::names().find(|known| *known == name.value);
        if built_in(name).is_none() && !picture::is_picture(&name.value) {
            return Self::Own(name.clone());
        }
        // A cat that stands in for the oval is no oval.
        let stand_in = look.shapes.get(&name.value);
        let source = stand_in.map_or(name, |shape| &shape.picture);
        match built_in(source) {
            Some(shape) => Self::BuiltIn(shape),
            None => {
                let plain = picture::plain_name(&source.value);
                Self::Own(source.place.clone().holding(plain))
            }
        }
    }

    /// The `name` in the entry of `[shapes]` with this `key`, if it has one.
    pub fn given<'a>(look: &'a Look, key: &Text) -> Option<&'a Text> {
        look.shapes.get(&key.value)?.name.as_ref()
    }

    /// Refuses a `name` in `[shapes]` that another shape has too. Each of `keys` is `printed` so.
    pub fn require_distinct(look: &Look, keys: &[Text], printed: &[Text]) -> Result<()> {
        for key in keys {
            let Some(given) = Self::given(look, key) else {
                continue;
            };
            let twin = keys.iter().zip(printed).find(|(other, name)| {
                other.value != key.value && name.value.to_lowercase() == given.value.to_lowercase()
            });
            if let Some((other, _)) = twin {
                let error = error!(
                    "shape-name-repeated",
                    name = &given.value,
                    first = &key.value,
                    second = &other.value
                );
                return Err(error.at(&given.place));
            }
        }
        Ok(())
    }

    /// The name in this language.
    pub fn text(&self, words: &Words) -> Text {
        match self {
            Self::BuiltIn(shape) => say!(words, &shapes::message(shape)).into(),
            Self::Own(text) => text.clone(),
        }
    }
}
