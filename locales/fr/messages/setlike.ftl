### Set-like games.

## Cards and sets

code-names-no-card = `{ $code }` n’est pas une carte de ce jeu
    .remedy = donnez un numéro de 1 à { $last }, ou un code comme { $example }
no-set-among-chosen = { $count ->
        [one] une seule carte ne contient aucun set de { $size } cartes
       *[other] aucun set de { $size } cartes n’a été trouvé parmi les { $count } cartes choisies
    }
    .remedy = choisissez plus de cartes, ou d’autres cartes
no-planet-among-chosen = parmi les cartes choisies, on n’en a pas trouvé neuf avec une planète et sans set
    .remedy = choisissez plus de cartes : pour Planète, chaque caractéristique doit varier
too-many-cards-to-list-sets = { $count } cartes, c’est trop pour énumérer leurs sets
    .remedy = indiquez-en au plus { $most } ; `deckpress info` compte les sets du jeu entier
    .remedy-form = choisissez-en au plus { $most }
too-many-orders = { $count } cartes de ce groupe ont trop d’ordres possibles pour les essayer tous
    .remedy = vérifiez moins de cartes ; avec dix, c’est toujours possible

## Set

the-border = le cadre
color-too-pale-for-shadings = la couleur `{ $name }` est trop claire pour que les formes vides et rayées se voient
    .remedy = choisissez une couleur plus foncée
not-three-values = une caractéristique de Set a trois valeurs, et non { $count }
    .remedy = donnez-en trois, comme dans { $example }
unknown-set-feature = { $text } n’est pas une caractéristique de Set
not-a-choice-of-features = { $text } n’est pas un choix de caractéristiques
    .form = dans Set, au moins une caractéristique doit varier
choose-set-features = écrivez un nombre de 1 à 6, ou une liste prise dans { $features }
    .form = cochez-en au moins une sous { KEY("set.features") }

## Features of one's own

key-needs-values = `{ $key }` ne sert qu’à vos propres caractéristiques, et il n’y en a pas
    .remedy = retirez-le, ou donnez vos caractéristiques sous `values`, comme dans `deckpress new faces`
    .remedy-form = retirez-le
key-beside-values = `{ $key }` sert aux cartes à formes, mais celles-ci ont leurs propres `values`
    .remedy = retirez `{ $key }`, ou bien `values`
feature-count-wrong = un jeu a de 1 à { $most } caractéristiques, et non { $count }
    .remedy = donnez à chacune une ligne avec son nom et ses valeurs ; trois ou quatre font un bon jeu
feature-has-no-name = une caractéristique n’a pas de nom
    .remedy = donnez-lui-en un, comme `chapeau`
feature-name-taken = une caractéristique ne peut pas s’appeler `{ $name }` : ce mot désigne déjà le numéro ou le code de chaque carte
    .remedy = choisissez un autre nom, comme `nombre` ou `signe`
feature-name-has-sign = on ne pourrait pas choisir des cartes selon `{ $name }`, car ce nom contient un signe égal
    .remedy = nommez la caractéristique sans ce signe
feature-repeated = deux caractéristiques s’appellent `{ $name }`
    .remedy = donnez à chacune son propre nom
value-count-wrong = la caractéristique `{ $feature }` demande { $size } valeurs, et non { $count }
    .remedy = donnez-en trois pour Set et quatre pour Quads ; l’une peut être "", qui ne montre rien
    .remedy-form = remplissez ou videz ses cases jusqu’à en avoir { $size }
value-not-text = une valeur est un texte entre guillemets, ou une image avec son nom
    .remedy = écrivez "bonnet.svg", "1,5" ou {"{"} picture = "1.png", name = "bonnet" {"}"}
values-empty = plusieurs valeurs de `{ $feature }` sont vides
    .remedy = donnez à chacune une image, un émoji ou un mot ; une seule peut ne rien montrer
value-repeated = deux valeurs de `{ $feature }` s’appellent `{ $name }`
    .remedy = changez-en une, ou nommez son image comme dans {"{"} picture = "1.png", name = "bonnet" {"}"}
    .remedy-form = changez-en une, ou donnez-lui un autre nom
base-is-no-picture = `{ $text }` n’est pas une image, et ne peut donc pas servir de base
    .remedy = prenez un fichier d’image ou un émoji
unknown-layer = il n’y a pas d’image intégrée `{ $text }`
layer-page-differs = la page de `{ $name }` n’a pas la forme de celle du premier calque : elle est centrée, et peut être mal placée ; enregistrez tous les calques à la même taille
layer-repeated = `{ $name }` est déjà un calque de la caractéristique `{ $feature }`, au même endroit
    .remedy = prenez une autre image, ou placez les caractéristiques côte à côte
values-same = les valeurs `{ $first }` et `{ $second }` de `{ $feature }` sont identiques { $ink ->
        [mono] en noir et blanc
       *[color] sur la carte
    }
    .remedy = donnez à l’une une image d’une autre forme
values-alike = les valeurs `{ $first }` et `{ $second }` de `{ $feature }` se ressemblent ; agrandissez-en une, ou donnez-lui une autre forme
values-hidden = le calque `{ $other }` empêche de voir si `{ $feature }` vaut `{ $first }` ou `{ $second }`
    .remedy = donnez-lui un fond transparent, changez l’ordre des caractéristiques, ou placez-les côte à côte
