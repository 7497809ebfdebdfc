//! What Dobble's cards show lets players find the match, and does not give it away.

use std::collections::{BTreeMap, BTreeSet};

use image::{Rgb, RgbImage, imageops};

use crate::shop::{ROOT, Shop};

/// The colour of the feet.
const FEET: &str = "#d9dce1";
const RED: [u8; 3] = [221, 17, 17];
const WHITE: [u8; 3] = [255; 3];
/// Words that no turn makes alike, to fill a deck of seven.
const FILLERS: [&str; 7] = ["ant", "bee", "cat", "elk", "fly", "gnu", "hen"];

fn spec(shop: &Shop, symbols: &[&str], rest: &str) {
    let mut all = symbols.to_vec();
    all.extend(FILLERS.iter().skip(symbols.len()));
    let all = serde_json::json!(all);
    shop.write(
        "d.toml",
        format!("game = 'dobble'\n[dobble]\nsymbols = {all}\n{rest}"),
    );
}

/// For each card, the names of its symbols and its SVG.
fn cards(shop: &Shop) -> Vec<(Vec<String>, String)> {
    shop.stderr("build d.toml --per-card --format svg -o faces");
    let files = shop
        .names("faces")
        .into_iter()
        .filter(|name| name.ends_with(".svg"));
    let faces = files.map(|name| String::from_utf8(shop.read(&format!("faces/{name}"))).unwrap());
    let names = |card: serde_json::Value| serde_json::from_value(card["symbols"].clone()).unwrap();
    shop.cards("d.toml")
        .into_iter()
        .map(names)
        .zip(faces)
        .collect()
}

/// The symbols whose every card has feet. Among seven, that is right for up to two that have them.
fn on_feet(shop: &Shop, symbols: &[&str], rest: &str) -> Vec<String> {
    spec(shop, symbols, rest);
    let mut has_feet = BTreeMap::new();
    for (names, face) in cards(shop) {
        for name in names {
            *has_feet.entry(name).or_insert(true) &= face.contains(FEET);
        }
    }
    has_feet.retain(|_, has_feet| *has_feet);
    has_feet.into_keys().collect()
}

/// A card at eight pixels to the millimetre.
fn pixels(shop: &Shop, number: usize) -> RgbImage {
    shop.stderr(&format!(
        "preview d.toml {number} --no-labels --dpi 203 -o card{number}.png"
    ));
    image::load_from_memory(&shop.read(&format!("card{number}.png")))
        .unwrap()
        .into_rgb8()
}

fn svg(body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 6 4'><path fill='#fff' d='M0 0H6V4H0Z'/>{body}</svg>"
    )
}

/// Writes three flags, each as SVG, PNG and JPEG.
fn write_flags(shop: &Shop) {
    let write = |name: &str, body: &str, is_red: fn(u32, u32) -> bool| {
        shop.write(&format!("{name}.svg"), svg(body));
        let flag = RgbImage::from_fn(450, 300, |x, y| Rgb(if is_red(x, y) { RED } else { WHITE }));
        for ending in ["png", "jpg"] {
            flag.save(shop.path(&format!("{name}.{ending}"))).unwrap();
        }
    };
    write("poland", "<path fill='#d11' d='M0 2H6V4H0Z'/>", |_, y| {
        y >= 150
    });
    write(
        "indonesia",
        "<path fill='#d11' d='M0 0H6V2H0Z'/>",
        |_, y| y < 150,
    );
    write(
        "japan",
        "<circle fill='#d11' cx='3' cy='2' r='1.2'/>",
        |x, y| x.abs_diff(225).pow(2) + y.abs_diff(150).pow(2) < 90 * 90,
    );
}

