//! Who takes how many cards, so that each pupil has one and no card is left out of its ring.

use crate::{
    game::seating::Class,
    language::{Words, say},
    phrase::{joined, letters},
};

/// How to deal each deck to its share of the class.
pub fn instructions(class: Class, words: &Words) -> String {
    let Class {
        pupils,
        decks,
        cards,
    } = class;
    let decks = decks.min(pupils);
    if decks == 1 {
        return format!(
            "{} {}",
            say!(words, "loop-deal"),
            shares(pupils, cards, words)
        );
    }
    // The first groups have one pupil more.
    let (size, larger) = (pupils / decks, pupils % decks);
    let runs = [(0..larger, size + 1), (larger..decks, size)].into_iter();
    let runs = runs
        .filter(|(run, _)| !run.is_empty())
        .map(|(run, pupils)| {
            let (count, letters) = (run.len(), joined(run.map(letters), ", "));
            let groups = say!(
                words,
                "loop-deal.groups",
                count = count,
                letters = letters,
                pupils = pupils
            );
            format!("{groups} {}", shares(pupils, cards, words))
        });
    format!(
        "{} {}",
        say!(words, "loop-deal.split", decks = decks),
        joined(runs, " ")
    )
}

/// What each pupil of one group has, once its cards are dealt round.
fn shares(pupils: usize, cards: usize, words: &Words) -> String {
    match (cards / pupils, cards % pupils) {
        (0, _) => say!(words, "loop-deal.shared", pupils = pupils - cards),
        (each, 0) => say!(words, "loop-deal.even", each = each),
        (each, first) => say!(
            words,
            "loop-deal.uneven",
            first = first,
            more = each + 1,
            each = each
        ),
    }
}
