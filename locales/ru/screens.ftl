### The screens that the web page and the small pages share.

storage-refused =
    Этот браузер не запомнит вашу работу. Сохраните её, прежде чем закрыть или обновить страницу.
card-label = Карта { $number }: { $shows }
undo = Отменить
redo = Вернуть

## Finding sets

table-label = Карты на столе
pick-any-order = Выбирай карты в любом порядке.
a-set = Сет!
set-again = Этот у тебя уже есть.
not-a-set = Это не сет. Замени карту или сбрось выбор.
not-a-set-yet =
    { $count ->
        [one] Эта { $count } карта
        [few] Эти { $count } карты
       *[many] Эти { $count } карт
    } — не сет. Добавь карту или сбрось выбор.
pick-more =
    Пока не сет: выбери ещё { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
here-is-one = Вот один: { $letters }.
all-found = Это все сеты. Раздай заново!
sets-found =
    { $found } из { $all } { $all ->
        [one] сета
        [few] сетов
       *[many] сетов
    }
sets-shown = показано: { $count }
clear-pick = Сбросить
show-one = Показать один
new-deal = Раздать заново

## Why a pick is right or wrong

why-label = Почему
why-not = Почему нет?
why-lacks = Эти карты — не сет. Им нужна ещё одна, как здесь:
pair-in-set = { $letters } входят в один из сетов на столе, но не вместе с { $other }.
part-of-set = { $letters } входят в один из сетов на столе, но в нём больше карт.
none-in-set = Ни в одном сете на столе нет двух из этих карт.

## Grabbing

objects-label = Предметы, которые нужно хватать
grab-help =
    Хватай предмет, который нарисован на карте точно таким, какой он есть. Если такого нет, хватай тот, от
    которого на карте нет ничего.
drill-help = Нажми на предмет или на его клавишу. Верно: +1, неверно: −1, но не меньше 0.
start = Начать
score = Счёт
last-score = Последний счёт
seconds = с
right = Верно!
wrong = Нет.
missed = Здесь была ошибка.
time-up = Время вышло. Твой счёт: { $score }.

## Matching

pair-label = Две карты с одним общим символом
match-help =
    Найди единственный символ, который есть на обеих картах. Нажми на него или выбери стрелками и клавишей
    Enter.
match-drill-help = Верно: +1, неверно: −1, но не меньше 0.
both-show = На обеих картах есть «{ $label }».
goes-with = «{ $left }» и «{ $right }» — пара.
no-partner = На другой карте нет пары для символа «{ $label }».
pick-to-go-on = Выбери этот символ, чтобы продолжить.

## Menus and teams

play-menu = Меню
new-game = Новая игра
full-screen = На весь экран
teams = Команды
team-count =
    { $count ->
        [1] В одиночку
        [one] { $count } команда
        [few] { $count } команды
       *[many] { $count } команд
    }
team = Команда { $number }
scores = Счёт
cards-won = Выиграно карт
nobody = Никто
hint = Подсказка
next-card = Следующая карта
cards-left = Осталось в колоде: { $count }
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

## Any game from a list

resume-game = Продолжить
ends-the-game = Начатая игра закончится.
start-afresh = Начать заново
play-again = Сыграть ещё раз
space-key = Пробел

## Flash cards

flash-help = Назови ответ и переверни карточку. Если не знаешь ответа, она будет возвращаться, пока не запомнишь.
flash-round-size = Карточек в раунде
flash-shuffle = Перемешать
flash-reversed = В обратную сторону
flash-turn = Перевернуть
flash-knew = Знаю
flash-again = Ещё раз
flash-progress = Выучено: { $known } из { $all }
flash-round-done = Раунд пройден!
flash-all-done = Всё выучено!
flash-result = С первого раза: { $known } из { $all }.
flash-later = Осталось карточек: { $count }
flash-missed = Карточки, которые возвращались
flash-repeat = Повторить эти
flash-next-round = Следующий раунд

## Memory

memory-help =
    Переверни две карты. Если они подходят друг к другу, пара твоя, и ты ходишь снова. Если нет, запомни, где
    они лежат.
memory-pair-count = Число пар
memory-progress = Пары: { $found } из { $all } · Ходы: { $turns }
memory-face-down = Карта { $number }, рубашкой вверх
memory-first = Переверни карту.
memory-second = Теперь найди ей пару.
memory-hit = Пара!
memory-miss = Не пара.
memory-whose-turn = Ходит команда { $number }.
memory-over =
    Все пары найдены за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }!

## The caller of bingo. It speaks to the teacher.

caller-help =
    Раздайте напечатанные карточки и показывайте вопросы по одному. Ученики отмечают ответы. Когда кто-то
    закроет ряд, столбец или диагональ и крикнет «Бинго!», проверьте карточку по её номеру.
caller-games = В каждой игре свой порядок вопросов
caller-game = Игра { $number }
caller-progress = Вопрос { $number } из { $all }
caller-asked = Задано вопросов: { $count }.
caller-next = Следующий вопрос
caller-no-more = Это последний
caller-previous = Назад
caller-reveal = Показать ответ
caller-hide = Скрыть ответ
caller-earlier = Что уже было
caller-reveal-all = Показать ответы
caller-hide-all = Скрыть ответы
caller-return = Вернуться к вопросу
caller-check = Проверить карточку
caller-number = Номер карточки
caller-judge = Проверить
caller-no-number = Введите номер, напечатанный на карточке.
caller-no-card = Карточки «{ $typed }» нет. { caller-no-number }
caller-card = Карточка { $number }
caller-bingo = Бинго!
caller-has-line = На карточке { $number } закрыта целая линия.
caller-not-yet = Пока нет
caller-lacks =
    На карточке { $number } до линии не хватает { $count } { $count ->
        [one] клетки
       *[other] клеток
    }.
caller-called = Уже было
caller-in-line = В закрытой линии
