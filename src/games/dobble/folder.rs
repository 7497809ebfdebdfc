//! Symbols from a folder of pictures.

use super::symbols::{self, Symbol};
use crate::{
    assets::picture,
    error::Result,
    spec::{GameTable, Text},
};

/// A symbol for each picture in the folder, in natural order: `2.png` comes before `10.png`.
pub fn read(table: &GameTable, folder: &Text) -> Result<Vec<Symbol>> {
    let path = table.path(folder);
    let entries = table.input.list(&path).map_err(|error| {
        folder.place.error(
            format!("cannot read the folder {}: {error}", path.display()),
            "check the name; a path in a spec counts from the spec's own folder",
        )
    })?;
    let names = entries
        .iter()
        .map(|name| name.to_string_lossy().into_owned());
    // A Mac leaves hidden files such as `._cat.jpg` beside the real ones.
    let is_picture =
        |name: &String| !name.starts_with('.') && picture::has_picture_extension(name.as_ref());
    let mut names: Vec<String> = names.filter(is_picture).collect();
    if names.is_empty() {
        return Err(folder.place.error(
            format!("{} holds no SVG, PNG, JPEG or WebP file", path.display()),
            "save the pictures in one of these formats, and in the folder itself",
        ));
    }
    symbols::require_room(names.len(), &folder.place)?;
    // By the name without its ending, so that `cat.png` comes before `cat 2.png`.
    let stem = |name: &str| name.rsplit_once('.').unwrap_or((name, "")).0.to_lowercase();
    names.sort_by(|a, b| natord::compare(&stem(a), &stem(b)).then(a.cmp(b)));
    let symbol = |name: String| {
        let file = match folder.value.trim_end_matches(['/', '\\']) {
            "" | "." => name,
            start => format!("{start}/{name}"),
        };
        Symbol::new(vec![folder.place.clone().holding(file)], &folder.place)
    };
    names.into_iter().map(symbol).collect()
}
