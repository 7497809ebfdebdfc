//! The pages of a pack. checks/test_lessons.py reads its words and pixels.

use crate::{
    output::{page_contents, pdf},
    shop::Shop,
};

/// A blank page has only its transform.
fn is_blank(contents: &[u8]) -> bool {
    contents.len() < 80
}

#[test]
fn a_pack_has_a_deck_and_rules_for_each_table_and_a_worksheet_for_each_pupil() {
    let shop = Shop::new();
    let pages = page_contents(&pdf(&shop, "pack set --pupils 9 --where color=red"));
    // Three decks of 27 cards follow the cover on nine sheets.
    let rules = &pages[10];
    assert!(pages[10..13].iter().all(|page| page == rules));
    assert!(pages[9] != *rules && pages[13] != *rules);
    assert!(pages.len() > 13 + 1 + 9 && !pages.iter().any(|page| is_blank(page)));
    let one_table = page_contents(&pdf(
        &shop,
        "pack set --pupils 9 --where color=red --copies 1",
    ));
    assert_eq!(one_table.len(), pages.len() - 6 - 2);
}

#[test]
fn printed_two_sided_each_handout_has_its_own_sheets() {
    let shop = Shop::new();
    for edge in ["long-edge", "short-edge"] {
        let line = format!("pack set --pupils 5 --cards 1-9 --backs {edge}");
        let blanks: Vec<bool> = page_contents(&pdf(&shop, &line))
            .iter()
            .map(|page| is_blank(page))
            .collect();
        // The cover, two sheets of cards, and the rules twice.
        let start = [
            false, true, false, false, false, false, false, true, false, true,
        ];
        assert_eq!(blanks[..10], start);
        assert!(blanks.len().is_multiple_of(2) && blanks.iter().step_by(2).all(|blank| !blank));
    }
}

#[test]
fn what_is_too_large_is_refused_and_what_does_not_apply_is_named() {
    let shop = Shop::new();
    shop.refuses("pack barabashka-3x3", &["2,000", "--sample"]);
    shop.refuses("pack set --pupils 201", &["--pupils", "1 to 200"]);
    shop.refuses("pack set --kind grab", &["--kind find"]);
    shop.refuses("pack set -o pack.png", &[".pdf"]);
    let said = shop.stderr("pack geistesblitz --pupils 1 --sample 8 --per-card");
    assert!(said.contains("`per_card` has no effect") && said.contains("geistesblitz-pack.pdf"));
}

#[test]
fn a_margin_that_the_handouts_cannot_keep_gets_a_warning() {
    let shop = Shop::new();
    let warns = |margin: &str| {
        let line = format!("pack set --pupils 1 --where color=red --margin-left {margin}");
        shop.stderr(&line).contains("keep 14 mm")
    };
    assert!(warns("25mm") && !warns("10mm"));
}
