//! The choice of a language, and a spec's own file of messages.
//!
//! That each language is whole is tested in `src/language/completeness.rs`, and that its text fits
//! in `src/deck/fitting.rs`.

use std::{collections::BTreeMap, path::PathBuf};

use deckpress::{Deck, Error, Selection};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{printed::pages, shop::Shop};

const SPEC: &str = "game = 'set'\ntranslations = 'own.ftl'\n";

/// A deck with these top-level `keys`, and `file` as its translations.
fn deck(keys: &str, file: impl AsRef<[u8]>) -> Result<Deck, Error> {
    let files = BTreeMap::from([
        (PathBuf::from("own.toml"), format!("{keys}\n{SPEC}").into()),
        (PathBuf::from("own.ftl"), file.as_ref().to_vec()),
    ]);
    Deck::load_from("own.toml", files)
}

/// The first sheet of a deck, whose footer says `sheets-number`.
fn sheet(deck: &Deck) -> Vec<u8> {
    let chosen = deck.choose(&Selection::default().cards("1")).unwrap();
    chosen.sheets().unwrap().remove(0).bytes
}

/// What the pages of the rules draw. The file itself also names its language.
fn rules_pages(deck: &Deck) -> Vec<Vec<u8>> {
    let document = lopdf::Document::load_mem(&deck.rules().unwrap().bytes).unwrap();
    crate::output::page_contents(&document)
}

#[test]
fn a_language_is_named_as_people_type_it() {
    let sheet_in = |name: &str| {
        let mut deck = Deck::from_toml("game = 'set'").unwrap();
        deck.set_language(name).map(|()| sheet(&deck))
    };
    let french = sheet_in("fr").unwrap();
    assert_ne!(french, sheet_in("en").unwrap());
    for name in [
        "FR",
        " fr ",
        "fr-CA",
        "fr_FR.UTF-8",
        "French",
        "Français",
        "francais",
    ] {
        assert_eq!(sheet_in(name).unwrap(), french, "{name}");
    }
    for name in ["", "nl", "und", "Klingon"] {
        assert!(sheet_in(name).is_err(), "{name}");
    }
    let error = deck("language = 'Dutch'", "").unwrap_err().to_string();
    assert!(error.contains("such as nl"), "{error}");
}

