### The screens of Planet and Solitaire. The English file explains the variables.

## Planet

planet-help =
    Entre nueve cartas siempre hay un set, un planeta o un cometa. Toma lo primero que veas. Gana quien tenga
    más cartas.
planet-rule-set = Un set son tres cartas con cada característica igual en todas o distinta en todas.
planet-rule-planet = Un planeta son dos parejas a las que les falta la misma carta para ser un set.
planet-rule-comet = Un cometa son las nueve, si cada característica las reparte en 3‑3‑3, 4‑4‑1, 5‑2‑2, 6‑3‑0, 7‑1‑1 o 9‑0‑0.
planet-search = Elige un set o un planeta, o anuncia un cometa.
planet-call-comet = ¡Cometa!
planet-found =
    { $kind ->
        [set] ¡Un set!
        [planet] ¡Un planeta!
       *[comet] ¡Un cometa!
    }
planet-whose = ¿Quién lo ha encontrado? Toca el equipo o pulsa su número.
planet-next = Busca el siguiente.
planet-three = No es un set. Añade una cuarta carta para un planeta.
planet-only-set = { $letters } forman un set. Toma solo esas tres.
planet-miss = No es un planeta.
comet-miss = No es un cometa.
planet-hint =
    { $kind ->
        [set] Hay un set.
        [planet] No hay ningún set, pero sí un planeta.
       *[comet] No hay sets ni planetas. ¡Cuenta en cada característica!
    }
planet-hint-cards = Incluye { $letters }.
planet-needs = necesita
planet-why = A las dos parejas les falta la misma carta.
planet-why-not = Las emparejes como las emparejes, a cada pareja le falta una carta distinta.
planet-why-set = Cada característica es igual en todas o distinta en todas.
comet-why = En cada característica, las cantidades son iguales o difieren en 3, 6 o 9.
comet-why-not = Las cantidades deben ser iguales o diferir en 3, 6 o 9. No se cumple en: { $features }.
feature-passes = cumple
feature-fails = no cumple

## Solitaire

solitaire-help =
    Toma sets que tengan una carta en cada montón. Todas las cartas anteriores se descartan, así que piensa en
    lo que viene. Al final, compara tus puntos con la mejor solución.
solitaire-depth = Cartas por montón
solitaire-pile = Montón { $number }
solitaire-score = Sets: { $count }
solitaire-search = Elige una carta de cada montón.
solitaire-cost = Las cartas anteriores se descartan.
solitaire-miss = No es un set. Cambia una carta.
solitaire-give-up = Terminar
solitaire-none-left = No queda ningún set.
solitaire-result = Tus sets: { $score }. La mejor solución: { $best }.
solitaire-perfect = ¡Nadie lo haría mejor!
solitaire-watch = Ver la mejor solución
solitaire-same-deal = Repetir este reparto
solitaire-step = La mejor solución: set { $number } de { $all }.
solitaire-back = Atrás
solitaire-forward = Siguiente
solitaire-return = Volver a mi partida
