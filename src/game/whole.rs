//! The one trait that a game implements.

use std::{any::Any, fmt::Debug};

use super::{
    Checklist, FieldWords, Key, Number, Puzzles, Ranges, Referee, Rules, Sample, Setting,
    SideGames, Spreads, checklist::ByNumber, parse_number, screens::Play, seating::Seating,
    teacher::Teaching,
};
use crate::{
    card::{Art, Painter, assets::Assets},
    diagnostic::{Result, Warning, error},
    input::Input,
    language::Words,
    list::List,
    pictures::PhotoCache,
    progress::Progress,
    random::Random,
    report::{Record, record},
    spec::{Look, Spec, Text, Usual},
};

/// A deck, as a function from a number to a card. Only the first three methods are needed.
///
/// Once a game is released, no card's number or code may change, nor any seed's sample.
pub trait Game: Any + Debug + Send + Sync {
    /// How many cards the whole deck has.
    fn count(&self) -> u128;

    /// A card's code, such as `2-red-striped-oval`.
    fn code(&self, number: Number) -> String;

    /// Draws the faces, with colours, shapes and fonts from `assets`.
    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>>;

    // What a game may add. The command and the page offer whatever is there.

    /// Says what some cards are, and why.
    fn referee(&self) -> Option<&dyn Referee> {
        None
    }

    /// The rules, for a page and for a box.
    fn rules(&self) -> Option<&dyn Rules> {
        None
    }

    /// The worksheets that its [`Family`](super::Family) lists.
    fn puzzles(&self) -> Option<&dyn Puzzles> {
        None
    }

    /// The teacher's page.
    fn teaching(&self) -> Option<&dyn Teaching> {
        None
    }

    /// The teacher's key, which follows that page.
    fn key(&self) -> Option<&dyn Key> {
        None
    }

    /// How a class plays it, if not as usual.
    fn seating(&self) -> Option<&dyn Seating> {
        None
    }

    /// A way to play on a screen.
    fn play(&self) -> Option<&dyn Play> {
        None
    }

    /// Other games with the same cards.
    fn side_games(&self) -> Option<&dyn SideGames> {
        None
    }

    /// Figures that show its structure.
    fn spreads(&self) -> Option<&dyn Spreads> {
        None
    }

    /// The list that it is made from.
    fn list(&self) -> Option<&List> {
        None
    }

    /// How an owner finds a card on a checklist.
    fn checklist(&self) -> &dyn Checklist {
        &ByNumber
    }

    // More about its cards.

    /// The card that a code or a description names. By default every code is tried.
    fn parse_code(&self, code: &str) -> Result<Number> {
        let mut numbers = 1..=self.count();
        let found = numbers.find(|&number| self.code(number).eq_ignore_ascii_case(code));
        found.ok_or_else(|| error!("no-such-code", code = code, example = self.code(1)))
    }

    /// What a card shows, as the fields that follow its number and its code.
    fn features(&self, _number: Number) -> Record {
        Record::default()
    }

    /// What a card shows as this spec prints it, for a caption or a screen reader.
    fn describe(&self, number: Number, _spec: &Spec) -> String {
        self.code(number)
    }

    /// What a form calls a field of [`Self::features`], such as `color` or `dots.2`, and these values
    /// of it. None if the field only repeats another.
    fn field_words(&self, _field: &str, values: &[String], _spec: &Spec) -> Option<FieldWords> {
        Some(FieldWords::of_values(values.iter().map(|_| None)))
    }

    /// The game's own figures for `info`.
    fn figures(&self) -> Record {
        Record::default()
    }

    /// What `info` adds about the cards that are chosen.
    fn chosen_figures(&self, _chosen: &Ranges) -> Record {
        Record::default()
    }

    /// Whether it can be played only with all its cards.
    fn needs_every_card(&self) -> bool {
        false
    }

    /// Whether each card has a [back of its own](Painter::own_back).
    fn has_own_backs(&self) -> bool {
        false
    }

    /// What `info` adds about the cards that someone owns.
    fn owned_figures(&self, _owned: &Ranges) -> Record {
        Record::default()
    }

    /// The names of the objects that stand on the table, in a game that has them.
    fn objects(&self, _words: &Words) -> Vec<String> {
        Vec::new()
    }

    /// `size` of the cards in `from`. By default each is as likely as any other.
    fn sample(&self, from: &Ranges, size: u128, random: &mut Random) -> Sample {
        Sample {
            cards: Ranges::of(from.some(size, random)),
            warning: None,
        }
    }

    /// What the user should hear about the deck itself.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    // More about its spec.

    /// The keys of the game's own table that a form should offer.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// The built-in deck that this game is most like, if that is not the one named as its family.
    fn nearest_built_in(&self) -> Option<&'static str> {
        None
    }

    /// The objects on the table as the game's own table would list them.
    fn objects_as_written(&self) -> Vec<Vec<&str>> {
        Vec::new()
    }

    /// Tells the game the spec's own pictures and colours, so that it calls them what they are.
    fn note_look(&mut self, _look: &Look) {}

    /// The shape of its cards, and its own defaults for print options.
    fn usual_print(&self) -> Usual {
        Usual::default()
    }

    /// The files that the game's own table names, whether a card shows them or not.
    fn files(&self) -> Vec<&Text> {
        Vec::new()
    }

    /// The names from the spec that handouts may print, and that the font must therefore have.
    fn printed_names(&self) -> Vec<&Text> {
        Vec::new()
    }
}

impl dyn Game {
    /// The card that a number or a code names.
    pub fn find(&self, card: &str) -> Result<Number> {
        let card = card.trim();
        let digits = card.strip_prefix(['-', '+']).unwrap_or(card);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return parse_number(card, self.count());
        }
        self.parse_code(card)
    }

    /// A card's number, code and features.
    pub fn record(&self, number: Number) -> Record {
        record! { "number" => number, "code" => self.code(number) }.and(self.features(number))
    }
}

/// The game's cards as the spec wants them drawn. `input` gives the spec's pictures and font.
/// With `only`, no other card may be drawn.
pub fn art<'a>(
    game: &'a dyn Game,
    only: Option<&Ranges>,
    spec: &'a Spec,
    input: &'a dyn Input,
    photos: &'a PhotoCache,
    progress: &'a dyn Progress,
) -> Result<Art<'a>> {
    let mut assets = Assets::new(spec, game.printed_names(), input, photos, progress)?;
    let saves_reading = |only: &&Ranges| {
        only.len() < game.count() && game.list().is_some() && !game.files().is_empty()
    };
    assets.only_cards = only.filter(saves_reading).map(|only| only.iter().collect());
    let painter = game.painter(&mut assets)?;
    Art::new(assets, painter, game.count())
}
