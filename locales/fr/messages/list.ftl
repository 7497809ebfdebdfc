### A user's list.

## Words and pictures

symbol-shows-nothing = ce symbole ne montre rien
    .form = un de vos mots n’a que des caractères invisibles
    .remedy = indiquez un mot ou une image, ou retirez-le
symbol-too-long = ce texte est trop long, ou contient un caractère de contrôle
    .form = le texte qui commence par `{ $start }` est trop long pour une carte, ou contient un caractère invisible
    .remedy = limitez-le à { $most } caractères imprimables
    .remedy-form = saisissez-le de nouveau, en { $most } caractères au plus
tab-in-symbols-file-name = ce nom de fichier contient une tabulation ou un saut de ligne
    .remedy = écrivez le chemin avec / ou entre guillemets simples
wrong-number-of-forms =
    ce symbole a { $count } { $count ->
        [one] variante
       *[other] variantes
    }
    .form = une ligne a { $count } mots ou images, qui ne feraient qu’un seul symbole
    .remedy = donnez-lui-en de 1 à { $most } ; dans une liste de mots, chaque symbole a sa propre ligne
    .remedy-form = mettez chaque symbole sur sa propre ligne ; une ligne peut contenir jusqu’à { $most } choses qui vont ensemble
too-many-symbols = il y a plus de symboles que la limite de { $most }
    .remedy = gardez ceux que vous voulez sur les cartes

## Rows that are left out, or doubtful

rows-left-out =
    { $count } { $count ->
        [one] ligne est écartée
       *[other] lignes sont écartées
    } : { $rows }
row-left-out =
    la ligne { $row }{ $cells ->
        [0] { "" }
       *[other] { " " }({ $texts })
    } { $why }
row-is-empty = n’a rien dans les colonnes choisies
row-repeats-form = répète `{ $text }` de la ligne { $row }
row-repeats-value = contient `{ $text }`, qui équivaut à `{ $theirs }` de la ligne { $row }
row-repeats-name = porte le nom `{ $text }`, comme la ligne { $row }
row-is-crossed = pourrait se confondre avec la ligne { $row }, car la ligne { $link } a la question de l’une et la réponse de l’autre
rows-lack-answers =
    { $count ->
        [one] la ligne { $rows } a une cellule vide, donc l’autre est
       *[other] les lignes { $rows } ont une cellule vide, donc l’autre est
    } à la fois question et réponse
row-with-texts = ligne { $row } ({ $texts })
sums-are-false =
    { $count ->
        [one] un calcul semble
       *[other] { $count } calculs semblent
    } faux : { $rows }
too-few-rows = ce jeu demande { $least } lignes, et la liste en a { $count }
    .remedy = donnez-en plus, chacune sur sa ligne ou dans son fichier
    .remedy-form = ajoutez ou cochez d’autres lignes
too-many-rows = la liste a { $count } lignes, et ce jeu en admet { $most } au plus
    .remedy = choisissez-en une partie, par exemple avec rows = "{ $example }"
    .remedy-command = choisissez-en une partie avec --rows { $example }, ou avec rows = "{ $example }" dans une description
    .remedy-form = cochez { $most } lignes au plus dans le tableau
more-rows-at-fault =
    { $count ->
        [one] la ligne { $rows } a
       *[other] les lignes { $rows } ont
    } aussi une erreur
symbols-sound-alike = `{ $first }` et `{ $second }` sont deux symboles, mais les joueurs diraient « { $name } » pour les deux ; retirez-en un, ou faites-en des variantes d’un seul symbole
    .form = `{ $first }` et `{ $second }` sont deux symboles, mais les joueurs diraient `{ $name }` pour les deux ; retirez-en un, ou donnez-lui un autre nom

## Symbols that a spec holds

two-sources-of-symbols = `{ $first }` et `{ $second }` donnent tous deux les symboles
    .remedy = gardez l’un des deux ; une liste peut nommer des images aussi bien que des mots
symbol-not-text = un symbole est un texte entre guillemets, ou une liste de telles variantes
    .remedy = écrivez-le comme dans symbols = ["maison", "1,5", ["3×4", "12"]]
unknown-key-of-symbol = un symbole n’a pas de clé `{ $key }`
symbol-lacks-picture-or-name = un symbole entre accolades a `picture` et `name`, tous deux entre guillemets
    .remedy = écrivez-le comme dans { "{" } picture = "anna.jpg", name = "Anna" { "}" }
symbol-is-no-picture = `{ $text }` n’est pas une image
    .remedy = donnez comme `picture` un émoji ou un fichier d’image ; un mot n’a besoin ni d’accolades ni de nom

## A folder of pictures

cannot-read-folder = impossible de lire le dossier { $folder } : { $reason }
    .remedy = { cannot-read.remedy }
    .remedy-form = ajoutez de nouveau le dossier
folder-has-no-pictures = { $folder } ne contient aucun fichier SVG, PNG, JPEG, WebP, GIF ou BMP
    .remedy = enregistrez-y les images, dans l’un de ces formats
    .remedy-form = ajoutez des images dans l’un de ces formats
inner-folders-passed-over = les images des sous-dossiers de { $folder } ne sont sur aucune carte ({ $names }) ; pour les utiliser, déplacez-les dans ce dossier même
other-formats-passed-over = certains fichiers de { $folder } sont dans un format que deckpress ne lit pas, et ne sont sur aucune carte ({ $names }) ; pour les utiliser, enregistrez-les en JPEG ou en PNG

