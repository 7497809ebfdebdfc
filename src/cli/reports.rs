//! The commands that answer on stdout.

use std::io::{self, Write};

use super::console;
use crate::{
    Deck,
    error::{Message, Place, Result},
    game::{DEEPEST_PILE, Game, Number, Ranges, Template, Verdict, require_distinct},
    job::Plan,
    report::{Record, Value, grouped, joined, record},
    select::{self, Chosen},
};

pub fn list(json: bool) -> Result<()> {
    let decks = Template::all()
        .into_iter()
        .map(|template| Ok((template, Deck::load(template.name)?.card_count())));
    let decks = decks.collect::<Result<Vec<_>>>()?.into_iter();
    console::emit_line(&match json {
        true => Value::list(decks.map(|(deck, cards)| record! { "name" => deck.name, "cards" => cards, "description" => deck.summary() })).json(),
        false => joined(decks.map(|(deck, cards)| format!("{:<15}{:>7}  {}", deck.name, grouped(cards), deck.summary())), "\n"),
    })
}

pub fn cards(game: &dyn Game, cards: &Ranges, as_csv: bool) -> Result<()> {
    let models = cards.iter().map(|number| game.record(number));
    console::stream(|out| {
        if !as_csv {
            return { models }.try_for_each(|model| {
                serde_json::to_writer(&mut *out, &model)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out))
            });
        }
        let unwrapped = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        let mut table = csv::Writer::from_writer(out);
        table
            .write_record(game.record(1).0.iter().map(|(key, _)| key))
            .map_err(unwrapped)?;
        for model in models {
            table
                .write_record(model.0.iter().map(|(_, value)| inert(cell(value))))
                .map_err(unwrapped)?;
        }
        table.flush()
    })
}

/// Spaces part a list, and ` + ` a list of lists.
fn cell(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::List(values) => joined(
            values.iter().map(cell),
            if matches!(values.first(), Some(Value::List(_))) {
                " + "
            } else {
                " "
            },
        ),
        other => other.json(),
    }
}

/// A spreadsheet would run a cell that begins like a formula.
fn inert(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

pub fn info(deck: &Deck, chosen: &Chosen, geometry: bool, json: bool) -> Result<()> {
    let game = &*deck.game;
    let plan = Plan::new(&deck.spec, game, &chosen.cards)?;
    console::warn(plan.warnings());
    let mut facts = record! {
        "name" => deck.name(),
        "game" => deck.spec.game,
        "cards" => chosen.cards.len(),
        "sheets" => plan.sheets(),
        "cards_per_sheet" => plan.per_sheet(),
        "cards_in_whole_deck" => game.count(),
    }
    .and(game.figures());
    if let Some(owned) = &chosen.owned {
        facts = facts
            .with("owned", owned.len())
            .and(game.owned_figures(owned));
    }
    if geometry {
        let unsuited = || {
            deck.spec.unsuited(
                Message::with_flags("the geometry", "--geometry"),
                "the `set` deck, with four features",
            )
        };
        facts = facts.with("geometry", game.geometry().ok_or_else(unsuited)?);
    }
    console::emit_line(&if json {
        Value::from(facts).json()
    } else {
        joined(prose(&facts), "\n")
    })
}

fn prose(facts: &Record) -> Vec<String> {
    let words = |key: &str| key.replace('_', " ");
    let plain = |value: &Value| match value {
        Value::Count(count) => grouped(*count),
        Value::Real(share) => format!("{:.1}%", 100.0 * share),
        Value::Null => "too many to count".into(),
        other => cell(other),
    };
    let mut lines = Vec::new();
    for (key, value) in &facts.0 {
        let nested = match value {
            Value::Record(inner) => prose(inner),
            Value::List(rows) => {
                let rows = rows.iter().filter_map(|row| {
                    if let Value::Record(row) = row {
                        Some(&row.0)
                    } else {
                        None
                    }
                });
                let heading = rows
                    .clone()
                    .take(1)
                    .map(|row| row.iter().map(|(key, _)| words(key)).collect());
                aligned(
                    &heading
                        .chain(rows.map(|row| row.iter().map(|(_, value)| plain(value)).collect()))
                        .collect::<Vec<_>>(),
                )
            }
            _ => {
                lines.push(format!("{}: {}", words(key), plain(value)));
                continue;
            }
        };
        lines.push(format!("{}:", words(key)));
        lines.extend(nested.iter().map(|line| format!("  {line}")));
    }
    lines
}

fn aligned(table: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        table
            .iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        joined(
            row.iter()
                .enumerate()
                .map(|(column, text)| format!("{text:>0$}", width(column))),
            "  ",
        )
    };
    table.iter().map(line).collect()
}

pub fn check(game: &dyn Game, cards: &[String], json: bool) -> Result<()> {
    let cards: Vec<_> = cards
        .iter()
        .map(|card| game.find(card))
        .collect::<Result<_>>()?;
    require_distinct(&cards)?;
    let found = game.check(&cards)?;
    let mut lines: Vec<_> = cards
        .iter()
        .map(|&card| format!("{card} is {}.", game.code(card)))
        .collect();
    lines.extend(found.lines);
    let fields = record! { "cards" => cards }.and(found.fields);
    emit_verdict(Verdict { fields, lines }, json)
}

fn emit_verdict(verdict: Verdict, json: bool) -> Result<()> {
    console::emit_line(&if json {
        Value::from(verdict.fields).json()
    } else {
        verdict.lines.join("\n")
    })
}

pub fn solitaire(deck: &Deck, piles: &[String], json: bool) -> Result<()> {
    let place = Place::setting("piles");
    let game = &deck.game;
    let pile = |list: &String| {
        let ranges = select::parse_list(list, game.count()).map_err(|error| error.at(&place))?;
        let step = |(first, last): (Number, Number)| {
            (0..=first.abs_diff(last))
                .map(move |i| if first < last { first + i } else { first - i })
        };
        let cards: Vec<_> = ranges
            .into_iter()
            .flat_map(step)
            .take(DEEPEST_PILE + 1)
            .collect();
        match cards.len() > DEEPEST_PILE {
            true => Err(place.error(
                format!("a pile is over the limit of {DEEPEST_PILE} cards"),
                "deal shorter piles",
            )),
            false => Ok(cards),
        }
    };
    let piles: Vec<_> = piles.iter().map(pile).collect::<Result<_>>()?;
    require_distinct(&piles.concat()).map_err(|error| error.at(&place))?;
    let play = game.solitaire([&piles[0], &piles[1], &piles[2]]);
    let instead = "a deck whose sets are three cards, such as `set`";
    emit_verdict(
        play.ok_or_else(|| deck.spec.unsuited("solitaire", instead))?,
        json,
    )
}
