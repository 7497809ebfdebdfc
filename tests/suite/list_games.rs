//! Every row of a list is in its game, or is named with the reason.

use std::collections::BTreeSet;

use deckpress::{Deck, ListOptions, Selection};
use serde_json::json;

use crate::{list_reading::read, shop::Shop};

fn deck(keys: &str, rows: &[impl std::fmt::Debug]) -> Deck {
    Deck::from_toml(&format!(
        "game = 'dobble'\n[dobble]\n{keys}\nsymbols = {rows:?}"
    ))
    .unwrap()
}

/// The names on each card.
fn cards(deck: &Deck) -> Vec<BTreeSet<String>> {
    let cards = deck.cards(&Selection::default()).unwrap();
    cards
        .map(|card| card.code.split('+').map(String::from).collect())
        .collect()
}

#[test]
fn a_list_of_any_length_gives_a_whole_deck_with_every_row() {
    let words: Vec<String> = (1..=91).map(|number| format!("w{number}")).collect();
    for length in 3..=words.len() {
        let cards = cards(&deck("", &words[..length]));
        let smallest = [7, 13, 21, 31, 57, 73, 91]
            .into_iter()
            .find(|&size| size >= length);
        assert_eq!(Some(cards.len()), smallest);
        let shown: BTreeSet<&String> = cards.iter().flatten().collect();
        assert!(
            words[..length].iter().all(|word| shown.contains(word)),
            "{length}"
        );
        for (position, card) in cards.iter().enumerate() {
            assert!(
                cards[..position]
                    .iter()
                    .all(|other| card.intersection(other).count() == 1)
            );
        }
    }
}

#[test]
fn no_spare_place_gets_a_picture_that_the_list_means() {
    let rows = [
        "the presents",
        "der Würfel",
        "🐝",
        "жираф",
        "a.png",
        "w1",
        "w2",
        "w3",
    ];
    let shown: BTreeSet<String> = cards(&deck("", &rows)).into_iter().flatten().collect();
    let spare: Vec<_> = shown
        .iter()
        .filter(|name| name.bytes().all(|it| it.is_ascii_lowercase()) && name.len() > 1)
        .collect();
    assert_eq!(spare, ["cactus", "fire", "guitar", "kite", "pizza"]);
}

#[test]
fn with_its_size_given_a_deck_takes_no_pictures_and_names_the_rows_it_has_no_room_for() {
    let rows = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    assert_eq!(cards(&deck("symbols_per_card = 3", &rows[..6])).len(), 4);
    let warnings = deck("symbols_per_card = 3", &rows).warnings();
    assert!(
        warnings[0].contains("row 8 (`h`)") && warnings[0].contains("row 9 (`i`)"),
        "{warnings:?}"
    );
}

#[test]
fn every_repeat_is_left_out_and_named_at_once() {
    let text =
        "1/2\thalf\n2/4\ttwo quarters\n3×4\ttwelve\n50%\tfifty\n4×3\tdozen\n7\thalf\n8\teight";
    let list = read("a.txt", text, ListOptions::default()).unwrap();
    assert_eq!(
        list["rows"],
        json!([["1/2", "half"], ["3×4", "twelve"], ["8", "eight"]])
    );
    let left_out = list["left_out"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(left_out.iter().map(|it| &it["number"])),
        [2, 4, 5, 6]
    );
    assert_eq!(left_out[0]["row"], json!(["2/4", "two quarters"]));
    assert_eq!(
        left_out[2]["why"],
        "has `4×3`, which is the same as `3×4` in row 3"
    );
    assert_eq!(left_out[3]["why"], "repeats `half` of row 1");
}

#[test]
fn a_false_sum_among_true_ones_gets_a_warning() {
    let warned = |rows: &[[&str; 2]]| {
        deck("", rows)
            .warnings()
            .into_iter()
            .find(|it| it.contains("wrong"))
    };
    let warning = warned(&[
        ["2×3", "6"],
        ["3×4", "13"],
        ["1/3", "0.33"],
        ["1/8", "12.5%"],
    ])
    .unwrap();
    assert!(
        warning.ends_with("wrong: row 2 (`3×4` | `13`)"),
        "{warning}"
    );
    assert_eq!(
        warned(&[["2", "4"], ["3", "9"], ["5", "25"], ["1", "1²"]]),
        None
    );
}

#[test]
fn a_list_that_is_too_long_is_asked_which_rows() {
    let shop = Shop::new();
    shop.write(
        "a.txt",
        String::from_iter((1..=573).map(|number| format!("w{number}\n"))),
    );
    shop.refuses("info dobble --list a.txt", &["573 rows", "--rows 1-91"]);
    let list = &shop.json("info dobble --list a.txt --rows 101-106,573")["list"];
    assert_eq!(
        (&list["rows"][0], &list["rows"][6], &list["left_out"]),
        (&json!(["w101"]), &json!(["w573"]), &json!([]))
    );
}
