//! Flash cards: a question on the front, and its answer on the back.

use kurbo::{Point, Rect};

use super::from_list::{
    self, Judgement, KeyPage, ListGame, Pen, Scope, TableLine, exactly, join::JOIN,
};
use crate::{
    card::Art,
    diagnostic::{Result, Warning, warning},
    game::{
        Family, Game, KeyPart, Number, Template,
        screens::{
            Pictures, ScreenData,
            data::{FlashCard, FlashData},
        },
    },
    language::say,
    list::Side,
    report::{Record, Value, record},
    scene::{Item, Rgb, paths},
    spec::{CardShape, GameTable, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "flashcards",
    has_table: true,
    templates: &[Template {
        name: "flashcards",
        title: "Flash cards",
        other_names: &["Flashcard", "Karteikarten"],
        pitch: "A question on the front, and its answer on the back.",
        age: 4,
        rank: 13,
        file: include_str!("../../../templates/flashcards.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make,
};

/// The built-in list.
const ROWS: &str = "🍎|apple;🍌|banana;🥕|carrot;🧀|cheese;🍒|cherries;🥚|egg;🍇|grapes;🍯|honey;\
    🍋|lemon;🥛|milk;🍄|mushroom;🧅|onion;🍐|pear;🍍|pineapple;🍓|strawberry;🍅|tomato";
/// The radius of the disc that tells a front from a back.
const BADGE: f64 = 3.4;

/// A card for each row, in the list's order.
#[derive(Debug)]
struct FlashCards {
    count: usize,
    /// Says so if every card is the same on both sides.
    warning: Option<Warning>,
}

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let list = from_list::read_list(table, ROWS)?;
    list.require_rows(1, usize::MAX)?;
    let count = list.rows.len();
    let is_one_column = list.rows.iter().all(|row| row.forms.len() == 1);
    let warning = is_one_column.then(|| warning!("flash-cards-lack-answers").at(&list.grid.place));
    Ok(from_list::deck(
        FlashCards { count, warning },
        list,
        Vec::new(),
    ))
}

fn front_and_back(number: Number) -> [Side; 2] {
    [Side::question, Side::answer].map(|side| side(number as usize - 1))
}

/// A side in a panel, under a disc with this `mark`.
fn draw(pen: &Pen, side: Side, mark: &str) -> Vec<Item> {
    let (tone, area) = (pen.tone(side), pen.area);
    let panel = Rect {
        y0: area.y0 + BADGE - 0.7,
        ..area
    };
    let badge = Point::new(0.0, panel.y0);
    let room = Rect {
        y0: panel.y0 + 2.0,
        ..panel
    }
    .inset(-0.065 * area.size().min_side());
    vec![
        pen.panel(panel, tone),
        Item::fill(paths::circle(badge, BADGE), tone.strong),
        pen.words(
            mark,
            Rect::from_center_size(badge, (2.0 * BADGE, 2.0 * BADGE)),
            1.5 * BADGE,
            Rgb::WHITE,
        ),
        pen.side(side, room, 0.26 * area.size().min_side()),
    ]
}

impl ListGame for FlashCards {
    const WORD: &str = "flashcards";
    const COLORS: [u32; 2] = [0x1f5fbf, 0x1c7c45];
    const NEEDS_EVERY_CARD: bool = false;
    const HAS_OWN_BACKS: bool = true;
    const SCREEN: Option<&str> = Some("flash");

    fn count(&self) -> usize {
        self.count
    }

    fn usual(&self) -> Usual {
        Usual {
            shape: CardShape::Rectangle,
            options: &[("card_size", "96x66mm"), ("backs", "long-edge")],
            may_be_wide: true,
        }
    }

    fn sides(&self, number: Number) -> Vec<Option<Side>> {
        front_and_back(number).map(Some).into()
    }

    fn features(&self, sides: Vec<Value>) -> Record {
        record! { "front" => sides[0].clone(), "back" => sides[1].clone() }
    }

    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item> {
        draw(pen, front_and_back(number)[0], "?")
    }

    fn own_back(&self, pen: &Pen, number: Number) -> Option<Vec<Item>> {
        Some(draw(pen, front_and_back(number)[1], "!"))
    }

    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement> {
        let [card] = exactly(cards)?;
        let sides = front_and_back(card);
        Ok(Judgement {
            fields: record! { "answer" => sides[1].text(scope.rows) },
            explanation: scope.explained("flashcards-card", cards, sides, None),
        })
    }

    fn key(&self, page: &KeyPage) -> Vec<KeyPart> {
        let line = |number: Number| TableLine::of_row(number, number as usize - 1);
        let lines = Vec::from_iter(page.scope.in_play.iter().map(line));
        vec![page.part(
            &say!(page.scope.words, "flashcards-key"),
            page.table(&lines),
        )]
    }

    fn warnings(&self) -> Vec<Warning> {
        Vec::from_iter(self.warning.clone())
    }

    fn screen(&self, scope: Scope, art: &Art, mut pictures: Pictures) -> Option<ScreenData> {
        let size = pictures.card;
        let card = |number| {
            let (label, back) = (
                scope.label(front_and_back(number)[1]),
                art.painter.own_back(number)?,
            );
            Some(FlashCard {
                face: pictures.face(number, art.picture(number)),
                back: pictures.drawn(label, size, back),
            })
        };
        let cards: Vec<_> = scope.in_play.iter().filter_map(card).collect();
        (!cards.is_empty()).then(|| {
            ScreenData::Flash(FlashData {
                card_size: [size.width, size.height],
                cards,
                art: pictures.finish(),
                title: art.assets.spec.title.value.clone(),
            })
        })
    }
}
