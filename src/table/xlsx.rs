//! Excel's `.xlsx`. calamine reads the cells. It does not tell what is hidden, what is raised, or
//! which formula has no result, so that is read from the XML.

use std::{collections::BTreeMap, io::Cursor};

use calamine::{DataRef, Reader, SheetVisible, Xlsx, XlsxError};

use super::{
    contents::{Look, Oddity},
    raised::Height,
    shown::{self, Shown},
    unreadable::Attempt,
    workbook::{Position, Style, Workbook},
    zipped::{Attributes, Xml, Zip},
};

/// Reads each visible sheet.
pub fn read(zip: &mut Zip, workbook: &mut Workbook) -> Attempt<()> {
    let mut file = Xlsx::new(Cursor::new(zip.bytes))?;
    workbook.numbers.is_1904 = file.has_1904_epoch();
    let parts = Parts::find(zip)?;
    let raised = raised_strings(zip, parts.strings.as_deref())?;
    for listed in file.sheets_metadata().to_vec() {
        if listed.visible != SheetVisible::Visible {
            continue;
        }
        let mut reader = match file.worksheet_cells_reader(&listed.name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader?,
        };
        let path = parts.sheets.get(&listed.name).map_or("", String::as_str);
        let mut special = look_through(zip, path, &raised, workbook)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            let style = reader.styles().get(style);
            let format = style.and_then(|style| style.number_format.as_ref());
            let code = format.map_or("General", |format| &format.format_code);
            let numbers = &mut workbook.numbers;
            let shown =
                special
                    .remove(&cell.get_position())
                    .unwrap_or_else(|| match cell.get_value() {
                        DataRef::Empty => Shown::default(),
                        DataRef::String(text) => numbers.text(text.clone(), code),
                        DataRef::SharedString(text) => numbers.text((*text).into(), code),
                        DataRef::Int(whole) => numbers.number(*whole as f64, code),
                        DataRef::Float(real) => numbers.number(*real, code),
                        DataRef::DateTime(moment) => numbers.number(moment.as_f64(), code),
                        DataRef::Bool(is_true) => shown::truth(*is_true),
                        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                            (text.clone(), Some(Oddity::Respelt))
                        }
                        DataRef::Error(error) => (error.to_string(), Some(Oddity::Failed)),
                    });
            workbook.put(
                cell.get_position(),
                shown,
                style.map(style_of).unwrap_or_default(),
            )?;
        }
        drop(reader);
        for merged in file.merge_cells_by_sheet_name(&listed.name)? {
            workbook.merge(merged.start, merged.end);
        }
        workbook.end_sheet(listed.name)?;
    }
    Ok(())
}

fn style_of(style: &calamine::Style) -> Style {
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible());
    let color = fill.and_then(|fill| fill.get_color());
    let ground = color.map(|it| u32::from_be_bytes([0, it.red, it.green, it.blue]));
    let font = style.font.as_ref();
    Style {
        look: Look {
            is_bold: font.is_some_and(|font| font.is_bold()),
            ground: ground.filter(|&color| color != 0xFF_FFFF),
        },
        is_struck: font.is_some_and(|font| font.strikethrough),
    }
}

/// Where the files of a workbook are in its zip.
struct Parts {
    /// By the sheet's name.
    sheets: BTreeMap<String, String>,
    strings: Option<String>,
}

impl Parts {
    fn find(zip: &mut Zip) -> Attempt<Self> {
        let links = |zip: &mut Zip, folder: &str, path: &str| -> Attempt<Vec<[String; 3]>> {
            let link = |link: Attributes| {
                [
                    link.get("Id"),
                    link.get("Type"),
                    path_from(folder, &link.get("Target")),
                ]
            };
            elements(zip, path, "Relationship", link)
        };
        let of_kind = |links: &[[String; 3]], kind| {
            Some(links.iter().find(|link| link[1].ends_with(kind))?[2].clone())
        };
        let workbook =
            of_kind(&links(zip, "", "_rels/.rels")?, "/officeDocument").unwrap_or_default();
        let (folder, name) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));
        let links = links(zip, folder, &format!("{folder}_rels/{name}.rels"))?;
        let targets: BTreeMap<_, _> = links.iter().map(|[id, _, target]| (id, target)).collect();
        let sheet = |sheet: Attributes| {
            Some((sheet.get("name"), (*targets.get(&sheet.get("id"))?).clone()))
        };
        Ok(Self {
            sheets: elements(zip, &workbook, "sheet", sheet)?
                .into_iter()
                .flatten()
                .collect(),
            strings: of_kind(&links, "/sharedStrings").filter(|path| zip.has(path)),
        })
    }
}

/// What `read` makes of each element of this `name`.
fn elements<T>(
    zip: &mut Zip,
    path: &str,
    name: &str,
    read: impl Fn(Attributes) -> T,
) -> Attempt<Vec<T>> {
    let mut found = Vec::new();
    zip.visit(path, &mut |step| {
        if let Xml::Open(element, attributes) = step {
            found.extend((element == name).then(|| read(attributes)));
        }
        Ok(())
    })?;
    Ok(found)
}

