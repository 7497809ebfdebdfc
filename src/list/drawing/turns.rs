//! Finds the drawings that a turn makes alike, such as two arrows.
//!
//! Each is sampled along spokes from its middle, so that a turn only shifts the spokes. The result
//! changes the cards, so it takes only arithmetic and square roots, as packing does.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use image::{Rgba, RgbaImage};
use kurbo::{Affine, Point, Size, Vec2};

use super::drawn::Drawn;
use crate::{
    card::packing::{DIRECTIONS, UNIT},
    diagnostic::Result,
    render::pixels,
    scene::{Item, Page, Symbol},
};

/// A drawing is sampled from a picture of this many pixels a side.
const SIDE: f64 = 128.0;
/// The samples along a spoke.
const RINGS: usize = 12;
/// The length of a spoke, in spreads. It reaches the corners of a square.
const SPOKE: f64 = 1.7;
/// A sample is the mean over a square of this many spreads, which hides a turn of half a step.
const SAMPLE_SIDE: f64 = 0.15;
/// Two samples differ if some part does by more than this.
const LEAST_STEP: u8 = 56;
/// Two drawings agree if they differ in less than one of this many samples.
const ONE_IN: usize = 4;
/// Where their rings differ by more than this on average, no turn is tried. That is so for most pairs.
const MOST_RING_STEP: usize = 18;
/// A drawing that covers this share of its bounds is a rectangle, as a flag is.
const LEAST_RECTANGLE: f64 = 0.9;

/// How much red, green and blue a drawing takes from white paper, and half its opacity.
type Sample = [u8; 4];
/// Its samples from the middle outward.
type Spoke = [Sample; RINGS];

/// For each drawing, whether a turn makes it like one of another row, or like that one's mirror
/// image: left and right mean nothing until one knows which way is up.
///
/// Each is the position of its row, and its wheels. It is true for all rows that are not shown.
pub fn with_a_twin(drawings: &[(usize, Arc<[Wheel]>)], is_shown: &[bool]) -> Vec<bool> {
    let mut has_twin = Vec::from_iter(drawings.iter().map(|(row, _)| !is_shown[*row]));
    for second in 0..drawings.len() {
        for first in 0..second {
            let is_known = has_twin[first] && has_twin[second];
            let is_one_row = drawings[first].0 == drawings[second].0;
            let mut pairs = drawings[first].1.iter().zip(&*drawings[second].1);
            if !is_known && !is_one_row && pairs.any(|(one, other)| one.turns_into(other)) {
                has_twin[first] = true;
                has_twin[second] = true;
            }
        }
    }
    has_twin
}

/// A drawing's wheels. They are remembered for as long as its picture is kept, as the web page
/// asks again after every change.
pub fn wheels(drawn: &Drawn) -> Result<Arc<[Wheel]>> {
    type Known = (Weak<Symbol>, Arc<[Wheel]>);
    static KNOWN: Mutex<Vec<Known>> = Mutex::new(Vec::new());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let symbol = Arc::downgrade(&drawn.in_inks[0]);
    if let Some((_, wheels)) = known().iter().find(|(other, _)| other.ptr_eq(&symbol)) {
        return Ok(wheels.clone());
    }
    let wheels = Arc::from(sampled(&drawn.specimen)?);
    let mut known = known();
    known.retain(|(other, _)| other.strong_count() > 0);
    known.push((symbol, Arc::clone(&wheels)));
    Ok(wheels)
}

/// The wheel of a drawing. A rectangle has a second, for which it is stretched to a square: no one
/// tells the flags of Ireland and Côte d'Ivoire apart by their proportions.
fn sampled(item: &Item) -> Result<Vec<Wheel>> {
    let bounds = item.bounds();
    let picture = |size: Size| {
        let scale = Affine::scale_non_uniform(SIDE / size.width, SIDE / size.height);
        let at = scale.pre_translate(-bounds.origin().to_vec2());
        pixels::see_through(&Page::sheet(
            Size::new(SIDE, SIDE),
            vec![Item::group(at, vec![item.clone()])],
        ))
    };
    let longest = bounds.size().max_side();
    let as_drawn = picture(Size::new(longest, longest))?;
    let mut wheels = vec![Wheel::new(&as_drawn)];
    let covered = as_drawn.pixels().filter(|pixel| pixel[3] > 127).count() as f64 / (SIDE * SIDE);
    if covered * longest * longest >= LEAST_RECTANGLE * bounds.area() {
        wheels.push(Wheel::new(&picture(bounds.size())?));
    }
    Ok(wheels)
}

/// A drawing's samples. They do not depend on its size or its place.
pub struct Wheel {
    /// One in each direction that packing turns a piece to.
    spokes: [Spoke; DIRECTIONS],
    /// Their mean, which no turn changes.
    rings: Spoke,
    /// How many samples differ from bare paper.
    inked: usize,
}

