### Geistesblitz and Barabashka.

## The objects

barabashka-ghost = fantôme
    .gender = masculine
    .object = le fantôme
barabashka-chair = fauteuil
    .gender = masculine
    .object = le fauteuil
barabashka-book = livre
    .gender = masculine
    .object = le livre
barabashka-bottle = bouteille
    .gender = feminine
    .object = la bouteille
barabashka-mouse = souris
    .gender = feminine
    .object = la souris
barabashka-duck = canard
    .gender = masculine
    .object = le canard
barabashka-umbrella = parapluie
    .gender = masculine
    .object = le parapluie
barabashka-fish = poisson
    .gender = masculine
    .object = le poisson
barabashka-teapot = théière
    .gender = feminine
    .object = la théière
barabashka-bear = ours
    .gender = masculine
    .object = l’ours
barabashka-towel = serviette
    .gender = feminine
    .object = la serviette
barabashka-brush = brosse
    .gender = feminine
    .object = la brosse
barabashka-frog = grenouille
    .gender = feminine
    .object = la grenouille
barabashka-bathtub = baignoire
    .gender = feminine
    .object = la baignoire

## Their colours

barabashka-ending =
    { $gender ->
        [feminine] e
       *[masculine] { "" }
    }
barabashka-white =
    { $gender ->
        [feminine] blanche
       *[masculine] blanc
    }
barabashka-red = rouge
barabashka-blue = bleu{ barabashka-ending }
barabashka-green = vert{ barabashka-ending }
barabashka-grey = gris{ barabashka-ending }
barabashka-yellow = jaune
barabashka-purple =
    { $gender ->
        [feminine] violette
       *[masculine] violet
    }
barabashka-orange = orange
barabashka-pink = rose
barabashka-brown = marron
barabashka-black = noir{ barabashka-ending }
barabashka-teal = turquoise
barabashka-recolored = couleur { $number }

## Their patterns

barabashka-plain = sans motif
    .with = sans motif
barabashka-striped = à rayures
    .with = à rayures
barabashka-dotted = à pois
    .with = à pois
barabashka-checked = à damier
    .with = à damier
barabashka-zigzag = à zigzags
    .with = à zigzags
barabashka-starry = à étoiles
    .with = à étoiles
barabashka-ringed = à anneaux
    .with = à anneaux
barabashka-grid = à quadrillage
    .with = à quadrillage
barabashka-hearts = à cœurs
    .with = à cœurs
barabashka-crosses = à croix
    .with = à croix

## An object with its colour and pattern

barabashka-item = { $shape } { $color } { $pattern }
    .the = { $object } { $color } { $pattern }

## Why an object is right or wrong

barabashka-grab = Attrape { $object } !
    .own = Attrape cet objet : { $name }
barabashka-leave = N’attrape pas { $object } !
    .own = N’attrape pas cet objet : { $name }.
barabashka-trap = Un piège : n’attrape pas { $object } !
    .own = Un piège ! Pas cet objet : { $name }
barabashka-exact = { $item } est sur la carte, exactement comme sur la table.
    .own = Un objet est sur la carte exactement comme sur la table : { $name }.
barabashka-left = Il ne reste que { $item }.
    .own = Il ne reste qu’un objet : { $name }.
barabashka-instead = La bonne réponse est { $item }.
    .own = Voici la bonne réponse : { $name }.
barabashka-none-exact = Rien n’est identique.
barabashka-other-exact = La carte montre un autre objet à l’identique.
barabashka-all-others = Barre chaque objet qui est sur la carte.
barabashka-on-card = Cet objet est sur la carte.

## What players compare

barabashka-by-shape = forme
    .same = même forme
    .cross = Pour la forme, barre { $objects }.
    .own = Pour la forme, barre : { $names }.
barabashka-by-color = couleur
    .same = même couleur
    .cross = Pour la couleur, barre { $objects }.
    .own = Pour la couleur, barre : { $names }.
    .shown = Sa couleur est sur la carte.
    .wrong = La carte montre cet objet, mais dans la mauvaise couleur.
barabashka-by-pattern = motif
    .same = même motif
    .cross = Pour le motif, barre { $objects }.
    .own = Pour le motif, barre : { $names }.
    .shown = Son motif est sur la carte.
    .wrong = La carte montre cet objet, mais avec le mauvais motif.
barabashka-by-letter = lettre
    .same = même lettre
    .cross = Pour la lettre, barre { $objects }.
    .own = Pour la lettre, barre : { $names }.
    .shown = Sa lettre est sur la carte.
    .wrong = La carte montre cet objet, mais avec la mauvaise lettre.
barabashka-by-word = mot
    .same = un même mot
    .all = tous les mêmes mots
    .cross = Barre chaque objet dont un mot est sur la carte.
    .shown = Un de ses mots est sur la carte.
    .wrong = La carte ne montre qu’un de ses mots.
barabashka-by-sign = signe
    .same = un même signe
    .all = tous les mêmes signes
    .cross = Barre chaque objet dont un signe est sur la carte.
    .shown = Un de ses signes est sur la carte.
    .wrong = La carte ne montre qu’un de ses signes.
barabashka-or = { $first } ou { $last }
barabashka-figure =
    .card = carte
    .table = table
    .left = il reste

## The page of rules

barabashka-rules = Chaque carte désigne un seul de ces objets. Attrape-le avant les autres !
    .set-up = Pose les objets au milieu : des jouets ou des figurines en papier suffisent. Mélange les cartes et empile-les face cachée.
    .turn = Retourne une carte. Chacun attrape vite un seul objet. Si tu as le bon, tu gagnes la carte. Raté ? Glisse une carte gagnée sous la pile. Remets les objets en place.
    .end = Quand la pile est vide, celui qui a le plus de cartes gagne. En solo, bats ton record en 100 secondes.
    .try = Quel objet attrapes-tu pour cette carte ? Cherche d’abord, puis mets la page à l’envers.
barabashka-legend =
    .patterns = Un motif par couleur :
    .letters = Une lettre par couleur :
barabashka-rule-match = 1. Cherche un objet identique
    .text = La carte montre-t-elle un objet comme sur la table ({ $same }) ? Alors attrape-le.
barabashka-rule-cross = 2. Rien d’identique ? Barre
    .text = S’il n’y en a pas, barre dans ta tête chaque objet qui a un point commun avec la carte ({ $same }). Il en reste un seul : attrape-le.
barabashka-rule-only-match = Cherche un objet identique
    .text = Chaque carte montre un objet comme sur la table ({ $same }). Attrape-le.
barabashka-rule-only-cross = Barre jusqu’au dernier objet
    .text = Barre dans ta tête chaque objet qui a un point commun avec la carte ({ $same }). Il en reste un seul : attrape-le.
barabashka-rule-missing = Trouve ce qui manque
    .text = Chaque carte montre tous les objets sauf un. Attrape celui qui manque.

## Reading what people type

barabashka-typed =
    .ghost = spectre
    .chair = chaise
    .mouse = souriceau
    .umbrella = ombrelle
    .towel = torchon
    .brush = brosse à cheveux
    .frog = crapaud
    .bathtub = bain
    .purple = mauve
    .plain = uni
    .striped = rayé
    .dotted = à points
    .checked = à carreaux
