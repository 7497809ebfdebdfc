//! An opaque picture made of pixels, such as a school's logo.

use std::sync::OnceLock;

use image::{ImageEncoder, RgbImage, codecs::png::PngEncoder};

/// Opaque pixels. Its `Arc` is its identity, so that a file holds it once.
#[derive(Debug)]
pub struct Raster {
    /// Row by row, from the top.
    pub pixels: RgbImage,
    png: OnceLock<Vec<u8>>,
}

impl Raster {
    /// A picture of these pixels.
    pub fn new(pixels: RgbImage) -> Self {
        let png = OnceLock::new();
        Self { pixels, png }
    }

    /// The picture as a PNG file, encoded once.
    pub fn png(&self) -> &[u8] {
        self.png.get_or_init(|| {
            let mut png = Vec::new();
            let (width, height) = self.pixels.dimensions();
            PngEncoder::new(&mut png)
                .write_image(&self.pixels, width, height, image::ExtendedColorType::Rgb8)
                .expect("a whole image encodes into memory");
            png
        })
    }
}
