//! Scene items as a PDF content stream, and the resources that it names.

use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Cap, Join, Point};
use rustc_hash::FxHashMap;

use super::{
    fonts::{self, UsedGlyphs},
    geometry::push_path,
    palette::Palette,
};
use crate::{
    render::{
        number::{self, LENGTH, Written},
        press::Press,
    },
    scene::{GLYPH_UNITS, Item, Outline, Paint, Raster, Rgb, Run, Stroke, Symbol},
};

/// Something that a PDF holds once, and that content streams draw by name.
#[derive(Clone)]
pub enum XObject {
    Form(Arc<Symbol>),
    Image(Arc<Raster>),
}

impl XObject {
    /// Its identity: the address of its symbol or its raster.
    pub fn address(&self) -> usize {
        match self {
            Self::Form(symbol) => Arc::as_ptr(symbol).addr(),
            Self::Image(raster) => Arc::as_ptr(raster).addr(),
        }
    }
}

/// A content stream in the making, and what it draws by name.
#[derive(Default)]
pub struct Content<'a> {
    /// The press whose inks its colours are given in. None keeps them RGB.
    press: Option<&'a Press>,
    /// Takes the colours of fills, if it is the stream of a long file's pages.
    pub palette: Option<Palette>,
    /// The operators so far.
    pub bytes: Vec<u8>,
    /// What it draws by name. Each is named by its position, which does not depend on threads.
    pub xobjects: Vec<XObject>,
    /// Each one's position, by its address.
    positions: FxHashMap<usize, usize>,
    /// The glyphs that its text needs.
    pub glyphs: UsedGlyphs,
}

impl<'a> Content<'a> {
    /// An empty stream, perhaps for a press.
    pub fn new(press: Option<&'a Press>) -> Self {
        Self {
            press,
            ..Self::default()
        }
    }

    /// Writes operators as they are.
    #[inline]
    pub fn put(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Writes lengths as operands.
    fn numbers(&mut self, values: &[f64]) {
        number::push_all::<LENGTH>(&mut self.bytes, values);
    }

    /// Moves all that follows by `matrix`.
    pub fn transform(&mut self, matrix: Affine) {
        if matrix != Affine::IDENTITY {
            number::push_matrix(&mut self.bytes, matrix);
            self.put("cm ");
        }
    }

    /// Draws the items.
    pub fn items(&mut self, items: &[Item]) {
        for item in items {
            if matches!(item, Item::Named { .. }) {
                self.item(item);
                continue;
            }
            // Saving the state round each item keeps its colours from replacing a placement's ink.
            self.put("q ");
            self.item(item);
            self.put("Q ");
        }
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Shape {
                outline,
                fill,
                stroke,
            } => self.shape(outline, *fill, stroke.as_ref()),
            Item::Use { symbol, at, ink } => {
                self.transform(*at);
                if let Some(ink) = *ink {
                    self.color(ink, "rg ");
                    if symbol.strokes_with_ink {
                        self.color(ink, "RG ");
                    }
                }
                self.invoke(Arc::as_ptr(symbol).addr(), || XObject::Form(symbol.clone()));
            }
            Item::Text {
                run,
                at,
                size,
                color,
            } => {
                self.color(*color, "rg ");
                self.text(run, *at, *size);
            }
            Item::Group { at, items } => {
                self.transform(*at);
                self.items(items);
            }
            Item::Named { items, .. } => self.items(items),
            Item::Clipped { outline, items } => {
                push_path(&mut self.bytes, &outline.path);
                self.put(if outline.even_odd { "W* n\n" } else { "W n\n" });
                self.items(items);
            }
            Item::Image { raster, area } => {
                self.transform(Affine::new([
                    area.width(),
                    0.0,
                    0.0,
                    -area.height(),
                    area.x0,
                    area.y1,
                ]));
                self.invoke(Arc::as_ptr(raster).addr(), || {
                    XObject::Image(raster.clone())
                });
            }
        }
    }

    /// Draws an XObject by name, and lists it if it is new.
    fn invoke(&mut self, address: usize, xobject: impl FnOnce() -> XObject) {
        let position = *self.positions.entry(address).or_insert_with(|| {
            self.xobjects.push(xobject());
            self.xobjects.len() - 1
        });
        // A name needs no space before it.
        self.bytes.pop_if(|last| *last == b' ');
        self.put("/");
        self.numbers(&[position as f64]);
        self.put("Do ");
    }

