//! The worksheet of any list: join each question to its answer.

use std::collections::BTreeSet;

use kurbo::{Point, Size};

use super::at;
use crate::{
    diagnostic::{Result, error},
    game::{Edition, Level, Order, Puzzle, PuzzleKind, PuzzleSet, blocks::panels::Panels},
    language::say,
    list::{Row, Side, Taken, drawing::EASY_TEXT},
    phrase::{joined, letters},
    random::Random,
    report::{Value, record},
    scene::{Item, Rgb, paths, smallest_text},
    text::{Block, Line, Weight},
};

/// A worksheet has all of a list that is no longer than this.
const MOST_USUAL_ROWS: usize = 48;
/// The height of a line, and the share of its width that a question has, and so an answer.
const HEIGHT: f64 = 12.0;
const SIDE_SHARE: f64 = 0.35;
/// The size of the letters.
const TEXT: f64 = 4.4;
/// The radius of the ring round an answer's letter.
const RING: f64 = 2.4;
/// Puzzles stand side by side if all can be read in this width.
const NARROW: f64 = 78.0;

/// Each puzzle is a few rows, with their answers in another order.
pub const JOIN: PuzzleKind = PuzzleKind {
    word: "join",
    topic: "worksheet-join-topic",
    usual_count: |_| 1,
    is_unordered: false,
    across,
    draw,
};

/// The most rows in a puzzle.
fn most_rows(level: Option<Level>) -> usize {
    level.map_or(6, |level| [4, 6, 9][level as usize])
}

/// How many puzzles hold these rows.
pub fn usual_count(rows: &[Row], level: Option<Level>) -> usize {
    rows.len().min(MOST_USUAL_ROWS).div_ceil(most_rows(level))
}

/// The puzzles of an order, if it is for this kind. No row comes again in a version until all have come.
pub fn make(rows: &[Row], edition: Edition, order: &Order) -> Result<Option<PuzzleSet>> {
    if *order.kind != JOIN {
        return Ok(None);
    }
    let mut random = Random::new(order.seed);
    let links = Links::of(rows);
    let mut puzzles = Vec::new();
    for version in 1..=order.versions {
        let mut waiting = Vec::new();
        while puzzles.len() < version * order.count {
            if waiting.is_empty() {
                waiting = (0..rows.len()).collect();
                random.shuffle(&mut waiting);
            }
            let group = take_group(rows, &links, &mut waiting, most_rows(order.level))?;
            puzzles.push(puzzle(rows, &group, &mut random));
        }
    }
    Ok(Some(PuzzleSet {
        task: say!(edition.words, "worksheet-join-task"),
        puzzles,
        named_pictures: Vec::new(),
    }))
}

/// What each row's question and answer mean, and all such pairs.
struct Links(Vec<[String; 2]>, BTreeSet<[String; 2]>);

impl Links {
    fn of(rows: &[Row]) -> Self {
        let meanings = Vec::from_iter(rows.iter().map(Row::meanings));
        Self(meanings.clone(), meanings.into_iter().collect())
    }

    /// Whether some row takes the question of one of these to the answer of the other.
    fn join(&self, one: usize, other: usize) -> bool {
        let leads = |from: usize, to: usize| {
            self.1
                .contains(&[self.0[from][0].clone(), self.0[to][1].clone()])
        };
        leads(one, other) || leads(other, one)
    }
}

/// Takes an even share of the `waiting` rows, of which no two clash, so that each has just one answer.
fn take_group(
    rows: &[Row],
    links: &Links,
    waiting: &mut Vec<usize>,
    most: usize,
) -> Result<Vec<usize>> {
    let size = waiting.len().div_ceil(waiting.len().div_ceil(most));
    let (mut taken, mut group) = (Taken::default(), Vec::<usize>::new());
    let mut add = |row: usize, group: &mut Vec<usize>| {
        let fits =
            group.iter().all(|&other| !links.join(row, other)) && taken.add(&rows[row]).is_ok();
        group.extend(fits.then_some(row));
        fits
    };
    waiting.retain(|&row| group.len() >= size || !add(row, &mut group));
    // Rows that have come already make up for those that clash.
    for row in 0..rows.len() {
        if group.len() >= size.max(3) {
            break;
        }
        add(row, &mut group);
    }
    if group.len() < 2 {
        return Err(error!("too-few-rows-to-join"));
    }
    Ok(group)
}

