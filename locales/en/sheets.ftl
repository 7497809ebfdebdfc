### The sheets of cards, the checklist and the printer test.

decimal-separator = { "." }

## The footer of a sheet of cards. It has room for few words.

sheets-number = sheet { $number } of { $all }
sheets-bar = print at 100%: this bar is { $length } mm
# In place of sheets-bar, where that has no room.
sheets-length = { $length } mm

## What a PDF is called in its reader's window. $title is the deck's.

sheets-title-rules = { $title }: rules
sheets-title-worksheet = { $title }: worksheet
sheets-title-answer-key = { $title }: answer key
sheets-title-lesson = { $title }: lesson
sheets-title-checklist = { $title }: checklist

## The checklist

sheets-checklist-advice =
    Tick the cards that you own. Then type their numbers into a text file, and give it to deckpress build as --owned.

## The printer test

sheets-test = Printer test
sheets-test-front = Printer test: front
sheets-test-back = Printer test: back
# $paper is a name such as A4, or a size.
sheets-test-print =
    1. Print this on { $paper } paper at 100% (actual size), two-sided, flipped on the { $edge ->
        [short] short
       *[long] long
    } edge, just as you will print the cards.
# $examples is several of sheets-test-example.
sheets-test-measure =
    2. Measure the two rulers. Each should be { $length } mm. If not, type your measurements into the web page.
    For the command, divide { $length } by each, and give the result as --scale-x for the level ruler or
    --scale-y for the upright one: { $examples }.
sheets-test-example = { $measured } mm needs { $percent }%
sheets-test-examples = { $first }, { $next }
sheets-test-hold =
    3. Hold the sheet up to a light and look at this side, the right way up. The front's two long lines show through.
sheets-test-read =
    4. Read where they cross the two scales, and type the readings with their signs into the web page.
    For the command, write --back-offset-x 1.5mm --back-offset-y -0.5mm. To check, print this sheet again with
    the corrections: both should read 0.
sheets-test-top-scale = top scale (x), in mm
sheets-test-side-scale = side scale (y), in mm
