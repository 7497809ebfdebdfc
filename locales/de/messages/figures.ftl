### Figures, and other games with a deck's cards.

deck-lacks-figure = dieser Kartensatz ({ $game }) hat keine Abbildung `{ $kind }`
name-cards-for-figure = nennen Sie die Karten, die gezeichnet werden sollen, und keine Art von Abbildung
figure-of-no-cards = die Abbildung hat keine Karten
    .remedy = nennen oder wählen Sie mindestens eine
figure-too-large = eine Abbildung fasst höchstens { $most } Karten
    .remedy = nennen Sie die Karten, die gezeichnet werden sollen, oder wählen Sie weniger
    .remedy-form = wählen Sie weniger Karten
figure-has-own-rows = diese Abbildung hat ihre eigenen Reihen
    .remedy = geben Sie nicht an, wie viele Karten in einer Reihe liegen
    .remedy-command = lassen Sie --across weg
figure-of-backs = eine Abbildung zeigt nur Vorderseiten
    .remedy = nennen Sie für eine Rückseite eine Karte und sonst nichts
cards-named-and-chosen = einige Karten sind genannt, andere ausgewählt
    .remedy = nennen Sie die Karten entweder, oder wählen Sie sie mit --cards, --where, --owned oder --sample
mark-not-in-figure = Karte { $card } soll umrandet werden, ist aber nicht in der Abbildung
    .remedy = umranden Sie nur Karten, die darin vorkommen
plane-needs-three =
    eine Ebene entsteht aus drei Karten, und hier { $count ->
        [one] ist es { $count }
       *[other] sind es { $count }
    }
    .remedy = nennen Sie drei Karten, die kein Set sind
    .remedy-form = wählen Sie drei Karten, die kein Set sind
plane-of-a-set = diese drei Karten sind ein Set und liegen daher in vielen Ebenen
    .remedy = tauschen Sie eine davon aus
cap-not-proved = bei diesen { $count } Karten dauert es zu lange zu beweisen, welche Auswahl ohne Set die größte ist
    .remedy = wählen Sie weniger Karten
table-too-large = eine Tabelle hat höchstens { $most } Zeilen, und dies sind { $count } Karten
    .remedy = wählen Sie weniger Karten oder eine kleinere Gruppe
    .remedy-command = nennen Sie weniger Karten oder wählen Sie sie mit --cards oder --where
    .remedy-form = wählen Sie die Karten für ihre Zeilen

deck-lacks-game = mit den Karten von `{ $deck }` lässt sich `{ $game }` nicht spielen
planet-needs-every-card =
    Planet braucht alle { $count } Karten, und gewählt { $chosen ->
        [one] ist { $chosen }
       *[other] sind { $chosen }
    }
    .remedy = wählen Sie alle oder spielen Sie ein anderes Spiel
