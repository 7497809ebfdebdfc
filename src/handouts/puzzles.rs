//! Puzzles and their answers. A seed's puzzles are part of the interface.

use super::deals::Dealer;
use crate::{
    error::{Error, Result},
    games::{Game, Number, geometry, solitaire},
    random::Random,
    report::{Record, Value, counted, record},
    select::{self, Ranges},
    spec::{Choice, choice},
};

pub const MOST: u32 = 1000;
const PILE: usize = 5;
const ATTEMPTS: usize = 300;

choice!(PuzzleKind { Find = "find", Complete = "complete", Planet = "planet", Solitaire = "solitaire", Grab = "grab" });

pub struct Puzzle {
    /// In Solitaire, three equal piles one after the other, each from its top.
    pub cards: Vec<Number>,
    pub answer: Answer,
}

pub enum Answer {
    /// Sets, planets or a comet; in Solitaire, the sets taken, in turn.
    Hands(Vec<Vec<Number>>),
    Card(Number),
    Item(String),
}

impl PuzzleKind {
    /// About a page or two.
    pub fn usual_count(self) -> u32 {
        match self {
            Self::Find | Self::Solitaire => 4,
            Self::Planet => 5,
            Self::Complete => 10,
            Self::Grab => 15,
        }
    }
}

impl Puzzle {
    pub fn piles(&self) -> impl Iterator<Item = &[Number]> {
        self.cards.chunks(self.cards.len() / 3)
    }

    pub fn record(&self, kind: PuzzleKind) -> Record {
        let answers = match &self.answer {
            Answer::Hands(hands) => hands.clone().into(),
            Answer::Card(card) => Value::list([*card]),
            Answer::Item(name) => Value::list([name.as_str()]),
        };
        let record = record! { "cards" => self.cards.clone(), "answers" => answers };
        match kind {
            PuzzleKind::Solitaire => {
                record.with("piles", Value::list(self.piles().map(<[_]>::to_vec)))
            }
            _ => record,
        }
    }
}

pub fn generate(game: &Game, kind: PuzzleKind, count: usize, seed: u64) -> Result<Vec<Puzzle>> {
    let task = format!("a `{}` worksheet", kind.word());
    let game = match (kind, game) {
        (PuzzleKind::Grab, _) => return grabs(game, count, seed),
        (PuzzleKind::Planet, _) => game.as_set(&task)?,
        (PuzzleKind::Solitaire, _) => game.with_triples(&task)?,
        (_, Game::SetLike(game)) => game,
        (_, Game::Barabashka(_)) => return Err(game.unsuited(&task, "--kind grab")),
    };
    let mut dealer = Dealer::new(game, seed)?;
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut repeats = 0;
    while puzzles.len() < count {
        let puzzle = match kind {
            PuzzleKind::Planet if puzzles.len() % 3 == 1 => comet(&mut dealer),
            PuzzleKind::Planet => planets(&mut dealer)?,
            PuzzleKind::Solitaire => piles(&mut dealer)?,
            PuzzleKind::Complete => {
                let mut cards = dealer.set();
                Puzzle {
                    answer: Answer::Card(cards.remove(cards.len() - 1)),
                    cards,
                }
            }
            _ => dealer.deal().map(|deal| Puzzle {
                cards: deal.cards,
                answer: Answer::Hands(deal.sets),
            })?,
        };
        // A tiny deck runs out of different puzzles, and then has to repeat them.
        if repeats < ATTEMPTS && puzzles.iter().any(|earlier| earlier.cards == puzzle.cards) {
            repeats += 1;
        } else {
            puzzles.push(puzzle);
        }
    }
    Ok(puzzles)
}

/// Balanced as a sample is, but in no order.
pub fn shuffled_sample(game: &Game, count: u128, seed: u64) -> Vec<Number> {
    let mut random = Random::new(seed);
    let (sample, _) = select::draw(game, &Ranges::new([(1, game.count())]), count, &mut random);
    let mut cards: Vec<_> = sample.iter().collect();
    random.shuffle(&mut cards);
    cards
}

