//! A formula as glyphs and rules. RaTeX lays it out as KaTeX would.
//!
//! Its digits and upright words are then drawn in the deck's own font. Its other glyphs are KaTeX's,
//! made as sturdy as that.

use std::{
    borrow::Cow,
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use harfrust::Direction;
use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use ratex_font::FontId;
use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_types::{
    color::Color,
    display_item::{DisplayItem, DisplayList},
    math_style::MathStyle,
    path_command::PathCommand,
};

use super::dollars::{self, Formula};
use crate::{
    diagnostic::{Error, Result, error},
    scene::{GLYPH_UNITS, Item, Rgb, Stroke, paths},
    text::{
        family::{Weight, first_id, ours},
        font::Font,
        line::{Align, CAP_HEIGHT, Line, Piece},
    },
};

/// The most characters in a formula.
const LONGEST: usize = 300;
/// The most braces that may be open at once.
const DEEPEST: usize = 10;
/// No formula is wider or higher, in ems.
const LARGEST: f64 = 60.0;
/// KaTeX's em in ours. Its digits are then just as wide as Noto Sans's.
const SCALE: f64 = 1.144;
/// How far the edges of KaTeX's glyphs move outward in each weight, in glyph units.
const THICKENING: [f64; 2] = [8.0, 20.0];
/// The width of a line that KaTeX does not fill, in ems.
const LINE: f64 = 0.045;
/// A word may be this much wider than the room that KaTeX's letters would take.
const MOST_OVERRUN: f64 = 1.06;

/// Shapes upright words.
type Words<'a> = &'a dyn Fn(&str, Weight) -> Line;

/// Refuses text that has a mistake in a formula.
pub fn check(text: &str) -> Result<()> {
    let formulas = dollars::formulas(text);
    formulas
        .iter()
        .try_for_each(|it| laid_out(it, HashMap::new()).map(drop))
}

/// A formula as pieces of a line of this `weight`, whose font is really of the weight `real`.
pub fn set(formula: &Formula, weight: Weight, real: Weight, words: Words) -> Result<Vec<Piece>> {
    let metrics = |letter: char| {
        let width = words(letter.encode_utf8(&mut [0; 4]), weight).width() / SCALE;
        (
            letter,
            FallbackGlyphMetrics {
                width,
                height: CAP_HEIGHT / SCALE,
                depth: 0.0,
            },
        )
    };
    let foreign: HashMap<_, _> = formula
        .tex
        .chars()
        .filter(|it| !it.is_ascii())
        .map(metrics)
        .collect();
    let list = laid_out(formula, foreign.clone())?;
    let to_line = Affine::translate((0.0, -list.height)).then_scale(SCALE);
    let mut marks = Vec::new();
    let mut uprights: Vec<Upright> = Vec::new();
    for item in &list.items {
        let DisplayItem::GlyphPath {
            x,
            y,
            scale,
            font,
            char_code,
            ..
        } = item
        else {
            marks.extend(shape(item, to_line, real));
            continue;
        };
        let (at, font) = (
            to_line * Point::new(*x, *y),
            FontId::parse(font).unwrap_or(FontId::MainRegular),
        );
        let letter = ratex_font::katex_ttf_glyph_char(font, *char_code);
        let is_upright = matches!(font, FontId::MainRegular | FontId::MainBold);
        let is_ours = is_upright && (letter.is_ascii_alphanumeric() || ".,%".contains(letter));
        if let Some(font) = katex_font(font, real).filter(|font| !is_ours && font.has(letter)) {
            let mut run = font.shape(letter.encode_utf8(&mut [0; 4]), Direction::LeftToRight);
            run.is_script = *scale < 1.0;
            marks.push(Item::Text {
                run,
                at,
                size: SCALE * scale,
                color: Rgb::BLACK,
            });
            continue;
        }
        let known = ratex_font::get_char_metrics(font, letter.into()).map(|it| it.width);
        let width = known
            .or(foreign.get(&letter).map(|it| it.width))
            .unwrap_or(0.5);
        let next = Upright {
            text: letter.into(),
            at,
            size: *scale,
            width: SCALE * scale * width,
            weight: if font == FontId::MainBold {
                Weight::Bold
            } else {
                weight
            },
        };
        match uprights.last_mut() {
            Some(word) if word.is_followed_by(&next) => {
                word.text += &next.text;
                word.width += next.width;
            }
            _ => uprights.push(next),
        }
    }
    marks.extend(uprights.iter().flat_map(|word| word.drawn(words)));
    let room = Piece::Formula(
        SCALE * list.width,
        [SCALE * list.height, SCALE * list.depth],
    );
    let marks = marks.into_iter().map(|mark| Piece::Mark(Box::new(mark)));
    Ok(marks.chain([room]).collect())
}

/// Where everything goes, with the given metrics for letters that KaTeX lacks.
fn laid_out(
    formula: &Formula,
    foreign: HashMap<char, FallbackGlyphMetrics>,
) -> Result<DisplayList> {
    let tex = formula.tex;
    let too_large = || error!("tex-too-large", longest = LONGEST, deepest = DEEPEST);
    let mut depths = tex.chars().scan(0_usize, |depth, character| {
        *depth =
            (*depth + usize::from(character == '{')).saturating_sub(usize::from(character == '}'));
        Some(*depth)
    });
    if tex.chars().count() > LONGEST || depths.any(|depth| depth > DEEPEST) {
        return Err(too_large());
    }
    let nodes = ratex_parser::parse(&with_percent_signs(tex))
        .map_err(|fault| mistake(tex, &fault.message))?;
    let options = LayoutOptions {
        style: if formula.is_displayed {
            MathStyle::Display
        } else {
            MathStyle::Text
        },
        ..LayoutOptions::default()
    };
    let tree = ratex_layout::layout_with_fallback_metrics(&nodes, &options, Arc::new(foreign));
    ratex_layout::validate_layout(&tree).map_err(|_| too_large())?;
    let list = ratex_layout::to_display_list(&tree);
    let fits = |length: f64| (0.0..=LARGEST).contains(&length);
    if !(fits(list.width) && fits(list.total_height())) {
        return Err(too_large());
    }
    Ok(list)
}

/// In TeX a bare `%` would hide the rest of the formula.
fn with_percent_signs(tex: &str) -> String {
    tex.replace(r"\%", "%").replace('%', r"\%")
}

/// The error for one of RaTeX's own.
fn mistake(tex: &str, theirs: &str) -> Error {
    if let Some(command) = theirs.strip_prefix("Undefined control sequence: ") {
        return error!("tex-command-unknown", command = command, tex = tex);
    }
    let count =
        |brace: &str| tex.matches(brace).count() - tex.matches(&format!("\\{brace}")).count();
    if count("{") != count("}") {
        return error!("tex-braces-differ", tex = tex);
    }
    error!("tex-mistake", tex = tex, detail = theirs)
}

/// Digits or upright letters that follow each other. Lengths are in the line's ems.
struct Upright {
    text: String,
    at: Point,
    size: f64,
    /// The room that KaTeX gives them.
    width: f64,
    weight: Weight,
}

impl Upright {
    fn is_followed_by(&self, next: &Self) -> bool {
        let end = self.at + (self.width, 0.0);
        self.size == next.size
            && self.weight == next.weight
            && (next.at - end).length_squared() < 0.001
    }

    fn drawn(&self, words: Words) -> Vec<Item> {
        let line = words(&self.text, self.weight);
        let size = line.size_within(self.size, MOST_OVERRUN * self.width);
        let middle = self.at + (self.width / 2.0, 0.0);
        let mut items: Vec<Item> = line.draw(middle, Align::Middle, size, Rgb::BLACK).collect();
        for item in &mut items {
            if let Item::Text { run, .. } = item {
                run.is_script = size < 1.0;
            }
        }
        items
    }
}

/// One of KaTeX's fonts, thickened for this weight. None for the names that RaTeX gives to other fonts.
fn katex_font(font: FontId, weight: Weight) -> Option<Arc<Font>> {
    static LOADED: LazyLock<Mutex<HashMap<u32, Option<Arc<Font>>>>> = LazyLock::new(Mutex::default);
    let id = first_id::MATH + 2 * font as u32 + weight as u32;
    let load = || match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{}.ttf", font.as_str()))? {
        Cow::Borrowed(file) => Some(ours(id, file, THICKENING[weight as usize])),
        Cow::Owned(_) => None,
    };
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    loaded.entry(id).or_insert_with(load).clone()
}

