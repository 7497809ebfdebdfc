//! LibreOffice's `.ods`. It holds each cell as it shows, which calamine does not give; nor what is hidden.

use std::collections::BTreeMap;

use super::{
    contents::Oddity,
    raised::Height,
    shown::{Shown, Spelling},
    unreadable::Attempt,
    workbook::{Style, Workbook},
    zipped::{Attributes, Xml, Zip},
};

/// The file that has the sheets.
pub const CONTENT: &str = "content.xml";
/// Comments and drawings have text that is no cell's.
const APART: [&str; 5] = [
    "annotation",
    "frame",
    "custom-shape",
    "shapes",
    "tracked-changes",
];

/// A style of a sheet, a cell or a run of text.
#[derive(Default, Clone, Copy)]
struct Named {
    style: Style,
    height: Height,
    is_hidden: bool,
}

/// A cell that is being read.
#[derive(Default)]
struct Cell {
    /// None until its first paragraph.
    text: Option<String>,
    /// What stands for it if it has none.
    otherwise: Shown,
    kind: String,
    style: Style,
    repeats: u32,
}

/// Where the reading is.
#[derive(Default)]
struct Reader {
    styles: BTreeMap<String, Named>,
    style_name: String,
    /// The name of the sheet, unless it is hidden.
    sheet: Option<String>,
    row: u32,
    row_repeats: u32,
    is_row_hidden: bool,
    column: u32,
    /// The cells of this row that are not empty.
    cells: Vec<(u32, Cell)>,
    cell: Option<Cell>,
    is_in_paragraph: bool,
    height: Height,
    /// How many elements of [`APART`] are open.
    apart: usize,
}

/// Reads each visible sheet.
pub fn read(zip: &mut Zip, workbook: &mut Workbook) -> Attempt<()> {
    let mut reader = Reader::default();
    zip.visit(CONTENT, &mut |step| {
        match step {
            Xml::Open(name, _) if APART.contains(&name) => reader.apart += 1,
            Xml::Close(name) if APART.contains(&name) => reader.apart -= 1,
            _ if reader.apart > 0 => {}
            Xml::Open(name, attributes) => reader.open(name, attributes, workbook),
            Xml::Text(text) => reader.write(text),
            Xml::Close(name) => reader.close(name, workbook)?,
        }
        Ok(())
    })
}

impl Reader {
    fn open(&mut self, name: &str, attributes: Attributes, workbook: &mut Workbook) {
        let repeats = |name| attributes.get(name).parse().unwrap_or(1_u32).max(1);
        let is_hidden = || matches!(&*attributes.get("visibility"), "collapse" | "filter");
        let named = |styles: &BTreeMap<String, Named>| {
            styles
                .get(&attributes.get("style-name"))
                .copied()
                .unwrap_or_default()
        };
        match name {
            "style" => self.style_name = attributes.get("name"),
            "text-properties" | "table-cell-properties" | "table-properties" => {
                self.styles
                    .entry(self.style_name.clone())
                    .or_default()
                    .take_on(attributes);
            }
            "table" => {
                self.sheet = (!named(&self.styles).is_hidden).then(|| attributes.get("name"));
                (self.row, self.column) = (0, 0);
            }
            "table-column" => {
                let next = self
                    .column
                    .saturating_add(repeats("number-columns-repeated"));
                if is_hidden() && self.sheet.is_some() {
                    workbook.hide_columns(self.column, next - 1);
                }
                self.column = next;
            }
            "table-row" => {
                (self.column, self.row_repeats, self.is_row_hidden) =
                    (0, repeats("number-rows-repeated"), is_hidden());
            }
            "covered-table-cell" => {
                self.column = self
                    .column
                    .saturating_add(repeats("number-columns-repeated"))
            }
            "table-cell" => {
                let (value, formula) = (attributes.get("value"), attributes.get("formula"));
                let kind = attributes.get("value-type");
                let otherwise = match value.parse() {
                    Ok(number) if kind != "error" => workbook.numbers.number(number, "General"),
                    _ if !formula.is_empty() && kind.is_empty() => {
                        (formula, Some(Oddity::Uncalculated))
                    }
                    _ => (attributes.get("date-value"), None),
                };
                let (style, repeats) = (
                    named(&self.styles).style,
                    repeats("number-columns-repeated"),
                );
                self.cell = Some(Cell {
                    text: None,
                    otherwise,
                    kind,
                    style,
                    repeats,
                });
            }
            "p" => {
                self.is_in_paragraph = true;
                if let Some(cell) = &mut self.cell {
                    cell.text = Some(cell.text.take().map_or(String::new(), |text| text + "\n"));
                }
            }
            "span" => self.height = named(&self.styles).height,
            "s" | "tab" => self.write(" "),
            "line-break" => self.write("\n"),
            _ => {}
        }
    }

