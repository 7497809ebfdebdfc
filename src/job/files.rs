//! The files of a build: their names, and which earlier files they replace.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use super::plan::{Piece, Plan};
use crate::{
    error::{Error, Message, Place, Result},
    output::publish::{self, Staging},
    render::signature,
    report::letters,
    spec::{Backs, Choice, Format, Side},
};

/// The part that a PDF is when it is the only one.
const WHOLE: &str = "whole";

pub enum Contents {
    Sheets(Range<u128>),
    Page(u128, Side),
    /// The back of a copy.
    Back(usize),
}

pub struct Files<'a> {
    plan: &'a Plan<'a>,
    pub format: Format,
    pub folder: PathBuf,
    /// A PDF's name as the user gave it. Other formats fill the folder.
    name: Option<String>,
    digits_of_a_number: usize,
}

fn format_of(path: &Path) -> Option<Format> {
    Format::parse(path.extension()?.to_str()?).ok()
}

impl<'a> Files<'a> {
    pub fn new(plan: &'a Plan, output: Option<&Path>, stem: &str, deck_size: u128) -> Result<Self> {
        let print = plan.print;
        let is_flag = matches!(print.place(&["format"]), Place::Setting(_));
        let format = match output.map(|path| (path, format_of(path))) {
            _ if is_flag => print.format,
            Some((_, Some(format))) => format,
            Some((path, None))
                if print.format == Format::Pdf && path.extension().is_some() && !path.is_dir() =>
            {
                return Err(Error::input(
                    format!(
                        "{} has the extension of no format that can be written",
                        path.display()
                    ),
                    Message::with_flags(
                        "end it in .pdf, .svg or .png, or set `format`",
                        "end it in .pdf, .svg or .png, or give --format",
                    ),
                ));
            }
            _ => print.format,
        };
        if output == Some(Path::new("-")) {
            return Err(Error::input(
                "a build may be several files, so it cannot go to stdout",
                Message::about_output("name a file"),
            ));
        }
        let names_folder = |path: &Path| {
            format_of(path).is_none()
                && (path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator))
        };
        let (folder, name) = match (format, output) {
            (Format::Pdf, Some(path)) if !names_folder(path) => {
                publish::split(path).map(|(folder, name)| (folder, Some(name)))?
            }
            (Format::Pdf, folder) => {
                let path = folder
                    .unwrap_or(Path::new("output"))
                    .join(format!("{stem}.pdf"));
                publish::split(&path).map(|(folder, name)| (folder, Some(name)))?
            }
            (_, folder) => (
                folder.map_or(Path::new("output").join(stem), Path::to_owned),
                None,
            ),
        };
        Ok(Self {
            plan,
            format,
            folder,
            name,
            digits_of_a_number: digits(deck_size),
        })
    }

    /// The PDF, or the folder.
    pub fn target(&self) -> PathBuf {
        self.name
            .as_ref()
            .map_or(self.folder.clone(), |name| self.folder.join(name))
    }

    /// Per-card files share one back for each copy.
    fn fronts_and_backs(&self) -> (u128, u128) {
        let print = self.plan.print;
        let fronts = if print.side == Side::Back {
            0
        } else {
            self.plan.sheets()
        };
        let has_backs = print.backs != Backs::None && print.side != Side::Front;
        (fronts, if has_backs { print.copies.into() } else { 0 })
    }

    pub fn count(&self) -> u128 {
        let (fronts, backs) = self.fronts_and_backs();
        match (self.format, self.plan.print.per_card) {
            (Format::Pdf, _) => self
                .plan
                .sheets()
                .div_ceil(self.plan.print.sheets_per_file.into()),
            (_, true) => fronts + backs,
            (_, false) => self.plan.sheets() * self.plan.sides().len() as u128,
        }
    }

    pub fn contents(&self, file: u128) -> Contents {
        let (per_file, sides) = (
            u128::from(self.plan.print.sheets_per_file),
            self.plan.sides(),
        );
        match (self.format, self.plan.print.per_card) {
            (Format::Pdf, _) => {
                Contents::Sheets(file * per_file..self.plan.sheets().min((file + 1) * per_file))
            }
            (_, true) => match file.checked_sub(self.fronts_and_backs().0) {
                Some(copy) => Contents::Back(copy as usize),
                None => Contents::Page(file, Side::Front),
            },
            (_, false) => Contents::Page(
                file / sides.len() as u128,
                sides[file as usize % sides.len()],
            ),
        }
    }

    /// What the file's signature calls it. No user's text is in it.
    pub fn part(&self, file: u128) -> String {
        let of_copy = |name: String, copy| match self.plan.print.copies {
            1 => name,
            _ => format!("{name}-{}", letters(copy)),
        };
        match self.contents(file) {
            Contents::Sheets(_) if self.count() == 1 => WHOLE.into(),
            Contents::Sheets(_) => format!("{:01$}", file + 1, digits(self.count()).max(3)),
            Contents::Back(copy) => of_copy("back".into(), copy),
            Contents::Page(sheet, side) => match self
                .plan
                .on_sheet(sheet)
                .next()
                .filter(|_| self.plan.print.per_card)
            {
                Some((Piece::Card(number), copy)) => {
                    of_copy(format!("{number:00$}", self.digits_of_a_number), copy)
                }
                Some((Piece::Token(item), copy)) => of_copy(format!("token-{:02}", item + 1), copy),
                None => {
                    let side = if self.plan.print.backs.is_duplex() {
                        ["-1-front", "-2-back"][usize::from(side == Side::Back)]
                    } else {
                        ""
                    };
                    format!(
                        "sheet-{:01$}{side}",
                        sheet + 1,
                        digits(self.plan.sheets()).max(3)
                    )
                }
            },
        }
    }

    pub fn name(&self, file: u128) -> String {
        let part = self.part(file);
        match &self.name {
            Some(name) if part == WHOLE => name.clone(),
            _ => {
                let (before, after) = self.around_part();
                format!("{before}{part}{after}")
            }
        }
    }

    fn around_part(&self) -> (String, String) {
        match self
            .name
            .as_ref()
            .map(|name| (name, name.rfind('.').unwrap_or(name.len())))
        {
            Some((name, dot)) => (format!("{}-", &name[..dot]), name[dot..].into()),
            None => (String::new(), format!(".{}", self.format.word())),
        }
    }

    /// The files of earlier builds that the staged ones do not replace. Refuses to write over
    /// a file that is not ours, unless the user named it.
    pub fn stale(&self, staged: &Staging) -> Result<Vec<String>> {
        let (before, after) = self.around_part();
        let mut stale = Vec::new();
        for name in publish::names_in(&self.folder) {
            let part = match name
                .strip_prefix(&before)
                .and_then(|rest| rest.strip_suffix(&after))
            {
                _ if Some(&name) == self.name.as_ref() && staged.holds(&name) => continue,
                _ if Some(&name) == self.name.as_ref() => WHOLE,
                Some(part) if part != WHOLE => part,
                _ => continue,
            };
            let path = self.folder.join(&name);
            let is_ours = path.is_file()
                && fs::read(&path)
                    .is_ok_and(|bytes| signature::is_signed(self.format, part, &bytes));
            // Those who turn the stack by hand build its two sides one after the other.
            let is_other_side = self.name.is_none()
                && self.plan.print.side
                    == if part.contains("back") {
                        Side::Front
                    } else {
                        Side::Back
                    };
            match (is_ours, staged.holds(&name)) {
                (true, false) if !is_other_side => stale.push(name),
                (false, true) => {
                    return Err(Error::input(
                        format!(
                            "{} is in the way: it is no part of an earlier build, or has been edited since",
                            path.display()
                        ),
                        Message::about_output("move it away, or write elsewhere"),
                    ));
                }
                _ => {}
            }
        }
        Ok(stale)
    }
}

fn digits(number: u128) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
