//! An SVG that is not flat, drawn by resvg at the resolution of print.

use kurbo::{Rect, Size};
use resvg::tiny_skia::{Pixmap, Transform};

use super::import;
use crate::{
    pictures::{
        artwork::{Artwork, Framing, round_part},
        photo,
        photo_file::Photo,
    },
    render::pixels,
};

/// The drawing as one image. None if nothing shows.
pub fn drawn(tree: &usvg::Tree, framing: Framing) -> Option<Artwork> {
    let page = import::page_size(tree).to_rect();
    let area = match (framing.ground, framing.fit) {
        // A small drawing on a large page gets all of the pixels.
        (None, _) => {
            let inked = tree.root().abs_layer_bounding_box()?;
            page.intersect(import::rect(inked.to_rect()))
        }
        (Some(_), fit) => {
            Rect::from_center_size(page.center(), fit.showing(page.size(), framing.frame))
        }
    };
    if area.is_zero_area() {
        return None;
    }
    let Size { width, height } = photo::finest(area.size(), framing);
    let at = Transform::from_translate(-area.x0 as f32, -area.y0 as f32).post_scale(
        (width / area.width()) as f32,
        (height / area.height()) as f32,
    );
    let mut pixmap = Pixmap::new(width as u32, height as u32)?;
    resvg::render(tree, at, &mut pixmap.as_mut());
    let mut artwork = photo::printed(Photo::plain(pixels::straight(pixmap)), framing)?;
    let drawn = artwork.whole_page;
    artwork.whole_page = round_part(page, area, drawn) + drawn.origin().to_vec2();
    artwork.dpi = None;
    Some(artwork)
}