#[test]
fn a_file_means_the_same_however_it_is_saved() {
    let plain = "# Mine\nsheets-number =\n    Blatt { $number }\n    für { $all }\n";
    let expected = sheet(&deck("", plain).unwrap());
    assert_ne!(expected, sheet(&deck("", "").unwrap()));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        let text = format!("\u{FEFF}{}", plain.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(bytes).collect()
    };
    let saved = [
        format!("\u{FEFF}{plain}").into_bytes(),
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").into(),
        plain.replace('\n', "  \n").into(),
        plain.replace("    ", "\t").into(),
        plain.replace("    ", "\u{A0}\u{A0}").into(),
        plain.trim_end().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        "-leaf = Blatt\nof = für\nsheets-number = { -leaf } { $number } { of } { $all }".into(),
    ];
    for file in saved {
        assert_eq!(sheet(&deck("", &file).unwrap()), expected, "{file:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let nested = format!("rules-end = {}", "{".repeat(100_000));
    let long = format!("rules-end = {}", "long ".repeat(500));
    let doubled = (0..40).map(|n| format!("-t{n} = {{ -t{0} }}{{ -t{0} }}\n", n + 1));
    let doubled = format!(
        "rules-end = {{ -t0 }}\n{}-t40 = ha",
        doubled.collect::<String>()
    );
    let tiny = format!(
        "rules-end = {{ 0.{}1 ->\n [one] a\n *[other] b\n }}",
        "1".repeat(30)
    );
    let cases: &[(&str, &str, &str)] = &[
        ("rules-end: Over", ":2:", "not a message"),
        ("rules-end = The\nend is near", ":3:", "indent"),
        ("rules-end =", ":2:", "no text"),
        (
            "rules-title = { $title\nrules-end = Over",
            ":2:",
            "not closed",
        ),
        ("rules-title = $title }", ":2:", "closes nothing"),
        ("rules-title = { $title ->\n [Set] a\n }", ":4:", "star"),
        ("rules-end = { \"\\u00é\" }", ":2:", "backslash"),
        ("rules-end = { \"\\uD800\" }", ":2:", "backslash"),
        ("rules-titel = Hi", ":2:", "did you mean `rules-title`"),
        ("download-pfd = Hi", ":2:", "did you mean `download-pdf`"),
        (
            "rules-end = Over\n  .short = O",
            ":3:",
            "has only: rules-end",
        ),
        ("rules-title = { $titel }", ":2:", "its variables: $title"),
        ("rules-end = { $title }", ":2:", "no variables"),
        ("rules-title = { title }", ":2:", "dollar sign"),
        ("rules-end = { undo }", ":2:", "no message or term `undo`"),
        (
            "undo = { rules-end }",
            ":2:",
            "no message or term `rules-end`",
        ),
        ("rules-end\u{A0}= Over", ":2:", "no-break space"),
        ("rules-title = {\u{A0}$title }", ":2:", "no-break space"),
        ("rules-end = { -over }", ":2:", "no message or term `-over`"),
        (
            "-game = { $title }\nrules-title = { -game }",
            ":2:",
            "term cannot see",
        ),
        (
            "rules-end = { rules-try }\nrules-try = { rules-end }",
            ":3:",
            "rules-end → rules-try → rules-end",
        ),
        ("rules-end = A\nrules-end = B", ":3:", "twice"),
        (
            "pick-more = { $count ->\n [een] a\n *[other] b\n }",
            ":3:",
            "`een` is not a form",
        ),
        ("pick-more = { NUMBER($count) }", ":2:", "no functions"),
        ("rules-end = The \u{378}", ":2:17", "a glyph for `\u{378}`"),
        (&nested, ":2:", "brackets"),
        (&long, ":2:", "2,000 characters"),
        (&doubled, ":", "too many braces"),
        (&tiny, ":2:", "too many digits"),
    ];
    let shop = Shop::new();
    shop.write("own.toml", SPEC);
    for (file, line, says) in cases {
        shop.write("own.ftl", format!("# Mine\n{file}\n"));
        shop.refuses("rules own.toml", &[&format!("own.ftl{line}"), says]);
    }
    shop.write("own.ftl", b"rules-end = Sch\xF6n");
    shop.refuses("rules own.toml", &["own.ftl:1:", "UTF-8"]);
}

#[test]
fn a_message_keeps_the_attributes_that_it_leaves_out() {
    let rules = |file: &str| {
        let spec = "game = 'barabashka'\nlanguage = 'de'\ntranslations = 'own.ftl'";
        let files = [("own.toml", spec), ("own.ftl", file)];
        let files = BTreeMap::from(files.map(|(name, text)| (PathBuf::from(name), text.into())));
        Deck::load_from("own.toml", files)
            .unwrap()
            .rules()
            .unwrap()
            .bytes
    };
    let built_in = rules("");
    assert_eq!(rules("barabashka-bottle = Flasche"), built_in);
    assert_eq!(rules("barabashka-bottle =\n  .gender = feminine"), built_in);
    assert_ne!(rules("barabashka-bottle = Pulle"), built_in);
}

#[test]
fn a_new_language_falls_back_to_english_with_english_plurals() {
    // Japanese has no `one`, and Ukrainian has it for 21 too.
    let english = deck("", "").unwrap();
    for code in ["ja", "uk"] {
        let other = deck(&format!("language = '{code}'"), "").unwrap();
        assert!(rules_pages(&other) == rules_pages(&english));
    }
    assert_eq!(english.warnings(), [""; 0]);
    let lacking = |file: &str| -> usize {
        let warning = deck("language = 'nl'", file).unwrap().warnings().remove(0);
        let count = warning
            .strip_prefix("own.ftl lacks ")
            .unwrap()
            .split(' ')
            .next();
        count.unwrap().parse().unwrap()
    };
    assert_eq!(lacking("rules-end = Einde\nundo = Terug") + 2, lacking(""));
}

#[test]
fn the_starter_file_is_a_whole_language() {
    let shop = Shop::new();
    for code in ["en", "ru"] {
        let starter = shop.stdout(&format!("words --lang {code} -o -"));
        assert_eq!(
            deck("language = 'nl'", &starter).unwrap().warnings(),
            [""; 0]
        );
        // Ukrainian has the plurals of Russian.
        let new_code = if code == "ru" { "uk" } else { "nl" };
        let copied = deck(&format!("language = '{new_code}'"), &starter).unwrap();
        let built_in = deck(&format!("language = '{code}'"), "").unwrap();
        assert!(rules_pages(&copied) == rules_pages(&built_in));
    }
}

#[test]
fn the_file_that_words_writes_changes_nothing_until_it_is_edited() {
    let shop = Shop::new();
    for (code, game) in [("de", "barabashka"), ("fr", "set"), ("ru", "pentagon")] {
        shop.stdout(&format!("words --lang {code} -o {code}.ftl"));
        let pack = |keys: &str| {
            shop.write("own.toml", format!("game = '{game}'\n{keys}"));
            let said = shop.stderr(&format!("pack own.toml --lang {code} --pupils 1"));
            (said, shop.read("output/own-pack.pdf"))
        };
        assert!(
            pack(&format!("translations = '{code}.ftl'")) == pack(""),
            "{code}"
        );
    }
}

#[test]
fn every_released_message_attribute_and_variable_is_still_accepted() {
    let file = include_str!("../files/released.ftl");
    for code in ["en", "de", "fr", "es", "ru", "nl"] {
        if let Err(error) = deck(&format!("language = '{code}'"), file) {
            panic!("{code}: {error}");
        }
    }
}

#[test]
fn a_variable_that_only_a_users_file_prints_has_its_value() {
    let shop = Shop::new();
    shop.write("own.toml", SPEC);
    shop.write("own.ftl", "planet-yes =\n .reason = Needs <{ $card }>");
    let key = pages(&shop, "worksheet own.toml --kind planet --count 1").concat();
    let card = key.split(['<', '>']).nth(1).unwrap();
    assert!((1..=81).contains(&card.parse().unwrap_or(0)), "{key}");
}

#[test]
fn a_russian_verb_agrees_with_its_features() {
    let rules = pages(&Shop::new(), "rules set --lang ru").concat();
    assert!(rules.contains("совпадают заливка и форма"), "{rules}");
    assert!(rules.contains("Только у двух карт совпадает "), "{rules}");
}

#[test]
fn words_says_how_to_start_a_new_language() {
    Shop::new().refuses("words --lang nl", &["leave out --lang"]);
}

#[test]
fn words_spares_a_file_that_is_there() {
    let shop = Shop::new();
    shop.write("words.ftl", "rules-end = Einde");
    for line in ["words", "words --lang en -o words.ftl", "words -o ."] {
        shop.refuses(line, &["in the way"]);
    }
    assert_eq!(shop.read("words.ftl"), b"rules-end = Einde");
}

#[test]
fn a_file_is_left_out_of_another_language_with_a_warning() {
    let mut dutch = deck("language = 'nl'", "sheets-number = vel { $number }").unwrap();
    dutch.set_language("de").unwrap();
    assert_eq!(sheet(&dutch), sheet(&deck("language = 'de'", "").unwrap()));
    assert!(dutch.warnings()[0].contains("not used for `de`"));
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_jumble_of_fluent_panics(pieces in prop::collection::vec(prop::sample::select(vec![
        "{", "}", "{ $all }", "{ $all ->\n", "\n *[other] x\n }", "[one]", "\n", "\n ", "\"", "\\", "\\u",
        "é", "-", "-t", "\n-t = ", "(", ")", ":", ".", "=", "1", "#", " ", "$", "sheets-number",
    ]), 0..9)) {
        match deck("", format!("sheets-number = {}", pieces.concat())) {
            Ok(deck) => prop_assert!(!sheet(&deck).is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("own.ftl:"), "{error}"),
        }
    }
}
