//! Equal circles, as large as the stage allows.

use kurbo::Point;

use super::STAGE;

/// Places for the things on a card.
pub struct Spots {
    /// From the top down.
    pub centres: Vec<Point>,
    /// The radius of every circle.
    pub radius: f64,
}

impl Spots {
    /// `count` circles, which may touch but never overlap.
    pub fn new(count: usize) -> Self {
        let grids = (1..=count).map(|columns| Self::grid(count, columns));
        let layouts = grids.chain((count > 1).then(|| Self::zigzag(count)));
        layouts
            .max_by(|a, b| a.radius.total_cmp(&b.radius))
            .expect("a card shows something")
    }

    /// Rows of `columns` circles, with the last row centred.
    fn grid(count: usize, columns: usize) -> Self {
        let rows = count.div_ceil(columns);
        let width = STAGE.width / columns as f64;
        let height = STAGE.height / rows as f64;
        let centre = |index: usize| {
            let row = index / columns;
            let column = index % columns;
            let in_row = columns.min(count - row * columns);
            let offset = |position: usize, of: usize| position as f64 - (of - 1) as f64 / 2.0;
            Point::new(offset(column, in_row) * width, offset(row, rows) * height)
        };
        Self {
            centres: (0..count).map(centre).collect(),
            radius: width.min(height) / 2.0,
        }
    }

    /// Circles on the left and on the right in turn.
    fn zigzag(count: usize) -> Self {
        let with_radius = |radius: f64| {
            let x = STAGE.width / 2.0 - radius;
            let y = STAGE.height / 2.0 - radius;
            let centre = |i: usize| {
                Point::new(
                    if i.is_multiple_of(2) { -x } else { x },
                    y * (2.0 * i as f64 / (count - 1) as f64 - 1.0),
                )
            };
            Self {
                centres: (0..count).map(centre).collect(),
                radius,
            }
        };
        let apart = |spots: &Self| {
            let mut neighbours = spots.centres.iter().skip(1).take(2);
            neighbours.all(|other| spots.centres[0].distance(*other) >= 2.0 * spots.radius)
        };
        let mut shrinking = (1..280)
            .rev()
            .map(|tenths| with_radius(f64::from(tenths) / 10.0));
        shrinking.find(apart).expect("circles of 0.1 mm fit")
    }
}
