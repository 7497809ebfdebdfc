### Barabashka.

## The size of the game

too-few-items-or-features = { $value } ist zu wenig
    .remedy = nehmen Sie eine ganze Zahl ab 1
# Part of the messages below.
items-and-features =
    { $shown } { $shown ->
        [one] Gegenstand
       *[other] Gegenständen
    } pro Karte mit { $features } { $features ->
        [one] Merkmal
       *[other] Merkmalen
    }
too-many-true-items = bei { items-and-features } sind { $needed } Gegenstände nötig, und erlaubt sind { $most }
    .remedy = verringern Sie { KEY("barabashka.items_per_card") } oder { KEY("barabashka.features") }
too-many-cards-to-number = bei { items-and-features } gibt es zu viele Karten, um sie zu nummerieren: die Grenze ist 2^128 - 1 (u128)
    .form = bei { items-and-features } gibt es zu viele Karten, um sie zu nummerieren
    .remedy = { too-many-true-items.remedy }

## The true items

no-such-game-box = von Geistesblitz gibt es keine Schachtel { $value }
    .remedy = nehmen Sie 1 oder 2
wrong-number-of-true-items = bei { items-and-features } gehören { $needed } Gegenstände auf den Tisch, nicht { $count }
    .form = bei { items-and-features } gehören { $needed } Gegenstände auf den Tisch, und dieser Kartensatz hat { $count } eigene
    .remedy = führen Sie { $needed } auf, oder ändern Sie { KEY("barabashka.items_per_card") } oder { KEY("barabashka.features") }
    .remedy-form = ändern Sie { KEY("barabashka.items_per_card") } oder { KEY("barabashka.features") }
wrong-number-of-item-values =
    dieser Gegenstand hat { $count } { $count ->
        [one] Wert
       *[other] Werte
    } statt { $needed }
    .form =
        ein Gegenstand dieses Kartensatzes hat { $count } { $count ->
            [one] Merkmal
           *[other] Merkmale
        } statt { $needed }
    .remedy = geben Sie für jedes Merkmal einen Wert an: Form, Farbe, Muster und so weiter
    .remedy-form = ändern Sie { KEY("barabashka.features") }
items-name-is-a-number = `{ $name }` könnte für die Nummer einer Karte gehalten werden
    .remedy = nehmen Sie einen Buchstaben in den Namen auf
no-pictures-for-items = Bilder zeigen höchstens drei Merkmale, und eingebaut sind zehn Gegenstände
    .remedy = nehmen Sie style = "text", oder führen Sie eigene `items` mit ihren [shapes] auf
    .remedy-form = wählen Sie unter { KEY("barabashka.style") } Zeichen oder Wörter, oder { too-many-true-items.remedy }
patterns-drawn-alike = zwei Muster werden als `{ $pattern }` gezeichnet
    .form = zwei Gegenstände hätten dasselbe Muster
    .remedy = geben Sie jedem unter [patterns] ein eigenes; bei mehr als zehn Gegenständen nehmen Sie style = "words"
    .remedy-form = wählen Sie unter { KEY("barabashka.style") } Wörter

## Naming and choosing cards

too-few-items-named = `{ $text }` ist keine ganze Karte
    .remedy =
        nennen Sie jedes Merkmal { $count ->
            [one] ihres Gegenstands
           *[other] ihrer { $count } Gegenstände, einen nach dem anderen
        }, etwa "{ $example }"
# $feature counts from 0.
card-repeats-a-value =
    in `{ $card }` kommt { $feature ->
        [0] eine Form
        [1] eine Farbe
        [2] ein Muster
       *[other] der Wert eines Merkmals
    } doppelt vor
    .remedy = sehen Sie sich die Karte noch einmal an: keine Karte dieses Kartensatzes zeigt das
card-shows-two-true-items = `{ $card }` zeigt mehr als einen Gegenstand genau so, wie er auf dem Tisch steht
    .remedy = { card-repeats-a-value.remedy }
card-uses-an-item-twice = `{ $card }` übernimmt zwei Merkmale vom Gegenstand `{ $item }`
    .remedy = { card-repeats-a-value.remedy }
referee-needs-one-card = bei Barabashka liest der Schiedsrichter immer nur eine Karte
    .remedy = nennen Sie eine Karte; setzen Sie eine Angabe mit Leerzeichen in Anführungszeichen
# $spread is $most less $fewest.
sample-not-balanced =
    diese Karten erlauben keine ausgewogene Auswahl; in der besten ist jeder Gegenstand { $spread ->
        [0] { $most }
       *[other] { $fewest } bis { $most }
    } Mal die Lösung, die auf { $present } { $present ->
        [one] Karte
       *[other] Karten
    } zu sehen ist und auf { $absent } fehlt
