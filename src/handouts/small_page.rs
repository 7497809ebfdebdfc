//! One offline HTML file that holds a screen's data with its script.

use crate::{
    language::{Words, say, screens},
    render::svg::escape,
    report::Value,
};

/// Besides its own style and script, a small page may load nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// One offline HTML file that shows a screen, whose data is JSON.
pub fn small_page(title: &str, screen: &str, words: &Words) -> String {
    let language = words.language();
    let title = escape(title);
    let cannot_run = escape(&say!(words, "small-page-cannot-run"));
    // `node web/build/small.js` makes these two.
    let style = include_str!("compiled/small.css");
    let script = include_str!("compiled/small.js");
    // `scripts/notices.py` makes this.
    let notices = include_str!("compiled/notices.txt");
    // Only `<` can end a script element, and JSON has it only in strings.
    let messages = Value::list(screens::layers(words)).to_json();
    let [messages, data] = [&messages, screen].map(|json| json.replace('<', "\\u003c"));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n\
         <script type=\"application/json\" id=\"messages\">{messages}</script>\n\
         <script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>\n\
         <aside id=\"cannot-run\"><p>{cannot_run}</p></aside>\n<!--\n{notices}-->\n</body>\n</html>\n"
    )
}
