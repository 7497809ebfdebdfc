//! `--where`, against a search through the JSON of `cards`.

use serde_json::{Value, json};

use crate::{
    oracle::Oracle,
    shop::{Shop, count, counts},
};

fn holds(list: &Value, value: Value) -> bool {
    list.as_array().unwrap().contains(&value)
}

#[test]
fn a_filter_keeps_exactly_the_cards_that_have_its_values() {
    let shop = Shop::new();
    type Test = fn(&Value) -> bool;
    let cases: [(&str, &str, Test); 12] = [
        ("set", "color=red", |card| card["color"] == "red"),
        ("set", "COLOUR=Red,green --where count=2", |card| {
            card["color"] != "purple" && card["count"] == 2
        }),
        ("set", "number=3,9 --where code=oval-red-1-solid", |card| {
            card["number"] == 3
        }),
        ("quads", "count=4", |card| card["count"] == 4),
        (
            "geistesblitz",
            "kind=present --where answer=mouse,book",
            |card| {
                card["kind"] == "present" && (card["answer"] == "mouse" || card["answer"] == "book")
            },
        ),
        ("geistesblitz", "items=gray", |card| {
            card["items"].to_string().contains("grey")
        }),
        ("geistesblitz", "items=red-ghost", |card| {
            holds(&card["items"], json!(["ghost", "red"]))
        }),
        ("pentagon", "directions=4", |card| {
            holds(&card["directions"], json!(4))
        }),
        ("pentagon", "directions.2=0,1", |card| {
            count(&card["directions"][1]) < 2
        }),
        ("pentagon", "directions=0-3-3", |card| {
            card["directions"] == json!([0, 3, 3])
        }),
        ("octa", "permutation.5=4", |card| {
            card["permutation"][4] == 4
        }),
        ("dobble", "symbols=Apple", |card| {
            holds(&card["symbols"], json!("apple"))
        }),
    ];
    for (deck, filter, test) in cases {
        let mut wanted = shop.cards(deck);
        wanted.retain(test);
        assert!(!wanted.is_empty(), "{filter}");
        assert_eq!(
            shop.cards(&format!("{deck} --where {filter}")),
            wanted,
            "{filter}"
        );
    }
}

#[test]
fn names_that_differ_only_in_punctuation_stay_apart() {
    let shop = Shop::new();
    let symbols = "['3+4', '3-4', '1,5', '1', '5', 'ice cream', 'ice']";
    shop.write(
        "d.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = {symbols}"),
    );
    for (typed, name) in [
        ("3+4", "3+4"),
        ("3-4", "3-4"),
        ("1,5", "1,5"),
        ("Ice-Cream", "ice cream"),
    ] {
        let cards = shop.cards(&format!("d.toml --where symbols={typed}"));
        assert_eq!(cards.len(), 3, "{typed}");
        assert!(
            cards
                .iter()
                .all(|card| holds(&card["symbols"], json!(name)))
        );
    }
}

#[test]
fn it_comes_after_the_list_and_before_the_sample() {
    let shop = Shop::new();
    let cards = shop.cards("set --sample 9 --where color=green --cards 1-27");
    assert_eq!(
        counts(&cards.iter().map(|card| card["number"].clone()).collect()),
        Vec::from_iter(10..=18)
    );
    // A value that only the unlisted cards have is no mistake.
    assert_eq!(
        shop.numbers("set --cards 1-3 --where color=red,green"),
        [1, 2, 3]
    );
    // This is more than one batch of the search.
    let large = shop.barabashka(4, 2);
    let whole = shop.json(&format!("info {large}"));
    assert_eq!(
        shop.json(&format!("info {large} --where kind=absent"))["cards"],
        whole["absent"]
    );
    let part = "info barabashka-3x3 --cards 1-75600 --where kind=present";
    assert_eq!(shop.json(part)["cards"], 25_200);
}

#[test]
fn a_bad_filter_is_refused_with_the_choices() {
    let shop = Shop::new();
    shop.refuses(
        "cards set --where colr=red",
        &["--where", "`color`", "shading"],
    );
    shop.refuses(
        "cards set --where color=blue",
        &["`blue`", "red, green, purple"],
    );
    shop.refuses("cards set --where color=red,", &["red, green, purple"]);
    for condition in [
        "color!=red",
        "color=!red",
        "color=-red",
        "count>=2",
        "count<=2",
        "count=>2",
        "count=2+",
    ] {
        shop.refuses(
            &format!("cards set --where {condition}"),
            &["list the values to keep"],
        );
    }
    shop.refuses("cards set --where red", &["FIELD=VALUE", "count, color"]);
    shop.refuses("cards pentagon --where directions.4=1", &["directions.3"]);
    shop.refuses(
        "build set --where color=red --where color=green",
        &["no card is left"],
    );
    let huge = shop.barabashka(5, 5);
    shop.refuses(
        &format!("cards {huge} --where kind=present --sample 3"),
        &["2,000,000", "--cards"],
    );
    assert!(
        !shop
            .cards(&format!("{huge} --cards 1-99 --where kind=absent"))
            .is_empty()
    );
}

#[test]
fn puzzles_keep_to_the_chosen_cards() {
    let shop = Shop::new();
    for (deck, kinds) in [
        ("set --where color=red", "find complete solitaire"),
        ("set --where color=red,green", "planet"),
        ("set --cards 1-4", "find complete solitaire"),
        ("octa --where permutation.5=4", "find complete"),
        ("c53t --where directions.1=0", "find complete"),
        ("proset --sample 12", "find complete"),
        ("geistesblitz --where kind=present", "grab"),
        ("dobble --cards 1-5", "match"),
    ] {
        let chosen = shop.numbers(deck);
        for kind in kinds.split(' ') {
            for flags in ["", "--level hard --versions 2"] {
                let puzzles =
                    shop.json(&format!("worksheet {deck} --kind {kind} --count 2 {flags}"));
                for puzzle in puzzles.as_array().unwrap() {
                    let mut shown = counts(&puzzle["cards"]);
                    shown.extend(puzzle.get("choices").map(counts).unwrap_or_default());
                    assert!(
                        shown.iter().all(|card| chosen.contains(card)),
                        "{deck}: {puzzle}"
                    );
                }
            }
        }
    }
}

#[test]
fn cards_with_no_set_are_refused() {
    let shop = Shop::new();
    let cap = "set --where count=1,2 --where color=red,green --where shading=solid,striped --where shape=oval,diamond";
    assert!(
        Oracle::new(&shop, "set")
            .sets(&shop.numbers(cap), 3)
            .is_empty()
    );
    for command in [
        "rules",
        "play",
        "pack",
        "worksheet --kind find",
        "worksheet --kind complete --level easy",
    ] {
        shop.refuses(&format!("{command} {cap}"), &["no set", "16 cards"]);
        shop.refuses(&format!("{command} set --cards 1"), &["no set"]);
    }
    shop.refuses("worksheet set --kind planet --where color=red", &["planet"]);
    shop.refuses(
        "worksheet dobble --kind match --cards 1",
        &["choose more cards"],
    );
}
