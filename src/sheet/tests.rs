//! What must hold of every layout.

use kurbo::{Point, Rect, Size};
use proptest::{option, prelude::*, sample::select};

use super::Layout;
use crate::spec::{BACK_OVERRUN, Backs, Choice, Marks, Print};

/// Zero half of the time, as most people leave these options alone.
fn sometimes(least: f64, most: f64) -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), least..most]
}

prop_compose! {
    fn any_print()(
        paper in (100.0..450.0, 100.0..450.0),
        card in (30.0..130.0, 30.0..130.0),
        (margin, bleed, gap) in (0.0..20.0, sometimes(0.0, 5.0), sometimes(0.0, 8.0)),
        sides in prop::array::uniform4(option::weighted(0.3, 0.0..25.0)),
        offsets in prop::array::uniform4(sometimes(-6.0, 6.0)),
        scales in (sometimes(-0.03, 0.03), sometimes(-0.03, 0.03)),
        backs in select(Backs::ALL),
        marks in select(Marks::ALL),
    ) -> Print {
        let mut print = Print::default();
        print.paper = paper.into();
        print.card_size = card.into();
        [print.margin, print.bleed, print.gap] = [margin, bleed, gap];
        [print.margin_left, print.margin_top, print.margin_right, print.margin_bottom] = sides;
        [print.offset_x, print.offset_y, print.back_offset_x, print.back_offset_y] = offsets;
        [print.scale_x, print.scale_y] = [1.0 + scales.0, 1.0 + scales.1];
        print.backs = backs;
        print.marks = marks;
        print
    }
}

fn trim(print: &Print) -> Rect {
    Rect::from_center_size(Point::ZERO, print.card_size)
}

/// The page without its margins, and a little more for rounding.
fn allowed(print: &Print, slack: f64) -> Rect {
    (print.paper.to_rect() - print.margins()).inset(slack)
}

/// The most cards in a grid within the margins, by counting.
fn most_cards(print: &Print) -> usize {
    let room = print.paper - print.margins().size();
    let along = |room: f64, card: f64| {
        let length =
            |count: usize| count as f64 * (card + 2.0 * print.bleed + print.gap) - print.gap;
        (1..).take_while(|&count| length(count) <= room).count()
    };
    let Size { width, height } = print.card_size;
    let upright = along(room.width, width) * along(room.height, height);
    upright.max(along(room.width, height) * along(room.height, width))
}

