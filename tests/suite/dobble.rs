//! Dobble's decks against brute force, which knows only what the command prints.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::shop::{Shop, count, counts};

/// Writes a spec with the words `w1` and so on, and these further lines.
fn words(shop: &Shop, how_many: usize, keys: &str) -> &'static str {
    let list: Vec<_> = (1..=how_many).map(|word| format!("w{word}")).collect();
    shop.write(
        "d.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = {list:?}\n{keys}"),
    );
    "d.toml"
}

fn names(list: &Value) -> BTreeSet<String> {
    let names = list.as_array().unwrap().iter();
    names.map(|name| name.as_str().unwrap().into()).collect()
}

/// The symbols of each card, once it is sure that any two share exactly one.
fn proved(shop: &Shop, deck: &str, per_card: usize) -> Vec<BTreeSet<String>> {
    let cards = shop.cards(deck);
    let cards: Vec<_> = cards.iter().map(|card| names(&card["symbols"])).collect();
    for (index, card) in cards.iter().enumerate() {
        assert_eq!(card.len(), per_card);
        for other in &cards[..index] {
            assert_eq!(card.intersection(other).count(), 1);
        }
    }
    cards
}

fn symbols_on(cards: &[BTreeSet<String>]) -> BTreeSet<&String> {
    cards.iter().flatten().collect()
}

/// For each number of symbols, the most of these cards that need no more. Every choice is tried
/// that has the first two cards: in a plane over a field, any two are as good as any others.
fn most_cards(cards: &[BTreeSet<String>]) -> Vec<usize> {
    fn extend(lines: &[u64], chosen: usize, covered: u64, most: &mut [usize]) {
        let symbols = covered.count_ones() as usize;
        most[symbols] = most[symbols].max(chosen);
        for (index, line) in lines.iter().enumerate() {
            if ((covered | line).count_ones() as usize) < most.len() {
                extend(&lines[index + 1..], chosen + 1, covered | line, most);
            }
        }
    }
    let symbols: Vec<_> = symbols_on(cards).into_iter().collect();
    let bit = |name| 1 << symbols.binary_search(&name).unwrap();
    let lines: Vec<u64> = cards
        .iter()
        .map(|card| card.iter().map(bit).sum())
        .collect();
    // Beyond 26 symbols there are too many choices.
    let mut most = vec![0; symbols.len().min(27)];
    extend(&lines[2..], 2, lines[0] | lines[1], &mut most);
    for symbols in 1..most.len() {
        most[symbols] = most[symbols].max(most[symbols - 1]);
    }
    most
}

#[test]
fn every_size_is_a_whole_plane() {
    let shop = Shop::new();
    for per_card in [3, 4, 5, 6, 8, 9, 10, 12, 14, 17, 18, 20] {
        let size = per_card * per_card - per_card + 1;
        let deck = words(&shop, size, &format!("symbols_per_card = {per_card}"));
        let cards = proved(&shop, deck, per_card);
        assert_eq!((cards.len(), symbols_on(&cards).len()), (size, size));
        assert_eq!(shop.stderr(&format!("info {deck}")), "");
    }
    assert_eq!(proved(&shop, "dobble", 8).len(), 57);
}

#[test]
fn sizes_with_no_plane_are_refused() {
    let shop = Shop::new();
    for (per_card, cause) in [
        (7, "no projective plane of order 6"),
        (11, "no projective plane of order 10"),
        (13, "no one has found a projective plane of order 12"),
        (2, "too few"),
        (-8, "too few"),
        (24, "limit of 20"),
    ] {
        words(&shop, 200, &format!("symbols_per_card = {per_card}"));
        shop.refuses("info d.toml", &["d.toml:4", cause, "3, 4, 5, 6, 8, 9"]);
    }
}

#[test]
fn too_few_symbols_give_as_many_cards_as_any_choice_does() {
    let shop = Shop::new();
    for (per_card, size) in [(3, 7), (4, 13), (5, 21), (6, 31)] {
        let keys = format!("symbols_per_card = {per_card}");
        let most = most_cards(&proved(&shop, words(&shop, size, &keys), per_card));
        for (symbols, &most) in most.iter().enumerate().skip(2 * per_card - 1) {
            let cards = proved(&shop, words(&shop, symbols, &keys), per_card);
            assert_eq!(cards.len(), most, "{symbols} symbols, {per_card} a card");
        }
        words(&shop, 2 * per_card - 2, &keys);
        shop.refuses("info d.toml", &["two cards of", "whole deck"]);
    }
    for (symbols, per_card, expected) in [(20, 5, 16), (54, 8, 36), (63, 9, 28), (45, 9, 10)] {
        let deck = words(&shop, symbols, &format!("symbols_per_card = {per_card}"));
        assert_eq!(proved(&shop, deck, per_card).len(), expected);
    }
}

