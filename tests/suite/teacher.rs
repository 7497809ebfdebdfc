//! The figures that the teacher's page prints, against brute force over the cards.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    oracle::{Oracle, orders, subsets},
    printed,
    shop::Shop,
};

/// The text of a teacher's page, without the commas in its numbers.
pub struct Page(String);

impl Page {
    /// The first page for these arguments.
    pub fn new(shop: &Shop, arguments: &str) -> Self {
        Self::titled(shop, arguments, ": the mathematics ")
    }

    /// The one page whose title ends so. Every sum that it prints must come out right.
    pub fn titled(shop: &Shop, arguments: &str, title: &str) -> Self {
        let mut pages = printed::pages(shop, &format!("rules {arguments} --teacher"));
        pages.retain(|page| page.contains(title));
        let [page] = &pages[..] else {
            panic!("{arguments} has {} such pages", pages.len());
        };
        let words = page.split(' ').map(|word| {
            let is_number = word.starts_with(|letter: char| letter.is_ascii_digit());
            if is_number {
                word.replace(',', "")
            } else {
                word.to_owned()
            }
        });
        let page = Self(Vec::from_iter(words).join(" "));
        page.check_sums();
        page
    }

    /// Works out what stands before each equals sign.
    fn check_sums(&self) {
        let words: Vec<_> = self.0.split(' ').collect();
        let mut sums = 0;
        for at in (0..words.len()).filter(|&at| words[at] == "=") {
            let mut start = at - 1;
            while ["+", "–", "×", "÷"].contains(&words[start - 1]) {
                start -= 2;
            }
            let sum = &words[start..at];
            // Quads and ProSet add without carrying, and a formula has letters.
            if sum != ["1", "+", "1"] && !["a", "c", "N"].contains(&sum[0]) {
                assert_eq!(worked_out(sum), number(words[at + 1]), "{sum:?}");
                sums += 1;
            }
        }
        assert!(sums > 0 || self.0.contains("b·a⁻¹·b"), "{}", self.0);
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.0.contains(text), "no `{text}` in: {}", self.0);
    }

    /// A table has this row.
    #[track_caller]
    pub fn lists(&self, label: &str, figure: usize) {
        self.says(&format!(" {label} {figure} "));
    }

    /// The chance after `label` is that of `some` among `all`: exactly, unless it says "about".
    #[track_caller]
    pub fn gives_chance(&self, label: &str, some: usize, all: usize) {
        self.says(label);
        let rest = self.0.split_once(label).unwrap().1;
        let (some, all) = (some as f64, all as f64);
        let is_right = match Vec::from_iter(rest.split_whitespace())[..] {
            ["0", ..] => some == 0.0,
            ["about", "1", "in", cases, ..] => number(cases) == (all / some).round(),
            ["about", share, "in", "100", ..] => number(share) == (100.0 * some / all).round(),
            [share, "in", cases, ..] => number(share) * all == number(cases) * some,
            _ => false,
        };
        assert!(is_right, "{some} in {all}: {label}{rest}");
    }

    /// The table that every set-like game has.
    #[track_caller]
    fn counts_sets(&self, cards: usize, size: usize, sets: usize) {
        let hands = ways(cards, size);
        self.lists("Cards", cards);
        self.lists(&format!("Ways to choose {size} cards"), hands);
        self.lists(&format!("Sets of {size} cards"), sets);
        self.gives_chance("Chance of a set", sets, hands);
    }
}

/// A printed number, which may have an exponent or end a sentence.
fn number(word: &str) -> f64 {
    let digits = word.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let exponent = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|it| word.contains(it));
    let base: u64 = digits.parse().unwrap();
    base.pow(exponent.unwrap_or(1) as u32) as f64
}

/// The value of numbers with signs between them.
fn worked_out(sum: &[&str]) -> f64 {
    let (mut total, mut term) = (0.0, number(sum[0]));
    for step in sum[1..].chunks(2) {
        let value = number(step[1]);
        match step[0] {
            "×" => term *= value,
            "÷" => term /= value,
            "+" => (total, term) = (total + term, value),
            _ => (total, term) = (total + term, -value),
        }
    }
    total + term
}

/// The ways to choose `size` of `cards`.
pub fn ways(cards: usize, size: usize) -> usize {
    (0..size).fold(1, |ways, taken| ways * (cards - taken) / (taken + 1))
}

/// How often each value comes up.
pub fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut tally = BTreeMap::new();
    for value in values {
        *tally.entry(value).or_insert(0) += 1;
    }
    tally
}

/// Every order that works, of each of these sets.
fn rows(oracle: &Oracle, sets: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let rows = sets.iter().flat_map(|set| orders(set));
    rows.filter(|row| oracle.is_set_in_order(row)).collect()
}

