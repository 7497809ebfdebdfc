### Files that cannot be written or replaced, and all else that the command says on stderr.

## Where a run may write

build-to-stdout = un tirage peut compter plusieurs fichiers, et ne peut donc pas aller sur la sortie standard
name-a-file = indiquez un fichier
    .command = indiquez un fichier avec -o
file-in-place-of-folder = impossible d’écrire { $file } : ce tirage est un dossier d’images, et ceci est un fichier
    .remedy = indiquez un dossier
    .remedy-command = indiquez un dossier avec -o
extension-of-no-format = l’extension de { $file } n’est celle d’aucun format qui puisse être écrit
    .remedy = terminez le nom par .pdf, .svg, .png ou .jpg, ou définissez `format`
    .remedy-command = terminez le nom par .pdf, .svg, .png ou .jpg, ou indiquez --format
file-is-of-the-build = { $file } est l’un des fichiers de ce tirage
    .remedy = donnez à chacun son propre nom
two-files-one-path = les deux fichiers seraient écrits dans { $file }
    .remedy = { file-is-of-the-build.remedy }

## Files that are there already

no-ordinary-file = c’est un dossier, ou ce n’est pas un fichier ordinaire
file-is-read-only = il est en lecture seule
file-is-a-source = ce jeu est fait à partir de ce fichier
choose-another-file-name = choisissez un autre nom
    .command = choisissez un autre nom avec -o
file-in-the-way = { $file } existe déjà : il n’a pas la signature de deckpress, ou a été modifié depuis
    .remedy = choisissez un autre nom, ou appelez `set_force` pour le remplacer
    .remedy-command = choisissez un autre nom avec -o, ou ajoutez --force pour le remplacer
builds-would-mix =
    ces cartes se mêleraient à celles d’un autre tirage, dont il resterait { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }, par exemple { $file }
    .remedy = écrivez ailleurs, ou appelez `set_force` pour le remplacer en entier
    .remedy-command = écrivez ailleurs avec -o, ou ajoutez --force pour le remplacer en entier
stale-files-removed =
    { $count } { $count ->
        [one] fichier périmé du tirage remplacé a été supprimé
       *[other] fichiers périmés du tirage remplacé ont été supprimés
    }
earlier-files-kept =
    il reste dans le même dossier { $count } { $count ->
        [one] autre fichier
       *[other] autres fichiers
    } d’un tirage précédent
earlier-files-set-aside = certains des anciens fichiers sont maintenant dans { $folder }

## The command's own errors and warnings

wrong-kind-of-output = cette commande ne peut pas écrire ce type de fichier
    .remedy = terminez le nom par { $endings }
json-shares-stdout =
    { $what ->
        [box] la boîte
       *[picture] l’image
    } et le JSON ne peuvent pas aller tous deux sur la sortie standard
    .remedy = donnez à -o le nom d’un fichier, ou retirez -o ou --json
worksheet-shares-stdout = de la fiche, du corrigé et du JSON, un seul peut aller sur la sortie standard
    .remedy = donnez un nom de fichier à -o et à --key, ou retirez --json
command-interrupted = la commande a été interrompue
    .remedy = aucun fichier n’est resté à moitié écrit ; relancez-la
start-words-from-english = pour commencer un tel fichier à partir de l’anglais, retirez --lang
bom-without-csv = --bom est sans effet sans --format csv

## The command's progress, and its closing lines

progress-so-far =
    { $done }/{ $total } { $things ->
        [pictures] images
       *[pages] pages
    }, encore { $time }
still-working = en cours, { $seconds } s
wrote-build =
    { $files ->
        [1] Fichier { $first } écrit : { $contents }.
       *[other] { $files } fichiers écrits, de { $first } à { $last } : { $contents }.
    }
game-has-a-key = `deckpress rules`, avec la même liste et `--teacher`, donne les règles et votre corrigé.
wrote-cut-file = Fichier { $file } écrit, pour une machine de découpe.
wrote-worksheet-and-key = Fichier { $file } écrit, avec son corrigé { $key }.
wrote-file = Fichier { $file } écrit.
wrote-file-with-advice = { wrote-file } { $advice }
edit-the-spec = Modifiez-le, puis lancez : deckpress build { $file }
edit-the-words = Modifiez-le, puis indiquez-le comme `translations` dans une description.
open-the-checklist = Ouvrez-le dans un navigateur, cliquez sur les cartes que vous avez et enregistrez la liste.
checklist-can-be-a-page = Pour avoir plutôt une page où cliquer, ajoutez -o checklist.html
print-the-printer-test = Imprimez-le en recto verso à 100 %, et suivez ses quatre étapes.
open-the-play-page = Ouvrez-le dans n’importe quel navigateur ; il fonctionne sans connexion.
answer-key-is-at-the-end = Le corrigé est à la fin, sur des pages à part.
read-the-first-page = Sa première page indique quoi imprimer, et comment.
boxes-in-the-file =
    Il contient { $boxes ->
        [1] une boîte
       *[other] { $boxes } boîtes, chacune
    } { $parts ->
        [1] pour
       *[other] en deux parties pour
    } { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }, de { $width }×{ $height }×{ $depth } mm à l’intérieur.
print-the-box-on-card = Imprimez-le sur du papier cartonné à 100 % (taille réelle), en recto seul.