#[test]
fn a_deck_that_is_not_whole_says_what_the_next_one_needs() {
    let shop = Shop::new();
    let said = |symbols, keys| shop.stderr(&format!("info {}", words(&shop, symbols, keys)));
    let whole = "20 symbols give 16 cards of 5; 1 more, 21 in all, would give 21";
    assert!(said(20, "symbols_per_card = 5").contains(whole));
    assert!(
        said(23, "").contains("8 built-in pictures give 31 cards of 6; with 8 more of your own")
    );
    let next = json!({ "symbols_per_card": 9, "symbol_count": 73 });
    assert_eq!(shop.json("info dobble")["next_whole_deck"], next);
}

#[test]
fn the_referee_names_the_shared_symbol() {
    let shop = Shop::new();
    let cards = proved(&shop, "dobble", 8);
    let deck = deckpress::Deck::load("dobble").unwrap();
    for (first, second) in (0..57).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let verdict = deck.check([first, second].map(|card| (card + 1).to_string()));
        let shared = cards[first].intersection(&cards[second]).next().unwrap();
        let expected = deckpress::Value::Text(shared.clone());
        assert_eq!(verdict.unwrap().fields.get("match"), Some(&expected));
    }
    assert_eq!(shop.json("check dobble Dog+cat cat,key")["match"], "cat");
    shop.refuses("check dobble 1 2 3", &["two cards"]);
    shop.refuses("check dobble 1 1", &["twice"]);
    shop.refuses("check dobble cat+girraffe 1", &["`girraffe`", "`giraffe`"]);
    shop.refuses("check dobble cat 1", &["two or more"]);
}

#[test]
fn any_names_give_codes_that_an_owned_list_reads_back() {
    let shop = Shop::new();
    let symbols = r#"["3+4", "3,4", "C#", "ice cream", "-1", 12, "a;b", "=1", "\"x\"", "🐱", ":dog:", "number", "Ü"]"#;
    shop.write(
        "d.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = {symbols}"),
    );
    let cards = shop.cards("d.toml --cards 1-10");
    let codes = cards
        .iter()
        .map(|card| format!("{}\n", card["code"].as_str().unwrap()));
    shop.write("codes.txt", codes.collect::<String>());
    shop.write(
        "table.csv",
        shop.stdout("cards d.toml --cards 1-10 --format csv"),
    );
    for owned in ["codes.txt", "table.csv"] {
        assert_eq!(
            shop.numbers(&format!("d.toml --owned {owned}")),
            [11, 12, 13]
        );
    }
}

#[test]
fn a_worksheet_has_different_pairs_and_their_matches() {
    let shop = Shop::new();
    let cards = proved(&shop, words(&shop, 12, "symbols_per_card = 4"), 4);
    let puzzles = shop.json("worksheet d.toml --kind match --count 36 --seed 3");
    let mut pairs = BTreeSet::new();
    let mut first_answers = BTreeSet::new();
    for puzzle in puzzles.as_array().unwrap() {
        let pair = counts(&puzzle["cards"]);
        let shared = &cards[pair[0] - 1] & &cards[pair[1] - 1];
        assert_eq!(names(&puzzle["answers"]), shared);
        assert!(pairs.insert(BTreeSet::from_iter(pair)));
        assert!(first_answers.insert(shared) || pairs.len() > 12);
    }
    assert_eq!(pairs.len(), 36);
    shop.refuses(
        "worksheet d.toml --kind match --count 37",
        &["only 36 pairs"],
    );
    shop.refuses("worksheet set --kind match", &["the `dobble` deck"]);
    shop.refuses("worksheet dobble --kind find", &["--kind match"]);
}

