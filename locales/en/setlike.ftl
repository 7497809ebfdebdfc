### The rules and explanations of the set-like games.

## The page of rules

set-cards = The cards
    .count =
        { $count ->
            [one] There is { $count } card.
           *[other] There are { $count } cards.
        }
set-upright = Lay each card with its small triangle at the top.
set-what = What is a set?
# $size is from 3 to 9.
set-definition =
    .features = Three cards are a set when each feature is the same on all three, or different on all three.
    .progression = Three cards are a set when you can lay them in a row so that the move from the first to the second also leads from the second to the third.
    .product = Three or more cards are a set when their moves, made one after the other in some order, bring everything back to where it began.
    .quads = Four cards are a set, or quad, when each feature is the same on all four, different on all four, or split two and two.
    .sum = { $size } cards are a set when their moves, made one after the other in any order, bring everything back to where it began.
set-features-method = Check the features one by one. If a feature is the same on just two of the cards, it is no set.
set-every-pair = Any two cards have exactly one third card that makes a set with them.
    .in-order = After any two cards, exactly one card comes next to make a set.
set-some-pairs = Some pairs have no third card to follow them: then try another pair.
set-try = Which card comes next, to make a set?
set-deal = Shuffle, and deal { $deal } cards face up. Put the rest in a pile, face down.
set-deal-all = Shuffle, and lay all the cards face up.
set-turn = Everyone looks at once. When you see a set, call “Set!”, show it and keep its cards. Wrong? Wait until someone else has tried.
set-refill = After each set, fill the table up to { $deal } cards. If no one can find a set, deal { $more } more.
set-refill-always = After each set, fill the table up to { $deal } cards. That many always hold a set, so keep looking.
set-end = When no card is left to deal and no set is on the table, whoever has the most cards wins.

## The referee's verdicts and reasons

set-yes = A set
set-no = Not a set
set-completed = The last card, number { $card }, completes the set
set-size = A set has { $size } cards.
set-size-at-least = A set has at least { $size } cards.
set-stuck = No card comes next
    .progression = This move undoes itself: made a second time, it leads back to the first card.
    .product = Either these moves undo each other already, or one of these cards would be needed twice.
    .sum = One of these cards would be needed twice.
# $cards lists card numbers, and $reason is whole sentences.
set-among =
    { $count ->
        [one] They hold { $count } set
       *[other] They hold { $count } sets
    }
    .reason = Cards { $cards } are a set. { $reason }
set-none-among = They hold no set
    .reason = No { $size } of these cards are a set, in any order.
set-no-order = No other order works either.
# $first and $second each say what a move does, as in moves.ftl.
set-same-move = The same move is made twice: { $first }.
set-other-move = First move: { $first }. The second move is different: { $second }. { set-no-order }

## Set and Quads

feature-count =
    { $count ->
        [one] They differ in { $count } feature:
       *[other] They differ in { $count } features:
    }
# In black and white, Set shows a mark for each colour, and Quads a pattern.
feature =
    .count = number
    .color = colour
    .mark = mark
    .pattern = pattern
    .shading = shading
    .shape = shape
    .border = border
    .tilt = tilt
feature-mark =
    .cross = cross
    .moon = moon
    .lightning = lightning
# Each is a row's finding in a table, and then a sentence. $features lists $count features by name.
split-same = all the same
    .reason = All the same: { $features }.
split-different = all different
    .reason = All different: { $features }.
split-pairs = two and two
    .reason = Two and two: { $features }.
split-two-alike = only two alike
    .reason = Only two of the cards are alike in { $features }.
split-three-alike = only three alike
    .reason = Only three of the cards are alike in { $features }.

## The values of their features, as plain labels

value-red = red
value-green = green
value-purple = purple
value-blue = blue
value-yellow = yellow
value-orange = orange
value-teal = turquoise
value-pink = pink
value-brown = brown
value-grey = grey
value-white = white
value-black = black
value-solid = solid
value-striped = striped
value-open = open
value-diamond = diamond
value-squiggle = squiggle
value-oval = oval
value-heart = heart
value-star = star
value-circle = circle
value-square = square
value-triangle = triangle
value-unframed = unframed
value-framed = framed
value-dotted = dotted
value-level = level
value-rising = rising
value-falling = falling

## What a card shows, in captions and filters. A caption is parted at its commas.

shown-at = { $place }: { $shows }
shown-place =
    .top = top
    .top-right = top right
    .right = right
    .bottom-right = bottom right
    .bottom = bottom
    .bottom-left = bottom left
    .left = left
    .top-left = top left
    .middle = middle

## ProSet

proset-shown = Each shows some of six dots, and every dot has its own place.
proset-definition = Three or more cards are a set when each dot shows an even number of times among them, or not at all.
proset-even = Every dot shows an even number of times, so they all pair up.
proset-odd = A dot is left with no partner: { $places }.
proset-place =
    .top-left = top left
    .top-right = top right
    .middle-left = middle left
    .middle-right = middle right
    .bottom-left = bottom left
    .bottom-right = bottom right
proset-dot = a dot
proset-no-dot = no dot
