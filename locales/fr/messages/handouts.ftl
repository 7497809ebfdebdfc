### Worksheets, lessons, boxes, checklists and previews.

build-would-be-refused = les feuilles seraient refusées : { $cause }

## Puzzles that are too alike

puzzles-repeat = ces cartes ne donnent { $count ->
        [one] qu’un exercice de ce type, qui revient
       *[other] que { $count } exercices de ce type, et certains reviennent
    } donc plusieurs fois
puzzles-have-one-answer = avec ces cartes, tous les exercices ont la même réponse

## The box

box-too-wide = un étui pour des cartes de { $width }×{ $height } mm ne tient pas entre les marges du papier ({ $paper }), même en deux parties
    .remedy = prenez des cartes plus petites, ou réduisez les marges
box-too-deep = un étui pour { $count } { $count ->
        [one] carte
       *[other] cartes
    } fait { $depth } mm d’épaisseur, et ne tient pas entre les marges du papier ({ $paper }), même en deux parties
    .remedy = choisissez moins de cartes : { $most } au plus
    .remedy-command = choisissez moins de cartes avec --cards ou --sample : { $most } au plus
use-larger-paper-for-box = ou prenez un papier plus grand : réglez { KEY("paper") } sur { $papers }
    .command = ou prenez un papier plus grand, avec --paper { $papers }
box-title-cut = le titre est trop long pour cet étui, et sa fin est coupée ; raccourcissez-le
box-rules-cut = le dos de cet étui est trop petit pour tout le résumé des règles ; imprimez aussi la page de règles
