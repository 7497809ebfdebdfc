### A user's list.

## Words and pictures

symbol-shows-nothing = von diesem Symbol ist nichts zu sehen
    .form = eines Ihrer Wörter besteht nur aus unsichtbaren Zeichen
    .remedy = geben Sie ein Wort oder ein Bild an, oder entfernen Sie es
symbol-too-long = dieser Text ist zu lang oder enthält ein Steuerzeichen
    .form = der Text, der mit `{ $start }` beginnt, ist zu lang für eine Karte oder enthält ein unsichtbares Zeichen
    .remedy = beschränken Sie ihn auf höchstens { $most } druckbare Zeichen
    .remedy-form = tippen Sie ihn neu, mit höchstens { $most } Zeichen
tab-in-symbols-file-name = dieser Dateiname enthält einen Tabulator oder einen Zeilenumbruch
    .remedy = schreiben Sie den Pfad mit / oder in einfachen Anführungszeichen
wrong-number-of-forms = dieses Symbol hat { $count } Varianten
    .form = in einer Zeile stehen { $count } Wörter oder Bilder, und alle wären ein einziges Symbol
    .remedy = geben Sie ihm 1 bis { $most }; in einer Wortliste hat jedes Symbol eine eigene Zeile
    .remedy-form = schreiben Sie jedes Symbol in eine eigene Zeile; in einer Zeile dürfen bis zu { $most } Dinge stehen, die zusammengehören
too-many-symbols = es sind mehr Symbole als die erlaubten { $most }
    .remedy = behalten Sie nur die, die auf die Karten sollen

## Rows that are left out, or doubtful

rows-left-out =
    { $count } { $count ->
        [one] Zeile wird
       *[other] Zeilen werden
    } ausgelassen: { $rows }
row-left-out =
    Zeile { $row }{ $cells ->
        [0] { "" }
       *[other] { " " }({ $texts })
    } { $why }
row-is-empty = ist in den gewählten Spalten leer
row-repeats-form = wiederholt `{ $text }` aus Zeile { $row }
row-repeats-value = enthält `{ $text }`, was dasselbe ist wie `{ $theirs }` in Zeile { $row }
row-repeats-name = hat wie Zeile { $row } den Namen `{ $text }`
row-is-crossed = ließe sich mit Zeile { $row } verwechseln, da Zeile { $link } die Frage der einen und die Antwort der anderen hat
rows-lack-answers =
    { $count ->
        [one] Zeile { $rows } hat eine leere Zelle, daher ist die andere
       *[other] die Zeilen { $rows } haben eine leere Zelle, daher ist jeweils die andere
    } zugleich Frage und Antwort
row-with-texts = Zeile { $row } ({ $texts })
sums-are-false =
    { $count ->
        [one] eine Rechnung scheint
       *[other] { $count } Rechnungen scheinen
    } falsch zu sein: { $rows }
too-few-rows = dieses Spiel braucht { $least } Zeilen, und die Liste hat { $count }
    .remedy = geben Sie mehr an, jede in einer eigenen Zeile oder Datei
    .remedy-form = fügen Sie weitere Zeilen hinzu, oder haken Sie mehr an
too-many-rows = die Liste hat { $count } Zeilen, und in dieses Spiel passen höchstens { $most }
    .remedy = wählen Sie einige aus, etwa mit rows = "{ $example }"
    .remedy-command = wählen Sie einige mit --rows { $example } aus, oder mit rows = "{ $example }" in einer Beschreibung
    .remedy-form = haken Sie in der Tabelle höchstens { $most } Zeilen an
more-rows-at-fault =
    auch in { $count ->
        [one] Zeile
       *[other] den Zeilen
    } { $rows } ist ein Fehler
symbols-sound-alike = `{ $first }` und `{ $second }` sind verschiedene Symbole, doch im Spiel hießen beide „{ $name }“; entfernen Sie eines, oder machen Sie sie zu Varianten eines Symbols
    .form = `{ $first }` und `{ $second }` sind verschiedene Symbole, doch im Spiel hießen beide `{ $name }`; entfernen Sie eines, oder geben Sie ihm einen anderen Namen

