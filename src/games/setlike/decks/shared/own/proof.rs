//! Proves that a player can tell any two values of a feature apart, whatever else the card shows.

use std::{collections::BTreeMap, sync::Arc};

use image::Rgba;
use kurbo::Affine;
use rustc_hash::FxHashMap;

use super::table::Own;
use crate::{
    card::{STAGE, assets::Assets},
    diagnostic::{Result, error, warning},
    render::pixels,
    scene::{
        Item, Page, Rgb, Symbol,
        vision::{COLORBLIND_VISIONS, Lab, NORMAL_VISION},
    },
    spec::{Palette, Text},
};

/// About what an eye resolves across a table.
const PIXELS_PER_MM: f64 = 2.0;
/// Two values must differ in this many pixels, which is 4 mm², and in this share of the larger one.
const FEWEST_PIXELS: usize = 16;
const LEAST_SHARE: f64 = 0.06;
/// Colours at no more than this squared distance differ only by rounding.
const ROUNDING: u32 = 12;
/// A pixel that is this opaque hides what lies under it.
const OPAQUE: u8 = 230;

/// A picture of the whole stage.
type Pixels = Vec<Rgba<u8>>;
/// Some values, with a bit for each. A higher bit is a higher layer.
type Mask = u32;

/// Refuses values that make two cards the same, and warns of those that make them alike.
/// `placed` has each value of each feature, as it lies over the `base`.
pub fn prove(
    assets: &mut Assets,
    own: &Own,
    base: &[Item],
    placed: &[Vec<Arc<Symbol>>],
) -> Result<()> {
    // A test proves those.
    if own.are_our_faces() && assets.spec.look.background.is_none() {
        return Ok(());
    }
    let ground = assets.optional_color(&assets.spec.look.background)?;
    // Art that is too intricate to draw as pixels is not judged.
    let Ok(stack) = Stack::new(ground.unwrap_or(Rgb::WHITE), base, placed) else {
        return Ok(());
    };
    let size = stack.size;
    let feature_of = |value: usize| &own.features[value / size].0.text.value;
    let name_of = |value: usize| &own.features[value / size].1[value % size].name.text;
    let pairs = (0..stack.values.len()).flat_map(|later| (0..later).map(move |it| [it, later]));
    let (within, across): (Vec<_>, Vec<_>) = pairs.partition(|[a, b]| a / size == b / size);
    for [earlier, later] in across {
        if stack.values[earlier] == stack.values[later] && stack.area(later) > 0 {
            let Text { value, place } = name_of(later);
            return Err(error!(
                "layer-repeated",
                name = value,
                feature = feature_of(earlier)
            )
            .at(place));
        }
    }
    let ink = if assets.is_mono() { "mono" } else { "color" };
    let mut is_unlike = eye(assets.palette);
    for pair in within {
        let [first, second] = pair.map(|value| &name_of(value).value);
        let (feature, place) = (feature_of(pair[0]), &name_of(pair[1]).place);
        match stack.flaw(pair, 1, &mut |a, b| a.distance(b) > ROUNDING) {
            Some(Flaw::Alike) => {
                let error = error!(
                    "values-same",
                    feature = feature,
                    first = first,
                    second = second,
                    ink = ink
                );
                return Err(error.at(place));
            }
            Some(Flaw::HiddenBy(other)) => {
                let Text { value, place } = name_of(other);
                let error = error!(
                    "values-hidden",
                    feature = feature,
                    first = first,
                    second = second,
                    other = value
                );
                return Err(error.at(place));
            }
            None => {}
        }
        let larger = stack.area(pair[0]).max(stack.area(pair[1]));
        let enough = FEWEST_PIXELS.max((LEAST_SHARE * larger as f64) as usize);
        let warning = match stack.flaw(pair, enough, &mut is_unlike) {
            Some(Flaw::Alike) => warning!(
                "values-alike",
                feature = feature,
                first = first,
                second = second
            ),
            Some(Flaw::HiddenBy(other)) => warning!(
                "values-nearly-hidden",
                feature = feature,
                first = first,
                second = second,
                other = &name_of(other).value
            ),
            None => continue,
        };
        assets.warn(warning.at(place));
    }
    Ok(())
}

/// Says whether the players for whom this palette is meant tell two colours apart.
fn eye(palette: Palette) -> impl FnMut(Rgb, Rgb) -> bool {
    let mut visions = vec![NORMAL_VISION];
    if palette == Palette::Colorblind {
        visions.extend(COLORBLIND_VISIONS);
    }
    let mut known = FxHashMap::default();
    move |a, b| {
        let differs = |&vision| Lab::new(a, vision).is_unlike(Lab::new(b, vision));
        let judge = || visions.iter().all(differs);
        *known.entry((a, b)).or_insert_with(judge)
    }
}

/// Why two values cannot be told apart.
enum Flaw {
    /// Even on the base alone.
    Alike,
    /// On some card with this value of another feature.
    HiddenBy(usize),
}

/// All that cards are made of, as pixels.
struct Stack {
    /// The base on the card's colour.
    ground: Vec<Rgb>,
    /// Every value, from the lowest layer up.
    values: Vec<Pixels>,
    /// How many values a feature has.
    size: usize,
}

