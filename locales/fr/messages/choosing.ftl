### Lists of cards, filters, tables and owned lists.

## Lists of numbers, and samples

not-a-number-list = `{ $text }` n’est pas une liste de numéros de cartes
    .remedy = écrivez des numéros et des plages, comme 1-9,14,70-81
list-separates-thousands = `{ $text }` semble contenir un séparateur de milliers
    .remedy = écrivez chaque numéro avec des chiffres seulement, comme 1000
range-runs-backwards = la plage { $first }-{ $last } est à l’envers
    .remedy = écrivez { $last }-{ $first }
comma-parts-two-cards = `{ $before },{ $after }` est lu comme { $before } et { $after } ; pour la carte { $card }, ôtez la virgule
sample-size-impossible = impossible de tirer { $size } { $size ->
        [one] carte
       *[other] cartes
    } parmi { $from }
    .remedy = tirez-en au moins 1 et au plus { $most }

## Filters

filter-malformed = `{ $text }` n’est pas un champ suivi de ses valeurs
    .remedy = écrivez CHAMP=VALEUR, comme { $field }={ $value } ; les champs sont : { $fields }
filter-has-operator = `{ $text }` contient `{ $sign }`, mais une condition ne peut ni exclure ni comparer des valeurs
    .remedy = indiquez les valeurs à garder, séparées par des virgules
filter-field-unknown = ces cartes n’ont pas de champ `{ $field }`
    .form = vous avez choisi des cartes d’après une caractéristique qu’elles n’ont plus
    .remedy = { $choices }
    .remedy-form = cochez de nouveau cette caractéristique, ou cliquez sur `Utiliser toutes les cartes`
filter-value-unknown = aucune de ces cartes n’a `{ $value }` dans le champ `{ $field }`
    .form = vous avez choisi des cartes d’après un élément qu’aucune ne montre plus
    .remedy = { $choices }
    .remedy-form = cliquez sur `Utiliser toutes les cartes`, puis choisissez de nouveau
filters-leave-no-card = il ne reste aucune carte avec { $filters }
    .form = { $among ->
            [listed] aucune des cartes indiquées dans { FLAG("cards") } ne montre ce que vous avez choisi
           *[all] aucune carte ne montre tout ce que vous avez choisi
        }
    .remedy = une carte doit remplir toutes les conditions ; pour admettre deux valeurs, mettez-les dans la même condition, séparées par une virgule
    .remedy-form = { $among ->
            [listed] changez ou effacez ces numéros, ou choisissez autre chose
           *[all] retirez l’un de vos choix
        }
too-many-to-search = il y a trop de cartes à parcourir ({ $count }) : la limite est de { $limit }
    .remedy = cherchez dans une partie seulement, comme les cartes 1-1000000
    .remedy-command = cherchez dans une partie seulement, par exemple avec --cards 1-1000000
    .remedy-form = indiquez une partie des cartes dans { FLAG("cards") }, comme 1-1000000

## Tables and workbooks

document-is-no-table = { $file } est un document, ou un classeur dont le nom ne finit pas par .xlsx, .xls ou .ods
    .remedy = enregistrez-le en .xlsx, en CSV UTF-8 ou en texte brut
workbook-unreadable = impossible de lire { $file } comme un classeur : { $reason }
    .remedy = enregistrez-le de nouveau en .xlsx sans mot de passe, ou en CSV UTF-8
workbook-damaged = le fichier est endommagé ou protégé par un mot de passe ({ $detail })
    .form = le fichier est endommagé ou protégé par un mot de passe
workbook-old-or-locked = le fichier est protégé par un mot de passe, ou antérieur à Excel 97
workbook-lacks-a-part = il manque une partie du fichier
workbook-has-too-many-rows = le fichier a plus de lignes qu’un tableur n’en admet
workbook-has-too-much-text = son texte dépasse la limite de { $limit } octets

## A list of owned cards

owned-list-empty = { $file } ne cite aucune carte
owned-cells-hidden = { $file } : les lignes et colonnes masquées ne sont pas lues ; si elles contiennent des cartes ou des coches, réaffichez-les
slip-on-line = { $file }:{ $line }: { $note }
    .form = { $file }, ligne { $line } : { $note }
more-slips = { $file } : autres remarques de ce genre : { $more }
repeated-in-list = la carte { $card } figure déjà à la ligne { $line }
comment-is-no-card = `{ $text }` est un commentaire, pas une carte
only-hashed-numbers = un # commence une note : cette liste ne cite donc aucune carte
    .remedy = écrivez le numéro de chaque carte sans le #
begin-note-with-hash = si la ligne n’est qu’une note, commencez-la par #
several-sheets-list-cards = plusieurs feuilles citent des cartes : { $sheets }
    .remedy = masquez-les ou supprimez-les toutes, sauf celle des cartes que vous avez
owned-line-too-long = cette ligne dépasse { $megabytes } Mo
    .remedy = { line-names-several-cards.remedy }
owned-list-too-long = cette liste a trop de numéros et de plages : la limite est de { $limit }
    .remedy = citez chaque carte une seule fois, et écrivez une suite de cartes comme une plage, par exemple 1-9
