### The sheets of cards, the checklist and the printer test.

decimal-separator = { "," }

## The footer of a sheet of cards

sheets-number = Bogen { $number } von { $all }
sheets-bar = mit 100 % drucken: Balken = { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-rules = { $title }: Regeln
sheets-title-worksheet = { $title }: Arbeitsblatt
sheets-title-answer-key = { $title }: Lösungen
sheets-title-lesson = { $title }: Unterrichtsstunde
sheets-title-checklist = { $title }: Checkliste

## The checklist

sheets-checklist-advice =
    Haken Sie die Karten ab, die Sie haben. Schreiben Sie dann ihre Nummern in eine Textdatei und geben Sie
    diese mit --owned an deckpress build.

## The printer test

sheets-test = Druckertest
sheets-test-front = Druckertest: Vorderseite
sheets-test-back = Druckertest: Rückseite
sheets-test-print =
    1. Drucken Sie diesen Bogen im Format { $paper } mit 100 % (tatsächliche Größe), beidseitig, über die { $edge ->
        [short] kurze
       *[long] lange
    } Kante gewendet, genau wie später die Karten.
sheets-test-measure =
    2. Messen Sie die beiden Lineale. Jedes sollte { $length } mm lang sein. Wenn nicht, geben Sie Ihre
    Messwerte auf der Webseite ein. Für den Befehl teilen Sie { $length } durch den Messwert und geben das
    Ergebnis als --scale-x (waagerechtes Lineal) oder --scale-y (senkrechtes) an: { $examples }.
sheets-test-example = bei { $measured } mm { $percent } %
sheets-test-examples = { $first }; { $next }
sheets-test-hold =
    3. Halten Sie den Bogen aufrecht gegen das Licht und schauen Sie auf diese Seite. Die beiden langen
    Linien der Vorderseite scheinen durch.
sheets-test-read =
    4. Lesen Sie ab, wo sie die beiden Skalen kreuzen, und geben Sie die Werte mit Vorzeichen auf der
    Webseite ein. Für den Befehl schreiben Sie etwa --back-offset-x 1.5mm --back-offset-y -0.5mm. Drucken
    Sie den Bogen zur Probe noch einmal mit den Korrekturen: Beide Skalen sollten 0 zeigen.
sheets-test-top-scale = obere Skala (x), in mm
sheets-test-side-scale = seitliche Skala (y), in mm
