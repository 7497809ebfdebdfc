//! Card backs. Printers drift, so a back has no border: its wallpaper repeats from card to
//! card and runs past the last one, and a cut a little off still gives backs that all match.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::{Art, BackDesign, STAGE, art::SAFE};
use crate::{
    assets::{
        figure::{black_or_white, repaint},
        photo::Photo,
        svg_import,
    },
    error::Result,
    report::letters,
    scene::{Item, Line, Page, Rgb, Symbol, Weight, paths},
    spec::{BACK_OVERRUN, Fit, Print, Text, length::INCH},
};

const COARSE_DPI: f64 = 200.0;
const COPY_COLORS: [u32; 10] = [
    0xffd92a, 0x4fd3d8, 0xff8a14, 0x8fe06a, 0xffa3d2, 0xb9a2ff, 0xff6b63, 0x7db4ff, 0xd8b48a,
    0xc8c8c8,
];
const MEDALLION: f64 = 19.5;

pub struct Back {
    ground: Arc<Symbol>,
    wallpaper: Arc<Symbol>,
    /// By copy.
    centres: Vec<Arc<Symbol>>,
    pub warning: Option<String>,
}

impl Back {
    pub(super) fn new(art: &Art) -> Result<Self> {
        let assets = &art.assets;
        let spec = art.assets.spec;
        let look = &spec.look;
        let trim = Rect::from_center_size(Point::ZERO, spec.print.card_size);
        let cell = trim.inset(spec.print.bleed);
        let design = art.painter.back_design();
        let is_plain = assets.is_mono() || look.back_art.is_some();
        let ground = assets.optional_color(&look.back_color)?;
        let ground = ground.unwrap_or(if is_plain { Rgb::WHITE } else { design.ground });
        let title = look
            .back_title
            .as_ref()
            .or(look.back_art.is_none().then_some(&spec.title));
        let title = title.filter(|title| !title.value.is_empty());
        let scale = (trim.width() - 2.0 * SAFE) / STAGE.width;
        let stage = Affine::scale(scale.min((trim.height() - 2.0 * SAFE) / STAGE.height));
        let mut warning = None;
        let mut wallpaper = Vec::new();
        let mut centre = Vec::new();
        match &look.back_art {
            Some(file) => {
                let has_trimmings = title.is_some() || spec.print.copies > 1;
                let frame = match look.back_fit {
                    Fit::Cover => cell,
                    Fit::Contain if has_trimmings => {
                        stage.transform_rect_bbox(Rect::new(-25.0, -20.0, 25.0, 20.0))
                    }
                    Fit::Contain => trim.inset(-SAFE - 2.0),
                };
                let own = own_art(art, file, frame, ground, &mut warning)
                    .map_err(|e| e.at(&file.place))?;
                centre.push(Item::clipped(paths::rect(frame), own));
            }
            None => {
                wallpaper = self::wallpaper(&design, cell, ground, assets.is_mono());
                let edge = assets.or_black(Rgb::WHITE);
                let mut medallion = vec![
                    Item::outlined(
                        paths::circle(Point::ZERO, MEDALLION + 2.0),
                        ground,
                        edge,
                        0.6,
                    ),
                    Item::outlined(paths::circle(Point::ZERO, MEDALLION), Rgb::WHITE, edge, 0.3),
                ];
                medallion.extend(design.emblem);
                centre.push(Item::group(stage, medallion));
            }
        }
        if let Some(title) = title {
            let ink = if ground.luma() < 0.6 {
                ground
            } else {
                assets.dark()
            };
            centre.push(Item::group(
                stage,
                banner(
                    assets.line(title, Weight::Bold)?,
                    ink,
                    assets.or_black(Rgb::WHITE),
                ),
            ));
        }
        let centre = Symbol::new(centre);
        let copies = spec.print.copies as usize;
        let marked = |copy: usize| {
            let color = if assets.is_mono() {
                Rgb::WHITE
            } else {
                Rgb::hex(COPY_COLORS[copy % COPY_COLORS.len()])
            };
            let mut mark = Vec::new();
            if look.back_art.is_none() && !assets.is_mono() {
                mark.push(Item::stroke(
                    paths::circle(Point::ZERO, MEDALLION + 1.2),
                    color,
                    2.8,
                ));
            }
            mark.push(Item::outlined(
                paths::circle((0.0, -29.0), 7.5),
                color,
                assets.dark(),
                0.6,
            ));
            mark.extend(Line::plain(&letters(copy), Weight::Bold).centred(
                (0.0, -29.0),
                11.0,
                11.5,
                assets.dark(),
            ));
            Symbol::new(vec![centre.here(), Item::group(stage, mark)])
        };
        Ok(Self {
            ground: Symbol::new(vec![Item::fill(
                paths::rect(cell.inset(BACK_OVERRUN)),
                ground,
            )]),
            wallpaper: Symbol::new(wallpaper),
            centres: if copies > 1 {
                (0..copies).map(marked).collect()
            } else {
                vec![centre.clone()]
            },
            warning,
        })
    }

