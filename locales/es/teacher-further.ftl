### The teacher's further pages. The English file explains the variables.

teacher-topic =
    .planes = { $title }: planos y casquetes
    .planets = { $title }: planetas y cometas
    .third-card = { $title }: la tercera carta
    .counting = { $title }: contar las cartas

## Planes and caps

teacher-plane = Un plano
    .text = Tome tres cartas que no sean un set, como las rodeadas. Complete cada pareja hasta un set, una y otra vez. Acabará con { $plane } cartas: un plano. Se puede colocar de modo que cada fila y cada columna sea un set. También cada diagonal, si se prolonga más allá del borde. Un plano contiene { $plane_sets } sets, y la baraja tiene { $planes } planos.
teacher-cap = Una mano máxima sin sets
    .text = Aquí la baraja entera está dispuesta en { $plane } planos. Entre las { $cap } cartas rodeadas no hay ningún set, pero entre { $too_many } siempre lo hay. Una mano sin sets se llama casquete (cap en inglés). En un plano, el mayor tiene { $plane_cap } cartas. Entre las { $third } cartas que coinciden en una característica, tiene { $third_cap }.
teacher-small-cap = Una mano máxima sin sets
    .text = Entre estas { $cap } cartas no hay ningún set, pero entre { $too_many } siempre lo hay. Una mano sin sets se llama casquete (cap en inglés). En un plano, el mayor tiene { $plane_cap } cartas.
teacher-cap-certain = ¿Cuántas cartas hay que poner para que seguro haya un set?
    .answer = Una más de las que tiene el mayor casquete: { $cap } + 1 = { $too_many }.
teacher-plane-card = ¿Cuántos sets de un plano contienen una carta dada?
    .answer = Cada una de las demás tiene una compañera que completa el set, así que van por parejas: { $plane_others } ÷ 2 = { $through_card }.
teacher-plane-sets = ¿Cuántos sets contiene un plano?
    .answer = Dos cartas fijan la tercera. Así sale cada set en sus 6 órdenes: { $plane } × { $plane_others } ÷ 6 = { $plane_sets }.
teacher-plane-all = ¿Cuántos planos tiene la baraja?
    .answer = Se elige una carta, otra, y una que no forme un set con ellas. En un plano hay { $plane } × { $plane_others } × { $plane_off_line } = { $plane_ways } elecciones así. Son, pues, { $cards } × { $others } × { $off_line } ÷ { $plane_ways } = { $planes } planos.
teacher-cap-plane = ¿Por qué entre { $too_many_in_plane } cartas de un plano siempre hay un set?
    .answer = Si ninguna fila está llena, una carta está sola en la suya. Por ella pasan otros tres sets del plano, que cubren las demás filas. Allí hay cuatro cartas, así que dos están con ella en un mismo set.

## Planets and comets

teacher-planet = Un planeta está en un plano
    .text = Piense en las cartas como puntos y en los sets como rectas. Tres cartas que no son un set están en un solo plano, que tiene { $plane } cartas. Cuatro cartas cualesquiera de un plano son un planeta: o tres de ellas son un set, o son dos parejas cuyas rectas se cortan. En el primer caso, al jugar solo se toma el set.
teacher-planet-nine = Por qué siempre bastan nueve cartas
    .text = Una mano sin sets ni planetas tiene como máximo { $free } cartas, y si tiene { $free }, es un cometa. Una búsqueda por ordenador demuestra ambas cosas. Entre las { $third } cartas que coinciden en una característica, el máximo es solo { $free_in_third }.
teacher-planet-figures =
    .planets = Planetas
    .without-set = Planetas sin ningún set
    .planet-chance = Probabilidad de planeta
    .comets = Cometas
    .comet-chance = Probabilidad de cometa
teacher-planet-picture = Dos rectas que se cortan
    .text = Estas cartas son un plano, y las rodeadas, un planeta. A la pareja de la fila central y a la de la columna central les falta la carta del centro.
teacher-comet-picture = Un cometa suma cero
    .text = Bajo cada carta hay un número por característica ({ $names }), contado desde 0. En cada posición el total es múltiplo de 3, como en un set. Estas nueve cartas no contienen sets ni planetas.
teacher-planet-three-sets = Pon tres sets. ¿Son un cometa las nueve cartas?
    .answer = Sí. Cada característica suma un múltiplo de 3 en cada set, y por tanto también en los tres juntos.
