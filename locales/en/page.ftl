### The web page. The screens that it shares with the small pages are in screens.ftl and checklist.ftl.
###
### A game, an option or a value that has no message here is shown in the library's own words.

close = Close
cancel = Cancel
page-language = Language of this page
cards-count =
    { $digits } { $count ->
        [one] card
       *[other] cards
    }

## The gallery

page-title = deckpress: maths card games, ready to print
headline = Maths card games, ready to print
welcome = Pick a deck, make it your own, and download the sheets with their rules and worksheets. Or play it right here.
shortcut-question = Own the { $title } box?
shortcut-answer = Get the { $count } cards that it lacks
open-deck = Open a saved deck
own-list = From your own list
own-list-help = Give this week’s words, sums or pictures once, and get all these games.
own-list-prompt = Paste, drop or type it here, a pair to a line:
own-list-example = dog = Hund
show-games = Show the games
built-in-decks = Decks
from-age = Age { $age }+
has-changes = With your changes
own-decks = Your own decks
forget-deck = Remove { $title }
confirm-forget = Remove “{ $title }” and its pictures from this browser?
footer = This page works offline. Nothing that you type or open leaves your device.
install-hint = To keep it as an app, choose “Install” or “Add to Home Screen” in your browser’s menu.
newer-version = A newer deckpress is ready. Your work stays.
use-newer-version = Use it now
page-cannot-run =
    deckpress cannot run here. An iPad or iPhone only previews a saved file: ask for a link to the published
    page, and open that in Safari. On a computer, open this file in a current Chrome, Edge, Firefox or Safari,
    with JavaScript on.
emoji-credit = Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Their names: Emojibase, MIT.
licences = Credits and licences
credits =
    The decks built on groups follow Tanya Khovanova’s writing on Set and groups. OCTA and A5SET were
    devised by members of ET for tsetse; A5SET’s design is by Andrew Tockman and Della Hendrickson.
    C53T is from tsetse too. The emoji are Twemoji, copyright Twitter, Inc. and other contributors, under
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), with names from Emojibase (MIT).
    Set, Geistesblitz, Dobble and Spot It! are their publishers’ marks, and we are not affiliated with them.

## Each built-in deck, as `pitch-NAME`

pitch-set = Find three cards that are all alike or all different, feature by feature.
pitch-dobble = Any two cards share one picture: name it first. Or use your own photos and words.
pitch-flashcards = A question on the front, and its answer on the back.
pitch-memory = Turn over two cards, and find each question’s answer.
pitch-dominoes = Lay each answer against its question, until the ring closes.
pitch-loop = A card for each pupil: one asks, and another has the answer.
pitch-bingo = You call the questions, and the class looks for the answers.
pitch-jigsaw = Triangles that fit together only where a question meets its answer.
pitch-pentagon = Find three cards on which each clock hand turns twice by the same amount.
pitch-octa = Find three cards that show a solid making the same move twice.
pitch-a5set = Turn an icosahedron in your head: the hardest of the family.
pitch-geistesblitz = Be first to grab the object that is shown truly, or not at all.
pitch-geistesblitz-2 = The second box: grab the ghost, the towel, the brush, the frog or the bathtub.
pitch-barabashka-3x3 = Geistesblitz for experts, with ten objects, colours and patterns.
pitch-squares = A gentler Pentagon, in which every mark moves by quarter turns.
pitch-proset = Find cards on which every dot pairs up with another.
pitch-wreath = Follow three wires and their beads from one card to the next.
pitch-quads = Like Set, but with four cards, which may also split two and two.
pitch-faces = Set with bears in hats and glasses. Or drop in pictures of your own.
pitch-c53t = Find five cards whose clock hands, laid over each other, have a mirror line.
pitch-group = Name any finite group, and get a game of Set made from it.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = All decks
home-label = deckpress: all decks
tabs-label = What to do with this deck
tab-games = Games
tab-print = Print
tab-lesson = Lesson
tab-play = Play
tab-missing = Missing cards
tab-printer = Printer test
save = Save
save-help = Save this deck as a file, to open again here or with the command
share = Share
restart = Reset
restart-help = Put this deck back as it was. Undo brings your changes back
undo-elsewhere = A change under “{ $tab }” is undone.
redo-elsewhere = A change under “{ $tab }” is made again.
not-done = That did not work
share-title = Share this deck
share-from-web = Whoever opens this link gets the deck as you have set it up.
share-as-page =
    Send a copy of this page with your deck in it, pictures included. It opens with a double click.
save-page = Save a page to send
share-from-file =
    Or send this link to someone who has deckpress. They open it, and paste the link anywhere on its page.
