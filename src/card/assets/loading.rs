//! From what a spec writes for a picture to the picture: a built-in shape, an emoji or a file.

use std::{path::Path, sync::Arc};

use kurbo::Affine;

use super::Assets;
use crate::{
    diagnostic::{Result, error},
    input,
    paint::palette,
    pictures::{
        PhotoCache, Ready,
        artwork::{Artwork, Framing},
        colors,
        emoji::{self, Emoji},
        figure::Figure,
        picture::Picture,
        shapes,
    },
    progress::require_uninterrupted,
    scene::{Rgb, Stroke, Symbol},
    spec::Text,
    threads,
};

/// It leaves room for a photo of 200 megapixels.
const LIMIT_MB: u64 = 100;
/// A phone's photo takes about 100 MB while it is read, so no more than this many are at once.
pub const MOST_AT_ONCE: usize = 3;

impl Assets<'_> {
    /// The picture that `source` stands for, as it was drawn.
    pub fn artwork(&self, source: &Text, framing: Framing) -> Result<Artwork> {
        Ok(self.ready(source, framing, self.photos)?.artwork.clone())
    }

    fn ready(&self, source: &Text, framing: Framing, photos: &PhotoCache) -> Result<Arc<Ready>> {
        let read = || {
            if let Some(figure) = Figure::built_in(&source.value) {
                return self
                    .in_its_own_color(&figure, &source.value)
                    .map(Ready::new);
            }
            if let Some(emoji) = Emoji::meant(&source.value)? {
                self.emojis.note_use();
                let file = emoji.svg().as_bytes();
                return photos.ready(file, Path::new(&source.value), framing);
            }
            let path = self.spec.look.path(source);
            let file = input::read_bytes(self.input, &path, LIMIT_MB)?;
            photos.ready(&file, &path, framing)
        };
        read().map_err(|error| error.at(&source.place))
    }

    fn in_its_own_color(&self, figure: &Figure, name: &str) -> Result<Artwork> {
        let color = palette::parse(&shapes::natural_color(name).to_owned().into())?;
        let body = if self.is_mono() { Rgb::WHITE } else { color };
        let layers = figure.layers(Some(Stroke::round(self.dark(), 22.0)));
        let figure_alone = Symbol::new(layers.plain());
        Ok(Artwork {
            items: vec![figure_alone.place(Affine::IDENTITY, Some(body))],
            page: figure.bounds.inset(15.0),
            whole_page: figure.bounds.inset(15.0),
            is_on_paper: false,
            dpi: None,
        })
    }

    /// The pictures of `sources`, each printed at most `across` millimetres wide. No two may be the same.
    /// Built-in pictures are known to be clear. Those that `are_own` may need a hairline, and are proved.
    pub fn pictures(
        &mut self,
        sources: &[Text],
        across: f64,
        are_own: bool,
    ) -> Result<Vec<Picture>> {
        self.has_own_art |= are_own;
        self.progress.begin_pictures(sources.len() as u64);
        let loaded = threads::map(sources, MOST_AT_ONCE, |source| {
            let loaded = self.symbol(source, across, are_own, self.photos)?;
            self.progress.picture_done();
            Ok(loaded)
        })?;
        let mut pictures: Vec<Picture> = Vec::new();
        for (source, (picture, dpi)) in sources.iter().zip(loaded) {
            let is_twin =
                |other: &Picture| colors::same(&other.symbol.items, &picture.symbol.items);
            if let Some(twin) = pictures.iter().position(is_twin) {
                let (first, second) = (&sources[twin].value, &source.value);
                let error = if self.is_mono() {
                    error!("same-symbol-in-mono", first = first, second = second)
                } else {
                    error!("same-symbol", first = first, second = second)
                };
                return Err(error.at(&source.place));
            }
            self.note_resolution(source, dpi);
            pictures.push(picture);
        }
        Ok(pictures)
    }

    /// One of the user's pictures in the same way, which is on no card that is drawn, and so is not kept.
    pub fn passing_picture(&self, source: &Text, across: f64) -> Result<Picture> {
        Ok(self.symbol(source, across, true, &PhotoCache::default())?.0)
    }

    /// A picture as a symbol, and the dots to an inch that its file has.
    fn symbol(
        &self,
        source: &Text,
        across: f64,
        is_own: bool,
        photos: &PhotoCache,
    ) -> Result<(Picture, Option<f64>)> {
        require_uninterrupted(self.progress)?;
        let framing = Framing {
            is_symbol: true,
            ..Framing::cut_out(across, self.is_mono())
        };
        let ground = self.optional_color(&self.spec.look.background)?;
        let ready = self.ready(source, framing, photos)?;
        let artwork = &ready.artwork;
        // Where paper was cut away, a shadow fades into it and has no edge.
        let ground = (is_own && !artwork.is_on_paper).then(|| ground.unwrap_or(Rgb::WHITE));
        let picture = ready.symbol(ground, || {
            let mut items = artwork.without_paper();
            if self.is_mono() {
                items = colors::in_black_and_white(items);
            }
            let picture = Picture::new(items, emoji::credit_for(&source.value));
            match ground {
                Some(ground) => picture.with_hairline(ground, self.is_mono()),
                None => Ok(picture),
            }
        })?;
        Ok((picture, artwork.dpi))
    }

    /// Whether each picture is to have its name under it.
    pub fn wants_names(&mut self) -> bool {
        self.can_show_names = true;
        self.spec.look.names.value
    }
}