values-nearly-hidden = avec le calque `{ $other }`, on voit mal si `{ $feature }` vaut `{ $first }` ou `{ $second }` ; déplacez-le, ou changez l’ordre des caractéristiques

## A group's name or generators

group-not-given-once = un groupe demande soit `name`, soit `generators`
    .form = le jeu demande un groupe, et un seul
    .remedy = sous [group], écrivez name = "D5" ou generators = ["(1 2 3)", "(1 2)"]
    .remedy-form = écrivez un nom comme D5 sous { KEY("group.name") }
unknown-group = `{ $name }` n’est pas un groupe connu
    .remedy = utilisez Zn, Dn, Sn, An, Q8 ou S2 wr Sn avec un nombre pour n, un produit comme Z2^3 x S3, ou `generators`
    .remedy-form = utilisez Zn, Dn, Sn, An, Q8 ou S2 wr Sn avec un nombre pour n, ou un produit comme Z2^3 x S3
group-has-one-element = ce groupe n’a qu’un élément, et donc aucun set
    .remedy = choisissez un groupe plus grand
group-has-too-many-elements = ce groupe est trop grand : la limite est de { $most } éléments
    .remedy = choisissez un groupe plus petit, ou moins de générateurs
    .remedy-form = { group-has-too-many-points.remedy }
group-has-too-many-points = ce groupe est trop grand : il peut déplacer au plus { $most } points
    .remedy = choisissez un groupe plus petit
dial-too-large = Z{ $order } est trop grand : il faudrait un cadran de plus de { $most } graduations
    .remedy = allez jusqu’à Z{ $most }, ou prenez un nombre à petits facteurs, comme Z105 ou Z360
generator-count-out-of-range = { $count ->
        [0] aucun générateur n’est donné
       *[other] { $count } générateurs sont donnés
    }
    .remedy = donnez-en de 1 à { $most }
not-a-cycle = `{ $text }` n’est pas un cycle
not-a-point = `{ $text }` n’est pas un point
point-repeated = le point { $text } figure deux fois
cycle-ambiguous = `{ $text }` peut désigner un point ou deux
write-separate-cycles = écrivez des cycles disjoints des points 1 à { $most }, avec des espaces entre les points, comme dans "(1 2 3)(4 5)"

## A group's rule and style

no-sets-under-any-rule = ce groupe n’a de set avec aucune règle : un set compte trois cartes
no-progression-sets = ce groupe n’a aucun set avec rule = "progression", car chaque mouvement s’annule lui-même ; rule = "product" lui convient
    .form = ce groupe n’a aucun set avec la règle `Deux fois le même mouvement`, car chaque mouvement s’annule lui-même ; la règle `Les mouvements s’annulent` lui convient
no-product-sets = ce groupe n’a aucun set avec rule = "product" ; rule = "progression" lui convient
    .form = ce groupe n’a aucun set avec la règle `Les mouvements s’annulent` ; la règle `Deux fois le même mouvement` lui convient
no-sum-sets = ce groupe n’a aucun set de cette taille, car aucune main de cette taille n’a une somme nulle ; changez `set_size`
    .form = ce groupe n’a aucun set de cette taille, car aucune main de cette taille n’a une somme nulle ; changez { KEY("group.set_size") }
no-set-of-three = ce jeu n’a aucun set de trois cartes
choose-another-group = choisissez un autre groupe ou une autre règle
group-not-abelian = la règle de la somme demande un groupe abélien, or dans celui-ci l’ordre de deux mouvements compte
    .form = la règle `Somme nulle` demande un groupe abélien, or dans celui-ci l’ordre de deux mouvements compte
    .remedy = choisissez un groupe comme "Z7" ou "Z3^3", ou écrivez rule = "product"
    .remedy-form = choisissez un groupe comme Z7 ou Z3^3, ou la règle `Les mouvements s’annulent`
group-too-small-for-sums = un set compte au moins { $least } cartes, et ce groupe n’en a que { $order }
    .remedy = { group-has-one-element.remedy }
set-size-without-sum = seule la règle de la somme prend `set_size`
    .remedy = écrivez rule = "sum", ou retirez `set_size`
set-size-exceeds-group = un set ne peut pas compter { $size } cartes : ce groupe n’en a que { $order }
set-size-out-of-range = { $size } est hors limites pour `set_size`
    .form = { $size } est hors limites pour { KEY("group.set_size") }
choose-set-size = donnez à `set_size` une valeur de { $least } à { $most }
    .form = choisissez un nombre de { $least } à { $most } sous { KEY("group.set_size") }
style-cannot-show-group = cette représentation ne peut pas montrer ce groupe : les cadrans demandent des facteurs cycliques, et il y a au plus { $wires } fils
    .remedy = utilisez style = "beads"
    .remedy-form = choisissez `Perles` sous { KEY("group.style") }
clocks-cannot-show-group = cette représentation ne peut pas montrer ce groupe : les fils à cadrans demandent un groupe comme Q8, dont les points forment au plus { $wires } fils qui font un tour en 2 à { $steps } pas
    .remedy = { style-cannot-show-group.remedy }
    .remedy-form = { style-cannot-show-group.remedy-form }
