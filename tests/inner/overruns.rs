//! For tests: finds text that leaves its page or its box, lies on other text, or cannot be read.

use kurbo::{Affine, BezPath, Line, PathEl, Point, Rect, Shape as _, Vec2};

use super::{GLYPH_UNITS, Item, Page, Run, SMALLEST_TEXT, smallest_text};

/// Ink may touch by this much, in millimetres.
const SLACK: f64 = 0.1;
/// A closed shape is a box if it fills this share of its bounds. A circle just does.
const BOXY: f64 = 0.75;

/// A run of text, where it is on the page.
struct Label {
    text: String,
    ink: Rect,
    size: f64,
    /// Whether it runs along an edge of the page. If not, `ink` is too large to compare.
    is_square: bool,
    lacks_glyph: bool,
    /// How many shapes lie under it.
    shapes_under: usize,
}

/// A box or a ruled line, where it is on the page.
struct Shape {
    bounds: Rect,
    edges: Vec<Line>,
    is_filled: bool,
}

/// What a page draws, with every group opened.
#[derive(Default)]
struct Flat {
    labels: Vec<Label>,
    shapes: Vec<Shape>,
}

impl Flat {
    fn add(&mut self, items: &[Item], to_page: Affine) {
        for item in items {
            match item {
                Item::Text { run, at, size, .. } => {
                    let to_page = to_page * Affine::translate(at.to_vec2()) * Affine::scale(*size);
                    self.add_text(run, to_page);
                }
                Item::Shape { outline, fill, .. } => {
                    self.add_shape(&(to_page * &outline.path), fill.is_some())
                }
                Item::Named { items, .. } => self.add(items, to_page),
                Item::Group { at, items } => self.add(items, to_page * *at),
                // Art with no text in it is left out, as is a pattern.
                Item::Use { symbol, at, .. } if symbol.smallest_text.is_finite() => {
                    self.add(&symbol.items, to_page * *at)
                }
                Item::Clipped { items, .. } if smallest_text(items).is_finite() => {
                    self.add(items, to_page)
                }
                _ => {}
            }
        }
    }

    /// `to_page` takes ems.
    fn add_text(&mut self, run: &Run, to_page: Affine) {
        let inked = run
            .glyphs
            .iter()
            .filter(|glyph| !glyph.character.is_whitespace());
        let boxes = inked.map(|glyph| {
            run.face.outline(glyph.id).control_box() + Vec2::new(glyph.x.into(), glyph.y.into())
        });
        let Some(ink) = boxes.reduce(|a, b| a.union(b)) else {
            return;
        };
        let [a, b, ..] = to_page.as_coeffs();
        let from_glyphs = to_page * Affine::FLIP_Y * Affine::scale(1.0 / GLYPH_UNITS);
        self.labels.push(Label {
            text: run.glyphs.iter().map(|glyph| glyph.character).collect(),
            ink: from_glyphs.transform_rect_bbox(ink),
            size: a.hypot(b),
            is_square: a.abs().min(b.abs()) < 1e-6,
            lacks_glyph: run.glyphs.iter().any(|glyph| glyph.id == 0),
            shapes_under: self.shapes.len(),
        });
    }

    fn add_shape(&mut self, path: &BezPath, is_filled: bool) {
        let bounds = path.bounding_box();
        let is_closed = path.elements().last() == Some(&PathEl::ClosePath);
        let is_box = is_closed && path.area().abs() >= BOXY * bounds.area();
        let mut straight = BezPath::new();
        kurbo::flatten(path, SLACK / 2.0, |element| straight.push(element));
        let edges = straight.segments().filter_map(|segment| segment.as_line());
        let is_ruled = |edge: &Line| {
            (edge.p0.x - edge.p1.x)
                .abs()
                .min((edge.p0.y - edge.p1.y).abs())
                < 1e-6
        };
        let edges: Vec<Line> = edges.collect();
        if is_box || (!is_closed && edges.iter().all(is_ruled)) {
            self.shapes.push(Shape {
                bounds,
                edges,
                is_filled: is_filled && is_box,
            });
        }
    }

