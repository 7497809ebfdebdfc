### A user's list.

## Words and pictures

symbol-shows-nothing = von diesem Symbol ist nichts zu sehen
    .form = eines Ihrer Wörter besteht nur aus unsichtbaren Zeichen
    .remedy = { symbol-is-empty.remedy }
symbol-too-long = dieser Text ist zu lang oder enthält ein Steuerzeichen
    .form = der Text, der mit `{ $start }` beginnt, ist zu lang für eine Karte oder enthält ein unsichtbares Zeichen
    .remedy = beschränken Sie ihn auf höchstens { $most } druckbare Zeichen
    .remedy-form = tippen Sie ihn neu, mit höchstens { $most } Zeichen
tab-in-symbols-file-name = dieser Dateiname enthält einen Tabulator oder einen Zeilenumbruch
    .remedy = { backslash-in-path.remedy }
wrong-number-of-forms = dieses Symbol hat { $count } Varianten
    .form = in einer Zeile stehen { $count } Wörter oder Bilder, und alle wären ein einziges Symbol
    .remedy = geben Sie ihm 1 bis { $most }; in einer Wortliste hat jedes Symbol eine eigene Zeile
    .remedy-form = schreiben Sie jedes Symbol in eine eigene Zeile; in einer Zeile dürfen bis zu { $most } Dinge stehen, die zusammengehören
too-many-symbols = es sind mehr Symbole als die erlaubten { $most }
    .remedy = behalten Sie nur die, die auf die Karten sollen

## Symbols that clash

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

unknown-kind-of-word-list = { $file } ist keine Art von Liste, die sich lesen lässt
    .remedy = speichern Sie sie als .txt, .csv, .tsv oder .xlsx
    .remedy-form = speichern Sie sie als .xlsx, .csv oder .txt und öffnen Sie diese Datei, oder kopieren Sie die Wörter und fügen Sie sie auf dieser Seite ein
formula-fails-in-word-list = eine Formel in dieser Zeile ergibt den Fehler { $text }
    .remedy = berichtigen Sie die Formel, oder leeren Sie ihre Zelle
    .remedy-form = berichtigen Sie die Formel in Ihrer Tabelle oder leeren Sie ihre Zelle, und öffnen Sie die Liste dann noch einmal
open-quote-in-word-list = ein Anführungszeichen in dieser Zeile wird nie geschlossen
    .remedy = schließen oder entfernen Sie es
    .remedy-form = schließen oder entfernen Sie es in der Datei, und öffnen Sie die Liste dann noch einmal
one-sheet-of-words-read = { $file }: nur das Tabellenblatt `{ $sheet }` wird gelesen; um ein anderes zu verwenden, schieben Sie es nach vorn
cells-may-be-respelt = { $file }: Datumsangaben und formatierte Zahlen werden vielleicht anders gedruckt, als die Tabelle sie zeigt: { $cells }; damit eine Schreibweise bleibt, tippen Sie in der Zelle ein ' davor
