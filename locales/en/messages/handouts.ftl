### Worksheets, lessons, boxes, checklists and previews.

build-would-be-refused = a build would be refused: { $cause }

## Puzzles that are too alike

puzzles-repeat = these cards give only { $count } such { $count ->
        [one] puzzle
       *[other] puzzles
    }, so some come more than once
puzzles-have-one-answer = with these cards, every puzzle has the same answer

## The box

box-too-wide = a box for cards of { $width }×{ $height } mm does not fit within the margins of { $paper } paper, even in two parts
    .remedy = use smaller cards or smaller margins
box-too-deep = a box for { $count } { $count ->
        [one] card
       *[other] cards
    } is { $depth } mm deep, and does not fit within the margins of { $paper } paper, even in two parts
    .remedy = choose fewer cards: up to { $most } fit
    .remedy-command = choose fewer cards with --cards or --sample: up to { $most } fit
use-larger-paper-for-box = or use larger paper: set { KEY("paper") } to { $papers }
    .command = or use larger paper, with --paper { $papers }
box-title-cut = the title is too long for this box, and loses its end; shorten it
box-rules-cut = the back of this box is too small for all of the rules in brief; print the page of rules too
