### Sheets of cards: their layout, what shops need, and what to do with a build.

## The layout

paper-measurements = { $width }×{ $height } mm
card-does-not-fit-paper =
    a { $width }×{ $height } mm { $has_bleed ->
        [0] card
       *[other] card with { $bleed } mm of bleed
    } does not fit { $backs ->
        [fold] on half of
       *[other] on
    } { $paper } paper with a margin of { $margin } mm
    .remedy = use a smaller card size or margin, larger paper, or { FLAG("per_card") }
scaled-off-the-page = at this scale the cards run off the page
    .remedy = raise the margin
off-the-paper =
    the { $what ->
        [backs] backs
       *[cards] cards
    } run { $distance } mm off the paper's { $edge ->
        [left] left
        [top] top
        [right] right
       *[bottom] bottom
    } edge; use smaller cards or larger paper
in-the-margin =
    the { $what ->
        [backs] backs
       *[cards] cards
    } come within { $distance } mm of the paper's { $edge ->
        [left] left
        [top] top
        [right] right
       *[bottom] bottom
    } edge, where the margin is { $margin } mm; check that your printer prints there, or use smaller cards or larger paper
no-room-for-edge-marks = the margins leave no room for some cut marks at the edge; use crosses, or a smaller margin
no-room-for-footer = no margin has room for the footer and its measuring bar
footer-in-margin = the cards leave the footer and its measuring bar only the margin, where a printer may cut them off
bleed-costs-sheets =
    the bleed costs { $cost } { $cost ->
        [one] sheet
       *[other] sheets
    }: { $cards } { $cards ->
        [one] card
       *[other] cards
    } fit on a sheet instead of { $cards_without }, so it takes { $sheets } instead of { $sheets_without }

## Builds that are refused

nothing-left-to-print = no cards are left to print
    .remedy = check the owned file and the list of cards
    .remedy-command = check the --owned file and --cards
    .remedy-form = check which cards you chose, and which you ticked as owned
nothing-to-box = no cards are left to put in a box
    .remedy = { nothing-left-to-print.remedy }
    .remedy-command = { nothing-left-to-print.remedy-command }
    .remedy-form = { nothing-left-to-print.remedy-form }
too-many-pieces-to-count = these copies hold too many cards to count (past u128)
    .form = these copies hold too many cards to count
    .remedy = choose fewer cards, by a list or a sample
    .remedy-command = choose fewer with --cards or --sample
build-too-large = this build has { $cards } cards, and the limit is { $most }
    .remedy = draw a sample of 60, or build it in parts such as cards 1-1000000
    .remedy-command = choose fewer with --sample 60, or build it in parts with --cards 1-1000000
no-objects-for-tokens = this deck has no objects to grab, so there are none to stand up
    .remedy = leave { KEY("tokens") } out
    .remedy-form = turn { FLAG("tokens") } off
sheets-have-one-side = these sheets have only one side
    .remedy = set `backs` to long-edge or short-edge, for the edge that you turn the stack over
    .remedy-command = add --backs long-edge or --backs short-edge, for the edge that you turn the stack over
    .remedy-form = under { KEY("backs") } choose two-sided, with the edge that you turn the stack over
cmyk-needs-pdf = only a PDF can be in CMYK, and these files are { $format }
    .remedy = make a PDF, or keep to RGB

## Shops and Tabletop Simulator

too-many-for-shop = this build has { $cards } cards, and the limit for { $shop } is { $most }
    .remedy = draw a sample of 60 cards, or make fewer copies
    .remedy-command = choose fewer cards with --sample 60 or --cards, or fewer --copies
tabletop-needs-both-sides = a deck for Tabletop Simulator needs both its fronts and its back
    .remedy = leave { FLAG($key) } out
    .remedy-form = choose both sides under { KEY($key) }
nothing-to-cut = a deck for Tabletop Simulator has nothing to cut
    .remedy = make the cut file with the sheets that you print
tabletop-lacks-folder = Tabletop Simulator will not find the pictures until { KEY("tts_folder") } says where they are
may-not-suit-shop = these files may not suit { $shop }: its preset has { $demands }
    .form = these files may not suit { $shop }, which needs another choice under { $demands }
preset-demand = `{ $key }` = { $value }
    .form = { KEY($key) }
size-unknown-to-shop = check that { $shop } makes cards of this size and shape; deckpress knows only of upright { $sizes }
    .form = check that { $shop } makes cards of this size and shape
no-room-for-credit = the cards have no room for the credit that their emoji need; if you sell or share them, add it: { $credit }

## Options that have no effect

print-options-unused =
    { $keys } { $count ->
        [1] has
       *[other] have
    } no effect { $when }
