//! From what a spec writes for a picture to the picture: a built-in shape, an emoji or a file.

use std::{path::Path, sync::Arc};

use super::{
    Assets,
    artwork::{Artwork, Framing},
    colors_of,
    emoji::Emoji,
    figure::Figure,
    palette,
    picture::{self, Picture},
    shapes,
};
use crate::{
    error::{Error, Result},
    input,
    progress::require_uninterrupted,
    report::{counted, joined, suggest},
    scene::{Rgb, Room, SMALLEST_TEXT, Stroke, Symbol, Weight},
    spec::{ShapeLook, Text},
    threads,
};

const LIMIT_MB: u64 = 30;
/// In millimetres. A game gives its sizes for this card.
const POKER_WIDTH: f64 = 63.5;
/// A phone's photo takes about 100 MB while it is read, so no more than this many are at once.
const MOST_AT_ONCE: usize = 3;
/// A shape or a symbol with fewer dots to the inch, at its largest, gets a warning.
const COARSE_DPI: f64 = 100.0;

/// How a game prints its shapes.
#[derive(Debug, Clone, Copy)]
pub struct ShapeRoom {
    /// The most millimetres that one is across, on a poker card.
    pub across: f64,
    /// One can be this many times its usual size without touching another.
    pub largest_scale: f64,
}