teacher-planet-fourth = Pon tres cartas que no sean un set. ¿Cuántas cartas forman un planeta con ellas?
    .answer = Todas las demás de su plano: { $plane } – 3 = { $fourths }. La mitad de ellas forman un set con dos de las tres.
teacher-planet-ninth = Pon ocho cartas. ¿Cuántas cartas forman un cometa con ellas?
    .answer = Una o ninguna. Solo una carta lleva cada total a un múltiplo de 3, pero puede estar ya en la mesa.
teacher-planet-chance = Saca cuatro cartas sin mirar. ¿Qué probabilidad hay de que sean un planeta?
    .answer = La tercera es una de { $thirds }. Una de ellas forma un set, y entonces sirve cualquier cuarta. Tras cada una de las otras { $left }, solo sirven { $fourths } de { $left }. Son 1 + { $fourths } = { $chances } posibilidades entre { $thirds }.
teacher-planet-last = Se retiran solo sets y cometas hasta que quedan nueve cartas. ¿Tienen que ser un cometa?
    .answer = Sí. En la baraja entera cada característica suma un múltiplo de 3, igual que en todo lo retirado.

## Solitaire

teacher-solitaire = Un juego en el que ya no queda azar
    .text = Todas las cartas están a la vista, así que la mejor puntuación queda fijada al hacer los montones. Para llegar a un set se descartan todas las cartas que tiene encima, y otros sets podían necesitarlas. Por eso el set más cercano no siempre es el mejor.
teacher-solitaire-best = Cómo se halla la mejor solución
    .text = Una posición son tres números: las cartas que quedan en cada montón. Con un montón vacío ya no se consiguen más sets. En cualquier otra posición hay como máximo cuatro jugadas, y cada una lleva a una posición menor. Se empieza, pues, por el final, anotando la mejor puntuación de cada posición. Este método se llama programación dinámica.
teacher-solitaire-figures = La partida entera en cifras
    .depth = Cartas por montón
    .positions = Posiciones
teacher-solitaire-picture = La mejor elección
    .text = Cada fila es un montón, y la carta de arriba está a la izquierda. Sets con una carta en cada montón: { $across }. Máximo en una partida: { $best }. Esos son los rodeados.
teacher-solitaire-most = ¿Cuál es la puntuación más alta que podría permitir un reparto?
    .answer = Es { $depth }, porque cada set se lleva una carta de cada montón.
teacher-solitaire-both = Has encontrado dos sets con una carta en cada montón. ¿Cuándo puedes tomar los dos?
    .answer = Solo si uno está encima del otro en los tres montones. Si se cruzan o comparten una carta, hay que elegir.
teacher-solitaire-positions = ¿Cuántas posiciones tiene una partida?
    .answer = El número de cartas de cada montón va de 0 a { $depth }: { $heights } × { $heights } × { $heights } = { $positions }.
teacher-solitaire-across = ¿Cuántos sets, más o menos, tienen una carta en cada montón?
    .answer = El número de formas de elegir cartas así es { $depth } × { $depth } × { $depth } = { $triples }, y la probabilidad de set es { $chance }. Eso da cerca de { $usual }.
teacher-solitaire-showing = Las cartas de arriba forman un set. ¿Puede convenir dejarlo?
    .answer = No. Si se juega de otro modo, solo el primer set puede usar alguna de esas cartas, y se puede tomar este en su lugar.

## The third card in any group

teacher-third = Una fórmula
    .text = Escriba a·b para el movimiento a seguido del movimiento b, y a⁻¹ para el que deshace a. El movimiento que lleva desde la carta a hasta la carta b es a⁻¹·b. Repetido desde b, lleva a la tercera carta: c = b·a⁻¹·b. Esto vale en todo grupo.
teacher-octa-names = Un grupo, dos nombres
    .text = Los { $half } giros del cubo permutan sus cuatro diagonales principales de todas las formas posibles, y cada uno puede hacerse con o sin reflexión. El grupo de las { $moves } simetrías es, pues, S4 × S2. Una simetría es también una permutación de los tres ejes del cubo, en la que cualquiera de ellos puede invertirse. Así, el mismo grupo es el producto corona S2 $\wr$ S3. De sus { $moves } movimientos, { $twos } tienen orden 2.