share-lacks-files = A link cannot hold your pictures or your font. To pass those on, use Save and send the file.
link = Link
copy-link = Copy the link
copied = Copied.
not-copied = The browser would not copy it. Click the link above, and copy it yourself.

## Faults

quoted = “{ $text }”
in-file = { $file }: { $text }
in-file-at = { $file }, line { $line }: { $text }
last-good = You see the last version that worked.
shown-without = You see the deck without the setting that has a mistake.
file-lacking = This deck uses { $file }, which did not come with it
do-without = Do without it
take-setting-out = Take this setting out
mend-first = There is nothing to download until a mistake is mended.
show-fault = Show it
warnings = Warnings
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
link-may-be-cut = This link seems to be cut short, so some of the deck’s settings may be lacking. Ask for it again, or for the deck as a saved file.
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
automatic = Automatic
other-size = Another size…
other-size-of = { $label }: width and height
size-example = 63x88mm
fold-back = Picture on the back, and font
fold-adjust = Size, turn and colour of each shape
fold-cutting = Cutting and round corners
fold-shop = For a print shop or an online table
fold-more = More print options
pictures-help = Choose a file, or drop or paste it anywhere on the page.
pictures-help-with-shapes =
    Pick an emoji, or choose any drawing or photo: it takes each card’s colour. You can also drop or paste
    a file anywhere on the page.
emoji = Emoji
emoji-is-cat = cat
emoji-is-elephant = elephant
emoji-is-turtle = turtle
emoji-is-butterfly = butterfly
emoji-is-snail = snail
emoji-is-pear = pear
emoji-is-banana = banana
emoji-is-mushroom = mushroom
emoji-is-tree = tree
emoji-is-car = car
emoji-is-rocket = rocket
emoji-is-balloon = balloon
other-emoji = Another emoji…
emoji-for = Emoji for { $label }
# The name must be typed in English.
emoji-example = Paste one, or type its name, such as dog
built-in-shapes = Built-in shapes
no-picture = None
back-emoji = Emoji on the back
face-names = Print each picture’s name under it
picture-name = Name
true-color = True colour
adjust-help = A size of 2 is twice as large as the other shapes. A turn is in degrees, clockwise.
adjust-shape = Adjust the { $shape }
shape-scale = Size
shape-rotate = Turn
key-color = Change only this colour
no-key-color = Tint the whole picture
diameter = Width of a card
triangle-side = Side of a triangle
back-fit = The picture on the back
fit-is-contain = Shows whole, in the middle
fit-is-cover = Fills the card
choose-file = File…
choose-file-for = File for { $label }
which-key-color = Which colour of the { $shape } should change from card to card?
remove-file = Remove { $file }
shape-drawn-as = Draw the { $shape } as
where-does-it-go = Where should { $file } go?
among-the-symbols = In the list
on-the-back = On the back
in-place-of = In place of the { $shape }
face-background = Background
back-color = Back
usual-color = { $label }: the usual colour
face-caption = Caption on every card
only-cards-hint = Such as 1-9, 14. A card’s number is in its corner.
all-cards = All
draw-again = Draw again
fold-language = Language of the printed words
# The first choice under “Print in”.
as-the-page = This page’s language
translations-help = A Fluent file (.ftl) can change any printed sentence, or add a language.

## Choosing cards by what they show. `shows-FIELD` heads a row of buttons, one for each value.

shows-help = Pick what the cards should show. Where you pick nothing, any will do.
shows-count = Number
shows-color = Colour
shows-shading = Shading
shows-shape = Shape
shows-border = Border
shows-tilt = Tilt
shows-kind = The object to grab is
shows-answer = Object to grab
shows-items = Somewhere on the card
shows-symbols = Symbol on the card
shows-directions = Dial { $place }: steps clockwise from the top
shows-dots = Dot { $place }: 1 is there, 0 is not
shows-permutation = Place { $place } of the card’s permutation
# These two follow “The object to grab is”.
named-present = on the card
named-absent = not on the card
chosen-count = Cards chosen: { $digits } of { $all }
use-all-cards = Use all the cards

## A deck of the user's own pictures and words

symbols-heading = Your own pictures or words
symbols-help =
    Type your words here, paste them from a spreadsheet, or drop a list or a folder of photos on this page.
add-pictures = Add pictures…
add-folder = Add a folder…
open-list = Open a word list…
reading-pictures = Reading pictures: { $done } of { $total }
symbols-label = Your list
symbols-count =
    { $count } { $count ->
        [one] row
       *[other] rows
    }
symbols-make =
    { $rows ->
        [one] makes
       *[other] make
    } { $count } { $count ->
        [one] card
       *[other] cards
    }.
