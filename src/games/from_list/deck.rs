//! A game from a list, as the rest of the library knows a game.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{ListGame, Scope, join, painter::ListPainter, scope::label};
use crate::{
    card::{Art, Painter, assets::Assets},
    diagnostic::{Result, Warning, error},
    game::{
        Control, Edition, Explanation, FieldWords, Game, Key, Level, Number, Order, PuzzleKind,
        PuzzleSet, Puzzles, Ranges, Referee, Rules, Setting, Verdict,
        screens::{Pictures, Play, ScreenData},
        seating::Seating,
    },
    language::Words,
    list::{Form, List, Row, Side, codes, keys_with_list},
    phrase::joined,
    report::{Record, Value},
    spec::{GameTable, Spec, Text, Usual},
};

keys_with_list! {
    /// A table with no keys of the game's own.
    #[derive(Default, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a table")]
    struct Keys {}
}

/// The list of a game with no keys of its own, or else the `built_in` one.
pub fn read_list(table: &GameTable, built_in: &str) -> Result<List> {
    table.keys::<Keys>()?;
    List::read_or(table, built_in)
}

/// A game with its list.
#[derive(Debug)]
pub(super) struct ListDeck<G> {
    pub game: G,
    pub list: List,
    /// The list's rows, and then any that the game adds.
    pub rows: Vec<Row>,
    codes: Vec<String>,
}

/// The whole game. Its sides count in the rows of `list`, and on in `added`.
pub fn deck<G: ListGame>(game: G, list: List, added: Vec<Row>) -> Box<dyn Game> {
    let rows = [list.rows.clone(), added].concat();
    let mut uses = BTreeMap::new();
    let code = |number| {
        let part = |side: Option<_>| {
            side.map_or("_".into(), |side| codes::part(&name_in_code(&rows, side)))
        };
        let mut code = joined(game.sides(number).into_iter().map(part), "+");
        // A code that is only digits would be read as a card's number.
        if code
            .trim_start_matches('-')
            .bytes()
            .all(|byte| byte.is_ascii_digit())
        {
            code.insert(0, '=');
        }
        let count = uses.entry(code.to_lowercase()).or_insert(0);
        *count += 1;
        if *count > 1 {
            format!("{code}+~{count}")
        } else {
            code
        }
    };
    let codes = (1..=game.count() as Number).map(code).collect();
    Box::new(ListDeck {
        game,
        list,
        rows,
        codes,
    })
}

/// A side as it was written, but a file by its bare name.
fn name_in_code(rows: &[Row], side: Side) -> String {
    let name = |form: &Form| {
        form.file()
            .map_or_else(|| form.text.value.clone(), |_| form.plain_name())
    };
    joined(side.forms(rows).iter().map(name), "/")
}

impl<G: ListGame> ListDeck<G> {
    /// What its handouts speak of.
    pub fn scope<'a>(&'a self, edition: Edition<'a>) -> Scope<'a> {
        Scope {
            rows: &self.rows,
            in_play: edition.cards,
            words: edition.words,
        }
    }

    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.rows.iter().flat_map(|row| &row.forms)
    }
}

impl<G: ListGame> Game for ListDeck<G> {
    fn count(&self) -> u128 {
        self.game.count() as u128
    }

    fn code(&self, number: Number) -> String {
        self.codes[number as usize - 1].clone()
    }

    fn painter<'a>(&'a self, assets: &mut Assets) -> Result<Box<dyn Painter + 'a>> {
        Ok(Box::new(ListPainter::new(
            assets,
            &self.game,
            &self.rows,
            self.list.is_own(),
        )?))
    }

    fn referee(&self) -> Option<&dyn Referee> {
        Some(self)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        Some(self)
    }

    fn key(&self) -> Option<&dyn Key> {
        Some(self)
    }

    fn seating(&self) -> Option<&dyn Seating> {
        Some(self)
    }

    fn play(&self) -> Option<&dyn Play> {
        G::SCREEN.and(Some(self))
    }

    fn list(&self) -> Option<&List> {
        Some(&self.list)
    }

    fn features(&self, number: Number) -> Record {
        let sides = self.game.sides(number).into_iter();
        let texts = sides.map(|side| side.map(|side| side.text(&self.rows)).into());
        self.game.features(texts.collect())
    }

    fn describe(&self, number: Number, _: &Spec) -> String {
        let sides = self.game.sides(number).into_iter().flatten();
        // What is on a card's back is not said of its face.
        let shown = sides.take(if G::HAS_OWN_BACKS { 1 } else { usize::MAX });
        joined(shown.map(|side| label(&self.rows, side)), ", ")
    }

    fn field_words(&self, _: &str, _: &[String], _: &Spec) -> Option<FieldWords> {
        None
    }

    fn chosen_figures(&self, chosen: &Ranges) -> Record {
        self.game.figures(&self.rows, chosen)
    }

    fn needs_every_card(&self) -> bool {
        G::NEEDS_EVERY_CARD
    }

    fn has_own_backs(&self) -> bool {
        G::HAS_OWN_BACKS
    }

    fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.game.warnings();
        warnings.extend(self.list.lacking_answers());
        warnings
    }

    fn settings(&self) -> Vec<Setting> {
        let list = Setting::new("symbols", Control::Symbols, Value::Null);
        [list].into_iter().chain(self.game.settings()).collect()
    }

    fn usual_print(&self) -> Usual {
        self.game.usual()
    }

    fn files(&self) -> Vec<&Text> {
        self.forms().filter_map(Form::file).collect()
    }

    fn printed_names(&self) -> Vec<&Text> {
        self.rows.iter().flat_map(Row::labels).collect()
    }
}

impl<G: ListGame> Referee for ListDeck<G> {
    fn check(&self, cards: &[Number]) -> Result<Verdict> {
        let scope = Scope {
            rows: &self.rows,
            in_play: &Ranges::new([(1, self.count())]),
            words: &Words::for_report(),
        };
        let judgement = self.game.judge(scope, cards)?;
        let Explanation {
            verdict, reason, ..
        } = judgement.explanation;
        Ok(Verdict {
            fields: judgement.fields,
            lines: vec![format!("{verdict}. {reason}")],
        })
    }

    fn explain(&self, cards: &[Number], edition: Edition) -> Result<Explanation> {
        Ok(self.game.judge(self.scope(edition), cards)?.explanation)
    }
}

impl<G: ListGame> Puzzles for ListDeck<G> {
    fn usual_count(&self, _: &PuzzleKind, level: Option<Level>) -> Option<usize> {
        Some(join::usual_count(&self.list.rows, level))
    }

    fn make(&self, edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
        join::make(&self.list.rows, edition, order)
    }
}

impl<G: ListGame> Play for ListDeck<G> {
    fn screen(&self) -> &'static str {
        G::SCREEN.unwrap_or_default()
    }

    fn rounds(&self, art: &Art, edition: Edition, _: u64, _: bool) -> Result<ScreenData> {
        let data = self
            .game
            .screen(self.scope(edition), art, Pictures::new(art, self));
        data.ok_or_else(|| error!("too-few-cards-for-a-screen"))
    }
}
