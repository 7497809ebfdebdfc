//! The figures on the teacher's further pages, against brute force over the cards.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    figures::largest_cap,
    oracle::{Oracle, subsets},
    printed,
    shop::Shop,
    teacher::{Page, tally, ways},
};

/// Every plane of a deck like Set, as all that three cards need, again and again.
fn planes(oracle: &Oracle) -> BTreeSet<Vec<usize>> {
    let cards = oracle.numbers();
    let mut third = vec![vec![0; cards.len() + 1]; cards.len() + 1];
    for set in oracle.sets(&cards, 3) {
        for [a, b, c] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]].map(|order| order.map(|at| set[at])) {
            (third[a][b], third[b][a]) = (c, c);
        }
    }
    let closed = |mut hand: Vec<usize>| {
        let mut done = 0;
        while done < hand.len() {
            for earlier in 0..done {
                let needed = third[hand[earlier]][hand[done]];
                hand.extend((!hand.contains(&needed)).then_some(needed));
            }
            done += 1;
        }
        hand.sort_unstable();
        hand
    };
    let spans = subsets(&cards, 3).into_iter().map(closed);
    spans.filter(|span| span.len() > 3).collect()
}

#[test]
fn planes_and_caps_are_counted() {
    let shop = Shop::new();
    shop.write("small.toml", "game = 'set'\n[set]\nfeatures = 3");
    for deck in ["set", "small.toml"] {
        let oracle = Oracle::new(&shop, deck);
        let planes = planes(&oracle);
        let plane = planes.last().unwrap();
        let sets = oracle.sets(plane, 3);
        let page = Page::titled(&shop, deck, ": planes and caps ");
        page.says(&format!("You stop at {} cards", plane.len()));
        page.says(&format!(
            "holds {} sets, and the deck has {} planes",
            sets.len(),
            planes.len()
        ));
        let through = sets.iter().filter(|set| set.contains(&plane[0])).count();
        page.says(&format!("÷ 2 = {through}."));
        page.says(&format!(
            "the largest cap has {} cards",
            largest_cap(&sets, plane)
        ));
        // The figure's own test proves this one.
        let cap = shop.json(&format!("preview {deck} --figure cap"))["rows"].to_string();
        let cap = cap.split(',').count();
        page.says(&format!("cards hold no set, but any {} cards do", cap + 1));
        page.says(&format!("{cap} + 1 ="));
    }
    Page::titled(&shop, "set", ": planes and caps ").says("alike in one feature, it has 9.");
}

#[test]
fn planets_and_comets_are_counted() {
    let shop = Shop::new();
    let oracle = Oracle::new(&shop, "set");
    let planets = planes(&oracle)
        .into_iter()
        .flat_map(|plane| subsets(&plane, 4));
    let planets = BTreeSet::from_iter(planets);
    let without_set = planets
        .iter()
        .filter(|it| oracle.sets(it, 3).is_empty())
        .count();
    // Hands by their size, and by the total of each feature.
    let mut hands = BTreeMap::from([((0, [0; 4]), 1)]);
    for card in 0..81 {
        for ((size, total), count) in hands.clone().into_iter().filter(|(it, _)| it.0 < 9) {
            let total = [0, 1, 2, 3].map(|at| (total[at] + card / 3_usize.pow(at as u32)) % 3);
            *hands.entry((size + 1, total)).or_insert(0) += count;
        }
    }
    let comets = hands[&(9, [0; 4])];
    let fourths = planets
        .iter()
        .filter(|it| [1, 2, 4].iter().all(|card| it.contains(card)));
    let geometry = &shop.json("info set --geometry")["geometry"];
    let free = geometry["hands_without_set_or_planet"].as_array().unwrap();
    let largest = free.iter().rfind(|row| row["hands"] != 0).unwrap();
    assert_eq!(largest["hands"], geometry["such_nines_that_are_comets"]);
    for page in [
        Page::new(&shop, "set --game planet"),
        Page::titled(&shop, "set", ": planets and comets "),
    ] {
        page.lists("Planets", planets.len());
        page.lists("Planets that hold no set", without_set);
        page.gives_chance("Chance of a planet", planets.len(), ways(81, 4));
        page.says(&format!(
            "= {} chances in 79.",
            79 * planets.len() / ways(81, 4)
        ));
        page.lists("Comets", comets);
        page.gives_chance("Chance of a comet", comets, ways(81, 9));
        page.says(&format!("– 3 = {}.", fourths.clone().count()));
        page.says(&format!("At most {} cards", largest["size"]));
        page.says(&format!(
            "the most is only {}.",
            geometry["largest_hand_without_set_or_planet_in_hyperplane"]
        ));
    }
}

