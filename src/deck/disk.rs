//! The ways in and out that use the disk.

use std::path::Path;

use super::{Chosen, Deck, Document, Replacing};
use crate::{
    diagnostic::{Error, error, message, suggest},
    game::Template,
    job::Built,
    output::{self, Disk, Guard},
    progress::Progress,
    select::Selection,
    spec::ListOptions,
};

impl Deck {
    /// A built-in deck by its name, or else the spec file at this path.
    pub fn load(deck: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_with(deck, &ListOptions::default())
    }

    /// As [`Self::load`], for a game from a list that is read as `list` says.
    pub fn load_with(deck: impl AsRef<Path>, list: &ListOptions) -> Result<Self, Error> {
        let path = deck.as_ref();
        let typed = path.to_string_lossy();
        if path.extension().is_none() && !path.is_file() {
            if let Ok(template) = Template::meant(&typed) {
                return Self::load_from_with(template.name, Disk, list);
            }
            let names = Template::all().into_iter().map(|template| template.name);
            let remedy = suggest(&typed, names).then(message!("or-give-a-spec"));
            return Err(error!("no-such-deck", name = &*typed).remedy(remedy));
        }
        Self::load_from_with(path, Disk, list)
    }

    /// Lets its builds, and the documents that it makes from now on, replace files that deckpress
    /// did not write, or that were edited since. Never a read-only file, or one that it is made from.
    pub fn set_force(&mut self, is_forced: bool) {
        self.is_forced = is_forced;
    }

    /// Writes print-ready sheets: a PDF or one picture at `output`, or a folder of pictures.
    /// If it fails, earlier output stays whole. It replaces only [our own files](Self::set_force).
    pub fn build(&self, selection: &Selection, output: impl AsRef<Path>) -> Result<Built, Error> {
        let chosen = self.choose(selection)?;
        let mut built = chosen.build(Some(output.as_ref()), &())?;
        built.warnings.extend_from_slice(chosen.warnings());
        Ok(built)
    }
}

impl Chosen<'_> {
    /// As [`Deck::build`], for a caller who follows the build or may stop it.
    /// With no `output`, the files go to the folder `output`, under the deck's name.
    pub fn build(&self, output: Option<&Path>, progress: &dyn Progress) -> Result<Built, Error> {
        self.build_beside(output, None, progress)
    }

    /// As [`Self::build`], and writes the [cut file](Self::cut_file) too. If either fails, neither is written.
    /// The cut file is DXF if its name ends in `.dxf`, and otherwise SVG.
    pub fn build_with_cut_file(
        &self,
        output: Option<&Path>,
        cut_file: &Path,
        progress: &dyn Progress,
    ) -> Result<Built, Error> {
        if cut_file == Path::new("-") {
            return Err(error!("cut-file-to-stdout"));
        }
        let cuts = match cut_file.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("dxf") => self.cut_file_dxf()?,
            _ => self.cut_file()?,
        };
        self.build_beside(output, Some((cut_file, cuts.bytes)), progress)
    }

    fn build_beside(
        &self,
        output: Option<&Path>,
        beside: Option<(&Path, Vec<u8>)>,
        progress: &dyn Progress,
    ) -> Result<Built, Error> {
        let plan = self.plan_to_build()?;
        let job = self.job(&plan, output::destination(&plan, output)?, progress)?;
        output::build(&job, beside, &self.deck.replacing().guard(), progress)
    }
}

impl Document {
    /// As [`Deck::set_force`], for this file alone.
    pub fn set_force(&mut self, is_forced: bool) {
        self.replacing.is_forced = is_forced;
    }

    /// Writes the file at `path`, and makes its folder if need be.
    /// If it fails, what was there stays whole. It replaces only [our own files](Deck::set_force).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::write_file(path.as_ref(), self.bytes.clone(), &self.replacing.guard())
    }

    /// Writes this file at `path` and `other` at `other_path`, such as a worksheet and its key.
    /// If either cannot be written, both paths keep what they had. Force counts if both have it.
    pub fn save_with(
        &self,
        path: impl AsRef<Path>,
        other: &Document,
        other_path: impl AsRef<Path>,
    ) -> Result<(), Error> {
        let files = [
            (path.as_ref(), self.bytes.clone()),
            (other_path.as_ref(), other.bytes.clone()),
        ];
        let both = Replacing {
            sources: &self.replacing.sources | &other.replacing.sources,
            is_forced: self.replacing.is_forced && other.replacing.is_forced,
        };
        output::write_pair(files, &both.guard())
    }

    /// A text for the user to edit, which has no signature.
    #[cfg(feature = "cli")]
    pub(crate) fn to_edit(name: String, text: String) -> Self {
        Self::new(name, text.into_bytes(), Replacing::default())
    }
}

impl Replacing {
    fn guard(&self) -> Guard {
        Guard::new(&self.sources, self.is_forced)
    }
}
