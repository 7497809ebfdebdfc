//! Choosing cards: leave out the owned, keep the listed and the wanted, draw a sample.

pub mod fields;
mod filter;
mod list;
mod owned;

use std::path::PathBuf;

pub use list::{looks_like_list, parse_list};

use crate::{
    diagnostic::{Located, Part, Place, Result, Warning, error, warning},
    game::{Game, Ranges},
    input::Input,
    random::Random,
    spec::Choose,
};

const LARGEST_SAMPLE: u128 = 10_000_000;

/// Which cards of a deck to use. The default is all of them, or those of the spec's `[choose]` table.
/// The list, the filters, the sample's size and its seed each take the place of the spec's own.
///
/// Whatever the order of the calls, the owned cards go first, then those not listed, then
/// those that a filter rules out, and the sample is drawn from the rest. Cards keep their numbers and come in number order.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Selection {
    owned: Option<PathBuf>,
    cards: Option<String>,
    filters: Vec<String>,
    sample: Option<u64>,
    seed: Option<u64>,
}

/// What a [`Selection`] leaves of a deck.
#[derive(Debug)]
pub(crate) struct Selected {
    /// The cards to use.
    pub cards: Ranges,
    /// The cards in the owned file, if there is one.
    pub owned: Option<Ranges>,
    /// Likely slips in the owned file or the list, and an uneven sample.
    pub warnings: Vec<Warning>,
}

impl Selection {
    /// Leaves out the cards that this file lists. It is read as the deck's other files are.
    pub fn owned(mut self, file: impl Into<PathBuf>) -> Self {
        self.owned = Some(file.into());
        self
    }

    /// Keeps these numbers, written like `1-9,14,70-81`.
    pub fn cards(mut self, list: impl Into<String>) -> Self {
        self.cards = Some(list.into());
        self
    }

    /// Keeps the cards whose field has one of these values, written like `color=red,green`.
    /// The fields are those of [`Deck::features`](crate::Deck::features). A card must pass every filter.
    pub fn filter(mut self, condition: impl Into<String>) -> Self {
        self.filters.push(condition.into());
        self
    }

    /// Draws `size` cards. A seed always gives the same ones.
    pub fn sample(mut self, size: u64, seed: u64) -> Self {
        self.sample = Some(size);
        self.seed(seed)
    }

    /// Draws the sample with this seed, whether its size is the caller's or the spec's.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// The spec's choice, with each part that the caller gave in place of its own.
    fn over(&self, spec: &Choose) -> Choose {
        let mut choose = spec.clone();
        if let Some(list) = &self.cards {
            choose.cards = Some(Place::setting("cards").holding(list.clone()));
        }
        if !self.filters.is_empty() {
            choose.filters = Place::setting("where").holding(self.filters.clone());
        }
        if let Some(size) = self.sample {
            choose.sample = Some(Place::setting("sample").holding(size));
        }
        choose.seed = self.seed.unwrap_or(spec.seed);
        choose
    }

    /// The cards of `game` that are left. `input` gives the owned file.
    pub(crate) fn apply(
        &self,
        spec: &Choose,
        game: &dyn Game,
        input: &dyn Input,
    ) -> Result<Selected> {
        let choose = self.over(spec);
        let count = game.count();
        let mut warnings = Vec::new();
        let owned = match &self.owned {
            Some(path) => Some(owned::read(input, path, game, &mut warnings)?),
            None => None,
        };
        let mut cards = Ranges::new([(1, count)]);
        if let Some(Located { value: list, place }) = &choose.cards {
            let listed = list::parse_rising(list, count);
            let listed = listed.map_err(|error| error.at(place))?;
            let doubt = list::thousands_doubt(list, count);
            warnings.extend(doubt.map(|doubt| Warning::new(doubt).at(place)));
            cards = Ranges::new(listed);
        }
        if let Some(owned) = &owned {
            cards = cards.without(owned);
        }
        let Located {
            value: filters,
            place,
        } = &choose.filters;
        if !filters.is_empty() {
            cards = filter::apply(game, cards, filters).map_err(|error| error.at(place))?;
            if cards.len() == 0 {
                let among = choose.cards.as_ref().map_or("all", |_| "listed");
                let filters = Part::all(filters);
                return Err(
                    error!("filters-leave-no-card", filters = filters, among = among).at(place),
                );
            }
        }
        if let Some(Located { value: size, place }) = choose.sample {
            require_sample_size(size.into(), &cards).map_err(|error| error.at(&place))?;
            let sample = game.sample(&cards, size.into(), &mut Random::new(choose.seed));
            warnings.extend(sample.warning);
            cards = sample.cards;
        }
        if game.needs_every_card() && (1..count).contains(&cards.len()) {
            warnings.push(warning!("game-needs-every-card", count = count));
        }
        Ok(Selected {
            cards,
            owned,
            warnings,
        })
    }
}

fn require_sample_size(size: u128, from: &Ranges) -> Result<()> {
    let most = from.len().min(LARGEST_SAMPLE);
    if (1..=most).contains(&size) {
        return Ok(());
    }
    Err(error!(
        "sample-size-impossible",
        size = size,
        from = from.len(),
        most = most
    ))
}
