### Mistakes in a spec, and in the value of a flag.

## Values

unknown-value = `{ $text }` ist kein bekannter Wert
not-a-switch = `{ $text }` ist weder true noch false
    .remedy = schreiben Sie true oder false
not-a-whole-number = `{ $text }` ist keine ganze Zahl
    .remedy = schreiben Sie eine ganze Zahl, etwa 60
whole-number-outside-limits = `{ $text }` ist keine ganze Zahl im erlaubten Bereich
    .remedy = wählen Sie eine ganze Zahl von { $least } bis { $most }
shape-number-outside-limits = { $value } liegt nicht zwischen { $least } und { $most }
    .remedy = schreiben Sie eine Zahl aus diesem Bereich, etwa { $example }
    .remedy-form = geben Sie eine Zahl aus diesem Bereich ein
scale-outside-limits = `{ $text }` ist keine Skalierung im erlaubten Bereich
    .remedy = wählen Sie einen Wert von { $least } % bis { $most } %; mit `deckpress calibrate` messen Sie ihn
    .remedy-form = wählen Sie einen Wert von { $least } % bis { $most } %; unter `Druckertest` messen Sie ihn
text-not-one-line = dieser Text ist zu lang oder enthält ein Steuerzeichen
    .remedy = beschränken Sie ihn auf eine Zeile mit höchstens { $most } Zeichen
backslash-in-path = in doppelten Anführungszeichen stehen ein Backslash und der Buchstabe danach für ein einziges Zeichen: hier { $character ->
        [tab] ist `\t` ein Tabulator
       *[other] für ein unsichtbares
    }
    .remedy = ersetzen Sie jeden Backslash durch /
not-an-address = `{ $text }` ist weder der vollständige Pfad eines Ordners noch eine Webadresse
    .remedy = schreiben Sie etwa C:/Spiele/Karten, /home/ich/karten oder https://example.org/karten
not-a-copys-letter = `{ $text }` ist nicht der Buchstabe eines Kartensatzes
    .remedy = nennen Sie den Buchstaben auf seinen Karten (A bis Z, dann AA, AB und so weiter) oder all
    .remedy-command = { not-a-copys-letter.remedy }; --copies gibt die Zahl der Kartensätze an
    .remedy-form = geben Sie den Buchstaben auf seinen Karten ein (A bis Z, dann AA, AB und so weiter) oder lassen Sie das Feld leer
no-such-copy = es gibt keinen Kartensatz { $letter }: die { $copies } Exemplare heißen A bis { $last }
    .remedy = wählen Sie eines davon oder erstellen Sie { $needed } Exemplare
    .remedy-command = wählen Sie eines davon oder geben Sie --copies { $needed } an

## Lengths and sizes

not-a-length = `{ $text }` ist keine Länge
    .remedy = schreiben Sie eine Zahl mit mm, cm, in oder pt, etwa 5mm
length-outside-limits = `{ $text }` liegt außerhalb des erlaubten Bereichs
    .remedy = bleiben Sie zwischen { $least } mm und { $most } mm
no-unit = bei `{ $text }` fehlt die Einheit
    .remedy = ergänzen Sie mm, cm, in oder pt, etwa { $examples }
not-a-size = `{ $text }` ist keine Größenangabe
    .remedy = { $names }; oder zwei Seitenlängen mit Einheit, etwa 63x88mm
    .remedy-form = wählen Sie eine Größe aus der Liste oder geben Sie zwei Seitenlängen mit Einheit ein, etwa 63x88mm
size-in-pixels = `{ $text }` ist in Pixeln angegeben, die auf Papier keine feste Größe haben
    .remedy = geben Sie die Größe mit der Einheit mm, cm oder in an
size-at-dpi = bei { $dpi } dpi sind es "{ $size }"

## Keys and tables

unknown-key = unbekannter Schlüssel `{ $key }`
uncomment-table = entfernen Sie auch das # vor { $header }, weiter oben
move-under-table = verschieben Sie diese Zeile unter [{ $table }]
other-games-table = [{ $table }] gilt nicht für { $game }
    .remedy = entfernen Sie die Tabelle oder schreiben Sie game = "{ $table }"
