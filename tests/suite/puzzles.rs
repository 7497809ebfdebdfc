//! Planet, Solitaire and worksheets against the brute force.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    oracle::{Oracle, subsets, unordered},
    shop::{Shop, count, counts, hands, listed},
};

fn worksheet(shop: &Shop, deck: &str, kind: &str, count: usize) -> Vec<Value> {
    let puzzles = shop.json(&format!(
        "worksheet {deck} --kind {kind} --count {count} --seed 5"
    ));
    assert_eq!(puzzles.as_array().unwrap().len(), count);
    puzzles.as_array().unwrap().clone()
}

#[test]
fn the_papers_figures_are_computed() {
    let geometry = &Shop::new().json("info set --geometry")["geometry"];
    let free = [
        84_240,
        1_516_320,
        17_892_576,
        111_904_416,
        245_643_840,
        122_821_920,
        13_646_880,
        0,
    ];
    let known = json!({
        "four_card_hands": 1_663_740, "planets": 147_420, "planets_without_set": 63_180, "planet_chance": "7/79",
        "nine_card_hands": 260_887_834_350_u64, "comets": 3_220_840_350_u64,
        "hands_without_set_or_planet": (3..).zip(free).map(|(size, hands)| json!({"size": size, "hands": hands})).collect::<Vec<_>>(),
        "nine_without_set_or_planet_chance": "11664/222981055", "such_nines_that_are_comets": 13_646_880,
        "largest_hand_without_set_or_planet_in_hyperplane": 5,
        "largest_hand_without_set_in_hyperplane": 9, "largest_hand_without_set": 20,
    });
    for (key, value) in known.as_object().unwrap() {
        assert_eq!(&geometry[key], value, "{key}");
    }
}

#[test]
fn the_referee_knows_planets_and_comets() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let mut verdicts = BTreeSet::new();
    for hand in subsets(&[1, 2, 3, 14, 15, 41, 77], 4) {
        assert_eq!(
            shop.json(&format!("check set {}", listed(&hand, " ")))["planet"],
            oracle.is_planet(&hand)
        );
        verdicts.insert(("planet", oracle.is_planet(&hand)));
    }
    for hand in oracle.numbers().windows(9).step_by(5) {
        assert_eq!(
            shop.json(&format!("check set {}", listed(hand, " ")))["comet"],
            oracle.is_comet(hand)
        );
        verdicts.insert(("comet", oracle.is_comet(hand)));
    }
    assert_eq!(verdicts.len(), 4);
}

#[test]
fn solitaire_matches_an_exhaustive_search_and_replays() {
    let shop = Shop::new();
    let mut totals = BTreeSet::new();
    for deck in ["set", "octa", "proset"] {
        let oracle = Oracle::new(&shop, deck);
        for seed in 0..12 {
            let mut cards = shop.numbers(&format!("{deck} --cards 1-27 --sample 11 --seed {seed}"));
            cards.sort_by_key(|card| card * (seed + 5) % 29);
            let mut piles = [&cards[..4], &cards[4..7], &cards[7..]];
            let play = shop.json(&format!(
                "solitaire {deck} --piles {}",
                piles.map(|pile| listed(pile, ",")).join(" ")
            ));
            assert_eq!(
                play["sets"],
                oracle.best_plays(piles).first().unwrap().len()
            );
            let mut taken = 0;
            for step in play["moves"].as_array().unwrap() {
                let gone = step
                    .get("take")
                    .map_or_else(|| vec![count(&step["discard"])], counts);
                assert!(gone.len() == 1 || oracle.is_set(&gone));
                assert_eq!(
                    piles
                        .iter()
                        .filter(|pile| pile.first().is_some_and(|top| gone.contains(top)))
                        .count(),
                    gone.len()
                );
                piles = piles.map(|pile| {
                    &pile[usize::from(pile.first().is_some_and(|top| gone.contains(top)))..]
                });
                taken += gone.len() / 3;
            }
            assert_eq!(play["sets"], taken);
            totals.insert(taken);
        }
    }
    assert!(totals.len() > 2, "{totals:?}");
    assert_eq!(
        shop.json("solitaire set --piles 27-1 54-28 81-55")["sets"],
        27
    );
    shop.refuses(
        "solitaire set --piles 1-3 3-5 6",
        &["card 3 is named twice"],
    );
}

