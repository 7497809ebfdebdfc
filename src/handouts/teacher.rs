//! The teacher's pages on the mathematics: notes and figures, pictures, and questions.

use kurbo::{Point, Size};

use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Edition, Game,
        blocks::{Blocks, Note},
        teacher::{Figures, Mathematics, Question, Teaching},
    },
    language::say,
    paint::FAINT,
    scene::{Item, Page, Rgb, paths},
    text::{Align, Block, Typesetter, Weight},
};

/// The sizes of running text that are tried, in millimetres to the em. The last is 6.2 pt.
const SIZES: [f64; 12] = [
    4.0, 3.8, 3.6, 3.45, 3.3, 3.15, 3.0, 2.8, 2.6, 2.45, 2.3, 2.2,
];
/// The size of text that does not fit on one page at any size.
const SIZE_ON_TWO_PAGES: f64 = 3.0;
/// The spaces between blocks that are tried, in ems.
const GAPS: [f64; 4] = [1.8, 1.4, 1.0, 0.7];
/// The tables' share of the page's width.
const TABLE_SHARE: f64 = 0.39;
/// A note stands beside the picture if that leaves it this share of the page's width.
const LEAST_NOTE_SHARE: f64 = 0.27;

/// The pages that follow the rules. A deck that lacks some cards gets only the first.
pub fn pages(
    art: &Art,
    game: &dyn Game,
    teaching: &dyn Teaching,
    edition: Edition,
) -> Result<Vec<Page>> {
    let setter = &super::typesetter(art, game, edition.spec.print.paper)?;
    let words = edition.words;
    let (blocks, title) = (&Blocks { art, setter }, edition.title());
    let mut mathematics = teaching.mathematics(edition, blocks)?;
    let (chosen, cards) = (edition.cards.len(), game.count());
    if chosen < cards {
        let text = say!(words, "teacher-chosen.text", chosen = chosen, cards = cards);
        let note = Note::new(say!(words, "teacher-chosen"), text);
        mathematics.notes.insert(0, note);
    }
    let mut pages = fitted(
        blocks,
        &say!(words, "teacher-title", title = &title),
        &mathematics,
    );
    if chosen == cards {
        for (topic, mathematics) in teaching.further(edition, blocks) {
            pages.extend(fitted(
                blocks,
                &say!(words, topic, title = &title),
                &mathematics,
            ));
        }
    }
    Ok(pages)
}

/// The mathematics in text as large as one page allows.
fn fitted(&Blocks { art, setter }: &Blocks, title: &str, mathematics: &Mathematics) -> Vec<Page> {
    let blocks = |size: f64| Writer { art, setter, size }.blocks(mathematics);
    for size in SIZES {
        let blocks = blocks(size);
        for gap in GAPS {
            let pages = setter.pages(title, blocks.clone(), gap * size);
            if pages.len() == 1 {
                return pages;
            }
        }
    }
    setter.pages(title, blocks(SIZE_ON_TWO_PAGES), SIZE_ON_TWO_PAGES)
}

/// Sets the page in one size of text.
struct Writer<'a> {
    art: &'a Art<'a>,
    setter: &'a Typesetter<'a>,
    /// The size of running text.
    size: f64,
}

