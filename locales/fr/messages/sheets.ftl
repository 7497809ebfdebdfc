### Sheets of cards: their layout, what shops need, and what to do with a build.

## The layout

paper-measurements = { $width }×{ $height } mm
card-does-not-fit-paper =
    une carte de { $width }×{ $height } { $has_bleed ->
        [0] mm
       *[other] mm avec { $bleed } mm de fond perdu
    } ne tient pas sur une { $backs ->
        [fold] demi-feuille
       *[other] feuille
    } au format { $paper } avec une marge de { $margin } mm
    .remedy = choisissez des cartes ou une marge plus petites, un papier plus grand, ou { FLAG("per_card") }
scaled-off-the-page = à cette échelle, les cartes dépassent de la page
    .remedy = augmentez la marge
off-the-paper =
    les { $what ->
        [backs] dos
       *[cards] cartes
    } dépassent de { $distance } mm le bord { $edge ->
        [left] gauche
        [top] supérieur
        [right] droit
       *[bottom] inférieur
    } du papier ; choisissez des cartes plus petites ou un papier plus grand
in-the-margin =
    les { $what ->
        [backs] dos
       *[cards] cartes
    } arrivent à { $distance } mm du bord { $edge ->
        [left] gauche
        [top] supérieur
        [right] droit
       *[bottom] inférieur
    } du papier, où la marge est de { $margin } mm ; vérifiez que votre imprimante imprime jusque-là, ou choisissez des cartes plus petites ou un papier plus grand
no-room-for-edge-marks = les marges ne laissent pas de place à certains repères de coupe au bord ; choisissez des croix ou une marge plus petite
no-room-for-footer = aucune marge n’a de place pour le pied de page et sa règle de contrôle
footer-in-margin = les cartes ne laissent que la marge au pied de page et à sa règle de contrôle, et l’imprimante risque de les rogner
bleed-costs-sheets =
    le fond perdu coûte { $cost } { $cost ->
        [one] feuille
       *[other] feuilles
    } : une feuille contient { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } au lieu de { $cards_without }, il en faut donc { $sheets } au lieu de { $sheets_without }

## Builds that are refused

nothing-left-to-print = il ne reste aucune carte à imprimer
    .remedy = vérifiez le fichier des cartes possédées et la liste des cartes
    .remedy-command = vérifiez le fichier de --owned, et --cards
    .remedy-form = vérifiez les cartes que vous avez choisies, et celles que vous avez cochées comme possédées
nothing-to-box = il ne reste aucune carte à mettre dans une boîte
    .remedy = { nothing-left-to-print.remedy }
    .remedy-command = { nothing-left-to-print.remedy-command }
    .remedy-form = { nothing-left-to-print.remedy-form }
too-many-pieces-to-count = ces exemplaires ont trop de cartes pour qu’on puisse les compter
    .form = { too-many-pieces-to-count }
    .remedy = choisissez moins de cartes, par une liste ou un tirage au hasard
    .remedy-command = choisissez-en moins avec --cards ou --sample
build-too-large = ce tirage compte { $cards } cartes, et la limite est de { $most }
    .remedy = tirez 60 cartes au hasard, ou procédez par parties, par exemple les cartes 1-1000000
    .remedy-command = choisissez-en moins avec --sample 60, ou procédez par parties avec --cards 1-1000000
no-objects-for-tokens = ce jeu n’a pas d’objets à attraper, donc aucun à dresser
    .remedy = retirez { KEY("tokens") }
    .remedy-form = décochez { FLAG("tokens") }
sheets-have-one-side = ces feuilles ne sont imprimées que d’un côté
    .remedy = réglez `backs` sur long-edge ou short-edge, selon le bord sur lequel vous retournez la pile
    .remedy-command = ajoutez --backs long-edge ou --backs short-edge, selon le bord sur lequel vous retournez la pile
    .remedy-form = sous { KEY("backs") }, choisissez le recto verso, avec le bord sur lequel vous retournez la pile
cmyk-needs-pdf = seul un PDF peut être en CMJN, et ces fichiers sont au format { $format }
    .remedy = créez un PDF, ou restez en RVB

## Shops and Tabletop Simulator

too-many-for-shop = ce tirage compte { $cards } cartes, et la limite pour { $shop } est de { $most }
    .remedy = tirez 60 cartes au hasard, ou faites moins d’exemplaires
    .remedy-command = choisissez moins de cartes avec --sample 60 ou --cards, ou moins d’exemplaires avec --copies
tabletop-needs-both-sides = un jeu pour Tabletop Simulator a besoin de ses faces et de son dos
    .remedy = retirez { FLAG($key) }
    .remedy-form = choisissez les deux côtés sous { KEY($key) }
nothing-to-cut = un jeu pour Tabletop Simulator n’a rien à découper
    .remedy = créez le fichier de découpe avec les feuilles que vous imprimez
tabletop-lacks-folder = Tabletop Simulator ne trouvera pas les images tant que { KEY("tts_folder") } n’indique pas où elles sont
may-not-suit-shop = ces fichiers risquent de ne pas convenir à { $shop } : son préréglage prévoit { $demands }
    .form = ces fichiers risquent de ne pas convenir à { $shop }, qui demande un autre choix sous { $demands }
preset-demand = `{ $key }` = { $value }
    .form = { KEY($key) }
size-unknown-to-shop = vérifiez que { $shop } fabrique des cartes de cette taille et de cette forme ; deckpress n’y connaît que ces formats verticaux : { $sizes }
    .form = vérifiez que { $shop } fabrique des cartes de cette taille et de cette forme