impl Assets<'_> {
    /// The picture that `source` stands for, as it was drawn.
    pub fn artwork(&self, source: &Text, framing: Framing) -> Result<Artwork> {
        let read = || {
            if let Some(figure) = Figure::built_in(&source.value) {
                return self.in_its_own_color(&figure, &source.value);
            }
            if let Some(emoji) = Emoji::meant(&source.value)? {
                self.emojis.note_use();
                let file = emoji.svg().as_bytes();
                return self.photos.artwork(file, Path::new(&source.value), framing);
            }
            let path = self.spec.look.path(source);
            let file = input::read_bytes(self.input, &path, LIMIT_MB)?;
            self.photos.artwork(&file, &path, framing)
        };
        read().map_err(|error| error.at(&source.place))
    }

    fn in_its_own_color(&self, figure: &Figure, name: &str) -> Result<Artwork> {
        let color = palette::parse(&shapes::natural_color(name).to_owned().into())?;
        let body = if self.is_mono() { Rgb::WHITE } else { color };
        let layers = figure.layers(Some(Stroke::round(self.dark(), 22.0)));
        let figure_alone = Symbol::new(layers.plain());
        Ok(Artwork {
            items: vec![figure_alone.place(kurbo::Affine::IDENTITY, Some(body))],
            page: figure.bounds.inset(15.0),
            dpi: None,
        })
    }

    /// The pictures of `sources`, each printed at most `across` millimetres wide. No two may be the same.
    pub fn pictures(&mut self, sources: &[Text], across: f64) -> Result<Vec<Picture>> {
        let framing = Framing::cut_out(across, self.is_mono());
        self.progress.begin_pictures(sources.len() as u64);
        let loaded = threads::map(sources, MOST_AT_ONCE, |source| {
            require_uninterrupted(self.progress)?;
            let artwork = self.artwork(source, framing)?;
            let mut items = artwork.without_paper();
            if self.is_mono() {
                items = picture::in_black_and_white(items);
            }
            self.progress.picture_done();
            Ok((Picture::new(items), artwork.dpi))
        })?;
        let mut pictures: Vec<Picture> = Vec::new();
        for (source, (picture, dpi)) in sources.iter().zip(loaded) {
            let is_twin =
                |other: &Picture| colors_of::same(&other.symbol.items, &picture.symbol.items);
            if let Some(twin) = pictures.iter().position(is_twin) {
                let in_mono = if self.is_mono() {
                    " in black and white"
                } else {
                    ""
                };
                return Err(source.place.error(
                    format!(
                        "`{}` and `{}` are the same picture{in_mono}",
                        sources[twin].value, source.value
                    ),
                    "leave one out, or put another in its place",
                ));
            }
            self.note_resolution(source, dpi);
            pictures.push(picture);
        }
        Ok(pictures)
    }

    /// The shapes of these names, ready to take a card's colour. No two may be the same.
    pub fn figures(&mut self, names: &[Text], room: ShapeRoom) -> Result<Vec<Figure>> {
        let mut figures: Vec<Figure> = Vec::new();
        for name in names {
            let figure = self.figure(name, room.across)?;
            if let Some(twin) = figures.iter().position(|other| other.is_same_as(&figure)) {
                return Err(self.look_of(name).picture.place.error(
                    format!(
                        "`{}` and `{}` are the same picture",
                        names[twin].value, name.value
                    ),
                    "give each a picture of its own under [shapes]",
                ));
            }
            figures.push(figure);
        }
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
            return Err(source.place.error(
                format!("there is no picture for `{}`", source.value),
                format!(
                    "name an emoji or a picture's file for it under [shapes], or {}",
                    suggest(&source.value, shapes::names())
                ),
            ));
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
        let figure = Figure::new(&artwork, key_color, look.rotate);
        let figure = figure.map_err(|error| error.at(&source.place))?;
        let figure =
            figure.ok_or_else(|| super::artwork::draws_nothing(&source.value).at(&source.place))?;
        if let (Some(key), Some(color)) = (key, key_color) {
            if figure.has_key_color {
                self.found_key_color |= look.key_color.is_none();
            } else if look.key_color.is_some() {
                return Err(lacks_key(&source.value, color, &artwork).at(&key.place));
            } else if figure.is_tinted() && self.missed_key_color.is_none() {
                self.missed_key_color =
                    Some(lacks_key(&source.value, color, &artwork).at(&key.place));
            }
        }
        Ok(figure)
    }

    fn note_resolution(&mut self, source: &Text, dpi: Option<f64>) {
        if dpi.is_some_and(|dpi| dpi < COARSE_DPI) {
            self.coarse.push(source.value.clone());
        }
    }

    /// The warning for shapes and symbols that have too few pixels.
    pub fn coarse_pictures(&self) -> Option<String> {
        const MOST_NAMED: usize = 5;
        let more = if self.coarse.len() > MOST_NAMED {
            ", …"
        } else {
            ""
        };
        (!self.coarse.is_empty()).then(|| {
            format!(
                "{} will look coarse, at under {COARSE_DPI} dpi ({}{more}); use files with more pixels, or SVG",
                counted(self.coarse.len() as u128, "picture"),
                joined(self.coarse.iter().take(MOST_NAMED), ", ")
            )
        })
    }

    /// Whether each picture is to have its name under it.
    pub fn wants_names(&mut self) -> bool {
        self.can_show_names = true;
        self.spec.look.names.value
    }

    /// The name to print under a shape, centred on the origin. None unless the spec asks for names.
    pub fn name_tag(&mut self, name: &Text, room: kurbo::Size) -> Result<Option<Arc<Symbol>>> {
        if !self.wants_names() {
            return Ok(None);
        }
        let source = self.look_of(name).picture;
        // A cat that stands in for the oval is no oval.
        let is_stand_in = shapes::names().any(|built_in| built_in == name.value);
        let text = if is_stand_in || picture::is_picture(&name.value) {
            source.place.holding(picture::plain_name(&source.value))
        } else {
            name.clone()
        };
        let room = Room {
            size: room,
            largest: 0.8 * room.height,
            smallest: SMALLEST_TEXT,
            may_cut: true,
        };
        let background = self.optional_color(&self.spec.look.background)?;
        let is_on_dark = background.is_some_and(|color| color.luma() < 0.5);
        let color = if is_on_dark { Rgb::WHITE } else { self.dark() };
        let words = self.paragraph(&text, Weight::Bold, room)?;
        Ok(Some(Symbol::new(words.centred((0.0, 0.0), color))))
    }
}

/// The error for a picture in which nothing has the key colour.
fn lacks_key(name: &str, key: Rgb, artwork: &Artwork) -> Error {
    const MOST_NAMED: usize = 12;
    let fills = colors_of::fills(&artwork.items);
    let others = if fills.is_empty() {
        String::new()
    } else {
        format!(
            ", or set it to one of: {}",
            joined(fills.iter().take(MOST_NAMED), ", ")
        )
    };
    Error::input(
        format!("nothing in {name} is filled with the key colour {key}"),
        format!("leave out key_color, so that the whole picture is tinted{others}"),
    )
}
