//! Refuses what a user's SVG holds and a scene cannot. usvg would drop much of it without a word.

use std::{collections::HashMap, sync::Arc};

use usvg::roxmltree::{Document, Node, NodeId};

use super::svg_style::{Styles, is_svg, style_sheets};
use crate::error::{Error, Place, Result, Source};

/// The namespace of `xlink:href`.
pub const XLINK: &str = "http://www.w3.org/1999/xlink";
/// The most levels of groups and clones.
pub const DEEPEST: u32 = 64;
/// Bytes of attributes, counting each `<use>` as a copy of what it names.
const LARGEST_EXPANDED: u64 = 4 << 20;

/// The elements that can be drawn.
const DRAWN: [&str; 14] = [
    "svg", "g", "a", "switch", "use", "symbol", "clipPath", "path", "rect", "circle", "ellipse",
    "line", "polyline", "polygon",
];
/// These draw nothing, or nothing until something names them.
const SILENT: [&str; 15] = [
    "defs",
    "title",
    "desc",
    "metadata",
    "style",
    "view",
    "stop",
    "linearGradient",
    "radialGradient",
    "meshgradient",
    "pattern",
    "mask",
    "filter",
    "marker",
    "symbol",
];

/// Refuses the first thing in the document that cannot be drawn, with its line.
pub fn check(source: &Arc<Source>, document: &Document, styles: &Styles) -> Result<()> {
    let elements = document.descendants().filter(Node::is_element);
    let mut checker = Checker {
        source,
        styles,
        ids: elements
            .filter_map(|node| Some((node.attribute("id")?, node)))
            .collect(),
        sizes: HashMap::new(),
    };
    for (sheet, css) in style_sheets(document) {
        if let Some(rule) = ["@import", "@media"]
            .into_iter()
            .find(|rule| css.contains(rule))
        {
            return Err(checker.refuse(sheet, rule, "put plain styles in the file itself"));
        }
    }
    checker.element(document.root_element(), 0).map(drop)
}

/// Walks what a document draws, following its clones.
struct Checker<'a, 'input> {
    source: &'a Arc<Source>,
    styles: &'a Styles,
    ids: HashMap<&'a str, Node<'a, 'input>>,
    /// The expanded size of each element that has been checked.
    sizes: HashMap<NodeId, u64>,
}

impl<'a, 'input> Checker<'a, 'input> {
    fn refuse(&self, node: Node, what: &str, remedy: &str) -> Error {
        let start = node.range().start;
        Place::Span(self.source.clone(), start..start + 1)
            .error(format!("cannot draw {what}"), remedy)
    }

    /// Checks an element and all that it draws. Gives its size with its clones copied.
    fn element(&mut self, node: Node<'a, 'input>, depth: u32) -> Result<u64> {
        if let Some(&size) = self.sizes.get(&node.id()) {
            return Ok(size);
        }
        // A shape lies one level below its innermost group.
        if depth > DEEPEST + 1 {
            let what = format!("groups nested over {DEEPEST} deep, or a clone of itself");
            return Err(self.refuse(node, &what, "ungroup the drawing and unlink its clones"));
        }
        let name = node.tag_name().name();
        if self.shows_nothing(node) {
            return Ok(0);
        }
        if !DRAWN.contains(&name) {
            let remedy = match name {
                "text" | "flowRoot" => {
                    "turn the text into outlines (Inkscape: Path > Object to Path)"
                }
                "image" => {
                    "trace the picture into paths; a PNG or JPEG may be the [back] art on its own"
                }
                _ => "remove it, or turn it into plain paths",
            };
            return Err(self.refuse(node, &format!("<{name}>"), remedy));
        }
        let mut size = 1;
        for (property, value) in self.styles.all(node) {
            size += value.len() as u64 + self.property(node, property, value, depth)?;
        }
        if let Some(link) = node
            .attribute("href")
            .or(node.attribute((XLINK, "href")))
            .filter(|_| name == "use")
        {
            size += self.element(self.target(node, link)?, depth + 1)?;
        }
        for child in node.children().filter(is_svg) {
            let name = child.tag_name().name();
            if name != "clipPath" && !SILENT.contains(&name) {
                size += self.element(child, depth + 1)?;
            }
        }
        if size > LARGEST_EXPANDED {
            return Err(self.refuse(
                node,
                "this many clones: the limit is 4 MB once they are copied",
                "simplify the drawing",
            ));
        }
        self.sizes.insert(node.id(), size);
        Ok(size)
    }

