//! Setting print options, and which of several values for one option holds.
//!
//! From the weakest up: the default, the game's default, the spec's preset, the spec's keys, the caller's preset, and the
//! caller's own settings.

use kurbo::Size;

use super::{
    CardShape, Preset, Print, TRIANGLE_HEIGHT, Usual, length,
    preset::Demand,
    print::{CARD_LIMITS, Given},
    size::{CARDS, size},
};
use crate::diagnostic::{Place, Result};

impl Print {
    /// Sets an option from its text. Spec keys, flags and the library all come through here.
    pub fn set(&mut self, key: &str, text: &str, place: Place) -> Result<()> {
        self.read(key, text).map_err(|error| error.at(&place))?;
        self.given.retain(|earlier| earlier.key != key);
        self.given.push(Given {
            key: key.to_owned(),
            text: text.to_owned(),
            place,
        });
        if key == "preset" {
            *self = self.worked_out_again()?;
        }
        Ok(())
    }

    /// The defaults of a game that is printed for this `preset`.
    pub fn of_game(usual: Usual, preset: Preset) -> Self {
        let mut print = Self {
            usual,
            preset,
            ..Self::default()
        };
        let keeps_size = match usual.shape {
            CardShape::Rectangle => preset.known_sizes().is_none(),
            CardShape::Circle => preset.takes_round_cards(),
            CardShape::Triangle => true,
        };
        for &(key, text) in usual.options {
            if key != "card_size" || keeps_size {
                print.read(key, text).expect("a game's defaults are valid");
            }
        }
        print
    }

    /// Gives an option its value, and keeps no note of who did.
    fn read(&mut self, key: &str, text: &str) -> Result<()> {
        if key != "card_size" || self.usual.shape == CardShape::Rectangle {
            return self.assign(key, text);
        }
        let is_one_length = length::is_one_length(text);
        let given = if is_one_length {
            let length = length::length(text, &CARD_LIMITS)?;
            Size::new(length, length)
        } else {
            size(text, &CARDS, &CARD_LIMITS)?
        };
        (self.shape, self.card_size) = if self.usual.shape == CardShape::Triangle {
            let side = given.max_side();
            (CardShape::Triangle, Size::new(side, side * TRIANGLE_HEIGHT))
        } else if is_one_length || self.preset.takes_round_cards() {
            // Whoever gives a diameter wants round cards, whatever the shop is known to make.
            let diameter = given.min_side();
            (CardShape::Circle, Size::new(diameter, diameter))
        } else {
            (CardShape::Rectangle, given)
        };
        Ok(())
    }

    /// Every option from the start, so that nothing is left of an earlier preset.
    fn worked_out_again(&self) -> Result<Self> {
        let mut print = Self::of_game(self.usual, self.preset);
        print.given.clone_from(&self.given);
        for given in &self.given {
            print.read(&given.key, &given.text)?;
        }
        for (key, text) in self.preset.demands(print.is_round()) {
            if !self.is_set(key) {
                print.read(key, text)?;
            }
        }
        Ok(print)
    }

    /// What was given for this key, unless a preset outranks it.
    fn in_force(&self, key: &str) -> Option<&Given> {
        let find = |key: &str| self.given.iter().find(|given| given.key == key);
        let is_in_spec = |given: &Given| matches!(given.place, Place::Span(..));
        let given = find(key)?;
        let is_callers_preset = find("preset").is_some_and(|preset| !is_in_spec(preset));
        let demands = self.preset.demands(self.is_round());
        let is_demanded = demands.iter().any(|(demanded, _)| *demanded == key);
        let is_outranked = is_in_spec(given) && is_callers_preset && is_demanded;
        (!is_outranked).then_some(given)
    }

    /// Where the first of these keys that anyone set got its value.
    pub fn place(&self, keys: &[&str]) -> Place {
        debug_assert!(keys.iter().all(|key| Self::KEYS.contains(key)));
        let given = keys.iter().find_map(|key| self.in_force(key));
        given.map_or(Place::Nowhere, |given| given.place.clone())
    }

    /// Whether anyone set this option, even to its default. A preset does not count.
    pub fn is_set(&self, key: &str) -> bool {
        self.in_force(key).is_some()
    }

    /// Whether the caller set this option, and not the spec or a preset.
    pub fn is_set_by_caller(&self, key: &str) -> bool {
        matches!(self.place(&[key]), Place::Setting(_))
    }

    /// What the preset asks for, and these options do not give.
    pub fn unmet_demands(&self) -> Vec<Demand> {
        let mut demands = self.preset.demands(self.is_round());
        let mut demanded = self.clone();
        for (key, text) in &demands {
            demanded.read(key, text).expect("a preset is valid");
        }
        demands.retain(|(key, _)| self.differs_from(&demanded, key));
        demands
    }
}
