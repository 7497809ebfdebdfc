### The web page.

close = Schließen
cancel = Abbrechen
page-language = Sprache dieser Seite
cards-count =
    { $digits } { $count ->
        [one] Karte
       *[other] Karten
    }

## The gallery

page-title = deckpress: Mathe-Kartenspiele zum Ausdrucken
headline = Mathe-Kartenspiele zum Ausdrucken
welcome =
    Wählen Sie einen Kartensatz, passen Sie ihn an und laden Sie die Bögen mit Regeln und Arbeitsblättern
    herunter. Oder spielen Sie gleich hier.
shortcut-question = Sie haben { $title } zu Hause?
shortcut-answer = Holen Sie sich die { $count } Karten, die fehlen
open-deck = Gespeicherten Kartensatz öffnen
own-list = Aus Ihrer eigenen Liste
own-list-help = Geben Sie die Wörter, Aufgaben oder Bilder der Woche einmal ein, und Sie erhalten all diese Spiele.
own-list-prompt = Hier einfügen, ablegen oder tippen, ein Paar pro Zeile:
own-list-example = Hund = dog
show-games = Spiele zeigen
built-in-decks = Kartensätze
from-age = Ab { $age } Jahren
has-changes = Mit Ihren Änderungen
own-decks = Ihre eigenen Kartensätze
forget-deck = „{ $title }“ entfernen
confirm-forget = „{ $title }“ samt Bildern aus diesem Browser entfernen?
footer = Diese Seite funktioniert offline. Nichts, was Sie eingeben oder öffnen, verlässt Ihr Gerät.
install-hint =
    Um sie als App zu behalten, wählen Sie im Menü Ihres Browsers „Installieren“ oder „Zum Home-Bildschirm“.
newer-version = Ein neueres deckpress ist bereit. Ihre Arbeit bleibt erhalten.
use-newer-version = Jetzt verwenden
page-cannot-run =
    deckpress kann hier nicht laufen. Ein iPad oder iPhone zeigt von einer gespeicherten Datei nur eine
    Vorschau: Bitten Sie um einen Link zur veröffentlichten Seite und öffnen Sie ihn in Safari. Am Computer
    öffnen Sie diese Datei in einem aktuellen Chrome, Edge, Firefox oder Safari, mit eingeschaltetem
    JavaScript.
emoji-credit = Emojis: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Ihre Namen: Emojibase, MIT.
licences = Quellen und Lizenzen
credits =
    Die Kartensätze zu Gruppen folgen Tanya Khovanovas Texten über Set und Gruppen. OCTA und A5SET wurden
    von Mitgliedern von ET für tsetse erdacht; A5SET haben Andrew Tockman und Della Hendrickson gestaltet.
    Auch C53T stammt aus tsetse. Die Emojis sind Twemoji, Copyright Twitter, Inc. and other contributors,
    unter CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), mit Namen aus Emojibase (MIT). Set,
    Geistesblitz, Dobble und Spot It! sind Marken ihrer Verlage, mit denen wir nicht verbunden sind.

## Each built-in deck

