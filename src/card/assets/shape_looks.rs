//! A game's shapes, as the spec's `[shapes]` and `names` want them drawn.

use std::sync::Arc;

use kurbo::Size;

use super::Assets;
use crate::{
    diagnostic::{Error, Result, error, message, suggest},
    paint::palette,
    phrase::joined,
    pictures::{
        ShapeName,
        artwork::{Artwork, Framing, draws_nothing},
        colors, emoji,
        figure::Figure,
        picture, shapes,
    },
    scene::{Rgb, SMALLEST_TEXT, Symbol},
    spec::{ShapeLook, Text},
    text::{Room, Weight},
};

/// In millimetres. A game gives its sizes for this card.
const POKER_WIDTH: f64 = 63.5;

/// How a game prints its shapes.
#[derive(Debug, Clone, Copy)]
pub struct ShapeRoom {
    /// The most millimetres that one is across, on a poker card.
    pub across: f64,
    /// One can be this many times its usual size without touching another.
    pub largest_scale: f64,
}

impl Assets<'_> {
    /// The shapes of these names, ready to take a card's colour. No two may be the same.
    pub fn figures(&mut self, names: &[Text], room: ShapeRoom) -> Result<Vec<Figure>> {
        let mut figures: Vec<Figure> = Vec::new();
        for name in names {
            let figure = self.figure(name, room.across)?;
            if let Some(twin) = figures.iter().position(|other| other.is_same_as(&figure)) {
                let first = &names[twin].value;
                let error = error!("same-shape", first = first, second = &name.value);
                return Err(error.at(&self.look_of(name).picture.place));
            }
            figures.push(figure);
        }
        let printed: Vec<Text> = names.iter().map(|name| self.shape_name(name)).collect();
        ShapeName::require_distinct(&self.spec.look, names, &printed)?;
        // Where one cannot grow as far as it is asked to, the others shrink.
        let scales: Vec<f64> = names.iter().map(|name| self.look_of(name).scale).collect();
        let largest = scales.iter().copied().fold(room.largest_scale, f64::max);
        for (figure, scale) in figures.iter_mut().zip(scales) {
            figure.scale = scale * (room.largest_scale / largest);
        }
        if self.is_mono() {
            figures = figures.into_iter().map(Figure::black_and_white).collect();
        }
        Ok(figures)
    }

    /// What is printed for the shape that codes call `name`.
    pub fn shape_name(&self, name: &Text) -> Text {
        let shape = if self.has_games_shapes {
            ShapeName::of_games_shape(&self.spec.look, name)
        } else {
            ShapeName::new(&self.spec.look, name)
        };
        shape.text(&self.spec.words)
    }

    /// What `[shapes]` says of this name. By default a name is its own picture.
    fn look_of(&self, name: &Text) -> ShapeLook {
        let own = self.spec.look.shapes.get(&name.value).cloned();
        own.unwrap_or_else(|| ShapeLook::of(name.clone()))
    }

    fn figure(&mut self, name: &Text, across: f64) -> Result<Figure> {
        self.asked.insert(("shapes", name.value.clone()));
        let look = self.look_of(name);
        let source = &look.picture;
        self.has_own_art |= look.scale != 1.0 || look.rotate != 0.0;
        if let Some(figure) = Figure::built_in(&source.value) {
            return Ok(figure.turned(look.rotate));
        }
        let names_a_file =
            self.spec.look.shapes.contains_key(&name.value) && source.value.contains('.');
        if !names_a_file && !picture::is_picture(&source.value) {
            let choices = suggest(&source.value, shapes::names());
            let error = error!(
                "shape-has-no-picture",
                name = &source.value,
                choices = choices
            );
            return Err(error.at(&source.place));
        }
        self.has_own_art = true;
        let across = across * self.spec.print.card_size.min_side() / POKER_WIDTH;
        let artwork = self.artwork(source, Framing::cut_out(across, false))?;
        self.note_resolution(source, artwork.dpi);
        let key = look
            .key_color
            .as_ref()
            .or(self.spec.look.key_color.as_ref());
        let key_color = key.map(palette::parse_css).transpose()?;
        let mut figure = Figure::new(&artwork, key_color, look.rotate)
            .and_then(|figure| figure.ok_or_else(|| draws_nothing(&source.value)))
            .map_err(|error| error.at(&source.place))?;
        figure.credit = emoji::credit_for(&source.value);
        match (&look.key_color, key_color) {
            (Some(own), Some(color)) if !figure.has_key_color => {
                return Err(lacks_key(&source.value, color, &artwork).at(&own.place));
            }
            (None, Some(_)) => self.has_deck_key.push(figure.has_key_color),
            _ => {}
        }
        Ok(figure)
    }

    /// The name to print under a shape, centred on the origin. None unless the spec asks for names.
    pub fn name_tag(&mut self, name: &Text, room: Size) -> Result<Option<Arc<Symbol>>> {
        if !self.wants_names() {
            return Ok(None);
        }
        let text = self.shape_name(name);
        let room = Room {
            size: room,
            largest: 0.8 * room.height,
            smallest: SMALLEST_TEXT,
            may_cut: true,
        };
        let is_on_dark = self.lightness()? < 0.5;
        let color = if is_on_dark { Rgb::WHITE } else { self.dark() };
        let words = self.paragraph(&text, Weight::Bold, room)?;
        if words.is_cut {
            self.cut_names.push(text);
        }
        Ok(Some(Symbol::new(words.centred((0.0, 0.0), color))))
    }
}

/// The error for a picture in which nothing has the key colour.
fn lacks_key(name: &str, key: Rgb, artwork: &Artwork) -> Error {
    const MOST_NAMED: usize = 12;
    let fills = colors::fills(&artwork.items);
    let error = error!(
        "picture-lacks-key-color",
        file = name,
        color = key.to_string()
    );
    if fills.is_empty() {
        return error;
    }
    let fills = joined(fills.iter().take(MOST_NAMED), ", ");
    error.remedy(message!("choose-key-color", colors = fills))
}
