//! SVG: a file sized in millimetres, or pictures in an HTML page that share their symbols.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, Size};
use rustc_hash::FxHashMap;
use svg::{
    Document, Node,
    node::{
        Text,
        element::{ClipPath, Definitions, Element, Group, Image, Path, SVG, Title},
    },
};

use super::{
    number::{self, LENGTH},
    signature::checksum,
};
use crate::scene::{
    Credit, GLYPH_UNITS, Item, Layer, Outline, Page, Paint, Raster, Rgb, Run, Stroke, Symbol,
    layers, paths,
};

/// Stands in every id for the file's checksum, until that is known.
const CHECKSUM: &str = "\u{1}";
/// In the file of one card, art that is placed more often than this stays a clone.
const MOST_COPIES: usize = 8;

/// A page as an SVG file to keep and edit: on white, unless it is cut out.
///
/// Its [named](Item::named) items are layers. Every id ends in a checksum of the file,
/// so that different files can lie in one HTML page.
pub fn document(title: &str, page: &Page) -> String {
    let is_card = page.bleed.is_some();
    let mut writer = Writer {
        is_for_editing: true,
        ..Writer::default()
    };
    if is_card {
        count_placements(&page.items, &mut writer.placements);
    }
    let ground = if is_card { "frame" } else { "paper" };
    let mut items = vec![Item::named(ground, vec![paper(page)])];
    items.extend_from_slice(&page.items);
    let layers = layers(items).into_iter().map(|layer| writer.layer(&layer));
    let layers: Vec<_> = layers.collect();
    let root = in_millimetres(page.size)
        .set(
            "xmlns:inkscape",
            "http://www.inkscape.org/namespaces/inkscape",
        )
        .add(title_of(title));
    let text = writer.into_file(root, layers, page);
    let checksum = checksum(&[text.as_bytes()]);
    text.replace(CHECKSUM, &format!("-{checksum:08x}"))
}

/// The same picture for an `<img>`, which needs no title, layers or long ids.
pub fn preview(page: &Page) -> String {
    let mut writer = Writer::default();
    let groups = vec![writer.group(&[paper(page)]), writer.group(&page.items)];
    writer.into_file(in_millimetres(page.size), groups, page)
}

/// A rectangle as large as the page. It is clear if the page is cut out.
fn paper(page: &Page) -> Item {
    Item::Shape {
        outline: paths::rect(page.size.to_rect()).into(),
        fill: (!page.is_cut_out).then_some(Rgb::WHITE.into()),
        stroke: None,
    }
}

/// A title, without the characters that XML forbids.
fn title_of(text: &str) -> Title {
    let is_unfit = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    Title::new(text.replace(is_unfit, " "))
}

/// Counts how often each symbol is placed, by its address. Those within a clone count only as far as [`MOST_COPIES`].
fn count_placements(items: &[Item], counts: &mut FxHashMap<usize, usize>) {
    for item in items {
        match item {
            Item::Use { symbol, .. } => {
                let count = counts.entry(Arc::as_ptr(symbol).addr()).or_default();
                *count += 1;
                if *count <= MOST_COPIES {
                    count_placements(&symbol.items, counts);
                }
            }
            Item::Group { items, .. } | Item::Named { items, .. } | Item::Clipped { items, .. } => {
                count_placements(items, counts);
            }
            Item::Shape { .. } | Item::Text { .. } | Item::Image { .. } => {}
        }
    }
}

/// An SVG file of nothing but this path, for a cutting machine. Such a machine's program cuts
/// every shape that it finds, and not all of them follow a transform or a reference.
pub fn cuts(title: &str, size: Size, path: &BezPath) -> String {
    let path = Path::new()
        .set("d", path_data(path))
        .set("fill", "none")
        .set("fill-rule", "evenodd")
        .set("stroke", "#000000")
        .set("stroke-width", 0.1);
    let document = in_millimetres(size).add(title_of(title)).add(path);
    format!("{document}\n")
}

/// An empty SVG file of this size, whose unit is the millimetre.
fn in_millimetres(size: Size) -> Document {
    Document::new()
        .set("width", numbers(&[size.width]) + "mm")
        .set("height", numbers(&[size.height]) + "mm")
        .set("viewBox", view_box(size))
}

/// Text for HTML or SVG, safe in content and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let content = Text::new(text).to_string();
    content.replace('"', "&quot;").replace('\'', "&#39;")
}

/// Turns items into SVG elements, and defines each symbol, raster, glyph and clip once.
#[derive(Default)]
pub struct Writer {
    definitions: Definitions,
    /// How many definitions there are. Each one's id is `d` and its number.
    defined: usize,
    /// Each symbol's number, by its address. Keeping the symbol keeps its address from being reused.
    symbols: FxHashMap<usize, (usize, Arc<Symbol>)>,
    /// Each raster's number, kept in the same way.
    rasters: FxHashMap<usize, (usize, Arc<Raster>)>,
    /// Each glyph's number, by its face and its id.
    glyphs: FxHashMap<(u32, u16), usize>,
    /// Whether groups get their names, and ids the file's checksum.
    is_for_editing: bool,
    /// How many groups have each name.
    names: FxHashMap<&'static str, usize>,
    /// How often each symbol is placed, by its address. Empty if all are to be clones.
    placements: FxHashMap<usize, usize>,
}

