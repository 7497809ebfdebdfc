//! The empty space round a picture of pixels: what is clear, and the white paper of a scan or a JPEG.

use image::{Rgba, RgbaImage};
use kurbo::Rect;

/// A pixel that is less opaque than this does not show in print.
pub const FAINTEST: u8 = 8;
/// Paper has no part darker than this, even with a JPEG's noise.
const DARKEST_PAPER: u8 = 240;
/// A picture is on paper if this share of its rim is.
const LEAST_PAPER: f64 = 0.9;

fn is_paper(pixel: &Rgba<u8>) -> bool {
    pixel.0.iter().all(|&part| part >= DARKEST_PAPER)
}

/// The column and the row of each pixel on the picture's edge.
fn rim(pixels: &RgbaImage) -> impl Iterator<Item = (u32, u32)> + use<> {
    let (width, height) = pixels.dimensions();
    let top_and_bottom = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    top_and_bottom.chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
}

/// Whether the picture has white all round it.
pub fn is_on_paper(pixels: &RgbaImage) -> bool {
    let paper = rim(pixels).filter(|&at| is_paper(&pixels[at])).count();
    paper as f64 >= LEAST_PAPER * rim(pixels).count() as f64
}

/// The smallest rectangle that holds all that shows. None if nothing does.
pub fn showing(pixels: &RgbaImage, is_on_paper: bool) -> Option<Rect> {
    let (width, height) = pixels.dimensions();
    let shows = |x, y| {
        let pixel = &pixels[(x, y)];
        pixel[3] >= FAINTEST && !(is_on_paper && is_paper(pixel))
    };
    let row_shows = |&y: &u32| (0..width).any(|x| shows(x, y));
    let top = (0..height).find(row_shows)?;
    let bottom = (0..height).rfind(row_shows)?;
    let column_shows = |&x: &u32| (top..=bottom).any(|y| shows(x, y));
    let left = (0..width).find(column_shows)?;
    let right = (0..width).rfind(column_shows)?;
    let [x0, y0, x1, y1] = [left, top, right + 1, bottom + 1].map(f64::from);
    Some(Rect::new(x0, y0, x1, y1))
}

/// Makes clear the paper that can be reached from the edge. White within an outline stays.
pub fn clear_paper(pixels: &mut RgbaImage) {
    let mut waiting: Vec<(u32, u32)> = rim(pixels).collect();
    while let Some((x, y)) = waiting.pop() {
        if let Some(pixel) = pixels.get_pixel_mut_checked(x, y)
            && is_paper(pixel)
        {
            pixel[3] = 0;
            waiting.extend([
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ]);
        }
    }
}
