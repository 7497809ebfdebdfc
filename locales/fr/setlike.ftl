### The rules and explanations of the set-like games.

## The page of rules

set-cards = Les cartes
    .count =
        { $count ->
            [one] Il y a { $count } carte.
           *[other] Il y a { $count } cartes.
        }
set-upright = Pose chaque carte avec son petit triangle en haut.
set-what = Qu’est-ce qu’un set ?
set-definition =
    .features = Trois cartes forment un set quand chaque caractéristique est identique sur les trois, ou différente sur les trois.
    .progression = Trois cartes forment un set quand tu peux les aligner de sorte que le mouvement de la première à la deuxième mène aussi de la deuxième à la troisième.
    .product = Trois cartes ou plus forment un set quand leurs mouvements, faits l’un après l’autre dans un certain ordre, ramènent tout au point de départ.
    .quads = Quatre cartes forment un set, ou quad, quand chaque caractéristique est identique sur les quatre, différente sur les quatre, ou identique deux par deux.
    .sum = { $size } cartes forment un set quand leurs mouvements, faits l’un après l’autre dans n’importe quel ordre, ramènent tout au point de départ.
set-features-method = Vérifie chaque caractéristique. Si l’une n’est identique que sur deux cartes, ce n’est pas un set.
set-every-pair = Pour deux cartes quelconques, une seule carte forme un set avec elles.
    .in-order = Pour deux cartes quelconques, une seule carte placée à leur suite forme un set.
set-some-pairs = Certaines paires ne sont suivies d’aucune troisième carte : essaie alors une autre paire.
set-try = Quelle carte vient ensuite pour former un set ?
set-deal = Mélange les cartes et poses-en { $deal } face visible. Le reste forme la pioche, face cachée.
set-deal-all = Mélange, puis pose toutes les cartes face visible.
set-turn = Tout le monde cherche en même temps. Si tu vois un set, crie « Set ! », montre-le et garde ses cartes. Raté ? Les autres essaient d’abord.
set-refill = Après chaque set, complète jusqu’à { $deal } cartes. Si personne ne trouve de set, ajoutes-en { $more }.
set-refill-always = Après chaque set, complète jusqu’à { $deal } cartes. Elles contiennent toujours un set : continue de chercher.
set-end = Quand il ne reste ni carte à poser ni set sur la table, celui qui a le plus de cartes gagne.

## The referee's verdicts and reasons

set-yes = C’est un set
set-no = Ce n’est pas un set
set-completed = La dernière carte, n° { $card }, complète le set
set-size = Un set compte { $size } cartes.
set-size-at-least = Un set compte au moins { $size } cartes.
set-stuck = Aucune carte ne vient ensuite
    .progression = Ce mouvement s’annule lui-même : fait une deuxième fois, il ramène à la première carte.
    .product = Soit ces mouvements s’annulent déjà, soit il faudrait deux fois l’une de ces cartes.
    .sum = Il faudrait deux fois l’une de ces cartes.
set-among =
    { $count ->
        [one] Elles contiennent { $count } set
       *[other] Elles contiennent { $count } sets
    }
    .reason = Les cartes { $cards } forment un set. { $reason }
set-none-among = Elles ne contiennent aucun set
    .reason = Aucun groupe de { $size } de ces cartes ne forme un set, quel que soit l’ordre.
set-no-order = Aucun autre ordre ne convient.
set-same-move = C’est deux fois le même mouvement : { $first }.
set-other-move = Premier mouvement : { $first }. Le deuxième est différent : { $second }. { set-no-order }

## Set and Quads

feature-count =
    { $count ->
        [one] Elles diffèrent par { $count } caractéristique :
       *[other] Elles diffèrent par { $count } caractéristiques :
    }
feature =
    .count = nombre
    .color = couleur
    .mark = signe
    .pattern = motif
    .shading = remplissage
    .shape = forme
    .border = cadre
    .tilt = inclinaison
feature-mark =
    .cross = croix
    .moon = lune
    .lightning = éclair
split-same = tous pareils
    .reason = Pareil sur toutes les cartes : { $features }.
split-different = tous différents
    .reason = Différent sur chaque carte : { $features }.
split-pairs = deux par deux
    .reason = Pareil deux par deux : { $features }.
split-two-alike = seuls deux pareils
    .reason = Pareil sur deux cartes seulement : { $features }.
split-three-alike = seuls trois pareils
    .reason = Pareil sur trois cartes seulement : { $features }.

## The values of their features, as plain labels

value-red = rouge
value-green = vert
value-purple = violet
value-blue = bleu
value-yellow = jaune
value-orange = orange
value-teal = turquoise
value-pink = rose
value-brown = marron
value-grey = gris
value-white = blanc
value-black = noir
value-solid = plein
value-striped = rayé
value-open = vide
value-diamond = losange
value-squiggle = vague
value-oval = ovale
value-heart = cœur
value-star = étoile
value-circle = cercle
value-square = carré
value-triangle = triangle
value-unframed = nu
value-framed = encadré
value-dotted = pointillé
value-level = horizontal
value-rising = montant
value-falling = descendant

## What a card shows, in captions and filters. A caption is parted at its commas.

shown-at = { $place } : { $shows }
shown-place =
    .top = en haut
    .top-right = en haut à droite
    .right = à droite
    .bottom-right = en bas à droite
    .bottom = en bas
    .bottom-left = en bas à gauche
    .left = à gauche
    .top-left = en haut à gauche
    .middle = au centre

## ProSet

proset-shown = Chacune montre quelques-uns des six points, et chaque point a sa place.
proset-definition = Trois cartes ou plus forment un set quand chaque point y figure un nombre pair de fois, ou pas du tout.
proset-even = Chaque point figure un nombre pair de fois : tous vont par deux.
proset-odd = Un point reste sans partenaire : { $places }.
proset-place =
    .top-left = en haut à gauche
    .top-right = en haut à droite
    .middle-left = au milieu à gauche
    .middle-right = au milieu à droite
    .bottom-left = en bas à gauche
    .bottom-right = en bas à droite
proset-dot = un point
proset-no-dot = pas de point