impl Writer {
    /// An `<svg>` element that needs [`Self::into_definitions`] in the same HTML page.
    pub fn inline(&mut self, page: &Page) -> String {
        let mut element = Element::new("svg");
        element.assign("viewBox", view_box(page.size));
        element.append(self.group(&page.items));
        element.to_string()
    }

    /// The credit for the pictures so far.
    pub fn credit(&self) -> Option<&'static Credit> {
        self.symbols.values().find_map(|(_, symbol)| symbol.credit)
    }

    /// An invisible `<svg>` element with all that the inline pictures refer to.
    pub fn into_definitions(self) -> String {
        // Browsers ignore clip paths under `display: none`.
        let hidden = SVG::new()
            .set("width", 0)
            .set("height", 0)
            .set("style", "position:absolute");
        hidden
            .set("aria-hidden", "true")
            .add(self.definitions)
            .to_string()
    }

    /// The text of a file that holds these groups of `page`.
    fn into_file(self, root: Document, groups: Vec<Group>, page: &Page) -> String {
        let mut root = root
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
            .add(self.definitions);
        for group in groups {
            root.append(group);
        }
        if let Some(credit) = page.credit() {
            let mut metadata = Element::new("metadata");
            metadata.append(Text::new(credit.in_full));
            root.append(metadata);
        }
        format!("{root}\n")
    }

    /// A group that Inkscape shows as a layer, if it is a child of the root.
    fn layer(&mut self, layer: &Layer) -> Group {
        // The layer itself is moved, so that a click selects one thing in it and not all.
        let (mut place, mut contents) = (Affine::IDENTITY, &layer.items);
        while let [Item::Group { at, items }] = &contents[..] {
            (place, contents) = (place * *at, items);
        }
        let mut group = self.named(layer.name, contents);
        transform(&mut group, place);
        group.set("inkscape:groupmode", "layer")
    }

    /// Inkscape calls a group by its label, and other programs by its id.
    fn named(&mut self, name: &'static str, items: &[Item]) -> Group {
        if !self.is_for_editing {
            return self.group(items);
        }
        let count = self.names.entry(name).or_default();
        *count += 1;
        let id = match *count {
            1 => format!("{name}{CHECKSUM}"),
            count => format!("{name}{count}{CHECKSUM}"),
        };
        self.group(items).set("id", id).set("inkscape:label", name)
    }

    /// The id of the definition with this number.
    fn id(&self, number: usize) -> String {
        let ending = if self.is_for_editing { CHECKSUM } else { "" };
        format!("d{number}{ending}")
    }

    /// A use of a definition. It has `xlink:href`, as drawing programs do not all read plain `href`.
    fn reference(&self, number: usize) -> Element {
        let mut node = Element::new("use");
        node.assign("xlink:href", format!("#{}", self.id(number)));
        node
    }

    /// A symbol's own shapes, which can be edited at once, or else a clone of them.
    fn copy_or_clone(&mut self, symbol: &Arc<Symbol>) -> Element {
        let count = self.placements.get(&Arc::as_ptr(symbol).addr());
        if count.is_some_and(|&count| count <= MOST_COPIES) {
            return self.group(&symbol.items).into();
        }
        let number = self.symbol(symbol);
        self.reference(number)
    }

    fn define(&mut self, mut node: impl Node) -> usize {
        self.defined += 1;
        node.assign("id", self.id(self.defined));
        self.definitions.append(node);
        self.defined
    }

    fn group(&mut self, items: &[Item]) -> Group {
        items
            .iter()
            .fold(Group::new(), |group, item| group.add(self.item(item)))
    }

    fn item(&mut self, item: &Item) -> Box<dyn Node> {
        match item {
            Item::Shape {
                outline,
                fill,
                stroke,
            } => shape(outline, *fill, stroke.as_ref()).into(),
            Item::Use { symbol, at, ink } => {
                let mut node = self.copy_or_clone(symbol);
                transform(&mut node, *at);
                if let Some(ink) = ink {
                    node.assign("fill", ink.to_string());
                    if symbol.strokes_with_ink {
                        node.assign("stroke", ink.to_string());
                    }
                }
                node.into()
            }
            Item::Text {
                run,
                at,
                size,
                color,
            } => self.text(run, *at, *size, *color).into(),
            Item::Group { at, items } => {
                let mut group = self.group(items);
                transform(&mut group, *at);
                group.into()
            }
            Item::Named { name, items } => self.named(name, items).into(),
            Item::Clipped { outline, items } => {
                let rule = if outline.even_odd {
                    "evenodd"
                } else {
                    "nonzero"
                };
                let path = Path::new()
                    .set("d", path_data(&outline.path))
                    .set("clip-rule", rule);
                let id = self.define(ClipPath::new().add(path));
                self.group(items)
                    .set("clip-path", format!("url(#{})", self.id(id)))
                    .into()
            }
            Item::Image { raster, area } => {
                let number = self.raster(raster);
                let mut node = self.reference(number);
                let (width, height) = raster.pixels.dimensions();
                let stretch = Affine::scale_non_uniform(
                    area.width() / f64::from(width),
                    area.height() / f64::from(height),
                );
                transform(&mut node, stretch.then_translate(area.origin().to_vec2()));
                node.into()
            }
        }
    }

    /// Defines a picture whose pixels are each one unit wide.
    fn raster(&mut self, raster: &Arc<Raster>) -> usize {
        let address = Arc::as_ptr(raster).addr();
        if let Some((id, _)) = self.rasters.get(&address) {
            return *id;
        }
        let (kind, file) = raster.file();
        let data = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(file));
        let image = Image::new()
            .set("width", raster.pixels.width())
            .set("height", raster.pixels.height())
            .set("xlink:href", data);
        let id = self.define(image);
        self.rasters.insert(address, (id, raster.clone()));
        id
    }

    fn symbol(&mut self, symbol: &Arc<Symbol>) -> usize {
        let address = Arc::as_ptr(symbol).addr();
        if let Some((id, _)) = self.symbols.get(&address) {
            return *id;
        }
        let group = self.group(&symbol.items);
        let id = self.define(group);
        self.symbols.insert(address, (id, symbol.clone()));
        id
    }

    fn text(&mut self, run: &Run, at: Point, size: f64, color: Rgb) -> Group {
        let mut group = Group::new().set("fill", color.to_string());
        let scale = size / GLYPH_UNITS;
        transform(
            &mut group,
            Affine::new([scale, 0.0, 0.0, -scale, at.x, at.y]),
        );
        for glyph in run.glyphs.iter().filter(|glyph| glyph.character != ' ') {
            let key = (run.face.id(), glyph.id);
            let id = self.glyphs.get(&key).copied().unwrap_or_else(|| {
                self.define(shape(
                    &run.face.outline(glyph.id).into(),
                    Some(Paint::Ink),
                    None,
                ))
            });
            self.glyphs.insert(key, id);
            let mut node = self.reference(id);
            for (axis, offset) in [("x", glyph.x), ("y", glyph.y)] {
                if offset != 0 {
                    node.assign(axis, offset);
                }
            }
            group.append(node);
        }
        group
    }
}

