//! What a game gives the teacher's page.

use super::{
    Edition,
    blocks::{Blocks, Note},
    counting::greatest_common_divisor,
};
use crate::{
    diagnostic::Result,
    language::{Words, say},
    locales::Argument,
    text::Block,
};

/// A chance is given exactly if it is out of at most this many.
const MOST_EXACT_CASES: u128 = 150;

/// The mathematics of a game.
pub trait Teaching {
    /// The teacher's page for this deck. Its figures are the whole deck's, whichever cards are chosen.
    fn mathematics(&self, edition: Edition, page: &Blocks) -> Result<Mathematics>;

    /// Pages that go further, each after the message that names its topic. They may show any card.
    fn further(&self, _edition: Edition, _page: &Blocks) -> Vec<(&'static str, Mathematics)> {
        Vec::new()
    }
}

/// What one of the teacher's pages says.
#[derive(Default)]
pub struct Mathematics {
    /// What the structure is, and why the game works.
    pub notes: Vec<Note>,
    /// They stand beside the notes.
    pub tables: Vec<Figures>,
    /// Each with the note that goes with it.
    pub pictures: Vec<(Block, Note)>,
    /// From easy to hard.
    pub questions: Vec<Question>,
}

/// A small table.
pub struct Figures {
    /// What the figures are about.
    pub heading: String,
    /// What each figure counts, and the figure.
    pub rows: Vec<(String, String)>,
}

/// A question for a class.
pub struct Question {
    /// What the teacher asks.
    pub text: String,
    /// The answer, with its working.
    pub answer: String,
}

/// A deck's figures by name. Every message of its page may use any of them.
pub struct Facts<'a> {
    words: &'a Words,
    values: Vec<(&'static str, Argument)>,
}

impl<'a> Facts<'a> {
    /// No figures yet.
    pub fn new(words: &'a Words) -> Self {
        let values = Vec::new();
        Self { words, values }
    }

    /// Gives the variable `name` its value.
    pub fn set(&mut self, name: &'static str, value: impl Into<Argument>) {
        self.values.retain(|(other, _)| *other != name);
        self.values.push((name, value.into()));
    }

    /// The message `id`.
    pub fn say(&self, id: &str) -> String {
        self.words.format(id, &self.values)
    }

    /// The message `id` as a heading, over its `.text`.
    pub fn note(&self, id: &str) -> Note {
        Note::new(self.say(id), self.say(&format!("{id}.text")))
    }

    /// Each picture with its note. One is left out if its cards could not be read, or are not there.
    pub fn pictures<'p>(
        &self,
        pictures: impl IntoIterator<Item = (Option<Block>, &'p str)>,
    ) -> Vec<(Block, Note)> {
        let noted = |(picture, id): (Option<Block>, &str)| Some((picture?, self.note(id)));
        pictures.into_iter().filter_map(noted).collect()
    }

    /// Each of these messages as a question, with its `.answer`.
    pub fn questions(&self, ids: &[&str]) -> Vec<Question> {
        let question = |id: &&str| Question {
            text: self.say(id),
            answer: self.say(&format!("{id}.answer")),
        };
        ids.iter().map(question).collect()
    }

    /// A row of a table: the message `id`, and a figure.
    pub fn row(&self, id: &str, figure: impl Into<Argument>) -> (String, String) {
        let figure = say!(self.words, "teacher-figure", figure = figure.into());
        (self.say(id), figure)
    }

    /// A table under the message `id`.
    pub fn table(&self, id: &str, rows: Vec<(String, String)>) -> Figures {
        let heading = self.say(id);
        Figures { heading, rows }
    }

    /// The chance of `some` cases among `all`, such as "1 in 79" or "about 1 in 125".
    pub fn chance(&self, some: u128, all: u128) -> String {
        if some == 0 {
            return "0".into();
        }
        let common = greatest_common_divisor(some, all);
        let (some, all) = (some / common, all / common);
        let (id, some, all) = if some == 1 || all <= MOST_EXACT_CASES {
            ("teacher-chance", some, all)
        } else if all / some >= 10 {
            ("teacher-chance.about", 1, rounded_quotient(all, some))
        } else {
            let hundredths = (100.0 * some as f64 / all as f64).round();
            ("teacher-chance.about", hundredths as u128, 100)
        };
        say!(self.words, id, some = some, all = all)
    }
}

/// The whole number that is nearest to `dividend / divisor`.
pub fn rounded_quotient(dividend: u128, divisor: u128) -> u128 {
    dividend / divisor + u128::from(dividend % divisor >= divisor.div_ceil(2))
}

/// A power as it is printed, such as 3⁴. The exponent has one digit.
pub fn power(base: usize, exponent: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    format!("{base}{}", RAISED[exponent])
}
