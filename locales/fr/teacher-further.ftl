### The teacher's further pages. The English file explains the variables.

teacher-topic =
    .planes = { $title } : plans et calottes
    .planets = { $title } : planètes et comètes
    .third-card = { $title } : la troisième carte
    .counting = { $title } : dénombrer les cartes

## Planes and caps

teacher-plane = Un plan
    .text = Prenez trois cartes qui ne forment pas un set, comme celles qui sont entourées. Complétez chaque paire en un set, encore et encore. Vous vous arrêtez à { $plane } cartes : un plan. On peut le disposer de sorte que chaque rangée et chaque colonne soit un set. Chaque diagonale aussi, si on la prolonge au-delà du bord. Un plan contient { $plane_sets } sets, et le jeu a { $planes } plans.
teacher-cap = Une plus grande main sans set
    .text = Le jeu entier est ici disposé en { $plane } plans. Les { $cap } cartes entourées ne contiennent aucun set, mais { $too_many } cartes en contiennent toujours un. Une main sans set s’appelle une calotte (cap en anglais). Dans un plan, la plus grande a { $plane_cap } cartes. Parmi les { $third } cartes qui partagent une caractéristique, elle en a { $third_cap }.
teacher-small-cap = Une plus grande main sans set
    .text = Ces { $cap } cartes ne contiennent aucun set, mais { $too_many } cartes en contiennent toujours un. Une main sans set s’appelle une calotte (cap en anglais). Dans un plan, la plus grande a { $plane_cap } cartes.
teacher-cap-certain = Combien de cartes faut-il poser pour avoir un set à coup sûr ?
    .answer = Une de plus que dans la plus grande calotte : { $cap } + 1 = { $too_many }.
teacher-plane-card = Combien de sets d’un plan contiennent une carte donnée ?
    .answer = Chaque autre carte a une partenaire qui complète le set. Elles vont donc par paires : { $plane_others } ÷ 2 = { $through_card }.
teacher-plane-sets = Combien de sets un plan contient-il ?
    .answer = Deux cartes fixent la troisième. On trouve ainsi chaque set dans ses 6 ordres : { $plane } × { $plane_others } ÷ 6 = { $plane_sets }.
teacher-plane-all = Combien le jeu a-t-il de plans ?
    .answer = On choisit une carte, une autre, puis une qui ne forme pas un set avec elles. Un plan offre { $plane } × { $plane_others } × { $plane_off_line } = { $plane_ways } de ces choix. Il y a donc { $cards } × { $others } × { $off_line } ÷ { $plane_ways } = { $planes } plans.
teacher-cap-plane = Pourquoi { $too_many_in_plane } cartes d’un plan contiennent-elles toujours un set ?
    .answer = Si aucune rangée n’est pleine, une carte est seule dans la sienne. Trois autres sets du plan passent par elle, et ils couvrent les autres rangées. Quatre cartes s’y trouvent : deux sont donc dans un même set avec elle.

## Planets and comets

teacher-planet = Une planète est dans un plan
    .text = Voyez les cartes comme des points, et les sets comme des droites. Trois cartes qui ne forment pas un set sont dans un seul plan, qui a { $plane } cartes. Quatre cartes d’un même plan forment toujours une planète : soit trois d’entre elles forment un set, soit ce sont deux paires dont les droites se coupent. Dans le premier cas, on ne prend que le set en jouant.
teacher-planet-nine = Pourquoi neuf cartes suffisent toujours
    .text = Une main sans set ni planète a au plus { $free } cartes, et si elle en a { $free }, c’est une comète. Une recherche par ordinateur montre ces deux faits. Parmi les { $third } cartes qui partagent une caractéristique, le maximum n’est que de { $free_in_third }.
teacher-planet-figures =
    .planets = Planètes
    .without-set = Planètes sans set
    .planet-chance = Probabilité d’une planète
    .comets = Comètes
    .comet-chance = Probabilité d’une comète
teacher-planet-picture = Deux droites qui se coupent
    .text = Ces cartes forment un plan, et celles qui sont entourées, une planète. La carte du centre manque à la paire de la rangée du milieu comme à celle de la colonne du milieu.
teacher-comet-picture = Une comète est de somme nulle
    .text = Sous chaque carte figure un nombre par caractéristique ({ $names }), compté à partir de 0. À chaque rang, le total est un multiple de 3, comme dans un set. Ces neuf cartes ne contiennent ni set ni planète.
