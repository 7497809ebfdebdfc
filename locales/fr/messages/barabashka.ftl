### Barabashka.

## The size of the game

too-few-items-or-features = { $value }, c’est trop peu
    .remedy = prenez un nombre entier à partir de 1
# Part of the messages below.
items-and-features =
    { $shown } { $shown ->
        [one] objet
       *[other] objets
    } par carte et { $features } { $features ->
        [one] critère
       *[other] critères
    }
too-many-true-items = avec { items-and-features }, il faut { $needed } objets, et la limite est de { $most }
    .remedy = réduisez { KEY("barabashka.items_per_card") } ou { KEY("barabashka.features") }
too-many-cards-to-number = avec { items-and-features }, il y a trop de cartes pour les numéroter : la limite est 2^128 - 1 (u128)
    .form = avec { items-and-features }, il y a trop de cartes pour les numéroter
    .remedy = { too-many-true-items.remedy }

## The true items

no-such-game-box = il n’y a pas de boîte { $value } de Geistesblitz
    .remedy = prenez 1 ou 2
wrong-number-of-true-items = avec { items-and-features }, il faut { $needed } objets sur la table, et non { $count }
    .form = avec { items-and-features }, il faut { $needed } objets sur la table, et ce jeu en définit { $count }
    .remedy = indiquez-en { $needed }, ou modifiez { KEY("barabashka.items_per_card") } ou { KEY("barabashka.features") }
    .remedy-form = modifiez { KEY("barabashka.items_per_card") } ou { KEY("barabashka.features") }
wrong-number-of-item-values =
    cet objet a { $count } { $count ->
        [one] valeur
       *[other] valeurs
    } au lieu de { $needed }
    .form =
        un objet de ce jeu a { $count } { $count ->
            [one] critère
           *[other] critères
        } au lieu de { $needed }
    .remedy = donnez une valeur par critère : forme, couleur, motif, etc.
    .remedy-form = modifiez { KEY("barabashka.features") }
items-name-is-a-number = `{ $name }` pourrait passer pour le numéro d’une carte
    .remedy = mettez une lettre dans le nom
no-pictures-for-items = les images montrent trois critères au plus, et dix objets sont intégrés
    .remedy = prenez style = "text", ou indiquez vos propres `items` avec leurs [shapes]
    .remedy-form = choisissez les signes ou les mots dans { KEY("barabashka.style") }, ou { too-many-true-items.remedy }
patterns-drawn-alike = deux motifs sont dessinés comme `{ $pattern }`
    .form = deux objets auraient le même motif
    .remedy = donnez à chacun le sien sous [patterns] ; au-delà de dix objets, prenez style = "words"
    .remedy-form = choisissez les mots dans { KEY("barabashka.style") }

## Naming and choosing cards

too-few-items-named = `{ $text }` n’est pas une carte entière
    .remedy =
        nommez chaque critère de { $count ->
            [one] son objet
           *[other] ses { $count } objets, un objet après l’autre
        }, comme dans "{ $example }"
# $feature counts from 0.
card-repeats-a-value =
    `{ $card }` répète { $feature ->
        [0] une forme
        [1] une couleur
        [2] un motif
       *[other] la valeur d’un critère
    }
    .remedy = regardez de nouveau la carte : aucune carte de ce jeu ne montre cela
card-shows-two-true-items = `{ $card }` montre plus d’un objet tel qu’il est sur la table
    .remedy = { card-repeats-a-value.remedy }
card-uses-an-item-twice = `{ $card }` emprunte deux critères à l’objet `{ $item }`
    .remedy = { card-repeats-a-value.remedy }
referee-needs-one-card = à Barabashka, l’arbitre lit une seule carte à la fois
    .remedy = nommez une seule carte ; mettez entre guillemets une description qui a des espaces
# $spread is $most less $fewest.
sample-not-balanced =
    ces cartes ne permettent pas d’échantillon équilibré ; dans le meilleur, chaque objet est la réponse { $spread ->
        [0] { $most }
       *[other] de { $fewest } à { $most }
    } fois, et elle est visible sur { $present } { $present ->
        [one] carte
       *[other] cartes
    } et absente sur { $absent }
