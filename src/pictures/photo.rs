//! A picture of pixels, cropped to what shows and no finer than print needs.

use std::{path::Path, sync::Arc};

use fast_image_resize::{
    FilterType, ResizeAlg, ResizeOptions, Resizer, images::TypedImage, pixels::U8x4,
};
use image::{Rgba, RgbaImage, imageops};
use kurbo::{Rect, Size};

use super::{
    artwork::{Artwork, Framing, round_part},
    margins,
    photo_file::{self, Photo},
};
use crate::{
    diagnostic::Result,
    scene::{Item, Raster, Rgb},
    spec::length::INCH,
};

/// For a back, which may be a logo with small letters.
const BACK_DPI: f64 = 600.0;
/// For a shape or a symbol, of which a deck may have many.
const CUT_OUT_DPI: f64 = 400.0;
/// Coarse enough for the dots to survive a photocopier.
const DITHER_DPI: f64 = 150.0;
/// On a very large card the dots are larger, so that XML readers still take the picture.
const MOST_PIXELS: f64 = 6e6;

/// The most pixels, across and down, that a picture of these proportions needs.
pub fn finest(picture: Size, framing: Framing) -> Size {
    let dpi = match framing {
        Framing { is_mono: true, .. } => DITHER_DPI,
        Framing { ground: None, .. } => CUT_OUT_DPI,
        _ => BACK_DPI,
    };
    let pixels = picture * (framing.fit.scale(picture, framing.frame) * dpi / INCH);
    let pixels = pixels * (MOST_PIXELS / pixels.area()).sqrt().min(1.0);
    pixels.round().max(Size::new(1.0, 1.0))
}

/// The contents of a photo's file, with no fewer pixels than `framing` needs. Errors name `path`.
pub fn read(file: &[u8], path: &Path, framing: Framing) -> Result<Photo> {
    if framing.ground.is_some() {
        return photo_file::decode(file, path, None);
    }
    let longest = finest(framing.frame, framing).max_side() as u32;
    let photo = photo_file::decode(file, path, Some(longest))?;
    // What is left once the paper is cut away may be a small part of it.
    if margins::is_on_paper(&photo.pixels, framing) {
        return photo_file::decode(file, path, None);
    }
    Ok(photo)
}

/// The photo, ready to print. None if nothing of it shows.
pub fn printed(mut photo: Photo, mut framing: Framing) -> Option<Artwork> {
    // It is turned upright once it is small, which takes far less time and memory.
    if photo.is_on_its_side() {
        framing.frame = Size::new(framing.frame.height, framing.frame.width);
    }
    let whole = Size::new(photo.pixels.width().into(), photo.pixels.height().into());
    let is_on_paper = framing.ground.is_none() && margins::is_on_paper(&photo.pixels, framing);
    let showing = match framing.ground {
        None => margins::showing(&photo.pixels, is_on_paper)?,
        Some(_) => {
            let size = framing.fit.showing(whole, framing.frame);
            Rect::from_center_size(whole.to_rect().center(), size)
        }
    };
    let size = finest(showing.size(), framing).min(showing.size().ceil());
    photo.pixels = scaled(&mut photo.pixels, showing, size);
    let [seen, seen_part] = [whole.to_rect(), showing].map(|it| photo.upright(it));
    let mut pixels = photo.into_seen();
    if is_on_paper {
        margins::clear_paper(&mut pixels);
    }
    if let Some(ground) = framing.ground {
        pixels
            .pixels_mut()
            .for_each(|pixel| *pixel = over(ground, *pixel));
    }
    if framing.is_mono {
        dither(&mut pixels);
    }
    let page = Artwork::page_of(Size::new(pixels.width().into(), pixels.height().into()));
    let raster = Arc::new(Raster::new(pixels));
    Some(Artwork {
        items: vec![Item::Image { raster, area: page }],
        page,
        whole_page: round_part(seen, seen_part, page),
        is_on_paper,
        dpi: Some(INCH / framing.fit.scale(showing.size(), framing.frame)),
    })
}

/// The `part` of `pixels`, scaled to `size`.
///
/// `pixels` stay as they are. The resizer's own buffers are mutable, and its large loops would be
/// compiled a second time for one that is not.
fn scaled(pixels: &mut RgbaImage, part: Rect, size: Size) -> RgbaImage {
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
        .crop(part.x0, part.y0, part.width(), part.height())
        // It takes a second copy of the picture.
        .use_alpha(pixels.pixels().any(|pixel| pixel[3] < 255));
    let mut small = RgbaImage::new(size.width as u32, size.height as u32);
    let resized = Resizer::new().resize_typed(&view(pixels), &mut view(&mut small), &options);
    resized.expect("the picture holds the part");
    small
}

/// A picture as the resizer takes it.
fn view(pixels: &mut RgbaImage) -> TypedImage<'_, U8x4> {
    let view = TypedImage::from_buffer(pixels.width(), pixels.height(), pixels);
    view.expect("a picture has four bytes for each pixel")
}

/// The opaque pixel that this one makes on `ground`.
fn over(ground: Rgb, Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgba<u8> {
    let Rgb([red, green, blue]) = ground.mixed(Rgb([red, green, blue]), f64::from(alpha) / 255.0);
    Rgba([red, green, blue, 255])
}

/// Makes every pixel black, white or clear.
fn dither(pixels: &mut RgbaImage) {
    let mut on_white = pixels.clone();
    on_white
        .pixels_mut()
        .for_each(|pixel| *pixel = over(Rgb::WHITE, *pixel));
    let mut grey = imageops::grayscale(&on_white);
    imageops::dither(&mut grey, &imageops::BiLevel);
    for (pixel, level) in pixels.pixels_mut().zip(grey.into_raw()) {
        let is_clear = level == 255 && pixel[3] < 128;
        *pixel = Rgba([level, level, level, if is_clear { 0 } else { 255 }]);
    }
}
