### The rules and explanations of the set-like games.

## The page of rules

set-cards = Die Karten
    .count =
        { $count ->
            [one] Es gibt { $count } Karte.
           *[other] Es gibt { $count } Karten.
        }
set-upright = Lege jede Karte so, dass das kleine Dreieck oben ist.
set-what = Was ist ein Set?
set-definition =
    .features = Drei Karten sind ein Set, wenn jedes Merkmal auf allen drei gleich oder auf allen drei verschieden ist.
    .progression = Drei Karten sind ein Set, wenn du sie so in eine Reihe legen kannst, dass der Zug von der ersten zur zweiten auch von der zweiten zur dritten führt.
    .product = Drei oder mehr Karten sind ein Set, wenn ihre Züge, in einer passenden Reihenfolge ausgeführt, alles an den Anfang zurückbringen.
    .quads = Vier Karten sind ein Set, auch Quad genannt, wenn jedes Merkmal auf allen vier gleich, auf allen vier verschieden oder zwei zu zwei verteilt ist.
    .sum = { $size } Karten sind ein Set, wenn ihre Züge, in beliebiger Reihenfolge ausgeführt, alles an den Anfang zurückbringen.
set-features-method = Prüfe ein Merkmal nach dem anderen. Ist eines auf genau zwei Karten gleich, ist es kein Set.
set-every-pair = Zu je zwei Karten gibt es genau eine dritte, die mit ihnen ein Set ergibt.
    .in-order = Auf je zwei Karten folgt genau eine, die das Set vervollständigt.
set-some-pairs = Auf manche Paare folgt keine dritte Karte: Versuche dann ein anderes Paar.
set-try = Welche Karte kommt als Nächstes, damit ein Set entsteht?
set-deal = Mische die Karten und lege { $deal } offen aus. Der Rest kommt verdeckt auf einen Stapel.
set-deal-all = Mische die Karten und lege alle offen aus.
set-turn = Alle suchen gleichzeitig. Siehst du ein Set, rufe „Set!“, zeige es und behalte die Karten. Falsch? Dann sind erst die anderen dran.
set-refill = Fülle nach jedem Set auf { $deal } Karten auf. Findet niemand ein Set, lege noch { $more } dazu.
set-refill-always = Fülle nach jedem Set auf { $deal } Karten auf. Darunter ist immer ein Set, also suche weiter.
set-end = Sind alle Karten ausgelegt und liegt kein Set mehr da, gewinnt, wer die meisten Karten hat.

## The referee's verdicts and reasons

set-yes = Ein Set
set-no = Kein Set
set-completed = Die letzte Karte, Nr. { $card }, vervollständigt das Set
set-size = Ein Set besteht aus { $size } Karten.
set-size-at-least = Ein Set besteht aus mindestens { $size } Karten.
set-stuck = Keine Karte passt als nächste
    .progression = Dieser Zug hebt sich selbst auf: Ein zweites Mal ausgeführt, führt er zur ersten Karte zurück.
    .product = Entweder heben sich diese Züge schon auf, oder eine dieser Karten würde zweimal gebraucht.
    .sum = Eine dieser Karten würde zweimal gebraucht.
set-among =
    { $count ->
        [one] Sie enthalten { $count } Set
       *[other] Sie enthalten { $count } Sets
    }
    .reason = Die Karten { $cards } sind ein Set. { $reason }
set-none-among = Sie enthalten kein Set
    .reason = Keine { $size } dieser Karten bilden ein Set, egal in welcher Reihenfolge.
set-no-order = Auch keine andere Reihenfolge passt.
set-same-move = Zweimal derselbe Zug: { $first }.
set-other-move = Erster Zug: { $first }. Der zweite Zug ist anders: { $second }. { set-no-order }

## Set and Quads

feature-count =
    { $count ->
        [one] Sie unterscheiden sich in { $count } Merkmal:
       *[other] Sie unterscheiden sich in { $count } Merkmalen:
    }
feature =
    .count = Anzahl
    .color = Farbe
    .mark = Zeichen
    .pattern = Muster
    .shading = Füllung
    .shape = Form
    .border = Rahmen
    .tilt = Neigung
feature-mark =
    .cross = Kreuz
    .moon = Mond
    .lightning = Blitz
split-same = alle gleich
    .reason =
        { $count ->
            [one] Alle Karten stimmen im Merkmal { $features } überein.
           *[other] Alle Karten stimmen in { $features } überein.
        }
split-different = alle verschieden
    .reason =
        { $count ->
            [one] Alle Karten unterscheiden sich im Merkmal { $features }.
           *[other] Alle Karten unterscheiden sich in { $features }.
        }
split-pairs = zwei und zwei
    .reason =
        { $count ->
            [one] Zwei und zwei Karten stimmen im Merkmal { $features } überein.
           *[other] Zwei und zwei Karten stimmen in { $features } überein.
        }
split-two-alike = nur zwei gleich
    .reason =
        { $count ->
            [one] Nur zwei der Karten stimmen im Merkmal { $features } überein.
           *[other] Nur zwei der Karten stimmen in { $features } überein.
        }
split-three-alike = nur drei gleich
    .reason =
        { $count ->
            [one] Nur drei der Karten stimmen im Merkmal { $features } überein.
           *[other] Nur drei der Karten stimmen in { $features } überein.
        }

## The values of their features, as plain labels

value-red = rot
value-green = grün
value-purple = lila
value-blue = blau
value-yellow = gelb
value-orange = orange
value-teal = türkis
value-pink = rosa
value-brown = braun
value-grey = grau
value-white = weiß
value-black = schwarz
value-solid = gefüllt
value-striped = gestreift
value-open = leer
value-diamond = Raute
value-squiggle = Welle
value-oval = Oval
value-heart = Herz
value-star = Stern
value-circle = Kreis
value-square = Quadrat
value-triangle = Dreieck
value-unframed = rahmenlos
value-framed = gerahmt
value-dotted = gepunktet
value-level = waagerecht
value-rising = steigend
value-falling = fallend

## What a card shows, in captions and filters. A caption is parted at its commas.

shown-at = { $place }: { $shows }
shown-place =
    .top = oben
    .top-right = oben rechts
    .right = rechts
    .bottom-right = unten rechts
    .bottom = unten
    .bottom-left = unten links
    .left = links
    .top-left = oben links
    .middle = Mitte

## ProSet

proset-shown = Jede zeigt einige von sechs Punkten, und jeder Punkt hat seinen festen Platz.
proset-definition = Drei oder mehr Karten sind ein Set, wenn jeder Punkt auf ihnen in gerader Anzahl oder gar nicht vorkommt.
proset-even = Jeder Punkt kommt in gerader Anzahl vor, also bleibt keiner ohne Partner.
proset-odd = Ein Punkt bleibt ohne Partner: { $places }.
proset-place =
    .top-left = oben links
    .top-right = oben rechts
    .middle-left = Mitte links
    .middle-right = Mitte rechts
    .bottom-left = unten links
    .bottom-right = unten rechts
proset-dot = ein Punkt
proset-no-dot = kein Punkt
