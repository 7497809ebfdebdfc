//! Set and Quads from one's own features, against brute force.

use std::collections::BTreeSet;

use deckpress::{Deck, Selection};
use serde_json::{Value, json};

use crate::shop::{Shop, count};

/// A page of 60 × 80 with one rectangle.
fn patch(x: u8, y: u8, side: u8, fill: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 80'>\
        <rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{fill}'/></svg>"
    )
}

/// The files `a1.svg` to `a3.svg` along the top of a page, and `b1.svg` to `b3.svg` along its foot.
fn shop_with_layers() -> Shop {
    let shop = Shop::new();
    for (name, y) in [("a", 0), ("b", 60)] {
        for value in 0..3 {
            let file = format!("{name}{}.svg", value + 1);
            shop.write(&file, patch(20 * value, y, 18, "#036"));
        }
    }
    shop
}

/// A spec whose first feature is on line 5.
fn spec(game: &str, layout: &str, values: &str) -> String {
    format!("game = '{game}'\n[{game}]\nlayout = '{layout}'\n[{game}.values]\n{values}\n")
}

/// Features whose names are not in alphabetical order, and that share their values.
fn words(game: &str, size: usize, features: usize) -> (String, Vec<&'static str>) {
    let names = ["size", "color", "count", "мой зверь", "colour", "2"][..features].to_vec();
    let values = &["none", "round", "a b", "7"][..size];
    let lines = names.iter().map(|name| format!("'{name}' = {values:?}\n"));
    (spec(game, "apart", &lines.collect::<String>()), names)
}

/// Whether these cards pass in every feature, by the rule as players know it.
fn is_set(hand: &[&Value], features: &[&str]) -> bool {
    features.iter().all(|feature| {
        let times = |card: &&Value| {
            hand.iter()
                .filter(|it| it[feature] == card[feature])
                .count()
        };
        BTreeSet::from_iter(hand.iter().map(times)).len() == 1
    })
}

/// Every choice of `size` of the numbers below `end`, ascending.
fn choices(end: usize, size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_in = |last| {
        let starts = choices(last, size - 1).into_iter();
        starts.map(move |start| [start, vec![last]].concat())
    };
    (0..end).flat_map(ending_in).collect()
}

#[test]
fn cards_count_through_the_features_as_they_are_written() {
    let shop = Shop::new();
    for (game, size) in [("set", 3_usize), ("quads", 4)] {
        for features in 1..=6 {
            let (text, names) = words(game, size, features);
            let cards = shop.write("d.toml", &text).cards("d.toml");
            let deck = Deck::from_toml(&text).unwrap();
            assert_eq!(cards.len(), size.pow(features as u32));
            for (index, card) in cards.iter().enumerate() {
                for (place, name) in (0..).zip(names.iter().rev()) {
                    let digit = index / size.pow(place) % size;
                    assert_eq!(card[name], ["none", "round", "a b", "7"][digit]);
                }
                let found = deck.card(card["code"].as_str().unwrap()).unwrap();
                assert_eq!(found.number, index as u128 + 1);
            }
        }
    }
}

#[test]
fn the_referee_finds_the_sets_that_brute_force_does() {
    let shop = Shop::new();
    for (game, size, features) in [
        ("set", 3, 1),
        ("set", 3, 3),
        ("quads", 4, 1),
        ("quads", 4, 2),
    ] {
        let (text, names) = words(game, size, features);
        let cards = shop.write("d.toml", &text).cards("d.toml");
        let deck = Deck::from_toml(&text).unwrap();
        let mut sets = 0;
        for hand in choices(cards.len(), size) {
            let wanted = is_set(&Vec::from_iter(hand.iter().map(|&it| &cards[it])), &names);
            let typed = Vec::from_iter(hand.iter().map(|it| (it + 1).to_string()));
            assert_eq!(
                json!(deck.check(&typed).unwrap().fields)["set"],
                wanted,
                "{typed:?}"
            );
            sets += usize::from(wanted);
        }
        assert_eq!(count(&shop.json("info d.toml")["sets"]), sets);
    }
}

#[test]
fn cards_are_chosen_and_explained_by_the_users_names() {
    let (text, names) = words("set", 3, 6);
    let deck = Deck::from_toml(&text).unwrap();
    for name in names {
        let wanted = Selection::default().filter(format!("{name}=a b"));
        let cards = Vec::from_iter(deck.cards(&wanted).unwrap());
        assert_eq!(cards.len(), 243);
        for card in cards {
            assert_eq!(json!(deck.features(&card.code).unwrap())[name], "a b");
        }
    }
    let shop = Shop::new();
    let said = shop
        .write("d.toml", words("set", 3, 2).0)
        .stdout("check d.toml 1 2 6");
    assert!(
        said.contains("Only two alike: size (none, none, round)."),
        "{said}"
    );
}

