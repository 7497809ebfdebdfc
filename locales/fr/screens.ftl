### The screens that the web page and the small pages share.

storage-refused =
    Ce navigateur ne gardera pas votre travail. Enregistrez-le avant de fermer ou de recharger la page.
card-label = Carte { $number } : { $shows }
undo = Annuler

## The checklist

finder-heading = Prenez une carte et touchez ce qu’elle montre
finder-label = Les objets, dans toutes les couleurs
finder-help =
    Touchez ses objets dans leurs couleurs, dans n’importe quel ordre. Leur taille et leur place ne comptent
    pas.
tick-heading = Cochez les cartes que vous avez
tick-help = Cochez chaque carte dans la liste. Les flèches déplacent, la barre d’espace coche.
ticked = Cochée : { $shows }.
unticked = Décochée : { $shows }.
ticked-already =
    Vous avez déjà coché celle-ci : { $shows }. Une boîte contient chaque carte une seule fois : regardez à
    nouveau.
no-such-card = Aucune carte ne montre ceci : { $shows }. Regardez ses couleurs et recommencez.
undone = Votre dernière modification est annulée.
cleared = Toutes les coches sont effacées.
bring-back = Les rétablir
jump-to = Aller à un groupe de cartes
doubtful = vérifier { $number }
owned-count = Vous en avez { $owned } sur { $all }
box-holds = Une boîte complète contient { $count } cartes.
slip-shown =
    Cartes cochées qui montrent « { $object } » dans sa vraie couleur : { $count }. Une boîte en a
    { $usual }.
slip-absent = Cartes cochées qui ne montrent rien de « { $object } » : { $count }. Une boîte en a { $usual }.
slip-advice = Il y a peut-être une erreur : comparez celles marquées « vérifier » avec vos cartes.
box-agrees =
    Les totaux sont ceux d’une boîte complète. Ils ne révèlent pas une carte cochée avec ses deux couleurs
    inversées.
hidden-cards =
    Votre liste compte { $digits } autres cartes, trop pour les afficher. « Effacer » les laisse, et
    « Enregistrer » les garde.
claim-ticks = Reprendre les coches ({ $count }) que ce navigateur garde sous le nom « { $name } »
save-list = Enregistrer owned.txt
load-list = Charger une liste
clear-ticks = Effacer
list-ticked =
    { $count ->
        [one] La seule carte de votre liste est cochée.
       *[other] Les { $count } cartes de votre liste sont cochées.
    } Corrigez la liste ici, puis enregistrez-la de nouveau.
list-loaded =
    { $file } contient { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
list-not-plain =
    { $file }, ligne { $line } : ce n’est ni le numéro ni le code d’une carte de cette page. Corrigez-la, ou
    passez le fichier avec --owned à deckpress checklist, qui lit toutes les listes.
print-the-rest =
    Pour imprimer le reste, enregistrez la liste dans le dossier où vous tapez les commandes, puis tapez :

## Finding sets

table-label = Les cartes sur la table
pick-any-order = Choisis ses cartes dans n’importe quel ordre.
a-set = Un set !
set-again = Tu as déjà celui-là.
not-a-set = Ce n’est pas un set. Change une carte, ou efface ton choix.
not-a-set-yet = Ces { $count } cartes ne forment pas un set. Ajoute une carte, ou efface ton choix.
pick-more =
    { $count ->
        [one] Pas encore un set : choisis encore une carte.
       *[other] Pas encore un set : choisis encore { $count } cartes.
    }
here-is-one = En voici un : { $letters }.
all-found = Tu les as tous trouvés : redistribue !
sets-found = Sets : { $found } sur { $all }
clear-pick = Effacer
show-one = En montrer un
new-deal = Nouvelle donne

## Why a pick is right or wrong

why-label = Pourquoi
why-not = Pourquoi pas ?
why-lacks = Ces cartes ne forment pas un set. Il leur en faut une de plus, comme ici :
pair-in-set = { $letters } font partie d’un set sur la table, mais pas avec { $other }.
part-of-set = { $letters } font partie d’un set sur la table, qui compte d’autres cartes.
none-in-set = Aucun set sur la table ne contient deux de ces cartes.

## Grabbing

objects-label = Les objets à attraper
grab-help =
    Attrape l’objet que la carte montre tel qu’il est. S’il n’y en a pas, attrape celui dont elle ne montre
    rien.
drill-help = Clique, touche ou appuie sur sa touche. Juste : +1. Faux : −1, mais jamais moins de 0.
start = Commencer
score = Score
seconds = s
right = Bravo !
wrong = Non.
missed = Tu as raté celle-ci.
time-up = Le temps est écoulé. Ton score : { $score }.

## Matching

pair-label = Deux cartes avec un symbole en commun
match-help =
    Trouve le seul symbole qui est sur les deux cartes. Clique dessus, touche-le, ou utilise les flèches et
    Entrée.
match-drill-help = Juste : +1. Faux : −1, mais jamais moins de 0.
both-show = Les deux cartes montrent « { $label } ».
goes-with = « { $left } » va avec « { $right } ».
no-partner = Rien ne va avec « { $label } » sur l’autre carte.
pick-to-go-on = Choisis-le pour continuer.
