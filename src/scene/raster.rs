//! An opaque picture made of pixels, such as a school's logo.

use std::sync::OnceLock;

use image::{ExtendedColorType, ImageEncoder, RgbImage, codecs::png::PngEncoder};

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

    /// One byte for each pixel, if none has any colour. A printer then uses black toner alone.
    pub fn greys(&self) -> Option<Vec<u8>> {
        let grey = |&image::Rgb([red, green, blue])| (red == green && green == blue).then_some(red);
        self.pixels.pixels().map(grey).collect()
    }

    /// The picture as a PNG file, encoded once.
    pub fn png(&self) -> &[u8] {
        self.png.get_or_init(|| {
            let mut png = Vec::new();
            let (width, height) = self.pixels.dimensions();
            let encoder = PngEncoder::new(&mut png);
            let written = match self.greys() {
                Some(greys) => encoder.write_image(&greys, width, height, ExtendedColorType::L8),
                None => encoder.write_image(&self.pixels, width, height, ExtendedColorType::Rgb8),
            };
            written.expect("a whole image encodes into memory");
            png
        })
    }
}
