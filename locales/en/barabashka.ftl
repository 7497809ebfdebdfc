### Geistesblitz and Barabashka.

## The objects

# `.gender` is not printed: it is the $gender that colours agree with.
# `.object` is what follows "grab" or "cross out".
barabashka-ghost = ghost
    .gender = neuter
    .object = the ghost
barabashka-chair = chair
    .gender = neuter
    .object = the chair
barabashka-book = book
    .gender = neuter
    .object = the book
barabashka-bottle = bottle
    .gender = neuter
    .object = the bottle
barabashka-mouse = mouse
    .gender = neuter
    .object = the mouse
barabashka-duck = duck
    .gender = neuter
    .object = the duck
barabashka-umbrella = umbrella
    .gender = neuter
    .object = the umbrella
barabashka-fish = fish
    .gender = neuter
    .object = the fish
barabashka-teapot = teapot
    .gender = neuter
    .object = the teapot
barabashka-bear = bear
    .gender = neuter
    .object = the bear
barabashka-towel = towel
    .gender = neuter
    .object = the towel
barabashka-brush = brush
    .gender = neuter
    .object = the brush
barabashka-frog = frog
    .gender = neuter
    .object = the frog
barabashka-bathtub = bathtub
    .gender = neuter
    .object = the bathtub

## Their colours

# A colour is given $gender (masculine, feminine or neuter) and $form: "alone" in a list,
# "bare" with a noun, or "the" with a noun and its article. This is for an ending that colours share.
barabashka-ending = { "" }
barabashka-white = white
barabashka-red = red
barabashka-blue = blue
barabashka-green = green
barabashka-grey = grey
barabashka-yellow = yellow
barabashka-purple = purple
barabashka-orange = orange
barabashka-pink = pink
barabashka-brown = brown
barabashka-black = black
barabashka-teal = turquoise
# For a colour that a spec has changed to one with no name here.
barabashka-recolored = colour { $number }

## Their patterns

# The message stands alone, and `.with` follows a noun.
barabashka-plain = plain
    .with = with no pattern
barabashka-striped = striped
    .with = with stripes
barabashka-dotted = dotted
    .with = with dots
barabashka-checked = checked
    .with = with checks
barabashka-zigzag = zigzag
    .with = with zigzags
barabashka-starry = starry
    .with = with stars
barabashka-ringed = ringed
    .with = with rings
barabashka-grid = grid
    .with = with a grid
barabashka-hearts = hearts
    .with = with hearts
barabashka-crosses = crosses
    .with = with crosses

## An object with its colour and pattern

# $color and $pattern may be empty. It is also given the $gender and the $object of its shape.
# `.the` is the subject of a sentence.
barabashka-item = { $color } { $shape } { $pattern }
    .the = the { $color } { $shape } { $pattern }

## Why an object is right or wrong

# $object is a shape's `.object`, and $item is `barabashka-item.the`.
# `.own` is for a $name that must take no article and no ending.
barabashka-grab = Grab { $object }!
    .own = Grab this one: { $name }
barabashka-leave = Do not grab { $object }!
    .own = Do not grab this one: { $name }.
barabashka-trap = A trap: do not grab { $object }!
    .own = A trap! Not this one: { $name }
barabashka-exact = { $item } is on the card, exactly as on the table.
    .own = One object is on the card exactly as on the table: { $name }.
barabashka-left = Only { $item } is left.
    .own = Only one object is left: { $name }.
barabashka-instead = The right one is { $item }.
    .own = The right one is this: { $name }.
barabashka-none-exact = Nothing matches exactly.
barabashka-other-exact = Another object matches exactly.
barabashka-all-others = Cross out every object that is on the card.
barabashka-on-card = This object is on the card.

## What players compare

# Each heads a column of crossed objects. `.same` goes into the rules, as $same.
# `.shown` and `.wrong` say why an object is not the answer.
barabashka-by-shape = shape
    .same = the same shape
    .cross = By shape, cross out { $objects }.
    .own = By shape, cross out: { $names }.
barabashka-by-color = colour
    .same = the same colour
    .cross = By colour, cross out { $objects }.
    .own = By colour, cross out: { $names }.
    .shown = Its colour is on the card.
    .wrong = The card shows it, but in the wrong colour.
barabashka-by-pattern = pattern
    .same = the same pattern
    .cross = By pattern, cross out { $objects }.
    .own = By pattern, cross out: { $names }.
    .shown = Its pattern is on the card.
    .wrong = The card shows it, but with the wrong pattern.
barabashka-by-letter = letter
    .same = the same letter
    .cross = By letter, cross out { $objects }.
    .own = By letter, cross out: { $names }.
    .shown = Its letter is on the card.
    .wrong = The card shows it, but with the wrong letter.
barabashka-by-word = word
    .same = the same word
    .all = all the same words
    .cross = Cross out every object that has a word on the card.
    .shown = One of its words is on the card.
    .wrong = The card shows only one of its words.
barabashka-by-sign = sign
    .same = the same sign
    .all = all the same signs
    .cross = Cross out every object that has a sign on the card.
    .shown = One of its signs is on the card.
    .wrong = The card shows only one of its signs.
barabashka-or = { $first } or { $last }
# Short headings in the picture of an explanation.
barabashka-figure =
    .card = card
    .table = table
    .left = left over

## The page of rules

barabashka-rules = Each card fits exactly one of these objects. Be the first to grab it!
    .set-up = Stand the objects in the middle. Toys or paper figures will do. Shuffle the cards, and pile them face down.
    .turn = Turn over a card. All grab at once, one object each. Grab the right one, and you win the card. Wrong? Put a card that you have won under the pile. Then stand the objects up again.
    .end = When the pile is gone, whoever has the most cards wins. Alone? Try for a record in 100 seconds.
    .try = Which object do you grab for this card? Work it out, and then turn the page upside down.
barabashka-legend =
    .patterns = Patterns stand for colours:
    .letters = Letters stand for colours:
# The two rules, for cards of both kinds. $same lists what to compare.
barabashka-rule-match = 1. Look for an exact match
    .text = Does the card show an object with { $same } as on the table? Grab it.
barabashka-rule-cross = 2. No exact match? Cross out
    .text = If there is none, cross out in your head every object that has { $same } as anything on the card. Just one is left: grab it.
# The one rule, for cards that are all of one kind.
barabashka-rule-only-match = Look for an exact match
    .text = Each card shows one object with { $same } as on the table. Grab that one.
barabashka-rule-only-cross = Cross out until one is left
    .text = Cross out in your head every object that has { $same } as anything on the card. Just one is left: grab it.
barabashka-rule-missing = Find what is missing
    .text = Each card shows all the objects but one. Grab the one that is missing.

## Reading what people type

# Never printed. These are other names that are understood, with commas between.
barabashka-typed =
    .ghost = spook
    .chair = armchair
    .mouse = mice
    .umbrella = brolly
    .towel = cloth
    .brush = hairbrush
    .frog = toad
    .bathtub = bath tub, bath, tub
    .purple = violet
    .plain = unpatterned
    .striped = stripy
    .dotted = spotted, spotty
    .checked = chequered, checkered
