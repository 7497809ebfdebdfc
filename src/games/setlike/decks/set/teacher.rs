//! Set's mathematics, for a teacher.

use crate::{
    game::{
        counting::choose,
        teacher::{Mathematics, power},
    },
    games::setlike::Page,
};

/// Set's cards are the points of a space, and its sets are the lines.
pub fn mathematics(mut page: Page) -> Mathematics {
    let cards = page.cards.count();
    let features = page.digits();
    // From one card, this many others differ from it in just so many features.
    let differing = |count: usize| choose(features as u128, count as u128) << count;
    let sets_differing = |count: usize| cards * differing(count) / 6;
    let facts = &mut page.facts;
    facts.set("features", features);
    facts.set("power", power(3, features));
    facts.set("others", cards - 1);
    facts.set("left", cards - 2);
    facts.set("unlike", differing(features));
    facts.set("unlike_sets", sets_differing(features));
    page.name_features();
    let kinds = page.kinds("teacher-set-kinds", sets_differing);
    let questions = ["cards", "third", "chance", "sets", "unlike", "last"];
    page.of_digits("teacher-set", Some(kinds), &questions)
}
