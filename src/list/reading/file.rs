//! The lines of a text file or a workbook.

use std::path::Path;

use super::{
    anki::Anki,
    choices::{Choices, has_list_ending},
    grid::{Cell, Grid, Line, MOST_ROWS, commonest, require_columns, require_room},
    heading, markup, numbering, separator, signs, titles,
};
use crate::{
    diagnostic::{Error, Place, Result, error, suggest, warning},
    input,
    phrase::first_few,
    spec::{GameTable, Text},
    table::{self, Oddity, Parting, Rows, SheetCell, Spelling, Table},
};

/// The largest list that is text, in megabytes.
const LIMIT_MB: u64 = 1;
/// A shorter sheet is taken for a cover or a note, if there is a longer one.
const FEWEST_ROWS: usize = 5;

/// The file's lines, of which titles and the heading are marked.
pub fn read(game: &GameTable, path: &Path, choices: &Choices) -> Result<Grid> {
    if path.extension().is_some() && !has_list_ending(path) {
        return Err(error!("unknown-kind-of-word-list", file = path));
    }
    let tables = table::read(game.input, path, LIMIT_MB, Spelling::Shown(game.language))?;
    let mut grid = Grid {
        name: Some(path.display().to_string()),
        is_from_file: true,
        sheets: tables
            .iter()
            .flat_map(|table| &table.sheet)
            .map(|sheet| sheet.name.clone())
            .collect(),
        ..Grid::default()
    };
    let table = chosen_table(&tables, &grid.sheets, choices.sheet.as_ref())?;
    input::require_unicode(&table.source)?;
    if let Some(Text { value, place }) = &choices.separator
        && value.contains(char::is_alphabetic)
        && !signs::NAMES.contains(&&*value.trim().to_lowercase())
        && !table.source.text.contains(value.trim())
    {
        return Err(error!("no-such-separator", name = value).at(place));
    }
    let anki = Anki::read(table);
    let given = choices
        .separator
        .as_ref()
        .map(|it| &*it.value)
        .or(anki.separator);
    match &table.sheet {
        Some(sheet) => add_sheet(&mut grid, table, &sheet.name, &sheet.cells),
        None => add_text(&mut grid, table, given, &anki)?,
    }
    if grid.sheets.len() > 1 && choices.sheet.is_none() {
        let others: Vec<_> = grid
            .sheets
            .iter()
            .filter(|&name| Some(name) != grid.sheet.as_ref())
            .collect();
        let (sheet, others) = (
            grid.sheet.clone().unwrap_or_default(),
            first_few(others.iter()),
        );
        grid.warnings.push(warning!(
            "one-sheet-of-words-read",
            file = path,
            sheet = sheet,
            others = others
        ));
    }
    without_notes_and_rules(&mut grid.lines);
    markup::remove(&mut grid.lines, anki.has_html);
    if given.is_none() {
        signs::spread_one_line(&mut grid.lines);
    }
    if let Some(line) = grid.lines.get(2 * MOST_ROWS) {
        require_room(grid.lines.len(), &line.place)?;
    }
    let has_heading = choices.heading.or(anki.is_export.then_some(false));
    numbering::remove(&mut grid.lines, has_heading != Some(false));
    signs::part(&mut grid, given);
    for line in &grid.lines {
        require_columns(line.cells.len(), &line.place)?;
    }
    markup::remove_stars(&mut grid.lines);
    anki.add_heading(&mut grid);
    titles::mark(&mut grid, has_heading);
    heading::mark(&mut grid, has_heading);
    Ok(grid)
}

/// The sheet that is `wanted`, or else the first that is long enough to be a list.
fn chosen_table<'a>(
    tables: &'a [Table],
    names: &[String],
    wanted: Option<&Text>,
) -> Result<&'a Table> {
    let Some(Text { value, place }) = wanted else {
        let is_long_enough = |table: &&Table| table.rows().nth(FEWEST_ROWS - 1).is_some();
        return Ok(tables.iter().find(is_long_enough).unwrap_or(&tables[0]));
    };
    if names.is_empty() {
        return Err(error!("text-has-no-sheets", file = &tables[0].source.name).at(place));
    }
    let plain = |name: &str| name.trim().to_lowercase();
    let named = names.iter().position(|name| plain(name) == plain(value));
    let numbered = || value.trim().parse::<usize>().ok()?.checked_sub(1);
    named
        .or_else(numbered)
        .and_then(|position| tables.get(position))
        .ok_or_else(|| {
            let remedy = suggest(value, names.iter().map(String::as_str));
            error!("no-such-sheet", name = value)
                .remedy(remedy)
                .at(place)
        })
}

fn add_sheet(grid: &mut Grid, table: &Table, name: &str, cells: &[SheetCell]) {
    grid.sheet = Some(name.into());
    let mut last_line = 0;
    for row in cells.chunk_by(|one, other| one.line == other.line) {
        let cell = |cell: &SheetCell| Cell {
            look: cell.look,
            fault: fault_of(cell),
            ..Cell::new(cell.column, &cell.text, &table.place(cell.span.clone()))
        };
        let place = table.place(row[0].span.start..row[row.len() - 1].span.end);
        let mut line = Line::new(row.iter().map(cell), &place);
        line.follows_gap = last_line > 0 && row[0].line > last_line + 1;
        if !line.cells.is_empty() {
            last_line = row[0].line;
            grid.lines.push(line);
        }
    }
    let respelt: Vec<_> = table
        .odd_cells(Oddity::Respelt)
        .map(|cell| format!("{}: {}", cell.address(), cell.text))
        .collect();
    if !respelt.is_empty() {
        let (file, cells) = (&table.source.name, first_few(respelt.iter()));
        grid.warnings
            .push(warning!("cells-may-be-respelt", file = file, cells = cells));
    }
}

