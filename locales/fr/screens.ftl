### The screens that the web page and the small pages share.

storage-refused =
    Ce navigateur ne gardera pas votre travail. Enregistrez-le avant de fermer ou de recharger la page.
card-label = Carte { $number } : { $shows }
undo = Annuler
redo = Rétablir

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
sets-shown = montrés : { $count }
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
drill-help = Clique sur l’objet, touche-le ou utilise le clavier. Juste : +1. Faux : −1, mais jamais moins de 0.
start = Commencer
score = Score
last-score = Dernier score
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

## Menus and teams

play-menu = Menu
new-game = Nouvelle partie
full-screen = Plein écran
teams = Équipes
team-count =
    { $count ->
        [one] En solo
       *[other] { $count } équipes
    }
team = Équipe { $number }
scores = Scores
cards-won = Cartes gagnées
nobody = Personne
hint = Indice
next-card = Carte suivante
cards-left = Encore { $count } dans la pioche
over-alone =
    La partie est finie. Tu as gagné { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
over-teams =
    { $winners ->
        [one] L’équipe { $teams } gagne, avec un score de { $count } !
       *[other] Les équipes { $teams } gagnent à égalité, avec { $count } chacune !
    }

## Any game from a list

resume-game = Reprendre
ends-the-game = Cela met fin à la partie en cours.
start-afresh = Recommencer
play-again = Rejouer
space-key = Espace

## Flash cards

flash-help =
    Dis la réponse, puis retourne la carte. Une carte que tu ne savais pas revient jusqu’à ce que tu la
    saches.
flash-round-size = Cartes par manche
flash-shuffle = Mélanger
flash-reversed = Dans l’autre sens
flash-turn = Retourner
flash-knew = Je savais
flash-again = À revoir
flash-progress = Acquis : { $known } sur { $all }
flash-round-done = Manche terminée !
flash-all-done = C’est fini, bravo !
flash-result = Tu en savais { $known } sur { $all } du premier coup.
flash-later =
    { $count ->
        [one] Encore { $count } carte
       *[other] Encore { $count } cartes
    }
flash-missed = Les cartes qui sont revenues
flash-repeat = Revoir celles-ci
flash-next-round = Manche suivante

## Memory

memory-help =
    Retourne deux cartes. Si elles vont ensemble, tu gagnes la paire et tu rejoues. Sinon, retiens leur place.
memory-pair-count = Paires
memory-progress = Paires : { $found } sur { $all } · Coups : { $turns }
memory-face-down = Carte { $number }, face cachée
memory-first = Retourne une carte.
memory-second = Trouve celle qui va avec.
memory-hit = Une paire !
memory-miss = Ce n’est pas une paire.
memory-whose-turn = À l’équipe { $number } de jouer.
memory-over = Tu as trouvé toutes les paires en { $count } coups !

## The caller of bingo. It speaks to the teacher.

caller-help =
    Distribuez les cartes imprimées et montrez les questions une à une. Les élèves cochent les réponses. Quand
    quelqu’un a une ligne, une colonne ou une diagonale et crie « Bingo ! », vérifiez sa carte par son numéro.
caller-games = Chaque partie a son ordre de questions
caller-game = Partie { $number }
caller-progress = Question { $number } sur { $all }
caller-asked = Questions posées : { $count }.
caller-next = Question suivante
caller-no-more = C’était la dernière
caller-previous = Précédente
caller-reveal = Voir la réponse
caller-hide = Cacher la réponse
caller-earlier = Déjà posées
caller-reveal-all = Voir les réponses
caller-hide-all = Cacher les réponses
caller-return = Retour à la question
caller-check = Vérifier une carte
caller-number = Numéro de la carte
caller-judge = Vérifier
caller-no-number = Tapez le numéro imprimé sur la carte.
caller-no-card = Il n’y a pas de carte « { $typed } ». { caller-no-number }
caller-card = Carte { $number }
caller-bingo = Bingo !
caller-has-line = La carte { $number } a un alignement complet.
caller-not-yet = Pas encore
caller-lacks =
    Il manque { $count } { $count ->
        [one] case
       *[other] cases
    } à la carte { $number } pour un alignement.
caller-called = Demandée
caller-in-line = Dans l’alignement complet