pitch-set = Finde drei Karten, die in jedem Merkmal alle gleich oder alle verschieden sind.
pitch-dobble = Je zwei Karten haben ein Bild gemeinsam: Nenne es zuerst. Auch mit eigenen Fotos und Wörtern.
pitch-flashcards = Vorn die Frage, hinten die Antwort.
pitch-memory = Decke zwei Karten auf und finde zu jeder Frage die Antwort.
pitch-dominoes = Lege jede Antwort an ihre Frage, bis sich der Ring schließt.
pitch-loop = Eine Karte für jedes Kind: Eines fragt, ein anderes hat die Antwort.
pitch-bingo = Sie lesen die Fragen vor, und die Klasse sucht die Antworten.
pitch-jigsaw = Dreiecke, die nur passen, wo eine Frage auf ihre Antwort trifft.
pitch-pentagon = Finde drei Karten, auf denen sich jeder Zeiger zweimal gleich weit dreht.
pitch-octa = Finde drei Karten, auf denen ein Körper zweimal denselben Zug macht.
pitch-a5set = Drehe ein Ikosaeder im Kopf: das schwerste Spiel der Familie.
pitch-geistesblitz = Greif zuerst den Gegenstand, der richtig zu sehen ist oder ganz fehlt.
pitch-geistesblitz-2 = Die zweite Schachtel: Greif den Geist, das Handtuch, die Bürste, den Frosch oder die Badewanne.
pitch-barabashka-3x3 = Geistesblitz für Profis, mit zehn Gegenständen, Farben und Mustern.
pitch-squares = Ein leichteres Fünfeck: Alles bewegt sich in Vierteldrehungen.
pitch-proset = Finde Karten, auf denen jeder Punkt einen Partner hat.
pitch-wreath = Folge drei Drähten und ihren Perlen von Karte zu Karte.
pitch-quads = Wie Set, aber mit vier Karten, und auch zwei und zwei gleiche sind erlaubt.
pitch-faces = Set mit Bären, die Hüte und Brillen tragen. Oder mit deinen eigenen Bildern.
pitch-c53t = Finde fünf Karten, deren Zeiger übereinandergelegt eine Spiegelachse haben.
pitch-group = Nenne eine endliche Gruppe, und du bekommst ein Set-Spiel daraus.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = Alle Kartensätze
home-label = deckpress: alle Kartensätze
tabs-label = Was Sie mit diesem Kartensatz tun können
tab-games = Auswahl
tab-print = Drucken
tab-lesson = Unterricht
tab-play = Spielen
tab-missing = Fehlende Karten
tab-printer = Druckertest
save = Speichern
save-help = Diesen Kartensatz als Datei speichern, um ihn hier oder mit dem Befehl wieder zu öffnen
share = Teilen
restart = Zurücksetzen
restart-help = Diesen Kartensatz zurücksetzen. „Rückgängig“ holt Ihre Änderungen zurück
undo-elsewhere = Eine Änderung unter „{ $tab }“ ist rückgängig gemacht.
redo-elsewhere = Eine Änderung unter „{ $tab }“ ist wiederhergestellt.
not-done = Das hat nicht geklappt
share-title = Diesen Kartensatz teilen
share-from-web = Wer diesen Link öffnet, bekommt den Kartensatz mit Ihren Einstellungen.
share-as-page =
    Verschicken Sie eine Kopie dieser Seite mit Ihrem Kartensatz samt Bildern. Sie öffnet sich per Doppelklick.
save-page = Seite zum Verschicken speichern
share-from-file =
    Oder schicken Sie diesen Link an jemanden, der deckpress schon hat. Man öffnet es und fügt den Link
    irgendwo auf der Seite ein.
share-lacks-files =
    Ihre Bilder und Ihre Schrift passen nicht in einen Link. Um sie weiterzugeben, wählen Sie „Speichern“
    und verschicken Sie die Datei.
link = Link
copy-link = Link kopieren
copied = Kopiert.
not-copied = Der Browser hat ihn nicht kopiert. Klicken Sie oben auf den Link und kopieren Sie ihn selbst.

## Faults

quoted = „{ $text }“
in-file = { $file }: { $text }
in-file-at = { $file }, Zeile { $line }: { $text }
last-good = Sie sehen die letzte Fassung, die funktioniert hat.
shown-without = Sie sehen den Kartensatz ohne die fehlerhafte Angabe.
file-lacking = Dieser Kartensatz braucht die Datei { $file }, die nicht dabei war
do-without = Darauf verzichten
take-setting-out = Diese Einstellung entfernen
mend-first = Erst wenn ein Fehler behoben ist, gibt es etwas herunterzuladen.
show-fault = Fehler zeigen
warnings = Warnungen
show-line = Zeile { $line } zeigen
on-line = Siehe Zeile { $line }.
mend-it = Unter „Drucken“ beheben
add-file = { $file } hinzufügen
crash-cause = deckpress hat wegen eines eigenen Fehlers angehalten ({ $message })
crash-remedy =
    Ihre Arbeit ist sicher. Machen Sie die letzte Änderung rückgängig oder versuchen Sie es noch einmal
no-engine-cause = Dieser Browser kann deckpress nicht starten ({ $message })
no-engine-remedy = Öffnen Sie die Seite in einem aktuellen Chrome, Edge, Firefox oder Safari
no-deck-cause = Dieser Browser hat unter dieser Adresse keinen Kartensatz
no-deck-remedy = Wählen Sie unten einen aus. Zum Weitergeben hat jeder die Schaltfläche „Teilen“
broken-link-cause = Dieser Link ist beschädigt oder abgeschnitten
broken-link-remedy = Lassen Sie ihn sich noch einmal schicken, oder den Kartensatz als Datei
link-may-be-cut = Dieser Link scheint abgeschnitten zu sein, daher fehlen vielleicht Einstellungen. Bitten Sie noch einmal darum, oder um den Kartensatz als Datei.
no-spec-cause = { $file } ist kein gespeicherter Kartensatz
no-spec-remedy =
    Öffnen Sie eine .toml- oder .zip-Datei. Für ein Bild oder eine Schrift wählen Sie zuerst einen
    Kartensatz
