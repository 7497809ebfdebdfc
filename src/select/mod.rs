//! Choosing cards: leave out the owned, keep the listed, draw a sample.

mod list;
mod owned;

use std::path::PathBuf;

pub use list::parse_list;

use crate::{
    error::{Place, Result},
    game::{Game, Ranges},
    input::Input,
    random::Random,
    report::{counted, grouped},
};

const LARGEST_SAMPLE: u64 = 10_000_000;

/// Which cards of a deck to use. The default is all of them.
///
/// Whatever the order of the calls, the owned cards go first, then those not listed, and
/// the sample is drawn from the rest. Cards keep their numbers and come in number order.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Selection {
    owned: Option<PathBuf>,
    cards: Option<String>,
    sample: Option<(u64, u64)>,
}

pub(crate) struct Chosen {
    pub cards: Ranges,
    pub owned: Option<Ranges>,
    pub warnings: Vec<String>,
}

impl Selection {
    /// Leaves out the cards that this file lists.
    pub fn owned(mut self, file: impl Into<PathBuf>) -> Self {
        self.owned = Some(file.into());
        self
    }

    /// Keeps these numbers, written like `1-9,14,70-81`.
    pub fn cards(mut self, list: impl Into<String>) -> Self {
        self.cards = Some(list.into());
        self
    }

    /// Draws `size` cards. A seed always gives the same ones.
    pub fn sample(mut self, size: u64, seed: u64) -> Self {
        self.sample = Some((size, seed));
        self
    }

    pub(crate) fn apply(&self, game: &dyn Game, input: &dyn Input) -> Result<Chosen> {
        let count = game.count();
        let mut warnings = Vec::new();
        let owned = self
            .owned
            .as_ref()
            .map(|path| owned::read(input, path, game, &mut warnings));
        let owned = owned.transpose()?;
        let mut left_out = owned.clone().unwrap_or_default();
        if let Some(list) = &self.cards {
            let listed =
                list::parse_rising(list, count).map_err(|e| e.at(&Place::setting("cards")))?;
            left_out = left_out.union(&Ranges::new(listed).complement(count));
        }
        let mut cards = left_out.complement(count);
        if let Some((size, seed)) = self.sample {
            let most = cards.len().min(LARGEST_SAMPLE.into());
            if !(1..=most).contains(&size.into()) {
                return Err(Place::setting("sample").error(
                    format!(
                        "cannot draw {} from {}",
                        counted(size.into(), "card"),
                        grouped(cards.len())
                    ),
                    format!("draw at least 1 and at most {}", grouped(most)),
                ));
            }
            let sample = game.sample(&cards, size.into(), &mut Random::new(seed));
            warnings.extend(sample.warning);
            cards = sample.cards;
        }
        Ok(Chosen {
            cards,
            owned,
            warnings,
        })
    }
}
