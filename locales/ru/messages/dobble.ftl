### Dobble.

## The size of a Dobble deck

too-few-symbols =
    для двух карт по { $per_card } { $per_card ->
        [one] символу
        [few] символа
       *[many] символов
    } нужно { $fewest } { $fewest ->
        [one] символ
        [few] символа
       *[many] символов
    }, а в этой колоде их { $count }
    .form =
        у вас { $count } { $count ->
            [one] символ
            [few] символа
           *[many] символов
        }, а даже для двух карт по { $per_card } нужно { $fewest }
    .remedy = добавьте символов, каждый в отдельной строке или файле: для полной колоды нужно { $whole }
    .remedy-form =
        добавьте картинки или слова, по одному в строке: для полной колоды нужно { $whole }{ $per_card ->
            [3] { "" }
           *[other] ; или выберите меньшее число в поле { KEY("dobble.symbols_per_card") }
        }
symbols-give-no-whole-deck =
    из { $given } { $given ->
        [one] символа
        [few] символов
       *[many] символов
    } выходит { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    } по { $per_card } { $per_card ->
        [one] символу
        [few] символа
       *[many] символов
    }
built-in-pictures-fill =
    из { $given } { $given ->
        [one] вашего символа
       *[other] ваших символов
    } и { $spare } { $spare ->
        [one] встроенной картинки
       *[other] встроенных картинок
    } выходит { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    } по { $per_card } { $per_card ->
        [one] символу
        [few] символа
       *[many] символов
    }
more-rows-take-their-places = добавьте ещё { $more }, и на картах будут только ваши
row-is-past-the-size =
    лишняя для карт по { $per_card } { $per_card ->
        [one] символу
        [few] символа
       *[many] символов
    }
more-symbols-give =
    добавьте ещё { $more }, до { $whole }, и будет { $whole } { $whole ->
        [one] карта
        [few] карты
       *[many] карт
    } по { $size } { $size ->
        [one] символу
        [few] символа
       *[many] символов
    }
too-few-symbols-on-a-card = { $size } — слишком мало символов для карты
too-many-symbols-on-a-card = символов на карте может быть не больше { $most }, а задано { $size }
no-such-plane = колоды с { $size } символами на карте не бывает: проективной плоскости порядка { $order } не существует
no-known-plane = колода с { $size } символами на карте неизвестна: проективную плоскость порядка { $order } никто не нашёл

## Naming and choosing Dobble's cards

unknown-symbol = `{ $text }` нет ни на одной карте этой колоды
too-few-symbols-in-code = по `{ $code }` нельзя определить одну карту
    .remedy = укажите её номер или хотя бы два её символа, например { $example }
no-card-has-these-symbols = ни на одной карте нет всех символов `{ $code }`
    .remedy = проверьте символы; чтобы назвать карту, достаточно любых двух
referee-needs-two-cards = в «Доббле» судья сравнивает две карты
    .remedy = назовите две, каждую по номеру или по двум её символам через +
too-few-cards-for-dobble = для игры в «Доббль» нужны хотя бы две карты
    .remedy = выберите больше карт
    .remedy-command = выберите больше карт или уберите --where