#[test]
fn the_table_of_cards_is_a_list_of_owned_cards_whatever_the_features_are_called() {
    let shop = Shop::new();
    let values = "card = [1, 2, 3]\ncount = [0, '3 x 4', 2]\nowned = ['no', 'yes', 'x']";
    shop.write("d.toml", spec("set", "apart", values));
    shop.write(
        "o.csv",
        shop.stdout("cards d.toml --cards 1-20 --format csv"),
    );
    assert_eq!(
        shop.numbers("d.toml --owned o.csv"),
        Vec::from_iter(21..=27)
    );
}

#[test]
fn a_card_is_named_in_any_order_unless_that_is_ambiguous() {
    let faces = Deck::load("faces").unwrap();
    for typed in [
        "top-hat+dark+laugh+beads",
        "Beads, laugh, dark, top hat",
        "цилиндр тёмные смех бусы",
    ] {
        assert_eq!(
            faces.card(typed).unwrap().number,
            27 + 2 * 9 + 3 + 2 + 1,
            "{typed}"
        );
    }
    let values = "a = ['x', 'y', 'z']\nb = ['x', 'y', 'z']\nc = ['p', 'q', 'r']";
    let deck = Deck::from_toml(&spec("set", "apart", values)).unwrap();
    assert_eq!(deck.card("Y X p").unwrap().code, "y+x+p");
    assert_eq!(deck.card("p z z").unwrap().code, "z+z+p");
    for typed in ["p x y", "x y", "x y p p", ""] {
        assert!(deck.card(typed).is_err(), "{typed}");
    }
}

#[test]
fn every_handout_is_made_for_any_number_of_features() {
    let shop = Shop::new();
    for (game, size, features) in [
        ("set", 3, 1),
        ("set", 3, 6),
        ("quads", 4, 1),
        ("quads", 4, 6),
    ] {
        shop.write("d.toml", words(game, size, features).0);
        for command in [
            "rules --teacher",
            "box --cards 1-3",
            "play",
            "checklist --cards 1-3",
        ] {
            shop.stdout(&format!("{command} d.toml"));
        }
    }
    assert_eq!(shop.json("check faces 1 2 4 5")["planet"], true);
}

#[test]
fn nothing_is_an_empty_text_or_an_empty_file_or_none_beside_pictures() {
    let shop = shop_with_layers();
    shop.write(
        "none.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 80'/>",
    );
    let mut pictures = BTreeSet::new();
    for nothing in [
        "''",
        "'none'",
        "'none.svg'",
        "{ picture = '', name = 'none' }",
    ] {
        let values = format!("hat = [{nothing}, 'a1.svg', 'a2.svg']\nb = ['b1.svg', '', 'b3.svg']");
        shop.write("d.toml", spec("set", "layers", &values));
        assert_eq!(shop.cards("d.toml")[0]["code"], "none+b1");
        assert!(!shop.stderr("preview d.toml 1 -o 1.png").contains("warning"));
        pictures.insert(shop.read("1.png"));
    }
    assert_eq!(pictures.len(), 1);
    let blank =
        "a = ['none.svg', { picture = 'none.svg', name = 'b' }, { picture = '', name = 'c' }]";
    shop.write("d.toml", spec("set", "layers", blank));
    shop.refuses("build d.toml", &["`none` and `b` of `a` look the same"]);
}

#[test]
fn a_mistake_is_refused_at_its_line() {
    let shop = shop_with_layers();
    let seven: String = (1..=7).map(|it| format!("f{it} = [1, 2, 3]\n")).collect();
    for (values, line, cause) in [
        ("", 4, "from 1 to 6 features, not 0"),
        (&seven, 11, "from 1 to 6 features, not 7"),
        ("hat = [1, 2]", 5, "`hat` needs 3 values, not 2"),
        ("hat = [1, 2, 3, 4]", 5, "`hat` needs 3 values, not 4"),
        ("hat = 'cap'", 5, "list"),
        ("hat = [1, 2, 1.5]", 5, "a value is text"),
        ("hat = [1, 2, '1']", 5, "two values of `hat` are called `1`"),
        (
            "hat = [1, '', '']",
            5,
            "more than one value of `hat` is empty",
        ),
        ("hat = [1, 2,\n'lost.svg']", 6, "lost.svg"),
        ("hat = [1, 2, 'face:crwn']", 5, "`crown`"),
        ("Number = [1, 2, 3]", 5, "cannot be called `Number`"),
        ("code = [1, 2, 3]", 5, "cannot be called `code`"),
        ("'a=b' = [1, 2, 3]", 5, "equals sign"),
        ("' ' = [1, 2, 3]", 5, "no name"),
        (
            "hat = [1, 2, 3]\nHat = [4, 5, 6]",
            6,
            "two features are called `Hat`",
        ),
        (
            "a = ['a1.svg', 'a2.svg', '']\nb = ['b1.svg', '', 'a2.svg']",
            6,
            "`a2` is already a layer of the feature `a`",
        ),
    ] {
        shop.write("d.toml", spec("set", "layers", values));
        shop.refuses("build d.toml", &[&format!("d.toml:{line}:"), cause]);
    }
    for (keys, cause) in [
        (
            "colors = ['red', 'blue', 'green']\nvalues.a = [1, 2, 3]",
            "remove `colors`",
        ),
        ("features = 3\nvalues.a = [1, 2, 3]", "remove `features`"),
        (
            "base = 'face'\nvalues.a = [1, 2, 3]",
            "`face` is no picture",
        ),
        ("layout = 'layer'\nvalues.a = [1, 2, 3]", "`layers`"),
        ("base = 'a1.svg'", "`base` is only for features of your own"),
    ] {
        shop.write("d.toml", format!("game = 'set'\n[set]\n{keys}"));
        shop.refuses("build d.toml", &["d.toml:3:", cause]);
    }
}

