### The web page. The screens that it shares with the small pages are in screens.ftl.
###
### A game, an option or a value that has no message here is shown in the library's own words.

close = Close
cancel = Cancel
cards-count =
    { $digits } { $count ->
        [one] card
       *[other] cards
    }

## The gallery. A message `pitch-NAME` replaces a deck's sentence.

page-title = deckpress: maths card games, ready to print
headline = Maths card games, ready to print
welcome = Pick a deck, make it your own, and download the sheets with their rules and worksheets. Or play it right here.
shortcut-question = Own the Geistesblitz box?
shortcut-answer = Get the 60 cards that it lacks
open-deck = Open a saved deck
built-in-decks = Decks
from-age = Age { $age }+
has-changes = With your changes
own-decks = Your own decks
forget-deck = Remove { $title }
confirm-forget = Remove “{ $title }” and its pictures from this browser?
footer = This page works offline. Nothing that you type or open leaves your device.
emoji-credit = Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Their names: Emojibase, MIT.
licences = Credits and licences
credits =
    The decks built on groups follow Tanya Khovanova’s writing on Set and groups. OCTA and A5SET were
    devised by members of ET for tsetse; A5SET’s design is by Andrew Tockman and Della Hendrickson.
    C53T is from tsetse too. The emoji are Twemoji, copyright Twitter, Inc. and other contributors, under
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), with names from Emojibase (MIT).
    Set, Geistesblitz, Dobble and Spot It! are their publishers’ marks, and we are not affiliated with them.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = All decks
home-label = deckpress: all decks
tabs-label = What to do with this deck
tab-print = Print
tab-lesson = Lesson
tab-play = Play
tab-missing = Missing cards
tab-printer = Printer test
save = Save
save-help = Save this deck as a file, to open again here or with the command
share = Share
restart = Reset
confirm-restart = Throw away your changes to this deck, and its pictures? Your ticks and printers stay.
not-done = That did not work
share-title = Share this deck
share-from-web = Whoever opens this link gets the deck as you have set it up.
share-from-file =
    This link holds the deck as you have set it up. On another computer, open deckpress there,
    and paste the link anywhere on its page.
share-lacks-files = A link cannot hold your pictures or your font. To pass those on, use Save and send the file.
link = Link
copy-link = Copy the link
copied = Copied.
not-copied = The browser would not copy it. Click the link above, and copy it yourself.

## Faults

in-file = { $file }: { $text }
in-file-at = { $file }, line { $line }: { $text }
last-good = You see the last version that worked.
shown-without = You see the deck without it.
file-lacking = This deck uses { $file }, which did not come with it
do-without = Do without it
show-line = Show line { $line }
on-line = See line { $line }.
mend-it = Go to Print to mend it
add-file = Add { $file }
crash-cause = deckpress stopped with a fault of its own ({ $message })
crash-remedy = Your work is safe. Undo your last change, or try again
no-engine-cause = This browser cannot start deckpress ({ $message })
no-engine-remedy = Open the page in a current Chrome, Edge, Firefox or Safari
no-deck-cause = This browser has no deck at that address
no-deck-remedy = Pick one below. To pass a deck on, use its Share button
broken-link-cause = This link is damaged, or cut short
broken-link-remedy = Ask for it again, or for the deck as a saved file
no-spec-cause = { $file } is not a saved deck
no-spec-remedy = Open a .toml or .zip file. To use a picture or a font, pick a deck first
unreadable-cause =
    This browser cannot open { $others ->
        [0] { $file }, so it is
        [one] { $file } and one other picture, so they are
       *[other] { $file } and { $others } other pictures, so they are
    } left out
unreadable-remedy = Check that it opens in another program, and save it there as JPEG or PNG
heic-remedy =
    HEIC is the iPhone’s own format: export the photos as JPEG. For new photos, choose Settings, Camera,
    Formats, Most Compatible
no-pictures-cause = There is no picture among those files
no-pictures-remedy = Choose JPEG, PNG, WebP or SVG files with “Add pictures”
too-many-pictures-cause = Those are { $count } pictures, and the page takes { $most } at a time
too-many-pictures-remedy = Put the ones that you want in a folder of their own
file-too-large-cause = { $file } is over the limit of { $limit } MB
file-too-large-remedy = Check that it is the right file, or make it smaller

## The form

tools-label = How to change the deck
settings = Settings
spec-text = Text
spec-label = The deck’s spec, in TOML
title = Title
automatic = Automatic
other-size = Another size…
other-size-of = { $label }: width and height
size-example = 63x88mm
fold-pictures = Your pictures and font
fold-back = Picture on the back, and font
fold-adjust = Size, turn and colour of each shape
fold-colors = Colours and captions
fold-cards = Only some cards
fold-more = More print options
pictures-help = Choose a file, or drop or paste it anywhere on the page.
pictures-help-with-shapes =
    Pick an emoji, or choose any drawing or photo: it takes each card’s colour. You can also drop or paste
    a file anywhere on the page.
