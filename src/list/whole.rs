//! A game's list: the rows that are in it, and those that are not, each with the reason.

use std::collections::BTreeSet;

use super::{
    clashes::{self, Taken},
    codes,
    form::Form,
    reading::{self, Cell, Grid, Line, Role, quoted},
    row::Row,
    sums,
};
use crate::{
    diagnostic::{Error, Message, Part, Result, Warning, error, message, warning},
    phrase::{first_few, joined},
    report::{Record, Value, record},
    spec::GameTable,
};

/// The rows that a user chose.
#[derive(Debug)]
pub struct List {
    /// Those in the game, in the order in which they were given.
    pub rows: Vec<Row>,
    /// The others.
    pub left_out: Vec<LeftOut>,
    /// How they were read.
    pub grid: Grid,
}

/// A row that is not in the game.
#[derive(Debug)]
pub struct LeftOut {
    /// Its place among the rows, from 1.
    pub number: usize,
    /// Its cells.
    pub texts: Vec<String>,
    /// The reason.
    pub why: Message,
    /// What its question and its answer mean.
    meanings: [String; 2],
}

impl List {
    /// Reads the list that `table` or the caller gives. None if neither gives one.
    pub fn read(table: &GameTable) -> Result<Option<Self>> {
        let Some(grid) = reading::read(table)? else {
            return Ok(None);
        };
        if let Some(doubt) = &grid.doubt {
            return Err(doubt.error.clone());
        }
        let (mut rows, mut left_out, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for line in grid.rows().filter(|line| line.is_chosen) {
            match Self::row(&grid, line) {
                Ok(Some(row)) => rows.push(row),
                Ok(None) => left_out.push(LeftOut {
                    number: line.number,
                    texts: Vec::new(),
                    why: message!("row-is-empty"),
                    meanings: Default::default(),
                }),
                Err(fault) => faults.push((line.number, fault)),
            }
        }
        if let [(_, first), others @ ..] = &faults[..] {
            let rows = joined(others.iter().map(|(number, _)| number), ", ");
            let more = message!("more-rows-at-fault", count = others.len(), rows = rows);
            return Err(others
                .first()
                .map_or(first.clone(), |_| first.clone().or_else(more)));
        }
        codes::tell_apart(&mut rows);
        Ok(Some(Self {
            rows,
            left_out,
            grid,
        }))
    }

    /// As [`Self::read`], or else a game's own `rows`, written as `question|answer;…`.
    pub fn read_or(table: &GameTable, rows: &str) -> Result<Self> {
        if let Some(list) = Self::read(table)? {
            return Ok(list);
        }
        let place = &table.place;
        let row = |(text, number): (&str, usize)| {
            let forms = text
                .split('|')
                .map(|text| Form::new(&Cell::new(1, text, place), None));
            Row::new(number, forms.collect::<Result<_>>()?, place)
        };
        Ok(Self {
            rows: rows.split(';').zip(1..).map(row).collect::<Result<_>>()?,
            left_out: Vec::new(),
            grid: Grid {
                place: place.clone(),
                ..Grid::default()
            },
        })
    }

    /// Whether it is the user's.
    pub fn is_own(&self) -> bool {
        !self.grid.lines.is_empty()
    }

    /// The row of a line's cells in the chosen columns. None if it has none there.
    pub fn row(grid: &Grid, line: &Line) -> Result<Option<Row>> {
        let cells = grid.columns.iter().filter_map(|&column| line.cell(column));
        let forms: Vec<Form> = cells
            .map(|cell| Form::new(cell, grid.pictures.as_deref()))
            .collect::<Result<_>>()?;
        (!forms.is_empty())
            .then(|| Row::new(line.number, forms, &line.place))
            .transpose()
    }

    /// Leaves out each row that shares a form, a value or a name with an earlier one.
    pub fn leave_out_clashes(&mut self) {
        let mut taken = Taken::default();
        self.leave_out(|row| taken.add(row).err());
        self.leave_out_crossed();
    }

    /// A row that is left out is still true. Where it takes one row's question to another's answer,
    /// this leaves out the later of those too.
    pub fn leave_out_crossed(&mut self) {
        let links = self.left_out.iter().map(|row| (row.number, &row.meanings));
        let mut reasons = clashes::crossed(&self.rows, links);
        self.leave_out(|row| reasons.remove(&row.number));
    }

    /// A warning for the rows that have an empty cell in a list of pairs.
    pub fn lacking_answers(&self) -> Option<Warning> {
        let numbers = BTreeSet::from_iter(self.rows.iter().map(|row| row.number));
        let is_lone = |line: &&Line| {
            let cells = self
                .grid
                .columns
                .iter()
                .filter_map(|&column| line.cell(column));
            numbers.contains(&line.number) && cells.count() == 1
        };
        let lone = Vec::from_iter(self.grid.rows().filter(is_lone));
        let first = lone.first().filter(|_| 2 * lone.len() < numbers.len())?;
        let rows = joined(lone.iter().map(|line| line.number), ", ");
        Some(warning!("rows-lack-answers", count = lone.len(), rows = rows).at(&first.place))
    }

    /// Leaves out each row for which `why` gives a reason.
    pub fn leave_out(&mut self, mut why: impl FnMut(&Row) -> Option<Message>) {
        self.rows.retain(|row| {
            let Some(why) = why(row) else {
                return true;
            };
            let texts = row.texts().map(String::from).collect();
            self.left_out.push(LeftOut {
                number: row.number,
                texts,
                why,
                meanings: row.meanings(),
            });
            false
        });
        self.left_out.sort_by_key(|row| row.number);
    }

    /// Refuses a list that has fewer rows in the game than `least`, or more than `most`.
    pub fn require_rows(&self, least: usize, most: usize) -> Result<()> {
        let count = self.rows.len();
        if count < least {
            return Err(self.refused(error!("too-few-rows", count = count, least = least)));
        }
        if count > most {
            let (first, last) = (self.rows[0].number, self.rows[most - 1].number);
            let example = format!("{first}-{last}");
            return Err(error!(
                "too-many-rows",
                count = count,
                most = most,
                example = example
            )
            .at(&self.grid.place));
        }
        Ok(())
    }

    /// `error`, as a fault of the whole list. What was passed over may be its cause, so it tells of that.
    pub fn refused(&self, error: Error) -> Error {
        let warnings = self.warnings();
        let messages = warnings.iter().map(Warning::message);
        messages.fold(error.at(&self.grid.place), Error::or_else)
    }

    /// What is doubtful in it, with every row that is left out.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.grid.warnings.clone();
        if !self.left_out.is_empty() {
            let named = self.left_out.iter().map(|row| {
                let texts = quoted(row.texts.iter().map(String::as_str));
                message!(
                    "row-left-out",
                    row = row.number.to_string(),
                    texts = texts,
                    cells = row.texts.len(),
                    why = row.why.clone()
                )
            });
            warnings.push(
                warning!(
                    "rows-left-out",
                    count = self.left_out.len(),
                    rows = Part::Clauses(named.map(Part::from).collect())
                )
                .at(&self.grid.place),
            );
        }
        warnings.extend(self.false_sums());
        warnings
    }

