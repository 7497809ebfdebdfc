### Dobble.

## The size of a Dobble deck

too-few-symbols = deux cartes de { $per_card } symboles en demandent { $fewest }, et ce jeu en a { $count }
    .form =
        vous avez { $count } { $count ->
            [one] symbole
           *[other] symboles
        }, et il en faut déjà { $fewest } pour deux cartes de { $per_card }
    .remedy = donnez plus de symboles, chacun sur sa ligne ou dans son fichier : { $whole } font un jeu complet
    .remedy-form =
        ajoutez des images, ou des mots à raison d’un par ligne : { $whole } font un jeu { $per_card ->
            [3] complet
           *[other] complet ; ou réduisez { KEY("dobble.symbols_per_card") }
        }
symbols-give-no-whole-deck = { $given } symboles donnent { $cards } cartes de { $per_card } symboles
built-in-pictures-fill =
    vos { $given } symboles et { $spare } { $spare ->
        [one] image intégrée
       *[other] images intégrées
    } donnent { $cards } cartes de { $per_card } symboles
more-rows-take-their-places = si vous en ajoutiez { $more }, les cartes ne montreraient que les vôtres
row-is-past-the-size = est de trop pour des cartes de { $per_card } symboles
more-symbols-give =
    { $more } de plus, soit { $whole } en tout, { $more ->
        [one] donnerait
       *[other] donneraient
    } { $whole } cartes de { $size } symboles
too-few-symbols-on-a-card = { $size }, c’est trop peu de symboles pour une carte
too-many-symbols-on-a-card = { $size } symboles par carte dépassent la limite de { $most }
no-such-plane = aucun jeu n’a { $size } symboles par carte : il n’existe pas de plan projectif d’ordre { $order }
no-known-plane = on ne connaît aucun jeu à { $size } symboles par carte : personne n’a trouvé de plan projectif d’ordre { $order }

## Naming and choosing Dobble's cards

unknown-symbol = `{ $text }` n’est sur aucune carte de ce jeu
too-few-symbols-in-code = `{ $code }` ne désigne pas une seule carte
    .remedy = donnez son numéro, ou au moins deux de ses symboles, comme { $example }
no-card-has-these-symbols = aucune carte n’a tous les symboles de `{ $code }`
    .remedy = vérifiez les symboles ; deux suffisent pour désigner une carte
referee-needs-two-cards = au Dobble, l’arbitre compare deux cartes
    .remedy = nommez-en deux, chacune par son numéro ou par deux de ses symboles séparés par +
too-few-cards-for-dobble = on ne peut pas jouer au Dobble avec moins de deux cartes
    .remedy = choisissez plus de cartes
    .remedy-command = choisissez plus de cartes, ou omettez --where