fn puzzle(rows: &[Row], questions: &[usize], random: &mut Random) -> Puzzle {
    let mut answers = questions.to_vec();
    random.shuffle(&mut answers);
    // At most one answer stands beside its question.
    while questions.len() > 2
        && questions
            .iter()
            .zip(&answers)
            .filter(|(a, b)| a == b)
            .count()
            > 1
    {
        random.shuffle(&mut answers);
    }
    let letter = |row: &usize| answers.iter().position(|it| it == row).map(letters);
    let texts = |of: &[usize], side: fn(usize) -> Side| {
        Value::list(of.iter().map(|&row| side(row).text(rows)))
    };
    let sides = (questions.iter().map(|&row| Side::question(row)))
        .chain(answers.iter().map(|&row| Side::answer(row)));
    Puzzle {
        parts: sides.map(Side::part).collect(),
        solution: joined(questions.iter().filter_map(letter), " "),
        answers: record! {
            "answers" => texts(questions, Side::answer),
            "questions" => texts(questions, Side::question),
            "offered" => texts(&answers, Side::answer),
        },
        ..Puzzle::default()
    }
}

fn room(width: f64, scale: f64) -> Size {
    Size::new(SIDE_SHARE * width, scale * HEIGHT - 1.0)
}

fn across(panels: &Panels) -> usize {
    let drawn = |&part: &usize| {
        panels
            .art
            .painter
            .part_within(part, room(NARROW, 0.75), TEXT)
    };
    let are_short = panels
        .parts
        .iter()
        .all(|part| smallest_text(&drawn(part)) >= EASY_TEXT);
    if are_short {
        panels.across(NARROW, 2)
    } else {
        1
    }
}

/// Questions on the left, each with a dot, and answers on the right, each with its letter.
fn draw(panels: &Panels, puzzle: &Puzzle, width: f64, scale: f64) -> Block {
    let (questions, answers) = puzzle.parts.split_at(puzzle.parts.len() / 2);
    let (room, pitch) = (room(width, scale), scale * HEIGHT);
    let y = |position: usize| (position as f64 + 0.5) * pitch;
    let dot = |position| Point::new(room.width + 2.6, y(position));
    let ring = |position| Point::new(width - room.width - RING - 1.8, y(position));
    let mut items = Vec::new();
    for (position, &question) in questions.iter().enumerate().filter(|_| panels.is_key) {
        let answer = Side::answer(Side::of_part(question).row).part();
        let ends = answers
            .iter()
            .position(|&it| it == answer)
            .map(|end| (dot(position), ring(end)));
        items.push(Item::stroke(paths::lines(ends), Rgb::BLACK, 0.35));
    }
    for (position, (&question, &answer)) in questions.iter().zip(answers).enumerate() {
        for (part, x) in [
            (question, room.width / 2.0),
            (answer, width - room.width / 2.0),
        ] {
            items.push(at(
                Point::new(x, y(position)),
                panels.art.painter.part_within(part, room, TEXT),
            ));
        }
        items.push(Item::fill(paths::circle(dot(position), 0.9), Rgb::BLACK));
        items.push(Item::outlined(
            paths::circle(ring(position), RING),
            Rgb::WHITE,
            Rgb::BLACK,
            0.25,
        ));
        let letter = Line::plain(&letters(position), Weight::Regular);
        items.extend(letter.centred(ring(position), EASY_TEXT, 2.0 * RING, Rgb::BLACK));
    }
    Block {
        size: Size::new(width, questions.len() as f64 * pitch),
        items,
    }
}