## Symbols that a spec holds

two-sources-of-symbols = sowohl `{ $first }` als auch `{ $second }` geben die Symbole an
    .remedy = behalten Sie eines davon; eine Liste kann neben Wörtern auch Bilder nennen
symbol-not-text = ein Symbol ist ein Text in Anführungszeichen oder eine Liste solcher Varianten
    .remedy = schreiben Sie es wie in symbols = ["Haus", "1,5", ["3×4", "12"]]
unknown-key-of-symbol = ein Symbol hat keinen Schlüssel `{ $key }`
symbol-lacks-picture-or-name = ein Symbol in geschweiften Klammern hat `picture` und `name`, beide in Anführungszeichen
    .remedy = schreiben Sie es wie in { "{" } picture = "anna.jpg", name = "Anna" { "}" }
symbol-is-no-picture = `{ $text }` ist kein Bild
    .remedy = geben Sie als `picture` ein Emoji oder eine Bilddatei an; ein Wort braucht weder Klammern noch einen Namen

## A folder of pictures

cannot-read-folder = der Ordner { $folder } lässt sich nicht lesen: { $reason }
    .remedy = { cannot-read.remedy }
    .remedy-form = fügen Sie den Ordner noch einmal hinzu
folder-has-no-pictures = in { $folder } liegt keine SVG-, PNG-, JPEG-, WebP-, GIF- oder BMP-Datei
    .remedy = speichern Sie die Bilder dort in einem dieser Formate
    .remedy-form = fügen Sie Bilder in einem dieser Formate hinzu
inner-folders-passed-over = die Bilder in den Unterordnern von { $folder } sind auf keiner Karte ({ $names }); um sie zu verwenden, verschieben Sie sie in diesen Ordner selbst
other-formats-passed-over = einige Dateien in { $folder } haben ein Format, das deckpress nicht lesen kann, und sind auf keiner Karte ({ $names }); um sie zu verwenden, speichern Sie sie als JPEG oder PNG

## A word list

list-read =
    { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } aus { $from } gelesen{ $column_count ->
        [1] { "" }
       *[other] , in den Spalten { $columns }
    }{ $passed_count ->
        [0] { "" }
       *[other] , ohne { $passed }
    }; die erste ist { $first }.
list-in-sheet = dem Tabellenblatt `{ $sheet }` von { $file }
unknown-kind-of-word-list = { $file } ist keine Art von Liste, die sich lesen lässt
    .remedy = speichern Sie sie als .xlsx, .xls, .ods, .csv, .tsv oder .txt; kopieren Sie eine Tabelle aus einem Dokument in eine solche Datei
    .remedy-form = speichern Sie sie als .xlsx, .csv oder .txt und öffnen Sie diese Datei, oder kopieren Sie die Wörter und fügen Sie sie auf dieser Seite ein
formula-fails-in-word-list = die Formel in Zelle { $cell } ergibt den Fehler { $text }
    .remedy = berichtigen Sie die Formel, oder leeren Sie ihre Zelle
    .remedy-form = tippen Sie ein, was auf der Karte stehen soll, oder berichtigen Sie die Formel in Ihrer Tabelle und öffnen Sie die Liste noch einmal
formula-has-no-result = das Ergebnis der Formel in Zelle { $cell } steht nicht in der Datei
    .remedy = öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie noch einmal
open-quote-in-word-list = ein Anführungszeichen in dieser Zeile wird nie geschlossen
    .remedy = schließen oder entfernen Sie es
    .remedy-form = schließen oder entfernen Sie es in der Datei, und öffnen Sie die Liste dann noch einmal
one-sheet-of-words-read = { $file }: nur das Tabellenblatt `{ $sheet }` wird gelesen; für ein anderes ({ $others }) geben Sie { FLAG("sheet") } an
    .form = { $file }: nur das Tabellenblatt `{ $sheet }` wird gelesen, nicht aber { $others }