/// Under the progression rule, how many moves have each order: the cards passed before card 1 is back.
fn move_orders(rows: &[Vec<usize>], cards: usize) -> BTreeMap<usize, usize> {
    let third = BTreeMap::from_iter(rows.iter().map(|row| ([row[0], row[1]], row[2])));
    let order = |second: usize| {
        let next = |pair: &[usize; 2]| {
            let &card = third.get(pair).filter(|&&card| card != 1)?;
            Some([pair[1], card])
        };
        1 + std::iter::successors(Some([1, second]), next).count()
    };
    tally((2..=cards).map(order))
}

#[test]
fn the_progression_games_count_their_rows_sets_and_moves() {
    let shop = Shop::new();
    let q8 = shop.group("Q8", "progression");
    for deck in [
        "pentagon", "squares", "octa", "a5set", "wreath", "group", q8,
    ] {
        let oracle = Oracle::new(&shop, deck);
        let cards = oracle.numbers().len();
        let sets = oracle.sets(&oracle.numbers(), 3);
        let rows = rows(&oracle, &sets);
        let page = Page::new(&shop, deck);
        page.counts_sets(cards, 3, sets.len());
        let pairs = cards * (cards - 1);
        page.gives_chance("no card to follow", pairs - rows.len(), pairs);
        page.says(&format!("= {}.", rows.len()));
        page.says(&format!("= {}.", sets.len()));

        let moves = move_orders(&rows, cards);
        page.says(&match moves.get(&2) {
            Some(twos) => format!("for {twos} of the {} cards", cards - 1),
            None => "this deck has none".into(),
        });
        page.says(&match moves.get(&3) {
            Some(threes) => format!("Here {threes} moves have"),
            None => "Here no move has that order".into(),
        });
        let asked = page.0.split_once("in this deck have order ").unwrap().1;
        let asked = number(asked.split(' ').next().unwrap()) as usize;
        assert!(
            !moves.contains_key(&asked) && !cards.is_multiple_of(asked),
            "{deck}"
        );
        if !["octa", "a5set"].contains(&deck) {
            for (order, count) in moves {
                page.lists(&format!("Order {order}"), count);
            }
        }
    }
}

#[test]
fn a_solids_turns_are_counted_by_their_axes() {
    let shop = Shop::new();
    // Opposite faces, edges or corners share an axis.
    let cube = Page::new(&shop, "octa");
    cube.lists("Half turn about a face", 6 / 2);
    cube.lists("Quarter turn about a face", 6 / 2 * 2);
    cube.lists("Half turn about an edge", 12 / 2);
    cube.lists("Third of a turn about a corner", 8 / 2 * 2);
    cube.lists("with a reflection", 48 / 2);
    let icosahedron = Page::new(&shop, "a5set");
    icosahedron.lists("Half turn about an edge", 30 / 2);
    icosahedron.lists("Third of a turn about a face", 20 / 2 * 2);
    icosahedron.lists("Fifths of a turn about a corner", 12 / 2 * 4);
}

#[test]
fn set_counts_its_sets_by_kind() {
    let shop = Shop::new();
    shop.write("small.toml", "game = 'set'\n[set]\nfeatures = 3");
    for deck in ["set", "small.toml"] {
        let (oracle, cards) = (Oracle::new(&shop, deck), shop.cards(deck));
        let sets = oracle.sets(&oracle.numbers(), 3);
        let page = Page::new(&shop, deck);
        page.counts_sets(cards.len(), 3, sets.len());
        let differences = |set: &Vec<usize>| {
            let features = ["count", "color", "shading", "shape"].into_iter();
            let differs = |name: &&str| cards[set[0] - 1][name] != cards[set[1] - 1][name];
            features.filter(differs).count()
        };
        let kinds = tally(sets.iter().map(differences));
        for (&count, &sets) in &kinds {
            let ending = if count == 1 { "" } else { "s" };
            page.lists(&format!("Different in {count} feature{ending}"), sets);
        }
        page.says(&format!("= {}.", kinds.values().last().unwrap()));
    }
}

#[test]
fn quads_and_proset_count_their_sets() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "quads");
    let quads = oracle.sets(&oracle.numbers(), 4);
    let page = Page::new(&shop, "quads");
    page.counts_sets(oracle.numbers().len(), 4, quads.len());
    let holding = |cards: &[usize]| quads.iter().filter(|it| it.starts_with(cards)).count();
    page.lists("Sets that hold a given card", holding(&[1]));
    page.says(&format!("÷ 2 = {}.", holding(&[1, 2])));

    let oracle = Oracle::new(&shop, "proset");
    let cards = oracle.numbers();
    let page = Page::new(&shop, "proset");
    page.counts_sets(cards.len(), 3, oracle.sets(&cards, 3).len());
    let dots = || cards.iter().map(|&card| oracle.permutation(card));
    for (count, cards) in tally(dots().map(|dots| dots.iter().sum::<usize>())) {
        let ending = if count == 1 { "" } else { "s" };
        page.lists(&format!("With {count} dot{ending}"), cards);
    }
    let with_first: usize = dots().map(|dots| dots[0]).sum();
    page.says(&format!("Each dot is on {with_first} cards"));
}