#[test]
fn values_that_cannot_be_told_apart_are_refused_and_close_ones_get_a_warning() {
    let shop = shop_with_layers();
    shop.write("copy.svg", patch(0, 0, 18, "#036"));
    shop.write("paler.svg", patch(0, 0, 18, "#0a3a70"));
    shop.write("dark-red.svg", patch(0, 0, 18, "#900"));
    shop.write("lid.svg", patch(0, 0, 40, "#fc0"));
    shop.write("ink.svg", patch(0, 0, 40, "#036"));
    shop.write(
        "wide.svg",
        patch(0, 30, 18, "#036").replace("60 80", "80 60"),
    );
    let with = |first: &str, second: &str| {
        let values = format!("a = [{first}]\nb = [{second}]");
        shop.write("d.toml", spec("set", "layers", &values))
    };
    let (a, b) = (
        "'a1.svg', 'a2.svg', 'a3.svg'",
        "'b1.svg', 'b2.svg', 'b3.svg'",
    );
    let line = "build d.toml --cards 1";
    assert!(!with(a, b).stderr(line).contains("warning"));
    with("'a1.svg', 'copy.svg', ''", b).refuses(line, &["`a1` and `copy` of `a` look the same"]);
    let said = with("'a1.svg', 'paler.svg', ''", b).stderr(line);
    assert!(
        said.contains("`a1` and `paler` of `a` look alike"),
        "{said}"
    );
    assert!(
        !with("'a1.svg', 'dark-red.svg', ''", b)
            .stderr(line)
            .contains("warning")
    );
    shop.refuses(
        "build d.toml --palette mono",
        &["the same in black and white"],
    );
    let covering = "'b1.svg', 'b2.svg', 'lid.svg'";
    with(a, covering).refuses(
        line,
        &["d.toml:6:", "`lid` hides whether `a` is `a1` or `a2`"],
    );
    assert!(!with(covering, a).stderr(line).contains("warning"));
    // What lies on its own colour is lost too.
    shop.write("dot.svg", patch(10, 10, 18, "#036"));
    with("'b1.svg', 'b2.svg', 'ink.svg'", "'dot.svg', '', 'a3.svg'")
        .refuses(line, &["`ink` hides whether `b` is `dot` or `none`"]);
    shop.write(
        "ajar.svg",
        patch(11, 9, 30, "#fc0").replace("'11'", "'10.4'"),
    );
    let said = with("'dot.svg', '', 'a3.svg'", "'b1.svg', 'b2.svg', 'ajar.svg'").stderr(line);
    assert!(said.contains("`ajar` makes it hard to see"), "{said}");
    let said = with(a, "'b1.svg', 'b2.svg', 'wide.svg'").stderr(line);
    assert!(
        said.contains("the page of `wide` has another shape"),
        "{said}"
    );
}

#[test]
fn the_faces_build_anywhere_and_pass_the_proof_in_every_palette() {
    let shop = Shop::new();
    shop.stdout("new faces -o mine.toml");
    // With no background of its own, the deck is not proved again.
    let spec = String::from_utf8(shop.read("mine.toml")).unwrap();
    shop.write(
        "proved.toml",
        spec.replace("[face]\n", "") + "\n[face]\nbackground = '#ffffff'",
    );
    for palette in ["classic", "colorblind", "mono"] {
        assert!(
            !shop
                .stderr(&format!("build proved.toml --cards 1 --palette {palette}"))
                .contains("warning")
        );
    }
    assert_eq!(shop.cards("mine.toml"), shop.cards("faces"));
}

#[test]
fn the_rules_say_to_lay_cards_upright_where_two_features_share_a_picture() {
    let shop = Shop::new();
    let rules = |second: &str| {
        let values =
            format!("top = ['star', 'heart', 'circle']\nbottom = ['{second}', 'duck', 'fish']");
        shop.write("own.toml", format!("game = 'set'\n[set.values]\n{values}"));
        crate::printed::pages(&shop, "rules own.toml").concat()
    };
    assert!(rules("star").contains("small triangle at the top"));
    assert!(!rules("bear").contains("small triangle"));
}
