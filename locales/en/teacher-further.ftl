### The teacher's further pages. They are written as teacher.ftl is.

teacher-topic =
    .planes = { $title }: planes and caps
    .planets = { $title }: planets and comets
    .third-card = { $title }: the third card
    .counting = { $title }: counting the cards

## Planes and caps. A plane has $plane cards, and $third cards share one feature.

teacher-plane = A plane
    .text = Take three cards that are no set, such as the ringed ones. Complete every pair to a set, again and again. You stop at { $plane } cards: a plane. It can be laid so that every row and every column is a set. So is every diagonal, if it carries on past the edge. A plane holds { $plane_sets } sets, and the deck has { $planes } planes.
teacher-cap = A largest hand with no set
    .text = Here the whole deck lies as { $plane } planes. The { $cap } ringed cards hold no set, but any { $too_many } cards do. A hand with no set is called a cap. Within a plane the largest cap has { $plane_cap } cards. Among the { $third } cards that are alike in one feature, it has { $third_cap }.
teacher-small-cap = A largest hand with no set
    .text = These { $cap } cards hold no set, but any { $too_many } cards do. A hand with no set is called a cap. Within a plane the largest cap has { $plane_cap } cards.
teacher-cap-certain = How many cards must you deal to be certain of a set?
    .answer = One more than the largest cap has: { $cap } + 1 = { $too_many }.
teacher-plane-card = How many sets of a plane hold a given card?
    .answer = Each other card has one partner that completes the set, so they fall into pairs: { $plane_others } ÷ 2 = { $through_card }.
teacher-plane-sets = How many sets does a plane hold?
    .answer = Two cards fix the third. That finds each set in all of its 6 orders: { $plane } × { $plane_others } ÷ 6 = { $plane_sets }.
teacher-plane-all = How many planes does the deck have?
    .answer = Choose a card, another, and one that makes no set with them. One plane has { $plane } × { $plane_others } × { $plane_off_line } = { $plane_ways } such choices. So there are { $cards } × { $others } × { $off_line } ÷ { $plane_ways } = { $planes } planes.
teacher-cap-plane = Why do any { $too_many_in_plane } cards of a plane hold a set?
    .answer = If no row is full, one card is alone in its row. Three other sets of the plane pass through that card, and they cover the other rows. Four cards lie there, so two are in the same set with it.

## Planets and comets. At most $free cards hold neither a set nor a planet.

teacher-planet = A planet lies in a plane
    .text = Think of the cards as points, and of the sets as lines. Three cards that are no set lie in just one plane, which has { $plane } cards. Any four cards of one plane are a planet. Either three of them are a set, or they are two pairs whose lines cross. In the first case, a player takes only the set.
teacher-planet-nine = Why nine cards are always enough
    .text = At most { $free } cards can be without a set and without a planet, and every such hand of { $free } is a comet. A search by computer shows both. Among the { $third } cards that are alike in one feature, the most is only { $free_in_third }.
teacher-planet-figures =
    .planets = Planets
    .without-set = Planets that hold no set
    .planet-chance = Chance of a planet
    .comets = Comets
    .comet-chance = Chance of a comet
teacher-planet-picture = Two lines that cross
    .text = These cards are a plane, and the ringed ones are a planet. The pair in the middle row and the pair in the middle column both need the card in the centre.
teacher-comet-picture = A comet adds up to zero
    .text = Under each card is one number for each feature ({ $names }), counted from 0. In each position the total is a multiple of 3, as it is in a set. These nine cards hold no set and no planet.
teacher-planet-three-sets = Lay down three sets. Are the nine cards a comet?
    .answer = Yes. Each feature adds up to a multiple of 3 in each set, and so it does in all three together.
teacher-planet-fourth = Lay down three cards that are no set. How many cards make a planet with them?
    .answer = All the other cards of their plane: { $plane } – 3 = { $fourths }. Half of those make a set with two of the three.
teacher-planet-ninth = Lay down eight cards. How many cards make a comet with them?
    .answer = One or none. Just one card brings every total to a multiple of 3, but it may be on the table already.
teacher-planet-chance = Draw four cards without looking. What is the chance of a planet?
    .answer = The third is one of { $thirds }. One of those makes a set, and then any fourth card will do. After each of the other { $left }, the fourth must be one of { $fourths } among { $left }. That makes 1 + { $fourths } = { $chances } chances in { $thirds }.
teacher-planet-last = Only sets and comets are taken, until nine cards are left. Must those be a comet?
    .answer = Yes. Over the whole deck each feature adds up to a multiple of 3, and so it does in all that was taken.

## Solitaire. A pile has $depth cards.

teacher-solitaire = A game with no luck left
    .text = Every card shows, so the best score is fixed once the piles are dealt. To reach a set, you throw away all the cards above it, and other sets may have needed those. So the nearest set is not always the best.
teacher-solitaire-best = How the best play is found
    .text = A position is three numbers: the cards that are left in each pile. With an empty pile, no more sets can be had. From any other position there are at most four moves, and each leads to a smaller one. So work backwards, and note the best score of each position. This method is called dynamic programming.
teacher-solitaire-figures = The whole game in figures
    .depth = Cards in a pile
    .positions = Positions
