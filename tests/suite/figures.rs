//! Figures against brute force over the cards.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    oracle::Oracle,
    shop::{Shop, counts, hands, listed},
};

fn rows(shop: &Shop, arguments: &str) -> Vec<Vec<usize>> {
    hands(&shop.json(&format!("preview {arguments}"))["rows"])
}

/// Every row and column is a set, and the nine hold all that their pairs need.
fn assert_is_a_plane(oracle: &Oracle, rows: &[Vec<usize>]) {
    assert_eq!(BTreeSet::from_iter(rows.concat()).len(), 9);
    for at in 0..3 {
        assert!(oracle.is_set(&rows[at]), "{rows:?}");
        assert!(
            oracle.is_set(&[0, 1, 2].map(|row| rows[row][at])),
            "{rows:?}"
        );
    }
    assert_eq!(oracle.sets(&rows.concat(), 3).len(), 12);
}

/// The size of a largest hand that holds none of the `sets`, by trying every hand that holds none.
pub fn largest_cap(sets: &[Vec<usize>], cards: &[usize]) -> usize {
    fn grown(sets: &[u128], hand: u128, rest: &[usize]) -> u32 {
        let with = |at: usize| {
            let hand = hand | 1 << rest[at];
            let is_free = sets.iter().all(|set| set & !hand != 0);
            is_free.then(|| grown(sets, hand, &rest[at + 1..]))
        };
        (0..rest.len())
            .filter_map(with)
            .fold(hand.count_ones(), u32::max)
    }
    let bits = |set: &Vec<usize>| set.iter().map(|card| 1 << card).sum();
    grown(&Vec::from_iter(sets.iter().map(bits)), 0, cards) as usize
}

#[test]
fn cards_lie_in_the_order_in_which_they_are_named() {
    let shop = Shop::new();
    assert_eq!(rows(&shop, "set 41 1-red-solid-diamond 81"), [[41, 1, 81]]);
    assert_eq!(
        rows(&shop, "set 7-5,9 7 --across 2"),
        [&[7, 6][..], &[5, 9], &[7]]
    );
    assert_eq!(rows(&shop, "set 33"), [[33]]);
    assert_eq!(rows(&shop, "set 1-12").len(), 3);
    assert_eq!(
        rows(&shop, "set --where color=red").concat(),
        shop.numbers("set --where color=red")
    );
    assert_eq!(rows(&shop, "barabashka-3x3 907200 1"), [[907_200, 1]]);
    assert!(
        shop.names("output")
            .contains(&"set-figure-41-1-81.svg".into())
    );
}

#[test]
fn a_plane_is_spanned_by_its_three_cards() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    for three in [[1, 2, 4], [81, 7, 40], [13, 66, 29], [50, 51, 77]] {
        let plane = rows(
            &shop,
            &format!("set {} --figure plane", listed(&three, " ")),
        );
        assert_is_a_plane(&oracle, &plane);
        assert_eq!([plane[0][0], plane[0][1], plane[1][0]], three);
    }
    let green = rows(&shop, "set --figure plane --where color=green");
    assert_is_a_plane(&oracle, &green);
    let chosen = shop.numbers("set --where color=green");
    assert!(green.concat().iter().all(|card| chosen.contains(card)));
    let deck = shop.group("Z3^3", "progression");
    assert_is_a_plane(
        &Oracle::new(&shop, deck),
        &rows(&shop, &format!("{deck} 5 9 20 --figure plane")),
    );
}

#[test]
fn the_grid_is_every_card_in_nine_planes() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let grid = rows(&shop, "set --figure grid");
    assert_eq!(
        BTreeSet::from_iter(grid.concat()),
        BTreeSet::from_iter(1..=81)
    );
    for band in grid.chunks(3) {
        for left in [0, 3, 6] {
            let block = band.iter().map(|row| row[left..left + 3].to_vec());
            assert_is_a_plane(&oracle, &Vec::from_iter(block));
        }
    }
}

