//! The page of rules of a set-like game. Every pictured example is the referee's.

use std::cmp::Reverse;

use crate::{
    diagnostic::Result,
    game::{
        Brief, Edition, Explanation, Number, Referee, Rules, RulesPage,
        blocks::{Exercise, Note},
    },
    games::setlike::{Dealer, HowToPlay, Rule, SetLike},
    language::say,
    phrase::letters,
};

/// Chooses the examples.
pub const SEED: u64 = 3;
/// The examples are the best of this many sets.
const CANDIDATES: usize = 300;
/// The puzzle to try offers this many wrong cards.
const WRONG_CHOICES: usize = 2;
/// The most width of a card in that puzzle, in millimetres.
const EXERCISE_CARD: f64 = 23.0;
/// Pairs with no third card are looked for among those that begin with this many cards.
const MOST_FIRST_CARDS: usize = 100;
/// The rules open with this many blocks on the cards: a note and the legend.
pub const BLOCKS_ON_THE_CARDS: usize = 2;
/// The largest set that a box pictures.
const MOST_ON_A_BOX: usize = 4;

impl Rules for SetLike {
    fn page<'a>(&'a self, edition: Edition<'a>) -> Result<RulesPage<'a>> {
        let words = edition.words;
        let mut how = self.variant.how_to_play(&self.cards, edition);
        let mut dealer = Dealer::new(&self.cards, edition.cards, &how, SEED)?;
        let [worked, tried] = examples(self, &mut dealer);
        let exercise = exercise(self, edition, &tried, &mut dealer)?;
        let play = play(self, edition, &how);
        let mut notes = Vec::from_iter(how.credit.take());
        if self.cards.play_planet() && edition.cards.len() == self.cards.count() {
            notes.push(say!(words, "set-other-games"));
        }
        let method = how
            .method
            .take()
            .into_iter()
            .chain(third_cards(self, edition));
        how.method = Some(Vec::from_iter(method).join(" ")).filter(|it| !it.is_empty());
        let explanations = set_and_miss(self, edition, &worked)?;
        let opening = cards_and_sets(self, edition, how, explanations);
        Ok(Box::new(move |page| {
            let mut blocks = opening(page);
            blocks.extend(exercise.iter().map(|exercise| page.exercise(exercise)));
            blocks.push(page.columns(&play));
            blocks.extend(notes.iter().map(|note| page.small_print(note)));
            blocks
        }))
    }

    /// What a set is, and how to play. It shows a set, if the cards hold a small one.
    fn brief(&self, edition: Edition) -> Brief {
        let how = self.variant.how_to_play(&self.cards, edition);
        let mut notes = vec![Note::new(say!(edition.words, "set-what"), &how.definition)];
        notes.extend(play(self, edition, &how));
        let mut cards = Vec::new();
        if let Ok(mut dealer) = Dealer::new(&self.cards, edition.cards, &how, SEED) {
            let [set, _] = examples(self, &mut dealer);
            if set.len() <= MOST_ON_A_BOX {
                cards = set;
            }
        }
        Brief { notes, cards }
    }
}

/// How the rules of another game with these cards begin: the cards, what a set is, and one example.
pub fn opening<'a>(
    game: &'a SetLike,
    edition: Edition<'a>,
    how: HowToPlay,
    dealer: &mut Dealer,
) -> Result<RulesPage<'a>> {
    let [set, _] = examples(game, dealer);
    let mut example = game.explain(&set, edition)?;
    // A table of features says it all, and the other game needs the room.
    if game.cards.have_three_valued_features() {
        example.reason.clear();
    }
    Ok(cards_and_sets(game, edition, how, vec![example]))
}

/// The blocks on the cards and on what a set is, with these worked examples.
fn cards_and_sets<'a>(
    game: &'a SetLike,
    edition: Edition<'a>,
    how: HowToPlay,
    explanations: Vec<Explanation>,
) -> RulesPage<'a> {
    let words = edition.words;
    let count = say!(words, "set-cards.count", count = edition.cards.len());
    let cards = Note::new(say!(words, "set-cards"), format!("{count} {}", how.cards));
    Box::new(move |page| {
        let mut blocks = vec![
            page.note(&cards),
            game.variant.legend(&game.cards, edition, page),
            page.note(&Note::new(say!(words, "set-what"), &how.definition)),
        ];
        blocks.extend(how.method.iter().map(|method| page.paragraph(method)));
        let explained = |explanation| page.explained(explanation, how.example_width);
        blocks.extend(explanations.iter().map(explained));
        blocks
    })
}

/// Why `set` is one, and why it is none with another last card.
fn set_and_miss(game: &SetLike, edition: Edition, set: &[Number]) -> Result<Vec<Explanation>> {
    let mut explanations = vec![game.explain(set, edition)?];
    for last in spoilers(game, edition, set, 1)? {
        explanations.push(game.explain(&[&set[..set.len() - 1], &[last]].concat(), edition)?);
    }
    Ok(explanations)
}

