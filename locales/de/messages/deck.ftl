### What is asked of a deck: previews, worksheets, lessons, boxes and checklists.

no-such-deck = `{ $name }` ist weder ein eingebauter Kartensatz noch eine Datei
or-give-a-spec = oder geben Sie den Pfad einer TOML-Beschreibung an
cut-file-to-stdout = eine Schnittdatei kann nicht nach stdout gehen
    .remedy = nennen Sie eine Datei, etwa cut.svg
test-sheet-has-two-sides = der Testbogen hat zwei Seiten
    .remedy = nehmen Sie long-edge oder short-edge
small-text =
    mancher Text { $subject ->
        [rules] in den Regeln
        [checklist] in der Checkliste
        [worksheet] auf dem Arbeitsblatt
        [answer-key] in den Lösungen
       *[lesson] im Material der Stunde
    } hat nur { $points } pt, und unter 6 pt ist er schwer zu lesen; nehmen Sie größeres Papier oder kürzere Namen
no-cards-to-judge = es wurde keine Karte zum Prüfen genannt
    .remedy = nennen Sie mindestens eine
pile-too-deep = ein Stapel hat mehr als die erlaubten { $most } Karten
    .remedy = teilen Sie kleinere Stapel aus
too-many-puzzles-in-all = diese Varianten haben zusammen { $puzzles } Aufgaben, und die Grenze liegt bei { $most }
    .remedy = wählen Sie weniger Varianten oder weniger Aufgaben je Variante
checklist-too-long = eine Checkliste fasst 1 bis { $most } Karten, und diese hat { $cards }
    .remedy = wählen Sie Karten mit einer Liste oder per Zufall aus
    .remedy-command = wählen Sie Karten mit --cards oder --sample aus
    .remedy-form = wählen Sie Karten unter { FLAG("where") } aus

## A whole lesson

in-a-pack = bei einem Stundenpaket
    .form = bei der ganzen Stunde
or-automatic-decks = oder auto für einen Kartensatz je vier Kinder
    .form = oder lassen Sie das Feld leer für einen Kartensatz je vier Kinder
margins-only-for-cards = Ihre Ränder gelten nur für die Kartenbögen: die anderen Seiten behalten { $margin } mm
pack-too-large = die Kartensätze dieses Pakets brauchen { $sheets } Bögen, und die Grenze liegt bei { $most }
    .form = die Kartensätze dieser Stunde brauchen { $sheets } Bögen, und die Grenze liegt bei { $most }
    .remedy = lassen Sie 60 Karten zufällig ziehen oder wählen Sie weniger Exemplare
    .remedy-command = wählen Sie mit --sample 60 weniger Karten oder mit --copies weniger Kartensätze
    .remedy-form = wählen Sie unter { FLAG("where") } weniger Karten, oder weniger { FLAG("decks") }

## A box

on-a-box = bei einer Schachtel
odd-thickness =
    `{ $text }` ist für eine Karte zu { $way ->
        [thin] dünn
       *[thick] dick
    }
    .remedy = bleiben Sie zwischen { $least } mm und { $most } mm: die Höhe des Stapels geteilt durch die Zahl der Karten
pupils-change-nothing = dieses Spiel hat für jede Zahl von Kindern dieselben Karten
    .remedy = lassen Sie die Angabe weg, oder verwenden Sie `deckpress pack` für eine ganze Klasse
fewer-cards-than-pupils = die Karten reichen nur für { $cards } von { $pupils } Lernenden; wählen Sie mehr Karten
