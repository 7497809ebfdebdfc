//! `geistesblitz-2`: its cards, its words, and the decks that its characters must leave alone.

use std::collections::{BTreeMap, BTreeSet};

use deckpress::{Deck, Format, Selection};

use crate::shop::Shop;

const OBJECTS: [(&str, &str); 5] = [
    ("ghost", "white"),
    ("towel", "red"),
    ("frog", "green"),
    ("brush", "blue"),
    ("bathtub", "grey"),
];

#[test]
fn its_cards_are_all_that_have_one_answer() {
    let mut things = Vec::new();
    for (shape, _) in OBJECTS {
        things.extend(OBJECTS.map(|(_, color)| (shape, color)));
    }
    let mut expected = BTreeMap::new();
    for a in &things {
        for b in things.iter().filter(|b| a.0 != b.0 && a.1 != b.1) {
            let shown = OBJECTS.iter().filter(|&it| it == a || it == b);
            let missing = OBJECTS
                .iter()
                .filter(|it| [a, b].iter().all(|on| on.0 != it.0 && on.1 != it.1));
            let verdict = match (
                &shown.collect::<Vec<_>>()[..],
                &missing.collect::<Vec<_>>()[..],
            ) {
                ([object], _) => (object.0, "present"),
                ([], [object]) => (object.0, "absent"),
                _ => continue,
            };
            let card = BTreeSet::from([a, b].map(|(shape, color)| format!("{color}-{shape}")));
            expected.insert(card, verdict);
        }
    }
    let cards = Shop::new().cards("geistesblitz-2");
    let listed = cards.iter().map(|card| {
        let text = |field: &str| card[field].as_str().unwrap();
        let shown = text("code").split('+').map(String::from).collect();
        (shown, (text("answer"), text("kind")))
    });
    assert_eq!(cards.len(), 120);
    assert_eq!(listed.collect::<BTreeMap<_, _>>(), expected);
}

#[test]
fn a_card_is_typed_and_explained_in_each_language() {
    let shop = Shop::new();
    let codes = ["red-brush+grey-frog", "blue-towel+green-bathtub"];
    for typed in [
        "grey-toad+red-hairbrush,green-bath+blue-towel",
        "rote-Bürste+grauer-Frosch,blaues-Handtuch+grüne-Wanne",
        "brosse-rouge+grenouille-grise,serviette-bleue+baignoire-verte",
        "cepillo-rojo+rana-gris,toalla-azul+bañera-verde",
        "красная-щетка+серая-лягушка,синее-полотенце+зелёная-ванна",
    ] {
        for (typed, code) in typed.split(',').zip(codes) {
            let report = shop.stdout(&format!("check geistesblitz-2 {typed}"));
            assert!(report.contains(&format!(" is {code}.")), "{report}");
        }
    }
    for (language, parts) in [
        ("en", ["the towel and the frog", "the grey bathtub"]),
        ("de", ["das Handtuch und den Frosch", "die graue Badewanne"]),
        (
            "fr",
            ["la serviette et la grenouille", "la baignoire grise"],
        ),
        ("es", ["la toalla y la rana", "la bañera gris"]),
        ("ru", ["полотенце и лягушку", "серая ванна"]),
    ] {
        let mut deck = Deck::load_from("geistesblitz-2", BTreeMap::new()).unwrap();
        deck.set_language(language).unwrap();
        let chosen = deck.choose(&Selection::default()).unwrap();
        let why = chosen.screens().why(&["white-towel+blue-frog".into()]);
        let reason = why.unwrap().reason;
        assert!(parts.iter().all(|part| reason.contains(part)), "{reason}");
    }
}

#[test]
fn only_the_first_box_has_known_contents() {
    for (name, cards) in [("geistesblitz", Some(60)), ("geistesblitz-2", None)] {
        let deck = Deck::load_from(name, BTreeMap::new()).unwrap();
        let chosen = deck.choose(&Selection::default()).unwrap();
        assert_eq!(
            chosen.screens().summary("en").unwrap().0.retail_cards,
            cards
        );
    }
    let shop = Shop::new();
    shop.write("third.toml", "game = 'barabashka'\nbarabashka.box = 3");
    shop.refuses("info third.toml", &["no box 3", "1 or 2"]);
}

#[test]
fn a_specs_own_frog_keeps_its_name_and_its_colour() {
    let face = |word: &str| {
        let spec = format!(
            "game = 'barabashka'\nshapes.{word} = 'star'\n\
            barabashka = {{ features = 1, items = [['ghost'], ['{word}'], ['duck']] }}"
        );
        let deck = Deck::from_toml(&spec).unwrap();
        let chosen = deck.choose(&Selection::default()).unwrap();
        assert_eq!(
            chosen.screens().summary("en").unwrap().0.shape_names[word],
            word
        );
        deck.preview(&format!("ghost+{word}"), Format::Png)
            .unwrap()
            .bytes
    };
    assert!(face("frog") == face("newt"));
}

#[test]
fn a_picture_that_stands_in_for_its_frog_is_no_frog() {
    let spec = "game = 'barabashka'\nbarabashka.box = 2\nshapes.frog = 'duck'\nlanguage = 'de'";
    let deck = Deck::from_toml(spec).unwrap();
    let chosen = deck.choose(&Selection::default()).unwrap();
    assert_eq!(
        chosen.screens().summary("en").unwrap().0.shape_names["frog"],
        "Ente"
    );
    let why = chosen.screens().why(&["green-frog+blue-towel".into()]);
    assert!(why.unwrap().reason.contains("grüne Ente"));
}
