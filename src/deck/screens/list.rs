//! A deck's list as the web page's table shows it, and as a spec would hold it.

use std::{collections::BTreeMap, path::Path};

use super::view::Screens;
use crate::{
    deck::{Deck, spec_source},
    diagnostic::{Audience, Result},
    game::{Control, screens::data::for_browsers},
    games,
    input::Input,
    list::{
        List,
        reading::{self, Cell, Grid, Line, Role},
    },
    pictures::picture,
    spec::{ListOptions, SpecFile},
};

for_browsers! {
    /// A list, with all that was found out about it.
    pub struct ListTable {
        /// The name of its file or its folder. Null if the spec holds it.
        pub name: Option<String>,
        /// Whether it is a file, whose heading, sheet and separator can be chosen.
        pub is_from_file: bool,
        pub lines: Vec<ListLine>,
        /// The number of the column at each position of a line.
        pub columns: Vec<usize>,
        /// Those on the cards, the question first.
        pub chosen: Vec<usize>,
        pub sheet: Option<String>,
        pub sheets: Vec<String>,
        pub separator: Option<String>,
        pub doubt: Option<ListDoubt>,
    }

    /// A row, a heading or a title. Only a row has a number, from 1.
    pub struct ListLine {
        #[cfg_attr(feature = "typescript", ts(type = "'row' | 'heading' | 'title'"))]
        pub role: &'static str,
        pub number: usize,
        pub is_chosen: bool,
        pub cells: Vec<ListCell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub remark: Option<Remark>,
    }

    /// A word; or a picture, with what players call it.
    #[serde(untagged)]
    pub enum ListCell {
        Word(String),
        Picture { picture: String, name: String },
    }

    /// Why a row is left out, or what its mistake is and how to mend that.
    pub struct Remark {
        /// A row is `unread` if its file does not hold what one of its cells should show.
        #[cfg_attr(feature = "typescript", ts(type = "'leftOut' | 'mistake' | 'unread'"))]
        pub kind: &'static str,
        pub words: Vec<String>,
    }

    /// What only the user can settle, and the key that does.
    pub struct ListDoubt {
        #[cfg_attr(feature = "typescript", ts(type = "'heading' | 'separator' | 'columns'"))]
        pub key: &'static str,
        /// The separator in question.
        pub sign: Option<String>,
        pub cause: String,
    }
}

/// A list's rows in its chosen columns, each with whether it is chosen.
type Rows = Vec<(Vec<ListCell>, bool)>;

impl Screens<'_> {
    /// Whether the deck can be made from a list.
    pub fn takes_list(deck: &Deck) -> bool {
        let mut settings = deck.game.settings().into_iter();
        settings.any(|it| matches!(it.control, Control::Symbols))
    }

    /// The deck's list, if it has one, for a page in this language.
    pub fn list(deck: &Deck, language: &str) -> Option<ListTable> {
        let list = deck.game.list().filter(|list| list.is_own())?;
        let reader = Audience::speaking(language).at_the_form();
        let left_out = list.left_out.iter();
        let left_out: BTreeMap<_, _> = left_out.map(|row| (row.number, &row.why)).collect();
        Some(table(&list.grid, reader, |line| {
            Some(Remark {
                kind: "leftOut",
                words: vec![reader.say(left_out.get(&line.number)?)],
            })
        }))
    }

    /// The same for a spec that makes no deck. A workbook's numbers are in the language `printed`.
    pub fn list_of_spec(
        path: &str,
        input: &dyn Input,
        printed: &str,
        language: &str,
    ) -> Result<Option<ListTable>> {
        let reader = Audience::speaking(language).at_the_form();
        let mistake = |grid: &Grid, line: &Line| {
            let details = List::row(grid, line).err()?.details_for(reader);
            let is_unread = line.cells.iter().any(|cell| cell.fault.is_some());
            Some(Remark {
                kind: if is_unread { "unread" } else { "mistake" },
                words: vec![details.cause, details.remedy],
            })
        };
        let grid = read(path, input, printed)?;
        Ok(grid.map(|grid| table(&grid, reader, |line| mistake(&grid, line))))
    }

    /// The rows of a spec's list, with nothing that is not meant for cards. It fails if they are in doubt.
    pub fn bare_rows(path: &str, input: &dyn Input, printed: &str) -> Result<Rows> {
        let grid = read(path, input, printed)?.unwrap_or_default();
        if let Some(doubt) = grid.doubt {
            return Err(doubt.error);
        }
        let row = |line: &Line| {
            let mut shown = grid.columns.iter().filter_map(|&column| line.cell(column));
            match shown.find_map(|cell| cell.fault.clone()) {
                Some(fault) if line.is_chosen => Err(fault),
                _ => Ok((cells(line, &grid.columns), line.is_chosen)),
            }
        };
        grid.rows().map(row).collect()
    }
}

/// The list of the spec at `path`, if it has one.
fn read(path: &str, input: &dyn Input, printed: &str) -> Result<Option<Grid>> {
    let path = Path::new(path);
    let source = spec_source(path, input)?;
    let file = SpecFile::parse(&source, &games::table_names())?;
    let family = games::family(file.game().as_ref(), &file.start())?;
    let options = ListOptions {
        language: Some(printed.into()),
        ..ListOptions::default()
    };
    reading::read(&file.game_table(family.word, path, input, &options)?)
}

/// The grid as data. `remark` is asked about each chosen row.
fn table(grid: &Grid, reader: Audience, remark: impl Fn(&Line) -> Option<Remark>) -> ListTable {
    let columns: Vec<usize> = if grid.name.is_some() {
        grid.by_column().into_keys().collect()
    } else {
        let last_cells = grid.lines.iter().filter_map(|line| line.cells.last());
        let used = last_cells.map(|cell| cell.column);
        (1..=used.chain(grid.columns.clone()).max().unwrap_or(0)).collect()
    };
    let line = |line: &Line| ListLine {
        role: match line.role {
            Role::Row => "row",
            Role::Heading => "heading",
            Role::Title => "title",
        },
        number: line.number,
        is_chosen: line.is_chosen,
        cells: match line.role {
            Role::Title => line.cells.iter().map(cell).collect(),
            _ => cells(line, &columns),
        },
        remark: line.is_chosen.then(|| remark(line)).flatten(),
    };
    ListTable {
        name: grid.name.clone(),
        is_from_file: grid.is_from_file,
        lines: grid.lines.iter().map(line).collect(),
        chosen: grid.columns.clone(),
        columns,
        sheet: grid.sheet.clone(),
        sheets: grid.sheets.clone(),
        separator: grid.separator.clone(),
        doubt: grid.doubt.as_ref().map(|doubt| ListDoubt {
            key: doubt.key,
            sign: doubt.sign.clone(),
            cause: doubt.error.details_for(reader).cause,
        }),
    }
}

/// A line's cells in these columns, up to the last that it has.
fn cells(line: &Line, columns: &[usize]) -> Vec<ListCell> {
    let last = columns.iter().rposition(|&it| line.cell(it).is_some());
    let within = &columns[..last.map_or(0, |last| last + 1)];
    let at = |&column: &usize| {
        line.cell(column)
            .map_or(ListCell::Word(String::new()), cell)
    };
    within.iter().map(at).collect()
}

fn cell(cell: &Cell) -> ListCell {
    if cell.name.is_none() && !picture::is_picture(&cell.text) {
        return ListCell::Word(cell.text.clone());
    }
    ListCell::Picture {
        picture: cell.text.clone(),
        name: cell.name.clone().unwrap_or_default(),
    }
}
