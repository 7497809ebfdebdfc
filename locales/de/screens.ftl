### The screens that the web page and the small pages share.

storage-refused =
    Dieser Browser merkt sich Ihre Arbeit nicht. Speichern Sie sie, bevor Sie die Seite schließen oder neu
    laden.
card-label = Karte { $number }: { $shows }
undo = Rückgängig

## The checklist

finder-heading = Nehmen Sie eine Karte und tippen Sie an, was sie zeigt
finder-label = Die Gegenstände in allen Farben
finder-help =
    Tippen Sie die Gegenstände in ihren Farben an, in beliebiger Reihenfolge. Größe und Lage zählen nicht.
tick-heading = Haken Sie die Karten ab, die Sie haben
tick-help = Haken Sie jede Karte in der Liste ab. Die Pfeiltasten bewegen, die Leertaste hakt ab.
ticked = Abgehakt: { $shows }.
unticked = Nicht mehr abgehakt: { $shows }.
ticked-already =
    Diese Karte ist schon abgehakt: { $shows }. Eine Schachtel enthält jede Karte nur einmal, schauen Sie
    also noch einmal hin.
no-such-card = Keine Karte zeigt das: { $shows }. Prüfen Sie die Farben und beginnen Sie neu.
undone = Ihre letzte Änderung wurde zurückgenommen.
cleared = Alle Häkchen sind entfernt.
bring-back = Zurückholen
jump-to = Zu einer Gruppe von Karten springen
doubtful = { $number } prüfen
owned-count = { $owned } von { $all } vorhanden
box-holds = Eine volle Schachtel hat { $count } Karten.
slip-shown =
    Abgehakte Karten, die „{ $object }“ in der echten Farbe zeigen: { $count }. In einer Schachtel sind es
    { $usual }.
slip-absent =
    Abgehakte Karten, die nichts von „{ $object }“ zeigen: { $count }. In einer Schachtel sind es
    { $usual }.
slip-advice = Vielleicht ein Versehen: Vergleichen Sie die mit „prüfen“ markierten mit Ihren Karten.
box-agrees =
    Die Zahlen passen zu einer vollen Schachtel. Eine Karte, die mit vertauschten Farben abgehakt wurde,
    fällt dabei nicht auf.
hidden-cards =
    Auf Ihrer Liste stehen { $digits } weitere Karten, zu viele zum Anzeigen. „Leeren“ lässt sie stehen,
    „Speichern“ behält sie.
claim-ticks = Die Häkchen ({ $count }) übernehmen, die dieser Browser unter dem Namen „{ $name }“ hat
save-list = owned.txt speichern
load-list = Liste laden
clear-ticks = Leeren
list-ticked =
    { $count ->
        [one] Die eine Karte auf Ihrer Liste ist abgehakt.
       *[other] Die { $count } Karten auf Ihrer Liste sind abgehakt.
    } Korrigieren Sie die Liste hier und speichern Sie sie erneut.
list-loaded =
    { $file } nennt { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }.
list-not-plain =
    { $file }, Zeile { $line }: Das ist weder Nummer noch Code einer Karte auf dieser Seite. Korrigieren Sie
    es, oder geben Sie die Datei mit --owned an deckpress checklist, das jede Liste liest.
print-the-rest =
    Um den Rest zu drucken, speichern Sie die Liste in dem Ordner, in dem Sie Befehle eingeben, und tippen
    Sie:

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

objects-label = Die Gegenstände zum Greifen
grab-help =
    Greif den Gegenstand, den die Karte genau so zeigt, wie er ist. Gibt es keinen, greif den, von dem sie
    nichts zeigt.
drill-help = Klicke, tippe oder drücke seine Taste. Richtig gibt +1, falsch −1, aber nie weniger als 0.
start = Start
score = Punkte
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