unreadable-cause =
    Dieser Browser kann { $others ->
        [0] { $file } nicht öffnen. Das Bild wird
        [one] { $file } und ein weiteres Bild nicht öffnen. Sie werden
       *[other] { $file } und { $others } weitere Bilder nicht öffnen. Sie werden
    } weggelassen
unreadable-remedy = Prüfen Sie, ob ein anderes Programm es öffnet, und speichern Sie es dort als JPEG oder PNG
heic-remedy =
    HEIC ist das eigene Format des iPhones: Exportieren Sie die Fotos als JPEG. Für neue Fotos wählen Sie
    Einstellungen, Kamera, Formate, Maximale Kompatibilität
no-pictures-cause = Unter diesen Dateien ist kein Bild
no-pictures-remedy = Wählen Sie mit „Bilder hinzufügen“ JPEG-, PNG-, WebP- oder SVG-Dateien
too-many-pictures-cause = Das sind { $count } Bilder, und die Seite nimmt höchstens { $most } auf einmal
too-many-pictures-remedy = Legen Sie die gewünschten in einen eigenen Ordner
file-too-large-cause = { $file } ist größer als die erlaubten { $limit } MB
file-too-large-remedy = Prüfen Sie, ob es die richtige Datei ist, oder verkleinern Sie sie

## The form

tools-label = Wie Sie den Kartensatz ändern
settings = Einstellungen
spec-text = Text
spec-label = Die Beschreibung des Kartensatzes, in TOML
automatic = Automatisch
other-size = Andere Größe…
other-size-of = { $label }: Breite und Höhe
size-example = 63x88mm
fold-back = Bild auf der Rückseite und Schrift
fold-adjust = Größe, Drehung und Farbe jeder Form
fold-cutting = Schneiden und runde Ecken
fold-shop = Für Druckerei oder Online-Tisch
fold-more = Weitere Druckoptionen
pictures-help = Wählen Sie eine Datei, ziehen Sie sie auf die Seite oder fügen Sie sie ein.
pictures-help-with-shapes =
    Wählen Sie ein Emoji, eine Zeichnung oder ein Foto: Das Bild nimmt die Farbe jeder Karte an. Sie können
    eine Datei auch auf die Seite ziehen oder einfügen.
emoji = Emoji
emoji-is-cat = Katze
emoji-is-elephant = Elefant
emoji-is-turtle = Schildkröte
emoji-is-butterfly = Schmetterling
emoji-is-snail = Schnecke
emoji-is-pear = Birne
emoji-is-banana = Banane
emoji-is-mushroom = Pilz
emoji-is-tree = Baum
emoji-is-car = Auto
emoji-is-rocket = Rakete
emoji-is-balloon = Luftballon
other-emoji = Anderes Emoji…
emoji-for = Emoji für: { $label }
emoji-example = Einfügen oder den englischen Namen tippen, etwa dog
built-in-shapes = Eingebaute Formen
no-picture = Keins
back-emoji = Emoji auf der Rückseite
face-names = Unter jedes Bild seinen Namen drucken
picture-name = Name
true-color = Richtige Farbe
adjust-help = Größe 2 ist doppelt so groß wie die anderen Formen. Gedreht wird in Grad, im Uhrzeigersinn.
adjust-shape = Anpassen: { $shape }
shape-scale = Größe
shape-rotate = Drehung
key-color = Nur diese Farbe ändern
no-key-color = Das ganze Bild färben
diameter = Breite einer Karte
triangle-side = Seite eines Dreiecks
back-fit = Das Bild auf der Rückseite
fit-is-contain = Steht ganz in der Mitte
fit-is-cover = Füllt die Karte
choose-file = Datei…
choose-file-for = Datei für: { $label }
which-key-color = Welche Farbe von „{ $shape }“ soll sich von Karte zu Karte ändern?
remove-file = { $file } entfernen
shape-drawn-as = „{ $shape }“ zeichnen als
where-does-it-go = Wohin soll { $file }?
among-the-symbols = In die Liste
on-the-back = Auf die Rückseite
in-place-of = Anstelle von „{ $shape }“
face-background = Hintergrund
back-color = Rückseite
usual-color = { $label }: die übliche Farbe
face-caption = Text auf jeder Karte
only-cards-hint = Etwa 1-9, 14. Die Nummer einer Karte steht in ihrer Ecke.
all-cards = Alle
draw-again = Neu ziehen
fold-language = Sprache der gedruckten Texte
as-the-page = Wie diese Seite
translations-help = Eine Fluent-Datei (.ftl) kann jeden gedruckten Satz ändern oder eine Sprache hinzufügen.

