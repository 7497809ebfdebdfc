//! The guarantees of the games from a list, from what their cards show.

use std::collections::{BTreeMap, BTreeSet};

use deckpress::{Deck, Error, Selection, Worksheet};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use crate::shop::Shop;

type Rows = Vec<[String; 2]>;

fn load(game: &str, keys: &str, rows: &Rows) -> Result<Deck, Error> {
    Deck::from_toml(&format!(
        "game = '{game}'\n[{game}]\n{keys}\nsymbols = {rows:?}"
    ))
}

/// Rows that all differ.
fn plain(count: usize) -> Rows {
    Vec::from_iter((0..count).map(|row| [format!("q{row}"), format!("a{row}")]))
}

/// The same with a synonym, a word with two meanings and a row that comes twice, none of them first.
fn with_repeats(count: usize) -> Rows {
    let repeats = [["other", "a0"], ["q1", "another"], ["q2", "a2"]];
    [
        plain(count),
        repeats.map(|row| row.map(String::from)).into(),
    ]
    .concat()
}

fn cards(deck: &Deck) -> Vec<Value> {
    let card = |number: u128| json!(deck.features(&number.to_string()).unwrap());
    (1..=deck.card_count()).map(card).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn texts(value: &Value) -> Vec<&str> {
    value.as_array().unwrap().iter().map(text).collect()
}

fn left_out(deck: &Deck) -> Vec<u64> {
    let rows = json!(deck.list())["left_out"].take();
    let number = |row: &Value| row["number"].as_u64().unwrap();
    rows.as_array().unwrap().iter().map(number).collect()
}

fn verdict(deck: &Deck, cards: [usize; 2], field: &str) -> bool {
    let report = deck
        .check(cards.map(|card| (card + 1).to_string()))
        .unwrap();
    json!(report.fields)[field].as_bool().unwrap()
}

#[test]
fn each_game_takes_its_lengths_and_says_what_to_do_about_others() {
    for (game, least, most) in [
        ("memory", 2, 100),
        ("dominoes", 3, 100),
        ("loop", 3, 100),
        ("bingo", 9, 200),
        ("jigsaw", 5, 60),
    ] {
        let id = |count| load(game, "", &plain(count)).unwrap_err().details().id;
        assert_eq!(
            [id(least - 1), id(most + 1)],
            ["too-few-rows", "too-many-rows"]
        );
    }
}

#[test]
fn flash_cards_keep_every_row_in_its_order() {
    for rows in [plain(1), with_repeats(4997)] {
        let deck = load("flashcards", "", &rows).unwrap();
        let cards = cards(&deck);
        let shown = cards
            .iter()
            .map(|card| ["front", "back"].map(|side| text(&card[side]).to_owned()));
        assert_eq!(Vec::from_iter(shown), rows);
        let last = cards.last().unwrap();
        assert_eq!(
            json!(deck.card(text(&last["code"])).unwrap().number),
            last["number"]
        );
    }
}

#[test]
fn a_flash_card_has_its_own_back_unless_backs_are_turned_off() {
    let shop = Shop::new();
    shop.stdout("build flashcards --cards 2-3 --preset thegamecrafter --dpi 10 -o shop");
    assert_eq!(
        shop.names("shop"),
        ["02.png", "03.png", "back-02.png", "back-03.png"]
    );
    let backs =
        ["1", "2"].map(|card| shop.stdout(&format!("preview flashcards {card} --back -o -")));
    assert_ne!(backs[0], backs[1]);
    assert!(
        shop.stderr("build flashcards --backs none")
            .contains("answers are on the backs")
    );
}

#[test]
fn memory_of_any_length_has_each_side_once_and_partners_apart() {
    for count in 2..=100 {
        let cards = cards(&load("memory", "", &plain(count)).unwrap());
        let shown = Vec::from_iter(cards.iter().map(|card| text(&card["shows"])));
        let rows = plain(count);
        assert_eq!(shown.len(), 2 * count);
        assert_eq!(
            BTreeSet::from_iter(shown.clone()),
            rows.iter().flatten().map(|it| &**it).collect()
        );
        assert!(
            shown.windows(2).all(|pair| pair[0][1..] != pair[1][1..]),
            "{count}"
        );
    }
}

/// Whether players who take any pairs that they like are never left with cards.
fn always_comes_out(left: &[usize], is_pair: &dyn Fn(usize, usize) -> bool) -> bool {
    let pairs = left
        .iter()
        .flat_map(|&one| left.iter().map(move |&other| (one, other)));
    let pairs = Vec::from_iter(pairs.filter(|&(one, other)| one < other && is_pair(one, other)));
    let without =
        |(one, other)| Vec::from_iter(left.iter().copied().filter(|&it| it != one && it != other));
    left.is_empty()
        || !pairs.is_empty()
            && pairs
                .iter()
                .all(|&pair| always_comes_out(&without(pair), is_pair))
}

/// The same for rows of words, where any card goes with what stands beside its word in some row.
fn rows_come_out(rows: &Rows) -> bool {
    let shown = rows.concat();
    let is_pair = |one: usize, other: usize| {
        let (one, other) = (&shown[one], &shown[other]);
        rows.iter()
            .any(|[a, b]| (a, b) == (one, other) || (b, a) == (one, other))
    };
    always_comes_out(&Vec::from_iter(0..shown.len()), &is_pair)
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn memory_keeps_a_repeat_unless_it_could_strand_cards(rows in prop::collection::vec(["w[a-d]", "w[a-d]"], 1..=5)) {
        let all = [plain(2), rows.clone()].concat();
        let deck = load("memory", "", &all).unwrap();
        let (mut kept, mut dropped) = (Rows::new(), Vec::new());
        for (row, number) in rows.into_iter().zip(3..) {
            kept.push(row);
            if !rows_come_out(&kept) {
                kept.pop();
                dropped.push(number);
            }
        }
        // More go only where a row that is left out would be a true pair of two cards that stay.
        let is_crossed = |[q, a]: &[String; 2]| kept.iter().any(|it| it[0] == *q) && kept.iter().any(|it| it[1] == *a);
        if !dropped.iter().any(|&number| is_crossed(&all[number as usize - 1])) {
            prop_assert_eq!(left_out(&deck), dropped);
        }
        let numbered = all.iter().zip(1..).filter(|(_, number)| !left_out(&deck).contains(number));
        let (cards, kept): (_, Rows) = (cards(&deck), numbered.map(|(row, _)| row.clone()).collect());
        prop_assert!(rows_come_out(&kept[2..].into()));
        for other in 1..cards.len() {
            let shown = [0, other].map(|card| text(&cards[card]["shows"]));
            let is_true = kept.iter().any(|[a, b]| [a, b] == shown || [b, a] == shown);
            prop_assert_eq!(verdict(&deck, [0, other], "pair"), is_true);
        }
    }
}

#[test]
fn sums_of_one_value_are_pairs_in_memory_and_one_square_in_bingo() {
    let tables = [3, 4].into_iter().flat_map(|table| {
        (1..=10).map(move |by| [format!("{by}×{table}"), (by * table).to_string()])
    });
    let rows = Vec::from_iter(tables);
    let memory = load("memory", "", &rows).unwrap();
    assert_eq!(memory.card_count(), 40);
    let shown = cards(&memory);
    let showing = |form: &'static str| {
        (0..40)
            .filter(|&card| shown[card]["shows"] == form)
            .collect::<Vec<_>>()
    };
    assert!(
        showing("12")
            .iter()
            .all(|&card| verdict(&memory, [showing("3×4")[0], card], "pair"))
    );
    assert!(!verdict(
        &memory,
        [showing("3×4")[0], showing("24")[0]],
        "pair"
    ));
    let bingo = load("bingo", "", &rows).unwrap();
    assert_eq!(
        (left_out(&bingo).len(), &info(&bingo)["answers"]),
        (0, &json!(18))
    );
    assert_eq!(left_out(&load("dominoes", "", &rows).unwrap()), [13, 16]);
}