words-say-lacking = ces mots semblent dire que la liste cite des cartes qui vous manquent
    .remedy = ne citez que celles que vous avez ; si c’est déjà le cas, changez ces mots
sheet-name-says-lacking = { $file }, feuille `{ $sheet }` : { words-say-lacking }
    .remedy = { words-say-lacking.remedy }
cell-struck-through = ceci est barré, ce qui peut vouloir dire que vous avez la carte ou qu’elle vous manque
    .remedy = écrivez oui ou non à côté de chaque carte, dans une colonne intitulée `possédée`, et ne barrez rien
row-of-another-color = cette ligne n’a pas la couleur de la précédente, ce qui indique peut-être si vous avez sa carte
    .remedy = écrivez oui ou non à côté de chaque carte, dans une colonne intitulée `possédée` ; ou retirez les couleurs

## Its rows

line-names-several-cards = cette ligne cite plus d’une carte
    .remedy = mettez une seule carte par ligne
row-names-no-card = cette ligne ne cite aucune carte
    .remedy = écrivez son numéro ou son code dans la colonne `carte`
neither-card-nor-list = `{ $text }` n’est ni une carte ni une liste de numéros de cartes
    .remedy = n’écrivez que des numéros et des plages, comme 1-9, 14
one-card-or-several = `{ $text }` peut désigner une carte ou plusieurs
    .remedy = écrivez un numéro avec des chiffres seulement, et mettez chaque carte sur sa propre ligne
number-is-another-card = { $code } est la carte { $card }, et non la carte { $number }
    .remedy = corrigez le numéro ou la carte, ou ôtez le numéro
code-garbled = la carte { $card } est { $code }, mais un programme a déformé ses lettres en { $garbled }
    .remedy = ne gardez que la colonne des numéros ; ou refaites la liste des cartes avec une marque d’ordre des octets, et enregistrez-la en CSV UTF-8
    .remedy-command = ne gardez que la colonne des numéros ; ou refaites la liste des cartes avec --bom, et enregistrez-la en CSV UTF-8
    .remedy-form = ne gardez que la colonne des numéros ; ou téléchargez de nouveau `Les cartes, pour un tableur`, et enregistrez le fichier en CSV UTF-8

## Its columns

tick-among-numbers = `{ $tick }` se trouve dans la colonne des numéros
    .remedy = vérifiez la première ligne, qui est lue comme celle des en-têtes
heading-repeated = deux colonnes sont intitulées `{ $heading }`
    .remedy = placez les tableaux l’un sous l’autre, avec une carte par ligne
too-many-columns = ce tableau a plus de { $limit } colonnes
    .remedy = mettez une seule carte par ligne
numbers-may-be-rows = les nombres de la colonne { $column } peuvent être des cartes, ou seulement numéroter les lignes
    .remedy = donnez un en-tête à chaque colonne, comme `ligne`, `carte` ou `quantité` ; ou mettez chaque numéro de carte seul sur une ligne
numbers-may-be-counts = les nombres de la colonne { $column } peuvent être des cartes, ou dire combien vous en avez
    .remedy = { numbers-may-be-rows.remedy }
column-headed = la colonne `{ $heading }`
column-beside-cards = la colonne à côté des cartes
column-may-be-cards = { $column } contient peut-être les cartes, et les nombres qui la précèdent ne seraient que ceux des lignes
    .remedy = intitulez `carte` la colonne des cartes, et `ligne` ou `note` les autres
column-marks-lacking = { $column } semble marquer les cartes qui vous manquent
    .remedy = marquez plutôt celles que vous avez, dans une colonne intitulée `possédée`
column-marks-none = { $column } ne marque aucune carte comme possédée
    .remedy = écrivez oui ou non à côté de chaque carte
cell-is-no-tick = `{ $text }`, dans { $column }, n’est ni oui, ni non, ni une coche, ni une quantité
    .remedy = { column-marks-none.remedy }
cross-beside-tick = à côté de `{ $tick }`, `{ $cross }` peut vouloir dire oui ou non dans { $column }
    .remedy = { column-marks-none.remedy }
empty-count = une cellule vide dans { $column } peut vouloir dire zéro ou une
    .remedy = écrivez une quantité à côté de chaque carte
cell-may-be-tick = `{ $text }`, dans { $column }, indique peut-être si vous avez cette carte
    .remedy = si c’est le cas, intitulez la colonne `possédée` et écrivez-y oui ou non ; sinon, intitulez-la `note`, ou supprimez-la
remove-rows-or-note = supprimez les lignes des cartes qui vous manquent, ou bien cette note
columns-disagree = { $first } et { $second } cochent des cartes différentes
    .remedy = gardez celle qui indique les cartes que vous avez, et supprimez l’autre
like-columns-disagree = deux colonnes cochent des cartes différentes
    .remedy = { columns-disagree.remedy }
game-needs-every-card = ces cartes peuvent remplacer des cartes perdues, mais il faut les { $count } pour jouer ; pour un jeu plus petit, choisissez des lignes de la liste