/// A path. Where its paint is ink it has no attribute, and so inherits the placement's colour.
fn shape(outline: &Outline, fill: Option<Paint>, stroke: Option<&Stroke>) -> Path {
    let mut path = Path::new().set("d", path_data(&outline.path));
    for (name, paint) in [
        ("fill", fill),
        ("stroke", stroke.map(|stroke| stroke.paint)),
    ] {
        match paint {
            None => path.assign(name, "none"),
            Some(Paint::Fixed(color)) => path.assign(name, color.to_string()),
            Some(Paint::Ink) => {}
        }
    }
    if outline.even_odd {
        path.assign("fill-rule", "evenodd");
    }
    if let Some(stroke) = stroke {
        path.assign("stroke-width", numbers(&[stroke.width]));
        match stroke.cap {
            Cap::Butt => {}
            Cap::Round => path.assign("stroke-linecap", "round"),
            Cap::Square => path.assign("stroke-linecap", "square"),
        }
        match stroke.join {
            Join::Miter => path.assign("stroke-miterlimit", numbers(&[stroke.miter_limit])),
            Join::Round => path.assign("stroke-linejoin", "round"),
            Join::Bevel => path.assign("stroke-linejoin", "bevel"),
        }
    }
    path
}

fn transform(node: &mut impl Node, matrix: Affine) {
    if matrix != Affine::IDENTITY {
        let values = ascii(|out| number::push_matrix(out, matrix));
        node.assign("transform", format!("matrix({values})"));
    }
}

fn path_data(path: &BezPath) -> String {
    ascii(|out| {
        for element in path {
            let (command, values): (_, &[f64]) = match element {
                PathEl::MoveTo(a) => (b'M', &[a.x, a.y]),
                PathEl::LineTo(a) => (b'L', &[a.x, a.y]),
                PathEl::QuadTo(a, b) => (b'Q', &[a.x, a.y, b.x, b.y]),
                PathEl::CurveTo(a, b, c) => (b'C', &[a.x, a.y, b.x, b.y, c.x, c.y]),
                PathEl::ClosePath => (b'Z', &[]),
            };
            out.pop_if(|last| *last == b' ');
            out.push(command);
            number::push_all::<LENGTH>(out, values);
        }
    })
}

fn view_box(size: Size) -> String {
    numbers(&[0.0, 0.0, size.width, size.height])
}

fn numbers(values: &[f64]) -> String {
    ascii(|out| number::push_all::<LENGTH>(out, values))
}

fn ascii(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8_lossy(out.trim_ascii_end()).into_owned()
}