#[test]
fn a_row_that_is_left_out_leaves_no_question_with_two_true_answers() {
    let crossed = [["big", "groß"], ["large", "riesig"], ["big", "riesig"]];
    let rows = [crossed.map(|row| row.map(String::from)).into(), plain(9)].concat();
    for game in ["memory", "dominoes", "loop", "bingo", "jigsaw", "dobble"] {
        assert_eq!(left_out(&load(game, "", &rows).unwrap()), [2, 3], "{game}");
    }
}

#[test]
fn dominoes_and_loops_of_any_length_close_into_one_ring() {
    for (count, game) in (3..=100).zip(["dominoes", "loop"].into_iter().cycle()) {
        let deck = load(game, "", &with_repeats(count)).unwrap();
        assert_eq!(left_out(&deck), [1, 2, 3].map(|more| count as u64 + more));
        let cards = cards(&deck);
        let next = |card: &usize| {
            let wanted = text(&cards[*card]["question"]).replace('q', "a");
            let answering =
                Vec::from_iter((0..cards.len()).filter(|&it| cards[it]["answer"] == wanted));
            assert_eq!(answering.len(), 1);
            Some(answering[0])
        };
        let ring = Vec::from_iter(std::iter::successors(Some(0), next).take(count + 1));
        assert_eq!(
            (BTreeSet::from_iter(&ring).len(), ring[count], cards.len()),
            (count, 0, count)
        );
        assert!(
            count < 5 || ring.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1),
            "{count}"
        );
        assert!(
            verdict(&deck, [0, ring[1]], "follows") && !verdict(&deck, [ring[1], 0], "follows")
        );
    }
}

