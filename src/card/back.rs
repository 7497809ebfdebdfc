//! Card backs. Printers drift, so a back has no border: its wallpaper repeats from card to
//! card and runs past the last one, and a cut a little off still gives backs that all match.

use std::{f64::consts::SQRT_2, sync::Arc};

use kurbo::{Affine, Point, Rect};

use super::{
    BackDesign, STAGE, Trim,
    assets::Assets,
    back_centre::{LIGHT, REACH, SOLID, TITLE, banner, copy_mark, medallion},
    back_colors::{BackColors, is_light},
    cut_line,
    frame::SAFE,
    wallpaper::wallpaper,
};
use crate::{
    diagnostic::{Result, Warning, warning},
    pictures::{
        artwork::Framing,
        colors::{black_or_white, outline_pale, repaint},
        emoji,
    },
    scene::{Item, Page, Rgb, SMALLEST_TEXT, Symbol, paths, too_small_text},
    spec::{BACK_OVERRUN, BackStyle, CardShape, Fit, Print, Text},
    text::{Room, Weight},
};

/// A user's picture with fewer dots to the inch gets a warning.
const COARSE_DPI: f64 = 200.0;
/// In black and white, the line round the pale parts of a drawing whose page has 1,000 units.
const MONO_LINE: f64 = 8.0;

/// The back of a deck's cards, in three layers.
pub struct Back {
    ground: Arc<Symbol>,
    wallpaper: Arc<Symbol>,
    /// For each copy that is printed: the emblem or the user's picture, the title, and the copy's letter.
    centres: Vec<Arc<Symbol>>,
    /// What the user should hear, such as that their picture will look coarse.
    pub warnings: Vec<Warning>,
}

impl Back {
    /// The game's `design`, unless the spec has a picture of its own.
    /// `face_turn` takes an upright face to the way that it is printed.
    pub(super) fn new(assets: &Assets, design: BackDesign, face_turn: Affine) -> Result<Self> {
        let spec = assets.spec;
        let look = &spec.look;
        let trim = Rect::from_center_size(Point::ZERO, spec.print.card_size);
        // Backs that would run into each other meet in the middle of their gap.
        let gap = spec.print.gap;
        let do_meet = !spec.print.per_card && gap < 2.0 * BACK_OVERRUN;
        let cell = trim.inset(spec.print.bleed + if do_meet { gap / 2.0 } else { 0.0 });
        let colors = BackColors::new(assets, design.ground)?;
        let ground = colors.ground;
        let usual_title = look.back_art.is_none().then_some(&spec.title);
        let title = look.back_title.as_ref().or(usual_title);
        let title = title.filter(|title| !title.value.is_empty());
        // Seen from behind, the face's top edge is on the other side. A user's picture is made for
        // the card as it lies.
        let turn = match look.back_art {
            Some(_) => Affine::IDENTITY,
            None => face_turn.inverse(),
        };
        let room = turn.transform_rect_bbox(trim).inset(-SAFE);
        let (edge, is_round) = (Trim::printed(&spec.print), spec.print.is_round());
        let is_triangle = edge.shape == CardShape::Triangle;
        let scale = match edge.shape {
            CardShape::Rectangle => (room.width() / STAGE.width).min(room.height() / STAGE.height),
            CardShape::Circle => room.width() / 2.0 / REACH,
            CardShape::Triangle => (trim.height() / 3.0 - 1.0) / REACH,
        };
        let layout = if is_light(spec) { LIGHT } else { SOLID };
        // Any back runs as far past its edge as a rectangle does past its sides.
        let overrun = if spec.print.per_card {
            0.0
        } else {
            BACK_OVERRUN
        };
        let within = |overrun: f64, items: Vec<Item>| match edge.shape {
            CardShape::Rectangle => items,
            _ => vec![Item::clipped(
                edge.outline(spec.print.bleed + overrun),
                items,
            )],
        };
        // Only the ground of a triangle does, as its neighbours stand on their heads.
        let within_reach = |items| within(if is_triangle { 0.0 } else { overrun }, items);
        let stage = Affine::translate(edge.middle().to_vec2()) * turn * Affine::scale(scale);

        let mut warnings = Vec::new();
        let mut pattern = Vec::new();
        let mut centre = Vec::new();
        if let Some(file) = &look.back_art {
            if spec.print.back_style == BackStyle::Light {
                warnings.push(
                    warning!("light-back-has-picture").at(&spec.print.place(&["back_style"])),
                );
            }
            let frame = match look.back_fit {
                Fit::Cover => cell,
                // Between the title and the copy's letter.
                Fit::Contain if is_triangle || title.is_some() || spec.print.has_letters() => {
                    stage.transform_rect_bbox(Rect::new(-25.0, -20.0, 25.0, 20.0))
                }
                Fit::Contain if is_round => room.scale_from_origin(1.0 / SQRT_2),
                Fit::Contain => trim.inset(-SAFE - 2.0),
            };
            let picture = own_art(assets, file, frame, ground, &mut warnings);
            let picture = picture.map_err(|error| error.at(&file.place))?;
            let picture = Item::clipped(paths::rect(frame), vec![picture]);
            let picture = Symbol::credited(vec![picture], emoji::credit_for(&file.value));
            centre.extend(within_reach(vec![picture.here()]));
            if look.back_fit == Fit::Cover && !spec.print.per_card {
                // A larger copy lies under it, and shows only past the outer cards.
                let beyond = cell.inset(BACK_OVERRUN);
                let stretch = Affine::scale_non_uniform(
                    beyond.width() / cell.width(),
                    beyond.height() / cell.height(),
                );
                pattern.push(picture.place(stretch, None));
            }
        } else {
            pattern = wallpaper(&design.motifs, cell, colors);
            let emblem = medallion(design.emblem, colors);
            centre.push(Item::group(stage.pre_scale(layout.emblem), emblem));
        }
        if let Some(title) = title {
            let room = Room {
                size: TITLE,
                largest: 5.6 * layout.letters,
                smallest: SMALLEST_TEXT / scale,
                may_cut: true,
            };
            let lines = assets.paragraph(title, Weight::Bold, room)?;
            if lines.is_cut {
                warnings.push(warning!("back-title-cut").at(&title.place));
            }
            centre.push(Item::group(stage, banner(lines, colors, layout)));
        }
        let centre = Symbol::new(centre);
        let marked = |copy| {
            Symbol::new(vec![
                centre.here(),
                Item::group(stage, copy_mark(assets, copy, layout)),
            ])
        };
        let centres: Vec<_> = if spec.print.has_letters() {
            spec.print.decks().map(marked).collect()
        } else {
            vec![centre.clone()]
        };
        if let Some(points) = too_small_text(&[centres[0].here()]) {
            let warning = warning!("back-text-too-small", points = points);
            warnings.push(warning.at(&spec.print.place(&["card_size"])));
        }
        let ground = Item::fill(paths::rect(cell.inset(BACK_OVERRUN)), ground);
        Ok(Self {
            ground: Symbol::new(within(overrun, vec![ground])),
            wallpaper: Symbol::new(within_reach(pattern)),
            centres,
            warnings,
        })
    }

