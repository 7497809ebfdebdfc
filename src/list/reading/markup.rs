//! The HTML and the other marks that Anki, Quizlet and a copied table put round words.

use super::grid::{Cell, Line, is_blank};
use crate::table::raised::Height;

/// The tags that make a text HTML, where nothing says whether it is.
const TELLTALES: [&str; 12] = [
    "</b>",
    "</i>",
    "</u>",
    "</div>",
    "</span>",
    "</font>",
    "</sup>",
    "</sub>",
    "</strong>",
    "</em>",
    "<br",
    "<img ",
];
/// The tags at which a line ends.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "tr"];

/// Leaves the words alone in each cell. `has_html` is what the file says of itself.
pub fn remove(lines: &mut Vec<Line>, has_html: Option<bool>) {
    for line in lines.iter_mut() {
        line.cells.iter_mut().for_each(|cell| clean(cell, has_html));
        line.cells.retain(|cell| !cell.text.is_empty());
    }
    lines.retain(|line| !line.cells.is_empty());
}

/// Takes off Markdown's stars for bold, once the cells are known.
pub fn remove_stars(lines: &mut [Line]) {
    for cell in lines.iter_mut().flat_map(|line| &mut line.cells) {
        let is_words = |text: &str| {
            text.starts_with(char::is_alphanumeric) && text.contains(char::is_alphabetic)
        };
        // `2**3**2` is a sum.
        let plain = |inner: &str| {
            if is_words(inner) {
                inner.into()
            } else {
                format!("**{inner}**")
            }
        };
        let text = between(&cell.text, "**", "**", plain);
        cell.look.is_bold |= cell
            .text
            .strip_prefix("**")
            .and_then(|it| it.strip_suffix("**"))
            == Some(&text);
        cell.text = text;
    }
}

fn clean(cell: &mut Cell, has_html: Option<bool>) {
    if !cell.text.contains(['<', '&', '[', '{', '\\']) {
        return;
    }
    let mut text = between(&cell.text, "[sound:", "]", |_| String::new());
    // A gap in a sentence is `{{c1::answer::hint}}`.
    text = between(&text, "{{c", "}}", |gap| {
        gap.split("::")
            .nth(1)
            .map_or(format!("{{{{c{gap}}}}}"), String::from)
    });
    for (open, close) in [
        (r"\(", r"\)"),
        (r"\[", r"\]"),
        ("[$]", "[/$]"),
        ("[$$]", "[/$$]"),
    ] {
        text = between(&text, open, close, |tex| format!("$${tex}$$"));
    }
    let has_entity = text.contains('&') && html_escape::decode_html_entities(&text) != text;
    if has_html.unwrap_or(has_entity || TELLTALES.iter().any(|tag| text.contains(tag))) {
        let words = without_html(&text);
        // In a list about HTML, `<br>` is a word.
        if has_html.is_some() || words.contains(char::is_alphanumeric) {
            cell.look.is_bold |= text.starts_with("<b>") && text.ends_with("</b>");
            text = words;
        }
    }
    cell.text = text.trim_matches(is_blank).into();
}

/// `text` with what `replace` makes of each part from `open` to `close`.
fn between(text: &str, open: &str, close: &str, replace: impl Fn(&str) -> String) -> String {
    let mut done = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        done += before;
        done += &replace(inside);
        rest = after;
    }
    done + rest
}

/// What some HTML shows. If that is only a picture, it is the picture's file.
fn without_html(html: &str) -> String {
    let mut parts = html.split('<');
    let decoded = |text: &str| html_escape::decode_html_entities(text).replace('\u{A0}', " ");
    let mut text = decoded(parts.next().unwrap_or_default());
    let (mut height, mut picture, mut is_unseen) = (Height::Level, None, false);
    for part in parts {
        let is_tag = |(tag, _): &(&str, &str)| {
            tag.trim_start_matches(['/', '!'])
                .starts_with(|it: char| it.is_ascii_alphabetic() || it == '-')
        };
        let Some((tag, after)) = part.split_once('>').filter(is_tag) else {
            text += &decoded(&format!("<{part}"));
            continue;
        };
        let name = tag
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .trim_end_matches('/')
            .to_lowercase();
        match &*name {
            "sup" => height = Height::Raised,
            "sub" => height = Height::Lowered,
            "/sup" | "/sub" => height = Height::Level,
            "rt" | "rp" | "style" | "script" => is_unseen = true,
            "/rt" | "/rp" | "/style" | "/script" => is_unseen = false,
            "img" => {
                picture = picture.or(tag
                    .split_once("src=")
                    .and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)))
            }
            _ if BREAKS.contains(&name.trim_start_matches('/')) => text.push('\n'),
            _ => {}
        }
        if !is_unseen {
            text += &height.of(&decoded(after));
        }
    }
    match picture {
        Some(file) if text.trim().is_empty() => decoded(file),
        _ => text,
    }
}
