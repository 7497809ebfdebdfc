### The screens that the web page and the small pages share.

storage-refused = Este navegador no recordará su trabajo. Guárdelo antes de cerrar o recargar la página.
card-label = Carta { $number }: { $shows }
undo = Deshacer

## The checklist

finder-heading = Tome una carta y toque lo que muestra
finder-label = Los objetos, en todos los colores
finder-help = Toque sus objetos con sus colores, en cualquier orden. El tamaño y la posición no cuentan.
tick-heading = Marque las cartas que tiene
tick-help = Marque cada carta en la lista. Las flechas mueven y la barra espaciadora marca.
ticked = Marcada: { $shows }.
unticked = Desmarcada: { $shows }.
ticked-already =
    Esta ya está marcada: { $shows }. Una caja trae cada carta una sola vez, así que vuelva a mirar.
no-such-card = Ninguna carta muestra esto: { $shows }. Fíjese en los colores y empiece de nuevo.
undone = Se ha deshecho el último cambio.
cleared = Se han borrado todas las marcas.
bring-back = Recuperarlas
jump-to = Ir a un grupo de cartas
doubtful = revisar { $number }
owned-count = Tiene { $owned } de { $all }
box-holds = Una caja completa tiene { $count } cartas.
slip-shown =
    Cartas marcadas que muestran «{ $object }» con su color real: { $count }. Una caja tiene { $usual }.
slip-absent = Cartas marcadas que no muestran nada de «{ $object }»: { $count }. Una caja tiene { $usual }.
slip-advice = Puede haber un descuido: compare las que dicen «revisar» con sus cartas.
box-agrees =
    Las cuentas coinciden con una caja completa. No delatan una carta marcada con sus dos colores
    intercambiados.
hidden-cards =
    Su lista tiene { $digits } cartas más, demasiadas para mostrarlas. «Borrar» no las toca y «Guardar» las
    conserva.
claim-ticks = Usar las marcas ({ $count }) que este navegador guarda con el nombre «{ $name }»
save-list = Guardar owned.txt
load-list = Cargar una lista
clear-ticks = Borrar
list-ticked =
    { $count ->
        [one] La única carta de su lista está marcada.
       *[other] Las { $count } cartas de su lista están marcadas.
    } Corrija la lista aquí y guárdela de nuevo.
list-loaded =
    { $file } contiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
list-not-plain =
    { $file }, línea { $line }: esto no es el número ni el código de una carta de esta página. Corríjalo, o
    pase el archivo con --owned a deckpress checklist, que lee cualquier lista.
print-the-rest = Para imprimir el resto, guarde la lista en la carpeta donde escribe los comandos y escriba:

## Finding sets

table-label = Las cartas de la mesa
pick-any-order = Elige sus cartas en cualquier orden.
a-set = ¡Un set!
set-again = Ese ya lo tienes.
not-a-set = No es un set. Cambia una carta o borra tu elección.
not-a-set-yet = Estas { $count } cartas no son un set. Añade una carta o borra tu elección.
pick-more =
    { $count ->
        [one] Aún no es un set: elige una carta más.
       *[other] Aún no es un set: elige { $count } cartas más.
    }
here-is-one = Aquí hay uno: { $letters }.
all-found = Ya están todos: ¡reparte otra vez!
sets-found =
    { $found } de { $all } { $all ->
        [one] set
       *[other] sets
    }
clear-pick = Borrar
show-one = Mostrar uno
new-deal = Repartir de nuevo

## Why a pick is right or wrong

why-label = Por qué
why-not = ¿Por qué no?
why-lacks = Estas cartas no son un set. Les falta una más, como aquí:
pair-in-set = { $letters } forman parte de un set de la mesa, pero no con { $other }.
part-of-set = { $letters } forman parte de un set de la mesa que tiene más cartas.
none-in-set = Ningún set de la mesa tiene dos de estas cartas.

## Grabbing

objects-label = Los objetos que atrapar
grab-help =
    Atrapa el objeto que la carta muestra tal como es. Si no hay ninguno, atrapa aquel del que no muestra
    nada.
drill-help = Haz clic, toca o pulsa su tecla. Un acierto es +1 y un fallo es −1, pero nunca bajas de 0.
start = Empezar
score = Puntos
seconds = s
right = ¡Correcto!
wrong = No.
missed = Esta la has fallado.
time-up = Se acabó el tiempo. Tus puntos: { $score }.

## Matching

pair-label = Dos cartas con un símbolo en común
match-help =
    Encuentra el único símbolo que está en las dos cartas. Haz clic, tócalo o usa las flechas e Intro.
match-drill-help = Un acierto es +1 y un fallo es −1, pero nunca bajas de 0.
both-show = Las dos cartas muestran «{ $label }».
goes-with = «{ $left }» va con «{ $right }».
no-partner = «{ $label }» no tiene pareja en la otra carta.
pick-to-go-on = Elígelo para seguir.
