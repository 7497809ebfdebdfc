//! Memory: each row is two cards, which players look for among all that lie face down.

mod pairs;

use kurbo::Point;
use pairs::Pairs;

use super::from_list::{
    self, Judgement, KeyPage, ListGame, Pen, Scope, TableLine, at, exactly, join::JOIN,
    shuffled_apart,
};
use crate::{
    card::Art,
    diagnostic::{Result, message},
    game::{
        Family, Game, KeyPart, Number, Ranges, Template,
        screens::{
            Pictures, ScreenData,
            data::{MemoryCard, MemoryData},
        },
    },
    language::say,
    list::Side,
    report::{Record, Value, record},
    scene::{Item, paths},
    spec::{CardShape, GameTable, Usual},
};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    word: "memory",
    has_table: true,
    templates: &[Template {
        name: "memory",
        title: "Memory",
        other_names: &["Pairs", "Concentration"],
        pitch: "Turn over two cards, and find each question’s answer.",
        age: 4,
        rank: 14,
        file: include_str!("../../../templates/memory.toml"),
    }],
    puzzle_kinds: &[JOIN],
    make,
};

/// The built-in list.
const ROWS: &str = "🐝|bee;🐫|camel;🦀|crab;🐬|dolphin;🦊|fox;🐸|frog;🦔|hedgehog;🦁|lion;🦉|owl;\
    🐧|penguin;🐌|snail;🦓|zebra";
const FEWEST_ROWS: usize = 2;
const MOST_ROWS: usize = 100;

#[derive(Debug)]
struct Memory {
    /// What each card shows, and what that means.
    cards: Vec<(Side, String)>,
    pairs: Pairs,
}

fn make(table: &GameTable) -> Result<Box<dyn Game>> {
    let mut list = from_list::read_list(table, ROWS)?;
    let (mut pairs, mut kept) = (Pairs::default(), 0);
    list.leave_out(|row| {
        // A list that is too long is refused, so the rest of it need not be tried.
        let earlier = (kept <= MOST_ROWS).then(|| pairs.add(row).err()).flatten();
        kept += usize::from(earlier.is_none());
        earlier.map(|row| message!("row-could-strand-cards", row = row.to_string()))
    });
    list.leave_out_crossed();
    list.require_rows(FEWEST_ROWS, MOST_ROWS)?;
    let order = shuffled_apart(2 * list.rows.len(), |one, other| one / 2 == other / 2);
    let sides = order.into_iter().map(Side::of_part);
    let cards = sides.map(|side| (side, side.meaning(&list.rows))).collect();
    Ok(from_list::deck(Memory { cards, pairs }, list, Vec::new()))
}

impl Memory {
    fn side(&self, number: Number) -> Side {
        self.cards[number as usize - 1].0
    }

    fn is_pair(&self, cards: [Number; 2]) -> bool {
        let [one, other] = cards.map(|number| &self.cards[number as usize - 1].1);
        self.pairs.go_together(one, other)
    }

    /// The two cards of each row that has both among those `in_play`.
    fn rows(&self, in_play: &Ranges) -> Vec<(usize, [Number; 2])> {
        let mut rows = vec![[0; 2]; self.cards.len() / 2];
        for number in in_play.iter() {
            let side = self.side(number);
            rows[side.row][usize::from(side.is_answer)] = number;
        }
        rows.into_iter()
            .enumerate()
            .filter(|(_, cards)| !cards.contains(&0))
            .collect()
    }
}

impl ListGame for Memory {
    const WORD: &str = "memory";
    const COLORS: [u32; 2] = [0x0f766e, 0xc2410c];
    const SCREEN: Option<&str> = Some("memory");

    fn count(&self) -> usize {
        self.cards.len()
    }

    fn usual(&self) -> Usual {
        Usual {
            shape: CardShape::Rectangle,
            options: &[("card_size", "62x62mm")],
            may_be_wide: true,
        }
    }

    fn sides(&self, number: Number) -> Vec<Option<Side>> {
        vec![Some(self.side(number))]
    }

    fn features(&self, sides: Vec<Value>) -> Record {
        record! { "shows" => sides[0].clone() }
    }

    fn picture(&self, pen: &Pen, number: Number) -> Vec<Item> {
        let (side, area) = (self.side(number), pen.area);
        let (tone, margin) = (pen.tone(side), 0.063 * area.size().min_side());
        let mut items = vec![pen.panel(area, tone)];
        // In grey, the studs still tell a question from an answer.
        let stud = if side.is_answer {
            paths::regular(4, 0.4 * margin)
        } else {
            paths::circle(Point::ZERO, 0.3 * margin)
        };
        let studs = area.inset(-margin);
        for corner in [
            (studs.x0, studs.y0),
            (studs.x1, studs.y0),
            (studs.x0, studs.y1),
            (studs.x1, studs.y1),
        ] {
            items.push(at(
                corner.into(),
                vec![Item::fill(stud.clone(), tone.strong)],
            ));
        }
        items.push(pen.side(
            side,
            area.inflate(-0.85 * margin, -1.7 * margin),
            0.26 * area.size().min_side(),
        ));
        items
    }

    fn judge(&self, scope: Scope, cards: &[Number]) -> Result<Judgement> {
        let pair = exactly(cards)?;
        let is_pair = self.is_pair(pair);
        let id = if is_pair {
            "memory-pair"
        } else {
            "memory-no-pair"
        };
        Ok(Judgement {
            fields: record! { "pair" => is_pair },
            explanation: scope.explained(
                id,
                cards,
                pair.map(|card| self.side(card)),
                Some(is_pair),
            ),
        })
    }

    fn key(&self, page: &KeyPage) -> Vec<KeyPart> {
        let line = |(row, [one, other]): (usize, [Number; 2])| {
            TableLine::of_row(format!("{one}, {other}"), row)
        };
        let lines = Vec::from_iter(self.rows(page.scope.in_play).into_iter().map(line));
        vec![page.part(&say!(page.scope.words, "memory-key"), page.table(&lines))]
    }

    fn example(&self, in_play: &Ranges) -> Vec<Number> {
        let all = Ranges::new([(1, self.count() as Number)]);
        let rows = [self.rows(in_play), self.rows(&all)].concat();
        rows[0].1.into()
    }

    fn screen(&self, scope: Scope, art: &Art, mut pictures: Pictures) -> Option<ScreenData> {
        let mut card = |number| {
            let partners = scope
                .in_play
                .iter()
                .filter(|&it| it != number && self.is_pair([number, it]));
            MemoryCard {
                face: pictures.face(number, art.picture(number)),
                partners: partners.map(|it| it.to_string()).collect(),
            }
        };
        let rows = self.rows(scope.in_play).into_iter();
        let pairs: Vec<_> = rows.map(|(_, cards)| cards.map(&mut card)).collect();
        (pairs.len() >= FEWEST_ROWS).then(|| {
            ScreenData::Memory(MemoryData {
                card_size: [pictures.card.width, pictures.card.height],
                pairs,
                art: pictures.finish(),
                title: art.assets.spec.title.value.clone(),
            })
        })
    }
}