fn grabs(game: &Game, count: usize, seed: u64) -> Result<Vec<Puzzle>> {
    let Game::Barabashka(rules) = game else {
        return Err(game.unsuited("a `grab` worksheet", "a Barabashka deck, or --kind find"));
    };
    if count as u128 > game.count() {
        let cause = format!("this deck has only {}", counted(game.count(), "card"));
        return Err(Error::input(cause, "lower --count"));
    }
    let puzzle = |card| Puzzle {
        cards: vec![card],
        answer: Answer::Item(rules.item_name(rules.card(card).answer).into()),
    };
    Ok(shuffled_sample(game, count as u128, seed)
        .into_iter()
        .map(puzzle)
        .collect())
}

/// Nine cards with planets, and neither a set nor a comet.
pub fn planets(dealer: &mut Dealer) -> Result<Puzzle> {
    loop {
        let cards = dealer.hand(&[], 9);
        if dealer.game.sets_among(&cards)?.is_empty() && !geometry::is_comet(dealer.game, &cards) {
            return Ok(Puzzle {
                answer: Answer::Hands(geometry::planets_among(dealer.game, &cards)),
                cards,
            });
        }
    }
}

/// Nine cards that are a comet, with neither a set nor a planet.
pub fn comet(dealer: &mut Dealer) -> Puzzle {
    let space = geometry::Space::new(dealer.game);
    let mut deck: Vec<Number> = (1..=dealer.game.count()).collect();
    loop {
        dealer.random.shuffle(&mut deck);
        if let Some(cards) = space.lone_comet(&deck) {
            return Puzzle {
                answer: Answer::Hands(vec![cards.clone()]),
                cards,
            };
        }
    }
}

/// Piles with exactly one best choice of sets, and where possible a set that is a trap.
fn piles(dealer: &mut Dealer) -> Result<Puzzle> {
    let deepest = PILE.min(dealer.game.count() as usize / 3);
    let mut attempts = 0;
    loop {
        let is_choosy = attempts < ATTEMPTS;
        // Shallower piles have fewer ties, and one card a pile has none.
        let depth = deepest.saturating_sub(attempts / (2 * ATTEMPTS)).max(1);
        attempts += 1;
        let planted: Vec<_> = (0..depth.min(3)).map(|_| dealer.set()).collect();
        let mut cards = dealer.hand(&planted.concat(), 3 * depth);
        // Each planted set goes across the piles, at depths left to chance.
        cards.sort_by_cached_key(|card| {
            let pile = planted
                .iter()
                .find_map(|set| set.iter().position(|member| member == card));
            (
                pile.map_or_else(|| 2 * dealer.random.index(2) + 1, |pile| 2 * pile),
                dealer.random.index(1000),
            )
        });
        cards
            .chunks_mut(depth)
            .for_each(|pile| dealer.random.shuffle(pile));
        let piles = [0, 1, 2].map(|pile| &cards[pile * depth..][..depth]);
        let takes: Vec<_> = solitaire::solve(dealer.game, piles)?
            .takes()
            .map(Vec::from)
            .collect();
        let (sets, ways) = ways_to_take(dealer, piles, takes.len());
        if ways == 1 && !takes.is_empty() && (!is_choosy || takes.len() > 1 && sets > takes.len()) {
            return Ok(Puzzle {
                cards,
                answer: Answer::Hands(takes),
            });
        }
    }
}

/// The sets across the piles, and the ways to take `wanted` of them.
fn ways_to_take(dealer: &Dealer, piles: [&[Number]; 3], wanted: usize) -> (usize, usize) {
    fn chains(sets: &[[usize; 3]], from: [usize; 3], wanted: usize) -> usize {
        let reachable = sets
            .iter()
            .filter(|set| (0..3).all(|pile| set[pile] >= from[pile]));
        if wanted == 0 {
            1
        } else {
            reachable
                .map(|set| chains(sets, set.map(|depth| depth + 1), wanted - 1))
                .sum()
        }
    }
    let depth = piles[0].len();
    let all = (0..depth.pow(3))
        .map(|index| [index % depth, index / depth % depth, index / depth / depth]);
    let sets: Vec<_> = all
        .filter(|&[i, j, k]| {
            dealer
                .game
                .triple(piles[0][i], piles[1][j], piles[2][k])
                .is_some()
        })
        .collect();
    (sets.len(), chains(&sets, [0; 3], wanted))
}
