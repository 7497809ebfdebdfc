//! Value goes to stdout, and messages to stderr. Neither panics on a closed pipe.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    path::Path,
};

use crate::error::{Error, Result};

pub fn say(message: &str) {
    // With stderr gone there is no one to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(warnings: impl IntoIterator<Item = impl Display>) {
    warnings
        .into_iter()
        .for_each(|warning| say(&format!("warning: {warning}")));
}

pub fn stream(write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(|error| Error::writing(Path::new("to stdout"), error))
}

pub fn emit(bytes: &[u8]) -> Result<()> {
    stream(|out| out.write_all(bytes))
}

pub fn emit_line(text: &str) -> Result<()> {
    stream(|out| writeln!(out, "{text}"))
}