/// The point of the printed back page that is behind this point of the printed front.
fn behind(point: Point, print: &Print, layout: &Layout) -> Point {
    let paper = print.paper;
    let about_vertical = match layout.fold {
        Some(fold) => fold.p0.x == fold.p1.x,
        None => (print.backs == Backs::LongEdge) == (paper.height >= paper.width),
    };
    // A sheet is folded on its printed line, and turned over about its middle.
    let middle = match layout.fold {
        Some(fold) => layout.front_correction * fold.p0,
        None => paper.to_rect().center(),
    };
    if about_vertical {
        Point::new(2.0 * middle.x - point.x, point.y)
    } else {
        Point::new(point.x, 2.0 * middle.y - point.y)
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn as_many_cards_as_fit_keep_their_size_and_their_gap(print in any_print()) {
        let layout = Layout::new(&print);
        if print.backs != Backs::Fold {
            prop_assert_eq!(layout.as_ref().map_or(0, Layout::slots), most_cards(&print));
        }
        let Ok(layout) = layout else { return Ok(()) };
        let mut taken: Vec<Rect> = Vec::new();
        for slot in 0..layout.slots() {
            let front = layout.front(slot);
            let back = layout.back(slot);
            prop_assert_eq!((front.determinant(), back.determinant()), (1.0, 1.0));
            let cell = front.transform_rect_bbox(trim(&print).inset(print.bleed));
            let with_gap = cell.inset(print.gap);
            prop_assert!(allowed(&print, 1e-5).contains_rect(cell));
            prop_assert!(taken.iter().all(|other| other.intersect(with_gap).area() < 1e-3));
            taken.push(cell);
            if layout.fold.is_some() {
                let cell = back.transform_rect_bbox(trim(&print).inset(print.bleed));
                prop_assert!(allowed(&print, 1e-5).contains_rect(cell));
                prop_assert!(cell.intersect(layout.grid).area() < 1e-3);
            }
        }
    }

    #[test]
    fn backs_lie_behind_their_fronts(mut print in any_print()) {
        [print.back_offset_x, print.back_offset_y] = [0.0, 0.0];
        let Ok(layout) = Layout::new(&print) else { return Ok(()) };
        let correction = match print.backs {
            Backs::None => return Ok(()),
            Backs::Fold => layout.front_correction,
            _ => layout.back_correction,
        };
        let trim = trim(&print);
        for slot in 0..layout.slots() {
            // Turning the card over brings its top left corner to the top right.
            let corner = layout.front_correction * layout.front(slot) * trim.origin();
            let on_back = correction * layout.back(slot) * Point::new(trim.x1, trim.y0);
            prop_assert!(on_back.distance(behind(corner, &print, &layout)) < 1e-9);
        }
    }

    #[test]
    fn marks_lie_on_the_trim_and_off_the_footer(print in any_print()) {
        let Ok(layout) = Layout::new(&print) else { return Ok(()) };
        let trims = (0..layout.slots()).map(|slot| layout.front(slot).transform_rect_bbox(trim(&print)));
        let trims: Vec<_> = trims.collect();
        let near = |a: f64, b: f64| (a - b).abs() < 1e-6;
        for mark in layout.marks(print.marks) {
            let Point { x, y } = mark.p0;
            let is_on = |trim: &Rect| if x == mark.p1.x {
                near(x, trim.x0) || near(x, trim.x1)
            } else {
                near(y, trim.y0) || near(y, trim.y1)
            };
            prop_assert!(trims.iter().any(is_on));
            if let Some(footer) = layout.footer() {
                let band = footer.at.transform_rect_bbox(Rect::new(0.0, -footer.size, footer.length, 0.0));
                prop_assert!(!band.overlaps(Rect::from_points(mark.p0, mark.p1)));
                prop_assert!(!band.overlaps(layout.extent()) && print.paper.to_rect().contains_rect(band));
            }
        }
    }

    #[test]
    fn ink_lies_in_a_margin_exactly_when_a_warning_names_it(print in any_print()) {
        let Ok(layout) = Layout::new(&print) else { return Ok(()) };
        let warnings = layout.warnings(&print);
        let is_named = |what: &str| warnings.iter().any(|warning| warning.starts_with(what));
        let is_out = |ink: Rect| !allowed(&print, 0.05).contains_rect(ink);
        let on_front = |ink: Rect| layout.front_correction.transform_rect_bbox(ink);

        let cell = trim(&print).inset(print.bleed);
        let slots = || 0..layout.slots();
        let mut front_ink: Vec<_> = slots().map(|slot| layout.front(slot).transform_rect_bbox(cell)).collect();
        let lines = layout.marks(print.marks).into_iter().chain(layout.fold_mark());
        front_ink.extend(lines.map(|line| Rect::from_points(line.p0, line.p1)));
        let backs = slots().map(|slot| layout.back(slot).transform_rect_bbox(cell.inset(BACK_OVERRUN)));
        let mut backs = backs.map(|ink| layout.back_limit().map_or(ink, |limit| ink.intersect(limit)));
        if print.backs == Backs::Fold {
            front_ink.extend(backs);
        } else if print.backs.is_duplex() {
            let are_out = backs.any(|ink| is_out(layout.back_correction.transform_rect_bbox(ink)));
            prop_assert_eq!(are_out, is_named("the backs"));
        }
        let are_out = front_ink.into_iter().map(on_front).any(is_out);
        prop_assert_eq!(are_out, is_named("the cards come") || is_named("the cards run"));
        if let Some(footer) = layout.footer().filter(|_| !are_out) {
            let band = footer.at.transform_rect_bbox(Rect::new(0.0, -footer.size, footer.length, 0.6));
            prop_assert_eq!(is_out(on_front(band)), is_named("the cards leave the footer"));
        }
    }
}
