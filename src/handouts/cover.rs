//! The cover of a pack: what is on which pages, how to print them, and a plan for the lesson.

use kurbo::Size;

use crate::{
    card::Art,
    diagnostic::Result,
    game::{Edition, Game, Ranges, blocks::cards, seating},
    language::{Words, say},
    paint::FAINT,
    phrase::{joined, letters},
    random::Random,
    scene::{Item, Page, paths},
    spec::{Backs, Print, size::paper_name},
    text::{Align, Block, Typesetter, Weight},
};

/// The space between the blocks of the page.
const GAP: f64 = 4.0;
/// The sizes of text that are tried, in millimetres to the em, until the cover is one page.
const TEXT_SIZES: [f64; 6] = [4.1, 3.8, 3.5, 3.2, 2.9, 2.6];
/// The most cards that are pictured, and the least height that is worth giving them.
const MOST_PICTURED: u128 = 5;
const LEAST_PICTURE: f64 = 15.0;

/// What follows the cover.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The sheets of cards.
    Decks,
    /// A copy of the rules for each table.
    Rules,
    /// The mathematics.
    Teacher,
    /// The game's own key.
    GameKey,
    /// A version for each pupil.
    Worksheets,
    /// Their answers.
    Key,
}

/// What the cover speaks of.
pub struct Class<'a> {
    /// How many pupils there are.
    pub pupils: usize,
    /// How the decks are printed. There is a table for each copy.
    pub print: &'a Print,
    /// The cards of one deck.
    pub cards: &'a Ranges,
    /// The parts in their order, each with how many pages it has. The decks come first.
    pub parts: Vec<(Part, usize)>,
}

impl Class<'_> {
    /// What a part is, in a few words.
    pub fn describe(&self, part: Part, words: &Words) -> String {
        let (tables, cards) = (self.print.copies as usize, self.cards.len());
        match part {
            Part::Decks => say!(words, "pack-decks", decks = tables, cards = cards),
            Part::Rules => say!(words, "pack-rules", tables = tables),
            Part::Teacher => say!(words, "pack-teacher"),
            Part::GameKey => say!(words, "pack-game-key"),
            Part::Worksheets if self.pupils == 1 => say!(words, "pack-worksheet"),
            Part::Worksheets => say!(words, "pack-worksheets", last = letters(self.pupils - 1)),
            Part::Key => say!(words, "pack-key"),
        }
    }

    /// The pages that each part is on, such as `2–55`.
    fn page_ranges(&self) -> Vec<String> {
        // Printed two-sided, the cover has a blank back.
        let mut last = if self.print.backs.is_duplex() { 2 } else { 1 };
        let range = |&(_, pages): &(Part, usize)| {
            let first = last + 1;
            last += pages;
            if pages == 1 {
                first.to_string()
            } else {
                format!("{first}–{last}")
            }
        };
        self.parts.iter().map(range).collect()
    }
}

/// The cover, which is always one page.
pub fn pages(art: &Art, game: &dyn Game, edition: Edition, class: &Class) -> Result<Vec<Page>> {
    let setter = &super::typesetter(art, game, class.print.paper)?;
    let (title, pupils) = (edition.title(), class.pupils);
    let title = say!(setter.words, "pack-title", title = title, pupils = pupils);
    let room = setter.height_below(&title, GAP);
    let mut words = Block::default();
    for size in TEXT_SIZES {
        let cover = Cover { art, setter, size };
        let sections = [
            cover.contents(class),
            cover.printing(class),
            cover.plan(game, edition, class),
        ];
        words = Block::column(sections, 1.4 * size);
        if words.size.height <= room {
            break;
        }
    }
    let spare = room - words.size.height - 1.5 * GAP;
    let cards = (spare >= LEAST_PICTURE).then(|| some_cards(art, class.cards, setter.width, spare));
    let whole = Block::column(cards.into_iter().flatten().chain([words]), 1.5 * GAP);
    Ok(setter.pages(&title, [whole], GAP))
}

/// A row of cards from all through the deck, unless they would be too small to read.
fn some_cards(art: &Art, cards: &Ranges, width: f64, height: f64) -> Option<Block> {
    let shown = cards.some(MOST_PICTURED, &mut Random::new(1));
    let model = cards::model(art).size;
    let card_width = (width / 5.3).min(height * model.width / model.height);
    let is_legible = card_width >= cards::legible_width(art, shown.iter().copied());
    let row = cards::hand(art, &shown, card_width);
    let room = Size::new(width, row.size.height);
    is_legible.then(|| row.centred_in(room))
}

