### The games from a list of questions and answers.

from-list-idea = Le principe
from-list-key = corrigé de l’enseignant
from-list-plan-marking = Corrigez ensemble, à l’aide de votre corrigé (10 minutes).
pack-game-key = Pour vous : le corrigé du jeu
worksheet-key-letters = Pour chaque cadre : les lettres des réponses à ses questions, de haut en bas.
worksheet-join-topic = relie les paires
worksheet-join-task = Dans chaque cadre, relie chaque point de gauche à ce qui lui correspond à droite.

## Flash cards

flashcards-rules = Chaque carte a une question au recto et la réponse au dos. Dis la réponse avant de regarder.
    .set-up = Mélange les cartes et empile-les, côté question visible. Joue en solo ou à tour de rôle.
    .turn = Réponds à la carte du dessus, puis retourne-la. Si c’est juste, garde-la. Sinon, lis la réponse à voix haute et remets la carte sous la pile.
    .end = Tu as fini quand la pile est vide. À plusieurs, celui qui a le plus de cartes gagne.
    .play = Laissez les groupes travailler leurs cartes dans un sens, puis dans l’autre (15 minutes).
flashcards-variant = Dans l’autre sens
    .text = Empile les cartes côté réponse visible, et retrouve les questions.
flashcards-tip = Pour retenir plus longtemps
    .text = Fais trois piles : à revoir chaque jour, tous les trois jours et une fois par semaine. Si tu sais une carte, elle passe dans la pile suivante. Sinon, elle retourne dans la première.
flashcards-card = Recto et verso
    .reason = Au recto : « { $one } ». Au dos : « { $other } ».
flashcards-key = Les cartes par numéro, chacune avec son recto et son dos.

## Memory

memory-rules = Les cartes vont par deux : une question et sa réponse. Trouve les paires et retiens la place des cartes.
    .set-up = Mélange les cartes et pose-les en rangées, face cachée.
    .turn = Retourne deux cartes pour que tous les voient, et lis-les à voix haute. Si elles forment une paire, garde-les et rejoue. Sinon, remets-les face cachée : c’est au suivant.
    .end = Quand il ne reste plus de cartes, celui qui a le plus de paires gagne.
    .play = Laissez les groupes jouer (15 minutes).
memory-variant = Pour commencer
    .text = Pose toutes les cartes face visible, et forme les paires avec les autres joueurs.
memory-tip = Ou joue en solo
    .text = Compte tes tours jusqu’à ce que la table soit vide. Feras-tu mieux la prochaine fois ?
memory-pair = Une paire
    .reason = « { $one } » va avec « { $other } ».
memory-no-pair = Pas une paire
    .reason = « { $one } » ne va pas avec « { $other } ».
memory-key = Chaque paire, précédée des numéros de ses deux cartes.

## Dominoes, and "I have, who has"

ring-follows = Ça s’enchaîne
    .reason = La réponse à « { $one } » est « { $other } ».
ring-does-not-follow = Ça ne s’enchaîne pas
    .reason = La réponse à « { $one } » n’est pas « { $other } ».
ring-key = Les cartes dans l’ordre, chacune avec son numéro, sa réponse et sa question. Lisez la moitié gauche de haut en bas, puis la droite. La dernière question ramène à la première carte.
dominoes-rules = Chaque domino a une réponse à un bout et une nouvelle question à l’autre. Pose chaque question contre sa réponse : les dominos formeront une seule boucle.
    .set-up = Mélange les dominos. Poses-en un au milieu, face visible, et distribue les autres.
    .turn = Pose un de tes dominos à un bout de la chaîne, pour qu’une question touche sa réponse, et lis les deux à voix haute. Si tu ne peux pas, c’est au suivant.
    .end = Le premier sans dominos gagne. La partie continue jusqu’à ce que la dernière question touche la première réponse.
    .play = Laissez les groupes jouer, puis refaire la boucle contre la montre (15 minutes).
dominoes-variant = Ou joue en équipe
    .text = Pose tous les dominos face visible, et forme la boucle avec ton équipe le plus vite possible.
dominoes-tip = Pour te corriger
    .text = Une seule boucle est juste. Si elle se ferme alors qu’il reste des dominos, une des réponses est fausse.
loop-i-have = J’ai…
loop-who-has = Qui a… ?
loop-rules = Chaque carte a une réponse en haut et une nouvelle question en bas. Quelqu’un d’autre a la réponse à ta question. On passe ainsi de carte en carte, jusqu’à la dernière.
    .set-up = Distribue toutes les cartes : chacun doit en avoir au moins une. N’importe qui commence, en lisant la question de sa carte.
    .turn = Écoute chaque question. Si tu as la réponse, annonce-la : « J’ai… ». Lis ensuite ta question : « Qui a… ? », puis retourne cette carte.
    .end = La partie s’arrête à la question dont la réponse est sur la première carte. Toutes les cartes ont alors été lues.
    .play = Faites une partie en la suivant sur votre corrigé. Redistribuez, puis jouez contre la montre (15 minutes).
