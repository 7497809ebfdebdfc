//! The files of a build: what each holds, and what it is called. Files count from 0.

use std::{ops::Range, path::PathBuf};

use super::{
    plan::{Piece, Plan},
    tabletop::Grid,
};
use crate::{
    render::signature::WHOLE,
    spec::{Backs, Format, Side, Spec},
};

/// The part and the name of the file that loads a deck into Tabletop Simulator.
pub const SAVED_OBJECT: (&str, &str) = ("deck", "deck.json");

/// What a build's files are, and where they go.
pub struct Destination {
    /// The format of every file.
    pub format: Format,
    /// The folder that reports and errors name. Empty when the files go to no disk.
    pub folder: PathBuf,
    /// That folder's path from the root of its disk, if it has one.
    pub full_folder: Option<PathBuf>,
    /// The name of a PDF, or of a build's one picture. Other pictures are named for what they show.
    pub name: Option<String>,
}

impl Destination {
    /// The spec's own format and name, in no folder.
    pub fn of(spec: &Spec) -> Self {
        let format = spec.print.format;
        Self {
            format,
            folder: PathBuf::new(),
            full_folder: None,
            name: (format == Format::Pdf).then(|| Self::pdf_name(spec)),
        }
    }

    /// What a PDF is called unless the user names it. The backs must not take the place of the fronts.
    pub fn pdf_name(spec: &Spec) -> String {
        let side = match spec.print.side {
            Side::Front if spec.print.backs.is_duplex() => "-fronts",
            Side::Back => "-backs",
            _ => "",
        };
        format!("{}{side}.pdf", spec.job_stem())
    }

    /// What comes before and after the part in a file's name.
    pub fn around_part(&self) -> (String, String) {
        let Some(name) = &self.name else {
            return (String::new(), format!(".{}", self.format.extension()));
        };
        let dot = name.rfind('.').unwrap_or(name.len());
        (format!("{}-", &name[..dot]), name[dot..].into())
    }
}

/// What one file holds.
pub enum Contents {
    /// These sheets, in a PDF.
    Sheets(Range<u128>),
    /// One side of one sheet.
    Page(u128, Side),
    /// The back of this copy, when each card is a file.
    Back(usize),
    /// One side of many cards in one picture, for Tabletop Simulator.
    Grid(Grid, Side),
    /// The file that loads those pictures.
    SavedObject,
}

/// The list of a build's files, by arithmetic alone.
pub struct Files<'a> {
    plan: &'a Plan<'a>,
    /// Their format and place.
    pub destination: Destination,
    /// How many cards the whole deck has.
    deck_size: u128,
}

impl<'a> Files<'a> {
    /// The files of `plan`, for a deck of `deck_size` cards.
    pub fn new(plan: &'a Plan, destination: Destination, deck_size: u128) -> Self {
        Self {
            plan,
            destination,
            deck_size,
        }
    }

    /// How many files `plan` takes in this format.
    pub fn count_in(plan: &'a Plan, format: Format) -> u128 {
        let mut destination = Destination::of(plan.spec);
        destination.format = format;
        Self::new(plan, destination, 0).count()
    }

    /// Whether they hold every card of the deck, in every copy.
    pub fn are_whole_deck(&self) -> bool {
        self.plan.cards.len() == self.deck_size && self.plan.spec.print.copy.is_none()
    }

    /// Whether each is one card, and is named for it.
    pub fn are_single_cards(&self) -> bool {
        let is_pdf = self.destination.format == Format::Pdf;
        self.plan.spec.print.per_card && !is_pdf && !self.are_for_tabletop()
    }

    /// The side of the sheets that they hold, or both.
    pub fn side(&self) -> Side {
        self.plan.spec.print.side
    }

    /// Whether the files are a deck for Tabletop Simulator.
    pub fn are_for_tabletop(&self) -> bool {
        self.plan.is_for_tabletop(self.destination.format)
    }

    /// When each card is a file: the files of fronts.
    fn card_fronts(&self) -> u128 {
        if self.plan.spec.print.side == Side::Back {
            0
        } else {
            self.plan.sheets()
        }
    }

    /// When each card is a file: the files of backs, one for each copy, or else for each file of fronts.
    fn card_backs(&self) -> u128 {
        let print = &self.plan.spec.print;
        if print.backs == Backs::None || print.side == Side::Front {
            0
        } else if !self.plan.has_own_backs {
            print.decks().len() as u128
        } else if self.are_for_tabletop() {
            Grid::count(self.plan)
        } else {
            self.plan.sheets()
        }
    }

    /// How many files there are.
    pub fn count(&self) -> u128 {
        let print = &self.plan.spec.print;
        if self.destination.format == Format::Pdf {
            self.plan.sheets().div_ceil(print.sheets_per_file.into())
        } else if self.are_for_tabletop() {
            Grid::count(self.plan) + self.card_backs() + 1
        } else if print.per_card {
            self.card_fronts() + self.card_backs()
        } else {
            self.plan.sheets() * self.plan.sides().len() as u128
        }
    }

