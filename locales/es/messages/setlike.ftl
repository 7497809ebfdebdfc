### Set-like games.

## Cards and sets

code-names-no-card = `{ $code }` no es una carta de esta baraja
    .remedy = indique un número del 1 al { $last }, o un código como { $example }
no-set-among-chosen = { $count ->
        [one] una sola carta no contiene ningún set de { $size } cartas
       *[other] no se encontró ningún set de { $size } cartas entre las { $count } elegidas
    }
    .remedy = elija más cartas, u otras distintas
no-planet-among-chosen = entre las cartas elegidas no se encontraron nueve con un planeta y sin ningún set
    .remedy = elija más cartas: en Planeta deben variar todas las características
too-many-cards-to-list-sets = { $count } cartas son demasiadas para enumerar sus sets
    .remedy = indique { $most } como máximo; `deckpress info` cuenta los sets de toda la baraja
    .remedy-form = elija { $most } como máximo
too-many-orders = { $count } cartas de este grupo admiten demasiados órdenes para probarlos todos
    .remedy = compruebe menos cartas; con diez siempre es posible

## Set

the-border = el marco
color-too-pale-for-shadings = el color `{ $name }` es demasiado claro para que se vean las formas vacías y rayadas
    .remedy = elija un color más oscuro
not-three-values = una característica de Set tiene tres valores, no { $count }
    .remedy = indique tres, como en { $example }
unknown-set-feature = { $text } no es una característica de Set
not-a-choice-of-features = { $text } no es una selección de características
    .form = en Set debe variar al menos una característica
choose-set-features = escriba un número del 1 al 6, o una lista con algunas de { $features }
    .form = marque al menos una en { KEY("set.features") }

## Features of one's own

key-needs-values = `{ $key }` solo sirve para características propias, y no hay ninguna
    .remedy = quítelo, o indique sus características en `values`, como en `deckpress new faces`
    .remedy-form = quítelo
key-beside-values = `{ $key }` es para cartas con formas, pero estas tienen sus propios `values`
    .remedy = quite `{ $key }`, o bien `values`
feature-count-wrong = una baraja tiene de 1 a { $most } características, no { $count }
    .remedy = dé a cada una una línea con su nombre y sus valores; con tres o cuatro sale un buen juego
feature-has-no-name = una característica no tiene nombre
    .remedy = póngale uno, como `sombrero`
feature-name-taken = una característica no puede llamarse `{ $name }`: así se llama ya el número o el código de cada carta
    .remedy = elija otro nombre, como `cantidad` o `signo`
feature-name-has-sign = no se podrían elegir cartas por `{ $name }`, porque lleva un signo igual
    .remedy = nombre la característica sin ese signo
feature-repeated = dos características se llaman `{ $name }`
    .remedy = dé a cada una su propio nombre
value-count-wrong = la característica `{ $feature }` necesita { $size } valores, no { $count }
    .remedy = indique tres para Set y cuatro para Quads; uno puede ser "", que no muestra nada
    .remedy-form = rellene o vacíe sus casillas hasta que haya { $size }
value-not-text = un valor es un texto entre comillas, o una imagen con su nombre
    .remedy = escriba "gorra.svg", "1,5" o {"{"} picture = "1.png", name = "gorra" {"}"}
values-empty = hay más de un valor vacío en `{ $feature }`
    .remedy = dé a cada uno una imagen, un emoji o una palabra; solo uno puede no mostrar nada
value-repeated = dos valores de `{ $feature }` se llaman `{ $name }`
    .remedy = cambie uno, o dé nombre a su imagen como en {"{"} picture = "1.png", name = "gorra" {"}"}
    .remedy-form = cambie uno, o póngale otro nombre
base-is-no-picture = `{ $text }` no es una imagen, así que no puede ser la base
    .remedy = use un archivo de imagen o un emoji
unknown-layer = no hay ninguna imagen incorporada `{ $text }`
layer-page-differs = la página de `{ $name }` no tiene la forma de la de la primera capa, así que se centra y puede quedar fuera de sitio; guarde todas las capas con el mismo tamaño
layer-repeated = `{ $name }` ya es una capa de la característica `{ $feature }`, en el mismo lugar
    .remedy = use otra imagen, o ponga las características una junto a otra
values-same = los valores `{ $first }` y `{ $second }` de `{ $feature }` se ven iguales { $ink ->
        [mono] en blanco y negro
       *[color] en la carta
    }
    .remedy = dé a uno una imagen con otro contorno
values-alike = los valores `{ $first }` y `{ $second }` de `{ $feature }` se parecen; agrande uno, o dele otro contorno
values-hidden = la capa `{ $other }` impide ver si `{ $feature }` es `{ $first }` o `{ $second }`
    .remedy = dele un fondo transparente, cambie el orden de las características, o póngalas una junto a otra
