### Planet and Solitaire: their rules, and their step in a lesson.

# $title is the user's own for the deck.
side-game-title = { $title }: { $game }
set-other-games = These cards play two more games, each with its own page of rules: Planet and Solitaire.

## Planet

planet-third-card = For any two cards, exactly one card completes the set: the pair needs that card. In a feature where the two are alike, the needed card is like them. Where they differ, it is unlike both.
planet-what = What is a planet?
    .text = Four cards are a planet when they make two pairs that need the same fifth card. That card does not have to be on the table. Four cards can be paired in three ways, and only one way has to work.
    .example = Both pairs need the card in the dashed frame, so the other four cards are a planet.
comet-what = What is a comet?
    .text = All nine cards on the table may be a comet. For each feature, count the cards of each kind. Every feature must give one of these, in any order: 3-3-3, 4-4-1, 5-2-2, 6-3-0, 7-1-1 or 9-0-0.
    .example = Every feature passes, so these nine cards are a comet.
planet-play = Playing
    .set-up = Shuffle, and deal 9 cards face up. They always hold a set, a planet or a comet.
    .turn = Everyone looks at once. Call “Set!”, “Planet!” or “Comet!”, show it and keep its cards. Then fill the table up to 9. Wrong? Wait until someone else has tried.
    .end = When no card is left to deal and nothing is left to take, whoever has the most cards wins.
planet-try = Which card makes a planet with the first three?
planet-credit = Planets and comets are from Baker et al., “Sets, Planets, and Comets” (2013).
pack-plan-planet = Let the groups play, at first with sets and planets alone, and then with comets too (15 minutes).

## The referee's verdicts

planet-yes = A planet
    .reason = They hold no set, but both pairs need the same card to make one.
comet-yes = A comet
    .reason = They hold no set, but in each feature the three counts differ by multiples of three.

## Solitaire. $depth is the number of cards in a pile.

solitaire-play =
    .set-up = Shuffle, and deal three piles of { $depth }, face up. Spread each into a row, with its top card on the left.
    .shorter = For a shorter game, deal piles of { $depth }.
    .turn = If the three top cards are a set, take them. If not, throw one of them away. You see every card, so look ahead before you choose.
    .end = The game ends when a pile is empty. Count your sets. Then lay the same piles again, and try to take more.
# $cards lists letters, such as “A, E and I”.
solitaire-example = A short game
    .piles = Each row is a pile.
    .throw = Throw away { $cards }.
    .take = Take the set { $cards }.
    .best =
        { $count ->
            [one] That is { $count } set, and no play takes more.
           *[other] That is { $count } sets, and no play takes more.
        }
pack-plan-solitaire = Each table deals three short piles and plans together. Then it lays them again, and tries to take more (15 minutes).