cards-not-text = `{ $text }` ist weder die Nummer einer Karte noch ein Text in Anführungszeichen
    .remedy = setzen Sie Nummern und Bereiche in Anführungszeichen, etwa cards = "1-9, 14"
where-not-text = `{ $text }` ist kein Text in Anführungszeichen
    .remedy = schreiben Sie etwa where = "color=red,green" oder eine Liste solcher Texte in eckigen Klammern

## A value of the wrong type

expected-number = hier gehört eine Zahl hin, nicht `{ $written }`
    .form = `{ $typed }` ist keine Zahl
    .remedy = schreiben Sie nur Ziffern, ohne Anführungszeichen und Einheit, etwa 1.5
    .remedy-form = geben Sie nur Ziffern ein, etwa 1,5
expected-whole-number = hier gehört eine ganze Zahl hin, nicht `{ $written }`
    .form = `{ $typed }` ist keine ganze Zahl
    .remedy = schreiben Sie nur Ziffern, ohne Anführungszeichen
    .remedy-form = geben Sie nur Ziffern ein
expected-switch = hier gehört true oder false hin, nicht `{ $written }`
    .remedy = schreiben Sie es ohne Anführungszeichen
expected-list = hier gehört eine Liste hin, nicht `{ $written }`
    .remedy = setzen Sie die Werte in eckige Klammern, etwa ["a", "b"]
expected-text = hier gehört ein Text in Anführungszeichen hin, nicht `{ $written }`
    .remedy = setzen Sie den Wert in gerade Anführungszeichen
expected-table = hier gehört eine Tabelle hin, nicht `{ $written }`
    .remedy = schreiben Sie den Namen in eckigen Klammern in eine eigene Zeile und die Schlüssel darunter

## TOML's syntax

toml-key-needs-quotes = ein Schlüssel mit Umlaut, Akzent oder Sonderzeichen braucht Anführungszeichen
    .remedy = setzen Sie den Schlüssel in gerade Anführungszeichen, etwa "grün" = "green"
toml-key-without-value = auf das erste Wort dieser Zeile muss ein = folgen
    .remedy = schreiben Sie Schlüssel = Wert und setzen Sie einen Schlüssel aus mehreren Wörtern in gerade Anführungszeichen; eine Notiz beginnt mit #
toml-open-quote = diesem Text fehlt das schließende Anführungszeichen
    .remedy = beenden Sie ihn mit einem geraden Anführungszeichen: { $quote }
toml-key-twice = dieser Schlüssel steht schon weiter oben
toml-value-needs-quotes = dieser Wert braucht gerade Anführungszeichen
toml-backslash = in doppelten Anführungszeichen darf vor diesen Zeichen kein Backslash stehen
toml-no-comma = hier fehlt ein Komma
toml-more-after-value = hier müsste die Zeile enden
toml-open-bracket = eine Klammer ist nicht geschlossen
toml-unreadable = diese Stelle lässt sich nicht lesen ({ $detail })
    .form = diese Stelle im Text des Kartensatzes lässt sich nicht lesen
toml-rules = schreiben Sie Schlüssel = Wert, jeden Schlüssel nur einmal, Text in geraden Anführungszeichen (paper = "a4") und / in Pfaden
    .command = { toml-rules }; `deckpress new set` schreibt ein Beispiel

## Reading a file, and stopping a build

file-over-limit = { $file } ist größer als die erlaubten { $limit } MB
    .remedy = prüfen Sie, ob es die richtige Datei ist, oder verkleinern Sie sie
not-utf-8 = diese Datei ist kein Text in UTF-8: sie hat eine andere Kodierung
    .remedy = speichern Sie sie noch einmal als UTF-8; in einer Tabellenkalkulation heißt das CSV UTF-8
build-interrupted = die Erstellung wurde abgebrochen
    .remedy = frühere Dateien sind unverändert; starten Sie noch einmal
not-a-path = dies ist kein Dateiname
    .remedy = schreiben Sie ihn in Anführungszeichen, etwa font = "MeineSchrift.ttf", oder mehrere wie in font = ["Eine.ttf", "Andere.ttf"]
