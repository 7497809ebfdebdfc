//! What painters draw with: the spec's colours, shapes, patterns and fonts, checked.

mod colors;
mod loading;
mod shape_looks;
mod warnings;

use std::{collections::BTreeSet, sync::Arc};

pub use loading::MOST_AT_ONCE;
pub use shape_looks::ShapeRoom;

use crate::{
    diagnostic::{Result, Warning, error, suggest},
    input,
    input::Input,
    paint::{DARK, palette, pattern::Pattern},
    pictures::{PhotoCache, emoji::Emojis},
    progress::Progress,
    scene::Rgb,
    spec::{Choice, Palette, Spec, Text},
    text::{Fonts, Line, MOST_OWN_FONTS, Paragraph, Room, Weight},
};

/// Coloured letters can be read on a background of at least this [lightness](Assets::lightness).
pub const PALE: f64 = 0.8;
const FONT_LIMIT_MB: u64 = 50;

/// Turns the names in a spec into things to draw with, in the spec's palette.
pub struct Assets<'a> {
    /// The spec whose names these are.
    pub spec: &'a Spec,
    /// Where the spec's files come from.
    pub input: &'a dyn Input,
    /// Makes the spec's photos ready to print.
    pub photos: &'a PhotoCache,
    /// Is told of each picture that is made ready.
    progress: &'a dyn Progress,
    /// The spec's font, and ours behind it.
    pub fonts: Fonts,
    /// How colours are told apart.
    pub palette: Palette,
    /// The only cards that will be drawn, if that is known. A painter then reads no other's pictures.
    pub only_cards: Option<Vec<u128>>,
    /// Whether the game chose the names of its shapes, and not the spec.
    pub has_games_shapes: bool,
    /// The table and the name of everything that a painter looked up.
    asked: BTreeSet<(&'static str, String)>,
    /// The same for what the game would draw with other settings.
    undrawn: BTreeSet<(&'static str, String)>,
    /// Each list of colours that a painter took, with their names, as the palette prints them.
    color_features: Vec<Vec<(String, Rgb)>>,
    /// Whether a painter took a picture that the spec names, or a colour that is not one of our shades.
    has_own_art: bool,
    /// The emoji that the deck's text and pictures use.
    emojis: Arc<Emojis>,
    /// The shapes and symbols that have too few pixels.
    coarse: Vec<Text>,
    /// What a painter found for itself.
    found: Vec<Warning>,
    /// The names that were too long to be printed whole.
    cut_names: Vec<Text>,
    /// Whether the painter would print a name under a picture.
    can_show_names: bool,
    /// For each picture that the deck's `key_color` applies to, whether it has that colour.
    has_deck_key: Vec<bool>,
}

impl<'a> Assets<'a> {
    /// Reads the spec's fonts, and checks that the title can be printed. `names` are the game's own text.
    pub fn new(
        spec: &'a Spec,
        names: Vec<&'a Text>,
        input: &'a dyn Input,
        photos: &'a PhotoCache,
        progress: &'a dyn Progress,
    ) -> Result<Self> {
        let emojis = Arc::new(Emojis::new(spec.print.palette == Palette::Mono));
        let mut assets = Self {
            spec,
            input,
            photos,
            progress,
            fonts: Fonts::new(emojis.clone(), input.spare_fonts()),
            palette: spec.print.palette,
            asked: BTreeSet::new(),
            undrawn: BTreeSet::new(),
            color_features: Vec::new(),
            only_cards: None,
            has_games_shapes: false,
            has_own_art: false,
            emojis,
            coarse: Vec::new(),
            found: Vec::new(),
            cut_names: Vec::new(),
            can_show_names: false,
            has_deck_key: Vec::new(),
        };
        if let Some(font) = spec.look.fonts.get(MOST_OWN_FONTS) {
            return Err(error!("too-many-fonts", most = MOST_OWN_FONTS).at(&font.place));
        }
        for font in &spec.look.fonts {
            let data = input::read_bytes(input, &spec.look.path(font), FONT_LIMIT_MB);
            let added = assets
                .fonts
                .add_own(data.map_err(|error| error.at(&font.place))?);
            added.ok_or_else(|| error!("not-a-font", file = &font.value).at(&font.place))?;
        }
        let look = &spec.look;
        let titles = [&spec.title]
            .into_iter()
            .chain(&look.caption)
            .chain(&look.back_title);
        for text in titles.chain(spec.words.own_letters()).chain(names) {
            assets.fonts.note_text(&text.value);
        }
        assets.require_glyphs(&spec.title)?;
        for letter in spec.words.own_letters() {
            assets.require_glyphs(letter)?;
        }
        Ok(assets)
    }

    /// Refuses text with a mistake in a formula, or with a character that no font has.
    pub fn require_glyphs(&self, text: &Text) -> Result<()> {
        self.fonts
            .check(&text.value)
            .map_err(|error| error.at(&text.place))
    }

    /// A user's text as a line, if the fonts can print it.
    pub fn line(&self, text: &Text, weight: Weight) -> Result<Line> {
        self.require_glyphs(text)?;
        Ok(self.fonts.line(&text.value, weight))
    }

    /// A user's text fitted into `room`, if the fonts can print it.
    pub fn paragraph(&self, text: &Text, weight: Weight, room: Room) -> Result<Paragraph> {
        self.require_glyphs(text)?;
        Ok(Paragraph::new(&self.fonts, &text.value, weight, room))
    }

    /// Whether only black and white may be used.
    pub fn is_mono(&self) -> bool {
        self.palette == Palette::Mono
    }

    /// `color`, or black in `mono`.
    pub fn or_black(&self, color: Rgb) -> Rgb {
        if self.is_mono() { Rgb::BLACK } else { color }
    }

    /// The colour of outlines.
    pub fn dark(&self) -> Rgb {
        self.or_black(DARK)
    }

    /// How light the cards' background is, from 0 for black to 1 for white.
    pub fn lightness(&self) -> Result<f64> {
        let background = self.optional_color(&self.spec.look.background)?;
        Ok(background.map_or(1.0, Rgb::luma))
    }

    /// A colour that is only decoration, and so is left out in `mono`.
    pub fn optional_color(&self, color: &Option<Text>) -> Result<Option<Rgb>> {
        let color = color.as_ref().map(palette::parse_css).transpose()?;
        Ok(color.filter(|_| !self.is_mono()))
    }

    /// The pattern of this name.
    pub fn pattern(&mut self, name: &Text) -> Result<Pattern> {
        self.asked.insert(("patterns", name.value.clone()));
        let source = self.spec.look.patterns.get(&name.value).unwrap_or(name);
        Pattern::parse(&source.value).map_err(|_| {
            let choices = suggest(&source.value, Pattern::WORDS.iter().copied());
            error!("unknown-pattern", name = &source.value)
                .or_else(choices)
                .at(&source.place)
        })
    }

    /// The names that painters looked up in this table of the spec, such as `shapes`.
    pub fn names_used(&self, table: &str) -> impl Iterator<Item = &str> {
        let in_table = self.asked.iter().filter(move |(asked, _)| *asked == table);
        in_table.map(|(_, name)| name.as_str())
    }

    /// Lets this table of the spec keep its entries for `names`, which other settings would draw.
    pub fn note_undrawn<'n>(&mut self, table: &'static str, names: impl Iterator<Item = &'n str>) {
        self.undrawn
            .extend(names.map(|name| (table, name.to_owned())));
    }

    /// Each list of colours that tells a feature's values apart, with their names.
    pub fn color_features(&self) -> &[Vec<(String, Rgb)>] {
        &self.color_features
    }

    /// Whether the game would print a name under each picture.
    pub fn can_show_names(&self) -> bool {
        self.can_show_names
    }

    /// Whether the cards have a picture, a colour or a background that is not built in.
    pub fn has_own_look(&self) -> bool {
        self.has_own_art || self.spec.look.background.is_some()
    }

    /// The colour of this name, whatever the palette.
    pub fn color_of(&self, name: &Text) -> Result<Rgb> {
        palette::parse(self.spec.look.colors.get(&name.value).unwrap_or(name))
    }
}
