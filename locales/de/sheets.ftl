### The sheets of cards, the titles of PDFs, and the checklist.

## The footer of a sheet of cards

sheets-number = Bogen { $number } von { $all }
sheets-bar = mit 100 % drucken: Balken = { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-deck = { $title }: Kartensatz { $letter }
sheets-title-rules = { $title }: Regeln
sheets-title-worksheet = { $title }: Arbeitsblatt
sheets-title-answer-key = { $title }: Lösungen
sheets-title-lesson = { $title }: Unterrichtsstunde
sheets-title-checklist = { $title }: Checkliste

## What an SVG file is called

sheets-title-card = { $title }: Karte { $number }, { $shows }
    .back = { $title }: Rückseite von Karte { $number }
sheets-title-back = { $title }: Rückseite der Karten
sheets-title-part = { $title }: { $part }

## A PDF's bookmarks and layers

# $letter tells this copy of the deck from the others.
sheets-deck = Kartensatz { $letter }
sheets-marks-layer = Schnittmarken

## The checklist

sheets-checklist-advice =
    Haken Sie die Karten ab, die Sie haben. Schreiben Sie dann ihre Nummern in eine Textdatei. Laden Sie
    diese auf der Webseite, oder übergeben Sie sie mit --owned an deckpress build.
small-page-cannot-run =
    Diese Seite kann hier nicht laufen. Ein iPad oder iPhone zeigt von einer gespeicherten Datei nur eine
    Vorschau. Die Datei öffnet sich im Browser eines Computers, mit eingeschaltetem JavaScript. Für ein Spiel
    kann die Lehrkraft auch einen Link oder QR-Code geben.
