//! What a shape is called in print, which is not always what a card's code calls it.

use super::{picture, shapes};
use crate::{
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
    /// What the shape that codes call `name` is, once `look` has given it a picture.
    pub fn new(look: &Look, name: &Text) -> Self {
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

    /// The name in this language.
    pub fn text(&self, words: &Words) -> Text {
        match self {
            Self::BuiltIn(shape) if shapes::character(shape).is_some() => {
                say!(words, &format!("barabashka-{shape}")).into()
            }
            Self::BuiltIn(shape) => {
                let word = words.find(&format!("value-{shape}"), &[]);
                word.unwrap_or_else(|| (*shape).to_owned()).into()
            }
            Self::Own(text) => text.clone(),
        }
    }
}
