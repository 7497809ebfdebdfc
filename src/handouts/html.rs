//! One offline HTML file: a page's markup, style and script, with its pictures and data.

use kurbo::Size;

use super::pictures::CARD;
use crate::{
    render::svg::{Writer, escape},
    report::Record,
    scene::{Item, Page},
};

/// Besides its own style and script, the page may load nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// A page in the making. It gathers the art that its pictures share.
#[derive(Default)]
pub struct Html {
    pictures: Writer,
}

/// All of a page but its shared art.
pub struct Parts<'a> {
    /// Plain text.
    pub title: &'a str,
    /// CSS, which follows the style that all pages share.
    pub style: &'a str,
    /// A JavaScript module.
    pub script: &'a str,
    /// Markup, with users' text escaped already.
    pub body: String,
    /// The script reads this from the element `data`.
    pub data: Record,
}

impl Html {
    /// A card's picture as an `<svg>` element.
    pub fn card(&mut self, picture: Vec<Item>) -> String {
        self.picture(CARD, picture)
    }

    /// An `<svg>` element of this size. `items` have their origin at its centre.
    pub fn picture(&mut self, size: Size, items: Vec<Item>) -> String {
        self.pictures.inline(&Page::card(size, 0.0, items))
    }

    /// The whole file.
    pub fn finish(self, parts: Parts) -> String {
        let Parts {
            style,
            script,
            body,
            ..
        } = parts;
        let title = escape(parts.title);
        let common_style = include_str!("web/common.css");
        let art = self.pictures.into_definitions();
        // Only `<` can end a script element, and JSON has it only in strings.
        let data = parts.data.to_json().replace('<', "\\u003c");
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <title>{title}</title>\n<style>\n{common_style}{style}</style>\n</head>\n\
             <body>\n{art}\n{body}\n\
             <script type=\"application/json\" id=\"data\">{data}</script>\n\
             <script type=\"module\">\n{script}</script>\n</body>\n</html>\n"
        )
    }
}
