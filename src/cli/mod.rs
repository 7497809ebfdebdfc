//! The `deckpress` command: arguments, messages and progress.

mod args;
mod build;
mod console;
mod documents;
mod print_flags;
mod reports;

use std::{ffi::OsString, process::ExitCode};

use args::{Choosing, Cli, Command, DeckName};
use clap::{CommandFactory, FromArgMatches};
use print_flags::PrintFlags;

use crate::{Deck, error::Result, select::Chosen};

/// Runs the `deckpress` command with these arguments, the program's name first.
///
/// The status is 0 when done, 2 for bad input, and 1 for anything else.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let parsed = command_line()
        .try_get_matches_from(arguments)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let (cli, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(usage) => {
            // There is nowhere left to report a failure to print.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    match dispatch(cli.command, &print_flags::given(&matches)) {
        Err(error) if !error.is_closed_pipe() => {
            console::say(&error.clone().for_command().to_string());
            ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

fn command_line() -> clap::Command {
    Cli::command().mut_subcommands(print_flags::add_to)
}

fn dispatch(command: Command, flags: &PrintFlags) -> Result<()> {
    match command {
        Command::List { json } => reports::list(json.wanted),
        Command::New { template, output } => documents::new(&template, output),
        Command::Build {
            deck,
            output,
            choice,
        } => {
            let deck = load(&deck, flags)?;
            build::build(&deck, &choose(&deck, &choice)?, output.as_deref())
        }
        Command::Preview {
            deck,
            card,
            output,
            back,
        } => documents::preview(&load(&deck, flags)?, &card, back, output.path),
        Command::Cards {
            deck,
            format,
            choice,
        } => {
            let deck = load(&deck, flags)?;
            reports::cards(
                &*deck.game,
                &choose(&deck, &choice)?.cards,
                format.eq_ignore_ascii_case("csv"),
            )
        }
        Command::Info {
            deck,
            json,
            geometry,
            choice,
        } => {
            let deck = load(&deck, flags)?;
            reports::info(&deck, &choose(&deck, &choice)?, geometry, json.wanted)
        }
        Command::Check { deck, cards, json } => {
            reports::check(&*load(&deck, flags)?.game, &cards, json.wanted)
        }
        Command::Checklist {
            deck,
            output,
            choice,
        } => {
            let deck = load(&deck, flags)?;
            documents::checklist(&deck, &choose(&deck, &choice)?, output.path)
        }
        Command::Calibrate { output } => documents::calibrate(flags, output.path),
        Command::Rules { deck, output } => documents::rules(&load(&deck, flags)?, output.path),
        Command::Worksheet {
            deck,
            kind,
            count,
            seed,
            output,
            json,
        } => documents::worksheet(
            &load(&deck, flags)?,
            &kind,
            count.as_deref(),
            seed.value,
            output.path,
            json.wanted,
        ),
        Command::Solitaire { deck, piles, json } => {
            reports::solitaire(&load(&deck, flags)?, &piles, json.wanted)
        }
        Command::Play { deck, output, seed } => {
            documents::play(&load(&deck, flags)?, seed.value, output.path)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(), "deckpress", &mut script);
            console::emit(&script)
        }
    }
}

fn load(deck: &DeckName, flags: &PrintFlags) -> Result<Deck> {
    let mut deck = Deck::load(&deck.name)?;
    for (key, value) in flags {
        deck.set_print_option(key, value)?;
    }
    console::warn(deck.game.flaw());
    Ok(deck)
}

fn choose(deck: &Deck, choice: &Choosing) -> Result<Chosen> {
    let chosen = choice
        .selection()
        .apply(&*deck.game, &crate::output::Disk)?;
    console::warn(&chosen.warnings);
    Ok(chosen)
}
