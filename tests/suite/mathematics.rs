//! Formulas in a user's text. Their looks are in the snapshots.

use std::collections::BTreeMap;

use deckpress::{Deck, Format, ListOptions};

use crate::list_reading::read;

#[test]
fn a_mistake_in_tex_is_an_error_at_its_row() {
    let deep = format!("${}1{}$", r"\sqrt{".repeat(11), "}".repeat(11));
    let long = format!("${}1$", "1+".repeat(150));
    for (cell, id) in [
        (r"$\frak{1}{2}\nosuch$", "tex-command-unknown"),
        (r"$\frac{1}{2$", "tex-braces-differ"),
        ("$x^2^3$", "tex-mistake"),
        (r"$\def\a{\a\a}\a$", "tex-mistake"),
        (r"$\rule{9000em}{1em}$", "tex-too-large"),
        (&deep, "tex-too-large"),
        (&long, "tex-too-large"),
    ] {
        let text = format!("a\tb\nc\t{cell}\nd\te\n{cell}\tf");
        let details = read("a.txt", text, ListOptions::default())
            .unwrap_err()
            .details();
        assert_eq!((details.id, details.line), (id, Some(2)), "{cell}");
        assert!(
            details.remedy.ends_with("row 4 has a mistake too"),
            "{}",
            details.remedy
        );
    }
    let deck = Deck::from_toml("game = 'set'\ntitle = 'On $\\nosuch$'").unwrap();
    assert_eq!(
        deck.preview("1", Format::Svg).unwrap_err().details().line,
        Some(2)
    );
}

#[test]
fn the_signs_of_school_need_no_font_of_the_machine_and_other_scripts_do() {
    let drawn = |text: &str| {
        let files = BTreeMap::from([("a.txt".into(), format!("1 one\n2 two\n{text}").into())]);
        let deck =
            Deck::load_from_with("dobble", files, &ListOptions::default().file("a.txt")).unwrap();
        deck.preview("1", Format::Svg)
            .map(drop)
            .map_err(|error| error.details().id)
    };
    assert_eq!(drawn("− √ ≤ ≥ ≠ ≈ ∞ → ∠ △ ✓ ∈ ∪ ⊥ ∥ π ℝ ⁻¹ ₂"), Ok(()));
    assert_eq!(drawn("猫"), Err("font-lacks-letter"));
    assert_eq!(drawn(r"$\text{猫}^2$"), Err("font-lacks-letter"));
}

#[test]
fn a_report_has_a_sum_as_it_was_typed() {
    let deck = Deck::from_toml(
        "game = 'dobble'\ndobble.symbols = ['1/2', '1/3', '1/4', '1/5', '1/6', '1/7', '1/8']",
    );
    let report = deck.unwrap().check(["1", "2"]).unwrap().text;
    assert!(
        report.contains("“1/")
            && report.replace(['“', '”'], "").is_ascii()
            && !report.contains('$'),
        "{report}"
    );
}