#[test]
fn find_and_complete_have_exactly_their_answers() {
    let shop = Shop::new();
    let other = Shop::new();
    let large = other.path(other.group("S7", "progression"));
    let product = shop.group("S2 wr S3", "product");
    shop.write("s7.toml", std::fs::read(large).unwrap());
    for deck in [
        "set", "pentagon", "squares", "octa", "a5set", "proset", "quads", "group", "s7.toml",
        product, "c53t",
    ] {
        let oracle = Oracle::new(&shop, deck);
        for puzzle in worksheet(&shop, deck, "find", 5) {
            let cards = counts(&puzzle["cards"]);
            let key = hands(&puzzle["answers"]);
            assert!(
                !key.is_empty() && key.iter().all(|set| oracle.is_set_in_order(set)),
                "{deck}"
            );
            assert_eq!(key.len(), oracle.all_sets(&cards).len(), "{deck}");
            assert_eq!(unordered(key), unordered(oracle.all_sets(&cards)), "{deck}");
        }
        for puzzle in worksheet(&shop, deck, "complete", 5) {
            let cards = counts(&puzzle["cards"]);
            let mut last = oracle.numbers();
            last.retain(|card| {
                !cards.contains(card) && oracle.is_set_in_order(&[&cards[..], &[*card]].concat())
            });
            assert_eq!(
                (last.len(), counts(&puzzle["answers"])),
                (1, last),
                "{deck}"
            );
        }
    }
}

#[test]
fn planet_puzzles_hold_no_set_and_some_only_a_comet() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let mut comets = 0;
    for puzzle in worksheet(&shop, "set", "planet", 6) {
        let cards = counts(&puzzle["cards"]);
        assert!(cards.len() == 9 && oracle.sets(&cards, 3).is_empty());
        let planets = subsets(&cards, 4)
            .into_iter()
            .filter(|hand| oracle.is_planet(hand));
        let comet = oracle.is_comet(&cards).then(|| cards.clone());
        comets += comet.iter().count();
        assert_eq!(
            unordered(hands(&puzzle["answers"])),
            unordered(planets.chain(comet))
        );
    }
    assert_eq!(comets, 2);
}

#[test]
fn a_solitaire_puzzle_has_one_best_play() {
    let shop = Shop::new();
    for (deck, puzzles) in [
        ("set", 2),
        ("group", 4),
        (shop.group("Z3", "progression"), 8),
    ] {
        let oracle = Oracle::new(&shop, deck);
        for puzzle in worksheet(&shop, deck, "solitaire", puzzles) {
            let piles = hands(&puzzle["piles"]);
            assert_eq!(piles.concat(), counts(&puzzle["cards"]));
            assert_eq!(
                oracle.best_plays([&piles[0], &piles[1], &piles[2]]),
                BTreeSet::from([hands(&puzzle["answers"])])
            );
        }
    }
}

#[test]
fn grab_has_the_cards_answers() {
    let shop = Shop::new();
    let cards = shop.cards("geistesblitz");
    for puzzle in worksheet(&shop, "geistesblitz", "grab", 20) {
        assert_eq!(
            puzzle["answers"],
            json!([cards[count(&puzzle["cards"][0]) - 1]["answer"]])
        );
    }
    shop.refuses("worksheet set --kind grab", &["--kind find"]);
    shop.refuses("worksheet octa --kind planet", &["`set` deck"]);
    shop.refuses(
        &format!(
            "worksheet {} --kind find",
            shop.group("Z2^3", "progression")
        ),
        &["no sets"],
    );
}
