//! What the user should hear about a job. The web page says it beforehand, and the command afterwards.

use super::{Destination, Plan, pages::art_warnings, unused};
use crate::{
    card::{Art, Back},
    diagnostic::{Place, Warning, message, warning},
    render::press::Press,
    sheet::Layout,
    spec::{Backs, Format, Preset, Print},
};

impl Plan<'_> {
    /// Every warning of a build of this art. It draws no page, and writes nothing.
    pub fn build_warnings(
        &self,
        destination: &Destination,
        art: &Art,
        back: Option<&Back>,
        press: Option<&Press>,
    ) -> Vec<Warning> {
        let (print, format) = (&self.spec.print, destination.format);
        let mut warnings = self.warnings_in(format);
        warnings.extend(art_warnings(art, back, press));
        warnings.extend(unused::in_format(print, format));
        let is_for_shop = !matches!(print.preset, Preset::None | Preset::Tts);
        if let Some(credit) = art.assets.fonts.credit().filter(|_| is_for_shop) {
            let warning = warning!("no-room-for-credit", credit = credit);
            warnings.push(warning.at(&print.place(&["preset"])));
        }
        let has_folder = print.tts_folder.is_some() || destination.full_folder.is_some();
        if self.is_for_tabletop(format) && !has_folder {
            warnings.push(warning!("tabletop-lacks-folder").at(&Place::setting("tts_folder")));
        }
        let look = &self.spec.look;
        if self.has_own_backs {
            if print.backs == Backs::None {
                warnings.push(warning!("answers-not-printed").at(&print.place(&["backs"])));
            }
            let unused = look.back_art.as_ref().or(look.back_title.as_ref());
            warnings.extend(unused.map(|key| warning!("backs-hold-answers").at(&key.place)));
        } else if look.back_art.is_some() && print.backs == Backs::None {
            warnings.push(warning!("back-art-not-printed").at(&Place::setting("backs")));
        }
        warnings
    }

    /// What the user might not expect of these sheets, as files in this format.
    pub fn warnings_in(&self, format: Format) -> Vec<Warning> {
        let mut warnings = self.warnings();
        warnings.extend(of_shop(&self.spec.print, format));
        warnings
    }

    /// What the user might not expect of these sheets.
    pub fn warnings(&self) -> Vec<Warning> {
        let print = &self.spec.print;
        let mut warnings = Vec::from_iter(self.cost_of_bleed());
        if let Some(layout) = &self.layout {
            warnings.extend(layout.warnings(print));
        }
        warnings.extend(unused::on_sheets(print));
        warnings
    }

    /// Says so if the job would take fewer sheets with no bleed.
    fn cost_of_bleed(&self) -> Option<Warning> {
        let layout = self.layout.as_ref()?;
        let mut no_bleed = self.spec.print.clone();
        no_bleed.bleed = 0.0;
        let slots_without = Layout::new(&no_bleed).ok()?.slots();
        let sheets_without = self.pieces.div_ceil(slots_without as u128);
        if sheets_without >= self.sheets() {
            return None;
        }
        let warning = warning!(
            "bleed-costs-sheets",
            cost = self.sheets() - sheets_without,
            cards = layout.slots(),
            cards_without = slots_without,
            sheets = self.sheets(),
            sheets_without = sheets_without,
        );
        Some(warning.at(&self.spec.print.place(&["bleed"])))
    }
}

/// Where files in this `format` are not what the preset asks for.
fn of_shop(print: &Print, format: Format) -> Vec<Warning> {
    let mut print = print.clone();
    print.format = format;
    let shop = print.preset.name();
    let mut warnings = Vec::new();
    let unmet = print.unmet_demands().into_iter();
    let unmet = unmet.map(|(key, value)| message!("preset-demand", key = key, value = value));
    if let Some(demands) = unused::with_commas(unmet) {
        let warning = warning!("may-not-suit-shop", shop = shop, demands = demands);
        warnings.push(warning.at(&print.place(&["preset"])));
    }
    if let Some(sizes) = print.preset.known_sizes()
        && !print.is_card_known_to_shop()
    {
        let warning = warning!(
            "size-unknown-to-shop",
            shop = shop,
            sizes = sizes.join(", ")
        );
        warnings.push(warning.at(&print.place(&["card_size", "preset"])));
    }
    warnings
}