#[test]
fn symbols_that_a_turn_makes_alike_stand_on_feet() {
    let shop = Shop::new();
    write_flags(&shop);
    let photo = RgbImage::from_fn(320, 240, |x, y| {
        Rgb([(x * x / 402) as u8, y as u8, (x * y / 301) as u8])
    });
    photo.save(shop.path("photo.jpg")).unwrap();
    imageops::rotate90(&photo)
        .save(shop.path("turned.jpg"))
        .unwrap();
    // Ireland's flag, and upside down in other proportions.
    for (name, width, [left, right]) in [
        ("eire", 3, ["#196", "#f83"]),
        ("ivory", 4, ["#f83", "#196"]),
    ] {
        let stripes = format!(
            "<path fill='#fff' d='M0 0H6V4H0Z'/><path fill='{left}' d='M0 0H2V4H0Z'/><path fill='{right}' d='M4 0H6V4H4Z'/>"
        );
        shop.write(
            &format!("{name}.svg"),
            format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 6 {width}'>{stripes}</svg>"
            ),
        );
    }
    for pair in [
        ["➡️", "⬆️"],
        ["👈", "👉"],
        ["🙂", "🙃"],
        ["photo.jpg", "turned.jpg"],
        ["indonesia.svg", "poland.png"],
        ["eire.svg", "ivory.svg"],
        ["+", "×"],
        ["<", ">"],
        ["N", "Z"],
        ["n", "u"],
        ["6", "9"],
        ["6×6", "9 × 9"],
    ] {
        let names = pair.map(|form| form.split('.').next().unwrap());
        assert_eq!(on_feet(&shop, &pair, ""), names);
    }
    // Players sit round the table.
    assert_eq!(on_feet(&shop, &["➡️", "⬆️"], "max_turn = 0"), ["➡️", "⬆️"]);
    assert_eq!(on_feet(&shop, &["6", "7", "="], ""), ["6"]);
}

#[test]
fn other_symbols_have_no_feet() {
    let shop = Shop::new();
    let has_feet = || cards(&shop).iter().any(|(_, face)| face.contains(FEET));
    spec(&shop, &["⬆️", "🍎", "🍅", "🔴", "k", "7", "6×7"], "");
    assert!(!has_feet());
    // A name shows which way is up.
    spec(&shop, &["⬆️", "➡️"], "[face]\nnames = true");
    assert!(!has_feet());
    // The built-in pictures are not compared at each run, so they are here.
    let source = std::fs::read_to_string(format!("{ROOT}/src/games/dobble/built_in.rs")).unwrap();
    let table = source.split_once("\n];").unwrap().0;
    let built_in: Vec<&str> = table.split('"').skip(3).step_by(4).collect();
    assert_eq!(built_in.len(), 57);
    spec(&shop, &built_in, "");
    assert!(!has_feet());
    assert!(!shop.stderr("preview d.toml 1").contains("warning"));
}

#[test]
fn every_look_alike_is_named() {
    let shop = Shop::new();
    let said = |symbols: &[&str]| {
        spec(&shop, symbols, "");
        shop.stderr("build d.toml")
    };
    let faces = said(&["😀", "😃", "🐱", "😄", "😁", "A", "А"]);
    assert!(
        faces.contains("`😀`, `😃`, `😄` and `😁` look alike"),
        "{faces}"
    );
    assert!(faces.contains("`A` and `А` look alike"), "{faces}");
    let copies = [
        "1.svg", "2.svg", "3.svg", "4.svg", "5.svg", "6.svg", "7.svg",
    ];
    for (index, name) in copies.iter().enumerate() {
        shop.write(
            name,
            svg(&format!(
                "<path d='M1 1H5L3 3Z'/><circle cx='2.{index}' cy='1.5' r='.1' fill='red'/>"
            )),
        );
    }
    assert!(said(&copies).contains("`1`, `2`, `3`, `4`, `5`, `6` and `7` look alike"));
    assert!(!said(&["⬆️", "➡️", "⬇️", "⬅️"]).contains("warning"));
    let names = said(&["Cat", "🐱", "Dog", "dog"]);
    assert_eq!(names.matches("players would call both").count(), 2);
}

/// How large the rectangle round the first symbol of card 1 is beside its red part, by the hairline.
fn size_beside_red(shop: &Shop, file: &str) -> f64 {
    // White words leave the picture alone on the card.
    spec(
        shop,
        &[file],
        "max_turn = 0\nword_color = 'white'\n[print]\nmarks = 'none'",
    );
    let card = pixels(shop, 1);
    let area = |is_wanted: fn([u8; 3]) -> bool| {
        let wanted = card
            .enumerate_pixels()
            .filter(|(_, _, pixel)| is_wanted(pixel.0));
        let (columns, rows): (BTreeSet<_>, BTreeSet<_>) = wanted.map(|(x, y, _)| (x, y)).unzip();
        (columns.len() * rows.len()) as f64
    };
    area(|[_, green, _]| green < 200) / area(|[red, green, _]| red > 180 && green < 100)
}

