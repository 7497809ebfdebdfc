### The web page's tab Play.

leave-play = Das Spiel vorerst verlassen
which-game = Spiel
play-modes = Spielart
whole-game = Ganzes Spiel
drill = 100-Sekunden-Training
find-all = Finde alle Sets
keeps-its-deck = Dieses Spiel behält den Kartensatz, mit dem es begann.
takes-new-cards = „Neues Spiel“ nimmt die gewählten Karten.
find-a-set = Finde ein Set und wähle seine Karten.
set-taken = Ein Set! Finde das nächste.
was-stuck = Auf dem Tisch lag kein Set, darum wurden mehr Karten ausgelegt.
hinted =
    { $count ->
        [one] Zu einem Set gehört die Karte { $letters }.
       *[other] Zu einem Set gehören die Karten { $letters }.
    }
whose-set = Ein Set! Wer hat es gefunden? Tippe auf das Team oder drücke seine Nummer.
whose-card = Richtig! Wer war zuerst? Tippe auf das Team oder drücke seine Nummer.
whose-slip = Nein. Welches Team gibt eine Karte ab?

## How to play

how-to-play = Anleitung
example-set = Zum Beispiel ist das ein Set:
example-miss = Das ist kein Set:
example-card = Zum Beispiel:
all-rules = Alle Regeln
