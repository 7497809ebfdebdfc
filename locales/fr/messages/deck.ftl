### What is asked of a deck: previews, worksheets, lessons, boxes and checklists.

no-such-deck = `{ $name }` n’est ni un jeu intégré ni un fichier
or-give-a-spec = ou donnez le chemin d’une description en TOML
cut-file-to-stdout = un fichier de découpe ne peut pas aller sur stdout
    .remedy = nommez un fichier, par exemple cut.svg
test-sheet-has-two-sides = la feuille de test a deux faces
    .remedy = prenez long-edge ou short-edge
small-text =
    une partie du texte { $subject ->
        [rules] des règles
        [checklist] de la liste à cocher
        [worksheet] de la fiche
        [answer-key] du corrigé
       *[lesson] de la leçon
    } ne fait que { $points } pt, et en dessous de 6 pt il se lit mal ; prenez un papier plus grand, ou des noms plus courts
no-cards-to-judge = aucune carte n’a été montrée à l’arbitre
    .remedy = nommez-en au moins une
pile-too-deep = une pile dépasse la limite de { $most } cartes
    .remedy = faites des piles plus petites
too-many-puzzles-in-all = ces versions comptent { $puzzles } exercices, et la limite est de { $most }
    .remedy = demandez moins de versions, ou moins d’exercices dans chacune
checklist-too-long = une liste à cocher contient de 1 à { $most } cartes, et celle-ci en a { $cards }
    .remedy = choisissez des cartes par une liste ou au hasard
    .remedy-command = choisissez des cartes avec --cards ou --sample
    .remedy-form = choisissez des cartes sous { FLAG("where") }

## A whole lesson

in-a-pack = dans un dossier de leçon
    .form = dans la leçon complète
or-automatic-decks = ou auto, pour un jeu par groupe de quatre élèves
    .form = ou laissez le champ vide, pour un jeu par groupe de quatre élèves
margins-only-for-cards = vos marges ne valent que pour les feuilles de cartes : les autres pages gardent { $margin } mm
pack-too-large = les jeux de ce dossier prennent { $sheets } feuilles, et la limite est de { $most }
    .form = les jeux de cette leçon prennent { $sheets } feuilles, et la limite est de { $most }
    .remedy = tirez 60 cartes au hasard, ou faites moins d’exemplaires
    .remedy-command = choisissez moins de cartes avec --sample 60, ou moins de jeux avec --copies
    .remedy-form = choisissez moins de cartes sous { FLAG("where") }, ou baissez le nombre sous { FLAG("decks") }

## A box

on-a-box = sur une boîte
odd-thickness =
    `{ $text }` est trop { $way ->
        [thin] fin
       *[thick] épais
    } pour une carte
    .remedy = restez entre { $least } mm et { $most } mm : la hauteur de la pile divisée par son nombre de cartes
pupils-change-nothing = ce jeu a les mêmes cartes quel que soit le nombre d’élèves
    .remedy = ne l’indiquez pas, ou utilisez `deckpress pack` pour toute une classe
fewer-cards-than-pupils = il n’y a de cartes que pour { $cards } des { $pupils } élèves ; choisissez plus de cartes
