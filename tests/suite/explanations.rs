//! What the referee and the rules say of a set.

use deckpress::{Deck, Format, Value};

use crate::{
    printed,
    shop::{Shop, counts},
};

pub fn reason(deck: &Deck, hand: &[u128]) -> String {
    let report = deck.check(hand.iter().map(u128::to_string)).unwrap();
    match report.fields.get("reason") {
        Some(Value::Text(reason)) => reason.clone(),
        other => panic!("{other:?}"),
    }
}

/// The text of a deck's rules.
fn rules_text(shop: &Shop, arguments: &str) -> String {
    printed::pages(shop, &format!("rules {arguments}")).concat()
}

#[test]
fn a_miss_in_set_names_the_features_that_fail_and_no_others() {
    let cards = Shop::new().cards("set");
    let deck = Deck::load("set").unwrap();
    let features = [
        ("count", "number"),
        ("color", "colour"),
        ("shading", "shading"),
        ("shape", "shape"),
    ];
    for third in (2..=81).filter(|&third| third != 35) {
        let reason = reason(&deck, &[1, 35, third]);
        let fails = features.map(|(field, _)| {
            let [a, b, c] = [1, 35, third].map(|card| &cards[card as usize - 1][field]);
            [a == b, b == c, a == c]
                .iter()
                .filter(|&&same| same)
                .count()
                == 1
        });
        let is_set = fails == [false; 4];
        let named = features.map(|(_, word)| reason.contains(word));
        assert_eq!(named, if is_set { [true; 4] } else { fails }, "{reason}");
    }
}

#[test]
fn each_hand_is_said_to_turn_as_it_does() {
    let shop = Shop::new();
    let reason = |cards: &str| shop.json(&format!("check {cards}"))["reason"].to_string();
    let set = reason("pentagon p-0-4-1 p-2-3-1");
    for turn in [
        "top hand goes 2 steps clockwise",
        "middle hand goes 1 step anticlockwise",
        "bottom hand stays",
    ] {
        assert!(set.contains(turn), "{set}");
    }
    let miss = reason("pentagon p-0-4-1 p-2-3-1 p-4-3-1");
    assert!(miss.contains("middle hand goes 1 step anticlockwise, but then it stays"));
    assert!(!miss.contains("top") && !miss.contains("bottom"), "{miss}");
    assert!(reason("squares s-0-0-0 s-2-0-2").contains("leads back to the first card"));
    assert!(reason("proset d-1-1-0-0-0-0 d-1-0-1-0-0-0 d-0-1-0-0-0-0").contains(": middle left."));
    assert!(reason("set 1 5 2 4").contains("both pairs need the same card"));
}

#[test]
fn any_hand_that_the_referee_takes_has_a_reason_and_a_picture() {
    for name in [
        "set", "pentagon", "octa", "a5set", "proset", "quads", "c53t", "wreath", "group",
    ] {
        let deck = Deck::load(name).unwrap();
        for size in [1, 2, 3, 4, 5, 9, 13] {
            let hand: Vec<u128> = (1..=size).collect();
            let picture = deck.explain(hand.iter().map(u128::to_string), Format::Svg);
            if deck.check(hand.iter().map(u128::to_string)).is_ok() {
                assert!(reason(&deck, &hand).ends_with('.'), "{name} {size}");
                let svg = String::from_utf8(picture.unwrap().bytes).unwrap();
                assert!(
                    !svg.contains("NaN") && !svg.contains("inf"),
                    "{name} {size}"
                );
            } else {
                assert!(picture.is_err());
            }
        }
    }
}

#[test]
fn the_command_draws_the_reason_and_keeps_its_json_english() {
    let shop = Shop::new();
    let german = shop.json("check set 1 2 4 --lang de -o why.png");
    assert_eq!(german, shop.json("check set 1 2 4 -o english.png"));
    assert_eq!(counts(&german["cards"]), [1, 2, 4]);
    assert!(shop.read("why.png").starts_with(b"\x89PNG"));
    assert_ne!(shop.read("why.png"), shop.read("english.png"));
    shop.stdout("check set 1 2 4 -o why.svg");
    let piped = shop.stdout("check set 1 2 4 -o -");
    assert_eq!(piped.as_bytes(), shop.read("why.svg"));
    shop.refuses("check set 1 2 4 -o why.gif", &[".svg"]);
    shop.refuses("check set 1 2 4 -o - --json", &["stdout"]);
}

#[test]
fn the_rules_deal_what_the_deck_allows_and_say_if_a_pair_may_have_no_third() {
    let shop = Shop::new();
    let d4 = rules_text(&shop, shop.group("D4", "progression"));
    assert!(
        d4.contains("deal 6 cards") && d4.contains("deal 2 more"),
        "{d4}"
    );
    assert!(d4.contains("Some pairs have no third card"));
    let z3 = rules_text(&shop, shop.group("Z3", "progression"));
    assert!(
        z3.contains("lay all the cards") && !z3.contains("more."),
        "{z3}"
    );
    let red = rules_text(&shop, "set --where color=red");
    assert!(
        red.contains("There are 27 cards. They differ in 3 features") && !red.contains("Planet")
    );
    assert!(red.contains("exactly one third card"));
    assert!(rules_text(&shop, "pentagon").contains("exactly one card comes next"));
    assert!(rules_text(&shop, "set --where color=red,green").contains("Some pairs"));
    shop.write("solid.toml", "game = 'set'\n[set]\nfeatures = 3");
    let solid = rules_text(&shop, "solid.toml");
    assert!(
        solid.contains("All the same:") && !solid.contains("hading"),
        "{solid}"
    );
}

#[test]
fn no_bead_is_said_to_take_its_own_place() {
    let shop = Shop::new();
    let deck = shop.group("S4", "progression");
    let reason = |hand| shop.json(&format!("check {deck} {hand}"))["reason"].to_string();
    // The first move swaps beads 3 and 4, and so does the second, which swaps 1 and 2 as well.
    let stays_first = reason("g-0-1-2-3 g-0-1-3-2 g-1-0-2-3");
    let expected =
        "bead 1 stays in its place. It should stay again, but in the second move bead 2 takes";
    assert!(stays_first.contains(expected), "{stays_first}");
    let stays_second = reason("g-0-1-2-3 g-1-0-2-3 g-1-0-3-2");
    let expected = "bead 2 takes the place of bead 1. It should do so again, but in the second move bead 1 stays";
    assert!(stays_second.contains(expected), "{stays_second}");
}
