//! One offline HTML file: a page's markup, style and script, with its pictures and data.

use kurbo::Size;

use super::pictures::CARD;
use crate::{
    render::svg::{Writer, escape},
    report::Value,
    scene::{Item, Page},
};

/// Besides its own style and script, the page may load nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

#[derive(Default)]
pub struct Html {
    pictures: Writer,
}

pub struct Parts<'a> {
    pub title: &'a str,
    pub style: &'a str,
    pub script: &'a str,
    /// Markup, with users' text escaped already.
    pub body: String,
    pub data: Value,
}

impl Html {
    pub fn card(&mut self, picture: Vec<Item>) -> String {
        self.picture(CARD, picture)
    }

    /// `items` have their origin at the centre.
    pub fn picture(&mut self, size: Size, items: Vec<Item>) -> String {
        self.pictures.inline(&Page::card(size, 0.0, items))
    }

    pub fn finish(
        self,
        Parts {
            title,
            style,
            script,
            body,
            data,
        }: Parts,
    ) -> String {
        // Only `<` can end a script element, and JSON has it only in strings.
        let data = data.json().replace('<', "\\u003c");
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <title>{}</title>\n<style>\n{}{style}</style>\n</head>\n<body>\n{}\n{body}\n\
             <script type=\"application/json\" id=\"data\">{data}</script>\n\
             <script type=\"module\">\n{script}</script>\n</body>\n</html>\n",
            escape(title),
            include_str!("web/common.css"),
            self.pictures.into_definitions(),
        )
    }
}
