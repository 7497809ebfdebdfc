### The screens that the web page and the small pages share.

storage-refused =
    Dieser Browser merkt sich Ihre Arbeit nicht. Speichern Sie sie, bevor Sie die Seite schließen oder neu
    laden.
card-label = Karte { $number }: { $shows }
undo = Rückgängig
redo = Wiederholen

## Finding sets

table-label = Die Karten auf dem Tisch
pick-any-order = Wähle die Karten in beliebiger Reihenfolge.
a-set = Ein Set!
set-again = Das hast du schon.
not-a-set = Kein Set. Tausche eine Karte oder fang neu an.
not-a-set-yet = Diese { $count } Karten sind kein Set. Nimm eine Karte dazu oder fang neu an.
pick-more =
    { $count ->
        [one] Noch kein Set: Wähle noch eine Karte.
       *[other] Noch kein Set: Wähle noch { $count } Karten.
    }
here-is-one = Hier ist eins: { $letters }.
all-found = Das waren alle: Teile neu aus!
sets-found =
    { $found } von { $all } { $all ->
        [one] Set
       *[other] Sets
    }
sets-shown = { $count } gezeigt
clear-pick = Auswahl löschen
show-one = Zeig eins
new-deal = Neu austeilen

## Why a pick is right or wrong

why-label = Warum
why-not = Warum nicht?
why-lacks = Diese Karten sind kein Set. Ihnen fehlt noch eine, so wie hier:
pair-in-set = { $letters } gehören zu einem Set auf dem Tisch, aber nicht mit { $other }.
part-of-set = { $letters } gehören zu einem Set auf dem Tisch, das noch mehr Karten hat.
none-in-set = Kein Set auf dem Tisch enthält zwei dieser Karten.

## Grabbing

objects-label = Die Figuren zum Schnappen
grab-help =
    Schnapp dir die Figur, die die Karte genau so zeigt, wie sie ist. Gibt es keine, dann die, von der sie
    nichts zeigt.
drill-help = Klicke oder tippe die Figur an, oder drücke ihre Taste. Richtig gibt +1, falsch −1, aber nie weniger als 0.
start = Start
score = Punkte
last-score = Letztes Ergebnis
seconds = s
right = Richtig!
wrong = Nein.
missed = Hier lagst du daneben.
time-up = Die Zeit ist um. Deine Punkte: { $score }.

## Matching

pair-label = Zwei Karten mit einem gemeinsamen Symbol
match-help =
    Finde das eine Symbol, das auf beiden Karten ist. Klicke oder tippe es an, oder nimm die Pfeiltasten und
    die Eingabetaste.
match-drill-help = Richtig gibt +1, falsch −1, aber nie weniger als 0.
both-show = Beide Karten zeigen „{ $label }“.
goes-with = „{ $left }“ gehört zu „{ $right }“.
no-partner = Zu „{ $label }“ passt nichts auf der anderen Karte.
pick-to-go-on = Wähle es aus, dann geht es weiter.

## Menus and teams

play-menu = Menü
new-game = Neues Spiel
full-screen = Vollbild
teams = Teams
team-count =
    { $count ->
        [one] Allein
       *[other] { $count } Teams
    }
team = Team { $number }
scores = Punktestand
cards-won = Gewonnene Karten
nobody = Niemand
hint = Tipp
next-card = Nächste Karte
cards-left = Noch { $count } im Stapel
over-alone =
    Das Spiel ist aus. Du hast { $count } { $count ->
        [one] Karte
       *[other] Karten
    } gewonnen.
over-teams =
    { $winners ->
        [one] Team { $teams } gewinnt! Punkte: { $count }.
       *[other] Die Teams { $teams } teilen sich den Sieg, mit je { $count }!
    }

## Any game from a list

resume-game = Weiterspielen
ends-the-game = Das beendet das laufende Spiel.
start-afresh = Neu anfangen
play-again = Noch einmal spielen
space-key = Leertaste

## Flash cards

flash-help = Sag die Antwort und dreh dann die Karte um. Was du nicht wusstest, kommt wieder, bis du es kannst.
flash-round-size = Karten pro Runde
flash-shuffle = Mischen
flash-reversed = Andersherum
flash-turn = Umdrehen
flash-knew = Gewusst
flash-again = Noch mal
flash-progress = { $known } von { $all } gewusst
flash-round-done = Runde geschafft!
flash-all-done = Alles geschafft!
flash-result = Du hast { $known } von { $all } auf Anhieb gewusst.
flash-later =
    { $count ->
        [one] Noch { $count } Karte
       *[other] Noch { $count } Karten
    }
flash-missed = Die Karten, die wiederkamen
flash-repeat = Diese üben
flash-next-round = Nächste Runde

## Memory

memory-help =
    Dreh zwei Karten um. Gehören sie zusammen, gewinnst du das Paar und bist noch einmal dran. Wenn nicht,
    merk dir, wo sie liegen.
memory-pair-count = Paare
memory-progress = Paare: { $found } von { $all } · Züge: { $turns }
memory-face-down = Karte { $number }, verdeckt
memory-first = Dreh eine Karte um.
memory-second = Finde die passende Karte.
memory-hit = Ein Paar!
memory-miss = Kein Paar.
memory-whose-turn = Team { $number } ist dran.
memory-over = Du hast alle Paare in { $count } Zügen gefunden!

## The caller of bingo. It speaks to the teacher.

caller-help =
    Verteilen Sie die gedruckten Karten und zeigen Sie eine Frage nach der anderen. Die Klasse markiert die
    Antworten. Hat jemand eine Reihe, Spalte oder Diagonale und ruft „Bingo!“, prüfen Sie die Karte anhand
    ihrer Nummer.
caller-games = Jedes Spiel fragt in anderer Reihenfolge
caller-game = Spiel { $number }
caller-progress = Frage { $number } von { $all }
caller-asked = Bisherige Fragen: { $count }.
caller-next = Nächste Frage
caller-no-more = Das war die letzte
caller-previous = Zurück
caller-reveal = Antwort zeigen
caller-hide = Antwort verbergen
caller-earlier = Bisher gefragt
caller-reveal-all = Antworten zeigen
caller-hide-all = Antworten verbergen
caller-return = Zurück zur Frage
caller-check = Karte prüfen
caller-number = Nummer der Karte
caller-judge = Prüfen
caller-no-number = Geben Sie die Nummer ein, die auf der Karte steht.
caller-no-card = Es gibt keine Karte „{ $typed }“. { caller-no-number }
caller-card = Karte { $number }
caller-bingo = Bingo!
caller-has-line = Karte { $number } hat eine volle Linie.
caller-not-yet = Noch nicht
caller-lacks =
    { $count ->
        [one] Karte { $number } fehlt noch { $count } Feld zu einer Linie.
       *[other] Karte { $number } fehlen noch { $count } Felder zu einer Linie.
    }
caller-called = Gefragt
caller-in-line = In der vollen Linie
