//! A spec's `[barabashka]` table.

use serde::Deserialize;
use toml::Spanned;

use super::{
    card::MOST_ITEMS,
    code_names::{self, GameBox, Items},
    deck::{Barabashka, Style},
    numbering::Numbering,
};
use crate::{
    diagnostic::{Located, Result, error},
    game::{Control, Setting, Vocabulary},
    spec::{Choice, GameTable, RawText, Reader},
};

/// The table as it is written.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [barabashka] table")]
struct Keys {
    #[serde(rename = "box")]
    game_box: Option<Spanned<i64>>,
    items_per_card: Option<Spanned<i64>>,
    features: Option<Spanned<i64>>,
    style: Option<RawText>,
    items: Option<Spanned<Vec<Spanned<Vec<RawText>>>>>,
}

/// The deck that the table asks for.
pub fn read(table: &GameTable) -> Result<Barabashka> {
    let keys: Keys = table.keys()?;
    let reader = table.reader;
    let n = count(reader, keys.items_per_card)?;
    let k = count(reader, keys.features)?;
    let larger = if n.value >= k.value { n.place } else { k.place };
    let (n, k) = (n.value, k.value);
    let needed = k * n + 1;
    if needed > MOST_ITEMS as u128 {
        let error = error!(
            "too-many-true-items",
            shown = n,
            features = k,
            needed = needed,
            most = MOST_ITEMS
        );
        return Err(error.at(&larger));
    }
    let (n, k) = (n as usize, k as usize);
    let game_box = game_box(reader, keys.game_box)?;
    let style = reader.choice(keys.style)?;
    let items = keys.items.map(|list| own_items(reader, list)).transpose()?;
    let Some(numbering) = Numbering::new(n, k) else {
        return Err(error!("too-many-cards-to-number", shown = n, features = k).at(&larger));
    };
    let own = items
        .as_ref()
        .filter(|items| code_names::are_own(items, game_box));
    if let Some(items) = own {
        code_names::check(items, n, k)?;
    }
    let mut game = Barabashka {
        items_per_card: n,
        features: k,
        game_box,
        names: Vocabulary::new(code_names::by_feature(items.as_ref(), game_box, n, k))?,
        printed: Vec::new(),
        numbering,
        has_own_items: own.is_some(),
        style,
    };
    game.name_values(None);
    Ok(game)
}

/// A number from 1, or 2 if the key is left out.
fn count(reader: Reader, key: Option<Spanned<i64>>) -> Result<Located<u128>> {
    let Some(Located { value, place }) = key.map(|key| reader.locate(key)) else {
        return Ok(2.into());
    };
    if value < 1 {
        return Err(error!("too-few-items-or-features", value = value.to_string()).at(&place));
    }
    Ok(place.holding(value as u128))
}

/// The box of this number, or the first if the key is left out.
fn game_box(reader: Reader, key: Option<Spanned<i64>>) -> Result<GameBox> {
    match key.map(|key| reader.locate(key)) {
        None | Some(Located { value: 1, .. }) => Ok(GameBox::First),
        Some(Located { value: 2, .. }) => Ok(GameBox::Second),
        Some(Located { value, place }) => {
            Err(error!("no-such-game-box", value = value.to_string()).at(&place))
        }
    }
}

fn own_items(reader: Reader, list: Spanned<Vec<Spanned<Vec<RawText>>>>) -> Result<Items> {
    let Located { value, place } = reader.locate(list);
    let items: Result<_> = value.into_iter().map(|item| reader.texts(item)).collect();
    Ok(place.holding(items?))
}

/// The keys that a form offers, with this game's values.
pub fn for_a_form(game: &Barabashka) -> Vec<Setting> {
    vec![
        Setting::new("items_per_card", Control::Count, game.items_per_card),
        Setting::new("features", Control::Count, game.features),
        Setting::new(
            "style",
            Control::OneOrNoneOf(Style::WORDS),
            game.style.as_ref().map(|style| style.value.word()),
        ),
    ]
}
