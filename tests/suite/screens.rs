//! What the web page is told: whole games, the checklist, settings, cheaper choices and reasons.

use std::collections::BTreeSet;

use deckpress::{Deck, OptionKind, PrintOption, Screens, Selection, Template, Warning};
use serde::Serialize;
use serde_json::Value;

use crate::{
    oracle::{Oracle, unordered},
    shop::{Shop, count, counts},
};

pub fn json(data: impl Serialize) -> Value {
    serde_json::to_value(data).unwrap()
}

/// An answer, with its `warnings` in English.
pub fn warned((answer, warnings): (impl Serialize, Vec<Warning>)) -> Value {
    let mut answer = json(answer);
    answer["warnings"] = json(warnings);
    answer
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Screens give card numbers and counts of sheets as text.
fn number(value: &Value) -> usize {
    value.as_str().unwrap().parse().unwrap()
}

fn numbers(value: &Value) -> Vec<usize> {
    list(value).iter().map(number).collect()
}

pub fn summary(deck: &Deck) -> Value {
    let chosen = deck.choose(&Selection::default()).unwrap();
    warned(chosen.screens().summary("en").unwrap())
}

fn table(deck: &Deck, places: &[Option<usize>], taken: &[usize], seed: u64) -> Value {
    let as_text = |place: &Option<usize>| place.map(|card| card.to_string());
    let places: Vec<_> = places.iter().map(as_text).collect();
    let taken: Vec<_> = taken.iter().map(usize::to_string).collect();
    let chosen = deck.choose(&Selection::default()).unwrap();
    json(chosen.screens().table(&places, &taken, seed).unwrap())
}

/// Takes sets until the referee offers none, and checks each table against brute force.
fn play_to_the_end(deck: &Deck, oracle: &Oracle, seed: u64) {
    let mut places = Vec::new();
    let mut taken = Vec::new();
    loop {
        let table = table(deck, &places, &taken, seed);
        let lying = numbers(&table["deal"]["cards"]);
        let sets: Vec<_> = list(&table["deal"]["sets"]).iter().map(numbers).collect();
        assert_eq!(unordered(sets.clone()), unordered(oracle.all_sets(&lying)));
        let seen: BTreeSet<_> = lying.iter().chain(&taken).collect();
        assert_eq!(seen.len(), lying.len() + taken.len());
        assert_eq!(seen.len() + count(&table["left"]), oracle.numbers().len());
        if table["wasStuck"] == false {
            assert!(places.iter().flatten().all(|card| lying.contains(card)));
        }
        let Some(set) = sets.first() else {
            let mut rest = oracle.numbers();
            rest.retain(|card| !taken.contains(card));
            assert_eq!(oracle.all_sets(&rest), Vec::<Vec<usize>>::new());
            return;
        };
        assert!(oracle.is_set_in_order(set));
        let stays = |card: usize| (!set.contains(&card)).then_some(card);
        places = lying.into_iter().map(stays).collect();
        taken.extend(set);
    }
}

#[test]
fn a_whole_game_ends_only_when_no_set_is_left() {
    let shop = Shop::new();
    for name in ["set", "pentagon", "octa", "proset", "quads", "c53t"] {
        let oracle = Oracle::new(&shop, name);
        for seed in 0..2 {
            play_to_the_end(&Deck::load(name).unwrap(), &oracle, seed);
        }
    }
}

#[test]
fn a_whole_game_under_the_sum_rule_ends_only_when_no_set_is_left() {
    let shop = Shop::new();
    for (group, size) in [("Z2^4", 3), ("Z7", 6), ("Z4 x Z6", 9), ("Z97", 8)] {
        let spec = shop.sum_group(group, size);
        let oracle = Oracle::new(&shop, spec);
        play_to_the_end(&Deck::load(shop.path(spec)).unwrap(), &oracle, 0);
    }
}

#[test]
fn a_table_of_a_large_group_holds_a_set() {
    let shop = Shop::new();
    let spec = shop.group("S7", "progression");
    let oracle = Oracle::new(&shop, spec);
    let table = table(&Deck::load(shop.path(spec)).unwrap(), &[], &[], 1);
    let set = numbers(&table["deal"]["sets"][0]);
    let lying = numbers(&table["deal"]["cards"]);
    assert!(oracle.is_set_in_order(&set));
    assert!(set.iter().all(|card| lying.contains(card)));
}

#[test]
fn the_checklist_files_each_card_under_what_it_shows() {
    let deck = Deck::load("geistesblitz").unwrap();
    let chosen = deck.choose(&Selection::default()).unwrap();
    let screen = json(chosen.screens().checklist().unwrap());
    let cards = Shop::new().cards("geistesblitz");
    let mut unseen: BTreeSet<_> = (1..=120).collect();
    let sections = list(&screen["sections"]).iter();
    for entry in sections.flat_map(|section| list(&section["cards"])) {
        assert!(unseen.remove(&number(&entry["number"])));
        let card = &cards[number(&entry["number"]) - 1];
        let parts = counts(&entry["parts"]);
        assert_eq!(parts.len(), 2);
        for (part, item) in parts.into_iter().zip(list(&card["items"])) {
            let [shape, color] = [0, 1].map(|feature| item[feature].as_str().unwrap());
            let label = &screen["finder"]["parts"][part]["label"];
            assert_eq!(*label, format!("{color} {shape}"));
        }
        let sort = &screen["box"]["sorts"][count(&entry["sort"])];
        assert_eq!(sort["object"], card["answer"]);
        assert_eq!(sort["isShown"], card["kind"] == "present");
    }
    assert!(unseen.is_empty());
    let sorts = list(&screen["box"]["sorts"]).len();
    assert_eq!(sorts * count(&screen["box"]["ofEach"]), 60);
}

#[test]
fn a_cheaper_choice_takes_the_sheets_that_it_promises() {
    for (options, key) in [
        ("", Some("card_size")),
        ("margin = '20mm'", Some("margin")),
        ("bleed = '3mm'\npaper = 'letter'", Some("bleed")),
        ("backs = 'fold'", Some("backs")),
        ("card_size = 'mini'", None),
        ("per_card = true", None),
    ] {
        let mut deck = Deck::from_toml(&format!("game = 'set'\n[print]\n{options}")).unwrap();
        let before = summary(&deck);
        let saving = &before["saving"];
        assert_eq!(saving["key"].as_str(), key, "{options}");
        if let Some(key) = key {
            let value = saving["value"].as_str().unwrap();
            deck.set_print_option(key, value).unwrap();
            assert_eq!(summary(&deck)["sheets"], saving["sheets"]);
            assert!(number(&saving["sheets"]) < number(&before["sheets"]));
        }
    }
}

#[test]
fn a_setting_written_back_into_the_spec_changes_nothing() {
    for name in ["set", "geistesblitz", "barabashka-3x3", "wreath"] {
        let before = summary(&Deck::load(name).unwrap());
        let game = before["game"].as_str().unwrap();
        let mut spec = format!("game = '{game}'\n[{game}]\n");
        for setting in list(&before["settings"]) {
            if !setting["value"].is_null() {
                let key = setting["key"].as_str().unwrap();
                spec += &format!("{key} = {}\n", setting["value"]);
            }
        }
        assert!(spec.lines().count() > 2, "{name} has no setting");
        let after = summary(&Deck::from_toml(&spec).unwrap());
        for field in ["settings", "deckSize", "sets"] {
            assert_eq!(after[field], before[field], "{spec}");
        }
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The ids of the messages that the page wants for this built-in deck.
fn message_ids(template: &Template) -> Vec<String> {
    let deck = Deck::load(template.name).unwrap();
    let summary = summary(&deck);
    let mut ids = ["title", "pitch"]
        .map(|id| format!("{id}-{}", template.name))
        .to_vec();
    for setting in list(&summary["settings"])
        .iter()
        .filter(|it| !["symbols", "features"].contains(&text(&it["control"]["kind"])))
    {
        let key = text(&setting["key"]);
        ids.push(format!("setting-{}-{key}", text(&summary["game"])));
        let control = &setting["control"];
        if control["kind"] == "choice" || control["kind"] == "subset" {
            let words = list(&control["words"]).iter().map(text);
            let words = words.filter(|word| word.parse::<u32>().is_err());
            ids.extend(words.map(|word| format!("{key}-is-{word}")));
        }
    }
    for feature in list(&summary["features"])
        .iter()
        .filter(|it| it["label"].is_null())
    {
        let name = text(&feature["field"]).split('.').next().unwrap();
        ids.push(format!("shows-{name}"));
    }
    let colors = list(&summary["colors"]).iter();
    ids.extend(colors.map(|color| format!("named-{}", text(&color["name"]))));
    let chosen = deck.choose(&Selection::default()).unwrap();
    let kinds = chosen.screens().puzzle_kinds().unwrap().into_iter();
    ids.extend(kinds.map(|kind| format!("puzzle-{}", kind.word)));
    ids
}

#[test]
fn the_page_has_a_message_for_all_that_the_library_lists() {
    let mut ids: Vec<String> = Template::all().into_iter().flat_map(message_ids).collect();
    let shapes = Screens::built_in_shapes().into_iter();
    ids.extend(shapes.map(|shape| format!("named-{shape}")));
    for option in PrintOption::all() {
        ids.push(format!("option-{}", option.key));
        let words: &[&str] = match &option.kind {
            // The download buttons choose the format.
            OptionKind::Choice(words) if option.key != "format" => words,
            OptionKind::Size(names, _) => names,
            _ => &[],
        };
        ids.extend(words.iter().map(|word| format!("{}-is-{word}", option.key)));
    }
    let messages = concat!(
        include_str!("../../locales/en/titles.ftl"),
        include_str!("../../locales/en/fields.ftl"),
        include_str!("../../locales/en/page.ftl")
    );
    ids.retain(|id| !messages.contains(&format!("\n{id} =")));
    assert_eq!(ids, Vec::<String>::new(), "locales/en/page.ftl lacks these");
}

#[test]
fn a_small_page_holds_the_referees_reason_for_every_pick_of_its_first_deals() {
    for (name, language) in [("set", "en"), ("a5set", "ru")] {
        let mut deck = Deck::load(name).unwrap();
        deck.set_language(language).unwrap();
        let page = String::from_utf8(deck.play_page(0).unwrap().bytes).unwrap();
        assert!(page.len() < 1_000_000);
        let data = page.split_once("id=\"data\">").unwrap().1;
        let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
        let whole_deals = count(&data["wholeDeals"]);
        assert!(whole_deals >= 10, "{name} explains {whole_deals} deals");

        let deal = &data["deals"][whole_deals - 1];
        let lying = numbers(&deal["cards"]);
        let reasons = list(&deal["reasons"]);
        let picks = unordered(reasons.iter().map(|it| counts(&it[0])).collect::<Vec<_>>());
        let size = lying.len();
        assert_eq!(picks.len(), size * (size - 1) * (size - 2) / 6);
        let chosen = deck.choose(&Selection::default()).unwrap();
        for stored in reasons.iter().step_by(20) {
            let cards: Vec<_> = counts(&stored[0])
                .iter()
                .map(|&at| lying[at].to_string())
                .collect();
            let clauses = counts(&stored[1]).into_iter();
            let reason: String = clauses.map(|at| text(&data["clauses"][at])).collect();
            assert_eq!(
                json(chosen.screens().why(&cards).unwrap())["reason"],
                reason
            );
        }
    }
}

#[test]
fn the_small_pages_of_every_built_in_deck_are_well_under_a_megabyte() {
    let shop = Shop::new();
    for template in Template::all() {
        // A Russian letter takes two bytes.
        let name = template.name;
        let deck = Deck::load(name).unwrap();
        let mut commands = Vec::from_iter(summary(&deck)["screen"].as_str().map(|_| "play"));
        if deck.card_count() <= 10_000 {
            commands.push("checklist");
        }
        for command in commands {
            shop.stdout(&format!("{command} {name} --lang ru -o page.html"));
            let size = shop.read("page.html").len();
            assert!((5000..992_000).contains(&size), "{command} {name}: {size}");
        }
    }
}

#[test]
fn a_filter_has_words_where_its_values_are_only_digits() {
    let features = |name: &str| summary(&Deck::load(name).unwrap())["features"].clone();
    let octa = features("octa");
    let labels: Vec<_> = list(&octa).iter().map(|it| text(&it["label"])).collect();
    let places = ["middle", "top right", "top left", "bottom"];
    assert_eq!(labels[..4], places.map(|it| format!("Upper solid: {it}")));
    assert_eq!(labels[4..], ["Swirl"]);
    let discs = ["on a white disc", "on a black disc"];
    assert_eq!(list(&octa[4]["labels"]), discs);
    for name in ["octa", "a5set", "pentagon", "proset", "wreath", "group"] {
        let deck = Deck::load(name).unwrap();
        for feature in list(&features(name)) {
            let (values, labels) = (list(&feature["values"]), list(&feature["labels"]));
            let different: BTreeSet<_> = labels.iter().map(text).collect();
            assert_eq!(different.len(), values.len(), "{name}: {feature}");
            if name == "proset" {
                continue;
            }
            // What the filter calls a value is in the caption of each card that it chooses.
            for (value, label) in values.iter().zip(labels) {
                let test = format!("{}={}", text(&feature["field"]), text(value));
                let chosen = deck.choose(&Selection::default().filter(&test)).unwrap();
                let face = chosen.screens().face(0).unwrap().unwrap();
                assert!(face.label.contains(text(label)), "{test}");
            }
        }
    }
    for feature in list(&features("set")) {
        assert!(feature["label"].is_null());
        assert_eq!(list(&feature["labels"]), [const { Value::Null }; 3]);
    }
}
