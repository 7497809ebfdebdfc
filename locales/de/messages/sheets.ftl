### Sheets of cards: their layout, what shops need, and what to do with a build.

## The layout

paper-measurements = { $width }×{ $height } mm
card-does-not-fit-paper =
    eine Karte von { $width }×{ $height } { $has_bleed ->
        [0] mm
       *[other] mm mit { $bleed } mm Beschnittzugabe
    } passt bei { $margin } mm Rand nicht auf { $backs ->
        [fold] einen halben
       *[other] einen
    } Bogen im Format { $paper }
    .remedy = wählen Sie kleinere Karten, einen kleineren Rand, größeres Papier oder { FLAG("per_card") }
scaled-off-the-page = bei diesem Maßstab ragen die Karten über die Seite hinaus
    .remedy = vergrößern Sie den Rand
off-the-paper =
    die { $what ->
        [backs] Rückseiten
       *[cards] Karten
    } ragen { $distance } mm über die { $edge ->
        [left] linke
        [top] obere
        [right] rechte
       *[bottom] untere
    } Kante des Papiers hinaus; wählen Sie kleinere Karten oder größeres Papier
in-the-margin =
    die { $what ->
        [backs] Rückseiten
       *[cards] Karten
    } reichen bis auf { $distance } mm an die { $edge ->
        [left] linke
        [top] obere
        [right] rechte
       *[bottom] untere
    } Kante des Papiers, wo der Rand { $margin } mm beträgt; prüfen Sie, ob Ihr Drucker dort druckt, oder wählen Sie kleinere Karten oder größeres Papier
no-room-for-edge-marks = die Ränder lassen keinen Platz für einige Schnittmarken am Rand; wählen Sie Kreuze oder einen kleineren Rand
no-room-for-footer = an keinem Rand ist Platz für die Fußzeile und ihren Messbalken
footer-in-margin = die Karten lassen der Fußzeile und ihrem Messbalken nur den Rand, wo ein Drucker sie abschneiden kann
bleed-costs-sheets =
    die Beschnittzugabe kostet { $cost } { $cost ->
        [one] Bogen
       *[other] Bögen
    }: auf einen Bogen { $cards ->
        [one] passt { $cards } Karte
       *[other] passen { $cards } Karten
    } statt { $cards_without }, also sind es { $sheets } Bögen statt { $sheets_without }

## Builds that are refused

nothing-left-to-print = es bleibt keine Karte zum Drucken übrig
    .remedy = prüfen Sie die Datei der vorhandenen Karten und die Kartenliste
    .remedy-command = prüfen Sie die Datei bei --owned und --cards
    .remedy-form = prüfen Sie, welche Karten Sie ausgewählt und welche Sie als vorhanden abgehakt haben
nothing-to-box = es bleibt keine Karte für eine Schachtel übrig
    .remedy = { nothing-left-to-print.remedy }
    .remedy-command = { nothing-left-to-print.remedy-command }
    .remedy-form = { nothing-left-to-print.remedy-form }
too-many-pieces-to-count = diese Exemplare haben mehr Karten, als sich zählen lassen
    .form = { too-many-pieces-to-count }
    .remedy = wählen Sie weniger Karten, mit einer Liste oder einer Zufallsauswahl
    .remedy-command = wählen Sie mit --cards oder --sample weniger
build-too-large = dieser Auftrag hat { $cards } Karten, und die Grenze liegt bei { $most }
    .remedy = lassen Sie 60 Karten zufällig ziehen oder erstellen Sie ihn in Teilen, etwa die Karten 1-1000000
    .remedy-command = wählen Sie mit --sample 60 weniger oder erstellen Sie ihn mit --cards 1-1000000 in Teilen
no-objects-for-tokens = dieser Kartensatz hat keine Gegenstände zum Greifen, also auch keine Aufstellfiguren
    .remedy = lassen Sie { KEY("tokens") } weg
    .remedy-form = schalten Sie { FLAG("tokens") } aus