impl Writer<'_> {
    /// The page, from the top down.
    fn blocks(&self, mathematics: &Mathematics) -> Vec<Block> {
        let has_notes = !mathematics.notes.is_empty();
        let mut blocks = Vec::from_iter(has_notes.then(|| self.notes_and_tables(mathematics)));
        for (picture, note) in &mathematics.pictures {
            blocks.push(self.picture(picture.clone(), note));
        }
        let questions = mathematics.questions.iter().zip(1..);
        let mut questions = questions.map(|(question, number)| self.question(number, question));
        let heading = say!(self.setter.words, "teacher-questions");
        let heading = self.ruled_heading(&heading, self.setter.width);
        let first = [heading].into_iter().chain(questions.next());
        blocks.push(Block::column(first, 0.6 * self.size));
        blocks.extend(questions);
        blocks
    }

    /// The space between things that stand side by side.
    fn gutter(&self) -> f64 {
        2.0 * self.size
    }

    fn text(&self, text: &str, weight: Weight, width: f64) -> Block {
        self.setter
            .text(text, weight, self.size, width, Align::Start)
    }

    fn heading(&self, text: &str, width: f64) -> Block {
        self.setter
            .text(text, Weight::Bold, 1.15 * self.size, width, Align::Start)
    }

    fn ruled_heading(&self, text: &str, width: f64) -> Block {
        underlined(self.heading(text, width), Rgb::BLACK, 0.3)
    }

    fn note(&self, note: &Note, width: f64) -> Block {
        let text = self.text(&note.text, Weight::Regular, width);
        Block::column([self.heading(&note.heading, width), text], 0.0)
    }

    /// The notes run down beside the tables, and take the whole width below them.
    fn notes_and_tables(&self, mathematics: &Mathematics) -> Block {
        let gap = 0.8 * self.size;
        let width = self.setter.width;
        let tables = mathematics.tables.iter();
        let tables = tables.map(|table| self.table(table, TABLE_SHARE * width));
        let tables = Block::column(tables, gap);
        let (left, foot) = (width - tables.size.width, tables.size.height);
        let mut whole = Block::default();
        whole.put(tables, Point::new(left, 0.0));
        let mut y = 0.0;
        for note in &mathematics.notes {
            // A note that would have only its heading beside the tables starts below them.
            let is_beside = y + 2.0 * self.size < foot;
            let block = if is_beside {
                self.note(note, left - self.gutter())
            } else {
                y = y.max(if foot > 0.0 { foot + gap } else { 0.0 });
                self.note(note, width)
            };
            let height = block.size.height;
            whole.put(block, Point::new(0.0, y));
            y += height + gap;
        }
        whole
    }

    fn table(&self, table: &Figures, width: f64) -> Block {
        let faint = self.art.assets.or_black(FAINT);
        let rows = table.rows.iter();
        let rows = rows.map(|row| underlined(self.table_row(row, width), faint, 0.1));
        let heading = self.ruled_heading(&table.heading, width);
        Block::column([heading].into_iter().chain(rows), 0.1 * self.size)
    }

    /// A label with its figure on the right. A long figure gets a line of its own.
    fn table_row(&self, (label, figure): &(String, String), width: f64) -> Block {
        let setter = self.setter;
        let size = (0.92 * self.size).max(SIZES[SIZES.len() - 1]);
        let label = |width| setter.text(label, Weight::Regular, size, width, Align::Start);
        let figure_width = setter.width_of(figure, Weight::Bold, size) + 0.5 * size;
        let figure = |width| setter.line(figure, Weight::Bold, size, width, Align::End);
        if figure_width > 0.55 * width {
            Block::column([label(width), figure(width)], 0.0)
        } else {
            Block::row([label(width - figure_width), figure(figure_width)], 0.0)
        }
    }

    /// The picture, with its note beside it or else under it.
    fn picture(&self, picture: Block, note: &Note) -> Block {
        let width = self.setter.width;
        let beside = width - picture.size.width - self.gutter();
        if beside >= LEAST_NOTE_SHARE * width {
            Block::centred_row([picture, self.note(note, beside)], self.gutter())
        } else {
            Block::column([picture, self.note(note, width)], 0.3 * self.size)
        }
    }

    /// A question in bold after its ringed number, with the answer under it.
    fn question(&self, number: usize, question: &Question) -> Block {
        let side = 1.4 * self.size;
        let centre = Point::new(side / 2.0, 0.65 * self.size);
        let number = number.to_string();
        let setter = self.setter;
        let digits = setter.line(&number, Weight::Bold, self.size, side, Align::Middle);
        let ring = paths::circle(centre, side / 2.0);
        let mut items = digits.items;
        items.push(Item::stroke(ring, Rgb::BLACK, 0.25));
        let size = Size::new(side, side);
        let gap = 0.6 * self.size;
        let width = setter.width - side - gap;
        let words = [
            self.text(&question.text, Weight::Bold, width),
            self.text(&question.answer, Weight::Regular, width),
        ];
        Block::row([Block { size, items }, Block::column(words, 0.0)], gap)
    }
}

/// `block` with a line along its foot.
fn underlined(mut block: Block, color: Rgb, thickness: f64) -> Block {
    block.size.height += 0.2;
    let Size { width, height } = block.size;
    let line = paths::lines([((0.0, height), (width, height))]);
    block.items.push(Item::rule(line, color, thickness));
    block
}