teacher-solitaire-picture = The best choice
    .text = Each row is a pile, with its top card on the left. Sets with a card in each pile: { $across }. The most that one game can take: { $best }. Those are ringed.
teacher-solitaire-most = What is the highest score that any deal could allow?
    .answer = It is { $depth }, as every set takes a card from each pile.
teacher-solitaire-both = You have found two sets with a card in each pile. When can you take both?
    .answer = Only if one lies above the other in all three piles. If they cross, or share a card, you must choose.
teacher-solitaire-positions = How many positions does a game have?
    .answer = Each pile has from 0 to { $depth } cards left: { $heights } × { $heights } × { $heights } = { $positions }.
teacher-solitaire-across = About how many sets have a card in each pile?
    .answer = There are { $depth } × { $depth } × { $depth } = { $triples } ways to choose such cards, and the chance of a set is { $chance }. That makes about { $usual }.
teacher-solitaire-showing = The top cards are a set. Could it ever pay to leave it?
    .answer = No. Only the first set of another play could use one of those cards, and you can take this set in its place.

## The third card in any group. $twos of the $others moves that do something have order 2.

teacher-third = A formula
    .text = Write a·b for move a followed by move b, and a⁻¹ for the move that undoes a. The move that leads from card a to card b is a⁻¹·b. Made once more, from b, it leads to the third card: c = b·a⁻¹·b. This holds in every group.
teacher-octa-names = One group, two names
    .text = The cube’s { $half } turns shuffle its four long diagonals in every possible way, and each may be made with a reflection or without. So the group of all { $moves } is S4 × S2. A symmetry is also a shuffle of the cube’s three axes, with any of them reversed. So the same group is the wreath product S2 $\wr$ S3. Of its { $moves } moves, { $twos } have order 2.
teacher-torsor = No card is the identity
    .text = The move that does nothing is called the identity. To write the cards as moves we must give it to one of them, but any card would do. Here the upper row is a set, a, b, c. With one move g put before each card, it becomes the lower row, g·a, g·b, g·c. That is a set too, because g cancels in the move from one card to the next. Only the moves between cards matter. Such a deck is called a torsor of its group.
teacher-third-table = A table of third cards
    .text = One move leads through these { $ring } cards and back, so their third cards are among them. Choose a on the left and b at the top: b·a⁻¹·b stands where the row and the column meet. If that is a again, the two make no set in that order.
teacher-third-identity = Two pupils call different cards the identity. Do they find the same sets?
    .answer = Yes. Their names for the cards differ by one move g, and that cancels.
teacher-third-again = For two different cards, when is b·a⁻¹·b just a again?
    .answer = When the move from a to b has order 2. Of the { $others } cards that could be b, that holds for { $twos }.
teacher-third-swapped = Let a and b change places. Does the same card follow?
    .answer = Now a·b⁻¹·a follows. That is one step before a, while b·a⁻¹·b is two steps after a. They agree only if the move has order 3.
teacher-third-first = The first card of a set is hidden. Can you find it from b and c?
    .answer = Yes. Read backwards, the row is a set too. So a = b·c⁻¹·b.

## Geistesblitz and Barabashka. A card shows $shown objects with $features features each, and $objects stand on the table.

teacher-count = Line the objects up
    .text = Every card can be read from a line of all { $objects } objects. The first in the line is the answer. The others lend their features in turn: { $features } objects to the first thing on the card, the next { $features } to the second, and so on. Different lines can give the same card, so we divide.
teacher-count-absent = Absent cards
    .text = All { $fewer } other objects lend a feature. The order of the things on a card does not matter, so each card comes from { $same_absent } { $same_absent ->
            [one] line
           *[other] lines
        }: { $line_ups } ÷ { $same_absent } = { $absent }.
teacher-count-present = Present cards
    .text = The answer stands on the card as it is, so the last { $features } objects of the line lend nothing. Their order does not matter, nor does that of the other things on the card. Each card comes from { $same_present } { $same_present ->
            [one] line
           *[other] lines
        }: { $line_ups } ÷ { $same_present } = { $present }.
teacher-count-formula = For any size
    .text = With n things on a card and k features, the table has N = kn + 1 objects. There are N!/(k!·(n–1)!) present cards, and N!/n! absent ones.
teacher-count-sizes = Cards in decks of other sizes
    .row = { $shown } things, { $features } features
teacher-count-picture = All the cards with one answer
    .text = These { $each } cards all have the same answer. The ringed ones show it. Let the class find the same number for another object.
teacher-count-line-ups = In how many ways can the { $objects } objects be lined up?
    .answer = Any of { $objects } comes first, then any of { $fewer }, and so on down to 1. The product is written { $objects }!, and is { $line_ups }.
teacher-count-all = How many cards are there in all?
    .answer = Add the present and the absent ones: { $present } + { $absent } = { $cards }.
teacher-count-stack = With { $stacked_shown } things of { $stacked_features } features there are { $stacked } cards. Each is a tenth of a millimetre thick. How high is the stack?
    .answer = In millimetres it is { $stacked } ÷ 10 = { $millimetres }, which is over { $metres } metres.