fn info(deck: &Deck) -> Value {
    json!(
        deck.choose(&Selection::default())
            .unwrap()
            .info()
            .unwrap()
            .fields
    )
}

/// Holds a bingo with this many `answers` to its guarantees, and gives its cards.
fn assert_fair_bingo(deck: &Deck, answers: usize, size: usize) -> Vec<Value> {
    let cards = cards(deck);
    let grids = Vec::from_iter(cards.iter().map(|card| texts(&card["squares"])));
    assert_eq!(BTreeSet::from_iter(&grids).len(), grids.len());
    let mut uses: BTreeMap<String, usize> =
        (0..answers).map(|row| (format!("a{row}"), 0)).collect();
    for grid in &grids {
        assert_eq!(
            (grid.len(), BTreeSet::from_iter(grid).len()),
            (size * size, size * size)
        );
        grid.iter()
            .for_each(|&answer| *uses.get_mut(answer).unwrap() += 1);
        assert!(
            uses.values().max().unwrap() - uses.values().min().unwrap() <= 1,
            "{answers}"
        );
    }
    let holdings = BTreeSet::from_iter(grids.iter().map(BTreeSet::from_iter));
    assert!(
        answers < size * size + 3 || holdings.len() == grids.len(),
        "{answers}"
    );
    let info = info(deck);
    let mut winners = BTreeSet::new();
    for game in info["games"].as_array().unwrap() {
        let (calls, at) = (texts(&game["calls"]), game["at"].as_u64().unwrap() as usize);
        assert_eq!(
            (calls.len(), BTreeSet::from_iter(&calls).len()),
            (answers, answers)
        );
        let having_a_line = |at: usize| {
            let called = BTreeSet::from_iter(&calls[..at]);
            let has_line = |grid: &Vec<&str>| {
                let is_full = |square: &dyn Fn(usize) -> usize| {
                    (0..size).all(|it| called.contains(&grid[square(it)]))
                };
                (0..size)
                    .any(|line| is_full(&|it| line * size + it) || is_full(&|it| it * size + line))
                    || is_full(&|it| it * size + it)
                    || is_full(&|it| it * size + size - 1 - it)
            };
            json!(Vec::from_iter(
                (1..=grids.len()).filter(|number| has_line(&grids[number - 1]))
            ))
        };
        assert_eq!(
            [having_a_line(at - 1), having_a_line(at)],
            [json!([]), json!([game["winner"]])]
        );
        winners.insert(game["winner"].as_u64());
    }
    assert_eq!(winners.len(), grids.len().min(3), "{answers}");
    cards
}

#[test]
fn bingo_of_any_length_is_fair_and_each_game_has_one_winner() {
    for answers in 9..=200 {
        let rows = if answers < 199 {
            with_repeats(answers)
        } else {
            plain(answers)
        };
        let deck = load("bingo", "", &rows).unwrap();
        assert_eq!(
            left_out(&deck),
            Vec::from_iter((answers < 199).then_some(answers as u64 + 2))
        );
        let size = 3 + usize::from(answers >= 20) + usize::from(answers >= 32);
        assert_eq!(assert_fair_bingo(&deck, answers, size).len(), 30);
    }
}

#[test]
fn a_bingo_card_is_the_same_however_many_are_printed() {
    for (answers, size) in [
        (9, 3),
        (10, 3),
        (11, 3),
        (12, 3),
        (16, 4),
        (18, 4),
        (25, 5),
        (60, 3),
    ] {
        let deck = |count| {
            load(
                "bingo",
                &format!("size = {size}\ncards = {count}"),
                &plain(answers),
            )
            .unwrap()
        };
        let [two, some, most] =
            [2, 28, 200].map(|count| assert_fair_bingo(&deck(count), answers, size));
        assert_eq!([&most[..2], &most[..28]], [two, some]);
    }
    let shop = Shop::new();
    assert_eq!(shop.json("info bingo --pupils 41")["cards"], 41);
    let games = |pupils| shop.json(&format!("info bingo --pupils {pupils}"))["games"].take();
    assert_eq!(games(12), games(40));
    shop.refuses("build memory --pupils 28", &["--pupils", "pack"]);
    shop.write("a.toml", "game = 'bingo'\nbingo.size = 5");
    shop.refuses("build a.toml", &["a.toml:2", "25 answers", "has 24"]);
}

