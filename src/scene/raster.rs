//! A picture made of pixels, such as a photo, and the forms in which files hold it.

use std::sync::OnceLock;

use image::{
    ExtendedColorType, ImageEncoder, Rgba, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
};

/// High enough that nothing of the compression shows in print.
const JPEG_QUALITY: u8 = 88;
/// A smaller picture takes little room as it is.
const FEWEST_JPEG_PIXELS: usize = 10_000;

/// Pixels, which may be see-through. Its `Arc` is its identity, so that a file holds it once.
#[derive(Debug)]
pub struct Raster {
    /// Row by row, from the top.
    pub pixels: RgbaImage,
    /// Whether no pixel has any colour. A printer then uses black toner alone.
    pub is_grey: bool,
    /// Whether nothing shows through.
    pub is_opaque: bool,
    /// The colours as a JPEG file, if they vary as a photo's do.
    pub jpeg: Option<Vec<u8>>,
    png: OnceLock<Vec<u8>>,
}

impl Raster {
    /// A picture of these pixels.
    pub fn new(mut pixels: RgbaImage) -> Self {
        // A viewer that smooths a picture mixes in the colour of its clear pixels.
        whiten_clear(&mut pixels);
        let mut raster = Self {
            is_grey: pixels.pixels().all(|p| p[0] == p[1] && p[1] == p[2]),
            is_opaque: pixels.pixels().all(|pixel| pixel[3] == 255),
            pixels,
            jpeg: None,
            png: OnceLock::new(),
        };
        if is_like_a_photo(&raster.pixels) {
            let mut file = Vec::new();
            raster.write_colors(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY));
            raster.jpeg = Some(file);
        }
        raster
    }

    /// Each pixel's red, green and blue, or its one level if the picture is grey.
    pub fn samples(&self) -> Vec<u8> {
        let pixels = self.pixels.as_chunks::<4>().0.iter();
        if self.is_grey {
            pixels.map(|pixel| pixel[0]).collect()
        } else {
            Vec::from_iter(pixels.map(|p| [p[0], p[1], p[2]])).into_flattened()
        }
    }

    /// The whole picture as a file: `jpeg` or `png`, and its bytes. It is encoded once.
    pub fn file(&self) -> (&'static str, &[u8]) {
        if let Some(jpeg) = self.jpeg.as_ref().filter(|_| self.is_opaque) {
            return ("jpeg", jpeg);
        }
        let png = self.png.get_or_init(|| {
            if !self.is_opaque {
                return as_png(&self.pixels);
            }
            let mut file = Vec::new();
            self.write_colors(PngEncoder::new(&mut file));
            file
        });
        ("png", png)
    }

    fn write_colors(&self, encoder: impl ImageEncoder) {
        let (width, height) = self.pixels.dimensions();
        let layout = if self.is_grey {
            ExtendedColorType::L8
        } else {
            ExtendedColorType::Rgb8
        };
        let written = encoder.write_image(&self.samples(), width, height, layout);
        written.expect("a whole image encodes into memory");
    }
}

/// Gives each wholly clear pixel the colour white.
pub fn whiten_clear(pixels: &mut RgbaImage) {
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = Rgba([255, 255, 255, 0]);
    }
}

/// A PNG file of these pixels.
pub fn as_png(pixels: &RgbaImage) -> Vec<u8> {
    let mut file = Vec::new();
    let written = pixels.write_with_encoder(PngEncoder::new(&mut file));
    written.expect("a whole image encodes into memory");
    file
}

/// Whether many pixels differ a little from the one before. In flat art they are mostly the same,
/// and in a dithered picture the same or opposite.
fn is_like_a_photo(pixels: &RgbaImage) -> bool {
    let fits_a_jpeg = pixels.width().max(pixels.height()) <= u16::MAX.into();
    let mut showing = 0;
    let mut shaded = 0;
    for pair in pixels.as_chunks::<4>().0.windows(2) {
        if pair[0][3] > 0 {
            let step = (0..3)
                .map(|part| pair[0][part].abs_diff(pair[1][part]))
                .max();
            showing += 1;
            shaded += usize::from(matches!(step, Some(1..=254)));
        }
    }
    fits_a_jpeg && showing >= FEWEST_JPEG_PIXELS && 4 * shaded > showing
}