loop-variant = Contre la montre
    .text = Chronomètre une partie. Mélange, redistribue et essaie de battre ce temps avec les autres.
loop-tip = S’il y a des absents
    .text = Toutes les cartes doivent être en jeu. Donne celles des absents à d’autres élèves.
loop-deal = Distribuez toutes les cartes à la classe, une par une.
    .split = Répartissez la classe en { $decks } groupes, et distribuez à chaque groupe toutes les cartes d’un jeu, une par une.
    .groups =
        { $count ->
            [one] Jeu { $letters } :
           *[other] Jeux { $letters } : chacun pour
        } { $pupils } { $pupils ->
            [one] élève.
           *[other] élèves.
        }
    .even =
        { $each ->
            [one] Chaque élève prend une carte.
           *[other] Chaque élève prend { $each } cartes.
        }
    .uneven =
        { $first ->
            [one] Le premier élève prend
           *[other] Les { $first } premiers élèves prennent
        } { $more } cartes, et les autres { $each }.
    .shared =
        { $pupils ->
            [one] Un élève partage
           *[other] { $pupils } élèves partagent
        } la carte d’un voisin.

## Bingo

bingo-rules = Chaque case de ta carte est une réponse. Le meneur de jeu ne lit que les questions : à toi de trouver ce qu’il faut chercher.
    .set-up = Prends une carte, et un crayon ou des jetons. Toutes les cartes sont différentes.
    .turn = Le meneur lit une question. Si la réponse est sur ta carte, marque cette case. Ne dis pas la réponse à voix haute.
    .end = Crie « Bingo ! » quand tu as marqué toute une rangée, une colonne ou une diagonale. Lis ses réponses. Si toutes ont été demandées, tu gagnes.
    .play = Faites les trois parties de votre corrigé. Avec des jetons, les mêmes cartes servent pour les trois (15 minutes).
bingo-variant = Carton plein
    .text = Après la première ligne, continue jusqu’à ce que quelqu’un ait marqué toutes ses cases.
bingo-tip = Ou tire au sort
    .text = Découpe les questions et tire-les d’un sac. Plusieurs joueurs peuvent alors gagner en même temps.
bingo-line = Une ligne
    .reason = La rangée du haut est complète dès que ces réponses ont été demandées : { $answers }. Toute autre rangée, colonne ou diagonale gagne aussi.
bingo-handing-out = Donnez à chaque élève une carte, et des jetons ou un crayon. Lisez les règles à voix haute (5 minutes).
bingo-game = questions de la partie { $number }
    .text = Lisez les questions dans cet ordre, sans donner les réponses. Parmi les cartes { $cards }, la carte { $winner } est la première à avoir une ligne, à la question { $at }. Aucune autre n’en a à ce moment-là.
bingo-calls = questions à découper
    .text = Tirez-les d’un sac et lisez la question écrite en grand. Sa réponse est en dessous.

## Jigsaw

jigsaw-rules = Les côtés des triangles portent des questions et des réponses. Assemble-les pour que chaque question touche sa réponse. Il n’y a qu’une solution.
    .set-up = Étale toutes les pièces, face visible. Cherche avec ton groupe, ou fais la course contre un autre groupe.
    .turn = Choisis un côté et trouve ce qui va avec. Cherche-le sur une autre pièce, et pose les deux côtés l’un contre l’autre.
    .end = Tu as fini quand toutes les pièces forment une seule figure, et que les côtés qui se touchent vont tous ensemble.
    .play = Laissez les groupes assembler leurs puzzles, et vérifiez-les avec votre solution (15 minutes).
jigsaw-variant = À tour de rôle
    .text = Distribue les pièces et poses-en une au milieu. Chacun à son tour ajoute une pièce et explique pourquoi elle va là.
jigsaw-tip = Tu bloques ?
    .text = Un côté vide, ou qui ne va avec rien, se trouve sur le bord de la figure.
jigsaw-fit = Elles s’assemblent
    .reason = « { $one } » va avec « { $other } » : ces deux côtés se touchent donc.
jigsaw-no-fit = Elles ne s’assemblent pas
    .reason = Aucun côté d’une pièce ne va avec un côté de l’autre.
jigsaw-solution = solution
    .text = Les élèves peuvent orienter cette figure dans n’importe quel sens.
    .numbered = Chaque pièce porte son numéro en gras. Les petits numéros renvoient aux lignes du tableau.
