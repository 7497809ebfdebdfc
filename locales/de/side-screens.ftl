### The screens of Planet and Solitaire. The English file explains the variables.

## Planet

planet-help =
    Neun Karten enthalten immer ein Set, einen Planeten oder einen Kometen. Nimm, was du zuerst siehst. Wer die
    meisten Karten hat, gewinnt.
planet-rule-set = Ein Set sind drei Karten, die in jedem Merkmal alle gleich oder alle verschieden sind.
planet-rule-planet = Ein Planet sind zwei Paare, denen dieselbe Karte zum Set fehlt.
planet-rule-comet = Ein Komet sind alle neun, wenn jedes Merkmal sie in 3‑3‑3, 4‑4‑1, 5‑2‑2, 6‑3‑0, 7‑1‑1 oder 9‑0‑0 teilt.
planet-search = Wähle ein Set oder einen Planeten, oder rufe „Komet!“
planet-call-comet = Komet!
planet-found =
    { $kind ->
        [set] Ein Set!
        [planet] Ein Planet!
       *[comet] Ein Komet!
    }
planet-whose = Wer war zuerst? Tippe auf das Team oder drücke seine Nummer.
planet-next = Suche weiter.
planet-three = Kein Set. Nimm für einen Planeten eine vierte Karte dazu.
planet-only-set = { $letters } sind ein Set. Nimm nur diese drei.
planet-miss = Kein Planet.
comet-miss = Kein Komet.
planet-hint =
    { $kind ->
        [set] Es gibt ein Set.
        [planet] Es gibt kein Set, aber einen Planeten.
       *[comet] Es gibt kein Set und keinen Planeten. Zähle bei jedem Merkmal nach!
    }
planet-hint-cards = Mit dabei: { $letters }.
planet-needs = braucht
planet-why = Beiden Paaren fehlt dieselbe Karte.
planet-why-not = Wie du die Paare auch bildest: Ihnen fehlen verschiedene Karten.
planet-why-set = Jedes Merkmal ist überall gleich oder überall verschieden.
comet-why = Bei jedem Merkmal sind die Anzahlen gleich oder unterscheiden sich um 3, 6 oder 9.
comet-why-not = Die Anzahlen müssen gleich sein oder sich um 3, 6 oder 9 unterscheiden. Das stimmt nicht bei: { $features }.
feature-passes = passt
feature-fails = passt nicht

## Solitaire

solitaire-help =
    Nimm Sets mit einer Karte aus jedem Stapel. Alle Karten davor werden weggeworfen, also denk voraus.
    Vergleiche am Ende dein Ergebnis mit der besten Lösung.
solitaire-depth = Karten pro Stapel
solitaire-pile = Stapel { $number }
solitaire-score = Sets: { $count }
solitaire-search = Wähle in jedem Stapel eine Karte.
solitaire-cost = Die Karten davor werden weggeworfen.
solitaire-miss = Kein Set. Tausche eine Karte.
solitaire-give-up = Beenden
solitaire-none-left = Es gibt kein Set mehr.
solitaire-result = Deine Sets: { $score }. Beste Lösung: { $best }.
solitaire-perfect = Besser geht es nicht!
solitaire-watch = Beste Lösung ansehen
solitaire-same-deal = Noch mal versuchen
solitaire-step = Beste Lösung: Set { $number } von { $all }.
solitaire-back = Zurück
solitaire-forward = Weiter
solitaire-return = Zu meinem Spiel
