//! One card of a deck of photos needs only its own, and is the card that the whole deck has.

use image::{Rgb, RgbImage, imageops};

use crate::shop::Shop;

/// Each is a photo's name. No card's fields hold one by chance.
const NAMES: [&str; 13] = [
    "pqa", "pqb", "pqc", "pqd", "pqe", "pqf", "pqg", "pqh", "pqi", "pqj", "pqk", "pql", "pqm",
];

/// The last is the first, turned.
fn write_photos(shop: &Shop) {
    let photo = |number: u32| {
        RgbImage::from_fn(48, 36, |x, y| {
            let stripes = (x * (number + 1) / 48 % 2 * 250) as u8;
            Rgb([stripes, (7 * y) as u8, (number * 97 % 256) as u8])
        })
    };
    for (name, number) in NAMES.into_iter().zip(1..) {
        let photo = match number {
            13 => imageops::rotate90(&photo(1)),
            _ => photo(number),
        };
        photo.save(shop.path(&format!("{name}.png"))).unwrap();
    }
}

fn write_spec(shop: &Shop, game: &str, rest: &str) {
    let row = |(name, number): (&str, u32)| match game {
        "dobble" => format!("'{name}.png'"),
        _ => format!("['word {number}', '{name}.png']"),
    };
    let rows = Vec::from_iter(NAMES.into_iter().zip(1..).map(row)).join(", ");
    let spec = format!("game = '{game}'\n[{game}]\nsymbols = [{rows}]\n{rest}");
    shop.write("d.toml", spec);
}

/// These cards as SVG, without their signatures.
fn built(shop: &Shop, cards: &str) -> Vec<String> {
    let _ = std::fs::remove_dir_all(shop.path("out"));
    shop.stderr(&format!(
        "build d.toml --per-card --backs none --format svg {cards} -o out/"
    ));
    let drawing = |name: String| {
        let text = String::from_utf8(shop.read(&format!("out/{name}"))).unwrap();
        text[..text.find("</svg>").unwrap()].to_owned()
    };
    shop.names("out").into_iter().map(drawing).collect()
}

#[test]
fn a_card_needs_no_photo_of_another() {
    let games = [
        "flashcards",
        "memory",
        "dominoes",
        "loop",
        "bingo",
        "jigsaw",
    ]
    .map(|it| (it, ""));
    for (game, rest) in games
        .into_iter()
        .chain([("dobble", "[face]\nnames = true")])
    {
        let shop = Shop::new();
        write_spec(&shop, game, rest);
        write_photos(&shop);
        let whole = built(&shop, "");
        for (card, number) in shop.cards("d.toml").iter().zip(1..=4) {
            write_photos(&shop);
            // A game of memory shows a row's word on one card and its photo on another.
            let card = card.to_string();
            let is_own = |&(name, row): &(&str, u32)| {
                card.contains(name) || card.contains(&format!("\"word {row}\""))
            };
            let others = Vec::from_iter(NAMES.into_iter().zip(1..).filter(|it| !is_own(it)));
            assert!(!others.is_empty(), "{game}");
            for (name, _) in others {
                shop.write(&format!("{name}.png"), "no picture");
            }
            let alone = built(&shop, &format!("--cards {number}"));
            assert!(alone == whole[number - 1..number], "{game} {number}");
            shop.stderr(&format!("preview d.toml {number} --force -o card.svg"));
            shop.stderr(&format!(
                "preview d.toml {number} --back --force -o back.svg"
            ));
            shop.refuses("build d.toml", &[".png"]);
        }
    }
}

#[test]
fn a_dobble_symbol_has_its_feet_when_its_twin_is_on_no_card_that_is_printed() {
    let shop = Shop::new();
    write_spec(&shop, "dobble", "");
    write_photos(&shop);
    let whole = built(&shop, "");
    let mut with_one_twin = 0;
    for (card, number) in shop.cards("d.toml").iter().zip(1..) {
        let alone = built(&shop, &format!("--cards {number}"));
        assert!(alone == whole[number - 1..number], "{number}");
        if card.to_string().contains(NAMES[0]) != card.to_string().contains(NAMES[12]) {
            assert!(alone[0].contains("#d9dce1"), "{number}");
            with_one_twin += 1;
        }
    }
    assert_eq!(with_one_twin, 6);
}