    fn write(&mut self, more: &str) {
        if let Some(Cell {
            text: Some(text), ..
        }) = self.cell.as_mut().filter(|_| self.is_in_paragraph)
        {
            *text += &self.height.of(more);
        }
    }

    fn close(&mut self, name: &str, workbook: &mut Workbook) -> Attempt<()> {
        match name {
            "span" => self.height = Height::Level,
            "p" => self.is_in_paragraph = false,
            "table-cell" => {
                let (column, cell) = (self.column, self.cell.take().unwrap_or_default());
                self.column = column.saturating_add(cell.repeats);
                if self.sheet.is_some() && !cell.shown(workbook.numbers.spelling).0.is_empty() {
                    self.cells.push((column, cell));
                }
            }
            "table-row" => {
                // Of hidden rows that are all alike, one tells enough.
                let shown_rows = if self.is_row_hidden {
                    1
                } else {
                    self.row_repeats
                };
                for (first, cell) in std::mem::take(&mut self.cells) {
                    if self.is_row_hidden {
                        workbook.hide_row(self.row);
                    }
                    let shown = cell.shown(workbook.numbers.spelling);
                    for row in self.row..self.row.saturating_add(shown_rows) {
                        for column in first..first.saturating_add(cell.repeats) {
                            workbook.put((row, column), shown.clone(), cell.style)?;
                        }
                    }
                }
                self.row = self.row.saturating_add(self.row_repeats);
            }
            "table" => workbook.end_sheet(self.sheet.take().unwrap_or_default())?,
            _ => {}
        }
        Ok(())
    }
}

impl Cell {
    fn shown(&self, spelling: Spelling) -> Shown {
        match &self.text {
            Some(text) if spelling != Spelling::Plain || self.kind != "float" => (
                text.clone(),
                (self.kind == "error").then_some(Oddity::Failed),
            ),
            _ => self.otherwise.clone(),
        }
    }
}

impl Named {
    /// Takes on what an element of properties says.
    fn take_on(&mut self, properties: Attributes) {
        let Style { look, is_struck } = &mut self.style;
        look.is_bold |= matches!(
            &*properties.get("font-weight"),
            "bold" | "600" | "700" | "800" | "900"
        );
        *is_struck |= !matches!(&*properties.get("text-line-through-style"), "" | "none");
        let ground = u32::from_str_radix(
            properties.get("background-color").trim_start_matches('#'),
            16,
        );
        look.ground = look
            .ground
            .or(ground.ok().filter(|&color| color != 0xFF_FFFF));
        self.is_hidden |= properties.get("display") == "false";
        // It is `super`, `sub` or a percentage of the font's size.
        match properties.get("text-position").split([' ', '%']).next() {
            None | Some("" | "0") => {}
            Some(shift) if shift == "sub" || shift.starts_with('-') => {
                self.height = Height::Lowered
            }
            Some(_) => self.height = Height::Raised,
        }
    }
}
