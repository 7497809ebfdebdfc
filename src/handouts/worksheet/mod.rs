//! Puzzles on paper: each version on pages of its own, and the key.

mod key;
mod series;

use std::collections::BTreeSet;

pub use key::key;
use kurbo::Size;
pub use series::Series;

use crate::{
    card::Art,
    diagnostic::Result,
    game::{
        Game, Number, Order, Puzzle, PuzzleKind,
        blocks::{cards, marks, panels::Panels},
    },
    language::say,
    phrase::letters,
    scene::Page,
    text::{Block, Typesetter, Weight},
};

/// The least space between the blocks of a page, and the most that spare room widens it to.
const GAP: f64 = 3.0;
const WIDEST_GAP: f64 = 9.0;
/// The sizes of card that are tried, as shares of the usual one, from the largest down.
const SCALES: [f64; 11] = [1.25, 1.2, 1.15, 1.1, 1.05, 1.0, 0.95, 0.9, 0.85, 0.8, 0.75];
/// A longer worksheet has cards of the usual size, as one page more or less hardly matters.
const MOST_FITTED: usize = 45;
/// The size of the task, in millimetres to the em.
const TASK_TEXT: f64 = 3.6;

/// The pages of each version.
pub fn questions(art: &Art, game: &dyn Game, series: &Series) -> Result<Vec<Vec<Page>>> {
    let spec = art.assets.spec;
    let setter = typesetter(art, game, series)?;
    let (title, topic) = (&spec.title.value, say!(spec.words, series.order.kind.topic));
    let title = say!(spec.words, "worksheet-title", title = title, topic = topic);
    let panels = panels(art, game, &setter, series);
    let task = marks::paragraph(&setter, &series.task, TASK_TEXT);
    let head_height = head(&setter, series, 0).size.height;
    let room = setter.height_below(&title, GAP) - head_height - GAP;
    let first_room = room - task.size.height - GAP;
    let mut versions = Vec::new();
    for (version, puzzles) in series.versions.iter().enumerate() {
        let stacks = fitted(&panels, series.order.kind, puzzles, first_room, room);
        let mut pages = Vec::new();
        for (page, rows) in stacks.into_iter().enumerate() {
            let mut blocks = vec![head(&setter, series, version)];
            blocks.extend((page == 0).then(|| task.clone()));
            blocks.push(spread(rows, if page == 0 { first_room } else { room }));
            pages.extend(setter.pages(&title, [Block::column(blocks, GAP)], GAP));
        }
        versions.push(pages);
    }
    Ok(versions)
}

/// What draws the series' puzzles.
fn panels<'a>(
    art: &'a Art,
    game: &dyn Game,
    setter: &'a Typesetter,
    series: &Series,
) -> Panels<'a> {
    let shown = series
        .puzzles()
        .flat_map(|it| it.cards.iter().chain(&it.choices));
    let shown: BTreeSet<Number> = shown.copied().collect();
    Panels {
        art,
        setter,
        legible: cards::legible_width(art, shown.into_iter()),
        objects: game.objects(setter.words).len() as u8,
        parts: series.puzzles().flat_map(|it| it.parts.clone()).collect(),
        is_key: false,
    }
}

/// A typesetter that puts the series' number at the top of every page.
fn typesetter<'a>(art: &'a Art, game: &dyn Game, series: &Series) -> Result<Typesetter<'a>> {
    let mut setter = super::typesetter(art, game, art.assets.spec.print.paper)?;
    let number = series.number(game).to_string();
    let label = say!(setter.words, "worksheet-series", number = number);
    setter.beside_title = Some(label);
    Ok(setter)
}

/// The rows of each page, with the largest cards that take no more pages than the smallest would.
fn fitted(
    panels: &Panels,
    kind: &PuzzleKind,
    puzzles: &[Puzzle],
    first_room: f64,
    room: f64,
) -> Vec<Vec<Block>> {
    let across = (kind.across)(panels);
    let at = |scale: f64| {
        let draw = |puzzle: &Puzzle, width| (kind.draw)(panels, puzzle, width, scale);
        stacks(panels.rows(puzzles, across, draw), &[first_room], room, GAP)
    };
    if puzzles.len() > MOST_FITTED {
        return at(1.0);
    }
    let fewest = at(SCALES[SCALES.len() - 1]).len();
    let too_large = SCALES.partition_point(|&scale| {
        let pages = at(scale);
        pages.len() > fewest || pages[0].iter().any(|row| row.size.height > first_room)
    });
    at(SCALES[too_large.min(SCALES.len() - 1)])
}

/// The blocks in stacks, as [`marks::runs`] makes them.
fn stacks(blocks: Vec<Block>, first_rooms: &[f64], room: f64, gap: f64) -> Vec<Vec<Block>> {
    marks::runs(blocks, |size| size.height, first_rooms, room, gap)
}

/// The rows one under the other, with some of the `room` that they leave between them.
fn spread(rows: Vec<Block>, room: f64) -> Block {
    let filled: f64 = rows.iter().map(|row| row.size.height).sum();
    let gap = ((room - filled) / rows.len() as f64).clamp(GAP, WIDEST_GAP);
    Block::column(rows, gap)
}

/// The line for a name, with the level, the seed and the version's letter at its end.
fn head(setter: &Typesetter, series: &Series, version: usize) -> Block {
    let mut tags = tags(setter, &series.order);
    if series.has_letters {
        let word = say!(setter.words, "worksheet-version");
        tags.push(marks::label(setter, &word, Weight::Regular, 3.8));
        tags.push(marks::badge(setter, &letters(version), 9.0));
    }
    let tags = Block::centred_row(tags, 2.5);
    let name = say!(setter.words, "worksheet-name");
    let name = marks::label(setter, &name, Weight::Regular, 3.8);
    let room = setter.width - tags.size.width - name.size.width - 4.0;
    let line = marks::writing_line(Size::new(room, 9.0), (room - 3.0).min(110.0));
    Block::centred_row([name, line, tags], 2.0)
}

/// What tells one worksheet from another of its kind: a star for each level, and any seed but 0.
fn tags(setter: &Typesetter, order: &Order) -> Vec<Block> {
    let mut tags = Vec::new();
    if order.seed != 0 {
        let seed = order.seed.to_string();
        let seed = say!(setter.words, "worksheet-seed", seed = seed);
        tags.push(marks::label(setter, &seed, Weight::Regular, 2.5));
    }
    tags.extend(order.level.map(|level| marks::stars(level as usize + 1)));
    tags
}
