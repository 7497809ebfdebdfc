### The look of cards and backs.

## Colours and patterns

unknown-color = `{ $text }` no es un color opaco conocido
    .remedy = escriba "#rrggbb" o un nombre de color en inglés; un nombre suyo recibe su color en [colors]
    .remedy-form = { choose-another-color }
choose-another-color = elija otro color en { KEY("colors") }
same-color = { NAME($first) } y { NAME($second) } son el mismo color
    .remedy = deles colores distintos en [colors]
    .remedy-form = { choose-another-color }
unknown-pattern = no existe el estampado `{ $name }`
    .remedy = indique en [patterns] cuál es
entry-on-no-card = ninguna carta muestra { NAME($name) } de { $table }; { $remedy }
    .form = ninguna carta muestra { NAME($name) }, así que esa elección no cambia nada
remove-unused-entry = quite esa entrada

## Shapes and symbols

shape-has-no-picture = no hay ninguna imagen para `{ $name }`
    .remedy = indique en [shapes] un emoji o un archivo de imagen, o use una forma incluida; { $choices }
    .remedy-form = elija un emoji o un archivo de imagen en { KEY("shapes") }
same-shape = { NAME($first) } y { NAME($second) } son la misma imagen
    .remedy = deles imágenes distintas en [shapes]
    .remedy-form = deles imágenes distintas en { KEY("shapes") }
same-symbol = `{ $first }` y `{ $second }` son la misma imagen
    .remedy = quite una o ponga otra en su lugar
same-symbol-in-mono = `{ $first }` y `{ $second }` son la misma imagen en blanco y negro
    .remedy = { same-symbol.remedy }
shape-name-repeated = el nombre `{ $name }` está repetido: lo llevan `{ $first }` y `{ $second }`
    .remedy = dé a cada forma un nombre distinto
shape-name-cut = el nombre `{ $name }` no cabe y pierde el final; dé a la forma uno más corto
picture-lacks-key-color = nada en { $file } está relleno del color que debe cambiar, { $color }
    .remedy = quite key_color para que se tiña toda la imagen
    .remedy-form = tiña en su lugar toda la imagen
choose-key-color = { picture-lacks-key-color.remedy }, o use uno de estos colores: { $colors }
    .form = tiña toda la imagen o elija uno de sus colores: { $colors }
key-color-unused = ninguna imagen tiene el color que debe cambiar, `{ $color }`, así que no tiene efecto; revíselo o quite key_color

## What a player cannot see, or tell apart

colors-alike = los colores { NAME($first) } y { NAME($second) } se parecen; cambie uno en [colors]
    .form = los colores { NAME($first) } y { NAME($second) } se parecen; cambie uno en { KEY("colors") }
colors-alike-in-cmyk = en CMYK los colores { NAME($first) } y { NAME($second) } se parecen; cambie uno en [colors]
    .form = en CMYK los colores { NAME($first) } y { NAME($second) } se parecen; cambie uno en { KEY("colors") }
color-like-background = el color { NAME($name) } se parece al fondo; elija un fondo más claro en [face]
    .form = el color { NAME($name) } se parece al fondo; elija un fondo más claro en { KEY("colors") }
drawing-hardly-shows = { $name } apenas se ve; use un color más oscuro o una imagen de trazo más grueso
fill-hardly-shows = { $name } apenas se ve en { NAME($shape) }; use un color más oscuro o una imagen de trazo más grueso
drawings-lost-on-background = { $count ->
        [1] { $names } se ve
       *[other] { $names } se ven
    } mal sobre el fondo; { $remedy }
fills-lost-on-background = { $count ->
        [1] en { NAME($shape) }, { $names } se ve
       *[other] en { NAME($shape) }, { $names } se ven
    } mal sobre el fondo; { $remedy }
choose-paler-background = elija uno más claro en [face]
    .form = elija uno más claro en { KEY("colors") }
shapes-alike = { $names } se parecen; cambie una de las imágenes en [shapes]
    .form = { $names } se parecen; cambie una de las imágenes en { KEY("shapes") }
symbols-alike = { $names } se parecen; los jugadores podrían ver dos parejas, así que deje solo uno de estos símbolos, salvo que deban aprender a distinguirlos
fills-alike = { $names } se parecen en { NAME($shape) }; use una imagen con una parte más grande y ancha del color de la carta

## Backs

light-back-has-picture = el estilo claro no tiene efecto en un dorso con su propia imagen
back-title-cut = el título no cabe en el dorso de esta carta y pierde el final; ponga uno más corto en [back] o use una carta más grande
    .form = el título no cabe en el dorso de esta carta y pierde el final; escriba uno más corto en { KEY("back.title") } o use una carta más grande
back-text-too-small = parte del texto de los dorsos mide solo { $points } pt, y con menos de 6 pt cuesta leerlo; use una carta más grande
back-picture-coarse = la imagen { $file } se imprime a solo { $dpi } ppp y se verá pixelada; use una { $times } veces más ancha en píxeles, o un SVG

caption-cut = el texto de cada carta no cabe y pierde el final; acórtelo o use una carta más grande
card-text-too-small = parte del texto de las cartas mide solo { $points } pt, y con menos de 6 pt cuesta leerlo; use una carta más grande o nombres más cortos
the-up-mark = la marca que señala la parte de arriba
name-of-a-value = { NAME($name) }
no-caption-on-triangles = en un triángulo no cabe el texto de cada carta, así que se omite
backs-hold-answers = cada carta lleva su respuesta en el dorso, así que ahí no se imprimen la imagen ni el título del dorso
