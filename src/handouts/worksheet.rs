//! Puzzles on paper, with the key on pages of its own.

use super::{
    deals::definition,
    pictures::{require_glyphs_for_names, thumbnail},
    puzzles::{Answer, Puzzle, PuzzleKind},
};
use crate::{
    card::Art,
    error::Result,
    games::{Game, Number},
    report::{counted, joined, letters},
    scene::{Align, Page, Weight},
    wording::{Block, Typesetter},
};

const GAP: f64 = 2.0;

struct Sheet<'a> {
    art: &'a Art<'a>,
    game: &'a Game,
    kind: PuzzleKind,
    setter: Typesetter<'a>,
}

pub fn pages(
    art: &Art,
    game: &Game,
    kind: PuzzleKind,
    puzzles: &[Puzzle],
    seed: u64,
) -> Result<Vec<Page>> {
    require_glyphs_for_names(art, game)?;
    let spec = art.assets.spec;
    let sheet = Sheet {
        art,
        game,
        kind,
        setter: Typesetter::new(&art.assets.fonts, spec.print.paper)?,
    };
    let setter = &sheet.setter;
    let (topic, task) = sheet.task();
    let mut blocks = vec![
        setter.paragraph(
            &format!("Name: {}    Sheet {seed}", "_".repeat(44)),
            setter.width,
        ),
        setter.paragraph(&task, setter.width),
    ];
    if let Game::Barabashka(game) = game {
        blocks.push(super::pictures::true_items(setter, art, game));
    }
    let (across, key_across) = match kind {
        PuzzleKind::Grab => (5, 3),
        PuzzleKind::Complete => (2, 4),
        PuzzleKind::Solitaire => (2, 1),
        PuzzleKind::Find | PuzzleKind::Planet => (1, 1),
    };
    let share = |across: usize| (setter.width + 6.0) / across as f64 - 6.0;
    let numbered = || (1..).zip(puzzles);
    blocks.extend(Block::rows(
        numbered().map(|(index, puzzle)| sheet.question(index, puzzle, share(across))),
        across,
        6.0,
    ));
    let key = Block::rows(
        numbered().map(|(index, puzzle)| sheet.answer(index, puzzle, share(key_across))),
        key_across,
        6.0,
    );
    let title = &spec.title.value;
    let questions = setter.pages(&format!("{title}: {topic}"), blocks, 3.0);
    Ok([
        questions,
        setter.pages(&format!("Answer key: {title}, sheet {seed}"), key, 4.0),
    ]
    .concat())
}

impl Sheet<'_> {
    fn task(&self) -> (&'static str, String) {
        let set = match self.game {
            Game::SetLike(game) => definition(game),
            Game::Barabashka(_) => "",
        };
        match self.kind {
            PuzzleKind::Find => ("find the sets", format!("{set} Write the letters of every set. Its cards may lie anywhere, and a card may be in several.")),
            PuzzleKind::Complete => ("complete the set", format!("{set} Draw the card that comes last.")),
            PuzzleKind::Planet => (
                "planets and comets",
                "No row holds a set. Four cards are a planet when they make two pairs that the same card \
                 would complete to a set. Write the letters of every planet; if there is none, the nine \
                 cards are a comet."
                    .into(),
            ),
            PuzzleKind::Solitaire => (
                "solitaire",
                format!(
                    "{set} Each column is a pile, with its top card first. Take the three top cards if they \
                     are a set in any order, or throw one top card away. Which sets do you take, to get the most?"
                ),
            ),
            PuzzleKind::Grab => (
                "what do you grab?",
                "If a card shows one of these objects just as it is, write its name. If not, write the \
                 name of the one that the card shows nothing of."
                    .into(),
            ),
        }
    }

    fn lettered(&self, puzzle: &Puzzle, width: f64) -> Vec<Block> {
        let cards = puzzle.cards.iter().enumerate();
        cards
            .map(|(index, &card)| {
                self.setter
                    .captioned(thumbnail(self.art, Some(card), width), &letters(index))
            })
            .collect()
    }

    fn question(&self, index: usize, puzzle: &Puzzle, width: f64) -> Block {
        let card_width = |across: usize| (width + GAP) / across as f64 - GAP;
        let blank = |width: f64| {
            self.setter.line(
                &"_".repeat((width / 1.6) as usize),
                Weight::Regular,
                5.0,
                width,
                Align::Start,
            )
        };
        let count = puzzle.cards.len();
        let (heading, body) = match (self.kind, &puzzle.answer) {
            (PuzzleKind::Find, Answer::Hands(sets)) => {
                let across = if count > 9 { 6 } else { count.max(6) };
                let cards = Block::column(
                    Block::rows(self.lettered(puzzle, card_width(across)), across, GAP),
                    0.5,
                );
                (
                    format!("{index}. Find {}", counted(sets.len() as u128, "set")),
                    Block::column([cards, blank(width)], 0.0),
                )
            }
            (PuzzleKind::Solitaire, _) => {
                let mut cards = self.lettered(puzzle, card_width(4)).into_iter();
                let piles = Block::row(
                    (0..3).map(|_| Block::column(cards.by_ref().take(count / 3), 0.5)),
                    2.0 * GAP,
                );
                (
                    format!("{index}."),
                    Block::column([piles, blank(width)], 0.0),
                )
            }
            (PuzzleKind::Complete, _) => {
                let cards = puzzle.cards.iter().map(|&card| Some(card)).chain([None]);
                (
                    format!("{index}."),
                    Block::row(
                        cards
                            .map(|card| thumbnail(self.art, card, card_width(count + 1).min(26.0))),
                        GAP,
                    ),
                )
            }
            (PuzzleKind::Grab, _) => (
                format!("{index}."),
                Block::column(
                    [
                        thumbnail(self.art, Some(puzzle.cards[0]), width),
                        blank(width),
                    ],
                    3.0,
                ),
            ),
            _ => (
                format!("{index}."),
                Block::column(
                    [
                        Block::row(self.lettered(puzzle, card_width(count)), GAP),
                        blank(width),
                    ],
                    0.0,
                ),
            ),
        };
        Block::column([self.setter.heading(&heading, width), body], 0.5)
    }

    fn answer(&self, index: usize, puzzle: &Puzzle, width: f64) -> Block {
        let letter = |card: &Number| {
            puzzle
                .cards
                .iter()
                .position(|other| other == card)
                .map(letters)
                .unwrap_or_default()
        };
        let text = match &puzzle.answer {
            Answer::Item(name) => name.clone(),
            Answer::Card(card) => {
                let heading = self.setter.heading(&format!("{index}. Card {card}"), width);
                return Block::column(
                    [heading, thumbnail(self.art, Some(*card), width.min(26.0))],
                    0.5,
                );
            }
            Answer::Hands(hands) => {
                let listed = joined(
                    hands.iter().map(|hand| joined(hand.iter().map(letter), "")),
                    ", ",
                );
                let count = hands.len() as u128;
                match self.kind {
                    PuzzleKind::Planet if hands[0].len() == 9 => {
                        "No planet: the nine cards are a comet.".into()
                    }
                    PuzzleKind::Planet => format!("{}: {listed}", counted(count, "planet")),
                    PuzzleKind::Solitaire => format!(
                        "{}: take {listed}, and throw away the cards above them.",
                        counted(count, "set")
                    ),
                    _ => format!("{}: {listed}", counted(count, "set")),
                }
            }
        };
        self.setter.paragraph(&format!("{index}.  {text}"), width)
    }
}