#[test]
fn a_flag_keeps_its_white_within_a_hairline() {
    let shop = Shop::new();
    write_flags(&shop);
    for ending in ["svg", "png", "jpg"] {
        for (name, expected) in [("poland", 2.0), ("japan", 24.0 / (2.4 * 2.4))] {
            let size = size_beside_red(&shop, &format!("{name}.{ending}"));
            assert!(
                (size / expected - 1.0).abs() < 0.06,
                "{name}.{ending}: {size}"
            );
        }
    }
    shop.write(
        "d.toml",
        "game = 'set'\nshapes = { oval = 'poland.svg', diamond = 'indonesia.svg' }",
    );
    assert!(!shop.stderr("preview d.toml 1").contains("warning"));
}

#[test]
fn the_paper_round_a_drawing_or_a_photo_is_still_cut_away() {
    let shop = Shop::new();
    shop.write(
        "aside.svg",
        svg("<circle fill='#d11' cx='2' cy='2' r='1.2'/>"),
    );
    shop.write(
        "tight.svg",
        svg("<ellipse fill='#d11' cx='3' cy='2' rx='3' ry='2'/>"),
    );
    // It lies as Japan's disc does, but is shaded.
    let apple = RgbImage::from_fn(450, 300, |x, y| {
        let is_inside = x.abs_diff(225).pow(2) + y.abs_diff(150).pow(2) < 90 * 90;
        Rgb(if is_inside {
            [200 + (x * 5 % 50) as u8, 20, 20]
        } else {
            [252; 3]
        })
    });
    apple.save(shop.path("apple.jpg")).unwrap();
    for file in ["aside.svg", "tight.svg", "apple.jpg"] {
        assert!(size_beside_red(&shop, file) < 1.06, "{file}");
        let is_grey = |&&Rgb([red, green, _]): &&Rgb<u8>| red < 180 && red == green;
        assert_eq!(
            pixels(&shop, 1).pixels().filter(is_grey).count(),
            0,
            "{file}"
        );
    }
}

#[test]
fn a_words_colour_says_nothing_of_its_match() {
    let shop = Shop::new();
    shop.dobble_of_pairs();
    let inks = [
        "#b3151f", "#1449b0", "#116b2b", "#6a2399", "#94420a", "#1f2933",
    ];
    let mut colors_of = BTreeMap::<String, Vec<&str>>::new();
    for (names, face) in cards(&shop) {
        // A face has its words in the order of their names.
        let mut colors = inks;
        colors.sort_by_key(|ink| face.find(ink).unwrap());
        for (name, color) in names.into_iter().zip(colors) {
            colors_of.entry(name).or_default().push(color);
        }
    }
    let mut agreeing = 0;
    for colors in colors_of.values() {
        for (index, color) in colors.iter().enumerate() {
            agreeing += colors[..index]
                .iter()
                .filter(|other| *other == color)
                .count();
        }
    }
    // Chance gives a sixth of the 465 pairs of cards.
    assert!((50..105).contains(&agreeing), "{agreeing}");
}

#[test]
fn the_rules_explain_the_feet_only_where_a_symbol_has_them() {
    let shop = Shop::new();
    for (symbols, has_feet) in [("'n', 'u'", true), ("'cat', 'dog'", false)] {
        let spec = format!("game = 'dobble'\ndobble.symbols = [{symbols}, 'ant', 'bee', 'cow']");
        let rules = crate::printed::pages(shop.write("d.toml", spec), "rules d.toml").concat();
        assert_eq!(rules.contains("boots"), has_feet);
    }
}

#[test]
fn in_mono_a_flag_of_one_colour_and_white_keeps_its_halves() {
    let shop = Shop::new();
    for (name, top) in [("pl.svg", 2), ("id.svg", 0)] {
        let halves =
            format!("<path fill='#fff' d='M0 0H6V4H0Z'/><path fill='#d11' d='M0 {top}h6v2h-6Z'/>");
        shop.write(name, format!("<svg viewBox='0 0 6 4'>{halves}</svg>"));
    }
    spec(&shop, &["pl.svg", "id.svg"], "[print]\npalette = 'mono'");
    let said = shop.stderr("build d.toml");
    assert!(!said.contains("look alike"), "{said}");
}