## A word list

list-read =
    { $count } { $count ->
        [one] ligne lue
       *[other] lignes lues
    } dans { $from }{ $column_count ->
        [1] { "" }
       *[other] , colonnes { $columns }
    }{ $passed_count ->
        [0] { "" }
       *[other] , sans { $passed }
    } ; la première est { $first }.
list-in-sheet = la feuille `{ $sheet }` de { $file }
unknown-kind-of-word-list = { $file } n’est pas un type de liste qui puisse être lu
    .remedy = enregistrez-la en .xlsx, .xls, .ods, .csv, .tsv ou .txt ; copiez le tableau d’un document dans un tel fichier
    .remedy-form = enregistrez-la en .xlsx, .csv ou .txt et ouvrez ce fichier, ou copiez les mots et collez-les dans cette page
formula-fails-in-word-list = la formule de la cellule { $cell } donne l’erreur { $text }
    .remedy = corrigez la formule, ou videz sa cellule
    .remedy-form = saisissez ce que la carte doit montrer, ou corrigez la formule dans votre tableur puis rouvrez la liste
formula-has-no-result = le fichier ne contient pas le résultat de la formule de la cellule { $cell }
    .remedy = ouvrez-le dans un tableur, et enregistrez-le de nouveau
open-quote-in-word-list = un guillemet de cette ligne n’est jamais refermé
    .remedy = refermez-le, ou retirez-le
    .remedy-form = refermez-le ou retirez-le dans le fichier, puis rouvrez la liste
one-sheet-of-words-read = { $file } : seule la feuille `{ $sheet }` est lue ; pour en lire une autre ({ $others }), indiquez { FLAG("sheet") }
    .form = { $file } : seule la feuille `{ $sheet }` est lue, et non { $others }
cells-may-be-respelt = { $file } : des dates ou des nombres peuvent s’imprimer autrement que dans votre tableur ({ $cells }) ; pour garder une écriture, tapez ' devant elle dans sa cellule
list-too-wide = la liste a plus de { $most } colonnes
    .remedy = donnez sa propre ligne à chaque mot, ou à chaque question avec sa réponse

## What only the user can know about a list

heading-in-doubt = la première ligne, { $line }, peut être un en-tête, ou aller sur les cartes
    .remedy = précisez-le avec heading = true ou heading = false
    .remedy-command = précisez-le avec --heading=true ou --heading=false, ou avec `heading` dans une description
    .remedy-form = précisez-le au-dessus du tableau
separator-in-doubt = dans { $line }, le signe `{ $sign }` peut séparer deux colonnes, ou faire partie du texte
    .remedy = précisez-le avec separator = "{ $sign }" ou separator = "none"
    .remedy-command = précisez-le avec --separator "{ $sign }" ou --separator none, ou avec `separator` dans une description
    .remedy-form = précisez-le au-dessus du tableau
columns-in-doubt = les colonnes de cette liste ne semblent pas toutes destinées aux cartes : { $found }
    .remedy = nommez celles qui le sont, la question en premier, comme dans columns = [{ $example }]
    .remedy-command = nommez celles qui le sont, la question en premier, comme dans --columns { $example }, ou columns = [{ $example }] dans une description
    .remedy-form = cochez celles qui le sont
column-with-text = colonne { $column } ({ $text })
counter-in-doubt = la colonne { $column } peut ne servir qu’à numéroter les lignes, ou aller sur les cartes ; voici celles de la liste : { $found }
    .remedy = précisez-le avec columns = [{ $others }] ou columns = [{ $all }]
    .remedy-command = précisez-le avec --columns { $others } ou --columns { $all }, ou avec `columns` dans une description
    .remedy-form = cochez les colonnes qui vont sur les cartes

## How to read a list

game-takes-no-list = le jeu `{ $game }` ne se fait pas à partir d’une liste
    .remedy = omettez ceci, ou choisissez un jeu qui en prend une, comme dobble
option-needs-a-list = ceci concerne une liste à vous, et ce jeu n’en a pas
    .remedy = indiquez-en une comme `list`, ou omettez ceci
    .remedy-command = indiquez-en une avec --list, ou omettez ceci
    .remedy-form = ajoutez une liste, ou retirez ce réglage
option-needs-a-file = ceci concerne une liste dans un fichier, et les lignes de ce jeu ne sont pas dans un fichier
    .remedy = omettez-le
no-such-separator = aucune ligne de la liste ne contient `{ $name }`
    .remedy = indiquez le signe lui-même, par exemple `-`, ou bien `tab`, `space` ou `none`
text-has-no-sheets = { $file } est du texte, et n’a pas de feuilles
    .remedy = n’indiquez pas de feuille
no-such-sheet = le classeur n’affiche aucune feuille `{ $name }`
no-such-column = la liste n’a pas de colonne `{ $name }` ; voici les siennes : { $found }
    .remedy = désignez chacune par son numéro ou son en-tête ; les colonnes masquées ne sont pas lues
not-a-list-of-rows = `{ $text }` n’est pas une liste de lignes
    .remedy = écrivez leurs numéros, comme 1-30 ou 1-9,14
no-such-row = il n’y a pas de ligne { $row } : la liste en a { $count }
    .remedy = comptez à partir de la première ligne sous l’en-tête