sheets-have-one-side = diese Bögen werden nur auf einer Seite bedruckt
    .remedy = setzen Sie `backs` auf long-edge oder short-edge, je nach der Kante, über die Sie den Stapel wenden
    .remedy-command = ergänzen Sie --backs long-edge oder --backs short-edge, je nach der Kante, über die Sie den Stapel wenden
    .remedy-form = wählen Sie unter { KEY("backs") } beidseitig, mit der Kante, über die Sie den Stapel wenden
cmyk-needs-pdf = nur ein PDF kann in CMYK sein, und diese Dateien sind im Format { $format }
    .remedy = erstellen Sie ein PDF oder bleiben Sie bei RGB

## Shops and Tabletop Simulator

too-many-for-shop = dieser Auftrag hat { $cards } Karten, und die Grenze für { $shop } liegt bei { $most }
    .remedy = lassen Sie 60 Karten zufällig ziehen oder wählen Sie weniger Exemplare
    .remedy-command = wählen Sie mit --sample 60 oder --cards weniger Karten oder mit --copies weniger Exemplare
tabletop-needs-both-sides = ein Kartensatz für Tabletop Simulator braucht die Vorderseiten und die Rückseite
    .remedy = lassen Sie { FLAG($key) } weg
    .remedy-form = wählen Sie unter { KEY($key) } beide Seiten
nothing-to-cut = bei einem Kartensatz für Tabletop Simulator gibt es nichts zu schneiden
    .remedy = erstellen Sie die Schneidedatei zusammen mit den Bögen, die Sie drucken
tabletop-lacks-folder = Tabletop Simulator findet die Bilder erst, wenn unter { KEY("tts_folder") } ihr Ordner steht
may-not-suit-shop = diese Dateien eignen sich vielleicht nicht für { $shop }: die Voreinstellung dafür hat { $demands }
    .form = diese Dateien eignen sich vielleicht nicht für { $shop }: dafür ist unter { $demands } eine andere Wahl nötig
preset-demand = `{ $key }` = { $value }
    .form = { KEY($key) }
size-unknown-to-shop = prüfen Sie, ob { $shop } Karten dieser Größe und Form herstellt; deckpress kennt dort nur diese Hochformate: { $sizes }
    .form = prüfen Sie, ob { $shop } Karten dieser Größe und Form herstellt
no-room-for-credit = auf den Karten ist kein Platz für den Urheberhinweis, den ihre Emojis brauchen; fügen Sie ihn hinzu, wenn Sie sie verkaufen oder weitergeben: { $credit }

## Options that have no effect

print-options-unused =
    { $keys } { $count ->
        [1] hat
       *[other] haben
    } keine Wirkung { $when }
print-option-name = { KEY($key) }
two-print-options = { $first }, { $second }
with-one-card-to-a-page = bei einer Karte pro Seite
on-round-cards = bei runden Karten
on-triangles = bei Dreiecken
on-single-cards-with-bleed = bei einer Karte pro Seite mit Beschnittzugabe
in-files-of-format = in { $format }-Dateien
unless-cmyk = ohne den Wert cmyk für `color`
    .form = bei einem PDF in RGB
unless-for-tabletop = ohne den Wert tts für `preset`
    .form = außer bei Dateien für Tabletop Simulator
unless-backs-are-printed = ohne einen Wert für `backs`
    .form = beim Druck ohne Rückseiten
back-offsets-unused = ein Verschieben der Rückseiten wirkt nur bei beidseitig bedruckten Bögen
    .form = { back-offsets-unused }
back-art-not-printed = die Beschreibung hat `art` unter [back], aber Rückseiten werden nur gedruckt, wenn `backs` gesetzt ist
    .command = die Beschreibung hat `art` unter [back], aber Rückseiten werden nur mit --backs gedruckt
    .form = es gibt ein Bild für die Rückseite, aber gedruckt wird es nur, wenn Sie das unter { KEY("backs") } wählen

## What a build holds

cards-and-tokens =
    { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }{ $tokens ->
        [0] { "" }
        [one] { " " }und { $tokens } Aufstellfigur
       *[other] { " " }und { $tokens } Aufstellfiguren
    }
