//! Pictures made of pixels: a page as PNG or JPEG, with its resolution recorded.

use std::io::Write;

use image::{
    ExtendedColorType, RgbaImage,
    codecs::jpeg::{JpegEncoder, PixelDensity},
};
use kurbo::{Affine, Size};
use resvg::tiny_skia::Pixmap;

use super::canvas::Canvas;
use crate::{
    diagnostic::{Error, Result, error},
    progress::{Progress, require_uninterrupted},
    scene::{Page, Rgb, whiten_clear},
    spec::{Format, length::INCH},
};

/// The largest picture. A4 at 1200 dpi fits.
const MOST_MEGAPIXELS: f64 = 150.0;
/// High enough to keep the edges of flat colours clean.
const JPEG_QUALITY: u8 = 95;
/// A page is drawn in bands of at most this size, so that its own does not set its memory.
/// Small bands stay in the processor's cache, but a shape is drawn for each one that it touches.
const MOST_BAND_ROWS: u32 = 120;
const MOST_BAND_PIXELS: u32 = 2_000_000;
/// The most pictures that are made at once, and the most bytes of whole JPEG pictures among them.
const MOST_AT_ONCE: usize = 8;
const MOST_JPEG_BYTES: usize = 400_000_000;

/// The width and the height in pixels, if they are within the limit.
pub fn count(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let pixels = (size * (f64::from(dpi) / INCH)).round();
    if pixels.area() > MOST_MEGAPIXELS * 1e6 {
        return Err(error!(
            "too-many-pixels-to-draw",
            width = size.width,
            height = size.height,
            dpi = dpi.to_string(),
            limit = MOST_MEGAPIXELS
        ));
    }
    Ok((pixels.width as u32, pixels.height as u32))
}

/// How many pictures of this width and height may be made at once, on any number of cores.
pub fn most_at_once(format: Format, (width, height): (u32, u32)) -> usize {
    if format != Format::Jpg {
        return MOST_AT_ONCE;
    }
    let bytes = 3 * width as usize * height as usize;
    (MOST_JPEG_BYTES / bytes.max(1)).clamp(1, MOST_AT_ONCE)
}

