//! A two-sided sheet that measures a printer's scale, and how far its backs drift.

use kurbo::{Affine, Point};

use crate::{
    error::Result,
    language::Words,
    report::{decimal, joined},
    scene::{Align, Fonts, Item, Line, Page, Rgb, Weight, paths},
    spec::{Print, size::paper_name},
    wording::{Block, Typesetter},
};

/// The length of each ruler on the front, in millimetres.
const RULER: i32 = 100;
/// How far the scales on the back reach each way, in millimetres.
const DRIFT: i32 = 10;
/// The scales lie this far from the middle, along the front's two lines.
const ARM: f64 = 30.0;

/// The front and the back, with the corrections that `print` already has.
pub fn pages(print: &Print, words: &Words) -> Result<Vec<Page>> {
    let fonts = Fonts::default();
    let setter = Typesetter::new(&fonts, words, print.paper)?;
    let edge = print.backs.edge();
    let corrections = [98.0, 99.0, 99.5, 100.5, 101.0].map(|measured: f64| {
        format!(
            "{measured} mm needs {}%",
            decimal(100.0 * f64::from(RULER) / measured)
        )
    });
    let front = [
        format!(
            "1. Print this on {} paper at 100% (actual size), two-sided, flipped on the {edge} edge, just as you will print the cards.",
            paper_name(print.paper)
        ),
        format!(
            "2. Measure the two rulers. Each should be {RULER} mm. If not, type your measurements into the web page. \
             For the command, divide {RULER} by each, and give the result as --scale-x for the level ruler or --scale-y for the upright one: {}.",
            joined(corrections, ", ")
        ),
    ];
    let back = [
        "3. Hold the sheet up to a light and look at this side, the right way up. The front's two long lines show through.".to_owned(),
        "4. Read where they cross the two scales, and type the readings with their signs into the web page. \
         For the command, write --back-offset-x 1.5mm --back-offset-y -0.5mm. To check, print this sheet again with the \
         corrections: both should read 0."
            .to_owned(),
    ];
    let middle = print.paper.to_vec2() / 2.0;
    let side = |title: &str, steps: &[String], drawing: Vec<Item>, offset: kurbo::Vec2| {
        let mut text = Block::column(
            steps
                .iter()
                .map(|step| setter.paragraph(step, setter.width)),
            1.5,
        );
        // Short paper has little room above the drawing.
        text = text.shrunk_to(kurbo::Size::new(setter.width, (middle.y - 88.0).max(12.0)));
        let mut page = setter.pages(title, [text], 2.0).remove(0);
        let at = print.correction(offset) * Affine::translate(middle);
        page.items.push(Item::group(at, drawing));
        page
    };
    Ok(vec![
        side(
            "Printer test: front",
            &front,
            front_drawing(),
            kurbo::Vec2::ZERO,
        ),
        side(
            "Printer test: back",
            &back,
            back_drawing(),
            print.back_offset(),
        ),
    ])
}

fn label(text: &str, at: impl Into<Point>, align: Align) -> impl Iterator<Item = Item> {
    Line::plain(text, Weight::Regular).draw(at, align, 2.8, Rgb::BLACK)
}

/// Two lines through the middle of the page, which stay put however it is turned; and the rulers.
fn front_drawing() -> Vec<Item> {
    let half = f64::from(RULER) / 2.0;
    let aside = 56.0;
    let cross = paths::lines([((-45.0, 0.0), (45.0, 0.0)), ((0.0, -45.0), (0.0, 45.0))]);
    let mut items = vec![Item::rule(cross, Rgb::BLACK, 0.3)];
    let mut ticks = vec![
        ((-half, aside), (half, aside)),
        ((-aside, -half), (-aside, half)),
    ];
    for step in 0..=RULER {
        let along = f64::from(step) - half;
        let length = tick_length(step);
        ticks.extend([
            ((along, aside), (along, aside + length)),
            ((-aside, along), (-aside - length, along)),
        ]);
        if step % 10 == 0 {
            items.extend(label(
                &step.to_string(),
                (along, aside + 7.5),
                Align::Middle,
            ));
            items.extend(label(
                &step.to_string(),
                (-aside - 5.0, along + 1.0),
                Align::End,
            ));
        }
    }
    items.push(Item::rule(paths::lines(ticks), Rgb::BLACK, 0.15));
    items
}

/// The two scales. If the front's line shows at +2, the back must move 2 mm that way to meet it.
fn back_drawing() -> Vec<Item> {
    let mut items = Vec::new();
    let mut ticks = Vec::new();
    for step in -DRIFT..=DRIFT {
        let along = f64::from(step);
        let length = tick_length(step);
        ticks.extend([
            ((along, -ARM), (along, -ARM - length)),
            ((ARM, along), (ARM + length, along)),
        ]);
        if step % 5 == 0 {
            let text = if step == 0 {
                "0".into()
            } else {
                format!("{step:+}")
            };
            items.extend(label(&text, (along, -ARM - 5.0), Align::Middle));
            items.extend(label(&text, (ARM + 5.0, along + 1.0), Align::Start));
        }
    }
    items.extend(label(
        "top scale (x), in mm",
        (-14.0, -ARM - 1.0),
        Align::End,
    ));
    items.extend(label("side scale (y), in mm", (ARM, 16.0), Align::Start));
    items.push(Item::rule(paths::lines(ticks), Rgb::BLACK, 0.15));
    items
}

fn tick_length(step: i32) -> f64 {
    if step % 10 == 0 {
        4.0
    } else if step % 5 == 0 {
        3.0
    } else {
        1.8
    }
}