values-nearly-hidden = con la capa `{ $other }` cuesta ver si `{ $feature }` es `{ $first }` o `{ $second }`; muévala, o cambie el orden de las características

## A group's name or generators

group-not-given-once = un grupo necesita `name` o `generators`, y solo uno de los dos
    .form = la baraja necesita un grupo, y solo uno
    .remedy = en [group], escriba name = "D5" o generators = ["(1 2 3)", "(1 2)"]
    .remedy-form = escriba un nombre como D5 en { KEY("group.name") }
unknown-group = `{ $name }` no es un grupo conocido
    .remedy = use Zn, Dn, Sn, An, Q8 o S2 wr Sn con un número en lugar de n, un producto como Z2^3 x S3, o `generators`
    .remedy-form = use Zn, Dn, Sn, An, Q8 o S2 wr Sn con un número en lugar de n, o un producto como Z2^3 x S3
group-has-one-element = este grupo tiene un solo elemento, y por eso ningún set
    .remedy = elija un grupo más grande
group-has-too-many-elements = este grupo es demasiado grande: el límite es de { $most } elementos
    .remedy = elija un grupo más pequeño, o menos generadores
    .remedy-form = { group-has-too-many-points.remedy }
group-has-too-many-points = este grupo es demasiado grande: puede mover { $most } puntos como máximo
    .remedy = elija un grupo más pequeño
dial-too-large = Z{ $order } es demasiado grande: necesitaría un reloj de más de { $most } marcas
    .remedy = use hasta Z{ $most }, o un número con factores pequeños, como Z105 o Z360
generator-count-out-of-range = la lista tiene { $count } generadores
    .remedy = indique de 1 a { $most }
not-a-cycle = `{ $text }` no es un ciclo
not-a-point = `{ $text }` no es un punto
point-repeated = el punto { $text } aparece dos veces
cycle-ambiguous = `{ $text }` podría ser un punto o dos
write-separate-cycles = escriba ciclos disjuntos de los puntos 1 a { $most }, con espacios entre los puntos, como en "(1 2 3)(4 5)"

## A group's rule and style

no-sets-under-any-rule = este grupo no tiene sets con ninguna regla: un set tiene tres cartas
no-progression-sets = este grupo no tiene sets con rule = "progression", porque cada movimiento se deshace a sí mismo; le conviene rule = "product"
    .form = este grupo no tiene sets con la regla `Dos veces el mismo movimiento`, porque cada movimiento se deshace a sí mismo; le conviene `Los movimientos se anulan`
no-product-sets = este grupo no tiene sets con rule = "product"; le conviene rule = "progression"
    .form = este grupo no tiene sets con la regla `Los movimientos se anulan`; le conviene `Dos veces el mismo movimiento`
no-sum-sets = este grupo no tiene sets de este tamaño, porque ninguna mano así suma cero; cambie `set_size`
    .form = este grupo no tiene sets de este tamaño, porque ninguna mano así suma cero; cambie { KEY("group.set_size") }
no-set-of-three = esta baraja no tiene ningún set de tres cartas
choose-another-group = elija otro grupo u otra regla
group-not-abelian = la regla de la suma necesita un grupo abeliano, y en este importa el orden de dos movimientos
    .form = la regla `Suma cero` necesita un grupo abeliano, y en este importa el orden de dos movimientos
    .remedy = elija un grupo como "Z7" o "Z3^3", o escriba rule = "product"
    .remedy-form = elija un grupo como Z7 o Z3^3, o la regla `Los movimientos se anulan`
group-too-small-for-sums = un set tiene al menos { $least } cartas, y este grupo solo tiene { $order }
    .remedy = { group-has-one-element.remedy }
set-size-without-sum = solo la regla de la suma admite `set_size`
    .remedy = escriba rule = "sum", o quite `set_size`
set-size-exceeds-group = un set no puede tener { $size } cartas: este grupo solo tiene { $order }
set-size-out-of-range = { $size } está fuera de los límites de `set_size`
    .form = { $size } está fuera de los límites de { KEY("group.set_size") }
choose-set-size = use para `set_size` un valor de { $least } a { $most }
    .form = elija un número de { $least } a { $most } en { KEY("group.set_size") }
style-cannot-show-group = esta representación no puede mostrar este grupo: los relojes necesitan factores cíclicos, y caben { $wires } hilos como máximo
    .remedy = use style = "beads"
    .remedy-form = elija `Cuentas` en { KEY("group.style") }
clocks-cannot-show-group = esta representación no puede mostrar este grupo: los hilos con relojes necesitan un grupo como Q8, cuyos puntos formen como máximo { $wires } hilos con vueltas de 2 a { $steps } pasos
    .remedy = { style-cannot-show-group.remedy }
    .remedy-form = { style-cannot-show-group.remedy-form }