# A message `emoji-is-NAME` names one of those that are offered.
emoji = Emoji
other-emoji = Another emoji…
emoji-for = Emoji for { $label }
emoji-example = Paste one, or type its name, such as dog
built-in-shapes = Built-in shapes
no-picture = None
back-emoji = Emoji on the back
face-names = Print each picture’s name under it
adjust-help = A size of 2 is twice as large as the other shapes. A turn is in degrees, clockwise.
adjust-shape = Adjust the { $shape }
shape-scale = Size
shape-rotate = Turn
key-color = Change only this colour
no-key-color = Tint the whole picture
diameter = Width of a card
back-picture = Picture on the back
back-fit = The picture on the back
fit-is-contain = Shows whole, in the middle
fit-is-cover = Fills the card
backs-not-printed = Backs are not being printed. Choose how under Backs, above.
font = Font
choose-file = File…
choose-file-for = File for { $label }
which-key-color = Which colour of the { $shape } should change from card to card?
remove-file = Remove { $file }
shape-drawn-as = Draw the { $shape } as
where-does-it-go = Where should { $file } go?
among-the-symbols = Among the symbols
on-the-back = On the back
in-place-of = In place of the { $shape }
face-background = Background
back-color = Back
usual-color = { $label }: the usual colour
face-caption = Caption on every card
back-title = Words on the back
only-cards = Only these numbers
only-cards-hint = Such as 1-9, 14. A card’s number is in its corner.
all-cards = All
sample = This many, at random
draw-again = Draw again

## A deck of the user's own pictures and words

symbols-heading = Your own pictures or words
symbols-help = Drop a folder of photos on this page, or paste a list of words. Each becomes a symbol to spot.
add-pictures = Add pictures…
add-folder = Add a folder…
type-words = Type words…
edit-words = Edit the words…
open-list = Open a word list…
reading-pictures = Reading pictures: { $done } of { $total }
symbols-label = Your symbols
symbols-count =
    { $count } { $count ->
        [one] symbol
       *[other] symbols
    }
symbols-make = make { $count } cards.
symbols-next = With { $more } more you would get { $needed }.
remove-symbol = Remove { $name }
use-built-in = Go back to the built-in pictures
confirm-built-in = Remove all { $count } of your symbols from this deck?
words-title = Type or paste your words
words-label = One word or emoji on each line
words-hint =
    To match two things, such as a sum and its answer, paste two columns from a spreadsheet, or put
    a bar between them: 3×4 | 12
# The commas become line breaks.
words-example = house, tree, 🐱, 3×4 | 12
use-words = Make the cards

## Print options, as `option-KEY` and `option-KEY-hint`. A key's words are `KEY-is-WORD`.

option-paper = Paper
option-card_size = Card size
option-copies = Copies of the deck
option-palette = Ink
option-backs = Backs
option-tokens = Add stand-up objects to grab
option-back_offset_x = Move backs right
option-back_offset_y = Move backs down
option-scale_x = Scale across
option-scale_y = Scale down the page
option-bleed = Bleed past the cut
option-dpi = PNG dots per inch
option-margin = Margin
option-gap = Gap between cards
option-margin_top = Top margin
option-margin_right = Right margin
option-margin_bottom = Bottom margin
option-margin_left = Left margin
option-offset_x = Move all right
option-offset_y = Move all down
option-marks = Cut marks
option-side = Sides to print
option-sheets_per_file = Most sheets in a PDF
option-no_labels = Leave out the card numbers
option-reverse = Print the last sheet first
option-per_card = One card to a page, for a print shop
palette-is-classic = Colour
palette-is-colorblind = Colour-blind
palette-is-mono = Photocopier
backs-is-none = None: print on one side
backs-is-long-edge = Two-sided, flip on long edge
backs-is-short-edge = Two-sided, flip on short edge
backs-is-fold = One-sided, to fold and glue
marks-is-cross = Crosses
marks-is-edge = At the edge
side-is-front = Fronts only
side-is-back = Backs only

## A game's own settings, as `setting-GAME-KEY` and `setting-GAME-KEY-hint`

features-is-count = Number
features-is-color = Colour
style-is-text = Signs
rule-is-progression = Same move twice
rule-is-product = Moves cancel
rule-is-sum = Sum to zero
shape-is-card = Rectangular
setting-dobble-smallest_percent = Smallest symbol, %
setting-dobble-max_turn = Most turn, degrees
setting-group-name-hint = Such as D6, S4, A5 or S3 x Z3.

## The preview

views-label = What to look at
view-cards = Cards
view-sheets = Sheets
drawing = Drawing…
deck-size =
    The deck has { $digits } { $count ->
        [one] card
       *[other] cards
    } of { $width } × { $height } mm.
round-deck-size = The deck has { $digits } round cards, { $width } mm across.
deck-sets =
    They hold { $digits } { $count ->
        [one] set
       *[other] sets
    }.
