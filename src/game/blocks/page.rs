//! Blocks that are as wide as a page.

use kurbo::Size;

use super::{
    cards::{self, HAND_GAP},
    explanation, marks,
};
use crate::{
    card::Art,
    game::{Explanation, Number},
    language::{Words, say},
    paint::FAINT,
    phrase::letters,
    scene::{Item, Rgb, paths},
    text::{Align, Block, Line, Typesetter, Weight, verdict_color},
};

/// The space between things that stand side by side.
const GUTTER: f64 = 8.0;
/// The space between a frame and what it holds.
const PADDING: f64 = 2.5;
/// The cards of the puzzle to try take at most this share of its width.
const EXERCISE_SHARE: f64 = 0.76;
/// The size of small print.
const SMALL: f64 = 3.0;

/// A paragraph under a heading.
pub struct Note {
    /// One line, in bold.
    pub heading: String,
    /// The paragraph.
    pub text: String,
}

impl Note {
    /// `text` under `heading`.
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
        }
    }

    /// The message `text` under the message `heading`.
    pub fn said(words: &Words, heading: &str, text: &str) -> Self {
        Self::new(say!(words, heading), say!(words, text))
    }
}

/// One puzzle on the page of rules.
pub struct Exercise {
    /// The cards that are given.
    pub cards: Vec<Number>,
    /// Cards to choose from, lettered A, B, C. It may be empty.
    pub choices: Vec<Number>,
    /// The most width of a card, in millimetres.
    pub card_width: f64,
    /// What the reader is asked.
    pub question: String,
    /// The answer, in a few words.
    pub answer: String,
}

/// Makes the blocks of one page. A game may also draw its own with these two.
pub struct Blocks<'a> {
    /// The deck's pictures.
    pub art: &'a Art<'a>,
    /// Sets text for the page.
    pub setter: &'a Typesetter<'a>,
}

