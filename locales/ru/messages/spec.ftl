### Mistakes in a spec, and in the value of a flag.

## Values

unknown-value = неизвестное значение `{ $text }`
not-a-switch = `{ $text }` — не true и не false
    .remedy = напишите true или false
not-a-whole-number = `{ $text }` — не целое число
    .remedy = напишите целое число, например 60
whole-number-outside-limits = `{ $text }` — не целое число в допустимых пределах
    .remedy = укажите целое число от { $least } до { $most }
shape-number-outside-limits = { $value } не входит в пределы от { $least } до { $most }
    .remedy = напишите число в этих пределах, например { $example }
    .remedy-form = введите число в этих пределах
scale-outside-limits = `{ $text }` — не масштаб в допустимых пределах
    .remedy = укажите значение от { $least } % до { $most } %; измерить его поможет `deckpress calibrate`
    .remedy-form = укажите значение от { $least } % до { $most } %; измерить его можно на вкладке `Тест принтера`
text-not-one-line = этот текст слишком длинный или содержит управляющий символ
    .remedy = оставьте одну строку не длиннее { $most } { $most ->
            [one] знака
           *[other] знаков
        }
backslash-in-path = в двойных кавычках обратная косая черта и следующая за ней буква означают один символ: здесь { $character ->
        [tab] `\t` — это табуляция
       *[other] он невидимый
    }
    .remedy = замените каждую обратную косую черту на /
not-an-address = `{ $text }` — не полный путь к папке и не веб-адрес
    .remedy = напишите, например, C:/Игры/карты или https://example.org/karty
not-a-copys-letter = `{ $text }` — не буква колоды
    .remedy = напишите латинскую букву с её карт (от A до Z, затем AA, AB и так далее) или all
    .remedy-command = { not-a-copys-letter.remedy }; число колод задаёт --copies
    .remedy-form = введите латинскую букву с её карт (от A до Z, затем AA, AB и так далее) или оставьте поле пустым
no-such-copy = колоды { $letter } нет: колод всего { $copies }, от A до { $last }
    .remedy = выберите одну из них или увеличьте число колод до { $needed }
    .remedy-command = выберите одну из них или укажите --copies { $needed }

## Lengths and sizes

not-a-length = `{ $text }` — не длина
    .remedy = напишите число и единицу латиницей (mm, cm, in или pt), например 5mm
length-outside-limits = `{ $text }` выходит за допустимые пределы
    .remedy = укажите значение от { $least } до { $most } мм
no-unit = в `{ $text }` не указана единица измерения
    .remedy = добавьте mm, cm, in или pt, например { $examples }
not-a-size = `{ $text }` — не размер
    .remedy = { $names }; либо две стороны с единицей измерения, например 63x88mm
    .remedy-form = выберите размер из списка или введите две стороны с единицей измерения, например 63x88mm
size-in-pixels = размер `{ $text }` указан в пикселях, а у них нет размера на бумаге
    .remedy = укажите его в mm, cm или in
size-at-dpi = при разрешении { $dpi } dpi это "{ $size }"

## Keys and tables

unknown-key = неизвестный ключ `{ $key }`
uncomment-table = уберите # и перед { $header }, выше этой строки
move-under-table = перенесите эту строку под [{ $table }]
other-games-table = [{ $table }] не относится к игре { $game }
    .remedy = удалите таблицу или напишите game = "{ $table }"
cards-not-text = `{ $text }` — не номер карты и не текст в кавычках
    .remedy = пишите номера и диапазоны в кавычках, например cards = "1-9, 14"
where-not-text = `{ $text }` — не текст в кавычках
    .remedy = напишите, например, where = "color=red,green" или список таких текстов в квадратных скобках

## A value of the wrong type

expected-number = здесь нужно число, а не `{ $written }`
    .form = `{ $typed }` — не число
    .remedy = пишите только цифры, без кавычек и единиц, например 1.5
    .remedy-form = введите только цифры, например 1,5
expected-whole-number = здесь нужно целое число, а не `{ $written }`
    .form = `{ $typed }` — не целое число
    .remedy = пишите только цифры, без кавычек
    .remedy-form = введите только цифры
expected-switch = здесь нужно true или false, а не `{ $written }`
    .remedy = пишите без кавычек
expected-list = здесь нужен список, а не `{ $written }`
    .remedy = заключите значения в квадратные скобки, например ["a", "b"]
expected-text = здесь нужен текст в кавычках, а не `{ $written }`
    .remedy = заключите значение в прямые кавычки
expected-table = здесь нужна таблица, а не `{ $written }`
    .remedy = напишите имя в квадратных скобках на отдельной строке, а ключи — под ним

## TOML's syntax

toml-key-needs-quotes = ключ с нелатинскими буквами или особыми знаками нужно взять в кавычки
    .remedy = заключите ключ в прямые кавычки, например "зелёный" = "green"
toml-key-without-value = после первого слова этой строки должен стоять знак =
    .remedy = пишите ключ = значение, а ключ из нескольких слов заключайте в прямые кавычки; заметку начинайте с #
toml-open-quote = у этого текста нет закрывающей кавычки
    .remedy = поставьте в конце прямую кавычку: { $quote }
toml-key-twice = этот ключ уже указан выше
toml-value-needs-quotes = это значение нужно заключить в прямые кавычки
toml-backslash = в двойных кавычках перед этими знаками не может стоять обратная косая черта
toml-no-comma = здесь не хватает запятой
toml-more-after-value = здесь строка должна закончиться
toml-open-bracket = скобка не закрыта
toml-unreadable = это место не удаётся прочитать ({ $detail })
    .form = это место в тексте колоды не удаётся прочитать
toml-rules = пишите ключ = значение, каждый ключ один раз, текст — в прямых кавычках (paper = "a4"), а в путях — /
    .command = { toml-rules }; пример создаст `deckpress new set`

## Reading a file, and stopping a build

file-over-limit = файл { $file } больше допустимых { $limit } МБ
    .remedy = проверьте, тот ли это файл, или уменьшите его
not-utf-8 = этот файл — не текст в UTF-8: у него другая кодировка
    .remedy = сохраните его заново в UTF-8; в электронной таблице это формат CSV UTF-8
build-interrupted = сборка прервана
    .remedy = прежние файлы не изменились; запустите её снова
not-a-path = это не имя файла
    .remedy = запишите его в кавычках: font = "Шрифт.ttf", а несколько — так: font = ["Один.ttf", "Другой.ttf"]
