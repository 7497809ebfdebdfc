//! What a game's referee and its key speak of.

use crate::{
    diagnostic::{Result, error},
    game::{Explanation, Number, Ranges},
    language::{Words, say},
    list::{Form, Row, Side},
    phrase::joined,
    pictures::emoji::Emoji,
    report::Record,
    text::math,
};

/// The rows, the cards in play and the language.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// Those that sides count in.
    pub rows: &'a [Row],
    /// The cards that were chosen.
    pub in_play: &'a Ranges,
    /// The language to speak in.
    pub words: &'a Words,
}

/// What a referee finds, as data and in words.
pub struct Judgement {
    /// The fields of `check`.
    pub fields: Record,
    /// Why.
    pub explanation: Explanation,
}

impl Scope<'_> {
    /// What a side is called in a sentence.
    pub fn name(&self, side: Side) -> String {
        let name = |form: &Form| {
            let name = plain_name(form);
            if self.words.is_for_report {
                name
            } else if form.name.is_none() && Emoji::find(&form.text.value).is_some() {
                // Its name would be English.
                form.text.value.clone()
            } else {
                math::as_printed(&name)
            }
        };
        joined(side.forms(self.rows).iter().map(name), " / ")
    }

    /// The same as it was typed, for a screen reader.
    pub fn label(&self, side: Side) -> String {
        label(self.rows, side)
    }

    /// The message `id` as a verdict on these cards, with its `.reason`, which names two sides.
    pub fn explained(
        &self,
        id: &str,
        cards: &[Number],
        [one, other]: [Side; 2],
        is_right: Option<bool>,
    ) -> Explanation {
        let (one, other) = (self.name(one), self.name(other));
        Explanation {
            cards: cards.into(),
            verdict: say!(self.words, id),
            reason: say!(
                self.words,
                &format!("{id}.reason"),
                one = one,
                other = other
            ),
            is_right,
        }
    }
}

/// A side on one line, with each picture by its name.
pub(super) fn label(rows: &[Row], side: Side) -> String {
    joined(side.forms(rows).iter().map(plain_name), " / ")
}

fn plain_name(form: &Form) -> String {
    let given = form.name.as_ref().map(|name| name.value.clone());
    given
        .unwrap_or_else(|| form.plain_name())
        .replace('\n', " ")
}

/// The cards that a referee is shown, if they are as many as it takes.
pub fn exactly<const COUNT: usize>(cards: &[Number]) -> Result<[Number; COUNT]> {
    let wrong_count = |_| error!("referee-takes-so-many", count = COUNT);
    cards.try_into().map_err(wrong_count)
}