/// Pixels at which the other features have the same effect on two values.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    /// Whether the two differ there on the base alone.
    differs: bool,
    /// The other values that are opaque there.
    covering: Mask,
    /// Those of them over which the two differ.
    showing: Mask,
}

impl Spot {
    /// Whether the two differ on a card with these `others`. The highest that is opaque decides.
    fn shows_with(&self, others: Mask) -> bool {
        let highest = (self.covering & others).checked_ilog2();
        highest.map_or(self.differs, |bit| self.showing >> bit & 1 == 1)
    }
}

impl Stack {
    fn new(ground: Rgb, base: &[Item], placed: &[Vec<Arc<Symbol>>]) -> Result<Self> {
        let draw = |items: Vec<Item>| -> Result<Pixels> {
            let at = Affine::translate(STAGE.to_vec2() / 2.0).then_scale(PIXELS_PER_MM);
            let page = Page::sheet(STAGE * PIXELS_PER_MM, vec![Item::group(at, items)]);
            Ok(pixels::see_through(&page)?.pixels().copied().collect())
        };
        let values = placed.iter().flatten().map(|it| draw(vec![it.here()]));
        let base = draw(base.to_vec())?.into_iter();
        Ok(Self {
            ground: base.map(|pixel| over(ground, pixel)).collect(),
            values: values.collect::<Result<_>>()?,
            size: placed[0].len(),
        })
    }

    /// How many pixels a value takes.
    fn area(&self, value: usize) -> usize {
        self.values[value].iter().filter(|it| it[3] > 127).count()
    }

    /// Why some two cards that differ only in this `pair` do so in fewer than `enough` pixels.
    fn flaw(
        &self,
        pair: [usize; 2],
        enough: usize,
        differ: &mut dyn FnMut(Rgb, Rgb) -> bool,
    ) -> Option<Flaw> {
        let spots = self.spots(pair, differ);
        let count = |counts: &dyn Fn(&Spot) -> bool| -> usize {
            let counted = spots.iter().filter(|(spot, _)| counts(spot));
            counted.map(|(_, pixels)| pixels).sum()
        };
        let showing_with = |others: Mask| count(&|spot| spot.shows_with(others));
        let near = spots.keys().fold(0, |near, spot| near | spot.covering);
        let worst = self.choices(near).into_iter();
        let worst = worst.min_by_key(|&others| showing_with(others))?;
        if showing_with(worst) >= enough {
            return None;
        }
        let others = (0..self.values.len()).filter(|other| worst >> other & 1 == 1);
        let culprit = others.min_by_key(|other| showing_with(1 << other));
        let culprit = culprit.filter(|_| showing_with(0) >= enough);
        Some(culprit.map_or(Flaw::Alike, Flaw::HiddenBy))
    }

    /// Every choice of one value from each feature that has a value among those `near`.
    fn choices(&self, near: Mask) -> Vec<Mask> {
        let mut choices = vec![0];
        for first in (0..self.values.len()).step_by(self.size) {
            let bits = (first..first + self.size).map(|value| 1 << value);
            if bits.clone().any(|bit| near & bit != 0) {
                let with_each = |choice: Mask| bits.clone().map(move |bit| choice | bit);
                choices = choices.into_iter().flat_map(with_each).collect();
            }
        }
        choices
    }

    /// Where the two values of a `pair` are not the same, with the number of pixels in each spot.
    fn spots(
        &self,
        pair: [usize; 2],
        differ: &mut dyn FnMut(Rgb, Rgb) -> bool,
    ) -> BTreeMap<Spot, usize> {
        let mut spots = BTreeMap::new();
        for (at, &ground) in self.ground.iter().enumerate() {
            let (first, second) = (self.values[pair[0]][at], self.values[pair[1]][at]);
            if first == second {
                continue;
            }
            let mut differs_over = |under| differ(over(under, first), over(under, second));
            let mut spot = Spot {
                differs: differs_over(ground),
                covering: 0,
                showing: 0,
            };
            for (other, pixels) in self.values.iter().enumerate() {
                if other / self.size != pair[0] / self.size
                    && hides(pixels, at, first[3].max(second[3]))
                {
                    let shows = other < pair[0] && differs_over(over(ground, pixels[at]));
                    spot.covering |= 1 << other;
                    spot.showing |= Mask::from(shows) << other;
                }
            }
            *spots.entry(spot).or_default() += 1;
        }
        spots
    }
}

/// Whether a layer's pixel hides one of this `opacity`. Where both are at an edge, both are faint.
fn hides(layer: &Pixels, at: usize, opacity: u8) -> bool {
    const ROW: isize = (STAGE.width * PIXELS_PER_MM) as isize;
    let is_opaque = |step: isize| {
        let pixel = at.checked_add_signed(step).and_then(|at| layer.get(at));
        pixel.is_some_and(|it| it[3] >= OPAQUE)
    };
    let mut round = [-ROW, 0, ROW].into_iter().flat_map(|row| row - 1..=row + 1);
    layer[at][3] >= opacity.min(OPAQUE) && round.any(is_opaque)
}

/// The colour that a pixel makes on the one `under` it.
fn over(under: Rgb, Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgb {
    under.mixed(Rgb([red, green, blue]), f64::from(alpha) / 255.0)
}