## Choosing cards by what they show

shows-help = Wählen Sie, was die Karten zeigen sollen. Wo Sie nichts wählen, ist alles erlaubt.
shows-count = Anzahl
shows-color = Farbe
shows-shading = Füllung
shows-shape = Form
shows-border = Rahmen
shows-tilt = Neigung
shows-kind = Der gesuchte Gegenstand ist
shows-answer = Gesuchter Gegenstand
shows-items = Irgendwo auf der Karte
shows-symbols = Symbol auf der Karte
shows-directions = Uhr { $place }: Schritte von oben im Uhrzeigersinn
shows-dots = Punkt { $place }: 1 ist da, 0 fehlt
shows-permutation = Stelle { $place } der Permutation
named-present = auf der Karte
named-absent = nicht auf der Karte
chosen-count = Ausgewählte Karten: { $digits } von { $all }
use-all-cards = Alle Karten verwenden

## What the form calls a built-in colour, shading or shape

## A deck of the user's own pictures and words

symbols-heading = Ihre eigenen Bilder oder Wörter
symbols-help =
    Tippen Sie Ihre Wörter hier ein, fügen Sie sie aus einer Tabelle ein oder ziehen Sie eine Liste oder einen
    Ordner mit Fotos auf diese Seite.
add-pictures = Bilder hinzufügen…
add-folder = Ordner hinzufügen…
open-list = Wortliste öffnen…
reading-pictures = Bilder werden gelesen: { $done } von { $total }
symbols-label = Ihre Liste
symbols-count =
    { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    }
symbols-make =
    { $rows ->
        [one] ergibt
       *[other] ergeben
    } { $count } { $count ->
        [one] Karte
       *[other] Karten
    }.
remove-symbol = „{ $name }“ entfernen
name-of = Name von { $picture }
remove-list = Diese Liste entfernen
other-game = Anderes Spiel aus dieser Liste
choose-game = Wählen Sie ein Spiel
games-help = Jedes entsteht aus Ihrer Liste. Sie können später wechseln.
games-built-in = Das sind Beispiele, bis Sie eine Liste eingeben.
games-wait = Wartet auf die Liste
games-left-out =
    { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } weggelassen
use-words = Karten erstellen
words-unfinished = Diese Wörter haben Sie zuletzt hier getippt. Sie stehen noch nicht auf den Karten.
words-start-again = Verwerfen

## The list as a table

symbols-some =
    { $used } von { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    }
remove-picture = Bild „{ $name }“ entfernen
list-sheet = Tabellenblatt
list-separator = Trennzeichen
separator-is-none = Keines
separator-is-tab = Tabulator
separator-is-comma = Komma
separator-is-semicolon = Semikolon
separator-is-space = Leerzeichen
list-rows = Zeilen
list-rows-usual = alle, oder 1-30
list-has-heading = Erste Zeile ist Überschrift
swap-columns = Frage und Antwort tauschen
list-all-rows = Alle Zeilen
list-row = Zeile { $row }
list-column = Spalte { $column }
list-cell = Zeile { $row }, Spalte { $column }
list-heading = Überschrift
list-heading-cell = Überschrift von Spalte { $column }
add-column = Spalte hinzufügen
list-new-word = Neues Wort
list-new-match = Ggf. Gegenstück
list-new-question = Frage
list-new-answer = Antwort
list-passed-over = Nicht auf den Karten:
list-left-out = Weggelassen: Diese Zeile { $why }
list-show-left-out = { $count } weggelassen
list-mistakes =
    { $count ->
        [1] Zeile { $row } hat einen Fehler.
       *[other] { $count } Zeilen haben einen Fehler.
    }
