//! Excel's older `.xls`, as [MS-XLS] describes it. calamine gives its values alone: not their formats,
//! nor what is hidden or raised. So its records are read here.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use super::{
    contents::{Look, Oddity},
    raised::Height,
    records::{Record, records},
    shown::{self, Shown},
    unreadable::{Attempt, Unreadable},
    workbook::{Style, Workbook},
};
use crate::diagnostic::message;

// The kinds of record, by their names in that description.
const BOF: u16 = 0x809;
const EOF: u16 = 0x00A;
const FILE_PASS: u16 = 0x02F;
const DATE_1904: u16 = 0x022;
const FONT: u16 = 0x031;
const FORMAT: u16 = 0x41E;
const XF: u16 = 0x0E0;
const BOUND_SHEET: u16 = 0x085;
const SST: u16 = 0x0FC;
const ROW: u16 = 0x208;
const COL_INFO: u16 = 0x07D;
const MERGE_CELLS: u16 = 0x0E5;
const NUMBER: u16 = 0x203;
const RK: u16 = 0x27E;
const MUL_RK: u16 = 0x0BD;
const LABEL_SST: u16 = 0x0FD;
const LABEL: u16 = 0x204;
const BOOL_ERR: u16 = 0x205;
const FORMULA: u16 = 0x006;
const STRING: u16 = 0x207;
/// The version of Excel 97 and all later ones.
const BIFF8: u16 = 0x600;
/// The palette's numbers for white.
const WHITES: [u16; 3] = [1, 9, 65];

/// What all sheets share.
#[derive(Default)]
struct Globals {
    /// Whether each is bold, whether it is struck through, and where it stands.
    fonts: Vec<(bool, bool, Height)>,
    codes: BTreeMap<u16, String>,
    /// Each style of a cell, with the number of its format.
    styles: Vec<(Style, u16)>,
    /// The names of the visible worksheets, by where each starts.
    sheets: BTreeMap<usize, String>,
    strings: Vec<String>,
}

/// A cell's value.
enum Value {
    Number(f64),
    Text(String),
    Other(Shown),
}

/// Reads each visible sheet.
pub fn read(bytes: &[u8], workbook: &mut Workbook) -> Attempt<()> {
    let too_old_or_locked = || Unreadable(message!("workbook-old-or-locked"));
    let mut stream = Vec::new();
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let inner = file
        .open_stream("Workbook")
        .map_err(|_| too_old_or_locked())?;
    inner.take(bytes.len() as u64).read_to_end(&mut stream)?;
    let mut globals = Globals::default();
    let (mut sheet, mut depth) = (None, 0);
    // The cell whose formula gave a text, which is in a later record.
    let mut waiting = [0; 3];
    for mut record in records(&stream) {
        match record.kind {
            FILE_PASS => return Err(too_old_or_locked()),
            BOF => {
                if record.short()? != BIFF8 && record.start == 0 {
                    return Err(too_old_or_locked());
                }
                // A chart has a part of its own within its sheet's.
                depth += 1;
                sheet = sheet.or(globals.sheets.remove(&record.start));
            }
            EOF => {
                depth -= 1;
                if let Some(name) = sheet.take_if(|_| depth == 0) {
                    workbook.end_sheet(name)?;
                }
            }
            DATE_1904 => workbook.numbers.is_1904 = record.short()? == 1,
            FONT | FORMAT | XF | BOUND_SHEET | SST => globals.add(record)?,
            _ if sheet.is_some() && depth == 1 => {
                globals.read_in_sheet(record, &mut waiting, workbook)?
            }
            _ => {}
        }
    }
    if depth > 0 || !globals.sheets.is_empty() {
        return Err(Unreadable(message!("workbook-lacks-a-part")));
    }
    Ok(())
}

impl Globals {
    fn add(&mut self, mut record: Record) -> Attempt<()> {
        match record.kind {
            FONT => {
                let [_, flags, _, weight, script] = record.shorts()?;
                let height =
                    [Height::Raised, Height::Lowered].get(usize::from(script).wrapping_sub(1));
                self.fonts.push((
                    weight > 500,
                    flags & 8 > 0,
                    height.copied().unwrap_or_default(),
                ));
            }
            FORMAT => {
                let number = record.short()?;
                self.codes.insert(number, record.string()?);
            }
            XF => {
                let [font, format, .., pattern, colors] = record.shorts::<10>()?;
                let (is_bold, is_struck, _) = self.font(font);
                let ground = Some(colors & 0x7F)
                    .filter(|color| pattern >> 10 > 0 && !WHITES.contains(color));
                let look = Look {
                    is_bold,
                    ground: ground.map(u32::from),
                };
                self.styles.push((Style { look, is_struck }, format));
            }
            BOUND_SHEET => {
                let start = u32::from_le_bytes(record.bytes()?) as usize;
                let [state, kind, length, flags] = record.bytes()?;
                let name = String::from_utf16_lossy(&record.characters(length.into(), flags)?);
                self.sheets
                    .extend((state & 3 == 0 && kind == 0).then_some((start, name)));
            }
            _ => {
                record.bytes::<8>()?;
                while !record.is_used_up() {
                    self.strings.push(self.string_with_runs(&mut record)?);
                }
            }
        }
        Ok(())
    }