    /// A picture of the first copy's back, as it looks once it is cut out.
    pub fn preview(&self, print: &Print) -> Page {
        cut_line::preview(print, print.bleed, self.alone(print, 0))
    }

    /// One back round the origin. If it is a rectangle, it runs on past its bleed.
    pub fn alone(&self, print: &Print, copy: usize) -> Vec<Item> {
        let mut items = self.draw(&[(Affine::IDENTITY, copy)]);
        if print.shape != CardShape::Rectangle {
            items = vec![Item::clipped(cut_line::outline(print, print.bleed), items)];
        }
        items
    }

    /// Backs at these places, each with its copy. They go layer by layer, so no seam shows.
    pub fn draw(&self, places: &[(Affine, usize)]) -> Vec<Item> {
        let grounds = places.iter().map(|&(at, _)| self.ground.place(at, None));
        let wallpapers = places.iter().map(|&(at, _)| self.wallpaper.place(at, None));
        let centres = places
            .iter()
            .map(|&(at, copy)| self.centres[copy].place(at, None));
        vec![
            Item::named("frame", grounds.collect()),
            Item::named("wallpaper", wallpapers.collect()),
            Item::named("picture", centres.collect()),
        ]
    }
}

/// The user's picture, centred and scaled to `frame`. A coarse one adds to `warnings`.
fn own_art(
    assets: &Assets,
    file: &Text,
    frame: Rect,
    ground: Rgb,
    warnings: &mut Vec<Warning>,
) -> Result<Item> {
    let fit = assets.spec.look.back_fit;
    let framing = Framing {
        frame: frame.size(),
        fit,
        ground: Some(ground),
        is_mono: assets.is_mono(),
        is_symbol: false,
    };
    let mut artwork = assets.artwork(file, framing)?;
    if assets.is_mono() {
        outline_pale(&mut artwork.items, MONO_LINE);
        repaint(&mut artwork.items, &|color| black_or_white(color).into());
    }
    let scale = fit.scale(artwork.page.size(), frame.size());
    if let Some(dpi) = artwork.dpi.filter(|&dpi| dpi < COARSE_DPI) {
        let warning = warning!(
            "back-picture-coarse",
            file = assets.spec.look.path(file).as_path(),
            dpi = format!("{dpi:.0}"),
            times = (300.0 / dpi).ceil() as u64
        );
        warnings.push(warning.at(&file.place));
    }
    let centred = Affine::translate(-artwork.page.center().to_vec2());
    let at = centred
        .then_scale(scale)
        .then_translate(frame.center().to_vec2());
    Ok(Item::group(at, artwork.items))
}
