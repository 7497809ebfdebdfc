### The screens of Planet and Solitaire. The English file explains the variables.

## Planet

planet-help =
    Среди девяти карт всегда есть сет, планета или комета. Бери то, что заметишь раньше. Побеждает тот, у кого
    больше карт.
planet-rule-set = Сет — три карты, у которых каждый признак везде одинаковый или везде разный.
planet-rule-planet = Планета — две пары, которым до сета не хватает одной и той же карты.
planet-rule-comet = Комета — все девять, если каждый признак делит их как 3‑3‑3, 4‑4‑1, 5‑2‑2, 6‑3‑0, 7‑1‑1 или 9‑0‑0.
planet-search = Выбери сет или планету либо объяви комету.
planet-call-comet = Комета!
planet-found =
    { $kind ->
        [set] Сет!
        [planet] Планета!
       *[comet] Комета!
    }
planet-whose = Кто нашёл? Нажми на команду или на клавишу с её номером.
planet-next = Ищи дальше.
planet-three = Это не сет. Для планеты добавь четвёртую карту.
planet-only-set = { $letters } — сет. Возьми только эти три.
planet-miss = Это не планета.
comet-miss = Это не комета.
planet-hint =
    { $kind ->
        [set] Здесь есть сет.
        [planet] Сета нет, но есть планета.
       *[comet] Нет ни сета, ни планеты. Посчитай по каждому признаку!
    }
planet-hint-cards = Среди нужных карт есть { $letters }.
planet-needs = нужна карта
planet-why = Обеим парам нужна одна и та же карта.
planet-why-not = Как ни дели их на пары, парам нужны разные карты.
planet-why-set = Каждый признак везде одинаковый или везде разный.
comet-why = По каждому признаку количества равны или различаются на 3, 6 или 9.
comet-why-not = Количества должны быть равны или различаться на 3, 6 или 9. Где это не так: { $features }.
feature-passes = подходит
feature-fails = не подходит

## Solitaire

solitaire-help =
    Собирай сеты, беря по одной карте из каждой стопки. Все карты перед ними сбрасываются, так что думай
    наперёд. В конце сравни свой счёт с лучшим решением.
solitaire-depth = Карт в стопке
solitaire-pile = Стопка { $number }
solitaire-score = Сеты: { $count }
solitaire-search = Выбери по одной карте в каждой стопке.
solitaire-cost = Карты перед ними сбрасываются.
solitaire-miss = Это не сет. Замени карту.
solitaire-give-up = Закончить
solitaire-none-left = Сетов больше нет.
solitaire-result = Твои сеты: { $score }. Лучшее решение: { $best }.
solitaire-perfect = Лучше сыграть нельзя!
solitaire-watch = Лучшее решение
solitaire-same-deal = Повторить расклад
solitaire-step = Лучшее решение: сет { $number } из { $all }.
solitaire-back = Назад
solitaire-forward = Дальше
solitaire-return = К моей игре
