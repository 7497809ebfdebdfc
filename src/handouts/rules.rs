//! The rules, laid out from the parts that the game gives.

use super::pictures::{self, HAND_GAP};
use crate::{
    card::Art,
    error::Result,
    game::{Example, Game, MatchRound, Note, Number, RulesPart},
    scene::{Page, too_small_text},
    wording::{Block, Typesetter},
};

/// The space between things that stand side by side.
const GUTTER: f64 = 8.0;
/// The width of a card that is shown alone.
const LARGE_CARD: f64 = 38.0;
/// The most width of a card in a worked example.
const WORKED_CARD: f64 = 27.0;
/// The width of each picture of its workings, as a share of the page's.
const WORKING: f64 = 0.18;
/// The width of each card of a pair, unless its text needs more.
const PAIRED_CARD: f64 = 48.0;

/// The rules, on one page unless that would make their text too small.
pub fn pages(art: &Art, game: &dyn Game) -> Result<Vec<Page>> {
    let spec = art.assets.spec;
    let setter = super::typesetter(art, game, spec.print.paper)?;
    let writer = Writer { art, setter };
    let title = format!("How to play {}", spec.title.value);
    // As one block, it shrinks to fit one page.
    let all = Block::column(writer.blocks(game)?, 3.0);
    let one_page = writer.setter.pages(&title, [all], 2.0);
    if too_small_text(&one_page[0].items).is_none() {
        return Ok(one_page);
    }
    Ok(writer.setter.pages(&title, writer.blocks(game)?, 3.0))
}

/// Makes a block of each kind of part.
struct Writer<'a> {
    art: &'a Art<'a>,
    setter: Typesetter<'a>,
}

impl Writer<'_> {
    fn blocks(&self, game: &dyn Game) -> Result<Vec<Block>> {
        let setter = &self.setter;
        let blocks = game.rules()?.into_iter().map(|part| match part {
            RulesPart::Note(note) => self.note(&note, setter.width),
            RulesPart::Paragraph(text) => setter.paragraph(&text, setter.width),
            RulesPart::Examples {
                examples,
                card_width,
            } => self.examples(&examples, card_width),
            RulesPart::LongExample(example) => self.long_example(&example),
            RulesPart::WorkedExample(example) => self.worked_example(&example),
            RulesPart::Card(card, notes) => self.card(card, &notes),
            RulesPart::Objects => pictures::objects(setter, self.art, &game.objects()),
            RulesPart::Match(round, note) => self.matched_pair(&round, &note),
            RulesPart::Parts(names) => pictures::parts(setter, self.art, &names),
        });
        Ok(blocks.collect())
    }

    fn heading_and_text(&self, note: &Note, width: f64) -> [Block; 2] {
        [
            self.setter.heading(&note.heading, width),
            self.setter.paragraph(&note.text, width),
        ]
    }

    fn note(&self, note: &Note, width: f64) -> Block {
        Block::column(self.heading_and_text(note, width), 0.0)
    }

    fn examples(&self, examples: &[Example], largest_card: f64) -> Block {
        let width = (self.setter.width + GUTTER) / examples.len().max(2) as f64 - GUTTER;
        let blocks = examples.iter().map(|example| {
            let card_widths = (1.0 + HAND_GAP) * example.cards.len() as f64 - HAND_GAP;
            let card_width = (width / card_widths).min(largest_card);
            let hand = pictures::hand(self.art, &example.cards, card_width);
            let [heading, text] = self.heading_and_text(&example.note, width);
            Block::column([hand, heading, text], 0.3)
        });
        Block::row(blocks, GUTTER)
    }

    fn long_example(&self, example: &Example) -> Block {
        const GAP: f64 = 4.0;
        let hand = pictures::hand(self.art, &example.cards, self.setter.width / 13.0);
        let note = self.note(&example.note, self.setter.width - hand.size.width - GAP);
        Block::row([hand, note], GAP)
    }

    fn worked_example(&self, Example { cards, note }: &Example) -> Block {
        let width = self.setter.width;
        let card_width = width / ((1.0 + HAND_GAP) * cards.len() as f64);
        let hand = pictures::hand(self.art, cards, card_width.min(WORKED_CARD));
        let side = WORKING * width;
        let workings = self.art.workings(cards).into_iter();
        let mut row: Vec<Block> = workings
            .map(|(items, caption)| {
                self.setter
                    .captioned(pictures::square(items, side), &caption)
            })
            .collect();
        let text_width = width - row.len() as f64 * (side + GUTTER / 2.0);
        row.push(self.setter.paragraph(&note.text, text_width));
        let heading = self.setter.heading(&note.heading, width);
        Block::column([heading, hand, Block::row(row, GUTTER / 2.0)], 2.0)
    }

    fn matched_pair(&self, round: &MatchRound, note: &Note) -> Block {
        let size = pictures::model(self.art).size;
        let legible = pictures::legible_width(self.art, round.cards.into_iter());
        let usual = PAIRED_CARD * (size.width / size.height).sqrt();
        let width = usual.max(1.2 * legible).min(0.36 * self.setter.width);
        let cards = round.cards.into_iter().zip(round.answers);
        let cards = cards.map(|(card, symbol)| pictures::ringed(self.art, card, symbol, width));
        let pair = Block::row(cards, HAND_GAP * width);
        let note = self.note(note, self.setter.width - pair.size.width - GUTTER);
        Block::row([pair, note], GUTTER)
    }

    fn card(&self, card: Number, notes: &[Note]) -> Block {
        let width = self.setter.width - LARGE_CARD - GUTTER;
        let mut text = Vec::new();
        for note in notes {
            if !text.is_empty() {
                text.push(Block::gap(3.0));
            }
            text.extend(self.heading_and_text(note, width));
        }
        let picture = pictures::thumbnail(self.art, Some(card), LARGE_CARD);
        Block::row([picture, Block::column(text, 0.0)], GUTTER)
    }
}