    /// One back on a page of its own.
    pub fn page(&self, print: &Print, copy: usize) -> Page {
        Page::card(
            print.card_size,
            print.bleed,
            self.draw(&[(Affine::IDENTITY, copy)]),
        )
    }

    /// Backs at these places, each with its copy. They go layer by layer, so no seam shows.
    pub fn draw(&self, places: &[(Affine, usize)]) -> Vec<Item> {
        let grounds = places.iter().map(|&(at, _)| self.ground.place(at, None));
        let wallpapers = places.iter().map(|&(at, _)| self.wallpaper.place(at, None));
        let centres = places
            .iter()
            .map(|&(at, copy)| self.centres[copy].place(at, None));
        grounds.chain(wallpapers).chain(centres).collect()
    }
}

/// Its period divides the cell, so that neighbours' wallpapers coincide where they overlap.
fn wallpaper(design: &BackDesign, cell: Rect, ground: Rgb, mono: bool) -> Vec<Item> {
    let period = cell.size().min_side().clamp(36.0, 400.0) / 3.0;
    let counts =
        [cell.width(), cell.height()].map(|side| 2 * (side / period).round().max(1.0) as i32);
    let step = Size::new(
        cell.width() / f64::from(counts[0]),
        cell.height() / f64::from(counts[1]),
    );
    let tint = ground.mixed(
        if ground.luma() < 0.6 {
            Rgb::WHITE
        } else {
            Rgb::BLACK
        },
        0.3,
    );
    let motif = |path: &kurbo::BezPath| {
        let path = Affine::scale(0.36 * step.min_side()) * path;
        Symbol::new(vec![if mono {
            Item::stroke(path, Rgb::BLACK, 0.35)
        } else {
            Item::fill(path, tint)
        }])
    };
    let motifs: Vec<_> = design.motifs.iter().map(motif).collect();
    let dot = Symbol::new(vec![Item::fill(
        paths::circle(Point::ZERO, 0.055 * step.min_side()),
        if mono { Rgb::BLACK } else { tint },
    )]);
    let mut items = Vec::new();
    for (column, row) in
        (-1..=counts[0] + 1).flat_map(|column| (-1..=counts[1] + 1).map(move |row| (column, row)))
    {
        let at = cell.origin() + (f64::from(column) * step.width, f64::from(row) * step.height);
        let motif = &motifs
            [(column.rem_euclid(counts[0]) + row.rem_euclid(counts[1])) as usize % motifs.len()];
        let tilt = if (column + row) % 2 == 0 { -0.45 } else { 0.45 };
        items.push(motif.place(Affine::rotate(tilt).then_translate(at.to_vec2()), None));
        items.push(dot.place(Affine::translate(at.to_vec2() + step.to_vec2() / 2.0), None));
    }
    vec![Item::clipped(paths::rect(cell.inset(BACK_OVERRUN)), items)]
}

fn banner(title: Line, ink: Rgb, edge: Rgb) -> Vec<Item> {
    let centre = Point::new(0.0, 29.0);
    let size = title.size_within(5.6, 44.0);
    let plate = Rect::from_center_size(centre, (title.width() * size + 8.0, 9.0));
    let mut items = vec![Item::outlined(
        paths::rounded(plate, 4.5),
        Rgb::WHITE,
        edge,
        0.4,
    )];
    items.extend(title.centred(centre, size, f64::INFINITY, ink));
    items
}

fn own_art(
    art: &Art,
    file: &Text,
    frame: Rect,
    ground: Rgb,
    warning: &mut Option<String>,
) -> Result<Vec<Item>> {
    let path = art.assets.path(file);
    let mono = art.assets.is_mono();
    let fitted = |size: Size| {
        let scales = Size::new(frame.width() / size.width, frame.height() / size.height);
        match art.assets.spec.look.back_fit {
            Fit::Contain => scales.min_side(),
            Fit::Cover => scales.max_side(),
        }
    };
    if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
    {
        let mut drawing = svg_import::load(art.assets.input, &path)?;
        if mono {
            repaint(&mut drawing.items, &|color| black_or_white(color).into());
        }
        let at = Affine::translate(-drawing.page.center().to_vec2())
            .then_scale(fitted(drawing.page.size()));
        return Ok(vec![Item::group(at, drawing.items)]);
    }
    let photo = Photo::load(art.assets.input, &path)?;
    let pixel = fitted(photo.size());
    if INCH / pixel < COARSE_DPI {
        *warning = Some(format!(
            "{} prints at only {:.0} dpi and will look coarse; use one {:.0} pixels wide, or an SVG",
            path.display(),
            INCH / pixel,
            (photo.size().width * pixel * 300.0 / INCH).ceil()
        ));
    }
    let area = Rect::from_center_size(Point::ZERO, photo.size() * pixel);
    let raster = Arc::new(photo.printed(area.size(), ground, mono));
    Ok(vec![Item::Image { raster, area }])
}