/// Lays the pieces from the first on, by what their sides show. Gives each one's corners on a lattice.
fn laid_out(cards: &[Value], rows: usize) -> BTreeMap<usize, [(i32, i32); 3]> {
    // Side `n` runs from corner `n` to the next, clockwise.
    let mut laid = BTreeMap::from([(0, [(0, 0), (1, 0), (0, 1)])]);
    let mut waiting = vec![0];
    let mut joins = 0;
    while let Some(piece) = waiting.pop() {
        for side in 0..3 {
            let Some(shown) = cards[piece]["sides"][side]
                .as_str()
                .filter(|it| !it.starts_with("decoy"))
            else {
                continue;
            };
            let wanted = format!(
                "{}{}",
                if shown.starts_with('q') { 'a' } else { 'q' },
                &shown[1..]
            );
            let all = (0..cards.len()).flat_map(|other| (0..3).map(move |its| (other, its)));
            let found =
                Vec::from_iter(all.filter(|&(other, its)| cards[other]["sides"][its] == wanted));
            let [(other, its)] = found[..] else {
                panic!("{wanted} is on {found:?}");
            };
            let [from, to, third] = [0, 1, 2].map(|step| laid[&piece][(side + step) % 3]);
            let mut corners = [to, from, (from.0 + to.0 - third.0, from.1 + to.1 - third.1)];
            corners.rotate_right(its);
            match laid.insert(other, corners) {
                Some(earlier) => assert_eq!(earlier, corners),
                None => waiting.push(other),
            }
            joins += 1;
        }
    }
    assert_eq!((laid.len(), joins), (cards.len(), 2 * rows));
    laid
}

#[test]
fn a_jigsaw_of_any_length_makes_one_compact_figure() {
    for count in 5..=60 {
        let decoys = if count % 2 == 0 {
            "decoys = ['decoy 1', 'a3', 'decoy 2', 'decoy 1']"
        } else {
            ""
        };
        let deck = load("jigsaw", decoys, &with_repeats(count)).unwrap();
        let cards = cards(&deck);
        assert_eq!(
            json!(cards).to_string().matches("\"decoy ").count(),
            if count % 2 == 0 { 2 } else { 0 }
        );
        let mut edges = BTreeMap::new();
        for corners in laid_out(&cards, count).values() {
            for side in 0..3 {
                let ends = [corners[side], corners[(side + 1) % 3]];
                assert!(edges.insert(ends, ()).is_none(), "two pieces overlap");
            }
        }
        let outer = edges
            .keys()
            .filter(|[from, to]| !edges.contains_key(&[*to, *from]))
            .count();
        assert_eq!(
            edges.len() - outer,
            2 * count,
            "pieces touch only where they match"
        );
        // A hexagon's rim is the root of 6 times its pieces, and a triangle's that of 9 times.
        assert!(outer * outer <= 11 * cards.len(), "{count}");
        let classic = [(6, 6, 6), (9, 9, 9), (18, 16, 12), (30, 24, 12)];
        assert!(
            classic
                .iter()
                .all(|&figure| figure.0 != count || figure == (count, cards.len(), outer))
        );
    }
}

#[test]
fn a_worksheet_has_every_row_and_no_frame_with_two_right_answers() {
    for game in ["flashcards", "dobble"] {
        let rows = with_repeats(20);
        let deck = load(game, "", &rows).unwrap();
        let puzzles = deck.puzzles(&Worksheet::new("join").versions(3)).unwrap();
        let mut asked = BTreeMap::<u64, BTreeSet<String>>::new();
        for puzzle in json!(puzzles.records()).as_array().unwrap() {
            let offered = texts(&puzzle["offered"]);
            for (question, answer) in texts(&puzzle["questions"])
                .into_iter()
                .zip(texts(&puzzle["answers"]))
            {
                let is_right = |it: &&&str| {
                    json!(deck.list())["rows"]
                        .as_array()
                        .unwrap()
                        .contains(&json!([question, it]))
                };
                assert_eq!(Vec::from_iter(offered.iter().filter(is_right)), [&answer]);
                asked
                    .entry(puzzle["version"].as_u64().unwrap())
                    .or_default()
                    .insert(question.into());
            }
        }
        assert_eq!(
            Vec::from_iter(asked.values().map(BTreeSet::len)),
            [if game == "dobble" { 20 } else { 21 }; 3]
        );
    }
}

#[test]
fn what_would_spoil_a_game_is_not_taken_in_silence() {
    let shop = Shop::new();
    assert!(
        shop.stderr("build dominoes --cards 1-5")
            .contains("needs all 12")
    );
    shop.write("a.csv", "dog,Hund\ncat,\nowl,Eule\nhen,Huhn");
    assert!(
        shop.stderr("build loop --list a.csv")
            .contains("row 2 has an empty cell")
    );
    assert!(
        shop.stderr("build flashcards --list a.csv --columns 1")
            .contains("same on both sides")
    );
    assert!(
        shop.stderr("pack bingo --cards 1-2 --pupils 3")
            .contains("only 2 of the 3")
    );
    shop.refuses("build jigsaw --preset tts", &["no triangles"]);
}