pieces-of-deck = { $pieces } von Kartensatz { $letter }
pieces-in-copies = { $pieces } in { $copies } Exemplaren
pieces-for-tabletop = { $pieces } für Tabletop Simulator
pieces-one-to-a-page = { $pieces }, eine pro Seite
pieces-on-sheets =
    { $pieces } auf { $sheets } { $sheets ->
        [one] Bogen
       *[other] Bögen
    } { $paper }

## What to do with its files, in whole sentences

print-and-cut = { how-to-print-sheets } { how-to-cut-cards }
    .form = { print-and-cut }
print-and-trim = Drucken Sie mit 100 % (tatsächliche Größe). { how-to-cut-cards }
    .form = { print-and-trim }
how-to-print-sheets =
    { $sides ->
       *[none] Drucken Sie mit 100 % (tatsächliche Größe), einseitig.
        [fold] Drucken Sie mit 100 % (tatsächliche Größe), einseitig. Falten Sie an der gestrichelten Linie und kleben Sie die Hälften zusammen.
        [long-edge] Drucken Sie mit 100 % (tatsächliche Größe), beidseitig, über die lange Kante gewendet.
        [short-edge] Drucken Sie mit 100 % (tatsächliche Größe), beidseitig, über die kurze Kante gewendet.
        [fronts] Drucken Sie mit 100 % (tatsächliche Größe), einseitig. { $later }
        [backs-long-edge] Drucken Sie mit 100 % (tatsächliche Größe) auf die schon bedruckten Bögen, über die lange Kante gewendet.
        [backs-short-edge] Drucken Sie mit 100 % (tatsächliche Größe) auf die schon bedruckten Bögen, über die kurze Kante gewendet.
    }
how-to-cut-cards =
    { $cut ->
       *[marks] Schneiden Sie dann an den Marken entlang.
        [circles] Schneiden Sie dann die Kreise aus.
        [to-size] Schneiden Sie dann auf { $width } × { $height } mm zu.
        [to-circle] Schneiden Sie dann einen Kreis von { $width } mm aus.
    }
backs-come-later = Die Rückseiten entstehen in einem zweiten Durchgang, mit dem Wert back für `side`.
    .command = Die Rückseiten entstehen in einem zweiten Durchgang, mit --side back.
    .form = Für die Rückseiten laden Sie noch einmal mit „Nur Rückseiten“ herunter.
upload-the-pdf = Laden Sie die Datei bei { $shop } hoch. Prüfen Sie vor der Bestellung die Vorschau.
    .form = Laden Sie das PDF bei { $shop } hoch. Prüfen Sie vor der Bestellung die Vorschau.
upload-the-pictures = Laden Sie die Vorderseiten und die Rückseite bei { $shop } hoch. Prüfen Sie vor der Bestellung die Vorschau.
    .form = Entpacken Sie das Zip und laden Sie die Vorderseiten und die Rückseite bei { $shop } hoch. Prüfen Sie vor der Bestellung die Vorschau.
load-into-tabletop = Kopieren Sie deck.json in den Ordner Saves/Saved Objects von Tabletop Simulator und laden Sie es über Objects, Saved Objects.
    .form = Entpacken Sie das Zip. Kopieren Sie deck.json in den Ordner Saves/Saved Objects von Tabletop Simulator und laden Sie es über Objects, Saved Objects.

## What would be cheaper

one-saving = Sparsamer: { $saving }.
two-savings = Sparsamer: { $paper }, und { $ink }.
saves-sheets =
    { $change } braucht { $fewer } { $fewer ->
        [one] Bogen
       *[other] Bögen
    } statt { $sheets }
saves-ink = { $change } druckt die Rückseiten mit wenig Tinte
print-option-set-to = `{ $key }` = { $value }
    .command = { FLAG($key) } { $value }
shop-makes-no-triangles = { $shop } nimmt keine Dreiecke an
    .remedy = drucken Sie sie auf Bögen, ohne { KEY("preset") }
answers-not-printed = die Antworten stehen auf den Rückseiten, die nicht gedruckt werden; wenn Ihr Drucker nur einseitig druckt, setzen Sie { KEY("backs") } auf `fold`
    .form = die Antworten stehen auf den Rückseiten, die nicht gedruckt werden. Wenn Ihr Drucker nur einseitig druckt, wählen Sie Rückseiten zum Falten und Kleben
