### The web page.

close = Закрыть
cancel = Отмена
page-language = Язык страницы
cards-count =
    { $digits } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }

## The gallery

page-title = deckpress: математические карточные игры для печати
headline = Математические карточные игры для печати
welcome =
    Выберите колоду, настройте её и скачайте карты с правилами и рабочими листами. Или играйте прямо здесь.
shortcut-question = У вас есть коробка { $title }?
shortcut-answer =
    Получите { $count } { $count ->
        [one] карту, которой
        [few] карты, которых
       *[many] карт, которых
    } в ней нет
open-deck = Открыть сохранённую колоду
own-list = Из вашего списка
own-list-help = Введите слова, примеры или картинки один раз — и получите все эти игры.
own-list-prompt = Вставьте, перетащите или введите по паре в строке:
own-list-example = собака = dog
show-games = Показать игры
built-in-decks = Колоды
from-age = Возраст { $age }+
has-changes = С вашими изменениями
own-decks = Ваши колоды
forget-deck = Удалить колоду «{ $title }»
confirm-forget = Удалить колоду «{ $title }» и её картинки из этого браузера?
footer = Страница работает без интернета. Всё, что вы вводите и открываете, остаётся на вашем устройстве.
install-hint =
    Чтобы сохранить её как приложение, выберите в меню браузера «Установить» или «На экран „Домой“».
newer-version = Готова новая версия deckpress. Ваша работа сохранится.
use-newer-version = Перейти на неё
page-cannot-run =
    Здесь deckpress не запускается. iPad и iPhone показывают сохранённый файл только для просмотра: попросите
    ссылку на опубликованную страницу и откройте её в Safari. На компьютере откройте этот файл в свежей версии
    Chrome, Edge, Firefox или Safari с включённым JavaScript.
emoji-credit =
    Эмодзи: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Их названия: Emojibase, MIT.
