//! The examples in the rules of set-like games are what the referee says they are.

use super::*;
use crate::{Deck, game::Ranges};

#[test]
fn examples_are_a_set_and_a_miss_of_chosen_cards_and_one_choice_is_right() {
    for name in [
        "set", "pentagon", "squares", "octa", "a5set", "proset", "quads", "c53t",
    ] {
        let deck = Deck::load(name).unwrap();
        let (game, spec) = deck.game_as::<SetLike>();
        for last in [40, game.cards.count()] {
            let cards = &Ranges::new([(1, last)]);
            let edition = Edition {
                side_game: None,
                spec,
                words: &spec.words,
                cards,
            };
            let how = game.variant.how_to_play(&game.cards, edition);
            let mut dealer = Dealer::new(&game.cards, cards, &how, SEED).unwrap();
            let [worked, tried] = examples(game, &mut dealer);
            let is_set = |hand: &[Number]| {
                assert!(hand.iter().all(|&card| card <= last), "{name}");
                game.check(hand).unwrap().fields.get("set") == Some(&true.into())
            };
            let shown = set_and_miss(game, edition, &worked).unwrap();
            let mut verdicts = Vec::from_iter(shown.iter().map(|shown| is_set(&shown.cards)));
            let exercise = exercise(game, edition, &tried, &mut dealer)
                .unwrap()
                .unwrap();
            for (index, &choice) in exercise.choices.iter().enumerate() {
                let hand = [&exercise.cards[..], &[choice]].concat();
                verdicts.push(is_set(&hand) == (exercise.answer == letters(index)));
            }
            assert_eq!(verdicts, [true, false, true, true, true], "{name}");
        }
    }
}