cells-may-be-respelt = { $file }: einige Datumsangaben oder Zahlen werden vielleicht anders gedruckt, als Ihre Tabelle sie zeigt ({ $cells }); damit eine Schreibweise bleibt, tippen Sie in der Zelle ein ' davor
list-too-wide = die Liste hat mehr als { $most } Spalten
    .remedy = geben Sie jedem Wort oder jeder Frage mit ihrer Antwort eine eigene Zeile

## What only the user can know about a list

heading-in-doubt = die erste Zeile, { $line }, kann eine Überschrift sein oder auf die Karten gehören
    .remedy = legen Sie es mit heading = true oder heading = false fest
    .remedy-command = legen Sie es mit --heading=true oder --heading=false fest, oder mit `heading` in einer Beschreibung
    .remedy-form = legen Sie es über der Tabelle fest
separator-in-doubt = in { $line } kann das Zeichen `{ $sign }` zwei Spalten trennen oder zum Text gehören
    .remedy = legen Sie es mit separator = "{ $sign }" oder separator = "none" fest
    .remedy-command = legen Sie es mit --separator "{ $sign }" oder --separator none fest, oder mit `separator` in einer Beschreibung
    .remedy-form = legen Sie es über der Tabelle fest
columns-in-doubt = nicht alle Spalten dieser Liste scheinen für die Karten gedacht: sie hat { $found }
    .remedy = nennen Sie die gewünschten, die Frage zuerst, etwa columns = [{ $example }]
    .remedy-command = nennen Sie die gewünschten, die Frage zuerst, etwa --columns { $example }, oder columns = [{ $example }] in einer Beschreibung
    .remedy-form = haken Sie die gewünschten an
column-with-text = Spalte { $column } ({ $text })
counter-in-doubt = Spalte { $column } kann eine bloße Nummerierung sein oder auf die Karten gehören: die Liste hat { $found }
    .remedy = legen Sie es mit columns = [{ $others }] oder columns = [{ $all }] fest
    .remedy-command = legen Sie es mit --columns { $others } oder --columns { $all } fest, oder mit `columns` in einer Beschreibung
    .remedy-form = haken Sie die Spalten an, die auf die Karten gehören

## How to read a list

game-takes-no-list = das Spiel `{ $game }` wird nicht aus einer Liste gemacht
    .remedy = lassen Sie dies weg, oder wählen Sie ein Spiel aus einer Liste, etwa dobble
option-needs-a-list = dies betrifft eine eigene Liste, und der Kartensatz hat keine
    .remedy = geben Sie eine als `list` an, oder lassen Sie dies weg
    .remedy-command = geben Sie eine mit --list an, oder lassen Sie dies weg
    .remedy-form = fügen Sie eine Liste hinzu, oder entfernen Sie diese Einstellung
option-needs-a-file = dies betrifft eine Liste in einer Datei, und die Zeilen dieses Kartensatzes stehen in keiner
    .remedy = lassen Sie es weg
no-such-separator = in keiner Zeile der Liste steht `{ $name }`
    .remedy = geben Sie das Zeichen selbst an, etwa `-`, oder `tab`, `space` oder `none`
text-has-no-sheets = { $file } ist Text und hat keine Tabellenblätter
    .remedy = geben Sie kein Tabellenblatt an
no-such-sheet = die Arbeitsmappe zeigt kein Tabellenblatt `{ $name }`
no-such-column = die Liste hat keine Spalte `{ $name }`: sie hat { $found }
    .remedy = nennen Sie jede mit ihrer Nummer oder ihrer Überschrift; ausgeblendete Spalten werden nicht gelesen
not-a-list-of-rows = `{ $text }` ist keine Aufzählung von Zeilen
    .remedy = schreiben Sie ihre Nummern, etwa 1-30 oder 1-9,14
no-such-row = es gibt keine Zeile { $row }: die Liste hat { $count }
    .remedy = zählen Sie ab der ersten Zeile unter der Überschrift
