### Lists of cards, filters, tables and owned lists.

## Lists of numbers, and samples

not-a-number-list = `{ $text }` ist keine Liste von Kartennummern
    .remedy = schreiben Sie Nummern und Bereiche, etwa 1-9,14,70-81
list-separates-thousands = `{ $text }` enthält wohl ein Tausendertrennzeichen
    .remedy = schreiben Sie jede Nummer nur mit Ziffern, etwa 1000
range-runs-backwards = der Bereich { $first }-{ $last } läuft rückwärts
    .remedy = schreiben Sie { $last }-{ $first }
comma-parts-two-cards = `{ $before },{ $after }` wird als { $before } und { $after } gelesen; für Karte { $card } lassen Sie das Komma weg
sample-size-impossible = { $size ->
        [one] { $size } Karte lässt
       *[other] { $size } Karten lassen
    } sich nicht aus { $from } ziehen
    .remedy = ziehen Sie mindestens 1 und höchstens { $most }

## Filters

filter-malformed = `{ $text }` ist kein Feld mit seinen Werten
    .remedy = schreiben Sie FELD=WERT, etwa { $field }={ $value }; die Felder sind: { $fields }
filter-has-operator = `{ $text }` enthält `{ $sign }`, aber eine Bedingung kann Werte weder ausschließen noch vergleichen
    .remedy = nennen Sie die Werte, die bleiben sollen, durch Kommas getrennt
filter-field-unknown = diese Karten haben kein Feld `{ $field }`
    .form = Sie haben Karten nach einem Merkmal ausgewählt, das sie nicht mehr haben
    .remedy = { $choices }
    .remedy-form = haken Sie das Merkmal wieder an oder klicken Sie auf `Alle Karten verwenden`
filter-value-unknown = keine dieser Karten hat `{ $value }` im Feld `{ $field }`
    .form = Sie haben Karten nach etwas ausgewählt, das keine Karte mehr zeigt
    .remedy = { $choices }
    .remedy-form = klicken Sie auf `Alle Karten verwenden` und wählen Sie neu
filters-leave-no-card = es bleibt keine Karte mit { $filters } übrig
    .form = { $among ->
            [listed] keine der Karten unter { FLAG("cards") } zeigt, was Sie ausgewählt haben
           *[all] keine Karte zeigt alles, was Sie ausgewählt haben
        }
    .remedy = eine Karte muss jede Bedingung erfüllen; um zwei Werte zuzulassen, nennen Sie beide in einer Bedingung, durch ein Komma getrennt
    .remedy-form = { $among ->
            [listed] ändern oder löschen Sie diese Nummern oder wählen Sie etwas anderes
           *[all] nehmen Sie einen Teil Ihrer Auswahl zurück
        }
too-many-to-search = { $count } Karten sind zu viele zum Durchsuchen: die Grenze liegt bei { $limit }
    .remedy = durchsuchen Sie nur einen Teil, etwa die Karten 1-1000000
    .remedy-command = durchsuchen Sie nur einen Teil, etwa mit --cards 1-1000000
    .remedy-form = geben Sie unter { FLAG("cards") } einen Teil der Karten an, etwa 1-1000000

## Tables and workbooks

document-is-no-table = { $file } ist ein Dokument oder eine Arbeitsmappe, deren Name nicht auf .xlsx, .xls oder .ods endet
    .remedy = speichern Sie die Datei als .xlsx, als CSV UTF-8 oder als reinen Text
workbook-unreadable = { $file } lässt sich nicht als Arbeitsmappe lesen: { $reason }
    .remedy = speichern Sie die Datei noch einmal als .xlsx ohne Kennwort oder als CSV UTF-8
workbook-damaged = die Datei ist beschädigt oder hat ein Kennwort ({ $detail })
    .form = die Datei ist beschädigt oder hat ein Kennwort
workbook-old-or-locked = die Datei hat ein Kennwort oder stammt aus der Zeit vor Excel 97
workbook-lacks-a-part = ein Teil der Datei fehlt
workbook-has-too-many-rows = die Datei hat mehr Zeilen, als eine Tabelle haben kann
workbook-has-too-much-text = der Text darin überschreitet die Grenze von { $limit } Bytes

## A list of owned cards

owned-list-empty = { $file } nennt keine Karte
owned-cells-hidden = { $file }: ausgeblendete Zeilen und Spalten werden nicht gelesen; falls darin Karten oder Häkchen stehen, blenden Sie sie wieder ein
slip-on-line = { $file }:{ $line }: { $note }
    .form = { $file }, Zeile { $line }: { $note }
more-slips = { $file }: weitere Hinweise dieser Art: { $more }
repeated-in-list = Karte { $card } steht schon in Zeile { $line }
comment-is-no-card = `{ $text }` ist ein Kommentar, keine Karte
only-hashed-numbers = mit # beginnt eine Notiz, daher nennt diese Liste keine Karte
    .remedy = schreiben Sie die Kartennummern ohne #
begin-note-with-hash = falls die Zeile nur eine Notiz ist, beginnen Sie sie mit #
several-sheets-list-cards = mehrere Tabellenblätter nennen Karten: { $sheets }
    .remedy = behalten Sie nur das Blatt mit den Karten, die Sie haben, und blenden Sie die anderen aus oder löschen Sie sie
owned-line-too-long = diese Zeile ist länger als { $megabytes } MB
    .remedy = { line-names-several-cards.remedy }
owned-list-too-long = diese Liste überschreitet die Grenze von { $limit } Nummern und Bereichen
    .remedy = nennen Sie jede Karte nur einmal und schreiben Sie aufeinanderfolgende Karten als Bereich, etwa 1-9
