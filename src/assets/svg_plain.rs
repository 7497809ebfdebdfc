//! A user's SVG written again with no style sheets, so that usvg draws what was checked.

use usvg::roxmltree::Node;

use super::{
    svg_check::{DEEPEST, XLINK},
    svg_style::{Styles, is_drawing_property, is_svg},
};
use crate::render::svg::escape;

/// The drawing under `root`, with all of each element's style on that element.
pub fn text(root: Node, styles: &Styles) -> String {
    let mut out = String::new();
    write_element(root, styles, 0, &mut out);
    out
}

fn write_element(node: Node, styles: &Styles, depth: u32, out: &mut String) {
    let tag = node.tag_name().name();
    out.push_str(&format!("<{tag}"));
    for (name, value) in styles.all(node) {
        // usvg reads this property only from `style`.
        if name == "mix-blend-mode" {
            out.push_str(&format!(" style=\"{name}:{}\"", escape(value)));
        } else if node.has_attribute(name) || is_well_formed_property(name) {
            out.push_str(&format!(" {name}=\"{}\"", escape(value)));
        }
    }
    if let Some(link) = node.attribute((XLINK, "href"))
        && styles.own(node, "href").is_none()
    {
        out.push_str(&format!(" href=\"{}\"", escape(link)));
    }
    out.push('>');
    // The check has refused a drawing that shows anything this deep.
    if depth <= 2 * DEEPEST {
        for child in node.children().filter(is_svg) {
            write_element(child, styles, depth + 1, out);
        }
    }
    out.push_str(&format!("</{tag}>"));
}

/// Whether a name from CSS can be an attribute's.
fn is_well_formed_property(name: &str) -> bool {
    let is_name = name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    is_name && is_drawing_property(name)
}
