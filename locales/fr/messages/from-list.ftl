### The games from a list of questions and answers.

row-could-strand-cards = a une carte en commun avec la ligne { $row }, si bien que deux cartes pourraient rester sans partenaire
row-gives-another-answer = a la même question que la ligne { $row }, avec une autre réponse
too-few-answers-for-bingo = une carte de { $size }×{ $size } demande { $squares } réponses différentes, et la liste en a { $answers }
    .remedy = donnez plus de lignes avec d’autres réponses, ou réduisez { KEY("size") } si sa valeur dépasse 3
    .remedy-form = ajoutez des lignes avec d’autres réponses, ou choisissez moins de cases
too-few-rows-to-join = cette fiche demande deux lignes différentes
    .remedy = donnez plus de lignes
too-few-cards-for-a-screen = les cartes choisies ne suffisent pas pour jouer
    .remedy = choisissez plus de cartes
referee-takes-so-many =
    l’arbitre de ce jeu examine { $count ->
        [one] une seule carte
       *[other] { $count } cartes
    } à la fois
    .remedy = nommez-en exactement autant
decoys-match = ces leurres sont écartés, car ils répètent une question, une réponse ou un autre leurre : { $decoys }
decoys-are-spare = la figure a { $sides } côtés extérieurs, donc ces leurres sont écartés : { $decoys }
flash-cards-lack-answers = chaque ligne n’a qu’une cellule, donc chaque carte montre la même chose des deux côtés ; mettez les réponses dans une deuxième colonne