    /// Whether the edge of a box, or a ruled line, shows through the label.
    fn is_crossed(&self, label: &Label) -> bool {
        // A root's bar starts within its sign.
        if label.text == "√" {
            return false;
        }
        let ink = label.ink.inset(-SLACK);
        let hides = |shape: &Shape| shape.is_filled && shape.bounds.contains_rect(ink);
        let lowest = self.shapes[..label.shapes_under].iter().rposition(hides);
        let mut near = self.shapes[lowest.unwrap_or(0)..]
            .iter()
            .filter(|shape| shape.bounds.overlaps(ink));
        near.any(|shape| shape.edges.iter().any(|edge| passes_through(*edge, ink)))
    }
}

fn passes_through(edge: Line, area: Rect) -> bool {
    let steps = (edge.length() / 0.2).ceil().max(1.0);
    let point = |step: u32| -> Point { edge.p0.lerp(edge.p1, f64::from(step) / steps) };
    Rect::from_points(edge.p0, edge.p1).overlaps(area)
        && (0..=steps as u32).any(|step| area.contains(point(step)))
}

/// What is wrong with the text on `page`, whose ink must keep `margin` from each edge.
pub fn overruns(page: &Page, margin: f64) -> Vec<String> {
    let mut flat = Flat::default();
    flat.add(&page.items, Affine::IDENTITY);
    let mut faults = Vec::new();
    for (index, label) in flat.labels.iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("`{}` {what}", label.text));
        // The credit for emoji has its place in the margin.
        let margin = if label.text.contains("Twemoji") {
            margin.min(5.0)
        } else {
            margin
        };
        if !page.size.to_rect().inset(-margin).contains_rect(label.ink) {
            fault("is in the margin");
        }
        if label.size < SMALLEST_TEXT - 1e-3 {
            fault("is under 6 pt");
        }
        if label.lacks_glyph {
            fault("lacks a glyph");
        }
        if !label.is_square {
            continue;
        }
        if flat.is_crossed(label) {
            fault("crosses a line");
        }
        for other in flat.labels[..index].iter().filter(|other| other.is_square) {
            if label.ink.intersect(other.ink).size().min_side() > 2.0 * SLACK {
                fault(&format!("lies on `{}`", other.text));
            }
        }
    }
    faults
}

#[test]
fn each_kind_of_overrun_is_found() {
    use super::{Rgb, paths};
    use crate::text::{Align, Fonts, Weight};

    let faults = |texts: &[(&str, (f64, f64), f64)]| {
        let frame = paths::rounded(Rect::new(40.0, 40.0, 60.0, 50.0), 2.0);
        let mut items = vec![Item::stroke(frame, Rgb::BLACK, 0.3)];
        for &(text, at, size) in texts {
            let line = Fonts::default().line(text, Weight::Regular);
            items.extend(line.draw(at, Align::Start, size, Rgb::BLACK));
        }
        let halved = Item::group(Affine::scale(0.5), items);
        overruns(&Page::sheet((50.0, 50.0).into(), vec![halved]), 5.0)
    };
    let in_box = ("Set", (42.0, 47.0), 5.0);
    assert_eq!(faults(&[in_box, ("Karte", (42.0, 57.0), 5.0)]), [""; 0]);
    assert_eq!(
        faults(&[("Kartensatz", (42.0, 47.0), 5.0)]),
        ["`Kartensatz` crosses a line"]
    );
    assert_eq!(
        faults(&[("Karte", (80.0, 20.0), 5.0)]),
        ["`Karte` is in the margin"]
    );
    assert_eq!(
        faults(&[in_box, ("Zug", (47.0, 46.0), 5.0)]),
        ["`Zug` lies on `Set`"]
    );
    assert_eq!(
        faults(&[("Set", (20.0, 20.0), 4.0)]),
        ["`Set` is under 6 pt"]
    );
    assert_eq!(faults(&[("札", (20.0, 20.0), 5.0)]), ["`札` lacks a glyph"]);
}