list-show = Zeigen
doubt-title = Wie soll diese Liste gelesen werden?
doubt-heading = Sie ist eine Überschrift
doubt-no-heading = Sie gehört auf die Karten
doubt-separator = Es trennt zwei Spalten
doubt-no-separator = Es gehört zum Text
doubt-some-columns =
    { $count ->
        [1] Nur Spalte { $columns }
       *[other] Nur die Spalten { $columns }
    }
doubt-all-columns = Alle Spalten
doubt-unanswered = Die Liste wurde nicht geändert, da die Frage offen blieb
maths-label = Mathematik
maths-fraction = Bruch
maths-power = Potenz
maths-root = Wurzel
picture-in-cell = Bild…

## Print options

option-copy-hint = Etwa C, um verlorene Karten eines von mehreren Kartensätzen nachzudrucken.
shop-decides = Von { $shop } vorgegeben.
option-tts_folder-hint = Der vollständige Pfad des Ordners, in den Sie das Zip entpacken. Zum Online-Spielen geben Sie eine Webadresse an.
paper-is-a3 = A3
paper-is-a4 = A4
paper-is-a5 = A5
paper-is-a6 = A6
paper-is-letter = Letter
paper-is-legal = Legal
paper-is-tabloid = Tabloid
card_size-is-poker = Poker
card_size-is-bridge = Bridge
card_size-is-mini = Mini
card_size-is-tarot = Tarot
card_size-is-square = Quadratisch
palette-is-classic = Farbig
palette-is-colorblind = Farbenblind
palette-is-mono = Kopierer
backs-is-none = Keine: einseitig drucken
backs-is-long-edge = Beidseitig, über die lange Kante
backs-is-short-edge = Beidseitig, über die kurze Kante
backs-is-fold = Einseitig, zum Falten und Kleben
marks-is-cross = Kreuze
marks-is-edge = Am Rand
marks-is-lines = Linien
marks-is-none = Keine
preset-is-none = Meinen eigenen Drucker
preset-is-thegamecrafter = The Game Crafter
preset-is-makeplayingcards = MakePlayingCards
preset-is-drivethrucards = DriveThruCards
preset-is-tts = Tabletop Simulator
color-is-rgb = RGB, für Bürodrucker
color-is-cmyk = CMYK, für die Druckmaschine
back_style-is-solid = Vollfarbig
back_style-is-light = Hell, spart Tinte
side-is-both = Beide
side-is-front = Nur Vorderseiten
side-is-back = Nur Rückseiten

## A game's own settings

features-is-count = Anzahl
features-is-color = Farbe
features-is-shading = Füllung
features-is-shape = Form
features-is-border = Rahmen
features-is-tilt = Neigung
style-is-pictures = Bilder
style-is-text = Zeichen
style-is-words = Wörter
style-is-beads = Perlen
style-is-wires = Drähte
style-is-clocks = Drähte mit Uhren
style-is-dials = Uhren
rule-is-progression = Zweimal derselbe Zug
rule-is-product = Züge heben sich auf
rule-is-sum = Summe null
shape-is-round = Rund
shape-is-card = Rechteckig
setting-group-name-hint = Etwa D6, S4, A5 oder S3 x Z3.

## The preview

views-label = Ansicht
view-cards = Karten
view-sheets = Bögen
view-box = Schachtel
drawing = Wird gezeichnet…
deck-size =
    Der Kartensatz hat { $digits } { $count ->
        [one] Karte
       *[other] Karten
    } von { $width } × { $height } mm.
round-deck-size = Der Kartensatz hat { $digits } runde Karten mit { $width } mm Durchmesser.
deck-sets =
    Sie enthalten { $digits } { $count ->
        [one] Set
       *[other] Sets
    }.
all-the-cards = Die Karten
grid-is-cut = Das sind die ersten { $digits }. Jede andere finden Sie mit „Zu einer Karte“.
card-number = Karte { $number }
back = Rückseite
the-back = Die Rückseite der Karten
save-card = Diese Karte als { $format } speichern
save-back = Die Rückseite als { $format } speichern
go-to-card = Zu einer Karte
go-to-hint = Nummer oder Code
card-not-chosen = Diese Karte ist unter „Nur einige Karten“ nicht ausgewählt
sheet-number = Bogen { $number }
sheet-front = Seine erste Seite
sheet-back = Seine zweite Seite

## Downloads

sheets-of =
    { $digits } { $count ->
        [one] Bogen
       *[other] Bögen
    } { $paper }