teacher-torsor = Ninguna carta es el elemento neutro
    .text = El movimiento de no hacer nada se llama elemento neutro. Para escribir las cartas como movimientos hay que asignárselo a una, pero sirve cualquiera. Aquí la fila de arriba es un set: a, b, c. Con un mismo movimiento g delante de cada carta, se convierte en la de abajo: g·a, g·b, g·c. También es un set, porque g se cancela en el movimiento de una carta a la siguiente. Solo importan los movimientos entre cartas. Una baraja así se llama torsor de su grupo.
teacher-third-table = Una tabla de terceras cartas
    .text = Un mismo movimiento recorre estas { $ring } cartas y vuelve al principio, así que sus terceras cartas están entre ellas. Elija a en el lado izquierdo y b arriba: b·a⁻¹·b está donde se cruzan la fila y la columna. Si vuelve a salir a, las dos no dan un set en ese orden.
teacher-third-identity = Dos alumnos toman cartas distintas como elemento neutro. ¿Encuentran los mismos sets?
    .answer = Sí. Los nombres que dan a las cartas difieren en un mismo movimiento g, que se cancela.
teacher-third-again = Con dos cartas distintas, ¿cuándo vuelve b·a⁻¹·b a ser la carta a?
    .answer = Cuando el movimiento desde a hasta b tiene orden 2. Eso pasa con { $twos } de las { $others } cartas que pueden ser b.
teacher-third-swapped = Intercambia a y b. ¿Sigue la misma carta?
    .answer = Ahora sigue a·b⁻¹·a, que está un paso antes de a, mientras que b·a⁻¹·b está dos pasos después. Solo coinciden si el movimiento tiene orden 3.
teacher-third-first = La primera carta de un set está tapada. ¿Puedes hallarla a partir de b y c?
    .answer = Sí. Leída al revés, la fila también es un set. Por tanto, a = b·c⁻¹·b.

## Geistesblitz and Barabashka

teacher-count = Poner los objetos en fila
    .text = Toda carta se puede leer en una fila de los { $objects } objetos. El primero es la respuesta. Los demás aportan sus características por turno: { $features } objetos al primer dibujo de la carta, los { $features } siguientes al segundo, y así sucesivamente. Filas distintas pueden dar la misma carta, y por eso se divide.
teacher-count-absent = Cartas «ausente»
    .text = Cada uno de los otros { $fewer } objetos aporta una característica. El orden de los dibujos de una carta no importa, así que cada carta sale de { $same_absent } { $same_absent ->
            [one] fila
           *[other] filas
        }: { $line_ups } ÷ { $same_absent } = { $absent }.
teacher-count-present = Cartas «presente»
    .text = La respuesta aparece en la carta tal como es, así que los { $features } últimos objetos de la fila no aportan nada. No importa su orden, ni el de los demás dibujos de la carta. Cada carta sale de { $same_present } filas: { $line_ups } ÷ { $same_present } = { $present }.
teacher-count-formula = Para cualquier tamaño
    .text = Con n dibujos por carta y k características, en la mesa hay N = kn + 1 objetos. Hay N!/(k!·(n–1)!) cartas «presente» y N!/n! cartas «ausente».
teacher-count-sizes = Cartas en barajas de otros tamaños
    .row = { $shown } dibujos, { $features } características
teacher-count-picture = Todas las cartas con una misma respuesta
    .text = Estas { $each } cartas tienen la misma respuesta. Las rodeadas la muestran. Deje que la clase encuentre otras tantas para otro objeto.
teacher-count-line-ups = ¿De cuántas formas se pueden poner en fila los { $objects } objetos?
    .answer = Primero va cualquiera de los { $objects }, luego cualquiera de { $fewer }, y así hasta 1. El producto se escribe { $objects }! y vale { $line_ups }.
teacher-count-all = ¿Cuántas cartas hay en total?
    .answer = Se suman las cartas «presente» y las «ausente»: { $present } + { $absent } = { $cards }.
teacher-count-stack = Con { $stacked_shown } dibujos de { $stacked_features } características hay { $stacked } cartas. Cada una tiene una décima de milímetro de grosor. ¿Qué altura tiene el montón?
    .answer = En milímetros, { $stacked } ÷ 10 = { $millimetres }, es decir, más de { $metres } metros.
