//! The set-like decks against the known counts and the brute force.

use std::collections::BTreeMap;

use serde_json::json;

use crate::{
    oracle::{Oracle, orders, subsets, unordered},
    shop::{Shop, count, counts, hands, listed},
};

#[test]
fn the_known_table_follows_from_the_cards_and_the_referee_agrees() {
    let table = [
        ("set", 81, 6480, 1080),
        ("pentagon", 125, 15_500, 7750),
        ("squares", 64, 3584, 1792),
        ("octa", 48, 1344, 544),
        ("a5set", 60, 2640, 920),
        ("wreath", 48, 1344, 544),
        ("group", 10, 40, 20),
        ("S3", 6, 12, 2),
        ("D5", 10, 40, 20),
        ("S4", 24, 336, 104),
        ("Z2^6", 64, 0, 0),
    ];
    let shop = Shop::new();
    for (name, cards, ordered, sets) in table {
        let deck = if name.starts_with(char::is_uppercase) {
            shop.group(name, "progression")
        } else {
            name
        };
        let oracle = Oracle::new(&shop, deck);
        let numbers = oracle.numbers();
        let found = oracle.sets(&oracle.numbers(), 3);
        let in_order = found
            .iter()
            .flat_map(|set| orders(set))
            .filter(|order| oracle.is_set_in_order(order));
        assert_eq!(
            (numbers.len(), in_order.count(), found.len()),
            (cards, ordered, sets),
            "{name}"
        );

        let info = shop.json(&format!("info {deck}"));
        assert_eq!(
            [&info["cards"], &info["ordered_sets"], &info["sets"]].map(count),
            [cards, ordered, sets],
            "{name}"
        );
        let stuck = 1.0 - ordered as f64 / (cards * (cards - 1)) as f64;
        assert!(
            (info["incompletable_share"].as_f64().unwrap() - stuck).abs() < 1e-9,
            "{name}"
        );

        let deal = &numbers[cards.saturating_sub(100)..];
        let judged = hands(&shop.json(&format!("check {deck} {}", listed(deal, " ")))["sets"]);
        assert!(
            judged.iter().all(|set| oracle.is_set_in_order(set)),
            "{name}"
        );
        assert_eq!(
            unordered(judged),
            unordered(found.into_iter().filter(|set| set[0] >= deal[0])),
            "{name}"
        );
    }
}

#[test]
fn the_sets_of_s8_are_counted_past_32_bits() {
    // S8 has 763 moves of order 2, which make no set, and 1,232 of order 3.
    let cards: u64 = 40_320;
    let in_six_orders = cards * 1232;
    let in_two_orders = cards * (cards - 1 - 763 - 1232);
    let shop = Shop::new();
    let info = shop.json(&format!("info {}", shop.group("S8", "progression")));
    assert_eq!(info["ordered_sets"], in_six_orders + in_two_orders);
    assert_eq!(info["sets"], in_six_orders / 6 + in_two_orders / 2);
}

#[test]
fn element_orders_follow_from_the_permutations() {
    let shop = Shop::new();
    let known = [
        ("octa", vec![(1, 1), (2, 19), (3, 8), (4, 12), (6, 8)]),
        ("a5set", vec![(1, 1), (2, 15), (3, 20), (5, 24)]),
        (
            shop.group("Q8", "progression"),
            vec![(1, 1), (2, 1), (4, 6)],
        ),
    ];
    for (deck, expected) in known {
        let oracle = Oracle::new(&shop, deck);
        let mut tally = BTreeMap::new();
        for images in oracle
            .numbers()
            .into_iter()
            .map(|card| oracle.permutation(card))
        {
            let returns = |&power: &usize| {
                (0..images.len()).all(|i| (0..power).fold(i, |point, _| images[point]) == i)
            };
            *tally.entry((1..).find(returns).unwrap()).or_insert(0) += 1;
        }
        assert_eq!(Vec::from_iter(tally), expected);
        let reported = expected
            .iter()
            .map(|(order, elements)| json!({"order": order, "elements": elements}));
        assert_eq!(
            shop.json(&format!("info {deck}"))["element_orders"],
            json!(reported.collect::<Vec<_>>())
        );
    }
}

#[test]
fn two_cards_get_their_third_and_three_their_order() {
    let shop = Shop::new();
    for deck in ["set", "pentagon", "octa", "proset"] {
        let oracle = Oracle::new(&shop, deck);
        for (a, b) in (1..12)
            .map(|step| (step * 4, step * 7 % 47 + 1))
            .filter(|(a, b)| a != b)
        {
            let third = oracle
                .numbers()
                .into_iter()
                .find(|&c| c != a && c != b && oracle.is_set_in_order(&[a, b, c]));
            assert_eq!(
                shop.json(&format!("check {deck} {a} {b}"))["third"],
                json!(third)
            );
            let c = third.unwrap_or(if a == 1 || b == 1 { 2 } else { 1 });
            let verdict = shop.json(&format!("check {deck} {b} {c} {a}"));
            assert_eq!(verdict["set"], oracle.is_set(&[a, b, c]));
            assert!(verdict["order"].is_null() != oracle.is_set(&[a, b, c]));
            assert!(
                verdict["order"].is_null() || oracle.is_set_in_order(&counts(&verdict["order"]))
            );
        }
    }
}