sheets-count =
    { $digits } { $count ->
        [one] Bogen
       *[other] Bögen
    }
pages-count =
    { $digits } { $count ->
        [one] Seite
       *[other] Seiten
    }
copies-of = { $copies } × { $pieces }
of-deck = Kartensatz { $letter }
card-size = { $width } × { $height } mm
round-size = { $width } mm Durchmesser
two-sided = beidseitig
cheaper-margin = Papier sparen: { $sheets } mit einem Rand von { $value }
cheaper-gap = Papier sparen: { $sheets } ohne Abstand
cheaper-bleed = Papier sparen: { $sheets } ohne Beschnittzugabe
cheaper-backs = Papier sparen: { $sheets } bei beidseitigem Druck
cheaper-card_size = Papier sparen: { $sheets } mit der Kartengröße { $value }
cheaper-round = Papier sparen: { $sheets } mit kleineren Karten
cheaper-sample = Papier sparen: { $count } zufällig gezogene Karten drucken
cheaper-ink = Tinte sparen: helle Rückseiten drucken
corrected-for = Korrigiert für „{ $printer }“.
corrected-by-hand = Diese Bögen enthalten Korrekturen für einen Drucker.
take-corrections-out = Entfernen
measured-other-edge =
    „{ $printer }“ wurde über die andere Kante getestet. Diese Rückseiten sind daher nicht korrigiert.
download-pdf = PDF herunterladen
download-rules-and-key = Regeln und Lösung
download-svg = Die Bögen als SVG-Dateien herunterladen, im Zip
download-png = Die Bögen als PNG-Dateien herunterladen, im Zip
download-for = Für { $shop } herunterladen
download-cut-file = Schneidedatei herunterladen
cut-file-help = Ein SVG mit den Umrissen des Blatts und seiner Karten, für einen Schneideplotter wie den Cricut. In dessen Programm muss die äußere Linie so groß sein wie das Papier.
download-cut-file-dxf = Als DXF herunterladen
cut-file-dxf-help = Dieselben Umrisse für die kostenlose Version von Silhouette Studio, die kein SVG öffnet.
download-box = Schachtel herunterladen
box-thickness-hint = Messen Sie den ganzen Stapel und teilen Sie durch die Zahl der Karten. Büropapier hat 0,1 mm.
box-is-sleeved = Die Karten stecken in Hüllen
box-measures = Innen misst die Schachtel { $width } × { $height } × { $depth } mm.
box-has-parts = Sie besteht aus zwei Teilen zum Zusammenkleben.
making = Die Datei wird erstellt
saved = { $name } liegt in Ihren Downloads.
use-the-command = Wählen Sie oben auf der Seite „Speichern“ und tippen Sie dann:

## The lesson

for-the-lesson = Die Stunde von morgen
pack-help =
    Ein PDF mit den Karten, Regeln für jeden Tisch, Arbeitsblättern und Lösungen. Auf dem Deckblatt steht,
    wie Sie es drucken.
lesson-worksheets = Arbeitsblätter für { $pupils }: { $kind } ({ $level }).
lesson-has-one-level = Eine Stunde hat nur eine Stufe. Sie ist leicht, bis Sie unter „Arbeitsblatt“ eine andere wählen.
no-puzzles = Für ein Arbeitsblatt sind das zu wenige Karten. Wählen Sie mehr aus.
download-pack = Die ganze Stunde herunterladen
with-teacher-page = Mit der Seite zur Mathematik für die Lehrkraft
with-teacher-key = Mit der Lösung für die Lehrkraft
lesson-extras = Außerdem für diesen Kartensatz
rules = Regeln
worksheet = Arbeitsblatt
download-rules = Regeln herunterladen
download-worksheet = Arbeitsblatt herunterladen
download-checklist = Checkliste als PDF
download-table = Die Karten als Tabelle
download-caller = Ansager für den Beamer
download-play-page = Übungsseite für die Klasse
practice-link = Link oder QR-Code für die Klasse
practice-link-help =
    Er öffnet nur das Übungsspiel, auf jedem Gerät, auch auf dem iPad. Das Spiel steckt im Link selbst, es
    wird also nichts hochgeladen.
practice-link-lacks-files =
    Ihre Bilder, Ihre Schrift und Ihr Wortlaut passen nicht in einen Link. Senden Sie stattdessen die
    Übungsseite als Datei: Sie öffnet sich am Computer.
