### The games from a list of questions and answers.

row-could-strand-cards = hat eine Karte mit Zeile { $row } gemeinsam, sodass zwei Karten ohne Partner übrig bleiben könnten
row-gives-another-answer = hat dieselbe Frage wie Zeile { $row }, aber eine andere Antwort
too-few-answers-for-bingo = eine Karte mit { $size }×{ $size } Feldern braucht { $squares } verschiedene Antworten, und die Liste hat { $answers }
    .remedy = geben Sie mehr Zeilen mit anderen Antworten an, oder verringern Sie { KEY("size") }, falls der Wert über 3 liegt
    .remedy-form = fügen Sie Zeilen mit anderen Antworten hinzu, oder wählen Sie weniger Felder
too-few-rows-to-join = dieses Arbeitsblatt braucht zwei verschiedene Zeilen
    .remedy = geben Sie mehr Zeilen an
too-few-cards-for-a-screen = die gewählten Karten reichen zum Spielen nicht aus
    .remedy = wählen Sie mehr Karten
referee-takes-so-many =
    bei diesem Spiel prüft der Schiedsrichter immer { $count ->
        [one] nur eine Karte
       *[other] { $count } Karten auf einmal
    }
    .remedy = nennen Sie genau so viele
decoys-match = diese Ablenker werden ausgelassen, weil sie eine Frage, eine Antwort oder einen anderen Ablenker wiederholen: { $decoys }
decoys-are-spare = die Figur hat { $sides } Außenseiten, daher werden diese Ablenker ausgelassen: { $decoys }
flash-cards-lack-answers = jede Zeile hat nur eine Zelle, daher zeigt jede Karte auf beiden Seiten dasselbe; schreiben Sie die Antworten in eine zweite Spalte