remove-symbol = Remove { $name }
name-of = Name of { $picture }
remove-list = Remove this list
other-game = Another game from this list
choose-game = Choose a game
games-help = Each is made from your list. You can come back for another.
games-built-in = These are examples, until you give a list.
games-wait = Waiting for the list
games-left-out =
    { $count } { $count ->
        [one] row
       *[other] rows
    } left out
use-words = Make the cards
words-unfinished = These are the words that you last typed here. They are not on the cards yet.
words-start-again = Throw them away

## The list as a table

symbols-some =
    { $used } of { $count } { $count ->
        [one] row
       *[other] rows
    }
remove-picture = Remove the picture { $name }
list-sheet = Sheet
list-separator = Separator
separator-is-none = None
separator-is-tab = Tab
separator-is-comma = Comma
separator-is-semicolon = Semicolon
separator-is-space = Space
list-rows = Rows
list-rows-usual = all, or 1-30
list-has-heading = First row is a heading
swap-columns = Swap question and answer
list-all-rows = All rows
list-row = Row { $row }
list-column = Column { $column }
list-cell = Row { $row }, column { $column }
list-heading = Heading
list-heading-cell = Heading of column { $column }
add-column = Add a column
list-new-word = New word
list-new-match = Match, if any
list-new-question = Question
list-new-answer = Answer
list-passed-over = Not on the cards:
# $why is a reason of messages/list.ftl, such as `row-repeats-form`.
list-left-out = Left out: this row { $why }
list-show-left-out = { $count } left out
list-mistakes =
    { $count ->
        [1] Row { $row } has a mistake.
       *[other] { $count } rows have a mistake.
    }
list-show = Show
doubt-title = How should this list be read?
doubt-heading = It is a heading
doubt-no-heading = It belongs on the cards
doubt-separator = It parts two columns
doubt-no-separator = It is part of the text
doubt-some-columns =
    { $count ->
        [1] Only column { $columns }
       *[other] Only columns { $columns }
    }
doubt-all-columns = All columns
doubt-unanswered = The list was not changed, as the question got no answer
maths-label = Mathematics
maths-fraction = Fraction
maths-power = Power
maths-root = Square root
picture-in-cell = Picture…

## Print options, as `option-KEY` and `option-KEY-hint`. A key's words are `KEY-is-WORD`.

option-copy-hint = Such as C, to print lost cards of one deck of several.
shop-decides = Set by { $shop }.
option-tts_folder-hint = The full path of the folder that you will unpack the zip into. To play online, give a web address.
paper-is-a3 = A3
paper-is-a4 = A4
paper-is-a5 = A5
paper-is-a6 = A6
paper-is-letter = Letter
paper-is-legal = Legal
paper-is-tabloid = Tabloid
card_size-is-poker = Poker
card_size-is-bridge = Bridge
card_size-is-mini = Mini
card_size-is-tarot = Tarot
card_size-is-square = Square
palette-is-classic = Colour
palette-is-colorblind = Colour-blind
palette-is-mono = Photocopier
backs-is-none = None: print on one side
backs-is-long-edge = Two-sided, flip on long edge
backs-is-short-edge = Two-sided, flip on short edge
backs-is-fold = One-sided, to fold and glue
marks-is-cross = Crosses
marks-is-edge = At the edge
marks-is-lines = Lines
marks-is-none = None
preset-is-none = My own printer
preset-is-thegamecrafter = The Game Crafter
preset-is-makeplayingcards = MakePlayingCards
preset-is-drivethrucards = DriveThruCards
preset-is-tts = Tabletop Simulator
color-is-rgb = RGB, for an office printer
color-is-cmyk = CMYK, for a press
back_style-is-solid = Full colour
back_style-is-light = Light, to save ink
side-is-both = Both
side-is-front = Fronts only
side-is-back = Backs only

## A game's own settings, as `setting-GAME-KEY` and `setting-GAME-KEY-hint`

features-is-count = Number
features-is-color = Colour
features-is-shading = Shading
features-is-shape = Shape
features-is-border = Border
features-is-tilt = Tilt
style-is-pictures = Pictures
style-is-text = Signs
style-is-words = Words
style-is-beads = Beads
style-is-wires = Wires
style-is-clocks = Wires with clocks
style-is-dials = Dials
rule-is-progression = Same move twice
rule-is-product = Moves cancel
rule-is-sum = Sum to zero
shape-is-round = Round
shape-is-card = Rectangular
setting-group-name-hint = Such as D6, S4, A5 or S3 x Z3.

## The preview

