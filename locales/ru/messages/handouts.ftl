### Worksheets, lessons, boxes, checklists and previews.

build-would-be-refused = листы не удастся собрать: { $cause }

## Puzzles that are too alike

puzzles-repeat = из этих карт выходит всего { $count } { $count ->
        [one] такое задание
        [few] таких задания
       *[many] таких заданий
    }, поэтому будут повторы
puzzles-have-one-answer = с этими картами у всех заданий один и тот же ответ

## The box

box-too-wide = коробка для карт { $width }×{ $height } мм не помещается между полями листа { $paper }, даже если разделить её на две части
    .remedy = уменьшите карты или поля
box-too-deep = коробка для { $count } { $count ->
        [one] карты
        [few] карт
       *[many] карт
    } получается толщиной { $depth } мм и не помещается между полями листа { $paper }, даже если разделить её на две части
    .remedy = выберите меньше карт: самое большее { $most }
    .remedy-command = выберите меньше карт с помощью --cards или --sample: самое большее { $most }
use-larger-paper-for-box = или возьмите бумагу побольше: укажите в { KEY("paper") } формат { $papers }
    .command = или возьмите бумагу побольше: --paper { $papers }
box-title-cut = название не помещается на этой коробке, и его конец обрезан; сократите его
box-rules-cut = краткие правила не помещаются на задней стенке этой коробки целиком; напечатайте ещё и страницу с правилами