#[test]
fn a_cap_holds_no_set_and_no_hand_is_larger() {
    let shop = Shop::new();
    let cap = |deck: &str, choice: &str| {
        let oracle = Oracle::new(&shop, deck);
        let chosen = shop.numbers(&format!("{deck} {choice}"));
        let cap = rows(&shop, &format!("{deck} {choice} --figure cap")).concat();
        assert!(cap.is_sorted_by(|a, b| a < b) && cap.iter().all(|card| chosen.contains(card)));
        assert!(oracle.sets(&cap, 3).is_empty(), "{deck} {choice}");
        (cap.len(), oracle.sets(&chosen, 3), chosen)
    };
    let sum = shop.sum_group("Z4 x Z4", 3);
    let choices = [
        ("set", "--cards 1-9"),
        ("set", "--where color=red"),
        ("set", "--cards 1-40 --sample 17 --seed 1"),
        ("set", "--sample 16 --seed 2"),
        ("octa", "--sample 16"),
        ("group", ""),
        (sum, ""),
    ];
    for (deck, choice) in choices {
        let (size, sets, chosen) = cap(deck, choice);
        assert_eq!(size, largest_cap(&sets, &chosen), "{deck} {choice}");
    }
    // These are too many to try. No set has two colours, and `info --geometry` proves that 21 cards hold a set.
    assert_eq!(cap("set", "--where color=red,green").0, 2 * 9);
    assert_eq!(cap("set", "").0, 20);
    assert_eq!(cap("set", "--sample 60").0, 20);
}

#[test]
fn a_table_has_the_third_card_of_each_pair() {
    let shop = Shop::new();
    let s4 = shop.group("S4", "progression");
    for (deck, choice) in [(s4, ""), ("set", "--cards 1-4,50"), ("a5set", "--sample 7")] {
        let oracle = Oracle::new(&shop, deck);
        let table = shop.json(&format!("preview {deck} {choice} --figure table"));
        let heads = counts(&table["heads"]);
        assert_eq!(heads, shop.numbers(&format!("{deck} {choice}")));
        for (row, &a) in hands(&table["rows"]).iter().zip(&heads) {
            assert_eq!(row.len(), heads.len());
            for (&third, &b) in row.iter().zip(&heads) {
                let follows = |&c: &usize| {
                    a != b && ![a, b].contains(&c) && oracle.is_set_in_order(&[a, b, c])
                };
                // A move that undoes itself leads back to the first card.
                assert_eq!(
                    third,
                    oracle.numbers().into_iter().find(follows).unwrap_or(a)
                );
            }
        }
    }
    // Under the product rule, a card and its undoing need the identity, which is no card.
    let table = shop.json(&format!(
        "preview {} --figure table",
        shop.group("Z4", "product")
    ));
    assert_eq!(
        table["rows"],
        json!([[2, 1, null], [1, null, 3], [null, 3, 2]])
    );
}

#[test]
fn a_figure_that_cannot_be_drawn_is_refused_with_its_cause() {
    let shop = Shop::new();
    shop.write("s6.toml", "game = 'group'\n[group]\nname = 'S6'");
    let refusals: [(&str, &[&str]); 16] = [
        ("set 1 2 3 --figure plane", &["are a set"]),
        ("set 1 2 --figure plane", &["three cards"]),
        ("set 1 1 2 --figure plane", &["named twice"]),
        ("set --figure plain", &["no figure `plain`", "plane"]),
        ("octa --figure plane", &["octa", "cap, table"]),
        ("dobble --figure cap", &["name the cards"]),
        ("set --figure table", &["at most 60", "81"]),
        ("s6.toml --figure cap", &["too long to prove"]),
        ("barabashka-3x3", &["at most 400"]),
        ("barabashka-3x3 1-907200", &["at most 400"]),
        ("set 1 2 --mark 3", &["--mark", "card 3"]),
        ("set 1 2 --across 0", &["--across"]),
        ("set --figure grid --across 3", &["rows of its own"]),
        ("set 1 2 --labels words", &["letters"]),
        ("set 1 2 --back", &["only faces"]),
        ("set 1 2 --where color=red", &["named", "chosen"]),
    ];
    for (arguments, parts) in refusals {
        shop.refuses(&format!("preview {arguments}"), parts);
    }
    assert!(!shop.path("output").exists());
}