no-room-for-credit = les cartes n’ont pas de place pour la mention qu’exigent leurs émojis ; ajoutez-la si vous les vendez ou les partagez : { $credit }

## Options that have no effect

print-options-unused =
    { $keys } { $count ->
        [1] est
       *[other] sont
    } sans effet { $when }
print-option-name = { KEY($key) }
two-print-options = { $first }, { $second }
with-one-card-to-a-page = avec une carte par page
on-round-cards = sur des cartes rondes
on-triangles = sur des triangles
on-single-cards-with-bleed = sur des pages d’une seule carte avec fond perdu
in-files-of-format = dans les fichiers { $format }
unless-cmyk = sauf si `color` vaut cmyk
    .form = sauf si le PDF est en CMJN
unless-for-tabletop = sauf si `preset` vaut tts
    .form = sauf si les fichiers sont pour Tabletop Simulator
unless-backs-are-printed = sauf si `backs` est défini
    .form = sauf si les dos sont imprimés
back-offsets-unused = le décalage des dos ne s’applique qu’aux feuilles imprimées en recto verso
    .form = { back-offsets-unused }
back-art-not-printed = la description a `art` sous [back], mais les dos ne sont imprimés que si `backs` est défini
    .command = la description a `art` sous [back], mais les dos ne sont imprimés qu’avec --backs
    .form = il y a une image pour le dos, mais elle n’est imprimée que si vous le demandez sous { KEY("backs") }

## What a build holds

cards-and-tokens =
    { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }{ $tokens ->
        [0] { "" }
        [one] { " " }et { $tokens } objet à dresser
       *[other] { " " }et { $tokens } objets à dresser
    }
pieces-of-deck = { $pieces } du jeu { $letter }
pieces-in-copies = { $copies } exemplaires de { $pieces }
pieces-for-tabletop = { $pieces } pour Tabletop Simulator
pieces-one-to-a-page = { $pieces }, une par page
pieces-on-sheets =
    { $pieces } sur { $sheets } { $sheets ->
        [one] feuille
       *[other] feuilles
    } { $paper }

## What to do with its files, in whole sentences

print-and-cut = { how-to-print-sheets } { how-to-cut-cards }
    .form = { print-and-cut }
print-and-trim = Imprimez à 100 % (taille réelle). { how-to-cut-cards }
    .form = { print-and-trim }
how-to-print-sheets =
    { $sides ->
       *[none] Imprimez à 100 % (taille réelle), en recto seul.
        [fold] Imprimez à 100 % (taille réelle), en recto seul. Pliez sur les tirets, puis collez.
        [long-edge] Imprimez à 100 % (taille réelle), en recto verso, retourné sur le bord long.
        [short-edge] Imprimez à 100 % (taille réelle), en recto verso, retourné sur le bord court.
        [fronts] Imprimez à 100 % (taille réelle), en recto seul. { $later }
        [backs-long-edge] Imprimez à 100 % (taille réelle) sur les feuilles déjà imprimées, retournées sur leur bord long.
        [backs-short-edge] Imprimez à 100 % (taille réelle) sur les feuilles déjà imprimées, retournées sur leur bord court.
    }
how-to-cut-cards =
    { $cut ->
       *[marks] Découpez ensuite en suivant les repères.
        [circles] Découpez ensuite en suivant les cercles.
        [to-size] Découpez ensuite au format { $width } × { $height } mm.
        [to-circle] Découpez ensuite un cercle de { $width } mm.
    }
backs-come-later = Les dos viennent d’un second tirage, avec `side` réglé sur back.
    .command = Les dos viennent d’un second tirage, avec --side back.
    .form = Pour les dos, téléchargez de nouveau avec « Dos seulement ».
upload-the-pdf = Envoyez le fichier à { $shop }. Vérifiez l’épreuve avant de commander.
    .form = Envoyez le PDF à { $shop }. Vérifiez l’épreuve avant de commander.
upload-the-pictures = Envoyez les faces et le dos à { $shop }. Vérifiez l’épreuve avant de commander.
    .form = Décompressez le zip et envoyez les faces et le dos à { $shop }. Vérifiez l’épreuve avant de commander.
load-into-tabletop = Copiez deck.json dans le dossier Saves/Saved Objects de Tabletop Simulator, puis chargez-le par Objects, Saved Objects.
    .form = Décompressez le zip. Copiez deck.json dans le dossier Saves/Saved Objects de Tabletop Simulator, puis chargez-le par Objects, Saved Objects.

## What would be cheaper

one-saving = Plus économique : { $saving }.
two-savings = Plus économique : { $paper }, et { $ink }.
saves-sheets =
    { $change } demande { $fewer } { $fewer ->
        [one] feuille
       *[other] feuilles
    } au lieu de { $sheets }
saves-ink = { $change } imprime les dos avec peu d’encre
print-option-set-to = `{ $key }` = { $value }
    .command = { FLAG($key) } { $value }
shop-makes-no-triangles = { $shop } n’accepte pas les triangles
    .remedy = imprimez-les sur des feuilles, sans { KEY("preset") }
answers-not-printed = les réponses sont sur les dos, qui ne sont pas imprimés ; pour une imprimante en recto seul, réglez { KEY("backs") } sur `fold`
    .form = les réponses sont sur les dos, qui ne sont pas imprimés. Si votre imprimante ne fait pas le recto verso, choisissez des dos à plier et coller
