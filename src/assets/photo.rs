//! A user's PNG or JPEG, made opaque and no finer than print can show.

use std::{io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage, RgbaImage, imageops};
use kurbo::Size;

use crate::{
    error::{Error, Result},
    input,
    input::Input,
    scene::{Raster, Rgb},
    spec::length::INCH,
};

const LIMIT_MB: u64 = 30;
const MOST_MEGAPIXELS: u64 = 50;
const FINEST_DPI: f64 = 600.0;
/// Coarse enough for the dots to survive a photocopier.
const DITHER_DPI: f64 = 150.0;

/// A user's picture, the right way up, with its transparency.
pub struct Photo(RgbaImage);

impl Photo {
    /// Reads a PNG or a JPEG.
    pub fn load(input: &dyn Input, path: &Path) -> Result<Self> {
        let unreadable = |cause: &dyn std::fmt::Display| {
            Error::input(
                format!("cannot read {} as a picture: {cause}", path.display()),
                format!("use an SVG, or a PNG or JPEG of at most {MOST_MEGAPIXELS} megapixels"),
            )
        };
        let reader = ImageReader::new(Cursor::new(input::read_bytes(input, path, LIMIT_MB)?));
        let reader = reader
            .with_guessed_format()
            .map_err(|error| unreadable(&error))?;
        let mut decoder = reader.into_decoder().map_err(|error| unreadable(&error))?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(unreadable(&format!("it has {width}×{height} pixels")));
        }
        let orientation = decoder.orientation().map_err(|error| unreadable(&error))?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?;
        image.apply_orientation(orientation);
        Ok(Self(image.into_rgba8()))
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.0.width().into(), self.0.height().into())
    }

    /// The pixels to print at `size`, with `ground` showing where the picture is clear.
    pub fn printed(&self, size: Size, ground: Rgb, mono: bool) -> Raster {
        let mut pixels = RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            let [red, green, blue, alpha] = self.0.get_pixel(x, y).0;
            ground
                .mixed(Rgb([red, green, blue]), f64::from(alpha) / 255.0)
                .0
                .into()
        });
        let dpi = if mono { DITHER_DPI } else { FINEST_DPI };
        let finest = (size * (dpi / INCH)).ceil();
        if finest.width < self.size().width {
            pixels = imageops::resize(
                &pixels,
                finest.width as u32,
                finest.height as u32,
                imageops::Triangle,
            );
        }
        if mono {
            let mut grey = imageops::grayscale(&pixels);
            imageops::dither(&mut grey, &imageops::BiLevel);
            pixels = DynamicImage::from(grey).into_rgb8();
        }
        Raster::new(pixels)
    }
}