impl Wheel {
    fn new(picture: &RgbaImage) -> Self {
        let (middle, spread) = middle_and_spread(picture);
        let spokes: [Spoke; DIRECTIONS] = UNIT.map(|unit| {
            std::array::from_fn(|ring| {
                let distance = SPOKE * spread * (ring as f64 + 0.5) / RINGS as f64;
                sample(picture, middle + unit * distance, SAMPLE_SIDE * spread)
            })
        });
        let inked = spokes
            .iter()
            .flatten()
            .filter(|&&sample| step(sample, [0; 4]) > LEAST_STEP);
        Self {
            rings: std::array::from_fn(|ring| mean(spokes.iter().map(|spoke| spoke[ring]))),
            inked: inked.count(),
            spokes,
        }
    }

    /// Whether the two agree at some turn, and differ at least twice as much when both are upright.
    fn turns_into(&self, other: &Self) -> bool {
        let ring_steps = self
            .rings
            .iter()
            .zip(other.rings)
            .map(|(&a, b)| usize::from(step(a, b)));
        if ring_steps.sum::<usize>() > MOST_RING_STEP * RINGS {
            return false;
        }
        let upright: usize = self.differences(other, |spoke| spoke).sum();
        let too_many = (self.inked.max(other.inked) / ONE_IN).min(upright / 2);
        // Going round the other way gives the mirror image.
        [1, DIRECTIONS - 1].into_iter().any(|way| {
            (0..DIRECTIONS).any(|turn| {
                let mut differences =
                    self.differences(other, |spoke| (way * spoke + turn) % DIRECTIONS);
                let mut so_far = 0;
                differences.all(|more| {
                    so_far += more;
                    so_far < too_many
                })
            })
        })
    }

    /// How many samples of each spoke differ, when it lies on the other's that `partner` gives.
    fn differences(
        &self,
        other: &Self,
        partner: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = usize> {
        (0..DIRECTIONS).map(move |spoke| {
            // In this form a processor compares many parts at once.
            let ours = self.spokes[spoke].as_flattened();
            let theirs = other.spokes[partner(spoke)].as_flattened();
            let differs: [u8; 4 * RINGS] =
                std::array::from_fn(|at| u8::from(ours[at].abs_diff(theirs[at]) > LEAST_STEP));
            let samples = differs.as_chunks::<4>().0.iter();
            samples.filter(|&&parts| parts != [0; 4]).count()
        })
    }
}

/// The centre of gravity of a picture's ink, and the root of its mean squared distance from there.
fn middle_and_spread(picture: &RgbaImage) -> (Point, f64) {
    let mut mass = 0.0;
    let mut moment = Vec2::ZERO;
    let mut squares = 0.0;
    for (x, y, pixel) in picture
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[3] > 0)
    {
        let place = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let opacity = f64::from(pixel[3]);
        mass += opacity;
        moment += opacity * place;
        squares += opacity * place.length_squared();
    }
    let mass = mass.max(1.0);
    let middle = moment / mass;
    (
        middle.to_point(),
        (squares / mass - middle.length_squared()).max(0.0).sqrt(),
    )
}

/// The mean over a square round `middle`. Past the picture's edge it is clear.
fn sample(picture: &RgbaImage, middle: Point, side: f64) -> Sample {
    let side = side.round().max(1.0);
    let span = |middle: f64| {
        let start = (middle - side / 2.0).round() as i32;
        start..start + side as i32
    };
    let of_pixel = |x: i32, y: i32| {
        let Rgba([red, green, blue, alpha]) =
            *picture.get_pixel_checked(x.try_into().ok()?, y.try_into().ok()?)?;
        let taken = |level: u8| (u32::from(255 - level) * u32::from(alpha) / 255) as u8;
        Some([taken(red), taken(green), taken(blue), alpha / 2])
    };
    mean(
        span(middle.y)
            .flat_map(|y| span(middle.x).map(move |x| of_pixel(x, y).unwrap_or_default())),
    )
}

/// The mean of one or more samples.
fn mean(samples: impl Iterator<Item = Sample>) -> Sample {
    let mut sums = [0; 4];
    let mut count = 0;
    for sample in samples {
        for part in 0..4 {
            sums[part] += u32::from(sample[part]);
        }
        count += 1;
    }
    sums.map(|sum| (sum / count) as u8)
}

/// The most by which some part of two samples differs.
fn step(a: Sample, b: Sample) -> u8 {
    let colors = a[0]
        .abs_diff(b[0])
        .max(a[1].abs_diff(b[1]))
        .max(a[2].abs_diff(b[2]));
    colors.max(a[3].abs_diff(b[3]))
}