    /// What a file holds.
    pub fn contents(&self, file: u128) -> Contents {
        let print = &self.plan.spec.print;
        if self.destination.format == Format::Pdf {
            let per_file = u128::from(print.sheets_per_file);
            let first = file * per_file;
            Contents::Sheets(first..self.plan.sheets().min(first + per_file))
        } else if self.are_for_tabletop() {
            match file.checked_sub(Grid::count(self.plan)) {
                None => Contents::Grid(Grid::nth(self.plan, file), Side::Front),
                Some(back) if back >= self.card_backs() => Contents::SavedObject,
                Some(grid) if self.plan.has_own_backs => {
                    Contents::Grid(Grid::nth(self.plan, grid), Side::Back)
                }
                Some(copy) => Contents::Back(copy as usize),
            }
        } else if print.per_card {
            match file.checked_sub(self.card_fronts()) {
                Some(sheet) if self.plan.has_own_backs => Contents::Page(sheet, Side::Back),
                Some(copy) => Contents::Back(copy as usize),
                None => Contents::Page(file, Side::Front),
            }
        } else {
            let sides = self.plan.sides();
            let side = sides[file as usize % sides.len()];
            Contents::Page(file / sides.len() as u128, side)
        }
    }

    /// What the file's name and its signature call it. No user's text is in it.
    pub fn part(&self, file: u128) -> String {
        match self.contents(file) {
            _ if self.destination.name.is_some() && self.count() == 1 => WHOLE.into(),
            Contents::Sheets(_) => padded(file + 1, self.count()),
            Contents::Back(copy) => self.back_part(copy),
            Contents::Page(sheet, side) => self.page_part(sheet, side),
            Contents::Grid(grid, side) => self.grid_part(&grid, side),
            Contents::SavedObject => SAVED_OBJECT.0.into(),
        }
    }

    fn back_part(&self, copy: usize) -> String {
        self.of_copy("back".into(), copy)
    }

    fn grid_part(&self, grid: &Grid, side: Side) -> String {
        if side == Side::Back && !self.plan.has_own_backs {
            return self.back_part(grid.copy);
        }
        let number = padded(grid.position + 1, Grid::count_in_a_copy(self.plan));
        self.of_copy(format!("{}sheet-{number}", before_name(side)), grid.copy)
    }

    /// Where Tabletop Simulator is to look for the pictures, with a slash at its end.
    /// None if neither the user nor a disk says.
    pub fn tabletop_folder(&self) -> Option<String> {
        let on_disk = self.destination.full_folder.as_ref();
        let on_disk = on_disk.map(|folder| folder.display().to_string());
        let folder = self.plan.spec.print.tts_folder.clone().or(on_disk)?;
        let folder = folder.replace('\\', "/");
        let folder = folder.trim_end_matches('/');
        Some(if folder.contains("://") {
            format!("{folder}/")
        } else {
            // The simulator takes the rest as a path, with no percent signs.
            format!("file:///{}/", folder.strip_prefix('/').unwrap_or(folder))
        })
    }

    /// Where Tabletop Simulator finds a grid's picture, and its back's.
    pub fn addresses(&self, grid: &Grid) -> [String; 2] {
        let folder = self.tabletop_folder().unwrap_or_default();
        let extension = self.destination.format.extension();
        let parts = [Side::Front, Side::Back].map(|side| self.grid_part(grid, side));
        parts.map(|part| format!("{folder}{part}.{extension}"))
    }

    fn page_part(&self, sheet: u128, side: Side) -> String {
        let print = &self.plan.spec.print;
        if print.per_card
            && let Some((piece, copy)) = self.plan.on_sheet(sheet).next()
        {
            let name = match piece {
                // With noughts before it, so that the names sort.
                Piece::Card(number) => format!("{number:00$}", digits(self.deck_size)),
                Piece::Token(object) => format!("token-{:02}", object + 1),
            };
            return self.of_copy(format!("{}{name}", before_name(side)), copy);
        }
        let side = match side {
            _ if !print.backs.is_duplex() => "",
            Side::Back => "-2-back",
            _ => "-1-front",
        };
        format!("sheet-{}{side}", padded(sheet + 1, self.plan.sheets()))
    }

    /// `name` with its copy's letter, if that has one.
    fn of_copy(&self, name: String, copy: usize) -> String {
        match self.plan.spec.print.letter(copy) {
            Some(letter) => format!("{name}-{letter}"),
            None => name,
        }
    }

    /// A file's name, with no folder.
    pub fn name(&self, file: u128) -> String {
        let part = self.part(file);
        match &self.destination.name {
            Some(name) if part == WHOLE => name.clone(),
            None if part == SAVED_OBJECT.0 => SAVED_OBJECT.1.into(),
            _ => {
                let (before, after) = self.destination.around_part();
                format!("{before}{part}{after}")
            }
        }
    }

    /// A file's name in its folder.
    pub fn path(&self, file: u128) -> PathBuf {
        self.destination.folder.join(self.name(file))
    }
}

/// What comes before the name of a front, in that of its own back. Backs then sort apart, in the same order.
fn before_name(side: Side) -> &'static str {
    if side == Side::Back { "back-" } else { "" }
}

/// `number` with as many digits as `last` has, and at least three.
fn padded(number: u128, last: u128) -> String {
    format!("{number:00$}", digits(last).max(3))
}

fn digits(number: u128) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
