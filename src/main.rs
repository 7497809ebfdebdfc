//! The `deckpress` command.

fn main() -> std::process::ExitCode {
    deckpress::run(std::env::args_os())
}
