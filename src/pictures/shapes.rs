//! The built-in shapes: plain outlines, and characters drawn in `characters/`.

use kurbo::{BezPath, Point, Rect};

use crate::scene::paths;

const DIAMOND: &str = "M-21.4-.9L-1.2-10.3Q0-10.9 1.2-10.3L21.4-.9Q23 0 21.4 .9L1.2 10.3Q0 10.9-1.2 10.3L-21.4 .9Q-23 0-21.4-.9Z";
const OVAL: &str = "M-12-10H12A10 10 0 0 1 12 10H-12A10 10 0 0 1-12-10Z";
const SQUIGGLE: &str = "M-22 3.2C-22-3.6-16.8-9.4-9-9.4C-2 -9.4 1.6-5.2 7.4-5.2C12.6-5.2 14.6-10 18.2-10C21-10 22-6.6 22-3.2\
    C22 3.6 16.8 9.4 9 9.4C2 9.4-1.6 5.2-7.4 5.2C-12.6 5.2-14.6 10-18.2 10C-21 10-22 6.6-22 3.2Z";

type Draw = fn() -> BezPath;

const PLAIN: [(&str, Draw); 8] = [
    ("diamond", || paths::drawn(DIAMOND)),
    ("squiggle", || paths::drawn(SQUIGGLE)),
    ("oval", || paths::drawn(OVAL)),
    ("heart", || paths::drawn(paths::HEART)),
    ("star", || paths::star(10.0)),
    ("circle", || paths::circle(Point::ZERO, 10.0)),
    ("square", || {
        paths::rounded(Rect::new(-10.0, -10.0, 10.0, 10.0), 1.5)
    }),
    ("triangle", || paths::regular(3, 10.0)),
];

macro_rules! characters {
    ($($name:literal: $color:literal),+) => {
        [$(($name, $color, include_str!(concat!("characters/", $name, ".svg")))),+]
    };
}

/// Each character's name, true colour and SVG.
const CHARACTERS: [(&str, &str, &str); 14] = characters!(
    "ghost": "white", "chair": "red", "book": "blue", "bottle": "green", "mouse": "grey",
    "duck": "yellow", "umbrella": "purple", "fish": "orange", "teapot": "pink", "bear": "brown",
    "towel": "red", "brush": "blue", "frog": "green", "bathtub": "grey"
);

/// The characters whose names a stored spec may have as its own words, for its own pictures.
pub const ALSO_USERS_WORDS: [&str; 4] = ["towel", "brush", "frog", "bathtub"];
/// The natural colour of all that is no character.
pub const USUAL_COLOR: &str = "blue";

/// The colour of a shape in a game where colour is no feature.
pub fn natural_color(shape: &str) -> &'static str {
    CHARACTERS
        .iter()
        .find(|(name, ..)| *name == shape)
        .map_or(USUAL_COLOR, |(_, color, _)| color)
}

/// The names of all the built-in shapes.
pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    let characters = CHARACTERS.iter().map(|(name, ..)| *name);
    characters.chain(PLAIN.iter().map(|(name, _)| *name))
}

/// The message that has this shape's name in each language.
pub fn message(name: &str) -> String {
    match character(name) {
        Some(_) => format!("barabashka-{name}"),
        None => format!("value-{name}"),
    }
}

/// The plain outline of this name.
pub fn plain(name: &str) -> Option<BezPath> {
    PLAIN
        .iter()
        .find(|(known, _)| *known == name)
        .map(|(_, draw)| draw())
}

/// The character of this name, as SVG.
pub fn character(name: &str) -> Option<&'static str> {
    CHARACTERS
        .iter()
        .find(|(known, ..)| *known == name)
        .map(|(.., svg)| *svg)
}
