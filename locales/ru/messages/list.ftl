### A user's list.

## Words and pictures

symbol-shows-nothing = этот символ не виден
    .form = одно из ваших слов состоит только из невидимых знаков
    .remedy = укажите слово или картинку либо удалите его
symbol-too-long = этот текст слишком длинный или содержит управляющий знак
    .form = текст, который начинается с `{ $start }`, слишком длинный для карты или содержит невидимый знак
    .remedy = оставьте не больше { $most } печатных знаков
    .remedy-form = введите его заново, не длиннее { $most } знаков
tab-in-symbols-file-name = в имени этого файла есть табуляция или перенос строки
    .remedy = запишите путь через / или в одинарных кавычках
wrong-number-of-forms =
    у этого символа { $count } { $count ->
        [one] вариант
        [few] варианта
       *[many] вариантов
    }
    .form = слов и картинок в одной строке: { $count }, и все они стали бы одним символом
    .remedy = оставьте от 1 до { $most }; в списке слов у каждого символа своя строка
    .remedy-form = запишите каждый символ в отдельной строке; в строке может быть до { $most } слов и картинок с одним значением
too-many-symbols = символов больше, чем допустимые { $most }
    .remedy = оставьте только те, что нужны на картах

## Rows that are left out, or doubtful

rows-left-out =
    { $count ->
        [one] пропущена { $count } строка
        [few] пропущены { $count } строки
       *[many] пропущено { $count } строк
    }: { $rows }
row-left-out =
    строка { $row }{ $cells ->
        [0] { "" }
       *[other] { " " }({ $texts })
    } { $why }
row-is-empty = пуста в выбранных столбцах
row-repeats-form = повторяет `{ $text }` из строки { $row }
row-repeats-value = содержит `{ $text }`, а это то же, что `{ $theirs }` в строке { $row }
row-repeats-name = называется `{ $text }`, как и строка { $row }
row-is-crossed = может спутаться со строкой { $row }: в строке { $link } стоит вопрос одной и ответ другой
rows-lack-answers = строк с пустой ячейкой: { $count } ({ $rows }); в них другая ячейка служит и вопросом, и ответом
row-with-texts = строка { $row } ({ $texts })
sums-are-false =
    похоже, в { $count } { $count ->
        [one] примере
       *[other] примерах
    } ошибка: { $rows }
too-few-rows =
    для этой игры нужно не меньше { $least } { $least ->
        [one] строки
       *[other] строк
    }, а в списке их { $count }
    .remedy = добавьте ещё, каждую в отдельной строке или файле
    .remedy-form = добавьте или отметьте больше строк
too-many-rows =
    в списке { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }, а эта игра вмещает не больше { $most }
    .remedy = выберите часть, например так: rows = "{ $example }"
    .remedy-command = выберите часть: --rows { $example } или rows = "{ $example }" в описании
    .remedy-form =
        отметьте в таблице не больше { $most } { $most ->
            [one] строки
           *[other] строк
        }
more-rows-at-fault =
    ошибка есть и в { $count ->
        [1] строке
       *[other] строках
    } { $rows }
symbols-sound-alike = `{ $first }` и `{ $second }` — разные символы, но игроки назовут оба «{ $name }»; удалите один или сделайте их вариантами одного символа
    .form = `{ $first }` и `{ $second }` — разные символы, но игроки назовут оба `{ $name }`; удалите один или дайте ему другое название

## Symbols that a spec holds

two-sources-of-symbols = символы заданы и в `{ $first }`, и в `{ $second }`
    .remedy = оставьте что-то одно; в списке могут быть не только слова, но и картинки
symbol-not-text = символ — это текст в кавычках или список таких вариантов
    .remedy = запишите так: symbols = ["дом", "1,5", ["3×4", "12"]]
unknown-key-of-symbol = у символа нет ключа `{ $key }`
symbol-lacks-picture-or-name = у символа в фигурных скобках есть `picture` и `name`, оба в кавычках
    .remedy = запишите так: { "{" } picture = "anna.jpg", name = "Анна" { "}" }
symbol-is-no-picture = `{ $text }` — не картинка
    .remedy = укажите в `picture` эмодзи или файл картинки; слову не нужны ни скобки, ни название

## A folder of pictures

cannot-read-folder = не удаётся прочитать папку { $folder }: { $reason }
    .remedy = { cannot-read.remedy }
    .remedy-form = добавьте папку ещё раз
folder-has-no-pictures = в папке { $folder } нет файлов SVG, PNG, JPEG, WebP, GIF или BMP
    .remedy = сохраните туда картинки в одном из этих форматов
    .remedy-form = добавьте картинки в одном из этих форматов
