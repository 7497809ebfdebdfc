### The web page's tab Play.

leave-play = Quitter la partie pour l’instant
which-game = Jeu
play-modes = Mode de jeu
whole-game = Partie entière
drill = Défi de 100 secondes
find-all = Trouve tous les sets
keeps-its-deck = Cette partie garde le jeu avec lequel elle a commencé.
takes-new-cards = « Nouvelle partie » prendra les cartes choisies.
find-a-set = Trouve un set et choisis ses cartes.
set-taken = Un set ! Trouve le suivant.
was-stuck = Il n’y avait aucun set sur la table : l’arbitre a ajouté des cartes.
hinted =
    { $count ->
        [one] Un set contient la carte { $letters }.
       *[other] Un set contient les cartes { $letters }.
    }
whose-set = Un set ! Qui l’a trouvé ? Touche l’équipe, ou tape son numéro.
whose-card = Bravo ! Qui a été le plus rapide ? Touche l’équipe, ou tape son numéro.
whose-slip = Non. Quelle équipe rend une carte ?

## How to play

how-to-play = Règles
example-set = Par exemple, voici un set :
example-miss = Ceci n’est pas un set :
example-card = Par exemple :
all-rules = Toutes les règles
