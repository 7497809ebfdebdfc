//! A bingo card: a band with the title and the card's number, over the grid.

use kurbo::{Point, Rect, Size};

use super::deck::Bingo;
use crate::{
    game::Number,
    games::from_list::{EDGE, Pen, at},
    scene::{Item, Rgb, paths},
};

/// The band's height, as a share of the card's shorter side.
const BAND_SHARE: f64 = 0.12;

/// The band, and the grid under it.
fn parts(pen: &Pen) -> [Rect; 2] {
    let y = pen.area.y0 + BAND_SHARE * pen.area.size().min_side();
    [Rect { y1: y, ..pen.area }, Rect { y0: y, ..pen.area }]
}

/// The square at this position on a card.
pub fn square(pen: &Pen, size: usize, position: usize) -> Rect {
    let [_, grid] = parts(pen);
    let cell = grid.size() / size as f64;
    let (column, row) = ((position % size) as f64, (position / size) as f64);
    Rect::from_origin_size(
        grid.origin() + (column * cell.width, row * cell.height),
        cell,
    )
}

/// A card's face.
pub fn picture(pen: &Pen, game: &Bingo, number: Number) -> Vec<Item> {
    let ([band, grid], size, tone) = (parts(pen), game.size, pen.question);
    let square = |position| square(pen, size, position);
    let outline = pen.outline(pen.area);
    let tinted = (0..size * size).filter(|position| (position / size + position % size) % 2 == 0);
    let tinted = tinted.map(|position| Item::fill(paths::rect(square(position)), tone.pale));
    let between = (1..size).flat_map(|line| {
        let Point { x, y } = square(line * (size + 1)).origin();
        [((x, grid.y0), (x, grid.y1)), ((grid.x0, y), (grid.x1, y))]
    });
    let height = band.height();
    let mut items = vec![
        Item::fill(outline.clone(), Rgb::WHITE),
        Item::clipped(outline.clone(), tinted.collect()),
        Item::rule(paths::lines(between), tone.strong, EDGE / 2.0),
        pen.band(pen.area, height, tone),
        Item::stroke(outline, tone.strong, EDGE),
        pen.words(
            &pen.title,
            band.inflate(-1.9 * height, -0.5),
            0.62 * height,
            Rgb::WHITE,
        ),
    ];
    if pen.has_numbers {
        let centre = Point::new(band.x1 - height, band.center().y);
        let plate = Rect::from_center_size(centre, Size::new(1.4, 0.68) * height);
        items.push(Item::fill(
            paths::rounded(plate, plate.height() / 2.0),
            Rgb::WHITE,
        ));
        items.push(pen.words(
            &number.to_string(),
            plate.inflate(-1.0, 0.0),
            0.5 * height,
            pen.answer.strong,
        ));
    }
    // Each square has the same room to the last bit, so that its answer is set only once.
    let room = square(0).size() - Size::new(3.6, 2.6);
    for (position, &answer) in game.card(number).iter().enumerate() {
        let drawn = pen.sides.draw(
            game.answer(answer),
            room.max(Size::new(1.0, 1.0)),
            0.52 * room.min_side(),
        );
        items.push(at(square(position).center(), drawn));
    }
    items
}
