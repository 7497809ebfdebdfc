//! PNG: resvg's rendering of our SVG, with its resolution recorded.

use kurbo::Size;
use resvg::tiny_skia::{Color, Pixmap, Transform};

use crate::{
    error::{Error, Result},
    scene::Page,
    spec::{length::INCH, size::describe},
};

/// The largest picture. A4 at 1200 dpi fits.
const MOST_MEGAPIXELS: f64 = 150.0;

/// The width and the height in pixels, if they are within the limit.
pub fn pixels(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let pixels = (size * (f64::from(dpi) / INCH)).round();
    if pixels.area() > MOST_MEGAPIXELS * 1e6 {
        return Err(Error::input(
            format!(
                "{} at {dpi} dpi is over the limit of {MOST_MEGAPIXELS} megapixels",
                describe(size)
            ),
            "lower the dpi, or use PDF or SVG, which have no pixels",
        ));
    }
    Ok((pixels.width as u32, pixels.height as u32))
}

/// A page as a PNG file, on white.
pub fn document(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| {
        Error::other(
            format!("cannot draw the PNG: {cause}"),
            "use PDF or SVG, or simpler art",
        )
    };
    let (width, height) = pixels(page.size, dpi)?;
    let options = usvg::Options {
        dpi: dpi as f32,
        ..Default::default()
    };
    let tree = usvg::Tree::from_str(
        &super::svg::document("", page),
        &options,
        &Default::default(),
    );
    let tree = tree.map_err(|error| failed(&error))?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failed(&"it has no pixels"))?;
    pixmap.fill(Color::WHITE);
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    // Print services refuse an alpha channel.
    let mut samples = pixmap.take();
    let count = samples.len() / 4;
    for pixel in 0..count {
        samples.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
    }
    let per_metre = (f64::from(dpi) * 1000.0 / INCH).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header().map_err(|error| failed(&error))?;
    let written = writer
        .write_image_data(&samples[..3 * count])
        .and_then(|()| writer.finish());
    written.map_err(|error| failed(&error))?;
    Ok(bytes)
}
