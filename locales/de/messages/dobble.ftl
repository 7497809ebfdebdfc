### Dobble.

## The size of a Dobble deck

too-few-symbols = zwei Karten mit je { $per_card } Symbolen brauchen { $fewest } Symbole, und dieser Kartensatz hat { $count }
    .form =
        Sie haben { $count } { $count ->
            [one] Symbol
           *[other] Symbole
        }, und schon zwei Karten mit je { $per_card } Symbolen brauchen { $fewest }
    .remedy = geben Sie mehr Symbole an, jedes in einer eigenen Zeile oder Datei: { $whole } ergeben einen vollständigen Kartensatz
    .remedy-form =
        fügen Sie weitere Bilder hinzu oder weitere Wörter, eines pro Zeile: { $whole } ergeben einen vollständigen Kartensatz{ $per_card ->
            [3] { "" }
           *[other] ; oder wählen Sie unter { KEY("dobble.symbols_per_card") } weniger
        }
symbols-give-no-whole-deck = { $given } Symbole ergeben { $cards } Karten mit je { $per_card } Symbolen
built-in-pictures-fill =
    Ihre { $given } Symbole und { $spare } { $spare ->
        [one] eingebautes Bild
       *[other] eingebaute Bilder
    } ergeben { $cards } Karten mit je { $per_card } Symbolen
more-rows-take-their-places = mit noch { $more } von Ihnen wären nur Ihre eigenen auf den Karten
row-is-past-the-size = wird für Karten mit je { $per_card } Symbolen nicht mehr gebraucht
more-symbols-give = mit { $more } mehr, also { $whole }, wären es { $whole } Karten mit je { $size } Symbolen
too-few-symbols-on-a-card = { $size } ist als Zahl der Symbole pro Karte zu klein
too-many-symbols-on-a-card = { $size } Symbole pro Karte sind mehr als die erlaubten { $most }
no-such-plane = kein Kartensatz hat { $size } Symbole pro Karte: es gibt keine projektive Ebene der Ordnung { $order }
no-known-plane = ein Kartensatz mit { $size } Symbolen pro Karte ist nicht bekannt: niemand hat eine projektive Ebene der Ordnung { $order } gefunden

## Naming and choosing Dobble's cards

unknown-symbol = `{ $text }` ist auf keiner Karte dieses Kartensatzes
too-few-symbols-in-code = `{ $code }` bezeichnet keine bestimmte Karte
    .remedy = nennen Sie ihre Nummer oder mindestens zwei ihrer Symbole, etwa { $example }
no-card-has-these-symbols = keine Karte zeigt alle Symbole von `{ $code }`
    .remedy = prüfen Sie die Symbole; zwei beliebige genügen, um eine Karte zu bezeichnen
referee-needs-two-cards = bei Dobble vergleicht der Schiedsrichter zwei Karten
    .remedy = nennen Sie zwei, jede mit ihrer Nummer oder mit zwei ihrer Symbole und einem + dazwischen
too-few-cards-for-dobble = mit weniger als zwei Karten lässt sich Dobble nicht spielen
    .remedy = wählen Sie mehr Karten
    .remedy-command = wählen Sie mehr Karten, oder lassen Sie --where weg