inner-folders-passed-over = картинки из папок внутри { $folder } не попали на карты ({ $names }); чтобы использовать их, перенесите их в саму эту папку
other-formats-passed-over = формат некоторых файлов в папке { $folder } deckpress не читает, и они не попали на карты ({ $names }); чтобы использовать их, сохраните их как JPEG или PNG

## A word list

list-read =
    Из { $from } { $count ->
        [one] прочитана { $count } строка
        [few] прочитаны { $count } строки
       *[many] прочитано { $count } строк
    }{ $column_count ->
        [1] { "" }
       *[other] , столбцы { $columns }
    }{ $passed_count ->
        [0] { "" }
       *[other] , без { $passed }
    }; первая — { $first }.
list-in-sheet = листа `{ $sheet }` файла { $file }
unknown-kind-of-word-list = файл { $file } не того вида, чтобы прочитать его как список
    .remedy = сохраните его как .xlsx, .xls, .ods, .csv, .tsv или .txt; таблицу из документа скопируйте в такой файл
    .remedy-form = сохраните его как .xlsx, .csv или .txt и откройте заново либо скопируйте слова и вставьте их на эту страницу
formula-fails-in-word-list = формула в ячейке { $cell } даёт ошибку { $text }
    .remedy = исправьте формулу или очистите её ячейку
    .remedy-form = введите то, что должно быть на карте, или исправьте формулу в своей таблице и откройте список заново
formula-has-no-result = в файле нет результата формулы из ячейки { $cell }
    .remedy = откройте его в редакторе таблиц и сохраните заново
open-quote-in-word-list = в этой строке не закрыта кавычка
    .remedy = закройте или удалите её
    .remedy-form = закройте или удалите её в файле, а затем откройте список заново
one-sheet-of-words-read = { $file }: читается только лист `{ $sheet }`; чтобы прочитать другой ({ $others }), укажите { FLAG("sheet") }
    .form = { $file }: читается только лист `{ $sheet }`, но не { $others }
cells-may-be-respelt = { $file }: некоторые даты или числа могут напечататься не так, как в вашей таблице ({ $cells }); чтобы сохранить написание, поставьте в начале ячейки знак '
list-too-wide = столбцов в списке больше, чем допустимые { $most }
    .remedy = запишите каждое слово или каждый вопрос с ответом в отдельной строке

## What only the user can know about a list

heading-in-doubt = первая строка, { $line }, может быть заголовком, а может быть нужна на картах
    .remedy = уточните: heading = true или heading = false
    .remedy-command = уточните: --heading=true или --heading=false, либо `heading` в описании
    .remedy-form = уточните это над таблицей
separator-in-doubt = в строке { $line } знак `{ $sign }` может разделять два столбца, а может быть частью текста
    .remedy = уточните: separator = "{ $sign }" или separator = "none"
    .remedy-command = уточните: --separator "{ $sign }" или --separator none, либо `separator` в описании
    .remedy-form = уточните это над таблицей
columns-in-doubt = похоже, не все столбцы этого списка нужны на картах: в нём есть { $found }
    .remedy = назовите нужные, начиная с вопроса, например columns = [{ $example }]
    .remedy-command = назовите нужные, начиная с вопроса, например --columns { $example } или columns = [{ $example }] в описании
    .remedy-form = отметьте нужные
column-with-text = столбец { $column } ({ $text })
counter-in-doubt = столбец { $column } может быть просто нумерацией строк, а может быть нужен на картах: в списке есть { $found }
    .remedy = уточните: columns = [{ $others }] или columns = [{ $all }]
    .remedy-command = уточните: --columns { $others } или --columns { $all }, либо `columns` в описании
    .remedy-form = отметьте столбцы, которые нужны на картах

## How to read a list

game-takes-no-list = игра `{ $game }` делается не из списка
    .remedy = уберите это или выберите игру из списка слов, например dobble
option-needs-a-list = это относится к вашему списку, а у колоды его нет
    .remedy = укажите список в `list` или уберите это
    .remedy-command = укажите список в --list или уберите это
    .remedy-form = добавьте список или уберите эту настройку
option-needs-a-file = это относится к списку в файле, а строки этой колоды заданы не в файле
    .remedy = уберите это
no-such-separator = ни в одной строке списка нет `{ $name }`
    .remedy = укажите сам знак, например `-`, либо `tab`, `space` или `none`
text-has-no-sheets = { $file } — текст, и листов в нём нет
    .remedy = не указывайте лист
no-such-sheet = в книге нет видимого листа `{ $name }`
no-such-column = в списке нет столбца `{ $name }`: в нём есть { $found }
    .remedy = назовите каждый по номеру или заголовку; скрытые столбцы не читаются
not-a-list-of-rows = `{ $text }` — не перечень строк
    .remedy = запишите их номера, например 1-30 или 1-9,14
no-such-row = строки { $row } нет: в списке их { $count }
    .remedy = считайте с первой строки под заголовком