    /// No font has the number 4.
    fn font(&self, number: u16) -> (bool, bool, Height) {
        let position = usize::from(number) - usize::from(number > 4);
        self.fonts.get(position).copied().unwrap_or_default()
    }

    /// A shared string, whose runs may be raised or lowered.
    fn string_with_runs(&self, record: &mut Record) -> Attempt<String> {
        let (length, [flags]) = (record.short()?, record.bytes()?);
        let runs = if flags & 8 > 0 { record.short()? } else { 0 };
        let reading = if flags & 4 > 0 {
            u32::from_le_bytes(record.bytes()?)
        } else {
            0
        };
        let units = record.characters(length, flags)?;
        let (mut text, mut start, mut height) = (String::new(), 0, Height::Level);
        for _ in 0..runs {
            let [next, font] = record.shorts()?;
            let end = usize::from(next).clamp(start, units.len());
            text += &height.of(&String::from_utf16_lossy(&units[start..end]));
            (start, height) = (end, self.font(font).2);
        }
        for _ in 0..reading {
            record.bytes::<1>()?;
        }
        Ok(text + &height.of(&String::from_utf16_lossy(&units[start..])))
    }

    fn read_in_sheet(
        &self,
        mut record: Record,
        waiting: &mut [u16; 3],
        workbook: &mut Workbook,
    ) -> Attempt<()> {
        match record.kind {
            ROW => {
                let [row, .., flags] = record.shorts::<7>()?;
                if flags & 0x20 > 0 {
                    workbook.hide_row(row.into());
                }
            }
            COL_INFO => {
                let [first, last, width, _, flags] = record.shorts()?;
                if flags & 1 > 0 || width == 0 {
                    workbook.hide_columns(first.into(), last.into());
                }
            }
            MERGE_CELLS => {
                for _ in 0..record.short()? {
                    let [top, bottom, left, right] = record.shorts()?.map(u32::from);
                    workbook.merge((top, left), (bottom, right));
                }
            }
            MUL_RK => {
                let [row, mut column] = record.shorts()?;
                while let (Ok(style), Ok(number)) = (record.short(), record.bytes()) {
                    self.put(
                        [row, column, style],
                        Value::Number(packed(number)),
                        workbook,
                    )?;
                    column = column.saturating_add(1);
                }
            }
            STRING => self.put(*waiting, Value::Text(record.string()?), workbook)?,
            NUMBER | RK | LABEL_SST | LABEL | BOOL_ERR | FORMULA => {
                *waiting = record.shorts()?;
                self.put(*waiting, self.value(record)?, workbook)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The value in the rest of a cell's record.
    fn value(&self, mut record: Record) -> Attempt<Value> {
        Ok(match record.kind {
            RK => Value::Number(packed(record.bytes()?)),
            LABEL => Value::Text(record.string()?),
            LABEL_SST => {
                let string = self
                    .strings
                    .get(u32::from_le_bytes(record.bytes()?) as usize);
                Value::Text(
                    string
                        .ok_or(Unreadable(message!("workbook-lacks-a-part")))?
                        .clone(),
                )
            }
            BOOL_ERR => match record.bytes()? {
                [truth, 0] => Value::Other(shown::truth(truth > 0)),
                [code, _] => failed(code),
            },
            _ => match record.bytes::<8>()? {
                [1, _, truth, .., 0xFF, 0xFF] => Value::Other(shown::truth(truth > 0)),
                [2, _, code, .., 0xFF, 0xFF] => failed(code),
                [.., 0xFF, 0xFF] => Value::Other(Shown::default()),
                number => Value::Number(f64::from_le_bytes(number)),
            },
        })
    }

    fn put(
        &self,
        [row, column, style]: [u16; 3],
        value: Value,
        workbook: &mut Workbook,
    ) -> Attempt<()> {
        let (style, format) = self
            .styles
            .get(usize::from(style))
            .copied()
            .unwrap_or_default();
        let own = self.codes.get(&format).map(String::as_str);
        let code = own
            .or((format == 14).then_some(shown::LOCAL_DATE))
            .or(ssfmt::format_code_from_id(format.into()))
            .unwrap_or("General");
        let shown = match value {
            Value::Number(number) => workbook.numbers.number(number, code),
            Value::Text(text) => workbook.numbers.text(text, code),
            Value::Other(shown) => shown,
        };
        workbook.put((row.into(), column.into()), shown, style)
    }
}

/// A number in 30 bits. Two more say whether it is whole, and whether it counts hundredths.
fn packed(bytes: [u8; 4]) -> f64 {
    let bits = i32::from_le_bytes(bytes);
    let number = if bits & 2 > 0 {
        f64::from(bits >> 2)
    } else {
        f64::from_bits(u64::from(bits as u32 & !3) << 32)
    };
    if bits & 1 > 0 { number / 100.0 } else { number }
}

fn failed(code: u8) -> Value {
    let text = match code {
        0x07 => "#DIV/0!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x2A => "#N/A",
        _ => "#VALUE!",
    };
    Value::Other((text.into(), Some(Oddity::Failed)))
}
