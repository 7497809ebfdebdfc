//! A user's own pictures, fonts and names.

use image::RgbImage;

use crate::shop::{ROOT, Shop};

const RED: [u8; 3] = [200, 0, 0];
const SPEC: &str = "game = 'set'\n[colors]\nred = '#c80000'\n[shapes]\ndiamond = 'art/shape.svg'\n";

fn svg(body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 100 50'>\n{body}\n</svg>"
    )
}

fn picture(shop: &Shop, line: &str) -> RgbImage {
    shop.stdout(&format!("preview {line} --dpi 100 -o card.png"));
    image::load_from_memory(&shop.read("card.png"))
        .unwrap()
        .into_rgb8()
}

fn area(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

#[test]
fn editors_files_all_draw_the_same_shape_in_the_cards_colour() {
    let shop = Shop::new();
    shop.write("deck/deck.toml", SPEC);
    let drawn = |file: String| picture(shop.write("deck/art/shape.svg", file), "deck/deck.toml 1");
    let body = "<rect width='100' height='50' fill='#f0f'/><circle cx='50' cy='25' r='10' fill='#0000ff'/>";
    let plain = drawn(svg(body));
    // The shape is 44 × 22 mm, less a disc that keeps its own colour.
    let body_area = 44.0 * 22.0 * 15.5;
    let disc = std::f64::consts::PI * 4.4 * 4.4 * 15.5;
    assert!((area(&plain, RED) as f64 / (body_area - disc) - 1.0).abs() < 0.05);
    assert!((area(&plain, [0, 0, 255]) as f64 / disc - 1.0).abs() < 0.1);
    let inkscape = "\u{FEFF}<?xml version='1.0' encoding='UTF-8' standalone='no'?>\r\n\
        <svg xmlns='http://www.w3.org/2000/svg' xmlns:s='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd' width='210mm' height='297mm' viewBox='0 0 210 297'>\
        <s:namedview pagecolor='#fff'/><metadata/><defs><linearGradient id='swatch'><stop stop-color='#00f'/></linearGradient><filter id='unused'/></defs>\
        <g transform='translate(30,40)'><rect width='100' height='50' style='fill:#ff00ff;fill-opacity:1;stroke:none;marker:none;vector-effect:none'/>\
        <circle cx='50' cy='25' r='10' style='fill:url(#swatch)'/><text><tspan/></text></g><g style='display:none'><text>notes</text></g></svg>";
    let illustrator = "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd' \
        [<!ENTITY ns_ai 'http://ns.adobe.com/AdobeIllustrator/10.0/'>]>\
        <svg xmlns='http://www.w3.org/2000/svg' xmlns:i='&ns_ai;' viewBox='0 0 100 50' style='enable-background:new 0 0 100 50;'>\
        <style type='text/css'>.st0{fill:#FF00FF;}.st1{fill:#0000FF;}</style><switch><foreignObject requiredExtensions='&ns_ai;' width='1' height='1'/>\
        <g i:extraneous='self'><rect class='st0' width='100' height='50'/><circle class='st1' cx='50' cy='25' r='10'/></g></switch></svg>";
    let figma = "<svg width='100' height='50' viewBox='0 0 100 50' fill='none' xmlns='http://www.w3.org/2000/svg'><g clip-path='url(#clip0)'>\
        <path d='M-50 0H150V50H-50Z' fill='#FF00FF'/><circle cx='50' cy='25' r='10' fill='blue'/></g>\
        <defs><clipPath id='clip0'><rect width='100' height='50' fill='white'/></clipPath></defs></svg>";
    for file in [inkscape, illustrator, figma] {
        let differing = drawn(file.into())
            .pixels()
            .zip(plain.pixels())
            .filter(|(a, b)| a.0[1].abs_diff(b.0[1]) > 100)
            .count();
        assert!(differing < 20, "{differing} pixels differ in {file}");
    }
    assert!(area(&drawn(svg("<rect width='100' height='50'/>")), RED) > area(&plain, RED));
    assert!(area(&picture(&shop, "deck/deck.toml 7"), RED) < area(&plain, RED) / 4);
}

#[test]
fn what_cannot_be_drawn_is_named_with_its_line() {
    let shop = Shop::new();
    shop.write("deck.toml", SPEC)
        .write("art/secret.svg", svg("<rect id='a' width='9' height='9'/>"));
    let clones: String = (1..30)
        .map(|i| {
            format!(
                "<g id='c{i}'><use href='#c{0}'/><use href='#c{0}'/></g>",
                i - 1
            )
        })
        .collect();
    let bodies = [
        ("<text>猫</text>", "`猫`, which the font"),
        ("<flowRoot/>", "<flowRoot>"),
        ("<foreignObject/>", "<foreignObject>"),
        ("<script/>", "<script>"),
        (
            "<image href='secret.svg' width='9' height='9'/>",
            "not in this file",
        ),
        (
            "<image href='data:image/png;base64,iVBORw0KGgo=' width='9' height='9'/>",
            "a picture inside",
        ),
        (
            "<image href='data:image/png;base64,#' width='9' height='9'/>",
            "a picture inside",
        ),
        (
            "<filter id='f'><feImage href='secret.svg'/></filter><rect width='9' height='9' filter='url(#f)'/>",
            "not in this file",
        ),
        (
            "<pattern id='p'><image href='secret.svg'/></pattern><rect width='9' height='9' fill='url(#p)'/>",
            "not in this file",
        ),
        (
            "<rect width='9' height='9'><animate attributeName='x' to='9'/></rect>",
            "<animate>",
        ),
        (
            "<path d='M0 0H9' stroke='red' vector-effect='non-scaling-stroke'/>",
            "this kind of stroke",
        ),
        (
            &format!(
                "<filter id='f'>{}</filter><rect width='9' height='9' filter='url(#f)'/>",
                "<feOffset/>".repeat(2001)
            ),
            "2,000 steps",
        ),
        ("<use xlink:href='secret.svg#a'/>", "not in this file"),
        ("<style>@import 'secret.css';</style>", "@import"),
        (
            "<rect width='9' height='9' fill='url(secret.svg#a)'/>",
            "this paint",
        ),
        ("<rect width='9' height='9' fill='var(--x)'/>", "this paint"),
        (
            "<meshgradient id='m'/><rect width='9' height='9' fill='url(#m)'/>",
            "<meshgradient>",
        ),
        (
            "<rect width='9' height='9' mask='url(#m)'/>",
            "not in this file",
        ),
        ("<path d='M0 0L9 9L9 oops'/>", "broken"),
        ("<g id='c0'><use href='#c0'/></g>", "clone of itself"),
        (
            &format!("<rect id='c0' width='9' height='9'/>{clones}"),
            "clones",
        ),
    ];
    for (body, cause) in bodies {
        shop.write(
            "art/shape.svg",
            svg(&format!(
                "<rect width='100' height='50' fill='#f0f'/>\n{body}"
            )),
        );
        shop.refuses("build deck.toml", &["shape.svg:3", cause]);
    }
    let files = [
        (svg(""), "draws nothing"),
        (
            svg("<rect x='200' width='9' height='9' opacity='.5'/>"),
            "draws nothing",
        ),
        (
            "<svg><path d='M0 0H9V9Z'/><script>no namespace</script></svg>".into(),
            "<script>",
        ),
        (
            svg("<path d='M0 0H99' stroke='red' stroke-dasharray='.00001'/>"),
            "200,000",
        ),
        ("<svg".into(), "not an SVG"),
        (" ".repeat(3 << 20), "2 MB"),
        (
            format!(
                "<!DOCTYPE svg [<!ENTITY x SYSTEM 'secret.svg'>]>{}",
                svg("&x;")
            ),
            "not an SVG",
        ),
    ];
    // The picture inside a picture may not read a file either.
    let inner = "%3Csvg%3E%3Cimage href='secret.svg'/%3E%3C/svg%3E";
    shop.write(
        "art/shape.svg",
        svg(&format!("<image href=\"data:image/svg+xml,{inner}\"/>")),
    )
    .refuses("build deck.toml", &["a picture inside", "not in this file"]);
    for (file, cause) in files {
        shop.write("art/shape.svg", file)
            .refuses("build deck.toml", &["shape.svg", cause]);
    }
}

#[test]
fn a_logo_goes_on_the_back_with_a_warning_when_coarse() {
    let shop = Shop::new();
    for (name, side, is_coarse) in [
        ("logo.png", 60, true),
        ("logo.png", 700, false),
        ("logo.jpg", 700, false),
    ] {
        RgbImage::from_pixel(side, side, [0, 0, 0].into())
            .save(shop.path(name))
            .unwrap();
        shop.write(
            "deck.toml",
            format!("game = 'set'\n[back]\nart = '{name}'\ncolor = '#c80000'"),
        );
        assert_eq!(
            shop.stderr("build deck.toml --cards 1 --backs long-edge")
                .contains("will look coarse"),
            is_coarse
        );
        let back = picture(&shop, "deck.toml 1 --back");
        assert_eq!(
            [back.get_pixel(125, 175).0, back.get_pixel(2, 2).0],
            [[0; 3], RED]
        );
    }
    shop.write("logo.jpg", "not a picture")
        .refuses("preview deck.toml 1 --back", &["deck.toml:3", "logo.jpg"]);
}

#[test]
fn own_items_take_own_names_colours_and_fonts() {
    let shop = Shop::new();
    let spec = "name = 'Καλημέρα, Барабашка'\ngame = 'barabashka'\n[barabashka]\nitems_per_card = 1\n\
        items = [['Кот', 'sky blue'], ['Geist', 'rot'], ['teddy-bear', 'gold']]\n";
    shop.write("deck.toml", spec)
        .refuses("build deck.toml", &["deck.toml:5", "no picture for `Кот`"]);
    shop.write("deck.toml", format!("{spec}[shapes]\n'Кот' = 'mouse'\nGeist = 'ghost'\nteddy-bear = 'bear'\n[colors]\n'sky blue' = '#8cf'\nrot = '#c80000'"));
    assert!(area(&picture(&shop, "deck.toml ROT-кот"), RED) > 5000);
    assert_eq!(
        shop.json("check deck.toml sky-blue-teddy-bear")["answer"],
        "Geist"
    );
    let codes = shop.cards("deck.toml");
    shop.write("deck.toml", format!("{spec}style = 'words'"));
    assert_eq!(shop.cards("deck.toml"), codes);

    let regular = picture(&shop, "deck.toml 1");
    shop.write(
        "my.ttf",
        std::fs::read(format!("{ROOT}/fonts/NotoSans-Regular.ttf")).unwrap(),
    );
    assert!(
        picture(
            shop.write(
                "deck.toml",
                format!("font = 'my.ttf'\n{spec}style = 'words'")
            ),
            "deck.toml 1"
        ) != regular
    );
    shop.write("my.ttf", "no font")
        .refuses("build deck.toml", &["deck.toml:1", "not a font"]);
}

#[test]
fn names_stay_text_everywhere() {
    let shop = Shop::new();
    let spec = "name = '../x</title></text><script>\")'\ngame = 'barabashka'\n[barabashka]\nitems_per_card = 1\nstyle = 'words'\n\
        items = [['</script><script>', '=1+1'], ['\"onclick=\"x', '@sum'], ['../y', '-z']]\n";
    shop.write("in/deck.toml", spec);
    for line in [
        "build",
        "build --format svg --per-card --tokens",
        "play",
        "rules",
        "checklist -o output/c.html",
    ] {
        let (command, flags) = line.split_once(' ').unwrap_or((line, ""));
        shop.stdout(&format!("{command} in/deck.toml {flags}"));
    }
    let stem = "x-title-text-script";
    assert_eq!(shop.names(""), ["in", "output"]);
    assert_eq!(
        shop.names("output"),
        [
            "c.html".into(),
            stem.into(),
            format!("{stem}-play.html"),
            format!("{stem}-rules.pdf"),
            format!("{stem}.pdf")
        ]
    );
    for page in ["c.html", &format!("{stem}-play.html")] {
        let html = String::from_utf8(shop.read(&format!("output/{page}"))).unwrap();
        // The page's own scripts are its data, its words and its code.
        assert_eq!(
            [
                html.matches("<script").count(),
                html.matches("</script").count(),
                html.matches("\"onclick=\"").count()
            ],
            [3, 3, 0]
        );
    }
    let card = shop.stdout("preview in/deck.toml 1 -o -");
    let xml = usvg::roxmltree::Document::parse(&card).unwrap();
    assert_eq!(
        xml.descendants()
            .find(|node| node.has_tag_name("title"))
            .unwrap()
            .text()
            .unwrap()
            .trim(),
        "../x</title></text><script>\"): card 1, </script><script> (=1+1)"
    );
    let csv = shop.stdout("cards in/deck.toml --format csv");
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        assert!(
            row.unwrap()
                .iter()
                .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
        );
    }
    assert_eq!(
        shop.write("all.csv", csv)
            .stdout("cards in/deck.toml --owned all.csv"),
        ""
    );
    shop.write("con.toml", "game = 'set'")
        .stdout("build con.toml");
    assert!(shop.path("output/con-deck.pdf").exists());
}

#[test]
fn a_name_is_the_css_colour_unless_it_is_a_feature() {
    let shop = Shop::new();
    let body =
        "<rect width='100' height='50' fill='red'/><circle cx='50' cy='25' r='9' fill='blue'/>";
    shop.write("shape.svg", svg(body)).write(
        "deck.toml",
        "game = 'set'\nkey_color = 'red'\nshapes.diamond = 'shape.svg'\nface.background = 'black'\nback.color = 'green'",
    );
    let face = picture(&shop, "deck.toml 1");
    assert_eq!(face.get_pixel(2, 2).0, [0, 0, 0]);
    assert!(area(&face, [0xe0, 0x26, 0x30]) > 10_000);
    assert!(area(&picture(&shop, "deck.toml 1 --back"), [0, 128, 0]) > 10_000);
}
