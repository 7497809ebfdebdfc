//! Planet and Solitaire as games: their rules, their lessons and their screens' data.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{
    oracle::{Oracle, subsets},
    printed::pages,
    shop::{Shop, hands},
};

fn screen(shop: &Shop, arguments: &str) -> Value {
    let page = shop.stdout(&format!("play {arguments} -o -"));
    assert!(page.len() < 1_000_000, "{arguments}");
    let data = page.split_once("id=\"data\">").unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn each_game_has_its_own_page_of_rules_and_its_own_file() {
    let shop = Shop::new();
    let [set] = &pages(&shop, "rules set")[..] else {
        panic!()
    };
    assert!(!set.contains("comet") && set.contains("Planet and Solitaire"));
    let [planet] = &pages(&shop, "rules set --game planet")[..] else {
        panic!()
    };
    for part in [
        "How to play Planet",
        "What is a set?",
        "What is a planet?",
        "What is a comet?",
        "deal 9 cards",
    ] {
        assert!(planet.contains(part), "{part}");
    }
    let red = pages(&shop, "rules set --game Solitaire --where color=red").concat();
    assert!(red.contains("How to play Solitaire") && red.contains("three piles of 9"));
    assert_eq!(pages(&shop, "rules set --game set").concat(), *set);
    shop.write("own.toml", "game = 'set'\ntitle = 'Class 5b'");
    assert!(pages(&shop, "rules own.toml --game planet")[0].contains("Class 5b: Planet"));
    for command in ["rules", "play"] {
        shop.stderr(&format!("{command} set --game planet"));
    }
    assert_eq!(
        shop.names("output"),
        ["set-planet-play.html", "set-planet-rules.pdf"]
    );
}

#[test]
fn a_lesson_has_its_games_rules_plan_and_worksheets() {
    let shop = Shop::new();
    let games = [
        (
            "planet",
            [
                "Planet: a lesson",
                "comets too",
                "How to play Planet",
                "Planet: the mathematics",
                "Find a planet",
            ],
        ),
        (
            "solitaire",
            [
                "Solitaire: a lesson",
                "three short piles",
                "How to play Solitaire",
                "dynamic programming",
                "Each row is a pile",
            ],
        ),
    ];
    for (game, parts) in games {
        let lesson = pages(&shop, &format!("pack set --game {game} --pupils 2")).concat();
        for part in parts {
            assert!(lesson.contains(part), "{part}");
        }
        assert!(!lesson.contains("How to play Set"));
    }
}

#[test]
fn a_game_that_the_cards_cannot_play_is_refused() {
    let shop = Shop::new();
    shop.refuses("rules set --game plant", &["--game", "planet"]);
    shop.refuses("rules octa --game planet", &["`octa`", "solitaire"]);
    shop.refuses("play quads --game solitaire", &["`quads`"]);
    for command in ["rules", "play", "pack"] {
        shop.refuses(
            &format!("{command} set --game planet --where color=red"),
            &["all 81", "27"],
        );
    }
    shop.refuses("play set --game solitaire --cards 1,2,4,5", &["no set"]);
}

#[test]
fn planets_screen_has_values_that_say_which_cards_are_sets() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let faces = screen(&shop, "faces --game planet");
    assert_eq!(faces["features"][1]["name"], "Glasses");
    assert_eq!(faces["features"][1]["values"][2]["label"], "glasses: dark");
    let values = hands(&screen(&shop, "set --game planet")["values"]);
    for hand in subsets(&oracle.numbers(), 3).iter().step_by(7) {
        let total = |feature: usize| {
            hand.iter()
                .map(|card| values[card - 1][feature])
                .sum::<usize>()
        };
        assert_eq!(
            (0..4).all(|feature| total(feature) % 3 == 0),
            oracle.is_set(hand)
        );
    }
}

#[test]
fn each_deal_of_solitaire_has_all_its_sets_and_a_best_play() {
    let shop = Shop::new();
    let decks = [
        ("set", "", vec![6, 12, 27]),
        ("set", "--where color=red", vec![6, 9]),
        ("a5set", "", vec![6, 12, 20]),
        ("pentagon", "", vec![6, 12, 27]),
    ];
    for (deck, choice, depths) in decks {
        let oracle = Oracle::new(&shop, deck);
        let data = screen(&shop, &format!("{deck} {choice} --game solitaire"));
        let number = |card: &Value| card.as_str().unwrap().parse::<usize>().unwrap();
        let drawn = BTreeSet::from_iter(
            data["faces"]
                .as_array()
                .unwrap()
                .iter()
                .map(|face| number(&face["number"])),
        );
        let mut seen = BTreeSet::new();
        for deal in data["deals"].as_array().unwrap().iter().step_by(10) {
            let piles = [0, 1, 2].map(|pile| {
                Vec::from_iter(deal["piles"][pile].as_array().unwrap().iter().map(number))
            });
            let depth = piles[0].len();
            let cards = BTreeSet::from_iter(piles.concat());
            assert!(cards.len() == 3 * depth && cards.is_subset(&drawn));
            if !seen.insert(depth) && depth > 12 {
                continue;
            }
            let places = (0..depth.pow(3))
                .map(|at| vec![at / depth / depth, at / depth % depth, at % depth]);
            let is_set =
                |at: &Vec<usize>| oracle.is_set(&[0, 1, 2].map(|pile| piles[pile][at[pile]]));
            let sets = Vec::from_iter(places.filter(is_set));
            assert_eq!(hands(&deal["sets"]), sets);
            // The best play is a longest chain of sets, each below the last in every pile.
            let is_above = |a: &Vec<usize>, b: &Vec<usize>| (0..3).all(|pile| a[pile] < b[pile]);
            let mut longest: Vec<usize> = Vec::new();
            for set in &sets {
                let above = sets
                    .iter()
                    .zip(&longest)
                    .filter(|(other, _)| is_above(other, set));
                longest.push(1 + above.map(|(_, length)| *length).max().unwrap_or(0));
            }
            let best = hands(&deal["best"]);
            assert!(best.iter().all(is_set) && best.is_sorted_by(is_above));
            assert_eq!(Some(best.len()), longest.into_iter().max());
        }
        assert_eq!(Vec::from_iter(seen), depths);
    }
}
