### Planet and Solitaire: their rules, and their step in a lesson. The English file explains the variables.

side-game-title = { $title } : { $game }
set-other-games = Ces cartes servent à deux autres jeux, chacun avec sa page de règles : Planète et Solitaire.

## Planet

planet-third-card = À toute paire de cartes, il manque une seule carte pour faire un set. Si une caractéristique est identique sur les deux, la carte qui manque est comme elles. Sinon, elle diffère des deux.
planet-what = Qu’est-ce qu’une planète ?
    .text = Quatre cartes forment une planète si elles font deux paires auxquelles manque la même cinquième carte, qu’elle soit sur la table ou non. Il y a trois façons de faire les paires : il suffit qu’une convienne.
    .example = La carte en pointillés manque aux deux paires : les quatre autres forment donc une planète.
comet-what = Qu’est-ce qu’une comète ?
    .text = Les neuf cartes de la table peuvent former une comète. Pour chaque caractéristique, compte les cartes de chaque sorte. Il faut toujours trouver, dans n’importe quel ordre, 3-3-3, 4-4-1, 5-2-2, 6-3-0, 7-1-1 ou 9-0-0.
    .example = Chaque caractéristique convient : ces neuf cartes forment une comète.
planet-play = La partie
    .set-up = Mélange et pose 9 cartes face visible. Il y a toujours un set, une planète ou une comète.
    .turn = Tous cherchent à la fois. Crie « Set ! », « Planète ! » ou « Comète ! », montre les cartes et garde-les. Complète à 9. Raté ? Attends qu’un autre ait essayé.
    .end = Quand il n’y a plus rien à poser ni à prendre, celui qui a le plus de cartes gagne.
planet-try = Quelle carte forme une planète avec les trois premières ?
planet-credit = Planètes et comètes viennent de Baker et al., « Sets, Planets, and Comets » (2013).
pack-plan-planet = Laissez les groupes jouer, d’abord avec les sets et les planètes seuls, puis aussi avec les comètes (15 minutes).

## The referee's verdicts

planet-yes = Une planète
    .reason = Elles ne contiennent pas de set, mais pour en former un, il manque la même carte aux deux paires.
comet-yes = Une comète
    .reason = Elles ne contiennent pas de set, mais pour chaque caractéristique les trois effectifs diffèrent de multiples de trois.

## Solitaire

solitaire-play =
    .set-up = Mélange et fais trois piles de { $depth }, face visible. Étale chacune en une rangée, la carte du dessus à gauche.
    .shorter = Pour une partie plus courte, fais des piles de { $depth }.
    .turn = Si les trois cartes du dessus forment un set, prends-les. Sinon, jettes-en une. Tu vois toutes les cartes : prévois la suite avant de choisir.
    .end = La partie finit quand une pile est vide. Compte tes sets. Puis refais les mêmes piles, et essaie d’en prendre plus.
solitaire-example = Une courte partie
    .piles = Chaque rangée est une pile.
    .throw = Jette { $cards }.
    .take = Prends le set { $cards }.
    .best =
        { $count ->
            [one] Cela fait { $count } set, et on ne peut pas faire mieux.
           *[other] Cela fait { $count } sets, et on ne peut pas faire mieux.
        }
pack-plan-solitaire = Chaque table fait trois petites piles et réfléchit en commun. Puis elle refait les mêmes, et essaie de prendre plus de sets (15 minutes).
