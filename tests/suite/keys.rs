//! A key belongs to one worksheet, and speaks only of what that shows.

use std::collections::BTreeSet;

use crate::{
    oracle::Oracle,
    printed::{self, pages},
    shop::{Shop, hands},
};

/// The series number on a page, after this `word`.
fn series(page: &str, word: &str) -> Option<u32> {
    let after = page.split_once(&format!("{word} "))?.1;
    after.split(' ').next()?.parse().ok()
}

/// The one number that is on all of these pages.
fn one_series(pages: &[String], word: &str) -> u32 {
    let numbers = BTreeSet::from_iter(pages.iter().map(|page| series(page, word).unwrap()));
    assert_eq!(numbers.len(), 1);
    numbers.into_iter().next().unwrap()
}

#[test]
fn other_puzzles_have_another_series() {
    let shop = Shop::new();
    for (name, first) in [("a", "cat"), ("b", "hen")] {
        let symbols = format!("['{first}', 'b', 'c', 'd', 'e', 'f', 'g']");
        shop.write(
            &format!("{name}.toml"),
            format!("game = 'dobble'\n[dobble]\nsymbols = {symbols}"),
        );
    }
    let numbers = [
        "set --kind find",
        "set --kind find --where color=red",
        "set --kind find --count 3",
        "set --kind find --level easy",
        "set --kind complete",
        "a.toml --kind match",
        "b.toml --kind match",
    ]
    .map(|asked| one_series(&pages(&shop, &format!("worksheet {asked}")), "Series"));
    assert_eq!(BTreeSet::from(numbers).len(), numbers.len(), "{numbers:?}");
    // A key that is printed on another day, or on another machine, has to match.
    assert_eq!(numbers[0], 22810);
    let other_look = "worksheet set --kind find --lang de --paper a5 --palette mono";
    assert_eq!(one_series(&pages(&shop, other_look), "Serie"), numbers[0]);
}

#[test]
fn the_series_is_on_every_page_of_every_version_and_of_the_key() {
    let shop = Shop::new();
    let asked = "worksheet set --kind find --level hard --count 5 --versions 6 --paper a5";
    let mut all = pages(&shop, &format!("{asked} --key key.pdf"));
    let key = printed::pages_of(&lopdf::Document::load_mem(&shop.read("key.pdf")).unwrap());
    assert!(all.len() > 6 && key.len() > 1);
    assert!(key[0].contains("in the order in which their letters are written"));
    all.extend(key);
    one_series(&all, "Series");

    let pack = pages(&shop, "pack set --pupils 2 --where color=red");
    let first = pack.iter().position(|page| page.contains("Name:")).unwrap();
    assert!(pack.len() - first > 2);
    one_series(&pack[first..], "Series");
}

#[test]
fn a_planet_is_given_pair_by_pair_and_names_no_other_card() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let third = |pair: &[usize]| {
        let others = oracle
            .numbers()
            .into_iter()
            .filter(|card| !pair.contains(card));
        Vec::from_iter(others.filter(|&card| oracle.is_set(&[pair[0], pair[1], card])))
    };
    let asked = "worksheet set --kind planet --level easy --count 3";
    for puzzle in shop.json(asked).as_array().unwrap() {
        for planet in hands(&puzzle["answers"]) {
            assert_eq!(third(&planet[..2]), third(&planet[2..]));
        }
    }
    let key = pages(&shop, asked).pop().unwrap();
    assert_eq!(key.matches("both pairs need").count(), 3);
    let mut after_card = key.split("card ").skip(1);
    assert!(
        !after_card.any(|rest| rest.starts_with(char::is_numeric)),
        "{key}"
    );
}

#[test]
fn a_sum_and_its_answer_are_not_joined_by_a_dash() {
    let shop = Shop::new();
    let symbols = Vec::from_iter((2..9).map(|n| format!("['{}', '3×{n}']", 3 * n))).join(",");
    shop.write(
        "sums.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = [{symbols}]"),
    );
    for language in ["en", "de", "fr", "es", "ru"] {
        for asked in [
            "worksheet sums.toml --kind match --count 7",
            "rules sums.toml",
        ] {
            let text = pages(&shop, &format!("{asked} --lang {language}")).concat();
            assert!(!text.contains('–'), "{text}");
        }
    }
    let text = pages(&shop, "worksheet sums.toml --kind match --count 7").concat();
    assert!(
        text.contains("“15” and “3×5”") || text.contains("“3×5” and “15”"),
        "{text}"
    );
}

#[test]
fn an_object_that_is_drawn_as_signs_is_given_by_them() {
    let shop = Shop::new();
    let deck = shop.barabashka(1, 4);
    let asked = format!("worksheet {deck} --kind grab --where answer=chair --count 1");
    let key = pages(&shop, &asked).pop().unwrap();
    assert!(key.contains("1. B 1 $ b 1. B 1 $ b"), "{key}");
}

#[test]
fn a_key_in_words_shows_the_photos_that_it_names() {
    let shop = Shop::new();
    let mut files = Vec::new();
    for corners in 3..16 {
        let points = (0..corners).map(|n| format!("{n},{}", n * n % corners));
        let points = Vec::from_iter(points).join(" ");
        let picture = format!("<svg viewBox='0 0 16 16'><polygon points='{points} 16,16'/></svg>");
        shop.write(&format!("p{corners}x.svg"), picture);
        files.push(format!("'p{corners}x.svg'"));
    }
    shop.write(
        "own.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = [{}]", files.join(",")),
    );
    let text = pages(&shop, "worksheet own.toml --kind match --versions 6").concat();
    let names = Vec::from_iter((3..16).map(|corners| format!("p{corners}x")));
    assert!(text.contains(&names.join(" ")), "{text}");
}
