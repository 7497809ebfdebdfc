### Figures, and other games with a deck's cards.

deck-lacks-figure = this { $game } deck has no figure `{ $kind }`
name-cards-for-figure = name the cards to draw, and no kind of figure
figure-of-no-cards = the figure has no cards
    .remedy = name or choose at least one
figure-too-large = a figure holds at most { $most } cards
    .remedy = name the cards to draw, or choose fewer
    .remedy-form = pick fewer cards
figure-has-own-rows = this figure has rows of its own
    .remedy = leave out how many cards lie in a row
    .remedy-command = leave out --across
figure-of-backs = a figure shows only faces
    .remedy = for a back, name one card and nothing else
cards-named-and-chosen = some cards are named, and some are chosen
    .remedy = either name the cards, or choose them with --cards, --where, --owned or --sample
mark-not-in-figure = card { $card } is to be ringed, but it is not in the figure
    .remedy = ring only cards that it shows
plane-needs-three =
    a plane is made from three cards, and here { $count ->
        [one] is { $count }
       *[other] are { $count }
    }
    .remedy = name three cards that are no set
    .remedy-form = pick three cards that are no set
plane-of-a-set = these three cards are a set, and so lie in many planes
    .remedy = change one of them
cap-not-proved = among these { $count } cards, it takes too long to prove which hand with no set is the largest
    .remedy = choose fewer cards
table-too-large = a table has at most { $most } rows, and these are { $count } cards
    .remedy = choose fewer cards, or a smaller group
    .remedy-command = name fewer cards, or choose them with --cards or --where
    .remedy-form = pick the cards for its rows

deck-lacks-game = the cards of `{ $deck }` do not play `{ $game }`
planet-needs-every-card = Planet needs all { $count } cards, and the choice has { $chosen }
    .remedy = choose them all, or play another game
