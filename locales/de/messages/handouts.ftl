### Worksheets, lessons, boxes, checklists and previews.

build-would-be-refused = die Bögen würden nicht erstellt: { $cause }

## Puzzles that are too alike

puzzles-repeat = diese Karten ergeben nur { $count ->
        [one] eine solche Aufgabe, daher kommt sie
       *[other] { $count } solche Aufgaben, daher kommen manche
    } mehrmals vor
puzzles-have-one-answer = mit diesen Karten hat jede Aufgabe dieselbe Lösung

## The box

box-too-wide = eine Schachtel für Karten von { $width }×{ $height } mm passt auch in zwei Teilen nicht zwischen die Ränder des Papiers ({ $paper })
    .remedy = nehmen Sie kleinere Karten oder schmalere Ränder
box-too-deep = eine Schachtel für { $count } { $count ->
        [one] Karte
       *[other] Karten
    } ist { $depth } mm tief und passt auch in zwei Teilen nicht zwischen die Ränder des Papiers ({ $paper })
    .remedy = wählen Sie weniger Karten: höchstens { $most }
    .remedy-command = wählen Sie mit --cards oder --sample weniger Karten: höchstens { $most }
use-larger-paper-for-box = oder nehmen Sie größeres Papier: Stellen Sie { KEY("paper") } auf { $papers }
    .command = oder nehmen Sie größeres Papier, mit --paper { $papers }
box-title-cut = der Titel ist für diese Schachtel zu lang und wird abgeschnitten; kürzen Sie ihn
box-rules-cut = die Rückseite dieser Schachtel ist für die ganzen Kurzregeln zu klein; drucken Sie auch die Regelseite