/// The set that teaches most, and the best one that is least like it.
fn examples(game: &SetLike, dealer: &mut Dealer) -> [Vec<Number>; 2] {
    let mut sets: Vec<_> = (0..CANDIDATES).map(|_| dealer.set()).collect();
    sets.sort_by_cached_key(|set| Reverse(game.variant.merit(&game.cards, set)));
    let best = sets[0].clone();
    let first_move = |set: &[Number]| game.cards.destinations(set[0], set[1]);
    let likeness = |set: &Vec<Number>| {
        let shared = set.iter().filter(|card| best.contains(card)).count();
        (shared, first_move(set) == first_move(&best))
    };
    let other = sets.into_iter().min_by_key(likeness);
    [best.clone(), other.unwrap_or(best)]
}

/// Up to `most` cards that are most like the last of `set`, and in its place make no set in any order.
fn spoilers(game: &SetLike, edition: Edition, set: &[Number], most: usize) -> Result<Vec<Number>> {
    let cards = &game.cards;
    let kept = &set[..set.len() - 1];
    let last = set[set.len() - 1];
    let mut others: Vec<Number> = edition.cards.iter().collect();
    others.retain(|card| !set.contains(card));
    others.sort_by_cached_key(|&card| cards.changes(&[card, last]));
    let mut spoilers = Vec::new();
    for card in others {
        if spoilers.len() == most {
            break;
        }
        if cards.order(&[kept, &[card]].concat())?.is_none() {
            spoilers.push(card);
        }
    }
    Ok(spoilers)
}

/// Asks for the last card of `set` among some wrong ones, if the deck has any.
fn exercise(
    game: &SetLike,
    edition: Edition,
    set: &[Number],
    dealer: &mut Dealer,
) -> Result<Option<Exercise>> {
    // The very nearest cards often go wrong in one and the same way.
    let mut choices = spoilers(game, edition, set, 3 * WRONG_CHOICES)?;
    if choices.is_empty() {
        return Ok(None);
    }
    dealer.random.shuffle(&mut choices);
    choices.truncate(WRONG_CHOICES);
    let position = dealer.random.index(choices.len() + 1);
    choices.insert(position, set[set.len() - 1]);
    Ok(Some(Exercise {
        cards: set[..set.len() - 1].to_vec(),
        choices,
        card_width: EXERCISE_CARD,
        question: say!(edition.words, "set-try"),
        answer: letters(position),
    }))
}

/// Whether every pair has a third card, in a game where three cards are a set.
fn third_cards(game: &SetLike, edition: Edition) -> Option<String> {
    if game.cards.rule.set_size() != 3 {
        return None;
    }
    let cards = edition.cards;
    let is_stuck = |first: Number, second: Number| {
        let third = game.cards.complete(&[first, second]);
        first != second && !third.is_some_and(|third| cards.contains(third))
    };
    let is_whole = cards.len() == game.cards.count();
    // Under this rule, a whole deck looks the same from each of its cards.
    let one_will_do = is_whole && game.cards.rule == Rule::Progression;
    let firsts = if one_will_do { 1 } else { MOST_FIRST_CARDS };
    let mut firsts = cards.iter().take(firsts);
    if firsts.any(|first| cards.iter().any(|second| is_stuck(first, second))) {
        Some(say!(edition.words, "set-some-pairs"))
    } else if one_will_do || cards.len() <= MOST_FIRST_CARDS as u128 {
        // Where both orders of a pair have one third card, the rules need not speak of order.
        let third = |pair: [Number; 2]| game.cards.complete(&pair);
        let first = cards.nth(0);
        let has_order = cards
            .iter()
            .any(|card| third([first, card]) != third([card, first]));
        let id = if has_order {
            "set-every-pair.in-order"
        } else {
            "set-every-pair"
        };
        Some(say!(edition.words, id))
    } else {
        None
    }
}

/// The set-up, a turn and the end.
fn play(game: &SetLike, edition: Edition, how: &HowToPlay) -> Vec<Note> {
    let words = edition.words;
    let rule = game.cards.rule;
    let count = edition.cards.len() as usize;
    let deal = how.deal_size(rule, edition.cards);
    let more = rule.extra_cards().min(count - deal);
    let mut set_up = say!(words, "set-deal", deal = deal);
    let mut turn = vec![say!(words, "set-turn")];
    if more == 0 {
        set_up = say!(words, "set-deal-all");
    } else if how.always_holds_a_set && deal == how.full_deal {
        turn.push(say!(words, "set-refill-always", deal = deal));
    } else {
        turn.push(say!(words, "set-refill", deal = deal, more = more));
    }
    vec![
        Note::new(say!(words, "rules-set-up"), set_up),
        Note::new(say!(words, "rules-turn"), turn.join(" ")),
        Note::new(say!(words, "rules-end"), say!(words, "set-end")),
    ]
}

#[cfg(test)]
#[path = "../../../../tests/inner/set_examples.rs"]
mod examples_are_right;