views-label = What to look at
view-cards = Cards
view-sheets = Sheets
view-box = Box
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
of-deck = deck { $letter }
card-size = { $width } × { $height } mm
round-size = { $width } mm across
two-sided = two-sided
cheaper-margin = Save paper: { $sheets } with a margin of { $value }
cheaper-gap = Save paper: { $sheets } with no gap
cheaper-bleed = Save paper: { $sheets } with no bleed
cheaper-backs = Save paper: { $sheets } if printed two-sided
cheaper-card_size = Save paper: { $sheets } with { $value } cards
cheaper-round = Save paper: { $sheets } with smaller cards
cheaper-sample = Save paper: print { $count } cards, drawn at random
cheaper-ink = Save ink: print light backs
corrected-for = Corrected for { $printer }.
corrected-by-hand = These sheets have corrections for some printer.
take-corrections-out = Take them out
measured-other-edge = { $printer } was tested with the other flip, so these backs are not corrected.
download-pdf = Download PDF
download-rules-and-key = Rules and teacher’s key
download-svg = Download the sheets as SVG files, in a zip
download-png = Download the sheets as PNG files, in a zip
download-for = Download for { $shop }
download-cut-file = Download the cut file
cut-file-help = An SVG of the outlines of the sheet and its cards, for a cutting machine such as a Cricut. In its program, check that the outer line is as large as your paper.
download-cut-file-dxf = Download as DXF
cut-file-dxf-help = The same outlines, for the free edition of Silhouette Studio, which opens no SVG.
download-box = Download the box
box-thickness-hint = Measure the whole stack, and divide by the number of cards. Office paper is 0.1 mm.
box-is-sleeved = The cards are in sleeves
box-measures = Inside, the box is { $width } × { $height } × { $depth } mm.
box-has-parts = It comes in two parts, to glue together.
making = Making the file
saved = { $name } is in your downloads.
use-the-command = Press Save at the top of the page, and then type:

## The lesson. A message `puzzle-KIND` names a kind of worksheet.

for-the-lesson = Tomorrow’s lesson
pack-help = One PDF with the cards, rules for each table, worksheets and the answers. Its cover says how to print it.
lesson-worksheets = Worksheets for { $pupils }: { $kind } ({ $level }).
lesson-has-one-level = A lesson has one level. It is easy until you choose another under “Worksheet”.
no-puzzles = These cards are too few for a worksheet. Choose more under “Only some cards”.
download-pack = Download the whole lesson
with-teacher-page = Add the teacher’s page on the mathematics
with-teacher-key = Add the teacher’s key
lesson-extras = Also for this deck
rules = Rules
worksheet = Worksheet
download-rules = Download rules
download-worksheet = Download worksheet
download-checklist = Checklist, as a PDF
download-table = The cards, for a spreadsheet
download-caller = Caller for the projector
download-play-page = Practice page for pupils
practice-link = Link or QR code for pupils
practice-link-help =
    It opens only the practice game, on any device, an iPad too. The game is in the link itself, so nothing is
    uploaded.
practice-link-lacks-files =
    A link cannot hold your pictures, your font or your wording. Send the practice page as a file instead: it
    opens on a computer.
published-page = Address of the published page
published-page-hint =
    A link cannot lead to a file on your computer. Type the web address at which your school, or whoever gave
    you deckpress, has published it.
qr-code = QR code of the link
save-qr-code = Save the QR code
too-long-for-qr-code = This is too much for a QR code. Send the link, or tick fewer rows.
puzzle-find = Find the sets
puzzle-complete = Complete the set
puzzle-solitaire = Solitaire
puzzle-planet = Planets and comets
puzzle-grab = What do you grab?
puzzle-match = Find the match
puzzle-join = Join the pairs
level-any = Mixed
level-easy = Easy
level-medium = Medium
level-hard = Hard
key-apart = Answer key in a file of its own
download-key = Download answer key
other-puzzles = Other puzzles
worksheet-pages = { $count } pages. The answer key is at the end, on pages of its own.
worksheet-pages-apart = Pages for the pupils: { $count }. Pages of the answer key: { $key }.
page-number = Page { $number }

## Missing cards

the-rest = Print the rest
ticked-label = Which cards you tick
ticked-are-owned = Cards I own
ticked-are-lost = Cards I lost
missing-copies = Copies of each
missing-letter = The deck’s letter, if its cards have one
measure-a-card = Measure one of your own cards with a ruler, so that the new ones have the same size.
measured-width = Width of a bought card, mm
measured-height = Height of a bought card, mm
mixing-advice = Players can still tell a printed card by its back. To hide that, put all the cards in opaque sleeves.
print-them-all = Or print all { $digits }.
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
readings-of = The sheet that you measured
first-sheet = First sheet
corrected-sheet = Corrected sheet
first-sheet-help = These readings take the place of earlier ones under the same name.
corrected-sheet-help = These readings are added to the corrections for { $printer }.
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
no-printer = None: no corrections
forget = Forget
confirm-forget-printer = Forget what you measured of “{ $printer }”?