impl Blocks<'_> {
    /// A paragraph across the page.
    pub fn paragraph(&self, text: &str) -> Block {
        self.setter.paragraph(text, self.setter.width)
    }

    /// A small line for the foot, such as a credit.
    pub fn small_print(&self, text: &str) -> Block {
        marks::paragraph(self.setter, text, SMALL)
    }

    /// The painter's legend, if it has one.
    pub fn legend(&self) -> Block {
        self.art.painter.legend(self.setter).unwrap_or_default()
    }

    /// A heading and a paragraph, across the page.
    pub fn note(&self, note: &Note) -> Block {
        self.narrow_note(note, self.setter.width)
    }

    fn narrow_note(&self, note: &Note, width: f64) -> Block {
        let heading = self.setter.heading(&note.heading, width);
        Block::column([heading, self.setter.paragraph(&note.text, width)], 0.0)
    }

    /// A picture, with a note beside it.
    pub fn beside(&self, picture: Block, note: &Note) -> Block {
        let picture = picture.shrunk_to(Size::new(0.7 * self.setter.width, f64::INFINITY));
        let note = self.narrow_note(note, self.setter.width - picture.size.width - GUTTER);
        Block::centred_row([picture, note], GUTTER)
    }

    /// The width of each of `across` things that stand side by side.
    fn share(&self, across: usize) -> f64 {
        (self.setter.width + GUTTER) / across as f64 - GUTTER
    }

    /// Headed paragraphs side by side, such as the set-up, a turn and the end.
    pub fn columns(&self, notes: &[Note]) -> Block {
        // Each gets a width to suit its length, so that they end at about one height.
        let weight = |note: &Note| 60.0 + note.text.chars().count() as f64;
        let total: f64 = notes.iter().map(weight).sum();
        let room = self.share(notes.len()) * notes.len() as f64;
        let column = |note: &Note| self.narrow_note(note, room * weight(note) / total);
        Block::row(notes.iter().map(column), GUTTER)
    }

    /// A worked example in a frame. Its cards are at most `card_width` wide.
    pub fn explained(&self, explanation: &Explanation, card_width: f64) -> Block {
        let width = self.setter.width - 2.0 * PADDING;
        let mut block = explanation::block(self.art, self.setter, explanation, width, card_width);
        block.size.width = width;
        Block::row([self.framed(block, explanation.is_right)], 0.0)
    }

    /// As [`Self::explained`], with no verdict, and with the reason under the picture.
    pub fn pictured(&self, explanation: &Explanation, card_width: f64) -> Block {
        let width = self.setter.width - 2.0 * PADDING;
        let picture =
            explanation::picture(self.art, self.setter, &explanation.cards, width, card_width);
        let room = Size::new(width, picture.size.height);
        let reason = self.setter.text(
            &explanation.reason,
            Weight::Regular,
            3.4,
            width,
            Align::Middle,
        );
        let block = Block::column([picture.centred_in(room), reason], 1.0);
        self.framed(block, explanation.is_right)
    }

    /// `block` in a frame: green if it is right, red if it is wrong, and else grey.
    fn framed(&self, block: Block, is_right: Option<bool>) -> Block {
        let assets = &self.art.assets;
        let color = match is_right {
            Some(is_right) => verdict_color(is_right, assets.is_mono()),
            None => assets.or_black(FAINT),
        };
        let size = block.size + Size::new(2.0, 1.6) * PADDING;
        let mut framed = block.centred_in(size);
        framed.items.push(Item::stroke(
            paths::rounded(size.to_rect(), PADDING),
            color,
            0.35,
        ));
        framed
    }

    /// A puzzle for the reader, with its answer upside down.
    pub fn exercise(&self, exercise: &Exercise) -> Block {
        let setter = self.setter;
        let inner_width = setter.width - 2.0 * PADDING;
        let cards = self.exercise_cards(exercise, EXERCISE_SHARE * inner_width);
        let width = inner_width - cards.size.width - GUTTER / 2.0;
        let note = Note::new(say!(setter.words, "rules-try"), &exercise.question);
        let answer = say!(setter.words, "rules-answer", answer = &exercise.answer);
        let answer = setter.text(&answer, Weight::Regular, SMALL, width, Align::End);
        let words = Block::column([self.narrow_note(&note, width), answer.upside_down()], 2.0);
        self.framed(Block::row([cards, words], GUTTER / 2.0), None)
    }

    /// The given cards; and if there are choices, a card with a question mark, and then those.
    fn exercise_cards(&self, exercise: &Exercise, room: f64) -> Block {
        let (art, setter) = (self.art, self.setter);
        let all = exercise.cards.iter().chain(&exercise.choices).copied();
        let frames = all.clone().count() + usize::from(!exercise.choices.is_empty());
        let in_one_row = (room - GUTTER / 2.0) / (1.0 + HAND_GAP) / frames as f64;
        let width = in_one_row
            .min(exercise.card_width)
            .max(cards::legible_width(art, all));
        let mut cards = cards::hand(art, &exercise.cards, width);
        if !exercise.choices.is_empty() {
            let mark = Line::plain("?", Weight::Bold).centred((0.0, 0.0), 34.0, 40.0, Rgb::BLACK);
            let unknown = cards::framed(art, Some(Vec::from_iter(mark)), width);
            let lettered = exercise.choices.iter().enumerate().map(|(index, &card)| {
                setter.captioned(cards::thumbnail(art, Some(card), width), &letters(index))
            });
            let given = Block::row([cards, unknown], HAND_GAP * width);
            let parts = [given, Block::row(lettered, HAND_GAP * width)];
            // Cards whose text needs a larger size take two rows.
            cards = if width > in_one_row {
                Block::column(parts, 2.0)
            } else {
                Block::row(parts, 0.8 * GUTTER)
            };
        }
        cards.shrunk_to(Size::new(room, f64::INFINITY))
    }
}