licences = Авторы и лицензии
credits =
    Колоды на основе групп следуют статьям Тани Ховановой об игре Set и группах. OCTA и A5SET придумали
    участники ET для tsetse; оформление A5SET создали Andrew Tockman и Della Hendrickson. C53T тоже взята из
    tsetse. Эмодзи — Twemoji, copyright Twitter, Inc. and other contributors, по лицензии CC BY 4.0
    (https://creativecommons.org/licenses/by/4.0/), названия — из Emojibase (MIT). Set, Geistesblitz, Dobble
    и Spot It! — товарные знаки их издателей; мы с ними не связаны.

## Each built-in deck

pitch-set = Найди три карты, у которых каждый признак либо везде одинаковый, либо везде разный.
pitch-dobble = У любых двух карт есть общая картинка: назови её раньше всех. Можно со своими фото и словами.
pitch-flashcards = Спереди вопрос, на обороте ответ.
pitch-memory = Открывай по две карты и ищи ответ на каждый вопрос.
pitch-dominoes = Прикладывай ответ к вопросу, пока кольцо не замкнётся.
pitch-loop = По карте каждому: один спрашивает, у другого есть ответ.
pitch-bingo = Вы читаете вопросы, а класс ищет ответы.
pitch-jigsaw = Треугольники сходятся, только если вопрос встречает свой ответ.
pitch-pentagon = Найди три карты, на которых каждая стрелка дважды поворачивается одинаково.
pitch-octa = Найди три карты, на которых многогранник дважды делает один и тот же ход.
pitch-a5set = Поверни икосаэдр в уме: самая трудная игра семейства.
pitch-geistesblitz = Раньше всех схвати предмет, который показан верно или не показан совсем.
pitch-geistesblitz-2 = Вторая коробка: хватай привидение, полотенце, щётку, лягушку или ванну.
pitch-barabashka-3x3 = Geistesblitz для знатоков: десять предметов, цветов и узоров.
pitch-squares = «Пятиугольник» попроще: всё поворачивается на четверть оборота.
pitch-proset = Найди карты, на которых у каждой точки есть пара.
pitch-wreath = Проследи за тремя нитями и их бусинами от карты к карте.
pitch-quads = Как «Сет», но карт четыре, и они могут делиться на две пары.
pitch-faces = «Сет» с мишками в шляпах и очках. Или с твоими картинками.
pitch-c53t = Найди пять карт, у стрелок которых при наложении есть ось симметрии.
pitch-group = Назови любую конечную группу и получи «Сет» на её основе.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = Все колоды
home-label = deckpress: все колоды
tabs-label = Что сделать с этой колодой
tab-games = Выбор
tab-print = Печать
tab-lesson = Урок
tab-play = Игра
tab-missing = Недостающие карты
tab-printer = Тест принтера
save = Сохранить
save-help = Сохранить колоду в файл, чтобы снова открыть её здесь или в командной строке
share = Поделиться
restart = Сбросить
restart-help = Вернуть колоду к исходному виду. «Отменить» вернёт ваши изменения
undo-elsewhere = Отменено изменение на вкладке «{ $tab }».
redo-elsewhere = Возвращено изменение на вкладке «{ $tab }».
not-done = Не получилось
share-title = Поделиться колодой
share-from-web = По этой ссылке колода откроется с вашими настройками.
share-as-page =
    Отправьте копию этой страницы с вашей колодой и картинками. Она открывается двойным щелчком.
save-page = Сохранить страницу для отправки
share-from-file =
    Или отправьте эту ссылку тому, у кого уже есть deckpress. Нужно открыть его и вставить ссылку в любом
    месте страницы.
share-lacks-files =
    Ваши картинки и шрифт в ссылку не поместятся. Чтобы передать их, нажмите «Сохранить» и отправьте файл.
link = Ссылка
copy-link = Скопировать ссылку
copied = Скопировано.
not-copied = Браузер не дал её скопировать. Щёлкните по ссылке выше и скопируйте её сами.

## Faults

quoted = «{ $text }»
in-file = { $file }: { $text }
in-file-at = { $file }, строка { $line }: { $text }
last-good = Показан последний рабочий вариант.
shown-without = Колода показана без настройки, в которой ошибка.
file-lacking = Колоде нужен файл { $file }, но его при ней нет
do-without = Обойтись без него
take-setting-out = Убрать эту настройку
mend-first = Скачать ничего нельзя, пока не исправлена ошибка.
show-fault = Показать
warnings = Предупреждения
show-line = Показать строку { $line }
on-line = См. строку { $line }.
mend-it = Исправить на вкладке «Печать»
add-file = Добавить { $file }
crash-cause = В deckpress произошёл внутренний сбой ({ $message })
crash-remedy = Ваша работа цела. Отмените последнее изменение или попробуйте ещё раз
no-engine-cause = Этот браузер не может запустить deckpress ({ $message })
no-engine-remedy = Откройте страницу в свежей версии Chrome, Edge, Firefox или Safari
no-deck-cause = В этом браузере нет колоды по такому адресу
no-deck-remedy = Выберите колоду ниже. Чтобы передать колоду, нажмите в ней «Поделиться»
broken-link-cause = Ссылка повреждена или обрезана
broken-link-remedy = Попросите прислать её ещё раз или прислать колоду файлом
link-may-be-cut = Похоже, ссылка обрезана, и части настроек может не хватать. Попросите прислать её ещё раз или прислать колоду файлом.
no-spec-cause = Файл { $file } — не сохранённая колода
no-spec-remedy = Откройте файл .toml или .zip. Чтобы добавить картинку или шрифт, сначала выберите колоду
unreadable-cause =
    Этот браузер не может открыть { $others ->
        [0] { $file }, поэтому файл пропущен
        [one] { $file } и ещё { $others } картинку, поэтому они пропущены
        [few] { $file } и ещё { $others } картинки, поэтому они пропущены
       *[many] { $file } и ещё { $others } картинок, поэтому они пропущены
    }
unreadable-remedy = Откройте картинку в другой программе и сохраните её там как JPEG или PNG
heic-remedy =
    HEIC — собственный формат iPhone: экспортируйте фото в JPEG. Для новых фото выберите «Настройки»,
    «Камера», «Форматы», «Наиболее совместимый»
no-pictures-cause = Среди этих файлов нет картинок
no-pictures-remedy = Нажмите «Добавить картинки» и выберите файлы JPEG, PNG, WebP или SVG
too-many-pictures-cause = Картинок здесь { $count }, а за один раз можно добавить { $most }
too-many-pictures-remedy = Сложите нужные в отдельную папку
file-too-large-cause = Файл { $file } больше допустимых { $limit } МБ
file-too-large-remedy = Проверьте, тот ли это файл, или уменьшите его

## The form

tools-label = Как изменить колоду
settings = Настройки
spec-text = Текст
spec-label = Описание колоды в формате TOML
automatic = Автоматически
other-size = Другой размер…
other-size-of = { $label }: ширина и высота
size-example = 63x88mm
fold-back = Картинка на рубашке и шрифт
fold-adjust = Размер, поворот и цвет каждой фигуры
fold-cutting = Резка и скруглённые углы
fold-shop = Для типографии или онлайн-стола
fold-more = Другие настройки печати
pictures-help = Выберите файл, перетащите его на страницу или вставьте из буфера обмена.
pictures-help-with-shapes =
    Выберите эмодзи, рисунок или фото: картинка примет цвет каждой карты. Файл можно также перетащить на
    страницу или вставить из буфера обмена.
emoji = Эмодзи
emoji-is-cat = кошка
emoji-is-elephant = слон
emoji-is-turtle = черепаха
emoji-is-butterfly = бабочка
emoji-is-snail = улитка
emoji-is-pear = груша
emoji-is-banana = банан
emoji-is-mushroom = гриб
emoji-is-tree = дерево
emoji-is-car = машина
emoji-is-rocket = ракета
emoji-is-balloon = воздушный шарик
other-emoji = Другой эмодзи…
emoji-for = Эмодзи: { $label }
emoji-example = Вставьте или введите название по-английски: dog
built-in-shapes = Встроенные фигуры
no-picture = Нет
back-emoji = Эмодзи на рубашке
face-names = Печатать название под каждой картинкой
picture-name = Название
true-color = Настоящий цвет
adjust-help = Размер 2 — вдвое больше остальных фигур. Поворот задаётся в градусах, по часовой стрелке.
adjust-shape = Настроить: { $shape }
shape-scale = Размер
shape-rotate = Поворот
key-color = Менять только этот цвет
no-key-color = Окрашивать всю картинку
diameter = Ширина карты
triangle-side = Сторона треугольника
back-fit = Как разместить картинку
fit-is-contain = Целиком, по центру
fit-is-cover = На всю карту
choose-file = Файл…
choose-file-for = Файл: { $label }
which-key-color = Какой цвет фигуры «{ $shape }» должен меняться от карты к карте?
remove-file = Убрать { $file }
shape-drawn-as = Рисунок для фигуры «{ $shape }»
where-does-it-go = Куда поместить { $file }?
among-the-symbols = В список
on-the-back = На рубашку
in-place-of = Вместо фигуры «{ $shape }»
face-background = Фон
back-color = Рубашка
usual-color = { $label }: обычный цвет
face-caption = Подпись на каждой карте
only-cards-hint = Например, 1-9, 14. Номер карты стоит в её углу.
all-cards = Все
draw-again = Выбрать заново
fold-language = Язык печатных материалов
as-the-page = Как на этой странице
translations-help = Файл Fluent (.ftl) может изменить любую печатную фразу или добавить язык.

## Choosing cards by what they show

shows-help = Выберите, что должно быть на картах. Где ничего не выбрано, подходит любое значение.
shows-count = Количество
shows-color = Цвет
shows-shading = Заливка
shows-shape = Фигура
shows-border = Рамка
shows-tilt = Наклон
shows-kind = Нужный предмет
shows-answer = Что хватать
shows-items = Где-нибудь на карте
shows-symbols = Символ на карте
shows-directions = Циферблат { $place }: шаги от верха по часовой стрелке
shows-dots = Точка { $place }: 1 — есть, 0 — нет
shows-permutation = Место { $place } в перестановке
named-present = есть на карте
named-absent = не показан на карте
chosen-count = Выбрано карт: { $digits } из { $all }
use-all-cards = Взять все карты

## What the form calls a built-in colour, shading or shape

## A deck of the user's own pictures and words

symbols-heading = Ваши картинки или слова
symbols-help =
    Введите слова здесь, вставьте их из таблицы или перетащите на страницу список или папку с фото.
add-pictures = Добавить картинки…
add-folder = Добавить папку…
open-list = Открыть список слов…
reading-pictures = Чтение картинок: { $done } из { $total }
symbols-label = Ваш список
symbols-count =
    { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }
symbols-make =
    — это { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.
remove-symbol = Убрать строку «{ $name }»
name-of = Название: { $picture }
remove-list = Убрать этот список
other-game = Другая игра из этого списка
choose-game = Выберите игру
games-help = Все они сделаны из вашего списка. Потом можно выбрать другую.
games-built-in = Пока нет вашего списка, показаны примеры.
games-wait = Ждёт списка
games-left-out =
    { $count } { $count ->
        [one] строка пропущена
        [few] строки пропущены
       *[many] строк пропущено
    }
use-words = Сделать карты
words-unfinished = Это слова, которые вы набрали здесь в прошлый раз. На картах их ещё нет.
words-start-again = Убрать их

## The list as a table

symbols-some =
    { $used } { $used ->
        [one] строка
        [few] строки
       *[many] строк
    } из { $count }
remove-picture = Убрать картинку «{ $name }»
list-sheet = Лист
list-separator = Разделитель
separator-is-none = Нет
separator-is-tab = Табуляция
separator-is-comma = Запятая
separator-is-semicolon = Точка с запятой
separator-is-space = Пробел
list-rows = Строки
list-rows-usual = все или 1-30
list-has-heading = Первая строка — заголовок
swap-columns = Поменять местами вопрос и ответ
list-all-rows = Все строки
list-row = Строка { $row }
list-column = Столбец { $column }
list-cell = Строка { $row }, столбец { $column }
list-heading = Заголовок
list-heading-cell = Заголовок столбца { $column }
add-column = Добавить столбец
list-new-word = Новое слово
list-new-match = Пара, если есть
list-new-question = Вопрос
list-new-answer = Ответ
list-passed-over = Не попадёт на карты:
list-left-out = Пропущена: эта строка { $why }
list-show-left-out = Пропущено: { $count }
list-mistakes =
    { $count ->
        [1] В строке { $row } ошибка.
       *[other] Строк с ошибками: { $count }.
    }
list-show = Показать
doubt-title = Как читать этот список?
doubt-heading = Это заголовок
doubt-no-heading = Она нужна на картах
doubt-separator = Он разделяет столбцы
doubt-no-separator = Это часть текста
doubt-some-columns =
    { $count ->
        [1] Только столбец { $columns }
       *[other] Только столбцы { $columns }
    }
doubt-all-columns = Все столбцы
doubt-unanswered = Список не изменён: вопрос остался без ответа
maths-label = Математика
maths-fraction = Дробь
maths-power = Степень
maths-root = Квадратный корень
picture-in-cell = Картинка…

## Print options

option-copy-hint = Латинская буква, например C: чтобы допечатать потерянные карты одной из колод.
shop-decides = Задаёт { $shop }.
option-tts_folder-hint = Полный путь к папке, в которую вы распакуете архив. Для игры по сети укажите веб-адрес.
paper-is-a3 = A3
paper-is-a4 = A4
paper-is-a5 = A5
paper-is-a6 = A6
paper-is-letter = Letter
paper-is-legal = Legal
paper-is-tabloid = Tabloid
card_size-is-poker = Покер
card_size-is-bridge = Бридж
card_size-is-mini = Мини
card_size-is-tarot = Таро
card_size-is-square = Квадрат
palette-is-classic = Обычные
palette-is-colorblind = Для дальтоников
palette-is-mono = Для ксерокса
backs-is-none = Нет: печать с одной стороны
backs-is-long-edge = С двух сторон, по длинному краю
backs-is-short-edge = С двух сторон, по короткому краю
backs-is-fold = С одной стороны, сложить и склеить
marks-is-cross = Крестики
marks-is-edge = По краю
marks-is-lines = Линии
marks-is-none = Нет
preset-is-none = Своего принтера
preset-is-thegamecrafter = The Game Crafter
preset-is-makeplayingcards = MakePlayingCards
preset-is-drivethrucards = DriveThruCards
preset-is-tts = Tabletop Simulator
color-is-rgb = RGB, для офисного принтера
color-is-cmyk = CMYK, для печатной машины
back_style-is-solid = Сплошной цвет
back_style-is-light = Светлые, для экономии краски
side-is-both = Обе
side-is-front = Только лицевые
side-is-back = Только рубашки

## A game's own settings

features-is-count = Количество
features-is-color = Цвет
features-is-shading = Заливка
features-is-shape = Фигура
features-is-border = Рамка
features-is-tilt = Наклон
style-is-pictures = Картинки
style-is-text = Знаки
style-is-words = Слова
style-is-beads = Бусины
style-is-wires = Нити
style-is-clocks = Нити с циферблатами
style-is-dials = Циферблаты
rule-is-progression = Один и тот же ход дважды
rule-is-product = Ходы гасят друг друга
rule-is-sum = В сумме ноль
shape-is-round = Круглая
shape-is-card = Прямоугольная
setting-group-name-hint = Например, D6, S4, A5 или S3 x Z3.

## The preview

views-label = Что показать
view-cards = Карты
view-sheets = Листы
view-box = Коробка
drawing = Рисуем…
deck-size =
    В колоде { $digits } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    } размером { $width } × { $height } мм.
round-deck-size =
    В колоде { $digits } { $count ->
        [one] круглая карта
        [few] круглые карты
       *[many] круглых карт
    } диаметром { $width } мм.
deck-sets =
    Среди них { $digits } { $count ->
        [one] сет
        [few] сета
       *[many] сетов
    }.
all-the-cards = Карты
grid-is-cut = Показаны только первые карты: { $digits }. Любую другую откроет поле «Перейти к карте».
card-number = Карта { $number }
back = Рубашка
the-back = Рубашка карт
save-card = Сохранить карту как { $format }
save-back = Сохранить рубашку как { $format }
go-to-card = Перейти к карте
go-to-hint = Номер или код
card-not-chosen = Этой карты нет среди выбранных в разделе «Только часть карт»
sheet-number = Лист { $number }
sheet-front = Его первая сторона
sheet-back = Его вторая сторона

## Downloads

sheets-of =
    { $digits } { $count ->
        [one] лист
        [few] листа
       *[many] листов
    } { $paper }
sheets-count =
    { $digits } { $count ->
        [one] лист
        [few] листа
       *[many] листов
    }
pages-count =
    { $digits } { $count ->
        [one] страница
        [few] страницы
       *[many] страниц
    }
copies-of = { $copies } × { $pieces }
of-deck = колода { $letter }
card-size = { $width } × { $height } мм
round-size = диаметр { $width } мм
two-sided = с двух сторон
cheaper-margin = Экономия бумаги: { $sheets } с полями { $value }
cheaper-gap = Экономия бумаги: { $sheets } без промежутков
cheaper-bleed = Экономия бумаги: { $sheets } без вылета
cheaper-backs = Экономия бумаги: { $sheets } при печати с двух сторон
cheaper-card_size = Экономия бумаги: { $sheets } с картами размера { $value }
cheaper-round = Экономия бумаги: { $sheets } с картами поменьше
cheaper-sample =
    Экономия бумаги: напечатать { $count } { $count ->
        [one] случайную карту
        [few] случайные карты
       *[many] случайных карт
    }
cheaper-ink = Экономия краски: светлые рубашки
corrected-for = С поправками для принтера «{ $printer }».
corrected-by-hand = В этих листах есть поправки для какого-то принтера.
take-corrections-out = Убрать их
measured-other-edge =
    Принтер «{ $printer }» проверен с переворотом по другому краю, поэтому эти рубашки идут без поправок.
download-pdf = Скачать PDF
download-rules-and-key = Правила и ответы
download-svg = Скачать листы как файлы SVG, в zip-архиве
download-png = Скачать листы как файлы PNG, в zip-архиве
download-for = Скачать для { $shop }
download-cut-file = Скачать файл для резки
cut-file-help = SVG с контурами листа и карт для режущего плоттера, например Cricut. В его программе внешний контур должен быть размером с лист бумаги.
download-cut-file-dxf = Скачать в формате DXF
cut-file-dxf-help = Те же контуры для бесплатной версии Silhouette Studio, которая не открывает SVG.
download-box = Скачать коробку
box-thickness-hint = Измерьте всю стопку и разделите на число карт. Толщина офисной бумаги — 0,1 мм.
box-is-sleeved = Карты в протекторах
box-measures = Внутренний размер коробки: { $width } × { $height } × { $depth } мм.
box-has-parts = Она состоит из двух частей, которые нужно склеить.
making = Создаём файл
saved = Файл { $name } лежит в загрузках.
use-the-command = Нажмите «Сохранить» вверху страницы, а затем введите:

## The lesson

for-the-lesson = Урок на завтра
pack-help =
    Один PDF: карты, правила для каждого стола, рабочие листы и ответы. На обложке сказано, как его
    печатать.
lesson-worksheets = Рабочие листы на { $pupils } чел.: { $kind } ({ $level }).
lesson-has-one-level = У урока один уровень. Он лёгкий, пока вы не выберете другой в разделе «Рабочий лист».
no-puzzles = Для рабочего листа этих карт мало. Выберите больше.
download-pack = Скачать весь урок
with-teacher-page = Добавить страницу о математике для учителя
with-teacher-key = Добавить ответы для учителя
lesson-extras = Ещё для этой колоды
rules = Правила
worksheet = Рабочий лист
download-rules = Скачать правила
download-worksheet = Скачать рабочий лист
download-checklist = Список для отметок, PDF
download-table = Карты в виде таблицы
download-caller = Ведущий для проектора
download-play-page = Тренажёр для учеников
practice-link = Ссылка или QR-код для учеников
practice-link-help =
    Она открывает только тренажёр, на любом устройстве, даже на iPad. Игра записана в самой ссылке, поэтому
    никуда не загружается.
practice-link-lacks-files =
    Ваши картинки, шрифт и формулировки в ссылку не поместятся. Отправьте тренажёр файлом: он откроется на
    компьютере.
published-page = Адрес опубликованной страницы
published-page-hint =
    Ссылка не может вести к файлу на вашем компьютере. Введите веб-адрес, по которому deckpress опубликовала
    ваша школа или тот, кто вам его дал.
qr-code = QR-код ссылки
save-qr-code = Сохранить QR-код
too-long-for-qr-code = Для QR-кода это слишком много. Отправьте ссылку или отметьте меньше строк.
puzzle-find = Найди сеты
puzzle-complete = Дополни сет
puzzle-solitaire = Пасьянс
puzzle-planet = Планеты и кометы
puzzle-grab = Что хватать?
puzzle-match = Найди пару
puzzle-join = Соедини пары
level-any = Разный
level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
key-apart = Ответы отдельным файлом
download-key = Скачать ответы
other-puzzles = Другие задания
worksheet-pages =
    { $count } { $count ->
        [one] страница
        [few] страницы
       *[many] страниц
    }. Ответы — в конце, на отдельных страницах.
worksheet-pages-apart = Страниц для учеников: { $count }. Страниц с ответами: { $key }.
page-number = Страница { $number }

## Missing cards

the-rest = Напечатать остальные
ticked-label = Какие карты вы отмечаете
ticked-are-owned = Какие есть
ticked-are-lost = Какие потеряны
missing-copies = Копий каждой
missing-letter = Буква колоды, если она есть на картах
measure-a-card = Измерьте одну из своих карт линейкой, чтобы новые получились того же размера.
measured-width = Ширина покупной карты, мм
measured-height = Высота покупной карты, мм
mixing-advice = Напечатанную карту всё равно выдаст рубашка. Чтобы её скрыть, вложите все карты в непрозрачные протекторы.
print-them-all = Или напечатайте все { $digits }.
none-missing = У вас есть все карты.
no-checklist-remedy =
    Чтобы заново напечатать потерянную карту, введите её номер на вкладке «Печать», в разделе «Только часть
    карт»

## The printer test

printer-heading = Совместите рубашки с лицевыми сторонами
printer-why =
    Почти все принтеры сдвигают вторую сторону на миллиметр-другой. Проверьте свой один раз, и колоды будут
    печататься с поправкой.
printer-step-print = Напечатайте пробный лист
printer-print-help =
    Напечатайте его с двух сторон в масштабе 100 % («реальный размер») — так же, как будете печатать карты.
flipped-on = Печать
download-test-sheet = Скачать пробный лист
printer-step-measure = Введите измерения
printer-measure-help =
    Измерьте линейки на лицевой стороне. Затем посмотрите на оборот на просвет и снимите показания двух
    шкал.
readings-of = Какой лист вы измерили
first-sheet = Первый лист
corrected-sheet = С поправками
first-sheet-help = Эти замеры заменят прежние с тем же названием.
corrected-sheet-help = Эти замеры добавятся к поправкам для «{ $printer }».
level-ruler = Горизонтальная линейка, мм
upright-ruler = Вертикальная линейка, мм
top-scale = Верхняя шкала, мм
side-scale = Боковая шкала, мм
printer-name = Название принтера
my-printer = Мой принтер
save-printer = Запомнить принтер
printer-saved = Теперь листы идут с поправками для принтера «{ $printer }».
not-a-reading = Введите число миллиметров, например 1,5 или -0,5
ruler-far-off =
    Длина линейки должна быть около { $length } мм. Если разница велика, напечатайте заново в масштабе
    100 %, а не «по размеру страницы»
printer-step-check = Проверьте, если хотите
printer-check-help =
    На этом листе поправки уже внесены. Линейки должны быть по { $length } мм, а шкалы — показывать 0.
download-check-sheet = Скачать лист с поправками
printer-in-use = Текущий принтер
no-printer = Никакой: без поправок
forget = Забыть
confirm-forget-printer = Забыть измерения для принтера «{ $printer }»?
