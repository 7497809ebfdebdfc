//! One deck of Barabashka: its true items, and how its cards show their features.

use super::{
    card::{Card, SHAPE},
    code_names::{BUILT_IN, GameBox},
    numbering::Numbering,
};
use crate::{
    diagnostic::Located,
    game::{Number, Vocabulary},
    language::{Words, say},
    paint::pattern::Pattern,
    spec::{Choice, Palette, Text, choice},
};

/// A picture can show a shape, a colour and a pattern.
pub const PICTURED_FEATURES: usize = 3;

choice!(
    /// A way to show an item.
    Style { Pictures = "pictures", Text = "text", Words = "words" }
);

choice!(
    /// A way in which cards show a feature.
    ShownAs {
        Shape = "shape",
        Color = "color",
        Pattern = "pattern",
        Letter = "letter",
        Word = "word",
        Sign = "sign",
    }
);

impl ShownAs {
    /// The id of its message, or of an `attribute` of that.
    pub fn id(self, attribute: &str) -> String {
        format!("barabashka-by-{}{attribute}", self.word())
    }

    /// Its message, or an `attribute` of that, where it has no variables.
    pub fn say(self, attribute: &str, words: &Words) -> String {
        say!(words, &self.id(attribute))
    }

    /// Whether it is written rather than drawn.
    pub fn is_lettering(self) -> bool {
        matches!(self, Self::Word | Self::Sign)
    }
}

/// What one value of a feature is called.
#[derive(Debug, Clone)]
pub enum PrintedName {
    /// It is built in, and `barabashka.ftl` has its grammar.
    Known(&'static str),
    /// A built-in shape that is no character. It has a word in each language, but no grammar.
    PlainShape(&'static str),
    /// The colour at this position, which the spec has changed to one that we have no word for.
    Recolored(usize),
    /// It is printed as it was written.
    Own(Text),
}

/// One game of the family, with its n, its k and its names.
#[derive(Debug)]
pub struct Barabashka {
    /// n.
    pub items_per_card: usize,
    /// k.
    pub features: usize,
    /// Whose objects the built-in items are.
    pub game_box: GameBox,
    /// What codes call each value, by feature. Value i belongs to true item i.
    pub names: Vocabulary,
    /// What each of those values is called in print.
    pub printed: Vec<Vec<PrintedName>>,
    pub numbering: Numbering,
    /// How the spec asks for the cards to be drawn, if it does.
    pub style: Option<Located<Style>>,
    /// Whether the spec lists true items that are not just the built-in ones in other colours or patterns.
    pub has_own_items: bool,
}

impl Barabashka {
    /// How many true items stand on the table.
    pub fn item_count(&self) -> usize {
        self.features * self.items_per_card + 1
    }

    /// The true items, as answers.
    pub fn true_items(&self) -> std::ops::Range<u8> {
        0..self.item_count() as u8
    }

    /// What codes call a true item: the name of its shape.
    pub fn code_name(&self, item: u8) -> &str {
        self.names.name(SHAPE, item)
    }

    /// What the card with this number shows.
    pub fn card(&self, number: Number) -> Card {
        self.numbering.card(number)
    }

    /// Whether there are pictures for all of its features and items.
    pub fn has_pictures(&self) -> bool {
        self.features <= PICTURED_FEATURES
            && (self.has_own_items || self.item_count() <= BUILT_IN.len())
    }

    /// How the cards are drawn.
    pub fn style(&self) -> Style {
        match &self.style {
            Some(style) => style.value,
            None if self.has_pictures() => Style::Pictures,
            None if self.has_own_items => Style::Words,
            None => Style::Text,
        }
    }

    /// How the cards show each feature in this palette.
    pub fn shown_as(&self, palette: Palette) -> Vec<ShownAs> {
        // On a photocopy, patterns stand for colours, unless they are a feature themselves.
        let has_patterns_to_spare = self.features == 2 && self.item_count() <= Pattern::ALL.len();
        let color = match palette {
            Palette::Mono if has_patterns_to_spare => ShownAs::Pattern,
            Palette::Mono => ShownAs::Letter,
            _ => ShownAs::Color,
        };
        match self.style() {
            Style::Pictures => {
                let all = [ShownAs::Shape, color, ShownAs::Pattern].into_iter();
                all.take(self.features).collect()
            }
            Style::Words => vec![ShownAs::Word; self.features],
            Style::Text => vec![ShownAs::Sign; self.features],
        }
    }
}
