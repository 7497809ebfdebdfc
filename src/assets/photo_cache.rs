//! The photos that were last made ready to print. The web page draws its deck again after every
//! change, and a phone's photo takes it seconds to decode and scale.

use std::{
    collections::VecDeque,
    hash::BuildHasher,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxBuildHasher;

use super::photo::{self, Framing, Printed};
use crate::{error::Result, input::Input};

/// Enough to go back and forth between a few settings.
const MOST_KEPT: usize = 4;

/// Photos by their file's contents and their framing, oldest first. A clone shares them.
#[derive(Clone, Default)]
pub struct PhotoCache(Arc<Mutex<VecDeque<Entry>>>);

struct Entry {
    file_hash: u64,
    framing: Framing,
    printed: Printed,
}

impl PhotoCache {
    /// The PNG or JPEG at `path`, ready to print. The file is read each time, as it may have changed.
    pub fn printed(&self, input: &dyn Input, path: &Path, framing: Framing) -> Result<Printed> {
        let file = photo::read(input, path)?;
        let file_hash = FxBuildHasher.hash_one(&file);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |entry: &&Entry| entry.file_hash == file_hash && entry.framing == framing;
        if let Some(entry) = kept.iter().find(is_wanted) {
            return Ok(entry.printed.clone());
        }
        let printed = photo::printed(&file, path, framing)?;
        if kept.len() == MOST_KEPT {
            kept.pop_front();
        }
        kept.push_back(Entry {
            file_hash,
            framing,
            printed: printed.clone(),
        });
        Ok(printed)
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, path::PathBuf};

    use image::RgbaImage;
    use kurbo::Size;

    use super::*;
    use crate::{
        scene::{Raster, Rgb},
        spec::Fit,
    };

    #[test]
    fn a_photo_is_made_again_only_when_its_file_or_its_framing_changes() {
        let cache = PhotoCache::default();
        let raster = |grey: u8, is_mono: bool| {
            let picture = Raster::new(RgbaImage::from_pixel(2, 2, [grey, grey, grey, 255].into()));
            let files = BTreeMap::from([(PathBuf::from("a.png"), picture.file().1.to_vec())]);
            let framing = Framing {
                frame: Size::new(50.0, 50.0),
                fit: Fit::Cover,
                ground: Rgb::WHITE,
                is_mono,
            };
            let printed = cache.printed(&files, Path::new("a.png"), framing);
            printed.unwrap().raster
        };
        let first = raster(10, false);
        assert_eq!(raster(20, false).pixels[(0, 0)][0], 20);
        assert_eq!(raster(10, true).pixels[(0, 0)][0], 0);
        assert!(Arc::ptr_eq(&first, &raster(10, false)));
        raster(30, false);
        raster(40, false);
        assert!(!Arc::ptr_eq(&first, &raster(10, false)));
    }
}