/// The path that a link in `folder` leads to.
fn path_from(folder: &str, target: &str) -> String {
    match target.strip_prefix('/') {
        Some(from_the_top) => from_the_top.to_owned(),
        None => format!("{folder}{target}"),
    }
}

/// A string that is being read run by run.
#[derive(Default)]
struct Runs {
    text: String,
    run: String,
    height: Height,
    is_in_text: bool,
    /// A reading that stands above Japanese is not the cell's text.
    is_in_reading: bool,
    has_raised_run: bool,
}

impl Runs {
    fn hear(&mut self, step: &Xml) {
        match *step {
            Xml::Open("vertAlign", attributes) => {
                self.height = match &*attributes.get("val") {
                    "superscript" => Height::Raised,
                    "subscript" => Height::Lowered,
                    _ => Height::Level,
                }
            }
            Xml::Open("rPh", _) | Xml::Close("rPh") => self.is_in_reading ^= true,
            Xml::Open("t", _) => self.is_in_text = !self.is_in_reading,
            Xml::Text(text) if self.is_in_text => self.run += text,
            Xml::Close("t") => {
                self.is_in_text = false;
                self.has_raised_run |= self.height != Height::Level;
                self.text += &std::mem::take(&mut self.height).of(&std::mem::take(&mut self.run));
            }
            _ => {}
        }
    }

    /// The string so far, if some of it is raised or lowered. The next one starts.
    fn take(&mut self) -> Option<String> {
        let whole = std::mem::take(self);
        whole.has_raised_run.then_some(whole.text)
    }
}

/// The shared strings of which some part is raised or lowered, by their number.
fn raised_strings(zip: &mut Zip, path: Option<&str>) -> Attempt<BTreeMap<usize, String>> {
    let (mut raised, mut runs, mut number) = (BTreeMap::new(), Runs::default(), 0);
    let Some(path) = path else {
        return Ok(raised);
    };
    zip.visit(path, &mut |step| {
        runs.hear(&step);
        if let Xml::Close("si") = step {
            raised.extend(runs.take().map(|text| (number, text)));
            number += 1;
        }
        Ok(())
    })?;
    Ok(raised)
}

/// Hides what a sheet hides, and gives the cells that calamine would get wrong.
fn look_through(
    zip: &mut Zip,
    path: &str,
    raised: &BTreeMap<usize, String>,
    workbook: &mut Workbook,
) -> Attempt<BTreeMap<Position, Shown>> {
    let mut special = BTreeMap::new();
    // These count from 1. A row or a cell with no number follows the one before.
    let (mut row, mut column) = (0_u32, 0_u32);
    let (mut kind, mut value, mut formula) = (String::new(), String::new(), None);
    let (mut inside, mut runs) = (' ', Runs::default());
    let is_hidden = |attributes: Attributes, size| {
        matches!(&*attributes.get("hidden"), "1" | "true")
            || attributes.get(size).parse() == Ok(0.0)
    };
    zip.visit(path, &mut |step| {
        runs.hear(&step);
        match step {
            Xml::Open("col", attributes) if is_hidden(attributes, "width") => {
                let [first, last] =
                    ["min", "max"].map(|end| attributes.get(end).parse().unwrap_or(1_u32));
                workbook.hide_columns(first.saturating_sub(1), last.saturating_sub(1));
            }
            Xml::Open("row", attributes) => {
                (row, column) = (
                    attributes.get("r").parse().unwrap_or(row.saturating_add(1)),
                    0,
                );
                if is_hidden(attributes, "ht") {
                    workbook.hide_row(row.saturating_sub(1));
                }
            }
            Xml::Open("c", attributes) => {
                column = column_of(&attributes.get("r")).unwrap_or(column.saturating_add(1));
                (kind, value, formula) = (attributes.get("t"), String::new(), None);
            }
            Xml::Open("f", _) => (inside, formula) = ('f', Some("=".to_owned())),
            Xml::Open("v", _) => inside = 'v',
            Xml::Text(text) if inside == 'v' => value += text,
            Xml::Text(text) if inside == 'f' => *formula.get_or_insert_default() += text,
            Xml::Close("c") => {
                let shared = value
                    .parse()
                    .ok()
                    .filter(|_| kind == "s")
                    .and_then(|number| raised.get(&number));
                let text = runs.take().or(shared.cloned()).map(|text| (text, None));
                // A formula's result may be the empty text.
                let unknown = formula
                    .take()
                    .filter(|_| value.is_empty() && !matches!(&*kind, "str" | "inlineStr"));
                let shown = text.or(unknown.map(|formula| (formula, Some(Oddity::Uncalculated))));
                special.extend(
                    shown.map(|shown| ((row.saturating_sub(1), column.saturating_sub(1)), shown)),
                );
            }
            Xml::Close(_) => inside = ' ',
            _ => {}
        }
        Ok(())
    })?;
    Ok(special)
}

/// The column of an address such as `B7`, from 1.
fn column_of(address: &str) -> Option<u32> {
    let letters = address.bytes().take_while(u8::is_ascii_alphabetic).take(3);
    let column = letters.fold(0, |column, letter| {
        26 * column + u32::from(letter.to_ascii_uppercase() - b'A' + 1)
    });
    (column > 0).then_some(column)
}
