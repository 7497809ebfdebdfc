### The screens of Planet and Solitaire. A variable such as $letters holds the letters of cards, such as “A C”.

## Planet

planet-help =
    Nine cards always hold a set, a planet or a comet. Take what you see first. The most cards win.
planet-rule-set = A set is three cards on which each feature is all the same, or all different.
planet-rule-planet = A planet is two pairs that need the same card to make a set.
planet-rule-comet = A comet is all nine, if each feature splits them 3‑3‑3, 4‑4‑1, 5‑2‑2, 6‑3‑0, 7‑1‑1 or 9‑0‑0.
planet-search = Pick a set or a planet, or call a comet.
planet-call-comet = Comet!
planet-found =
    { $kind ->
        [set] A set!
        [planet] A planet!
       *[comet] A comet!
    }
planet-whose = Who found it? Tap the team, or press its number.
planet-next = Find the next.
planet-three = Not a set. Add a fourth card for a planet.
planet-only-set = { $letters } are a set. Take only those three.
planet-miss = Not a planet.
comet-miss = Not a comet.
planet-hint =
    { $kind ->
        [set] There is a set.
        [planet] There is no set, but there is a planet.
       *[comet] There is no set and no planet. Count each feature!
    }
planet-hint-cards = It has { $letters }.
planet-needs = needs
planet-why = Both pairs need the same card.
planet-why-not = However you pair them, the two pairs need different cards.
planet-why-set = Each feature is all the same, or all different.
comet-why = In each feature the counts are equal, or differ by 3, 6 or 9.
# $features lists the features that fail.
comet-why-not = The counts must be equal, or differ by 3, 6 or 9. These do not: { $features }.
feature-passes = passes
feature-fails = fails

## Solitaire

solitaire-help =
    Take sets that have one card in each pile. All the cards before them are thrown away, so look ahead.
    At the end, compare your score with the best play.
solitaire-depth = Cards in a pile
solitaire-pile = Pile { $number }
solitaire-score = Sets: { $count }
solitaire-search = Pick one card in each pile.
solitaire-cost = The cards before those are thrown away.
solitaire-miss = Not a set. Change a card.
solitaire-give-up = Finish
solitaire-none-left = No set is left.
solitaire-result = Your sets: { $score }. The best play: { $best }.
solitaire-perfect = Nobody could do better!
solitaire-watch = Watch the best play
solitaire-same-deal = Try this deal again
solitaire-step = The best play: set { $number } of { $all }.
solitaire-back = Back
solitaire-forward = Next
solitaire-return = Back to my game
