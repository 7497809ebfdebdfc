//! Solitaire's page of rules, and its page for the teacher.

use crate::{
    diagnostic::Result,
    game::{
        Edition, Level, Number, Order, Puzzles, RulesPage, Spread,
        blocks::{
            Blocks, Note, cards,
            spread::{self, Labels},
        },
        counting::choose,
        teacher::{Mathematics, rounded_quotient},
    },
    games::setlike::{
        Dealer, Page, SetLike,
        lessons::{
            puzzles::SOLITAIRE,
            rules::{self, SEED},
        },
        referee::solitaire::{DEPTHS, FULL_DEPTH, Move, sets_across, solve},
    },
    language::say,
    phrase::letters,
};

/// The widths of the cards in the rules, in millimetres.
const SET_CARD: f64 = 24.0;
const PILE_CARD: f64 = 18.0;

/// Three short piles, one after the other, each from its top down.
struct Example(Vec<Number>);

impl Example {
    /// A worksheet's puzzle of this level.
    fn new(game: &SetLike, edition: Edition, level: Level) -> Result<Self> {
        let order = Order {
            kind: &SOLITAIRE,
            level: Some(level),
            count: 1,
            versions: 1,
            seed: SEED,
        };
        let made = game
            .make(edition, &order)?
            .expect("its sets have three cards");
        Ok(Self(made.puzzles[0].cards.clone()))
    }

    fn piles(&self) -> [&[Number]; 3] {
        let depth = self.0.len() / 3;
        [0, 1, 2].map(|pile| &self.0[pile * depth..][..depth])
    }

    /// A row for each pile, with the cards of the best play ringed.
    fn spread(&self, game: &SetLike) -> Spread {
        let taken = Vec::from_iter(solve(&game.cards, self.piles()).takes().flatten());
        Spread::in_rows(&self.0, self.0.len() / 3).ringing(&taken)
    }

    /// The best play in words: for each set, the cards that go before it, and then the set.
    fn steps(&self, game: &SetLike, edition: Edition) -> Vec<String> {
        let words = edition.words;
        let letter = |card: &Number| self.0.iter().position(|it| it == card).map(letters);
        let listed = |cards: &[Number]| words.list(cards.iter().filter_map(letter));
        let mut steps = Vec::new();
        let mut thrown = Vec::new();
        for step in solve(&game.cards, self.piles()).0 {
            match step {
                Move::Discard(card) => thrown.push(card),
                Move::Take(set) => {
                    if !thrown.is_empty() {
                        steps.push(say!(
                            words,
                            "solitaire-example.throw",
                            cards = listed(&thrown)
                        ));
                    }
                    steps.push(say!(words, "solitaire-example.take", cards = listed(&set)));
                    thrown.clear();
                }
            }
        }
        steps
    }
}

/// The page of rules.
pub fn rules<'a>(game: &'a SetLike, edition: Edition<'a>) -> Result<RulesPage<'a>> {
    let words = edition.words;
    let mut how = game.variant.how_to_play(&game.cards, edition);
    let mut dealer = Dealer::new(&game.cards, edition.cards, &how, SEED)?;
    how.example_width = how.example_width.min(SET_CARD);
    let credit = how.credit.take();
    let opening = rules::opening(game, edition, how, &mut dealer)?;
    let depth = FULL_DEPTH.min(edition.cards.len() as usize / 3);
    let mut set_up = say!(words, "solitaire-play.set-up", depth = depth);
    if let Some(&shorter) = DEPTHS.iter().rfind(|&&shorter| 2 * shorter <= depth) {
        set_up += &format!(
            " {}",
            say!(words, "solitaire-play.shorter", depth = shorter)
        );
    }
    let play = [
        Note::new(say!(words, "rules-set-up"), set_up),
        Note::said(words, "rules-turn", "solitaire-play.turn"),
        Note::said(words, "rules-end", "solitaire-play.end"),
    ];
    let example = Example::new(game, edition, Level::Medium)?;
    let spread = example.spread(game);
    let mut sentences = vec![say!(words, "solitaire-example.piles")];
    sentences.extend(example.steps(game, edition));
    sentences.push(say!(
        words,
        "solitaire-example.best",
        count = spread.ringed.len() / 3
    ));
    let worked = Note::new(say!(words, "solitaire-example"), sentences.join(" "));
    Ok(Box::new(move |page| {
        let width = PILE_CARD.max(cards::legible_width(page.art, example.0.iter().copied()));
        let picture = spread::thumbnails(page.art, &spread, Labels::Letters, width);
        let mut blocks = opening(page);
        blocks.push(page.columns(&play));
        blocks.push(page.beside(picture.unwrap_or_default(), &worked));
        blocks.extend(credit.iter().map(|credit| page.small_print(credit)));
        blocks
    }))
}

/// The teacher's page: how the best play is found.
pub fn mathematics(game: &SetLike, edition: Edition, blocks: &Blocks) -> Result<Mathematics> {
    let example = Example::new(game, edition, Level::Hard)?;
    let spread = example.spread(game);
    let mut page = Page::new(&game.cards, edition, blocks);
    let picture = page.spread(&spread, 0.08);
    let depth = (FULL_DEPTH as u128).min(game.cards.count() / 3);
    let (sets, hands) = (game.cards.set_count(), choose(game.cards.count(), 3));
    let (positions, triples) = ((depth + 1).pow(3), depth.pow(3));
    let facts = &mut page.facts;
    facts.set("depth", depth);
    facts.set("heights", depth + 1);
    facts.set("positions", positions);
    facts.set("triples", triples);
    facts.set("usual", rounded_quotient(triples * sets, hands));
    facts.set("across", sets_across(&game.cards, example.piles()).len());
    facts.set("best", spread.ringed.len() / 3);
    let rows = vec![
        facts.row("teacher-solitaire-figures.depth", depth),
        facts.row("teacher-solitaire-figures.positions", positions),
        facts.row("teacher-figures.chance", facts.chance(sets, hands)),
    ];
    Ok(Mathematics {
        notes: vec![
            facts.note("teacher-solitaire"),
            facts.note("teacher-solitaire-best"),
        ],
        tables: vec![facts.table("teacher-solitaire-figures", rows)],
        pictures: facts.pictures([(picture, "teacher-solitaire-picture")]),
        questions: facts.questions(&[
            "teacher-solitaire-most",
            "teacher-solitaire-both",
            "teacher-solitaire-positions",
            "teacher-solitaire-across",
            "teacher-solitaire-showing",
        ]),
    })
}