teacher-planet-three-sets = Pose trois sets. Les neuf cartes forment-elles une comète ?
    .answer = Oui. Chaque caractéristique donne un multiple de 3 dans chaque set, donc aussi dans les trois réunis.
teacher-planet-fourth = Pose trois cartes qui ne forment pas un set. Combien de cartes forment une planète avec elles ?
    .answer = Toutes les autres cartes de leur plan : { $plane } – 3 = { $fourths }. La moitié d’entre elles forment un set avec deux des trois.
teacher-planet-ninth = Pose huit cartes. Combien de cartes forment une comète avec elles ?
    .answer = Une ou aucune. Une seule carte amène chaque total à un multiple de 3, mais elle est peut-être déjà sur la table.
teacher-planet-chance = Tire quatre cartes sans regarder. Quelle est la probabilité d’une planète ?
    .answer = La troisième est prise parmi { $thirds }. L’une forme un set, et toute quatrième convient alors. Après chacune des { $left } autres, seules { $fourths } cartes sur { $left } conviennent. Cela fait 1 + { $fourths } = { $chances } chances sur { $thirds }.
teacher-planet-last = On ne retire que des sets et des comètes, jusqu’à ce qu’il reste neuf cartes. Forment-elles forcément une comète ?
    .answer = Oui. Dans le jeu entier, chaque caractéristique donne un multiple de 3, comme dans tout ce qui a été retiré.

## Solitaire

teacher-solitaire = Un jeu où il ne reste aucun hasard
    .text = Toutes les cartes sont visibles : le meilleur score est donc fixé dès que les piles sont faites. Pour atteindre un set, on jette toutes les cartes au-dessus, dont d’autres sets avaient peut-être besoin. Le set le plus proche n’est donc pas toujours le meilleur.
teacher-solitaire-best = Comment trouver la meilleure solution
    .text = Une position est faite de trois nombres : ceux des cartes qui restent dans chaque pile. Avec une pile vide, on ne peut plus prendre de set. Toute autre position offre au plus quatre coups, et chacun mène à une position plus petite. On part donc de la fin, en notant le meilleur score de chaque position. Cette méthode s’appelle la programmation dynamique.
teacher-solitaire-figures = La partie entière en chiffres
    .depth = Cartes par pile
    .positions = Positions
teacher-solitaire-picture = Le meilleur choix
    .text = Chaque rangée est une pile, et la carte du dessus est à gauche. Sets avec une carte dans chaque pile : { $across }. Maximum en une partie : { $best }. Ceux-là sont entourés.
teacher-solitaire-most = Quel est le plus haut score qu’une donne puisse permettre ?
    .answer = C’est { $depth }, car chaque set prend une carte à chaque pile.
teacher-solitaire-both = Tu as trouvé deux sets avec une carte dans chaque pile. Quand peux-tu prendre les deux ?
    .answer = Seulement si l’un est au-dessus de l’autre dans les trois piles. S’ils se croisent ou partagent une carte, il faut choisir.
teacher-solitaire-positions = Combien une partie a-t-elle de positions ?
    .answer = Le nombre de cartes de chaque pile va de 0 à { $depth } : { $heights } × { $heights } × { $heights } = { $positions }.
teacher-solitaire-across = Environ combien de sets ont une carte dans chaque pile ?
    .answer = Le nombre de choix de telles cartes est { $depth } × { $depth } × { $depth } = { $triples }, et la probabilité d’un set vaut { $chance }. Cela fait environ { $usual }.
teacher-solitaire-showing = Les cartes du dessus forment un set. Peut-on avoir intérêt à le laisser ?
    .answer = Non. Si l’on joue autrement, seul le premier set pris peut utiliser l’une de ces cartes, et on peut prendre celui-ci à sa place.

## The third card in any group

teacher-third = Une formule
    .text = Notez a·b le mouvement a suivi du mouvement b, et a⁻¹ celui qui annule a. Le mouvement qui mène de la carte a à la carte b est a⁻¹·b. Refait à partir de b, il mène à la troisième carte : c = b·a⁻¹·b. Cela vaut dans tout groupe.
teacher-octa-names = Un groupe, deux noms
    .text = Les { $half } rotations du cube permutent ses quatre grandes diagonales de toutes les façons possibles, et chacune se fait avec ou sans réflexion. Le groupe des { $moves } symétries est donc S4 × S2. Une symétrie est aussi une permutation des trois axes du cube, dont chacun peut être retourné. Le même groupe est donc le produit en couronne S2 $\wr$ S3. Sur ses { $moves } mouvements, { $twos } sont d’ordre 2.