/// A page as a PNG file: on white, unless it is cut out.
pub fn png(page: &Page, dpi: u32, progress: &dyn Progress) -> Result<Vec<u8>> {
    let (width, height) = count(page.size, dpi)?;
    let per_metre = (f64::from(dpi) * 1000.0 / INCH).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    // Print services refuse an alpha channel.
    encoder.set_color(if page.is_cut_out {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if let Some(credit) = page.credit() {
        let added = encoder.add_text_chunk("Copyright".into(), credit.in_full.into());
        added.map_err(failed)?;
    }
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    let mut samples = Vec::new();
    in_bands(page, dpi.into(), !page.is_cut_out, |band| {
        require_uninterrupted(progress)?;
        if page.is_cut_out {
            // A program that drops the opacity shows paper, and not black.
            let mut pixels = straight(band.clone());
            whiten_clear(&mut pixels);
            return rows.write_all(&pixels).map_err(failed);
        }
        let mut last_row: &[u8] = &[];
        for row in band.data().chunks_exact(4 * width as usize) {
            // Many rows are blank.
            if row != last_row {
                samples.clear();
                push_colors(&mut samples, row);
                last_row = row;
            }
            rows.write_all(&samples).map_err(failed)?;
        }
        Ok(())
    })?;
    rows.finish().map_err(failed)?;
    writer.finish().map_err(failed)?;
    Ok(bytes)
}

/// A page as a JPEG file, on white.
pub fn jpeg(page: &Page, dpi: u32, progress: &dyn Progress) -> Result<Vec<u8>> {
    let (width, height) = count(page.size, dpi)?;
    let mut samples = Vec::with_capacity(3 * width as usize * height as usize);
    in_bands(page, dpi.into(), true, |band| {
        push_colors(&mut samples, band.data());
        require_uninterrupted(progress)
    })?;
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    encoder.set_pixel_density(PixelDensity::dpi(dpi as u16));
    let written = encoder.encode(&samples, width, height, ExtendedColorType::Rgb8);
    written.map_err(failed)?;
    if let Some(credit) = page.credit() {
        add_jpeg_comment(&mut bytes, credit.in_full);
    }
    Ok(bytes)
}

/// Puts a comment after the JFIF header, which must open the file. A segment is a marker of two bytes,
/// and then a length that counts its own two.
fn add_jpeg_comment(file: &mut Vec<u8>, text: &str) {
    let header_end = 4 + usize::from(u16::from_be_bytes([file[4], file[5]]));
    let length = (text.len() as u16 + 2).to_be_bytes();
    let comment = [&[0xFF, 0xFE], &length, text.as_bytes()].concat();
    file.splice(header_end..header_end, comment);
}

/// A page's pixels, on white.
pub fn on_paper(page: &Page, dpi: u32) -> Result<RgbaImage> {
    count(page.size, dpi)?;
    whole(page, dpi.into(), true)
}

/// The colour of each pixel, row by row, with this many to a millimetre.
pub fn colors(page: &Page, per_millimetre: f64) -> Result<Vec<Rgb>> {
    let pixels = whole(page, per_millimetre * INCH, true)?;
    Ok(pixels.pixels().map(|p| Rgb([p[0], p[1], p[2]])).collect())
}

/// A page with nothing behind its items, at one pixel to a millimetre.
pub fn see_through(page: &Page) -> Result<RgbaImage> {
    whole(page, INCH, false)
}

/// tiny-skia's pixels, with their colours no longer multiplied by their opacity.
pub fn straight(pixmap: Pixmap) -> RgbaImage {
    let pixels = RgbaImage::from_raw(pixmap.width(), pixmap.height(), straight_samples(&pixmap));
    pixels.expect("a pixmap has four bytes for each pixel")
}

/// tiny-skia's own way divides at each clear pixel too, and those are most of many pictures.
fn straight_samples(pixmap: &Pixmap) -> Vec<u8> {
    let mut samples = pixmap.data().to_vec();
    for (to, from) in samples
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .zip(pixmap.pixels())
    {
        if (1..255).contains(&from.alpha()) {
            let color = from.demultiply();
            *to = [color.red(), color.green(), color.blue(), color.alpha()];
        }
    }
    samples
}

fn whole(page: &Page, dpi: f64, is_on_white: bool) -> Result<RgbaImage> {
    let mut samples = Vec::new();
    let mut width = 1;
    in_bands(page, dpi, is_on_white, |band| {
        width = band.width();
        samples.extend(straight_samples(band));
        Ok(())
    })?;
    let height = samples.len() as u32 / 4 / width;
    Ok(RgbaImage::from_raw(width, height, samples).expect("the bands are whole rows"))
}

/// Draws a page from the top down, and gives each band of rows to `take`.
fn in_bands(
    page: &Page,
    dpi: f64,
    is_on_white: bool,
    mut take: impl FnMut(&Pixmap) -> Result<()>,
) -> Result<()> {
    let scale = dpi / INCH;
    let size = (page.size * scale).round();
    let (width, height) = (size.width as u32, size.height as u32);
    let empty = || error!("no-pixels-to-draw").not_the_inputs_fault();
    let blank = |rows| Pixmap::new(width, rows).ok_or_else(empty);
    let rows = (MOST_BAND_PIXELS / width.max(1))
        .clamp(1, MOST_BAND_ROWS)
        .min(height);
    let mut band = blank(rows)?;
    let mut canvas = Canvas::default();
    for top in (0..height).step_by(rows as usize) {
        if height - top < rows {
            band = blank(height - top)?;
        }
        band.data_mut().fill(if is_on_white { 255 } else { 0 });
        let at = Affine::scale(scale).then_translate((0.0, -f64::from(top)).into());
        canvas.draw(&page.items, at, Rgb::BLACK, &mut band);
        take(&band)?;
    }
    Ok(())
}

/// Adds each pixel's red, green and blue to `samples`.
fn push_colors(samples: &mut Vec<u8>, pixels: &[u8]) {
    let start = samples.len();
    samples.resize(start + pixels.len() / 4 * 3, 255);
    // Most pixels are white. Skipping those, and repeated rows, saves a tenth of a PNG's time.
    let (fours, last_pixels) = pixels.as_chunks::<16>();
    let (places, last_places) = samples[start..].as_chunks_mut::<12>();
    for (four, place) in fours.iter().zip(places) {
        if *four != [255; 16] {
            copy_colors(four, place);
        }
    }
    copy_colors(last_pixels, last_places);
}

#[inline]
fn copy_colors(pixels: &[u8], samples: &mut [u8]) {
    for (pixel, color) in pixels.chunks_exact(4).zip(samples.chunks_exact_mut(3)) {
        color.copy_from_slice(&pixel[..3]);
    }
}

/// An encoder's refusal.
fn failed(detail: impl ToString) -> Error {
    error!("cannot-encode-picture", detail = detail.to_string()).not_the_inputs_fault()
}
