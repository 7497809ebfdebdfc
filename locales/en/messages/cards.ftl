### The look of cards and backs.

## Colours and patterns

unknown-color = `{ $text }` is not a known opaque colour
    .remedy = write "#rrggbb" or an English colour name; a name of your own gets its colour under [colors]
    .remedy-form = { choose-another-color }
choose-another-color = choose another colour under { KEY("colors") }
same-color = { NAME($first) } and { NAME($second) } are the same colour
    .remedy = give each a colour of its own under [colors]
    .remedy-form = { choose-another-color }
unknown-pattern = there is no pattern `{ $name }`
    .remedy = say under [patterns] which one it is
entry-on-no-card = no card shows { NAME($name) } from { $table }; { $remedy }
    .form = no card shows { NAME($name) }, so what is chosen for it changes nothing
remove-unused-entry = remove it

## Shapes and symbols

shape-has-no-picture = there is no picture for `{ $name }`
    .remedy = name an emoji or a picture's file for it under [shapes], or { $choices }
    .remedy-form = choose an emoji or a picture's file for it under { KEY("shapes") }
same-shape = { NAME($first) } and { NAME($second) } are the same picture
    .remedy = give each a picture of its own under [shapes]
    .remedy-form = give each a picture of its own under { KEY("shapes") }
same-symbol = `{ $first }` and `{ $second }` are the same picture
    .remedy = leave one out, or put another in its place
same-symbol-in-mono = `{ $first }` and `{ $second }` are the same picture in black and white
    .remedy = { same-symbol.remedy }
shape-name-repeated = the name `{ $name }` is repeated: `{ $first }` and `{ $second }` both have it
    .remedy = give each shape a name of its own
shape-name-cut = the name `{ $name }` is too long for its place, and loses its end; give the shape a shorter one
picture-lacks-key-color = nothing in { $file } is filled with the key colour { $color }
    .remedy = leave out key_color, so that the whole picture is tinted
    .remedy-form = tint the whole picture instead
choose-key-color = { picture-lacks-key-color.remedy }, or set it to one of: { $colors }
    .form = tint the whole picture, or choose one of its colours: { $colors }
key-color-unused = no picture has the key colour `{ $color }`, so it changes nothing; check it, or leave out key_color

## What a player cannot see, or tell apart

colors-alike = the colours { NAME($first) } and { NAME($second) } look alike; give one a different colour under [colors]
    .form = the colours { NAME($first) } and { NAME($second) } look alike; change one under { KEY("colors") }
colors-alike-in-cmyk = in CMYK the colours { NAME($first) } and { NAME($second) } look alike; give one a different colour under [colors]
    .form = in CMYK the colours { NAME($first) } and { NAME($second) } look alike; change one under { KEY("colors") }
color-like-background = the colour { NAME($name) } looks like the background; choose a paler background under [face]
    .form = the colour { NAME($name) } looks like the background; choose a paler background under { KEY("colors") }
drawing-hardly-shows = { $name } hardly shows; use a darker colour, or a bolder picture
fill-hardly-shows = { $name } on { NAME($shape) } hardly shows; use a darker colour, or a bolder picture
drawings-lost-on-background = { $count ->
        [1] { $names } is
       *[other] { $names } are
    } hard to see on the background; { $remedy }
fills-lost-on-background = { $count ->
        [1] { $names } on { NAME($shape) } is
       *[other] { $names } on { NAME($shape) } are
    } hard to see on the background; { $remedy }
choose-paler-background = choose a paler one under [face]
    .form = choose a paler one under { KEY("colors") }
shapes-alike = { $names } look alike; give one a different picture under [shapes]
    .form = { $names } look alike; give one a different picture under { KEY("shapes") }
symbols-alike = { $names } look alike; players may see two matches, so keep only one, unless they are to learn the difference
fills-alike = { $names } look alike on { NAME($shape) }; use a picture with a larger, wider part in the card's colour

## Backs

light-back-has-picture = the light style has no effect on a back with your own picture
back-title-cut = the title is too long for the back of this card, and loses its end; give [back] a shorter title, or use a larger card
    .form = the title is too long for the back of this card, and loses its end; shorten { KEY("back.title") }, or use a larger card
back-text-too-small = some text on the backs is only { $points } pt, and under 6 pt is hard to read; use a larger card
back-picture-coarse = { $file } prints at only { $dpi } dpi and will look coarse; use one { $times } times as wide in pixels, or an SVG

caption-cut = the caption is too long for this card, and loses its end; shorten it, or use a larger card
card-text-too-small = some text on the cards is only { $points } pt, and under 6 pt is hard to read; use a larger card, or shorter names
the-up-mark = the mark that shows which way is up
name-of-a-value = { NAME($name) }
no-caption-on-triangles = a triangle has no room for a caption, so it is left out
backs-hold-answers = each card has its answer on its back, so the back's own picture and title are not printed there