teacher-torsor = Aucune carte n’est l’élément neutre
    .text = Le mouvement qui ne fait rien s’appelle l’élément neutre. Pour écrire les cartes comme des mouvements, il faut l’attribuer à l’une d’elles, mais n’importe laquelle convient. Ici, la rangée du haut est un set : a, b, c. Avec un même mouvement g devant chaque carte, elle devient celle du bas : g·a, g·b, g·c. C’est aussi un set, car g se simplifie dans le mouvement d’une carte à la suivante. Seuls comptent les mouvements entre les cartes. Un tel jeu s’appelle un torseur sous son groupe.
teacher-third-table = Une table des troisièmes cartes
    .text = Un même mouvement parcourt ces { $ring } cartes et revient au départ : leurs troisièmes cartes sont donc parmi elles. Choisissez a à gauche et b en haut : b·a⁻¹·b est au croisement de la ligne et de la colonne. Si l’on retrouve a, les deux ne donnent pas de set dans cet ordre.
teacher-third-identity = Deux élèves prennent des cartes différentes pour élément neutre. Trouvent-ils les mêmes sets ?
    .answer = Oui. Les noms qu’ils donnent aux cartes diffèrent d’un même mouvement g, qui se simplifie.
teacher-third-again = Pour deux cartes différentes, quand b·a⁻¹·b redonne-t-il a ?
    .answer = Quand le mouvement de a à b est d’ordre 2. C’est le cas pour { $twos } des { $others } cartes b possibles.
teacher-third-swapped = Échange a et b. La même carte vient-elle ensuite ?
    .answer = C’est alors a·b⁻¹·a qui suit. Elle est un pas avant a, tandis que b·a⁻¹·b est deux pas après. Elles ne coïncident que si le mouvement est d’ordre 3.
teacher-third-first = La première carte d’un set est cachée. Peux-tu la retrouver à partir de b et c ?
    .answer = Oui. Lue à l’envers, la rangée est aussi un set. Donc a = b·c⁻¹·b.

## Geistesblitz and Barabashka

teacher-count = Mettre les objets en file
    .text = Toute carte peut se lire sur une file des { $objects } objets. Le premier est la réponse. Les autres fournissent tour à tour leurs caractéristiques : { $features } objets pour le premier dessin de la carte, les { $features } suivants pour le deuxième, et ainsi de suite. Des files différentes peuvent donner la même carte : on divise donc.
teacher-count-absent = Cartes « absent »
    .text = Chacun des { $fewer } autres objets fournit une caractéristique. L’ordre des dessins d’une carte ne compte pas, et chaque carte vient donc de { $same_absent } { $same_absent ->
            [one] file
           *[other] files
        } : { $line_ups } ÷ { $same_absent } = { $absent }.
teacher-count-present = Cartes « présent »
    .text = La réponse figure telle quelle sur la carte : les { $features } derniers objets de la file ne fournissent donc rien. Leur ordre ne compte pas, ni celui des autres dessins de la carte. Chaque carte vient de { $same_present } files : { $line_ups } ÷ { $same_present } = { $present }.
teacher-count-formula = Pour toute taille
    .text = Avec n dessins par carte et k caractéristiques, la table porte N = kn + 1 objets. Il y a N!/(k!·(n–1)!) cartes « présent », et N!/n! cartes « absent ».
teacher-count-sizes = Cartes de jeux d’autres tailles
    .row = { $shown } dessins, { $features } caractéristiques
teacher-count-picture = Toutes les cartes d’une même réponse
    .text = Ces { $each } cartes ont toutes la même réponse. Celles qui sont entourées la montrent. Laissez la classe en trouver autant pour un autre objet.
teacher-count-line-ups = De combien de façons peut-on mettre les { $objects } objets en file ?
    .answer = Il y a { $objects } choix pour le premier, { $fewer } pour le suivant, et ainsi de suite jusqu’à 1. Le produit se note { $objects }! et vaut { $line_ups }.
teacher-count-all = Combien y a-t-il de cartes en tout ?
    .answer = On additionne les cartes « présent » et « absent » : { $present } + { $absent } = { $cards }.
teacher-count-stack = Avec { $stacked_shown } dessins à { $stacked_features } caractéristiques, il y a { $stacked } cartes. Chacune a un dixième de millimètre d’épaisseur. Quelle est la hauteur de la pile ?
    .answer = En millimètres, { $stacked } ÷ 10 = { $millimetres }, soit plus de { $metres } mètres.