fn fault_of(cell: &SheetCell) -> Option<Error> {
    match cell.oddity? {
        Oddity::Failed => Some(error!(
            "formula-fails-in-word-list",
            cell = cell.address(),
            text = &cell.text
        )),
        Oddity::Uncalculated => Some(error!("formula-has-no-result", cell = cell.address())),
        Oddity::Respelt | Oddity::Struck => None,
    }
}

/// Adds the lines of a text, parted by the separator that is `given` or found.
fn add_text(grid: &mut Grid, table: &Table, given: Option<&str>, anki: &Anki) -> Result<()> {
    let text = &table.source.text;
    let separator = separator::choose(grid, table, given, anki.start);
    let mut last_end = None;
    for row in Rows::new(text, Parting::Csv(separator)).filter(|row| row.span.start >= anki.start) {
        let place = table.place(row.span.clone());
        if row.has_open_quote && separator != b'\t' {
            return Err(error!("open-quote-in-word-list").at(&place));
        }
        let cells = row
            .cells
            .iter()
            .zip(1..)
            .filter(|(_, column)| !anki.is_apart(*column));
        let mut line = Line::new(
            cells.map(|(text, column)| Cell::new(column, text, &place)),
            &place,
        );
        line.is_quoted =
            row.cells.len() == 1 && row.text.starts_with('"') && row.cells[0] != row.text;
        let between = last_end.map_or("", |end| &text[end..row.span.start]);
        line.follows_gap = between.replace("\r\n", "\n").matches(['\r', '\n']).count() > 1;
        if !line.cells.is_empty() {
            last_end = Some(row.span.end);
            grid.lines.push(line);
        }
    }
    match separator {
        b'\t' => {
            close_gaps(&mut grid.lines);
            grid.lines.iter_mut().for_each(drop_dash_at_tab);
        }
        b',' => rejoin_phrases(&mut grid.lines, text),
        _ => {}
    }
    Ok(())
}

/// Where people line words up with several tabs, a cell's place says nothing of its column.
fn close_gaps(lines: &mut [Line]) {
    let widths = || lines.iter().map(|line| line.cells.len());
    let width = widths().max().unwrap_or(0);
    let last_columns = lines
        .iter()
        .filter_map(|line| Some(line.cells.last()?.column));
    if commonest(widths()) == Some(width) && last_columns.max() > Some(width) && width <= 2 {
        for line in lines {
            line.cells
                .iter_mut()
                .zip(1..)
                .for_each(|(cell, column)| cell.column = column);
        }
    }
}

/// People who line words up with a tab often type a dash beside it.
fn drop_dash_at_tab(line: &mut Line) {
    let [left, right] = &mut line.cells[..] else {
        return;
    };
    let is_words = |text: &&str| text.starts_with(char::is_alphabetic) && !text.ends_with(',');
    for dash in ["-", "–"] {
        if let Some(words) = left.text.strip_suffix(&format!(" {dash}")).filter(is_words) {
            left.text = words.into();
        }
        if let Some(words) = right
            .text
            .strip_prefix(&format!("{dash} "))
            .filter(is_words)
        {
            right.text = words.into();
        }
    }
}

/// A comma is a phrase's own if it is in brackets, or has a space after it in a row with too many cells.
fn rejoin_phrases(lines: &mut [Line], text: &str) {
    let width = commonest(
        lines
            .iter()
            .filter_map(|line| Some(line.cells.last()?.column)),
    )
    .unwrap_or(0);
    for line in lines {
        let is_cut = |cell: &Cell| cell.text.matches('(').count() > cell.text.matches(')').count();
        let has_cut_brackets = line.cells.iter().any(is_cut);
        if line.cells.len() <= width && !has_cut_brackets {
            continue;
        }
        let Place::Span(_, span) = &line.place else {
            continue;
        };
        let written = &text[span.clone()];
        let cells: Vec<&str> = separator::at_tight_commas(written).collect();
        if (cells.len() == width || has_cut_brackets && cells.len() > 1) && !written.contains('"') {
            let cells = cells
                .iter()
                .zip(1..)
                .map(|(text, column)| Cell::new(column, text, &line.place));
            line.cells = Line::new(cells, &line.place).cells;
        }
    }
}

/// Takes out the notes, which begin with `#` and a space, the lines of dashes, and Markdown's fences.
fn without_notes_and_rules(lines: &mut Vec<Line>) {
    let is_note = |line: &Line| {
        line.cells[0]
            .text
            .strip_prefix('#')
            .is_some_and(|rest| rest.trim_start_matches('#').starts_with(' '))
    };
    let is_rule = |cell: &Cell| {
        cell.text.len() >= 3
            && cell.text.chars().all(|it| "-=_~|:+ —–─".contains(it))
            && cell
                .text
                .matches(['-', '=', '_', '~', '—', '–', '─'])
                .count()
                >= 3
    };
    let mut kept: Vec<Line> = Vec::new();
    let is_fence = |line: &Line| line.lone_text().is_some_and(|text| text.starts_with("```"));
    for line in lines
        .drain(..)
        .filter(|line| !is_note(line) && !is_fence(line))
    {
        if !line.cells.iter().all(is_rule) {
            kept.push(line);
        } else if let Some(above) = kept.last_mut().filter(|_| !line.follows_gap) {
            above.is_underlined = true;
        }
    }
    *lines = kept;
}
