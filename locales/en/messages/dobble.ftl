### Dobble.

## The size of a Dobble deck

too-few-symbols = two cards of { $per_card } need { $fewest } symbols, and this deck has { $count }
    .form =
        you have { $count } { $count ->
            [one] symbol
           *[other] symbols
        }, and even two cards of { $per_card } need { $fewest }
    .remedy = give more symbols, each in a row or a file of its own: { $whole } make a whole deck
    .remedy-form =
        add more pictures, or more words with one on each line: { $whole } make a whole deck{ $per_card ->
            [3] { "" }
           *[other] ; or choose fewer under { KEY("dobble.symbols_per_card") }
        }
symbols-give-no-whole-deck = { $given } symbols give { $cards } cards of { $per_card }
built-in-pictures-fill =
    your { $given } symbols and { $spare } built-in { $spare ->
        [one] picture
       *[other] pictures
    } give { $cards } cards of { $per_card }
more-rows-take-their-places = with { $more } more of your own, the cards would show only yours
row-is-past-the-size = is past those that cards of { $per_card } need
more-symbols-give = { $more } more, { $whole } in all, would give { $whole } cards of { $size }
too-few-symbols-on-a-card = { $size } is too few symbols for a card
too-many-symbols-on-a-card = { $size } symbols on a card is over the limit of { $most }
no-such-plane = no deck has { $size } symbols on a card: there is no projective plane of order { $order }
no-known-plane = no deck with { $size } symbols on a card is known: no one has found a projective plane of order { $order }

## Naming and choosing Dobble's cards

unknown-symbol = `{ $text }` is on no card of this deck
too-few-symbols-in-code = `{ $code }` does not name one card
    .remedy = give its number, or two or more of its symbols, as in { $example }
no-card-has-these-symbols = no card has all of `{ $code }`
    .remedy = check the symbols; any two of a card's are enough to name it
referee-needs-two-cards = in Dobble the referee compares two cards
    .remedy = name two, each by its number or by two of its symbols with + between them
too-few-cards-for-dobble = Dobble cannot be played with fewer than two cards
    .remedy = choose more cards
    .remedy-command = choose more cards, or leave out --where
