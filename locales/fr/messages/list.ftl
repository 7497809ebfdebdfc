### A user's list.

## Words and pictures

symbol-shows-nothing = ce symbole ne montre rien
    .form = un de vos mots n’a que des caractères invisibles
    .remedy = { symbol-is-empty.remedy }
symbol-too-long = ce texte est trop long, ou contient un caractère de contrôle
    .form = le texte qui commence par `{ $start }` est trop long pour une carte, ou contient un caractère invisible
    .remedy = limitez-le à { $most } caractères imprimables
    .remedy-form = saisissez-le de nouveau, en { $most } caractères au plus
tab-in-symbols-file-name = ce nom de fichier contient une tabulation ou un saut de ligne
    .remedy = { backslash-in-path.remedy }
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

## Symbols that clash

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

unknown-kind-of-word-list = { $file } n’est pas un type de liste qui puisse être lu
    .remedy = enregistrez-la en .txt, .csv, .tsv ou .xlsx
    .remedy-form = enregistrez-la en .xlsx, .csv ou .txt et ouvrez ce fichier, ou copiez les mots et collez-les dans cette page
formula-fails-in-word-list = une formule de cette ligne donne l’erreur { $text }
    .remedy = corrigez la formule, ou videz sa cellule
    .remedy-form = corrigez la formule dans votre tableur ou videz sa cellule, puis rouvrez la liste
open-quote-in-word-list = un guillemet de cette ligne n’est jamais refermé
    .remedy = refermez-le, ou retirez-le
    .remedy-form = refermez-le ou retirez-le dans le fichier, puis rouvrez la liste
one-sheet-of-words-read = { $file } : seule la feuille `{ $sheet }` est lue ; pour en utiliser une autre, placez-la en premier
cells-may-be-respelt = { $file } : les dates et les nombres mis en forme peuvent s’imprimer autrement que dans le tableur : { $cells } ; pour garder une écriture, tapez ' devant elle dans sa cellule