all-the-cards = The cards
grid-is-cut = These are the first { $digits }. “Go to a card” shows any other.
card-number = Card { $number }
back = Back
the-back = The back of the cards
save-card = Save this card as { $format }
save-back = Save the back as { $format }
go-to-card = Go to a card
go-to-hint = Its number or code
card-not-chosen = That card is not among those chosen under “Only some cards”
sheet-number = Sheet { $number }
sheet-front = Its first side
sheet-back = Its second side

## Downloads

sheets-of =
    { $digits } { $count ->
        [one] sheet
       *[other] sheets
    } of { $paper }
sheets-count =
    { $digits } { $count ->
        [one] sheet
       *[other] sheets
    }
pages-count =
    { $digits } { $count ->
        [one] page
       *[other] pages
    }
copies-of = { $copies } × { $pieces }
two-sided = two-sided
cheaper-margin = Save paper: { $sheets } with a margin of { $value }
cheaper-bleed = Save paper: { $sheets } with no bleed
cheaper-backs = Save paper: { $sheets } if printed two-sided
cheaper-card_size = Save paper: { $sheets } with { $value } cards
cheaper-round = Save paper: { $sheets } with smaller cards
cheaper-sample = Save paper: print { $count } cards, drawn at random
correct-for = Correct these sheets for { $printer }
corrected-for = Corrected for { $printer }.
measured-other-edge = { $printer } was tested with the other flip, so these backs are not corrected.
download-pdf = Download PDF
download-svg = Download the sheets as SVG files, in a zip
download-png = Download the sheets as PNG files, in a zip
making = Making the file
saved = { $name } is in your downloads.
use-the-command = Press Save at the top of the page, and then type:

## The lesson. A message `puzzle-KIND` names a kind of worksheet.

for-the-lesson = For the lesson
lesson-extras = Also for this deck
rules = Rules
worksheet = Worksheet
download-rules = Download rules
download-worksheet = Download worksheet
download-checklist = Checklist, as a PDF
download-table = The cards, for a spreadsheet
download-play-page = Practice page for pupils
puzzle-kind = Kind
puzzle-count = Puzzles
puzzle-solitaire = Solitaire
other-puzzles = Other puzzles
worksheet-pages = { $count } pages. The answer key is at the end, on pages of its own.
page-number = Page { $number }

## Missing cards

the-rest = Print the rest
none-missing = You have every card.
no-checklist-remedy = To print a lost card again, type its number under Print, “Only some cards”

## The printer test

printer-heading = Make your printer’s backs meet its fronts
printer-why =
    Most printers shift the second side by a millimetre or two. Test yours once, and your decks are corrected for it.
printer-step-print = Print the test sheet
printer-print-help = Print it two-sided at 100% (“actual size”), just as you will print the cards.
flipped-on = Printed
download-test-sheet = Download the test sheet
printer-step-measure = Type what you measure
printer-measure-help = Measure the rulers on the front. Then hold the back up to a light, and read its two scales.
level-ruler = Level ruler, mm
upright-ruler = Upright ruler, mm
top-scale = Top scale, mm
side-scale = Side scale, mm
printer-name = This printer’s name
my-printer = My printer
save-printer = Remember this printer
printer-saved = Sheets are now corrected for { $printer }.
not-a-reading = Type a number of millimetres, such as 1.5 or -0.5
ruler-far-off =
    A ruler should be near { $length } mm. If it is far off, print again at 100%, and not “fit to page”
printer-step-check = Check it, if you like
printer-check-help = This sheet has the corrections. Its rulers should be { $length } mm, and its scales should read 0.
download-check-sheet = Download the corrected sheet
printer-in-use = Printer in use
forget = Forget
confirm-forget-printer = Forget what you measured of “{ $printer }”?

## Playing

play-modes = How to play
whole-game = Whole game
drill = 100-second drill
find-all = Find every set
teams = Teams
team-count =
    { $count ->
        [one] Alone
       *[other] { $count } teams
    }
new-game = New game
confirm-new-game = Give up this game, and start a new one?
full-screen = Full screen
scores = Scores
team = Team { $number }
cards-won = Cards won
nobody = Nobody
hint = Hint
next-card = Next card
cards-left = { $count } left to deal
find-a-set = Find a set, and pick its cards.
set-taken = A set! Find the next.
was-stuck = The usual cards held no set, so the referee dealt more.
hinted =
    { $count ->
        [one] One set has the card { $letters }.
       *[other] One set has the cards { $letters }.
    }
whose-set = A set! Who found it? Tap the team, or press its number.
whose-card = Right! Who was first? Tap the team, or press its number.
whose-slip = No: { $reason }. Which team gives up a card?
grabbed-wrong = No: { $reason }.
grab-hint = Look: { $reason }.
over-alone =
    The game is over. You won { $count } { $count ->
        [one] card
       *[other] cards
    }.
over-teams =
    { $winners ->
        [one] Team { $teams } wins, with a score of { $count }!
       *[other] Teams { $teams } share the win, with { $count } each!
    }