#[test]
fn the_product_rule_counts_its_rows_and_sets() {
    let shop = Shop::new();
    for name in ["S4", "Q8", "Z3^2", "Z2^3"] {
        let deck = shop.group(name, "product");
        let oracle = Oracle::new(&shop, deck);
        let cards = oracle.numbers().len();
        let sets = oracle.sets(&oracle.numbers(), 3);
        let rows = rows(&oracle, &sets).len();
        let page = Page::new(&shop, deck);
        page.counts_sets(cards, 3, sets.len());
        let pairs = cards * (cards - 1);
        page.gives_chance("no card to follow", pairs - rows, pairs);
        page.says(&format!("{rows} can be completed"));
        let undoes_itself = |&card: &usize| {
            let images = oracle.permutation(card);
            (0..images.len()).all(|point| images[images[point]] == point)
        };
        let alone = oracle.numbers().into_iter().filter(undoes_itself).count();
        let pairs = (cards - alone) / 2;
        page.says(&format!("Left over: {alone}. Pairs: {pairs}."));
    }
}

#[test]
fn the_sum_rule_counts_its_sets() {
    let shop = Shop::new();
    let deck = shop.sum_group("Z2 x Z6", 4);
    let oracle = Oracle::new(&shop, deck);
    let sets = oracle.sets(&oracle.numbers(), 4);
    let page = Page::new(&shop, deck);
    page.counts_sets(12, 4, sets.len());
    let completable = BTreeSet::from_iter(sets.iter().flat_map(|set| subsets(set, 3)));
    page.says(&format!("= {} out of {}.", completable.len(), ways(12, 3)));

    // C53T has too many hands to list, so they are counted by their size and their total.
    let oracle = Oracle::new(&shop, "c53t");
    let mut hands = BTreeMap::from([((0, [0; 3]), 1)]);
    for card in oracle.numbers() {
        for ((size, total), count) in hands.clone().into_iter().filter(|(it, _)| it.0 < 5) {
            let total = [0, 1, 2].map(|dial| (total[dial] + oracle.permutation(card)[dial]) % 5);
            *hands.entry((size + 1, total)).or_insert(0) += count;
        }
    }
    Page::new(&shop, "c53t").counts_sets(125, 5, hands[&(5, [0; 3])]);
}

#[test]
fn the_grabbing_games_count_their_cards() {
    let shop = Shop::new();
    let decks = [
        "geistesblitz".into(),
        shop.barabashka(2, 3),
        shop.barabashka(3, 2),
    ];
    for deck in decks {
        let cards = shop.cards(&deck);
        let kinds = tally(cards.iter().map(|card| card["kind"].as_str().unwrap()));
        let answers = tally(cards.iter().map(|card| card["answer"].as_str().unwrap()));
        let page = Page::new(&shop, &deck);
        page.lists("Cards", cards.len());
        page.lists("Objects on the table", answers.len());
        for &count in answers.values() {
            page.lists("Cards with a given answer", count);
        }
        page.lists("Present cards", kinds["present"]);
        page.lists("Absent cards", kinds["absent"]);
        page.gives_chance("So the chance is", kinds["present"], cards.len());
    }
}

#[test]
fn dobble_counts_its_symbols_pairs_and_triples() {
    let shop = Shop::new();
    let cards = shop.cards("dobble");
    let symbols = |card: usize| cards[card]["symbols"].as_array().unwrap();
    let all = Vec::from_iter(0..cards.len());
    let shown = all.iter().flat_map(|&card| symbols(card));
    let uses = tally(shown.map(Value::to_string));
    let page = Page::new(&shop, "dobble");
    page.lists("Cards", cards.len());
    page.lists("Symbols", uses.len());
    page.lists("Symbols on a card", symbols(0).len());
    for &count in uses.values() {
        page.lists("Cards with a given symbol", count);
    }
    page.lists("Pairs of cards", subsets(&all, 2).len());
    let triples = subsets(&all, 3);
    let share_one = |triple: &&Vec<usize>| {
        let is_on_all = |symbol| triple.iter().all(|&card| symbols(card).contains(symbol));
        symbols(triple[0]).iter().any(is_on_all)
    };
    let alike = triples.iter().filter(share_one).count();
    page.says(&format!("makes {alike} out of {}", triples.len()));
    page.gives_chance("So the chance is", alike, triples.len());
}

#[test]
fn the_page_follows_the_palette_and_keeps_the_whole_decks_figures() {
    let shop = Shop::new();
    let page = Page::new(&shop, "set --where shading=solid --palette mono");
    page.says("You chose 27 of the 81 cards.");
    page.lists("Sets of 3 cards", 1080);
    page.says("(number, mark, shading, shape)");
    Page::new(&shop, "quads --palette mono").says("(number, pattern, shape)");
}
