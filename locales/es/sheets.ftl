### The sheets of cards, the titles of PDFs, and the checklist.

## The footer of a sheet of cards

sheets-number = hoja { $number } de { $all }
sheets-bar = imprimir al 100 %: la barra mide { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-deck = { $title }: baraja { $letter }
sheets-title-rules = { $title }: reglas
sheets-title-worksheet = { $title }: ficha
sheets-title-answer-key = { $title }: soluciones
sheets-title-lesson = { $title }: clase
sheets-title-checklist = { $title }: lista de control

## What an SVG file is called

sheets-title-card = { $title }: carta { $number }, { $shows }
    .back = { $title }: dorso de la carta { $number }
sheets-title-back = { $title }: dorso de las cartas
sheets-title-part = { $title }: { $part }

## A PDF's bookmarks and layers

# $letter tells this copy of the deck from the others.
sheets-deck = Baraja { $letter }
sheets-marks-layer = Marcas de corte

## The checklist

sheets-checklist-advice =
    Marque las cartas que tiene. Después escriba sus números en un archivo de texto. Cárguelo en la página web o páselo a deckpress
    build con --owned.
small-page-cannot-run =
    Esta página no puede funcionar aquí. Un iPad o un iPhone solo muestra una vista previa de un archivo
    guardado. El archivo se abre en el navegador de un ordenador, con JavaScript activado. Para un juego, el
    docente también puede dar un enlace o un código QR.
