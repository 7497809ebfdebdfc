### The look of cards and backs.

## Colours and patterns

unknown-color = `{ $text }` не удаётся распознать как непрозрачный цвет
    .remedy = напишите "#rrggbb" или английское название цвета; своему названию задайте цвет в [colors]
    .remedy-form = { choose-another-color }
choose-another-color = выберите другой цвет в разделе { KEY("colors") }
same-color = { NAME($first) } и { NAME($second) } — один и тот же цвет
    .remedy = задайте им разные цвета в [colors]
    .remedy-form = { choose-another-color }
unknown-pattern = узора `{ $name }` нет
    .remedy = укажите в [patterns], какой имеется в виду
entry-on-no-card = ни на одной карте нет { NAME($name) } из { $table }; { $remedy }
    .form = ни на одной карте нет { NAME($name) }, поэтому этот выбор ничего не меняет
remove-unused-entry = удалите эту запись

## Shapes and symbols

shape-has-no-picture = для `{ $name }` нет картинки
    .remedy = укажите в [shapes] эмодзи или файл картинки либо возьмите встроенную фигуру; { $choices }
    .remedy-form = выберите эмодзи или файл картинки в разделе { KEY("shapes") }
same-shape = { NAME($first) } и { NAME($second) } — одна и та же картинка
    .remedy = задайте им разные картинки в [shapes]
    .remedy-form = задайте им разные картинки в разделе { KEY("shapes") }
same-symbol = `{ $first }` и `{ $second }` — одна и та же картинка
    .remedy = уберите одну или замените её другой
same-symbol-in-mono = в чёрно-белой печати `{ $first }` и `{ $second }` — одна и та же картинка
    .remedy = { same-symbol.remedy }
shape-name-repeated = название `{ $name }` повторяется: оно есть и у `{ $first }`, и у `{ $second }`
    .remedy = дайте каждой фигуре своё название
shape-name-cut = название `{ $name }` не помещается, и его конец обрезан; дайте фигуре название покороче
picture-lacks-key-color = в { $file } ничего не закрашено заменяемым цветом { $color }
    .remedy = уберите key_color, чтобы окрашивалась вся картинка
    .remedy-form = окрасьте вместо этого всю картинку
choose-key-color = { picture-lacks-key-color.remedy }, или укажите один из этих цветов: { $colors }
    .form = окрасьте всю картинку или выберите один из её цветов: { $colors }
key-color-unused = заменяемого цвета `{ $color }` нет ни на одной картинке, поэтому он ничего не меняет; проверьте его или уберите key_color

## What a player cannot see, or tell apart

colors-alike = цвета { NAME($first) } и { NAME($second) } похожи; измените один из них в [colors]
    .form = цвета { NAME($first) } и { NAME($second) } похожи; измените один из них в разделе { KEY("colors") }
colors-alike-in-cmyk = в CMYK цвета { NAME($first) } и { NAME($second) } похожи; измените один из них в [colors]
    .form = в CMYK цвета { NAME($first) } и { NAME($second) } похожи; измените один из них в разделе { KEY("colors") }
color-like-background = цвет { NAME($name) } похож на фон; выберите фон посветлее в [face]
    .form = цвет { NAME($name) } похож на фон; выберите фон посветлее в разделе { KEY("colors") }
drawing-hardly-shows = { $name } почти не выделяется; возьмите цвет потемнее или картинку с линиями потолще
fill-hardly-shows = { $name } почти не выделяется на фигуре { NAME($shape) }; возьмите цвет потемнее или картинку с линиями потолще
drawings-lost-on-background = { $count ->
        [1] { $names } сливается
       *[other] { $names } сливаются
    } с фоном; { $remedy }
fills-lost-on-background = { $count ->
        [1] на фигуре { NAME($shape) } { $names } сливается
       *[other] на фигуре { NAME($shape) } { $names } сливаются
    } с фоном; { $remedy }
choose-paler-background = выберите фон посветлее в [face]
    .form = выберите фон посветлее в разделе { KEY("colors") }
shapes-alike = { $names } похожи; замените одну из картинок в [shapes]
    .form = { $names } похожи; замените одну из картинок в разделе { KEY("shapes") }
symbols-alike = { $names } похожи; игроки могут увидеть два совпадения, поэтому оставьте один из этих символов, если только они не учатся их различать
fills-alike = { $names } на фигуре { NAME($shape) } похожи; возьмите картинку, у которой окрашиваемая часть крупнее и шире

## Backs

light-back-has-picture = светлый стиль не действует на рубашку с вашей картинкой
back-title-cut = название не помещается на рубашке этой карты, и его конец обрезан; задайте в [back] название покороче или возьмите карту побольше
    .form = название не помещается на рубашке этой карты, и его конец обрезан; впишите текст покороче в поле { KEY("back.title") } или возьмите карту побольше
back-text-too-small = часть текста на рубашках набрана всего в { $points } пт, а мельче 6 пт читать трудно; возьмите карту побольше
back-picture-coarse = картинка { $file } печатается с разрешением всего { $dpi } т/дюйм и получится нечёткой; возьмите SVG или картинку, у которой пикселей в ширину больше { $times ->
        [one] в { $times } раз
        [few] в { $times } раза
       *[many] в { $times } раз
    }

caption-cut = подпись не помещается на этой карте, и её конец обрезан; сократите её или возьмите карту побольше
card-text-too-small = часть текста на картах набрана всего в { $points } пт, а мельче 6 пт читать трудно; возьмите карту побольше или названия покороче
the-up-mark = метка верха карты
name-of-a-value = { NAME($name) }
no-caption-on-triangles = на треугольнике нет места для подписи, поэтому она не печатается
backs-hold-answers = на обороте каждой карты стоит её ответ, поэтому картинка и название для рубашки там не печатаются
