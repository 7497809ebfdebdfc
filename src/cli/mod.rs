//! The `deckpress` command: arguments, messages and progress.

mod args;
mod build;
mod console;
mod documents;
mod reports;

use std::{ffi::OsString, process::ExitCode};

use args::{Choosing, Cli, Command, DeckName, Flags};
use clap::{CommandFactory, Parser};

use crate::{Deck, error::Result, games::Game, select::Chosen};

/// Runs the `deckpress` command with these arguments, the program's name first.
///
/// The status is 0 when done, 2 for bad input, and 1 for anything else.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        Err(usage) => {
            // There is nowhere left to report a failure to print.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    match dispatch(command) {
        Err(error) if !error.is_closed_pipe() => {
            console::say(&error.clone().for_command().to_string());
            ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

fn dispatch(command: Command) -> Result<()> {
    match command {
        Command::List { json } => reports::list(json.wanted),
        Command::New { template, output } => documents::new(&template, output),
        Command::Build {
            deck,
            output,
            choice,
            print,
        } => {
            let deck = load(&deck, &print)?;
            build::build(&deck, &choose(&deck, &choice)?, output.as_deref())
        }
        Command::Preview {
            deck,
            card,
            output,
            back,
            print,
        } => documents::preview(&load(&deck, &print)?, &card, back, output.path),
        Command::Cards {
            deck,
            format,
            choice,
        } => {
            let deck = load(&deck, &())?;
            reports::cards(
                &deck.game,
                &choose(&deck, &choice)?.cards,
                format.eq_ignore_ascii_case("csv"),
            )
        }
        Command::Info {
            deck,
            json,
            geometry,
            choice,
            print,
        } => {
            let deck = load(&deck, &print)?;
            reports::info(&deck, &choose(&deck, &choice)?, geometry, json.wanted)
        }
        Command::Check { deck, cards, json } => {
            reports::check(&load(&deck, &())?.game, &cards, json.wanted)
        }
        Command::Checklist {
            deck,
            output,
            choice,
            print,
        } => {
            let deck = load(&deck, &print)?;
            documents::checklist(&deck, &choose(&deck, &choice)?, output.path)
        }
        Command::Calibrate { output, print } => documents::calibrate(&print, output.path),
        Command::Rules {
            deck,
            output,
            print,
        } => documents::rules(&load(&deck, &print)?, output.path),
        Command::Worksheet {
            deck,
            kind,
            count,
            seed,
            output,
            json,
            print,
        } => documents::worksheet(
            &load(&deck, &print)?,
            &kind,
            count.as_deref(),
            seed.value,
            output.path,
            json.wanted,
        ),
        Command::Solitaire { deck, piles, json } => {
            reports::solitaire(&load(&deck, &())?.game, &piles, json.wanted)
        }
        Command::Play {
            deck,
            output,
            seed,
            print,
        } => documents::play(&load(&deck, &print)?, seed.value, output.path),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "deckpress", &mut script);
            console::emit(&script)
        }
    }
}

fn load(deck: &DeckName, flags: &impl Flags) -> Result<Deck> {
    let mut deck = Deck::load(&deck.name)?;
    flags.apply(&mut deck.spec.print)?;
    if let Game::SetLike(game) = &deck.game {
        console::warn(game.lacks_sets());
    }
    Ok(deck)
}

fn choose(deck: &Deck, choice: &Choosing) -> Result<Chosen> {
    let chosen = choice.selection().apply(&deck.game)?;
    console::warn(&chosen.warnings);
    Ok(chosen)
}
