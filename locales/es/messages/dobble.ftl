### Dobble.

## The size of a Dobble deck

too-few-symbols = dos cartas de { $per_card } símbolos necesitan { $fewest }, y esta baraja tiene { $count }
    .form =
        tiene { $count } { $count ->
            [one] símbolo
           *[other] símbolos
        }, y solo para dos cartas de { $per_card } ya hacen falta { $fewest }
    .remedy = dé más símbolos, cada uno en su propia fila o archivo: { $whole } forman una baraja completa
    .remedy-form =
        añada más imágenes, o más palabras, una en cada línea: { $whole } forman una baraja completa{ $per_card ->
            [3] { "" }
           *[other] ; o elija menos en { KEY("dobble.symbols_per_card") }
        }
symbols-give-no-whole-deck = { $given } símbolos dan { $cards } cartas de { $per_card } símbolos
built-in-pictures-fill =
    sus { $given } símbolos y { $spare } { $spare ->
        [one] imagen incluida
       *[other] imágenes incluidas
    } dan { $cards } cartas de { $per_card } símbolos
more-rows-take-their-places = si añadiera { $more } más, las cartas mostrarían solo los suyos
row-is-past-the-size = sobra para cartas de { $per_card } símbolos
more-symbols-give = con { $more } más, { $whole } en total, saldrían { $whole } cartas de { $size } símbolos
too-few-symbols-on-a-card = { $size } es un número de símbolos demasiado bajo para una carta
too-many-symbols-on-a-card = { $size } símbolos por carta superan el límite de { $most }
no-such-plane = ninguna baraja tiene { $size } símbolos por carta: no existe un plano proyectivo de orden { $order }
no-known-plane = no se conoce ninguna baraja con { $size } símbolos por carta: nadie ha encontrado un plano proyectivo de orden { $order }

## Naming and choosing Dobble's cards

unknown-symbol = `{ $text }` no está en ninguna carta de esta baraja
too-few-symbols-in-code = `{ $code }` no designa una sola carta
    .remedy = indique su número, o al menos dos de sus símbolos, como { $example }
no-card-has-these-symbols = ninguna carta tiene todos los símbolos de `{ $code }`
    .remedy = revise los símbolos; bastan dos cualesquiera para designar una carta
referee-needs-two-cards = en Dobble, el árbitro compara dos cartas
    .remedy = indique dos, cada una por su número o por dos de sus símbolos con un + en medio
too-few-cards-for-dobble = no se puede jugar al Dobble con menos de dos cartas
    .remedy = elija más cartas
    .remedy-command = elija más cartas, u omita --where
