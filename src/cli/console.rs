//! Data goes to stdout, and messages to stderr. Neither panics on a closed pipe.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use crate::error::{Error, Result};

/// Prints a message on a line of stderr.
pub fn say(message: &str) {
    // With stderr gone there is no one to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints each warning on a line of stderr.
pub fn warn(warnings: &[String]) {
    for warning in warnings {
        say(&format!("warning: {warning}"));
    }
}

/// Lets `write` write to a buffered stdout.
pub fn stream(write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(|error| Error::writing(Path::new("to stdout"), error))
}

/// Writes bytes to stdout.
pub fn emit(bytes: &[u8]) -> Result<()> {
    stream(|out| out.write_all(bytes))
}

/// Writes text and a line end to stdout.
pub fn emit_line(text: &str) -> Result<()> {
    stream(|out| writeln!(out, "{text}"))
}
