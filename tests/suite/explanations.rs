//! What the referee and the rules say of a set.

use std::{collections::BTreeMap, f64::consts::TAU};

use deckpress::{Deck, Format, Value};

use crate::{
    printed,
    shop::{Shop, counts},
};

fn reason(deck: &Deck, hand: &[u128]) -> String {
    let report = deck.check(hand.iter().map(u128::to_string)).unwrap();
    match report.fields.get("reason") {
        Some(Value::Text(reason)) => reason.clone(),
        other => panic!("{other:?}"),
    }
}

/// The name of the move from card 1 to each other card.
fn moves_from_the_first_card(deck: &Deck) -> BTreeMap<u128, String> {
    let name = |to: u128| {
        let is_miss = |reason: &String| reason.starts_with("First move");
        let others = (2..=deck.card_count()).filter(|&other| other != to);
        let miss = others
            .map(|other| reason(deck, &[1, to, other]))
            .find(is_miss);
        (to, miss.unwrap().split('.').next().unwrap().to_owned())
    };
    (2..=deck.card_count()).map(name).collect()
}

/// The text of a deck's rules.
fn rules_text(shop: &Shop, arguments: &str) -> String {
    printed::pages(shop, &format!("rules {arguments}")).concat()
}

#[test]
fn the_solids_have_as_many_moves_of_each_kind_as_geometry_says() {
    let count = |moves: &BTreeMap<u128, String>, parts: [&str; 2]| {
        let has_parts = |name: &&String| parts.iter().all(|part| name.contains(part));
        moves.values().filter(has_parts).count()
    };
    let octa = moves_from_the_first_card(&Deck::load("octa").unwrap());
    for swirl in ["swirl stays", "swirl changes"] {
        let kinds = [
            "quarter turn",
            "half turn about the axis through the cube",
            "third",
            "edge",
        ];
        assert_eq!(kinds.map(|kind| count(&octa, [kind, swirl])), [6, 3, 8, 6]);
    }
    assert_eq!(count(&octa, ["no turn", "reflection"]), 1);
    let a5set = moves_from_the_first_card(&Deck::load("a5set").unwrap());
    let kinds = ["a fifth", "two fifths", "a third", "half turn"];
    assert_eq!(
        kinds.map(|kind| count(&a5set, [kind, ""])),
        [12, 12, 20, 15]
    );
    // No two turns but the half turns have one name.
    let mut names: Vec<_> = a5set.values().collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 12 + 12 + 20 + 1);
}

#[test]
fn a_clockwise_turn_about_the_middle_turns_the_picture_clockwise() {
    let cases = [
        (
            "octa",
            3,
            "a third of a turn clockwise about the axis through the upper solid’s red face, and",
        ),
        (
            "a5set",
            5,
            "a fifth of a turn clockwise about the axis through the lower solid’s red face",
        ),
    ];
    for (name, places, turn) in cases {
        let mut deck = Deck::load(name).unwrap();
        deck.set_print_option("dpi", "127").unwrap();
        // The faces round the upper solid's middle, clockwise. A millimetre is five pixels.
        let ring = |card: u128| {
            let png = deck.preview(&card.to_string(), Format::Png).unwrap().bytes;
            let pixels = image::load_from_memory(&png).unwrap().into_rgb8();
            let color = |place: usize| {
                let angle = TAU * (place as f64 + 0.5) / places as f64;
                let (x, y) = (31.5 + 11.5 * angle.sin(), 24.6 - 11.5 * angle.cos());
                *pixels.get_pixel((5.0 * x) as u32, (5.0 * y) as u32)
            };
            (0..places).map(color).collect::<Vec<_>>()
        };
        let mut moves = moves_from_the_first_card(&deck).into_iter();
        let (turned, _) = moves.find(|(_, name)| name.contains(turn)).unwrap();
        let mut expected = ring(1);
        expected.rotate_right(1);
        assert_ne!(ring(1), expected);
        assert_eq!(ring(turned), expected, "{name}");
    }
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
    assert!(reason("set 1 5 2 4").contains("card 9 would complete both"));
}

#[test]
fn a_face_is_called_by_the_ink_that_it_has() {
    let names = |palette: &str| {
        let mut deck = Deck::load("a5set").unwrap();
        deck.set_print_option("palette", palette).unwrap();
        Vec::from_iter(moves_from_the_first_card(&deck).into_values()).concat()
    };
    assert!(names("classic").contains("orange face"));
    assert!(!names("colorblind").contains("orange face"));
    assert!(names("mono").contains("striped face") && !names("mono").contains(" red face"));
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
    assert!(
        shop.stdout("check set 1 2 4 -o -")
            .trim_end()
            .ends_with("</svg>")
    );
    shop.refuses("check set 1 2 4 -o why.pdf", &[".svg"]);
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