print-option-name = { KEY($key) }
two-print-options = { $first }, { $second }
with-one-card-to-a-page = with one card to a page
on-round-cards = on round cards
on-triangles = on triangles
on-single-cards-with-bleed = on pages of one card with a bleed
in-files-of-format = in { $format } files
unless-cmyk = unless `color` is cmyk
    .form = unless the PDF is in CMYK
unless-for-tabletop = unless `preset` is tts
    .form = unless the files are for Tabletop Simulator
unless-backs-are-printed = unless `backs` is set
    .form = unless backs are printed
back-offsets-unused = back offsets apply only to sheets with long-edge or short-edge backs
    .form = backs are moved only on sheets that are printed two-sided
back-art-not-printed = the spec has [back] art, but backs are printed only when `backs` is set
    .command = the spec has [back] art, but backs are printed only with --backs
    .form = there is a picture for the back, but backs are printed only if you choose them under { KEY("backs") }

## What a build holds

cards-and-tokens =
    { $cards } { $cards ->
        [one] card
       *[other] cards
    }{ $tokens ->
        [0] { "" }
        [one] { " " }and { $tokens } token
       *[other] { " " }and { $tokens } tokens
    }
pieces-of-deck = { $pieces } of deck { $letter }
pieces-in-copies = { $copies } copies of { $pieces }
pieces-for-tabletop = { $pieces } for Tabletop Simulator
pieces-one-to-a-page = { $pieces }, one to a page
pieces-on-sheets =
    { $pieces } on { $sheets } { $sheets ->
        [one] sheet
       *[other] sheets
    } of { $paper }

## What to do with its files, in whole sentences

print-and-cut =
    Print at 100% (actual size), { $sides ->
       *[none] one-sided
        [fold] one-sided; fold on the dashed line and glue
        [long-edge] two-sided, flipped on the long edge
        [short-edge] two-sided, flipped on the short edge
        [fronts] one-sided; { $later }
        [backs-long-edge] on the printed fronts, turned over their long edge
        [backs-short-edge] on the printed fronts, turned over their short edge
    }; then cut { $cut ->
       *[marks] along the marks
        [circles] along the circles
        [to-size] to { $width }×{ $height } mm
        [to-circle] to a circle of { $width } mm
    }.
    .form = { how-to-print-sheets } { how-to-cut-cards }
print-and-trim =
    Print at 100% (actual size), and trim to { $cut ->
        [to-circle] a circle of { $width } mm
       *[to-size] { $width }×{ $height } mm
    }.
    .form = Print at 100% (actual size). { how-to-cut-cards }
how-to-print-sheets =
    { $sides ->
       *[none] Print at 100% (actual size), one-sided.
        [fold] Print at 100% (actual size), one-sided. Fold on the dashed line, and glue.
        [long-edge] Print at 100% (actual size), two-sided, flipped on the long edge.
        [short-edge] Print at 100% (actual size), two-sided, flipped on the short edge.
        [fronts] Print at 100% (actual size), one-sided. { $later }
        [backs-long-edge] Print at 100% (actual size) on the printed fronts, turned over their long edge.
        [backs-short-edge] Print at 100% (actual size) on the printed fronts, turned over their short edge.
    }
how-to-cut-cards =
    { $cut ->
       *[marks] Then cut along the marks.
        [circles] Then cut along the circles.
        [to-size] Then cut to { $width } × { $height } mm.
        [to-circle] Then cut to a circle of { $width } mm.
    }
backs-come-later = the backs come from a second build, with `side` set to back
    .command = the backs come from a second build, with --side back
    .form = For the backs, download again with “Backs only”.
upload-the-pdf = Upload it to { $shop }, and look at its proof before you order.
    .form = Upload the PDF to { $shop }. Look at its proof before you order.
upload-the-pictures = Upload the fronts and the back to { $shop }, and look at its proof before you order.
    .form = Unpack the zip, and upload the fronts and the back to { $shop }. Look at its proof before you order.
load-into-tabletop = Copy deck.json into Tabletop Simulator's folder Saves/Saved Objects, and load it with Objects, Saved Objects.
    .form = Unpack the zip. Copy deck.json into Tabletop Simulator’s folder Saves/Saved Objects, and load it with Objects, Saved Objects.

## What would be cheaper

one-saving = Cheaper: { $saving }.
two-savings = Cheaper: { $paper }, and { $ink }.
saves-sheets = { $change } takes { $fewer } sheets instead of { $sheets }
saves-ink = { $change } prints the backs with little ink
print-option-set-to = `{ $key }` set to { $value }
    .command = { FLAG($key) } { $value }
shop-makes-no-triangles = { $shop } takes no triangles
    .remedy = print them on sheets, with no { KEY("preset") }
answers-not-printed = the answers are on the backs, which are not printed; for a printer that prints one side, set { KEY("backs") } to `fold`
    .form = the answers are on the backs, which are not printed. If your printer prints only one side, choose “One-sided, to fold and glue”
