### The sheets of cards, the titles of PDFs, and the checklist.

## The footer of a sheet of cards

sheets-number = лист { $number } из { $all }
sheets-bar = масштаб 100 %: отрезок = { $length } мм
sheets-length = { $length } мм

## What a PDF is called in its reader's window

sheets-title-deck = { $title }: колода { $letter }
sheets-title-rules = { $title }: правила
sheets-title-worksheet = { $title }: рабочий лист
sheets-title-answer-key = { $title }: ответы
sheets-title-lesson = { $title }: урок
sheets-title-checklist = { $title }: список карт

## What an SVG file is called

sheets-title-card = { $title }: карта { $number }, { $shows }
    .back = { $title }: оборот карты { $number }
sheets-title-back = { $title }: рубашка карт
sheets-title-part = { $title }: { $part }

## A PDF's bookmarks and layers

# $letter tells this copy of the deck from the others.
sheets-deck = Колода { $letter }
sheets-marks-layer = Метки реза

## The checklist

sheets-checklist-advice =
    Отметьте карты, которые у вас есть. Затем впишите их номера в текстовый файл. Загрузите его на веб-странице или передайте команде
    deckpress build через --owned.
small-page-cannot-run =
    Здесь эта страница не запускается. iPad и iPhone показывают сохранённый файл только для просмотра. Файл
    откроется в браузере на компьютере, если включён JavaScript. Для игры учитель может дать ссылку или
    QR-код.
