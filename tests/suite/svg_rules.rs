//! A user's SVG is drawn as the SVG and CSS specifications say.

use std::{collections::BTreeMap, path::PathBuf};

use deckpress::{Deck, Error, Format};

const DISC: &str = "cx='50' cy='50' r='45'";

/// The back of a deck whose picture has this body, as SVG.
fn drawn(body: &str) -> Result<String, Error> {
    let art = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>");
    let files: BTreeMap<PathBuf, Vec<u8>> = [
        ("a.toml".into(), "game = 'set'\nback.art = 'a.svg'".into()),
        ("a.svg".into(), art.into()),
    ]
    .into();
    let back = Deck::load_from("a.toml", files)?.preview_back(Format::Svg)?;
    Ok(String::from_utf8(back.bytes).unwrap())
}

#[test]
fn every_way_to_make_a_disc_red_draws_the_same() {
    let red = drawn(&format!("<circle {DISC} fill='#f00'/>")).unwrap();
    assert!(red.contains("#ff0000"));
    let bodies = [
        "<circle DISC style='--x:1;fill:#f00'/>",
        "<circle DISC style='font-family:\"a;b\"; width:calc((1px + 2px) * 2); /* x */ FILL : #f00'/>",
        "<circle DISC style='fill:#f00;fill:color(display-p3 0.92 0.2 0.14)'/>",
        "<circle DISC fill='#f00 icc-color(coated, 0, 1, 1, 0)'/>",
        "<circle DISC color='#f00' fill='currentcolor'/>",
        "<circle DISC style='fill:var(--missing, #f00)'/>",
        "<g style='--a:#f00;--b:var(--a)'><circle DISC fill='var(--b)'/></g>",
        "<style>:root{--a:#f00} .b{fill:var(--a)}</style><circle DISC class='a b'/>",
        "<style>@charset 'utf-8'; @font-face{src:url(a;b)} /* @import */ .a{--x:{};fill:#f00}</style><circle DISC class='a'/>",
        "<style>circle.a{fill:#f00} .a{fill:#00f}</style><circle DISC class='a' fill='#0f0'/>",
        "<style>.a{fill:#00f} .b, .c{fill:#f00}</style><circle DISC class='c a'/>",
        "<style>.a > circle{fill:#f00 !important}</style><g class='a'><circle DISC style='fill:#00f'/></g>",
        "<style>.a{fill:#00f;filter:blur(2px)}</style><circle DISC class='a' style='fill:#f00;filter:none'/>",
        "<style>circle{fill:#f00} @media (prefers-color-scheme: dark){circle{fill:#fff}}</style><circle DISC/>",
        "<style>.unused{mask:url(#m)}</style><circle DISC fill='#f00'/>",
        "<style>.note{display:none}</style><circle DISC fill='#f00'/><text class='note'>a</text>",
        "<circle DISC fill='#f00'/><g visibility='hidden'><text y='50'>a</text></g><text y='50' opacity='0'>b</text>",
    ];
    for body in bodies {
        let picture = drawn(&body.replace("DISC", DISC));
        assert!(picture.is_ok_and(|picture| picture == red), "{body}");
    }
}

#[test]
fn a_style_that_shows_and_cannot_be_drawn_is_refused() {
    let bodies = [
        (
            "<style>@media print{circle{fill:#f00}}</style><circle DISC/>",
            "@media",
        ),
        (
            "<filter id='f'><feTurbulence numOctaves='1e9'/></filter><circle DISC filter='url(#f)'/>",
            "noise",
        ),
        (
            "<circle DISC style='fill:color(display-p3 1 0 0)'/>",
            "this paint",
        ),
        (
            "<circle DISC style='--a:var(--a);fill:var(--a)'/>",
            "this paint",
        ),
        (
            "<symbol id='s'><circle DISC fill='var(--a, #00f)'/></symbol><use href='#s' style='--a:#f00'/>",
            "this paint",
        ),
        (
            "<circle DISC/><text visibility='hidden'><tspan visibility='visible'>猫</tspan></text>",
            "`猫`",
        ),
    ];
    for (body, cause) in bodies {
        let refusal = drawn(&body.replace("DISC", DISC)).unwrap_err();
        assert!(refusal.details().cause.contains(cause), "{body}: {refusal}");
    }
}

#[test]
fn a_straight_line_has_no_fill() {
    let line = |shape: &str| drawn(&format!("<{shape} stroke='#f00'/>")).unwrap();
    let unfilled = line("path d='M10 20L90 60' fill='none'");
    assert!(line("line x1='10' y1='20' x2='90' y2='60'") == unfilled);
    assert!(line("polyline points='10,20 90,60'") == unfilled);
    assert!(line("path d='M10 20L90 60'") == unfilled);
    assert!(line("path d='M10 20L90 60H10'").contains("#000000"));
}

#[test]
fn groups_and_clips_may_be_nested_as_deep_as_the_manual_says() {
    let nested = |group: &str, depth| {
        let clip = format!("<clipPath id='c'><circle {DISC}/></clipPath>");
        let rect = "<rect width='80' height='80' fill='#f00'/>";
        drawn(&[clip, group.repeat(depth), rect.into(), "</g>".repeat(depth)].concat())
    };
    assert!(nested("<g>", 64).unwrap() == nested("<g>", 1).unwrap());
    assert!(
        nested("<g>", 65)
            .unwrap_err()
            .to_string()
            .contains("over 64")
    );
    assert!(
        nested("<g clip-path='url(#c)'>", 40)
            .unwrap()
            .contains("#ff0000")
    );
}