/// Writes the cover's words in one size.
struct Cover<'a> {
    art: &'a Art<'a>,
    setter: &'a Typesetter<'a>,
    size: f64,
}

impl Cover<'_> {
    fn text(&self, text: &str, weight: Weight, width: f64) -> Block {
        self.setter
            .text(text, weight, self.size, width, Align::Start)
    }

    fn section(&self, heading: &str, blocks: Vec<Block>) -> Block {
        let Self { setter, size, .. } = *self;
        let text = say!(setter.words, heading);
        let heading = setter.line(&text, Weight::Bold, 1.25 * size, setter.width, Align::Start);
        Block::column([heading].into_iter().chain(blocks), 0.3 * size)
    }

    /// A section of numbered steps.
    fn steps(&self, heading: &str, steps: Vec<String>) -> Block {
        let indent = 1.7 * self.size;
        let step = |(number, step): (usize, String)| {
            let number = self.text(&format!("{number}."), Weight::Bold, indent);
            let text = self.text(&step, Weight::Regular, self.setter.width - indent);
            Block::row([number, text], 0.0)
        };
        self.section(heading, (1..).zip(steps).map(step).collect())
    }

    /// A table of the parts: their pages, what they are, and what to print them on.
    fn contents(&self, class: &Class) -> Block {
        let words = self.setter.words;
        let width = self.setter.width;
        let widths = [0.14, 0.64, 0.22].map(|share| share * width - 1.0);
        let row = |cells: [String; 3], weights: [Weight; 3]| {
            let cells = (0..3).map(|at| self.text(&cells[at], weights[at], widths[at]));
            let mut row = Block::row(cells, 1.5);
            row.size.height += 0.3 * self.size;
            let line = paths::lines([((0.0, row.size.height), (width, row.size.height))]);
            row.items
                .push(Item::rule(line, self.art.assets.or_black(FAINT), 0.2));
            row
        };
        let header = ["pack-column-pages", "pack-column-what", "pack-column-on"];
        let mut rows = vec![row(header.map(|id| say!(words, id)), [Weight::Bold; 3])];
        for (&(part, _), range) in class.parts.iter().zip(class.page_ranges()) {
            let stock = if part == Part::Decks {
                "pack-on-card"
            } else {
                "pack-on-paper"
            };
            let cells = [range, class.describe(part, words), say!(words, stock)];
            rows.push(row(cells, [Weight::Bold, Weight::Regular, Weight::Regular]));
        }
        self.section("pack-contents", rows)
    }

    fn printing(&self, class: &Class) -> Block {
        let (words, print) = (self.setter.words, class.print);
        let sides = match print.backs {
            Backs::LongEdge => "pack-print-long-edge",
            Backs::ShortEdge => "pack-print-short-edge",
            Backs::None | Backs::Fold => "pack-print-one-sided",
        };
        let mut steps = vec![
            say!(words, "pack-print-once", paper = paper_name(print.paper)),
            say!(words, sides),
            say!(words, "pack-print-card", pages = &class.page_ranges()[0]),
        ];
        let cutting = [
            ("pack-fold", print.backs == Backs::Fold),
            ("pack-cut", true),
            ("pack-sort", print.copies > 1),
            ("pack-tokens", print.tokens),
        ];
        let cutting = cutting.into_iter().filter(|&(_, applies)| applies);
        steps.push(joined(cutting.map(|(id, _)| say!(words, id)), " "));
        self.steps("pack-printing", steps)
    }

    fn plan(&self, game: &dyn Game, edition: Edition, class: &Class) -> Block {
        if let Some(seating) = game.seating() {
            let class = seating::Class {
                pupils: class.pupils,
                decks: class.print.copies as usize,
                cards: class.cards.len() as usize,
            };
            return self.steps("pack-plan", seating.plan(class, self.setter.words));
        }
        let play = format!("pack-plan-{}", edition.side_game.unwrap_or("play"));
        let steps = [
            "pack-plan-rules",
            &play,
            "pack-plan-worksheet",
            "pack-plan-talk",
        ];
        let steps = steps.map(|id| say!(self.setter.words, id));
        self.steps("pack-plan", steps.into())
    }
}
