### Barabashka.

## The size of the game

too-few-items-or-features = { $value } — слишком мало
    .remedy = укажите целое число не меньше 1
# Part of the messages below.
items-and-features =
    { $shown } { $shown ->
        [one] предмете
        [few] предметах
       *[many] предметах
    } на карте и { $features } { $features ->
        [one] признаке
        [few] признаках
       *[many] признаках
    }
too-many-true-items =
    при { items-and-features } нужно { $needed } { $needed ->
        [one] предмет
        [few] предмета
       *[many] предметов
    }, а можно не больше { $most }
    .remedy = уменьшите { KEY("barabashka.items_per_card") } или { KEY("barabashka.features") }
too-many-cards-to-number = при { items-and-features } карт слишком много, чтобы их пронумеровать: предел равен 2^128 - 1 (u128)
    .form = при { items-and-features } карт слишком много, чтобы их пронумеровать
    .remedy = { too-many-true-items.remedy }

## The true items

no-such-game-box = у Geistesblitz нет коробки { $value }
    .remedy = укажите 1 или 2
wrong-number-of-true-items =
    при { items-and-features } на столе должно быть { $needed } { $needed ->
        [one] предмет
        [few] предмета
       *[many] предметов
    }, а не { $count }
    .form =
        при { items-and-features } на столе должно быть { $needed } { $needed ->
            [one] предмет
            [few] предмета
           *[many] предметов
        }, а в этой колоде своих предметов { $count }
    .remedy = перечислите { $needed } либо измените { KEY("barabashka.items_per_card") } или { KEY("barabashka.features") }
    .remedy-form = измените { KEY("barabashka.items_per_card") } или { KEY("barabashka.features") }
wrong-number-of-item-values =
    у этого предмета { $count } { $count ->
        [one] значение
        [few] значения
       *[many] значений
    }, а нужно { $needed }
    .form =
        у предмета в этой колоде { $count } { $count ->
            [one] признак
            [few] признака
           *[many] признаков
        }, а нужно { $needed }
    .remedy = укажите по одному значению для каждого признака: форму, цвет, узор и так далее
    .remedy-form = измените { KEY("barabashka.features") }
items-name-is-a-number = `{ $name }` можно принять за номер карты
    .remedy = добавьте в название букву
no-pictures-for-items = картинки показывают не больше трёх признаков, а встроенных предметов десять
    .remedy = укажите style = "text" или перечислите свои `items` вместе с их [shapes]
    .remedy-form = выберите знаки или слова в поле { KEY("barabashka.style") } либо { too-many-true-items.remedy }
patterns-drawn-alike = два узора рисуются как `{ $pattern }`
    .form = у двух предметов был бы одинаковый узор
    .remedy = задайте каждому свой в [patterns]; если предметов больше десяти, укажите style = "words"
    .remedy-form = выберите слова в поле { KEY("barabashka.style") }

## Naming and choosing cards

too-few-items-named = `{ $text }` описывает не всю карту
    .remedy = назовите по очереди все признаки каждого предмета (на карте их { $count }), например "{ $example }"
# $feature counts from 0.
card-repeats-a-value =
    в `{ $card }` повторяется { $feature ->
        [0] форма
        [1] цвет
        [2] узор
       *[other] значение признака
    }
    .remedy = посмотрите на карту ещё раз: такой карты в этой колоде нет
card-shows-two-true-items = в `{ $card }` больше одного предмета точно такого, как на столе
    .remedy = { card-repeats-a-value.remedy }
card-uses-an-item-twice = в `{ $card }` два признака взяты у предмета `{ $item }`
    .remedy = { card-repeats-a-value.remedy }
referee-needs-one-card = в «Барабашке» судья разбирает по одной карте
    .remedy = назовите одну карту; описание с пробелами возьмите в кавычки
# $spread is $most less $fewest.
sample-not-balanced =
    из этих карт нельзя составить ровную выборку; в самой ровной каждый предмет оказывается ответом { $spread ->
        [0] { $most } { $most ->
            [one] раз
            [few] раза
           *[many] раз
        }
       *[other] от { $fewest } до { $most } { $most ->
            [one] раза
            [few] раз
           *[many] раз
        }
    }; карт, где ответ показан, — { $present }, а где его нет, — { $absent }
