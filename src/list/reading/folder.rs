//! Rows from a folder of pictures.

use std::{ffi::OsString, path::Path};

use super::grid::{Cell, Grid, Line, require_room};
use crate::{
    diagnostic::{Error, Result, Warning, error, warning},
    phrase::first_few,
    pictures::picture::has_picture_extension,
    spec::{GameTable, Text},
};

/// The endings of scans, cameras' raw files and drawing programs' own. Such a file often lies
/// beside a JPEG or PNG of itself, so it gives no row.
const OTHER_PICTURES: &str =
    "tif tiff pdf eps ai psd xcf odg wmf emf ico jp2 jxl dng cr2 cr3 nef arw";

/// A row for each picture in the folder, in natural order: `2.png` comes before `10.png`.
pub fn read(table: &GameTable, folder: &Text) -> Result<Grid> {
    let mut warnings = Vec::new();
    let path = table.path(folder);
    let unreadable = |error| error!("cannot-read-folder", folder = &*path, reason = &error);
    let files = visible(table.input.list(&path).map_err(unreadable)?);
    let (others, mut names): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|name| is_other_picture(name));
    names.retain(|name| has_picture_extension(name.as_ref()));
    let mut inner = visible(table.input.folders(&path).map_err(unreadable)?);
    inner.retain(|name| may_hold_pictures(table, &path.join(name)));

    if !inner.is_empty() {
        let names = first_few(inner.iter());
        warnings.push(warning!(
            "inner-folders-passed-over",
            folder = &*path,
            names = names
        ));
    }
    if !others.is_empty() {
        let names = first_few(others.iter());
        warnings.push(warning!(
            "other-formats-passed-over",
            folder = &*path,
            names = names
        ));
    }
    if names.is_empty() {
        let error = error!("folder-has-no-pictures", folder = &*path);
        return Err(warnings
            .iter()
            .map(Warning::message)
            .fold(error, Error::or_else));
    }
    require_room(names.len(), &folder.place)?;
    // By the name without its ending, so that `cat.png` comes before `cat 2.png`.
    let stem = |name: &str| name.rsplit_once('.').unwrap_or((name, "")).0.to_lowercase();
    names.sort_by(|a, b| natord::compare(&stem(a), &stem(b)).then(a.cmp(b)));
    let row = |name: String| {
        let file = match folder.value.trim_end_matches(['/', '\\']) {
            "" | "." => name,
            start => format!("{start}/{name}"),
        };
        Line::new([Cell::new(1, &file, &folder.place)], &folder.place)
    };
    Ok(Grid {
        lines: names.into_iter().map(row).collect(),
        name: Some(path.display().to_string()),
        warnings,
        ..Grid::default()
    })
}

/// The names in order, without hidden ones. A Mac leaves such as `._cat.jpg` beside the real files.
fn visible(names: Vec<OsString>) -> Vec<String> {
    let names = names.iter().map(|name| name.to_string_lossy().into_owned());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

fn is_other_picture(name: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    OTHER_PICTURES
        .split(' ')
        .any(|other| ending.eq_ignore_ascii_case(other))
}

/// Whether a folder has a picture, or more folders.
fn may_hold_pictures(table: &GameTable, folder: &Path) -> bool {
    let files = visible(table.input.list(folder).unwrap_or_default());
    let folders = visible(table.input.folders(folder).unwrap_or_default());
    !folders.is_empty()
        || files
            .iter()
            .any(|name| has_picture_extension(name.as_ref()))
}
