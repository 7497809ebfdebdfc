//! The names that a spec gives its pictures, and the true colours of its objects.

use deckpress::{Deck, Selection};
use serde_json::{Value, json};

use crate::{
    printed,
    screens::{self, list, summary, text},
    shop::Shop,
};

const LEAF: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><path d='M1 9Q1 1 9 1Q9 9 1 9Z' fill='green'/></svg>";
/// Geistesblitz with a yellow banana in place of the mouse.
const BANANA: &str = "[shapes]\nmouse = { picture = 'IMG_2042.svg', name = 'banana' }\n[barabashka]\n\
    items = [['ghost', 'white'], ['chair', 'red'], ['book', 'blue'], ['bottle', 'green'], ['mouse', 'yellow']]\n";

/// A folder with `deck.toml` and its picture.
fn shop_with(game: &str, keys: &str) -> Shop {
    let shop = Shop::new();
    shop.write("IMG_2042.svg", LEAF);
    shop.write("deck.toml", format!("game = '{game}'\n{keys}"));
    shop
}

fn deck_in(shop: &Shop) -> Deck {
    Deck::load(shop.path("deck.toml")).unwrap()
}

fn number_of(shop: &Shop, card: &str) -> usize {
    let deck = deck_in(shop);
    let chosen = deck.choose(&Selection::default()).unwrap();
    let position = chosen.screens().position(card).unwrap().unwrap();
    position.parse::<usize>().unwrap() + 1
}

fn dobble(first: &str) -> String {
    format!("[dobble]\nsymbols = [{first}, '🐕', '🐟', '🐸', '🦆', '🐷', '🦉']\n")
}

/// The words of the rules, of a worksheet with its key, and of both small pages.
fn handouts(shop: &Shop, kind: &str) -> Vec<String> {
    let worksheet = format!("worksheet deck.toml --kind {kind}");
    let on_paper = ["rules deck.toml", &worksheet].map(|line| printed::pages(shop, line));
    let on_screen = ["play", "checklist"].map(|command| {
        shop.stdout(&format!("{command} deck.toml -o page.html"));
        let page = String::from_utf8(shop.read("page.html")).unwrap();
        let labels = page.split("\"label\":\"").skip(1);
        labels.filter_map(|it| it.split('"').next()).collect()
    });
    let on_paper = on_paper.map(|pages| pages.concat());
    [on_paper, on_screen].concat()
}

#[test]
fn an_object_goes_by_its_name_and_its_true_colour() {
    let shop = shop_with("barabashka", BANANA);
    for words in handouts(&shop, "grab") {
        assert!(words.contains("banana"), "{words}");
        for stale in ["IMG_2042", "mouse", "grey"] {
            assert!(!words.contains(stale), "{stale}: {words}");
        }
    }
    let summary = summary(&deck_in(&shop));
    assert_eq!(summary["shapeNames"]["mouse"], "banana");
    assert_eq!(summary["shapeNames"]["ghost"], "ghost");
    assert_eq!(summary["objects"][4], json!(["mouse", "yellow"]));
    let yellow = |colors: &Value| {
        list(colors)
            .iter()
            .find(|it| it["name"] == "yellow")
            .cloned()
    };
    assert_eq!(
        yellow(&summary["colorNames"]).unwrap(),
        yellow(&summary["colors"]).unwrap()
    );
    let number = |card: &str| number_of(&shop, card);
    assert_eq!(
        number("yellow-banana+red-ghost"),
        number("yellow-mouse+red-ghost")
    );
}

#[test]
fn a_name_changes_no_number_and_no_code() {
    for (game, unnamed, named) in [
        (
            "barabashka",
            String::new(),
            "shapes.mouse = { name = 'rat' }".to_owned(),
        ),
        (
            "set",
            String::new(),
            "shapes.oval = { picture = '🐈', name = 'Tom' }".to_owned(),
        ),
        (
            "dobble",
            dobble("'IMG_2042.svg'"),
            dobble("{ picture = 'IMG_2042.svg', name = 'leaf' }"),
        ),
    ] {
        let cards = |keys: &str| shop_with(game, keys).cards("deck.toml");
        assert_eq!(cards(&named), cards(&unnamed), "{game}");
    }
}

#[test]
fn a_shape_of_set_goes_by_its_name() {
    let shop = shop_with(
        "set",
        "shapes.oval = { picture = 'IMG_2042.svg', name = 'leaf' }",
    );
    let summary = summary(&deck_in(&shop));
    assert_eq!(
        summary["features"][3]["labels"],
        json!([null, null, "leaf"])
    );
    assert_eq!(number_of(&shop, "2-red-striped-leaf"), 33);
    for words in &handouts(&shop, "find")[2..] {
        assert!(words.contains("2 red striped leaf") && !words.contains("oval"));
    }
}

#[test]
fn a_picture_of_dobble_goes_by_its_name() {
    let named = "{ picture = 'IMG_2042.svg', name = 'leaf' }";
    for symbol in [named.to_owned(), format!("[{named}, 'Blatt']")] {
        let shop = shop_with("dobble", &dobble(&symbol));
        for words in handouts(&shop, "match --count 21") {
            assert!(
                words.contains("leaf") && !words.contains("IMG_2042"),
                "{words}"
            );
        }
        let number = |card: &str| number_of(&shop, card);
        assert_eq!(number("leaf+🐕"), number("IMG_2042+🐕"));
    }
}