published-page = Adresse der veröffentlichten Seite
published-page-hint =
    Ein Link kann nicht zu einer Datei auf Ihrem Computer führen. Geben Sie die Webadresse ein, unter der Ihre
    Schule oder die Person, von der Sie deckpress haben, es veröffentlicht hat.
qr-code = QR-Code des Links
save-qr-code = QR-Code speichern
too-long-for-qr-code =
    Das ist zu viel für einen QR-Code. Senden Sie den Link oder haken Sie weniger Zeilen an.
puzzle-find = Finde die Sets
puzzle-complete = Ergänze das Set
puzzle-solitaire = Solitär
puzzle-planet = Planeten und Kometen
puzzle-grab = Was greifst du?
puzzle-match = Finde das Paar
puzzle-join = Verbinde die Paare
level-any = Gemischt
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
key-apart = Lösungen in einer eigenen Datei
download-key = Lösungen herunterladen
other-puzzles = Andere Aufgaben
worksheet-pages = { $count } Seiten. Die Lösungen stehen am Ende, auf eigenen Seiten.
worksheet-pages-apart = Seiten für die Klasse: { $count }. Seiten mit Lösungen: { $key }.
page-number = Seite { $number }

## Missing cards

the-rest = Den Rest drucken
ticked-label = Welche Karten Sie abhaken
ticked-are-owned = Vorhandene
ticked-are-lost = Verlorene
missing-copies = Exemplare je Karte
missing-letter = Buchstabe des Kartensatzes, falls die Karten einen tragen
measure-a-card = Messen Sie eine Ihrer Karten mit dem Lineal, damit die neuen gleich groß werden.
measured-width = Breite einer gekauften Karte, mm
measured-height = Höhe einer gekauften Karte, mm
mixing-advice = An der Rückseite erkennt man eine gedruckte Karte trotzdem. Stecken Sie deshalb alle Karten in blickdichte Hüllen.
print-them-all = Oder drucken Sie alle { $digits }.
none-missing = Sie haben alle Karten.
no-checklist-remedy =
    Um eine verlorene Karte neu zu drucken, geben Sie ihre Nummer unter „Drucken“, „Nur einige Karten“ ein

## The printer test

printer-heading = Damit Vorder- und Rückseiten genau aufeinanderliegen
printer-why =
    Die meisten Drucker verschieben die zweite Seite um ein, zwei Millimeter. Testen Sie Ihren einmal, dann
    werden Ihre Karten dafür korrigiert.
printer-step-print = Drucken Sie den Testbogen
printer-print-help = Drucken Sie ihn beidseitig mit 100 % („Tatsächliche Größe“), genau wie später die Karten.
flipped-on = Druck
download-test-sheet = Testbogen herunterladen
printer-step-measure = Geben Sie Ihre Messwerte ein
printer-measure-help =
    Messen Sie die Lineale auf der Vorderseite. Halten Sie dann die Rückseite gegen das Licht und lesen Sie
    ihre beiden Skalen ab.
readings-of = Der gemessene Bogen
first-sheet = Erster Bogen
corrected-sheet = Korrigierter
first-sheet-help = Diese Werte ersetzen frühere unter demselben Namen.
corrected-sheet-help = Diese Werte kommen zu den Korrekturen für { $printer } hinzu.
level-ruler = Waagerechtes Lineal, mm
upright-ruler = Senkrechtes Lineal, mm
top-scale = Obere Skala, mm
side-scale = Seitliche Skala, mm
printer-name = Name dieses Druckers
my-printer = Mein Drucker
save-printer = Diesen Drucker merken
printer-saved = Die Bögen werden jetzt für „{ $printer }“ korrigiert.
not-a-reading = Geben Sie eine Zahl in Millimetern ein, etwa 1,5 oder -0,5
ruler-far-off =
    Ein Lineal sollte etwa { $length } mm lang sein. Weicht es stark ab, drucken Sie noch einmal mit 100 %,
    nicht mit „An Seite anpassen“
printer-step-check = Prüfen Sie es, wenn Sie möchten
printer-check-help =
    Dieser Bogen enthält die Korrekturen. Seine Lineale sollten { $length } mm lang sein und seine Skalen 0
    zeigen.
download-check-sheet = Korrigierten Bogen herunterladen
printer-in-use = Verwendeter Drucker
no-printer = Keiner: ohne Korrekturen
forget = Vergessen
confirm-forget-printer = Die Messwerte für „{ $printer }“ vergessen?
