//! The pictures that were last made ready to print. The web page draws its deck again after every
//! change, and a phone's photo takes it seconds to decode and scale.

use std::{
    collections::VecDeque,
    hash::BuildHasher,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxBuildHasher;

use super::{
    artwork::{Artwork, Framing},
    picture::Picture,
    reading,
};
use crate::{diagnostic::Result, scene::Rgb};

/// Enough for the largest deck of pictures.
const MOST_KEPT: usize = 400;
/// They take four bytes each.
const MOST_PIXELS_KEPT: usize = 50_000_000;

/// Pictures by their file's contents and their framing, oldest first. A clone shares them.
#[derive(Clone, Default)]
pub struct PhotoCache(Arc<Mutex<VecDeque<Entry>>>);

/// A hash of a file with its framing, and what was made of those.
type Entry = ((u64, Framing), Arc<Ready>);

/// A picture that is ready to print.
pub struct Ready {
    /// As its file has it.
    pub artwork: Artwork,
    /// The symbol that was last made of it, with the ground that its hairline is for.
    symbol: Mutex<Option<(Option<Rgb>, Picture)>>,
}

impl Ready {
    /// This artwork, of which no symbol is made yet.
    pub fn new(artwork: Artwork) -> Arc<Self> {
        let symbol = Mutex::default();
        Arc::new(Self { artwork, symbol })
    }

    /// Its symbol for this ground. If that is not the last one, it comes from `make`.
    pub fn symbol(
        &self,
        ground: Option<Rgb>,
        make: impl FnOnce() -> Result<Picture>,
    ) -> Result<Picture> {
        let mut last = self.symbol.lock().unwrap_or_else(PoisonError::into_inner);
        let picture = match last.take() {
            Some((known, picture)) if known == ground => picture,
            _ => make()?,
        };
        *last = Some((ground, picture.clone()));
        Ok(picture)
    }
}

impl PhotoCache {
    /// The picture in `file`. Errors name `path`.
    pub fn ready(&self, file: &[u8], path: &Path, framing: Framing) -> Result<Arc<Ready>> {
        let key = (FxBuildHasher.hash_one(file), framing);
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, ready)) = lock().iter().find(|(known, _)| *known == key) {
            return Ok(ready.clone());
        }
        let ready = Ready::new(reading::file(file, path, framing)?);
        let mut kept = lock();
        kept.push_back((key, ready.clone()));
        let pixels = |(_, ready): &Entry| ready.artwork.pixel_count();
        while kept.len() > MOST_KEPT || kept.iter().map(pixels).sum::<usize>() > MOST_PIXELS_KEPT {
            kept.pop_front();
        }
        Ok(ready)
    }

    /// Its artwork alone.
    pub fn artwork(&self, file: &[u8], path: &Path, framing: Framing) -> Result<Artwork> {
        Ok(self.ready(file, path, framing)?.artwork.clone())
    }
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;
    use crate::scene::{Item, as_png};

    #[test]
    fn a_photo_is_made_again_only_when_its_file_or_its_framing_changes() {
        let cache = PhotoCache::default();
        let raster = |grey: u8, across: usize, is_mono: bool| {
            let file = as_png(&RgbaImage::from_pixel(2, 2, [grey, grey, grey, 255].into()));
            let framing = Framing::cut_out(across as f64, is_mono);
            let artwork = cache.artwork(&file, Path::new("a.png"), framing).unwrap();
            match &artwork.items[0] {
                Item::Image { raster, .. } => raster.clone(),
                other => panic!("{other:?}"),
            }
        };
        let first = raster(10, 9, false);
        assert_eq!(raster(20, 9, false).pixels[(0, 0)][0], 20);
        assert_eq!(raster(10, 9, true).pixels[(0, 0)][0], 0);
        assert!(Arc::ptr_eq(&first, &raster(10, 9, false)));
        for across in 1..=MOST_KEPT {
            raster(30, across, false);
        }
        assert!(!Arc::ptr_eq(&first, &raster(10, 9, false)));
    }
}
