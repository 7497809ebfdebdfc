//! A user's PNG or JPEG, made opaque and no finer than print can show.

use std::{path::Path, sync::Arc};

use image::{DynamicImage, RgbImage, imageops};
use kurbo::Size;

use super::photo_file;
use crate::{
    error::Result,
    input,
    input::Input,
    scene::{Raster, Rgb},
    spec::{Fit, length::INCH},
};

const LIMIT_MB: u64 = 30;
const FINEST_DPI: f64 = 600.0;
/// Coarse enough for the dots to survive a photocopier.
const DITHER_DPI: f64 = 150.0;

/// How a photo is to be printed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    /// The room that it has.
    pub frame: Size,
    /// Whether it lies within that room, or covers it.
    pub fit: Fit,
    /// What shows where it is clear.
    pub ground: Rgb,
    /// Whether only black and white may be used.
    pub is_mono: bool,
}

/// A photo that is ready to print.
#[derive(Clone)]
pub struct Printed {
    /// Its pixels.
    pub raster: Arc<Raster>,
    /// Its size on paper.
    pub size: Size,
    /// The dots to an inch of paper that its file has.
    pub dpi: f64,
}

/// The contents of a photo's file.
pub(super) fn read(input: &dyn Input, path: &Path) -> Result<Vec<u8>> {
    input::read_bytes(input, path, LIMIT_MB)
}

/// A PNG or JPEG file, ready to print. Errors name `path`.
pub(super) fn printed(file: &[u8], path: &Path, framing: Framing) -> Result<Printed> {
    let photo = photo_file::decode(file, path)?;
    let dots = Size::new(photo.width().into(), photo.height().into());
    let dot = framing.fit.scale(dots, framing.frame);
    let size = dots * dot;
    let mut pixels = RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
        let [red, green, blue, alpha] = photo.get_pixel(x, y).0;
        let opacity = f64::from(alpha) / 255.0;
        framing
            .ground
            .mixed(Rgb([red, green, blue]), opacity)
            .0
            .into()
    });
    let dpi = if framing.is_mono {
        DITHER_DPI
    } else {
        FINEST_DPI
    };
    let finest = (size * (dpi / INCH)).ceil();
    if finest.width < dots.width {
        pixels = imageops::resize(
            &pixels,
            finest.width as u32,
            finest.height as u32,
            imageops::Triangle,
        );
    }
    if framing.is_mono {
        let mut grey = imageops::grayscale(&pixels);
        imageops::dither(&mut grey, &imageops::BiLevel);
        pixels = DynamicImage::from(grey).into_rgb8();
    }
    Ok(Printed {
        raster: Arc::new(Raster::new(DynamicImage::from(pixels).into_rgba8())),
        size,
        dpi: INCH / dot,
    })
}
