//! How many sheets a job takes and what lies on each, by arithmetic alone.

use crate::{
    error::{Error, Message, Result},
    game::{Game, Number, Ranges},
    report::{counted, grouped},
    sheet::Layout,
    spec::{Backs, Print, Side, Spec},
};

#[derive(Debug, Clone, Copy)]
pub enum Piece {
    Card(Number),
    Token(u8),
}

pub struct Plan<'a> {
    pub print: &'a Print,
    pub cards: &'a Ranges,
    /// In each copy, after its cards.
    pub tokens: u128,
    /// None when each card is a page of its own.
    pub layout: Option<Layout>,
    /// The cards and tokens of all copies.
    pub pieces: u128,
    pub warnings: Vec<String>,
}

impl<'a> Plan<'a> {
    pub fn new(spec: &'a Spec, game: &dyn Game, cards: &'a Ranges) -> Result<Self> {
        let print = &spec.print;
        let tokens = if print.tokens {
            game.objects().len() as u128
        } else {
            0
        };
        if print.tokens && tokens == 0 {
            let unsuited = spec.unsuited("`tokens`", "a Barabashka deck, or leave it out");
            return Err(unsuited.at(&print.place(&["tokens"])));
        }
        let is_two_sided = print.backs.is_duplex();
        if print.side == Side::Back && !is_two_sided
            || print.side == Side::Front && print.backs == Backs::Fold
        {
            return Err(print.place(&["side"]).error(
                "these sheets have only one side",
                Message::with_flags("set `backs` to long-edge or short-edge, for the edge that you turn the stack over", "add --backs long-edge or --backs short-edge, for the edge that you turn the stack over"),
            ));
        }
        let pieces = (cards.len() + tokens)
            .checked_mul(print.copies.into())
            .ok_or_else(|| {
                Error::input(
                    "these copies hold too many cards to count (past u128)",
                    Message::with_flags(
                        "choose fewer cards, by a list or a sample",
                        "choose fewer with --cards or --sample",
                    ),
                )
            })?;
        let layout = (!print.per_card).then(|| Layout::new(print)).transpose()?;
        let mut plan = Self {
            print,
            cards,
            tokens,
            layout,
            pieces,
            warnings: Vec::new(),
        };
        plan.require_scaled_fit()?;
        plan.warnings = plan.surprises();
        Ok(plan)
    }

    pub fn per_sheet(&self) -> u128 {
        self.layout
            .as_ref()
            .map_or(1, |layout| layout.slots() as u128)
    }

    /// Copies share sheets.
    pub fn sheets(&self) -> u128 {
        self.pieces.div_ceil(self.per_sheet())
    }

    /// What lies on a sheet, slot by slot, each with its copy. Sheets count from 0.
    pub fn on_sheet(&self, sheet: u128) -> impl Iterator<Item = (Piece, usize)> {
        let (first, cards) = (sheet * self.per_sheet(), self.cards.len());
        (first..self.pieces.min(first + self.per_sheet())).map(move |index| {
            let (copy, position) = (index / (cards + self.tokens), index % (cards + self.tokens));
            let piece = match position.checked_sub(cards) {
                Some(token) => Piece::Token(token as u8),
                None => Piece::Card(self.cards.nth(position)),
            };
            (piece, copy as usize)
        })
    }

    /// The pages of each sheet.
    pub fn sides(&self) -> &'static [Side] {
        let has_back_page =
            self.print.backs.is_duplex() || self.print.per_card && self.print.backs == Backs::Fold;
        match self.print.side {
            Side::Both if has_back_page => &[Side::Front, Side::Back],
            Side::Back => &[Side::Back],
            _ => &[Side::Front],
        }
    }

    fn require_scaled_fit(&self) -> Result<()> {
        let Some(layout) = &self.layout else {
            return Ok(());
        };
        let needed = layout.extent().size();
        if needed.width * self.print.scale_x > layout.paper.width + 1e-6
            || needed.height * self.print.scale_y > layout.paper.height + 1e-6
        {
            let place = self.print.place(&["scale_x", "scale_y"]);
            return Err(place.error(
                "at this scale the cards run off the page",
                "raise the margin",
            ));
        }
        Ok(())
    }

    fn surprises(&self) -> Vec<String> {
        let (print, mut warnings) = (self.print, Vec::new());
        let mut unbled = print.clone();
        unbled.bleed = 0.0;
        if let (Some(layout), Ok(unbled)) = (&self.layout, Layout::new(&unbled)) {
            let without = self.pieces.div_ceil(unbled.slots() as u128);
            if without < self.sheets() {
                warnings.push(format!(
                    "the bleed costs {}: {} fit on a sheet instead of {}, so it takes {} instead of {}",
                    counted(self.sheets() - without, "sheet"),
                    counted(layout.slots() as u128, "card"),
                    unbled.slots(),
                    grouped(self.sheets()),
                    grouped(without)
                ));
            }
        }
        if self
            .layout
            .as_ref()
            .is_some_and(|layout| layout.footer().is_none())
        {
            warnings.push("no margin has room for the footer and its measuring bar".into());
        }
        if print.back_offset() != kurbo::Vec2::ZERO && (print.per_card || !print.backs.is_duplex())
        {
            warnings.push(
                "back offsets apply only to sheets with long-edge or short-edge backs".into(),
            );
        }
        warnings
    }
}
