//! Finding TeX between dollars.
//!
//! As in pandoc, the opening `$` has no space after it, and the closing one has no space before it and
//! no digit after it. Two dollars at each end give fractions of full size, and `\$` is a dollar.

use std::{borrow::Cow, ops::Range};

/// A formula in a text.
pub struct Formula<'a> {
    /// Where it is, with its dollars.
    pub span: Range<usize>,
    /// What is between them.
    pub tex: &'a str,
    /// Whether it is set as on a line of its own.
    pub is_displayed: bool,
}

/// The formulas of `text`, in order.
pub fn formulas(text: &str) -> Vec<Formula<'_>> {
    let is_escaped = |at: usize| text[..at].ends_with('\\');
    let dollars = text.match_indices('$').map(|(at, _)| at);
    let dollars: Vec<usize> = dollars.filter(|&at| !is_escaped(at)).collect();
    let mut found = Vec::new();
    let mut rest = &dollars[..];
    while let [open, after @ ..] = rest {
        let (marks, end) = match after {
            [second, close, last, ..] if *second == open + 1 && *last == close + 1 => (2, last + 1),
            [close, ..] => (1, close + 1),
            [] => break,
        };
        let tex = &text[open + marks..end - marks];
        let is_money = tex.trim() != tex || text[end..].starts_with(|it: char| it.is_ascii_digit());
        if tex.trim().is_empty() || marks == 1 && is_money {
            rest = after;
            continue;
        }
        found.push(Formula {
            span: *open..end,
            tex,
            is_displayed: marks == 2,
        });
        rest = &rest[2 * marks..];
    }
    found
}

/// `text` with zeros for the bytes of its formulas. Like a number, a formula runs from the left and
/// stays on one line.
pub fn masked<'a>(text: &'a str, formulas: &[Formula]) -> Cow<'a, str> {
    let mut masked = Cow::from(text);
    for Formula { span, .. } in formulas {
        masked
            .to_mut()
            .replace_range(span.clone(), &"0".repeat(span.len()));
    }
    masked
}

/// `text` with its formulas displayed, and its other dollars escaped, so that none pairs with one nearby.
pub fn displayed(text: &str) -> String {
    let escaped = |words: &str| words.replace(r"\$", "$").replace('$', r"\$");
    let mut displayed = String::new();
    let mut start = 0;
    for Formula { span, tex, .. } in formulas(text) {
        displayed += &format!("{}$${tex}$$", escaped(&text[start..span.start]));
        start = span.end;
    }
    displayed + &escaped(&text[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_is_no_formula() {
        let found = |text| Vec::from_iter(formulas(text).iter().map(|it| it.tex));
        for money in [
            "$5 + $3", "$5+$3", "5$ or 3$", "$", "$$", "$$$$", "US$ 5", r"\$x\$", "$ x$",
        ] {
            assert_eq!(found(money), [""; 0], "{money}");
        }
        assert_eq!(
            found(r"$x$ and $$ y $$, for $5 or $\$6$"),
            ["x", " y ", r"\$6"]
        );
        assert_eq!(found("$a$$b$"), ["a", "b"]);
    }

    #[test]
    fn two_forms_in_a_sentence_share_no_formula() {
        let sentence = ["$5", "5$", "$x$"].map(displayed).join("/");
        assert_eq!(sentence, r"\$5/5\$/$$x$$");
        assert_eq!(formulas(&sentence).len(), 1);
    }
}
