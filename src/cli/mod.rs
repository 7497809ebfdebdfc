//! The `deckpress` command: flags and messages. It does its work through [`Deck`] alone.

// A doc comment on a struct of flags would take the place of its subcommand's line of help.
#![allow(clippy::missing_docs_in_private_items)]

mod args;
mod build;
mod console;
mod documents;
mod lesson;
mod list_flags;
mod preview;
mod print_flags;
mod reports;
mod tuck_box;
mod watch;

use std::{ffi::OsString, process::ExitCode};

use args::{Choosing, Cli, Command, DeckName, OtherGame};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use print_flags::PrintFlags;

use crate::{
    Chosen, Deck,
    diagnostic::{Place, Result, error},
};

/// The subcommands that write files, and so take `--force`.
const WRITERS: [&str; 12] = [
    "new",
    "words",
    "build",
    "preview",
    "check",
    "checklist",
    "calibrate",
    "rules",
    "worksheet",
    "pack",
    "box",
    "play",
];

/// Runs the `deckpress` command with these arguments, the program's name first.
///
/// The status is 0 when done, 2 for bad input, and 1 for anything else.
/// Ctrl-C ends the whole process with status 1, unless the command stops by itself first.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // Making the print flags of every subcommand would take a tenth of a preview's time.
    let is_named = |name: &str| arguments.iter().any(|argument| argument == name);
    let parsed = command_line(is_named)
        .try_get_matches_from(&arguments)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let (cli, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(usage) => {
            // There is nowhere left to report a failure to print.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let (name, given) = matches.subcommand().expect("a subcommand is required");
    let flags = print_flags::given(name, given);
    let is_forced = WRITERS.contains(&name) && given.get_flag("force");
    console::speak(given.try_get_one("code").ok().flatten());
    match watch::watched(|| dispatch(cli.command, &flags, is_forced)) {
        Err(error) if !error.is_closed_pipe() => {
            let status = if error.is_bad_input() { 2 } else { 1 };
            console::report(&error);
            ExitCode::from(status)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Every subcommand. Those whose names are wanted have their print flags, and `--force`.
fn command_line(is_wanted: impl Fn(&str) -> bool) -> clap::Command {
    Cli::command().mut_subcommands(|subcommand| {
        if is_wanted(subcommand.get_name()) {
            print_flags::add_to(with_force(subcommand))
        } else {
            subcommand
        }
    })
}

/// The subcommand with `--force`, if it writes files.
fn with_force(subcommand: clap::Command) -> clap::Command {
    if !WRITERS.contains(&subcommand.get_name()) {
        return subcommand;
    }
    let force = Arg::new("force").long("force").action(ArgAction::SetTrue);
    subcommand
        .arg(force.help("Replace a file that deckpress did not write, or that was edited since"))
}

fn dispatch(command: Command, flags: &PrintFlags, is_forced: bool) -> Result<()> {
    let is_pack = matches!(command, Command::Pack { .. });
    let load = |named: DeckName| {
        let deck = load(&named, flags, is_forced)?;
        if named.list.pupils.is_some() && !is_pack && !deck.has_a_card_for_each_pupil() {
            return Err(error!("pupils-change-nothing").at(&Place::setting("pupils")));
        }
        Ok(deck)
    };
    let load_for = |game: OtherGame, named: DeckName| {
        let mut deck = load(named)?;
        game.word.map(|word| deck.set_game(&word)).transpose()?;
        Result::<Deck>::Ok(deck)
    };
    match command {
        Command::List { json } => reports::list(json.wanted),
        Command::New { template, output } => documents::new(&template, output, is_forced),
        Command::Words { code, output } => documents::words(&code, output, is_forced),
        Command::Build {
            deck,
            output,
            cut_file,
            choice,
        } => build::build(
            &choose(&load(deck)?, &choice)?,
            output.as_deref(),
            cut_file.as_deref(),
        ),
        Command::Preview {
            deck,
            output,
            json,
            shown,
            choice,
        } => {
            let deck = load(deck)?;
            let format = preview::format(flags, output.path.as_deref())?;
            match shown.one_card(&deck, choice.leaves_cards_out())? {
                Some(card) => shown.card(&deck, card, format, output.path, json.wanted),
                None => shown.figure(&choose(&deck, &choice)?, format, output.path, json.wanted),
            }
        }
        Command::Cards {
            deck,
            format,
            bom,
            choice,
        } => reports::cards(&choose(&load(deck)?, &choice)?, &format, bom),
        Command::Info {
            deck,
            json,
            geometry,
            choice,
        } => reports::info(&choose(&load(deck)?, &choice)?, geometry, json.wanted),
        Command::Check {
            deck,
            cards,
            output,
            json,
        } => documents::check(&load(deck)?, &cards, output, json.wanted),
        Command::Checklist {
            deck,
            output,
            choice,
        } => documents::checklist(&choose(&load(deck)?, &choice)?, output.path),
        Command::Calibrate { language, output } => {
            documents::calibrate(flags, language.code.as_deref(), output.path, is_forced)
        }
        Command::Rules {
            deck,
            game,
            teacher,
            output,
            choice,
        } => documents::rules(
            &choose(&load_for(game, deck)?, &choice)?,
            teacher,
            output.path,
        ),
        Command::Worksheet {
            deck,
            puzzles,
            output,
            key,
            json,
            choice,
        } => {
            let deck = load(deck)?;
            let puzzles =
                choose(&deck, &choice)?.puzzles(&puzzles.worksheet(choice.seed(&deck)))?;
            lesson::worksheet(&puzzles, output.path, key, json.wanted)
        }
        Command::Pack {
            deck,
            game,
            class,
            output,
            choice,
        } => {
            let pupils = deck.list.pupils.clone();
            let deck = load_for(game, deck)?;
            let pack = class.pack(pupils, choice.seed(&deck));
            lesson::pack(&choose(&deck, &choice)?, &pack, output.path)
        }
        Command::Box {
            deck,
            cards,
            output,
            json,
            choice,
        } => {
            let deck = load(deck)?;
            tuck_box::write_box(&choose(&deck, &choice)?, cards, output.path, json.wanted)
        }
        Command::Solitaire { deck, piles, json } => {
            let play = load(deck)?.solitaire([&piles[0], &piles[1], &piles[2]])?;
            reports::emit(&play, json.wanted)
        }
        Command::Play {
            deck,
            game,
            output,
            choice,
        } => {
            let deck = load_for(game, deck)?;
            documents::play(&choose(&deck, &choice)?, choice.seed(&deck), output.path)
        }
        Command::Licences => console::emit(include_bytes!("../../NOTICES.txt")),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(|_| true), "deckpress", &mut script);
            console::emit(&script)
        }
    }
}

/// The deck with its language and the print flags applied. Its warnings are printed.
fn load(named: &DeckName, flags: &PrintFlags, is_forced: bool) -> Result<Deck> {
    let list = named.list.options(named.language.code.as_ref());
    let mut deck = Deck::load_with(&named.name, &list)?;
    deck.set_force(is_forced);
    if let Some(language) = &named.language.code {
        deck.set_language(language)?;
    }
    for (key, value) in flags {
        deck.set_print_option(key, value)?;
    }
    if let Some(reading) = deck.how_list_was_read() {
        console::say(&reading.message());
    }
    console::warn(&deck.warnings());
    Ok(deck)
}

/// The cards that the flags choose. The warnings about them are printed.
fn choose<'a>(deck: &'a Deck, choice: &Choosing) -> Result<Chosen<'a>> {
    let chosen = deck.choose(&choice.selection(deck))?;
    console::warn(chosen.warnings());
    Ok(chosen)
}
