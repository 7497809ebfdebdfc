//! A deck with its own art or colours can be played, or says why not.

use crate::shop::Shop;

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>{body}</svg>")
}

#[test]
fn a_line_drawing_is_shaded_inside_its_outline() {
    let shop = Shop::new();
    shop.write(
        "deck.toml",
        "game = 'set'\ncolors.red = '#c80000'\nshapes.oval = 'a.svg'",
    );
    let frames = [
        "<path fill-rule='evenodd' d='M0 0H16V16H0Z M1 1V15H15V1Z'/>",
        "<circle cx='8' cy='8' r='6' fill='none' stroke='currentColor'/>",
        "<path d='M1 2H15M14 1V15M15 14H1M2 15V1' stroke='#00f'/>",
    ];
    for frame in frames {
        shop.write("a.svg", svg(frame));
        // The share of a 10 mm square in the middle of the card that is inked.
        let [solid, striped, open] = [3, 6, 9].map(|card| {
            shop.stdout(&format!("preview deck.toml {card} --dpi 254 -o card.png"));
            let card = image::load_from_memory(&shop.read("card.png")).unwrap();
            let middle = card.crop_imm(268, 395, 100, 100).into_rgb8();
            middle.pixels().filter(|pixel| pixel[1] < 128).count() as f64 / 10_000.0
        });
        assert_eq!([solid, open], [1.0, 0.0], "{frame}");
        assert!((0.25..0.4).contains(&striped), "{frame}: {striped}");
    }
}