#[test]
fn two_files_of_one_name_are_told_apart_by_their_names() {
    let both = "{ picture = 'IMG_2042.svg', name = 'leaf' }, { picture = 'b/IMG_2042.svg', name = 'tile' }";
    let shop = shop_with("dobble", &dobble(both).replace("'🐕', ", ""));
    shop.write("b/IMG_2042.svg", LEAF.replace('Q', "L"));
    let card = &shop.cards("deck.toml")[number_of(&shop, "leaf+tile") - 1];
    assert!(text(&card["code"]).starts_with("leaf+tile+"), "{card}");
}

#[test]
fn a_wrong_name_is_refused_with_its_line() {
    for (symbol, cause) in [
        ("{ picture = '🐱', nmae = 'x' }", "did you mean `name`"),
        ("{ name = 'cat' }", "`picture`"),
        ("{ picture = '🐱', name = true }", "in quotes"),
        ("{ picture = 'cat', name = 'Tom' }", "not a picture"),
        (
            "{ picture = '🐱', name = \"a\\u0007\" }",
            "control character",
        ),
        ("{ picture = '🐱', name = '\u{378}' }", "no font here"),
    ] {
        shop_with("dobble", &dobble(symbol)).refuses("rules deck.toml", &["deck.toml:3", cause]);
    }
    let twins = dobble("{ picture = '🐱', name = 'x' }, { picture = '🐭', name = 'x' }");
    assert!(
        shop_with("dobble", &twins)
            .stderr("cards deck.toml")
            .contains("row 2 (`🐭`) has the name `x`")
    );
    for (game, keys, cause) in [
        ("barabashka", "shapes.mouse.name = 'Ghost'", "is repeated"),
        (
            "barabashka",
            "shapes.mouse.name = 'book'\nbarabashka.style = 'words'",
            "is repeated",
        ),
        (
            "barabashka",
            "shapes.mouse.name = '\u{378}'",
            "no font here",
        ),
        ("set", "shapes.oval.name = 'diamond'", "is repeated"),
    ] {
        shop_with(game, keys).refuses("rules deck.toml", &["deck.toml:2", cause]);
    }
}

#[test]
fn the_rules_list_each_name_once_where_the_cards_have_it_too() {
    for (game, keys, listed) in [
        (
            "barabashka",
            String::new(),
            "grab it! ghost chair book bottle mouse Set-up",
        ),
        (
            "dobble",
            dobble("'🐈'"),
            "start. cat dog fish frog duck pig owl",
        ),
    ] {
        let shop = shop_with(game, &format!("face.names = true\n{keys}"));
        let rules = printed::pages(&shop, "rules deck.toml").concat();
        assert!(rules.contains(listed), "{rules}");
    }
}

#[test]
fn names_on_cards_of_words_change_nothing() {
    let words = "dobble.symbols = ['a', 'bb', 'cat', 'dog', 'egg', 'fox', 'gnu']";
    for (game, keys) in [
        ("dobble", words),
        ("barabashka", "barabashka.style = 'words'"),
    ] {
        let card = |names: bool| {
            let shop = shop_with(game, &format!("face.names = {names}\n{keys}"));
            shop.stdout("preview deck.toml 1 -o card.svg");
            shop.read("card.svg")
        };
        assert_eq!(card(true), card(false), "{game}");
    }
}

#[test]
fn own_looks_outlast_every_other_setting() {
    let looks =
        format!("colors.yellow = 'gold'\ncolors.grey = '#777'\npatterns.zigzag = 'grid'\n{BANANA}");
    for (setting, objects) in [
        ("style = 'words'", 5),
        ("style = 'text'", 5),
        ("items_per_card = 1", 3),
        ("items_per_card = 3", 7),
        ("features = 1", 3),
        ("features = 4", 9),
        ("items_per_card = 6", 13),
    ] {
        let summary = summary(&deck_in(&shop_with(
            "barabashka",
            &format!("{looks}{setting}"),
        )));
        assert_eq!(list(&summary["objects"]).len(), objects, "{setting}");
        assert_eq!(summary["warnings"], json!([]), "{setting}");
    }
    let deck = deck_in(&shop_with("barabashka", &format!("{looks}style = 'words'")));
    let chosen = deck.choose(&Selection::default()).unwrap();
    let drill = screens::json(chosen.screens().rounds(0).unwrap());
    assert!(text(&drill["objects"][4]["label"]).contains("banana"));
}

#[test]
fn further_objects_take_the_colours_that_are_free() {
    let shop = shop_with("barabashka", &format!("{BANANA}items_per_card = 3"));
    let objects = &summary(&deck_in(&shop))["objects"];
    let last = json!([
        ["mouse", "yellow"],
        ["duck", "grey"],
        ["umbrella", "purple"]
    ]);
    assert_eq!(list(objects)[4..], *list(&last));
}

#[test]
fn an_entry_that_no_card_shows_gets_a_warning() {
    for (game, keys, warning) in [
        (
            "set",
            "colors.gren = 'lime'",
            "`gren` from [colors]; did you mean `green`",
        ),
        (
            "barabashka",
            "shapes.mose = '🐈'",
            "`mose` from [shapes]; did you mean `mouse`",
        ),
        (
            "set",
            "patterns.plain = 'grid'",
            "`plain` from [patterns]; remove it",
        ),
    ] {
        let said = shop_with(game, keys).stderr("build deck.toml");
        assert!(said.contains(warning), "{said}");
    }
}