/// A rule or a drawn sign, thickened as the glyphs are. A formula has one colour, so the coloured
/// ground of a box is left out.
fn shape(item: &DisplayItem, to_line: Affine, weight: Weight) -> Option<Item> {
    let rim = SCALE * THICKENING[weight as usize] / GLYPH_UNITS;
    let rule = |rule: Rect| {
        Item::fill(
            paths::rect(to_line.transform_rect_bbox(rule).inflate(0.0, rim)),
            Rgb::BLACK,
        )
    };
    match *item {
        DisplayItem::Line {
            x,
            y,
            width,
            thickness,
            ..
        } => Some(rule(Rect::new(
            x,
            y - thickness / 2.0,
            x + width,
            y + thickness / 2.0,
        ))),
        DisplayItem::Rect {
            x,
            y,
            width,
            height,
            color,
        } if color == Color::BLACK => Some(rule(Rect::new(x, y, x + width, y + height))),
        DisplayItem::Path {
            x,
            y,
            ref commands,
            fill,
            ..
        } => {
            let path: BezPath = commands.iter().map(element).collect();
            let line = if fill { 0.0 } else { LINE };
            Some(Item::Shape {
                outline: (to_line.pre_translate((x, y).into()) * path).into(),
                fill: fill.then_some(Rgb::BLACK.into()),
                stroke: Some(Stroke::round(Rgb::BLACK, line + 2.0 * rim)),
            })
        }
        _ => None,
    }
}

fn element(command: &PathCommand) -> PathEl {
    match *command {
        PathCommand::MoveTo { x, y } => PathEl::MoveTo((x, y).into()),
        PathCommand::LineTo { x, y } => PathEl::LineTo((x, y).into()),
        PathCommand::QuadTo { x1, y1, x, y } => PathEl::QuadTo((x1, y1).into(), (x, y).into()),
        PathCommand::CubicTo {
            x1,
            y1,
            x2,
            y2,
            x,
            y,
        } => PathEl::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into()),
        PathCommand::Close => PathEl::ClosePath,
    }
}