#[test]
fn solitaires_sets_are_estimated_from_the_decks() {
    let shop = Shop::new();
    for (deck, depth) in [("set", 27_usize), ("octa", 16)] {
        let oracle = Oracle::new(&shop, deck);
        let cards = oracle.numbers();
        let (sets, hands) = (oracle.sets(&cards, 3).len(), ways(cards.len(), 3));
        let page = Page::new(&shop, &format!("{deck} --game solitaire"));
        page.lists("Cards in a pile", depth);
        page.lists("Positions", (depth + 1).pow(3));
        page.gives_chance("Chance of a set", sets, hands);
        page.says(&format!(
            "makes about {}.",
            ((depth.pow(3) * sets) as f64 / hands as f64).round()
        ));
    }
}

#[test]
fn the_third_cards_page_counts_the_moves_of_order_two() {
    let shop = Shop::new();
    for deck in ["octa", "a5set", "wreath", "group"] {
        let oracle = Oracle::new(&shop, deck);
        let cards = oracle.numbers();
        let is_stuck = |&&b: &&usize| {
            !cards
                .iter()
                .any(|&c| c != 1 && c != b && oracle.is_set_in_order(&[1, b, c]))
        };
        let twos = cards[1..].iter().filter(is_stuck).count();
        let page = Page::titled(&shop, deck, ": the third card ");
        page.says(&format!(
            "Of the {} cards that could be b, that holds for {twos}.",
            cards.len() - 1
        ));
        page.says("No card is the identity");
        if deck == "octa" {
            page.says("S4 × S2");
            page.says(&format!(
                "Of its {} moves, {twos} have order 2.",
                cards.len()
            ));
        }
    }
}

#[test]
fn the_grabbing_games_count_their_cards_by_lines() {
    let shop = Shop::new();
    let page = Page::titled(&shop, "barabashka-3x3", ": counting the cards ");
    page.says("= 907200.");
    page.says("over 90 metres");
    for (shown, features) in [(2, 2), (3, 2), (2, 3)] {
        let deck = shop.barabashka(shown, features);
        let cards = shop.cards(&deck);
        let kinds = tally(cards.iter().map(|card| card["kind"].as_str().unwrap()));
        page.lists(&format!("{shown} things, {features} features"), cards.len());
        let own = Page::titled(&shop, &deck, ": counting the cards ");
        own.says(&format!("= {}. Present cards", kinds["absent"]));
        own.says(&format!("= {}. For any size", kinds["present"]));
    }
    let cards = shop.cards("geistesblitz");
    let ghosts = cards
        .iter()
        .filter(|card| card["answer"] == cards[0]["answer"])
        .count();
    Page::titled(&shop, "geistesblitz", ": counting the cards ")
        .says(&format!("These {ghosts} cards"));
}

#[test]
fn a_deck_that_lacks_cards_gets_no_page_that_shows_them() {
    let shop = Shop::new();
    assert_eq!(printed::pages(&shop, "rules set --teacher").len(), 4);
    assert_eq!(
        printed::pages(&shop, "rules set --teacher --where color=red").len(),
        2
    );
}
