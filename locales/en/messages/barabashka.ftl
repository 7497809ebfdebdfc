### Barabashka.

## The size of the game

too-few-items-or-features = { $value } is too few
    .remedy = use a whole number from 1
# Part of the messages below.
items-and-features =
    { $shown } { $shown ->
        [one] item
       *[other] items
    } a card with { $features } { $features ->
        [one] feature
       *[other] features
    }
too-many-true-items = { items-and-features } need { $needed } items, and the limit is { $most }
    .remedy = lower { KEY("barabashka.items_per_card") } or { KEY("barabashka.features") }
too-many-cards-to-number = { items-and-features } make too many cards to number: the limit is 2^128 - 1 (u128)
    .form = { items-and-features } make too many cards to number
    .remedy = { too-many-true-items.remedy }

## The true items

no-such-game-box = there is no box { $value } of Geistesblitz
    .remedy = use 1 or 2
wrong-number-of-true-items = { items-and-features } need { $needed } true items, not { $count }
    .form = { items-and-features } need { $needed } objects on the table, and this deck has { $count } of its own
    .remedy = list { $needed }, or change { KEY("barabashka.items_per_card") } or { KEY("barabashka.features") }
    .remedy-form = change { KEY("barabashka.items_per_card") } or { KEY("barabashka.features") }
wrong-number-of-item-values =
    this item has { $count } { $count ->
        [one] value
       *[other] values
    }, not { $needed }
    .form =
        an object of this deck has { $count } { $count ->
            [one] feature
           *[other] features
        }, not { $needed }
    .remedy = give one value for each feature: shape, colour, pattern, and so on
    .remedy-form = change { KEY("barabashka.features") }
items-name-is-a-number = `{ $name }` could be taken for a card's number
    .remedy = put a letter in the name
no-pictures-for-items = pictures show at most three features, and ten items are built in
    .remedy = use style = "text", or list your own `items` with their [shapes]
    .remedy-form = choose signs or words under { KEY("barabashka.style") }, or { too-many-true-items.remedy }
patterns-drawn-alike = two patterns are drawn as `{ $pattern }`
    .form = two objects would have the same pattern
    .remedy = give each its own under [patterns]; with over ten items, use style = "words"
    .remedy-form = choose words under { KEY("barabashka.style") }

## Naming and choosing cards

too-few-items-named = `{ $text }` is not a whole card
    .remedy =
        name every feature of its { $count } { $count ->
            [one] item
           *[other] items
        }, one item after the other, as in "{ $example }"
# $feature counts from 0.
card-repeats-a-value =
    `{ $card }` repeats a { $feature ->
        [0] shape
        [1] colour
        [2] pattern
       *[other] feature value
    }
    .remedy = look at the card again: no card of this deck shows that
card-shows-two-true-items = `{ $card }` shows more than one true item
    .remedy = { card-repeats-a-value.remedy }
card-uses-an-item-twice = `{ $card }` takes two features from the item `{ $item }`
    .remedy = { card-repeats-a-value.remedy }
referee-needs-one-card = in Barabashka the referee reads one card at a time
    .remedy = name one card; put a description with spaces in quotes
# $spread is $most less $fewest.
sample-not-balanced =
    these cards allow no balanced sample; in the nearest, each item is the answer { $spread ->
        [0] { $most } { $most ->
            [one] time
           *[other] times
        }
       *[other] { $fewest } to { $most } times
    }, with { $present } present and { $absent } absent cards