    /// Whether an element is hidden, or is text with no letters.
    fn shows_nothing(&self, node: Node) -> bool {
        let own = |name| self.styles.own(node, name);
        let is_clear = own("opacity").is_some_and(|opacity| opacity.parse() == Ok(0.0));
        // Illustrator keeps its own data behind `requiredExtensions`, which no viewer draws.
        if own("display") == Some("none") || is_clear || own("requiredExtensions").is_some() {
            return true;
        }
        let is_invisible = |part: Node| {
            let visibility = self.styles.inherited(part, "visibility");
            matches!(visibility, Some("hidden" | "collapse"))
        };
        match node.tag_name().name() {
            "text" => node.descendants().filter(Node::is_text).all(|letters| {
                letters.text().is_none_or(|text| text.trim().is_empty()) || is_invisible(letters)
            }),
            "image" => is_invisible(node),
            _ => false,
        }
    }

    /// The element that `link`, such as `#leaf`, names.
    fn target(&self, node: Node, link: &str) -> Result<Node<'a, 'input>> {
        let found = link.strip_prefix('#').and_then(|id| self.ids.get(id));
        found.copied().ok_or_else(|| {
            self.refuse(
                node,
                &format!("`{link}`, which is not in this file"),
                "embed it: no other file or address is read",
            )
        })
    }

    /// Checks one attribute or style. Gives the size of the clip that it names, or 0.
    fn property(
        &mut self,
        node: Node<'a, 'input>,
        name: &str,
        value: &str,
        depth: u32,
    ) -> Result<u64> {
        let value = value.trim();
        let refuse = |what: &str, remedy| {
            Err(self.refuse(node, &format!("{what} ({name}: {value})"), remedy))
        };
        match name {
            _ if value == "none" || value == "inherit" => {}
            "fill" | "stroke" => match svgtypes::Paint::from_str(value) {
                Ok(svgtypes::Paint::FuncIRI(id, _)) => {
                    let server = self.target(node, &format!("#{id}"))?.tag_name().name();
                    // A gradient of one colour, as Inkscape's swatches are, is judged once it is resolved.
                    if !matches!(server, "linearGradient" | "radialGradient") {
                        return refuse(&format!("a <{server}>"), "use a flat colour");
                    }
                }
                Ok(_) => {}
                Err(_) => return refuse("this paint", "use a flat sRGB colour such as #336699"),
            },
            "clip-path" => {
                let Ok(svgtypes::FuncIRI(id)) = svgtypes::FuncIRI::from_str(value) else {
                    return refuse("this clip", "clip with a <clipPath> in the same file");
                };
                return self.element(self.target(node, &format!("#{id}"))?, depth + 1);
            }
            "filter" => return refuse("a filter", "remove blurs and shadows"),
            "mask" => return refuse("a mask", "use a clip path, or cut the shapes themselves"),
            "marker" | "marker-start" | "marker-mid" | "marker-end" | "vector-effect" => {
                return refuse(
                    "this kind of stroke",
                    "turn it into an outline (Inkscape: Path > Stroke to Path)",
                );
            }
            "d" if svgtypes::PathParser::from(value).any(|segment| segment.is_err()) => {
                return Err(self.refuse(
                    node,
                    "a path whose data is broken",
                    "save the file again from a drawing program",
                ));
            }
            "transform" if value.parse::<svgtypes::Transform>().is_err() => {
                return refuse("this transform", "write it as SVG does, with no units");
            }
            _ => {}
        }
        Ok(0)
    }
}