words-say-lacking = diese Worte deuten darauf hin, dass die Liste Karten nennt, die Ihnen fehlen
    .remedy = nennen Sie nur die, die Sie haben; ist das schon so, ändern Sie diese Worte
sheet-name-says-lacking = { $file }, Tabellenblatt `{ $sheet }`: { words-say-lacking }
    .remedy = { words-say-lacking.remedy }
cell-struck-through = das ist durchgestrichen, was heißen kann, dass Sie die Karte haben oder dass sie fehlt
    .remedy = schreiben Sie in einer Spalte `vorhanden` neben jede Karte ja oder nein und streichen Sie nichts durch
row-of-another-color = diese Zeile hat eine andere Farbe als die darüber, was anzeigen könnte, ob Sie die Karte haben
    .remedy = schreiben Sie in einer Spalte `vorhanden` neben jede Karte ja oder nein oder entfernen Sie die Farben

## Its rows

line-names-several-cards = diese Zeile nennt mehr als eine Karte
    .remedy = schreiben Sie in jede Zeile eine Karte
row-names-no-card = diese Zeile nennt keine Karte
    .remedy = schreiben Sie ihre Nummer oder ihren Code in die Spalte `Karte`
neither-card-nor-list = `{ $text }` ist weder eine Karte noch eine Liste von Kartennummern
    .remedy = schreiben Sie nur Nummern und Bereiche, etwa 1-9, 14
one-card-or-several = `{ $text }` könnte eine Karte sein oder mehrere
    .remedy = schreiben Sie eine Nummer nur mit Ziffern und jede Karte in eine eigene Zeile
number-is-another-card = { $code } ist Karte { $card }, nicht Karte { $number }
    .remedy = korrigieren Sie die Nummer oder die Karte oder lassen Sie die Nummer weg
code-garbled = Karte { $card } ist { $code }, aber ein Programm hat die Buchstaben zu { $garbled } entstellt
    .remedy = behalten Sie nur die Spalte mit den Nummern; oder listen Sie die Karten noch einmal mit einer Byte-Order-Mark auf und speichern Sie sie als CSV UTF-8
    .remedy-command = behalten Sie nur die Spalte mit den Nummern; oder listen Sie die Karten noch einmal mit --bom auf und speichern Sie sie als CSV UTF-8
    .remedy-form = behalten Sie nur die Spalte mit den Nummern; oder laden Sie `Die Karten als Tabelle` noch einmal herunter und speichern Sie die Datei als CSV UTF-8

## Its columns

tick-among-numbers = `{ $tick }` steht in der Spalte der Nummern
    .remedy = prüfen Sie die erste Zeile, denn sie wird als Kopfzeile gelesen
heading-repeated = zwei Spalten haben die Überschrift `{ $heading }`
    .remedy = setzen Sie die Tabellen untereinander, mit einer Karte in jeder Zeile
too-many-columns = diese Tabelle hat mehr als { $limit } Spalten
    .remedy = schreiben Sie in jede Zeile eine Karte
numbers-may-be-rows = die Zahlen in Spalte { $column } könnten Karten sein oder nur die Zeilen zählen
    .remedy = geben Sie jeder Spalte eine Überschrift wie `Zeile`, `Karte` oder `Anzahl`; oder schreiben Sie jede Kartennummer allein in eine Zeile
numbers-may-be-counts = die Zahlen in Spalte { $column } könnten Karten sein oder angeben, wie viele Sie haben
    .remedy = { numbers-may-be-rows.remedy }
column-headed = die Spalte `{ $heading }`
column-beside-cards = die Spalte neben den Karten
column-may-be-cards = { $column } könnte die Karten nennen, und die Zahlen davor zählen vielleicht nur die Zeilen
    .remedy = nennen Sie die Spalte der Karten `Karte` und jede andere `Zeile` oder `Notiz`
column-marks-lacking = { $column } markiert wohl die Karten, die Ihnen fehlen
    .remedy = markieren Sie stattdessen in einer Spalte `vorhanden` die, die Sie haben
column-marks-none = { $column } markiert keine Karte als vorhanden
    .remedy = schreiben Sie neben jede Karte ja oder nein
cell-is-no-tick = { $column } enthält `{ $text }`, und das ist weder ja noch nein, kein Häkchen und keine Anzahl
    .remedy = { column-marks-none.remedy }
cross-beside-tick = { $column } enthält neben `{ $tick }` auch `{ $cross }`, was ja oder nein heißen kann
    .remedy = { column-marks-none.remedy }
empty-count = { $column } hat eine leere Zelle, die keine Karte oder eine bedeuten kann
    .remedy = schreiben Sie neben jede Karte eine Anzahl
cell-may-be-tick = { $column } enthält `{ $text }`, was angeben könnte, ob Sie diese Karte haben
    .remedy = wenn ja, nennen Sie die Spalte `vorhanden` und schreiben Sie ja oder nein hinein; wenn nicht, nennen Sie sie `Notiz` oder löschen Sie sie
remove-rows-or-note = löschen Sie die Zeilen der Karten, die Ihnen fehlen, oder sonst diese Notiz
columns-disagree = { $first } und { $second } haken verschiedene Karten ab
    .remedy = behalten Sie die Spalte, die angibt, welche Karten Sie haben, und löschen Sie die andere
like-columns-disagree = zwei Spalten haken verschiedene Karten ab
    .remedy = { columns-disagree.remedy }
game-needs-every-card = diese Karten können verlorene ersetzen, aber das Spiel braucht alle { $count }; für ein kleineres Spiel wählen Sie Zeilen der Liste aus
