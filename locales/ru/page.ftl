### The web page.

close = Закрыть
cancel = Отмена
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
shortcut-question = У вас есть коробка Geistesblitz?
shortcut-answer = Получите 60 карт, которых в ней нет
open-deck = Открыть сохранённую колоду
built-in-decks = Колоды
from-age = Возраст { $age }+
has-changes = С вашими изменениями
own-decks = Ваши колоды
forget-deck = Удалить колоду «{ $title }»
confirm-forget = Удалить колоду «{ $title }» и её картинки из этого браузера?
footer = Страница работает без интернета. Всё, что вы вводите и открываете, остаётся на вашем устройстве.
emoji-credit =
    Эмодзи: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Их названия: Emojibase, MIT.
licences = Авторы и лицензии
credits =
    Колоды на основе групп следуют статьям Тани Ховановой об игре Set и группах. OCTA и A5SET придумали
    участники ET для tsetse; оформление A5SET создали Andrew Tockman и Della Hendrickson. C53T тоже взята из
    tsetse. Эмодзи — Twemoji, copyright Twitter, Inc. and other contributors, по лицензии CC BY 4.0
    (https://creativecommons.org/licenses/by/4.0/), названия — из Emojibase (MIT). Set, Geistesblitz, Dobble
    и Spot It! — товарные знаки их издателей; мы с ними не связаны.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = Все колоды
home-label = deckpress: все колоды
tabs-label = Что сделать с этой колодой
tab-print = Печать
tab-lesson = Урок
tab-play = Игра
tab-missing = Недостающие карты
tab-printer = Тест принтера
save = Сохранить
save-help = Сохранить колоду в файл, чтобы снова открыть её здесь или в командной строке
share = Поделиться
restart = Сбросить
confirm-restart = Отменить ваши изменения в этой колоде и удалить её картинки? Отметки и принтеры останутся.
not-done = Не получилось
share-title = Поделиться колодой
share-from-web = По этой ссылке колода откроется с вашими настройками.
share-from-file =
    В этой ссылке записана колода с вашими настройками. На другом компьютере откройте deckpress и вставьте
    ссылку в любом месте страницы.
share-lacks-files =
    Ваши картинки и шрифт в ссылку не поместятся. Чтобы передать их, нажмите «Сохранить» и отправьте файл.
link = Ссылка
copy-link = Скопировать ссылку
copied = Скопировано.
not-copied = Браузер не дал её скопировать. Щёлкните по ссылке выше и скопируйте её сами.

## Faults

in-file = { $file }: { $text }
in-file-at = { $file }, строка { $line }: { $text }
last-good = Показан последний рабочий вариант.
shown-without = Колода показана без этого.
file-lacking = Колоде нужен файл { $file }, но его при ней нет
do-without = Обойтись без него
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
title = Название
automatic = Автоматически
other-size = Другой размер…
other-size-of = { $label }: ширина и высота
size-example = 63x88mm
fold-pictures = Ваши картинки и шрифт
fold-back = Картинка на рубашке и шрифт
fold-adjust = Размер, поворот и цвет каждой фигуры
fold-colors = Цвета и подписи
fold-cards = Только часть карт
fold-more = Другие настройки печати
pictures-help = Выберите файл, перетащите его на страницу или вставьте из буфера обмена.
pictures-help-with-shapes =
    Выберите эмодзи, рисунок или фото: картинка примет цвет каждой карты. Файл можно также перетащить на
    страницу или вставить из буфера обмена.
emoji = Эмодзи
other-emoji = Другой эмодзи…
emoji-for = Эмодзи: { $label }
emoji-example = Вставьте или введите название по-английски: dog
built-in-shapes = Встроенные фигуры
no-picture = Нет
back-emoji = Эмодзи на рубашке
face-names = Печатать название под каждой картинкой
adjust-help = Размер 2 — вдвое больше остальных фигур. Поворот задаётся в градусах, по часовой стрелке.
adjust-shape = Настроить: { $shape }
shape-scale = Размер
shape-rotate = Поворот
key-color = Менять только этот цвет
no-key-color = Окрашивать всю картинку
diameter = Ширина карты
back-picture = Картинка на рубашке
back-fit = Как разместить картинку
fit-is-contain = Целиком, по центру
fit-is-cover = На всю карту
backs-not-printed = Рубашки сейчас не печатаются. Выберите способ выше, в поле «Рубашки».
font = Шрифт
choose-file = Файл…
choose-file-for = Файл: { $label }
which-key-color = Какой цвет фигуры «{ $shape }» должен меняться от карты к карте?
remove-file = Убрать { $file }
shape-drawn-as = Рисунок для фигуры «{ $shape }»
where-does-it-go = Куда поместить { $file }?
among-the-symbols = К символам
on-the-back = На рубашку
in-place-of = Вместо фигуры «{ $shape }»
face-background = Фон
back-color = Рубашка
usual-color = { $label }: обычный цвет
face-caption = Подпись на каждой карте
back-title = Надпись на рубашке
only-cards = Только эти номера
only-cards-hint = Например, 1-9, 14. Номер карты стоит в её углу.
all-cards = Все
sample = Столько карт, наугад
draw-again = Выбрать заново

## A deck of the user's own pictures and words

symbols-heading = Ваши картинки или слова
symbols-help =
    Перетащите сюда папку с фото или вставьте список слов. Каждое станет символом, который нужно найти.
add-pictures = Добавить картинки…
add-folder = Добавить папку…
type-words = Ввести слова…
edit-words = Изменить слова…
open-list = Открыть список слов…
reading-pictures = Чтение картинок: { $done } из { $total }
symbols-label = Ваши символы
symbols-count =
    { $count } { $count ->
        [one] символ
        [few] символа
       *[many] символов
    }
symbols-make =
    — это { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.
symbols-next = Добавьте ещё { $more }, и будет { $needed }.
remove-symbol = Убрать символ «{ $name }»
use-built-in = Вернуть встроенные картинки
confirm-built-in = Убрать из этой колоды все ваши символы ({ $count })?
words-title = Введите или вставьте слова
words-label = По одному слову или эмодзи в строке
words-hint =
    Чтобы составить пары, скажем пример и ответ, вставьте два столбца из таблицы или поставьте между ними
    черту: 3×4 | 12
words-example = дом, дерево, 🐱, 3×4 | 12
use-words = Сделать карты

## Print options

option-paper = Бумага
option-card_size = Размер карт
option-copies = Число колод
option-palette = Цвета
option-backs = Рубашки
option-tokens = Добавить фигурки, которые надо хватать
option-back_offset_x = Сдвиг рубашек вправо
option-back_offset_y = Сдвиг рубашек вниз
option-scale_x = Масштаб по ширине
option-scale_y = Масштаб по высоте
option-bleed = Вылет за обрез
option-dpi = Точек на дюйм в PNG
option-margin = Поля
option-gap = Зазор между картами
option-margin_top = Верхнее поле
option-margin_right = Правое поле
option-margin_bottom = Нижнее поле
option-margin_left = Левое поле
option-offset_x = Общий сдвиг вправо
option-offset_y = Общий сдвиг вниз
option-marks = Метки реза
option-side = Какие стороны печатать
option-sheets_per_file = Листов в PDF, не больше
option-no_labels = Без номеров карт
option-reverse = Печатать с последнего листа
option-per_card = По карте на страницу, для типографии
palette-is-classic = Обычные
palette-is-colorblind = Для дальтоников
palette-is-mono = Для ксерокса
backs-is-none = Нет: печать с одной стороны
backs-is-long-edge = С двух сторон, по длинному краю
backs-is-short-edge = С двух сторон, по короткому краю
backs-is-fold = С одной стороны, сложить и склеить
marks-is-cross = Крестики
marks-is-edge = По краю
side-is-front = Только лицевые
side-is-back = Только рубашки

## A game's own settings

features-is-count = Количество
features-is-color = Цвет
style-is-text = Знаки
rule-is-progression = Один и тот же ход дважды
rule-is-product = Ходы гасят друг друга
rule-is-sum = В сумме ноль
shape-is-card = Прямоугольная
setting-dobble-smallest_percent = Самый мелкий символ, %
setting-dobble-max_turn = Наибольший поворот, градусы
setting-group-name-hint = Например, D6, S4, A5 или S3 x Z3.

## The preview

views-label = Что показать
view-cards = Карты
view-sheets = Листы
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
two-sided = с двух сторон
cheaper-margin = Экономия бумаги: { $sheets } с полями { $value }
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
correct-for = Внести поправки для принтера «{ $printer }»
corrected-for = С поправками для принтера «{ $printer }».
measured-other-edge =
    Принтер «{ $printer }» проверен с переворотом по другому краю, поэтому эти рубашки идут без поправок.
download-pdf = Скачать PDF
download-svg = Скачать листы как файлы SVG, в zip-архиве
download-png = Скачать листы как файлы PNG, в zip-архиве
making = Создаём файл
saved = Файл { $name } лежит в загрузках.
use-the-command = Нажмите «Сохранить» вверху страницы, а затем введите:

## The lesson

for-the-lesson = Для урока
lesson-extras = Ещё для этой колоды
rules = Правила
worksheet = Рабочий лист
download-rules = Скачать правила
download-worksheet = Скачать рабочий лист
download-checklist = Список для отметок, PDF
download-table = Карты в виде таблицы
download-play-page = Тренажёр для учеников
puzzle-kind = Вид
puzzle-count = Задания
puzzle-solitaire = Пасьянс
other-puzzles = Другие задания
worksheet-pages =
    { $count } { $count ->
        [one] страница
        [few] страницы
       *[many] страниц
    }. Ответы — в конце, на отдельных страницах.
page-number = Страница { $number }

## Missing cards

the-rest = Напечатать остальные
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
forget = Забыть
confirm-forget-printer = Забыть измерения для принтера «{ $printer }»?

## Playing

play-modes = Режим игры
whole-game = Вся партия
drill = Тренировка: 100 секунд
find-all = Найди все сеты
teams = Команды
team-count =
    { $count ->
        [1] В одиночку
        [one] { $count } команда
        [few] { $count } команды
       *[many] { $count } команд
    }
new-game = Новая игра
confirm-new-game = Бросить эту игру и начать новую?
full-screen = На весь экран
scores = Счёт
team = Команда { $number }
cards-won = Выиграно карт
nobody = Никто
hint = Подсказка
next-card = Следующая карта
cards-left = Осталось в колоде: { $count }
find-a-set = Найди сет и выбери его карты.
set-taken = Сет! Ищи следующий.
was-stuck = На столе не было сета, поэтому судья выложил ещё карты.
hinted =
    { $count ->
        [1] В один из сетов входит карта { $letters }.
       *[other] В один из сетов входят карты { $letters }.
    }
whose-set = Сет! Кто его нашёл? Нажми на команду или на клавишу с её номером.
whose-card = Верно! Кто был первым? Нажми на команду или на клавишу с её номером.
whose-slip = Нет: { $reason }. Какая команда отдаёт карту?
grabbed-wrong = Нет: { $reason }.
grab-hint = Смотри: { $reason }.
over-alone =
    Игра окончена. У тебя { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.
over-teams =
    { $winners ->
        [1] Побеждает команда { $teams } со счётом { $count }!
       *[other] Команды { $teams } делят победу, у каждой счёт { $count }!
    }