    /// Sets the colour. `operator` is `rg ` for fills or `RG ` for strokes.
    fn color(&mut self, Rgb([red, green, blue]): Rgb, operator: &str) {
        if let Some(press) = self.press {
            let inks = press.inks(Rgb([red, green, blue]));
            self.numbers(&inks.map(|ink| f64::from(ink) / 255.0));
            self.put(if operator == "rg " { "k " } else { "K " });
        } else if red == green && green == blue {
            // A neutral colour in DeviceGray prints with black toner alone.
            LEVELS[usize::from(red)].push_to(&mut self.bytes);
            self.put(&operator[1..]);
        } else if operator == "rg "
            && let Some(palette) = &mut self.palette
            && let Some(position) = palette.position(Rgb([red, green, blue]))
        {
            self.numbers(&[position as f64]);
            self.put("sc ");
        } else {
            for byte in [red, green, blue] {
                LEVELS[usize::from(byte)].push_to(&mut self.bytes);
            }
            self.put(operator);
        }
    }

    fn shape(&mut self, outline: &Outline, fill: Option<Paint>, stroke: Option<&Stroke>) {
        if outline.path.is_empty() {
            return;
        }
        if let Some(Paint::Fixed(color)) = fill {
            self.color(color, "rg ");
        }
        if let Some(stroke) = stroke {
            if let Paint::Fixed(color) = stroke.paint {
                self.color(color, "RG ");
            }
            self.numbers(&[stroke.width]);
            self.put(match stroke.cap {
                Cap::Butt => "w 0 J ",
                Cap::Round => "w 1 J ",
                Cap::Square => "w 2 J ",
            });
            match stroke.join {
                Join::Round => self.put("1 j "),
                Join::Bevel => self.put("2 j "),
                Join::Miter => {
                    self.numbers(&[stroke.miter_limit]);
                    self.put("M 0 j ");
                }
            }
        }
        push_path(&mut self.bytes, &outline.path);
        self.put(match (fill, stroke, outline.even_odd) {
            (None, None, _) => "n ",
            (None, Some(_), _) => "S ",
            (Some(_), None, false) => "f ",
            (Some(_), None, true) => "f* ",
            (Some(_), Some(_), false) => "B ",
            (Some(_), Some(_), true) => "B* ",
        });
    }

    fn text(&mut self, run: &Run, at: Point, size: f64) {
        self.glyphs.add(run);
        if let Some(spelling) = &run.spelling {
            // What a reader copies and searches, in UTF-16 after a byte-order mark.
            let units = fonts::in_utf16(spelling);
            self.put(&format!("/Span<</ActualText<FEFF{units}>>>BDC "));
        }
        self.put("BT");
        let alike = run
            .glyphs
            .chunk_by(|a, b| fonts::block(a.id) == fonts::block(b.id) && a.y == b.y);
        for glyphs in alike {
            let first = glyphs[0];
            self.put("/");
            fonts::push_name(&mut self.bytes, run.face.id(), fonts::block(first.id));
            self.put(" 1 Tf ");
            let [x, y] = [first.x, first.y].map(|units| f64::from(units) * size / GLYPH_UNITS);
            self.numbers(&[size, 0.0, 0.0, -size, at.x + x, at.y - y]);
            self.put("Tm[(");
            let mut pen = first.x;
            for glyph in glyphs {
                if glyph.x != pen {
                    self.put(")");
                    self.put(itoa::Buffer::new().format(pen - glyph.x));
                    self.put("(");
                }
                match fonts::code(glyph.id) {
                    b'\r' => self.put("\\r"),
                    code @ (b'(' | b')' | b'\\') => self.bytes.extend([b'\\', code]),
                    code => self.bytes.push(code),
                }
                pen = glyph.x + glyph.advance;
            }
            self.put(")]TJ");
        }
        self.put(" ET ");
        if run.spelling.is_some() {
            self.put("EMC ");
        }
    }
}

/// The [`level`] of each byte. A long PDF writes millions.
static LEVELS: LazyLock<[Written; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Written::new(level(byte as u8))));

/// A colour's part from 0 to 1. It has two decimals if a reader rounds them to the same byte.
fn level(byte: u8) -> f64 {
    let hundredths = (u32::from(byte) * 100 + 127) / 255;
    if (hundredths * 255 + 49) / 100 == u32::from(byte) && hundredths * 255 % 100 != 50 {
        f64::from(hundredths) / 100.0
    } else {
        f64::from(byte) / 255.0
    }
}
