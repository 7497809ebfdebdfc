//! Planet's page of rules. It teaches the game to someone who has never played Set.

use super::{
    puzzles::{lone_comet, nine_with_planets},
    referee,
};
use crate::{
    diagnostic::Result,
    game::{
        Edition, Explanation, Number, RulesPage,
        blocks::{Exercise, Note},
    },
    games::setlike::{
        Dealer, SetLike,
        lessons::rules::{self, SEED},
        space::{is_planet, paired, planets_among},
    },
    language::say,
    phrase::letters,
};

/// The widths of the cards, in millimetres.
const SET_CARD: f64 = 19.0;
const PLANET_CARD: f64 = 17.0;
const COMET_CARD: f64 = 14.5;
const EXERCISE_CARD: f64 = 15.0;
/// The example's two pairs each differ in this many features.
const CHANGES: usize = 2;
/// The puzzle to try offers this many wrong cards.
const WRONG_CHOICES: usize = 2;

/// The page, for a deck with all its cards.
pub fn page<'a>(game: &'a SetLike, edition: Edition<'a>) -> Result<RulesPage<'a>> {
    let words = edition.words;
    let mut how = game.variant.how_to_play(&game.cards, edition);
    let mut dealer = Dealer::new(&game.cards, edition.cards, &how, SEED)?;
    how.example_width = SET_CARD;
    how.method = Some(say!(words, "planet-third-card"));
    let opening = rules::opening(game, edition, how, &mut dealer)?;
    let explained = |hand: &[Number], id: &str| {
        let explanation = referee::explain(&game.cards, hand, words);
        Explanation {
            reason: say!(words, id),
            ..explanation.expect("it was dealt as a planet or a comet")
        }
    };
    let planet = explained(&easy_planet(&mut dealer)?, "planet-what.example");
    let comet = explained(&lone_comet(&mut dealer), "comet-what.example");
    let exercise = exercise(&mut dealer, edition)?;
    let play = [
        Note::said(words, "rules-set-up", "planet-play.set-up"),
        Note::said(words, "planet-play", "planet-play.turn"),
        Note::said(words, "rules-end", "planet-play.end"),
    ];
    Ok(Box::new(move |page| {
        let mut blocks = opening(page);
        // The small names in a user's legend would take a second page. The comet shows every value too.
        if !game.cards.own_features().is_empty() {
            blocks.drain(..rules::BLOCKS_ON_THE_CARDS);
        }
        blocks.extend([
            page.note(&Note::said(words, "planet-what", "planet-what.text")),
            page.pictured(&planet, PLANET_CARD),
            page.exercise(&exercise),
            page.note(&Note::said(words, "comet-what", "comet-what.text")),
            page.pictured(&comet, COMET_CARD),
            page.columns(&play),
            page.small_print(&say!(words, "planet-credit")),
        ]);
        blocks
    }))
}

/// A planet that holds no set, pair by pair, whose pairs are quick to complete.
fn easy_planet(dealer: &mut Dealer) -> Result<[Number; 4]> {
    let cards = dealer.cards;
    loop {
        let planets = planets_among(cards, &nine_with_planets(dealer)?).into_iter();
        let mut planets = planets.filter_map(|it| paired(cards, [it[0], it[1], it[2], it[3]]));
        let is_easy = |hand: &[Number; 4]| hand.chunks(2).all(|it| cards.changes(it) == CHANGES);
        if let Some((planet, _)) = planets.find(|(hand, _)| is_easy(hand)) {
            return Ok(planet);
        }
    }
}

/// Asks for the fourth card of a planet, among some that are much like it.
fn exercise(dealer: &mut Dealer, edition: Edition) -> Result<Exercise> {
    let cards = dealer.cards;
    let [a, b, c, last] = easy_planet(dealer)?;
    let is_wrong = |&card: &Number| {
        ![a, b, c].contains(&card)
            && cards.changes(&[card, last]) == 1
            && !is_planet(cards, [a, b, c, card])
    };
    let mut choices = Vec::from_iter(edition.cards.iter().filter(is_wrong));
    dealer.random.shuffle(&mut choices);
    choices.truncate(WRONG_CHOICES);
    let position = dealer.random.index(choices.len() + 1);
    choices.insert(position, last);
    Ok(Exercise {
        cards: vec![a, b, c],
        choices,
        card_width: EXERCISE_CARD,
        question: say!(edition.words, "planet-try"),
        answer: letters(position),
    })
}