    /// Where most rows are true sums, a warning that names those that are false.
    fn false_sums(&self) -> Option<Warning> {
        let verdict = |row: &Row| {
            let first = row.texts().next()?;
            let verdicts = row
                .texts()
                .skip(1)
                .filter_map(|other| sums::is_true(first, other));
            verdicts.reduce(|one, other| one && other)
        };
        let verdicts: Vec<_> = self
            .rows
            .iter()
            .filter_map(|row| Some((row, verdict(row)?)))
            .collect();
        let wrong: Vec<&Row> = verdicts
            .iter()
            .filter(|(_, is_true)| !is_true)
            .map(|(row, _)| *row)
            .collect();
        let first = wrong
            .first()
            .filter(|_| 2 * (verdicts.len() - wrong.len()) > self.rows.len())?;
        let named = wrong.iter().map(|row| {
            message!(
                "row-with-texts",
                row = row.number.to_string(),
                texts = quoted(row.texts())
            )
        });
        Some(
            warning!(
                "sums-are-false",
                count = wrong.len(),
                rows = Part::all(named)
            )
            .at(&first.forms[0].text.place),
        )
    }

    /// How its file or its folder was read, in one sentence. None if the spec holds it.
    pub fn reading(&self) -> Option<Message> {
        let grid = &self.grid;
        let mut from = Part::from(grid.name.as_ref()?);
        if let Some(sheet) = grid.sheet.as_ref().filter(|_| grid.sheets.len() > 1) {
            from = message!("list-in-sheet", file = from, sheet = sheet).into();
        }
        let passed = Vec::from_iter(
            self.passed_over()
                .map(|line| joined(line.cells.iter().map(|cell| &cell.text), " | ")),
        );
        Some(message!(
            "list-read",
            from = from,
            count = grid.rows().filter(|line| line.is_chosen).count(),
            column_count = grid.columns.len(),
            columns = Part::all(grid.columns.iter().map(ToString::to_string)),
            passed_count = passed.len(),
            passed = first_few(
                passed
                    .iter()
                    .map(|text| text.replace(char::is_control, " "))
            ),
            first = quoted(self.rows.first()?.texts()),
        ))
    }

    fn passed_over(&self) -> impl Iterator<Item = &Line> {
        self.grid.lines.iter().filter(|line| line.role != Role::Row)
    }

    /// The field `list` of `info`.
    pub fn figures(&self) -> Record {
        let left_out = |row: &LeftOut| {
            let why = Warning::new(row.why.clone());
            record! { "row" => row.texts.clone(), "number" => row.number, "why" => why }
        };
        let texts = |line: &Line| Value::list(line.cells.iter().map(|cell| &*cell.text));
        record! {
            "rows" => Value::list(self.rows.iter().map(|row| Value::list(row.texts()))),
            "left_out" => Value::list(self.left_out.iter().map(left_out)),
            "passed_over" => Value::list(self.passed_over().map(texts)),
            "columns" => self.grid.columns.clone(),
        }
    }
}
