### The sheets of cards, the checklist and the printer test.

decimal-separator = { "," }

## The footer of a sheet of cards

sheets-number = feuille { $number } sur { $all }
sheets-bar = imprimer à 100 % : ce trait fait { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-rules = { $title } : règles
sheets-title-worksheet = { $title } : fiche
sheets-title-answer-key = { $title } : corrigé
sheets-title-lesson = { $title } : leçon
sheets-title-checklist = { $title } : liste à cocher

## The checklist

sheets-checklist-advice =
    Cochez les cartes que vous avez. Tapez ensuite leurs numéros dans un fichier texte, et passez-le à
    deckpress build avec --owned.

## The printer test

sheets-test = Test d’impression
sheets-test-front = Test d’impression : recto
sheets-test-back = Test d’impression : verso
sheets-test-print =
    1. Imprimez cette feuille au format { $paper }, à 100 % (taille réelle), en recto verso, retournée sur le bord { $edge ->
        [short] court
       *[long] long
    }, comme vous imprimerez les cartes.
sheets-test-measure =
    2. Mesurez les deux règles. Chacune doit faire { $length } mm. Sinon, saisissez vos mesures sur la page
    web. Pour la commande, divisez { $length } par chaque mesure, et donnez le résultat à --scale-x pour la
    règle horizontale ou à --scale-y pour la verticale : { $examples }.
sheets-test-example = { $percent } % pour { $measured } mm
sheets-test-examples = { $first } ; { $next }
sheets-test-hold =
    3. Tenez la feuille à l’endroit devant une lumière, et regardez ce côté-ci. Les deux longs traits du
    recto se voient par transparence.
sheets-test-read =
    4. Lisez où ils croisent les deux échelles, et saisissez ces valeurs, avec leur signe, sur la page web.
    Pour la commande, écrivez par exemple --back-offset-x 1.5mm --back-offset-y -0.5mm. Pour vérifier,
    réimprimez cette feuille avec les corrections : les deux échelles doivent indiquer 0.
sheets-test-top-scale = échelle du haut (x), en mm
sheets-test-side-scale = échelle de côté (y), en mm
