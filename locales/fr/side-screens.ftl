### The screens of Planet and Solitaire. The English file explains the variables.

## Planet

planet-help =
    Neuf cartes contiennent toujours un set, une planète ou une comète. Prends ce que tu vois en premier. Celui
    qui a le plus de cartes gagne.
planet-rule-set = Un set : trois cartes où chaque caractéristique est partout identique, ou partout différente.
planet-rule-planet = Une planète : deux paires auxquelles manque la même carte pour faire un set.
planet-rule-comet = Une comète : les neuf, si chaque caractéristique les répartit en 3‑3‑3, 4‑4‑1, 5‑2‑2, 6‑3‑0, 7‑1‑1 ou 9‑0‑0.
planet-search = Choisis un set ou une planète, ou annonce une comète.
planet-call-comet = Comète !
planet-found =
    { $kind ->
        [set] Un set !
        [planet] Une planète !
       *[comet] Une comète !
    }
planet-whose = Qui a trouvé ? Touche l’équipe, ou tape son numéro.
planet-next = Cherche encore.
planet-three = Ce n’est pas un set. Ajoute une quatrième carte pour une planète.
planet-only-set = { $letters } forment un set. Ne prends que ces trois-là.
planet-miss = Ce n’est pas une planète.
comet-miss = Ce n’est pas une comète.
planet-hint =
    { $kind ->
        [set] Il y a un set.
        [planet] Il n’y a pas de set, mais il y a une planète.
       *[comet] Il n’y a ni set ni planète. Compte pour chaque caractéristique !
    }
planet-hint-cards = On y trouve { $letters }.
planet-needs = a besoin de
planet-why = Il manque la même carte aux deux paires.
planet-why-not = Quelles que soient les deux paires, il leur manque des cartes différentes.
planet-why-set = Chaque caractéristique est partout identique, ou partout différente.
comet-why = Pour chaque caractéristique, les effectifs sont égaux, ou diffèrent de 3, 6 ou 9.
comet-why-not = Les effectifs doivent être égaux, ou différer de 3, 6 ou 9. Ce n’est pas le cas pour : { $features }.
feature-passes = convient
feature-fails = ne convient pas

## Solitaire

solitaire-help =
    Prends des sets qui ont une carte dans chaque pile. Toutes les cartes placées avant sont jetées : prévois
    la suite. À la fin, compare ton score à la meilleure solution.
solitaire-depth = Cartes par pile
solitaire-pile = Pile { $number }
solitaire-score = Sets : { $count }
solitaire-search = Choisis une carte dans chaque pile.
solitaire-cost = Les cartes placées avant sont jetées.
solitaire-miss = Ce n’est pas un set. Change une carte.
solitaire-give-up = Terminer
solitaire-none-left = Il ne reste aucun set.
solitaire-result = Tes sets : { $score }. Meilleure solution : { $best }.
solitaire-perfect = Impossible de faire mieux !
solitaire-watch = Voir la solution
solitaire-same-deal = Rejouer cette donne
solitaire-step = Meilleure solution : set { $number } sur { $all }.
solitaire-back = Précédent
solitaire-forward = Suivant
solitaire-return = Retour à ma partie
