//! Reading users' files, each up to a stated size.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use crate::error::{Error, Place, Result, Source};

pub fn read_bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Error::input(
                format!("cannot read {}: {error}", path.display()),
                "check the name; a path in a spec counts from the spec's own folder",
            )
            .about(path)
        })?;
    if bytes.len() as u64 > limit {
        return Err(Error::input(
            format!("{} is over the limit of {limit_mb} MB", path.display()),
            "check that it is the right file, or make it smaller",
        )
        .about(path));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<Arc<Source>> {
    let bytes = read_bytes(path, limit_mb)?;
    Ok(Arc::new(Source {
        name: path.display().to_string(),
        text: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
    }))
}

/// Refuses text that lost a character in [`read_text`].
pub fn require_unicode(source: &Arc<Source>) -> Result<()> {
    match source.text.find(['\u{FFFD}', '\0']) {
        Some(at) => Err(Place::Span(source.clone(), at..at)
            .error("this file is not UTF-8 text", "save it again as UTF-8")),
        None => Ok(()),
    }
}