#[test]
fn forms_take_turns_and_the_play_page_knows_each_match() {
    let shop = Shop::new();
    shop.dobble_of_pairs();
    shop.stderr("play d.toml -o play.html");
    let page = String::from_utf8(shop.read("play.html")).unwrap();
    let data = page.split_once("id=\"data\">").unwrap().1;
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    let mut shown = BTreeMap::new();
    let mut times = BTreeMap::<&str, usize>::new();
    for face in data["faces"].as_array().unwrap() {
        let symbols = face["symbols"].as_array().unwrap().iter();
        let labels: Vec<_> = symbols
            .map(|symbol| symbol["label"].as_str().unwrap())
            .collect();
        assert_eq!(
            labels.iter().filter(|label| label.starts_with('a')).count(),
            3
        );
        for label in &labels {
            *times.entry(label).or_default() += 1;
        }
        shown.insert(face["number"].as_str().unwrap(), labels);
    }
    assert_eq!(times.into_values().collect::<Vec<_>>(), [3; 62]);
    for round in data["rounds"].as_array().unwrap() {
        let answer = |side: usize| {
            shown[round["cards"][side].as_str().unwrap()][count(&round["answers"][side])]
        };
        assert_eq!(answer(0)[1..], answer(1)[1..]);
        assert_ne!(round["cards"][0], round["cards"][1]);
    }
}

#[test]
fn round_cards_lie_six_to_a_sheet_until_someone_gives_a_size() {
    let shop = Shop::new();
    let per_sheet = |line: &str| count(&shop.json(&format!("info {line}"))["cards_per_sheet"]);
    assert_eq!(
        [per_sheet("dobble"), per_sheet("dobble --paper letter")],
        [6, 6]
    );
    assert_eq!(per_sheet("dobble --bleed 3mm --paper letter"), 6);
    assert_eq!(per_sheet("dobble --card-size 5cm"), 20);
    assert_eq!(per_sheet("dobble --card-size poker"), 12);
    assert_eq!(
        per_sheet(words(&shop, 7, "[print]\ncard_size = '120mm'")),
        2
    );
    assert_eq!(per_sheet("d.toml --card-size 80x80mm"), 6);
    assert_eq!(per_sheet(words(&shop, 7, "shape = 'card'")), 9);
    shop.refuses("info dobble --card-size 80", &["80mm"]);
    shop.refuses("info d.toml --card-size 80mm", &["not a size"]);
}

#[test]
fn words_too_small_to_read_get_a_warning() {
    let shop = Shop::new();
    words(&shop, 13, "");
    assert!(!shop.stderr("build d.toml -o a.pdf").contains("warning"));
    let long = "Donaudampfschifffahrtsgesellschaftskapitän";
    let spec = String::from_utf8(shop.read("d.toml")).unwrap();
    shop.write("d.toml", spec.replace("w13", long));
    assert!(!shop.stderr("build d.toml -o a.pdf").contains("warning"));
    assert!(
        shop.stderr("build d.toml -o a.pdf --card-size 40mm")
            .contains("under 6 pt")
    );
}

/// A whole deck's other cards follow from its first, so these fix the numbers of every size.
#[test]
fn the_first_card_of_each_size_never_changes() {
    let shop = Shop::new();
    for code in [
        "0+1+3",
        "0+1+3+9",
        "0+1+4+14+16",
        "0+1+3+8+12+18",
        "0+1+3+13+32+36+43+52",
        "0+1+3+7+15+31+36+54+63",
        "0+1+3+9+27+49+56+61+77+81",
        "0+1+3+12+20+34+38+81+88+94+104+109",
        "0+1+3+16+23+28+42+76+82+86+119+137+154+175",
        "0+1+3+7+15+31+63+90+116+127+136+181+194+204+233+238+255",
        "0+1+3+44+56+61+67+75+82+91+95+124+160+178+200+210+237+262",
        "0+1+3+43+49+63+110+115+122+131+139+149+226+257+290+301+327+331+346+359",
    ] {
        let per_card = code.split('+').count();
        let numbers: Vec<_> = (0..=per_card * (per_card - 1)).collect();
        shop.write(
            "d.toml",
            format!(
                "game = 'dobble'\n[dobble]\nsymbols_per_card = {per_card}\nsymbols = {numbers:?}"
            ),
        );
        assert_eq!(shop.cards("d.toml --cards 1")[0]["code"], code);
    }
}