#[test]
fn the_product_rule_agrees_with_every_order() {
    let shop = Shop::new();
    for (name, cards) in [
        ("S2 wr S3", 47),
        ("S3", 5),
        ("Q8", 7),
        ("A4", 11),
        ("Z6", 5),
        ("Z3^2", 8),
        ("Z2^3", 7),
        ("D6", 11),
    ] {
        let deck = shop.group(name, "product");
        let oracle = Oracle::new(&shop, deck);
        let info = shop.json(&format!("info {deck}"));
        let numbers = oracle.numbers();
        assert_eq!(
            (numbers.len(), count(&info["sets"])),
            (cards, oracle.sets(&numbers, 3).len()),
            "{name}"
        );
        let completes = |pair: &&Vec<usize>| {
            numbers
                .iter()
                .any(|&c| !pair.contains(&c) && oracle.is_set_in_order(&[pair[0], pair[1], c]))
        };
        let pairs = subsets(&numbers, 2);
        let stuck = 1.0 - pairs.iter().filter(completes).count() as f64 / pairs.len() as f64;
        assert!(
            (info["incompletable_share"].as_f64().unwrap() - stuck).abs() < 1e-9,
            "{name}"
        );
        for size in 2..=cards.min(8) {
            for hand in numbers.windows(size).step_by(cards / 3) {
                let verdict = shop.json(&format!("check {deck} {}", listed(hand, " ")));
                assert_eq!(verdict["set"], oracle.is_set(hand), "{name} {hand:?}");
                assert!(
                    verdict["set"] == false || oracle.is_set_in_order(&counts(&verdict["order"]))
                );
            }
        }
    }
}

#[test]
fn the_product_rule_decides_a_whole_deck() {
    let shop = Shop::new();
    let deck = shop.group("S2 wr S3", "product");
    let oracle = Oracle::new(&shop, deck);
    let order =
        counts(&shop.json(&format!("check {deck} {}", listed(&oracle.numbers(), " ")))["order"]);
    assert!(order.len() == 47 && oracle.is_set_in_order(&order));
    // Card 1 is one bead: without it the beads are odd in any order.
    assert_eq!(
        shop.json(&format!(
            "check {deck} {}",
            listed(&oracle.numbers()[1..], " ")
        ))["set"],
        false
    );
}

#[test]
fn proset_and_quads_have_their_own_rules() {
    let shop = Shop::new();
    let proset = Oracle::new(&shop, "proset");
    assert_eq!(proset.numbers().len(), 63);
    for deal in proset
        .numbers()
        .chunks_exact(7)
        .chain([&[1, 2, 4, 8, 16, 32, 63][..]])
    {
        let set = proset
            .all_sets(deal)
            .pop()
            .expect("any seven cards hold a set");
        assert_eq!(
            shop.json(&format!("check proset {}", listed(&set, " ")))["set"],
            true
        );
        assert_eq!(
            shop.json(&format!("check proset {}", listed(&set[1..], " ")))["set"],
            false
        );
    }
    let quads = Oracle::new(&shop, "quads");
    let all = quads.sets(&quads.numbers(), 4);
    assert_eq!(
        (all.len(), count(&shop.json("info quads")["sets"])),
        (10_416, 10_416)
    );
    for quad in all.iter().step_by(1000) {
        assert_eq!(
            shop.json(&format!("check quads {}", listed(quad, " ")))["set"],
            true
        );
        let three = shop.json(&format!("check quads {}", listed(&quad[..3], " ")));
        assert_eq!(
            (&three["set"], count(&three["fourth"])),
            (&json!(false), quad[3])
        );
    }
    assert_eq!(shop.json("check quads 1 2 3 5")["set"], false);
}

#[test]
fn groups_are_named_as_people_write_them() {
    let shop = Shop::new();
    let orders = [
        ("Z₃⁴", 81),
        ("s4 × S2", 48),
        ("C7", 7),
        ("D2", 4),
        ("D12", 24),
        ("A6", 360),
        ("S7", 5040),
        ("Z5040", 5040),
        ("S2≀S3", 48),
        ("Z_2 x Z_4", 8),
        ("Q8^2", 64),
        ("V4", 4),
    ];
    for (name, order) in orders {
        assert_eq!(
            shop.json(&format!("info {}", shop.group(name, "progression")))["cards"],
            order,
            "{name}"
        );
    }
    for name in [
        "S9",
        "S100",
        "Z2^16",
        "Z2^99999999999999999999",
        "Z101",
        "D1000000",
        "A50",
    ] {
        shop.refuses(
            &format!("info {}", shop.group(name, "progression")),
            &["group.toml:3", "too large"],
        );
    }
    for name in ["", "X4", "S0", "Z2^", "é5"] {
        shop.refuses(
            &format!("info {}", shop.group(name, "progression")),
            &["group.toml:3", "not a known group"],
        );
    }
    assert!(
        shop.stderr(&format!("info {}", shop.group("Z2^6", "progression")))
            .contains("rule = \"product\"")
    );
}

#[test]
fn set_has_fewer_features_or_more() {
    let shop = Shop::new();
    for (features, cards) in [("3", 27), ("['shape', 'count']", 9), ("5", 243)] {
        shop.write(
            "s.toml",
            format!("game = 'set'\n[set]\nfeatures = {features}"),
        );
        let oracle = Oracle::new(&shop, "s.toml");
        assert_eq!(oracle.numbers().len(), cards);
        assert_eq!(shop.json("info s.toml")["sets"], cards * (cards - 1) / 6);
        let deal: Vec<_> = (1..=cards).step_by(cards / 27 + 1).collect();
        let judged = hands(&shop.json(&format!("check s.toml {}", listed(&deal, " ")))["sets"]);
        assert_eq!(unordered(judged), unordered(oracle.sets(&deal, 3)));
    }
}
