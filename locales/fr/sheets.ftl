### The sheets of cards, the titles of PDFs, and the checklist.

## The footer of a sheet of cards

sheets-number = feuille { $number } sur { $all }
sheets-bar = imprimer à 100 % : ce trait fait { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-deck = { $title } : jeu { $letter }
sheets-title-rules = { $title } : règles
sheets-title-worksheet = { $title } : fiche
sheets-title-answer-key = { $title } : corrigé
sheets-title-lesson = { $title } : séance
sheets-title-checklist = { $title } : liste à cocher

## What an SVG file is called

sheets-title-card = { $title } : carte { $number }, { $shows }
    .back = { $title } : dos de la carte { $number }
sheets-title-back = { $title } : dos des cartes
sheets-title-part = { $title } : { $part }

## A PDF's bookmarks and layers

# $letter tells this copy of the deck from the others.
sheets-deck = Jeu { $letter }
sheets-marks-layer = Repères de coupe

## The checklist

sheets-checklist-advice =
    Cochez les cartes que vous avez. Tapez ensuite leurs numéros dans un fichier texte. Chargez-le sur la page web, ou passez-le à
    deckpress build avec --owned.
small-page-cannot-run =
    Cette page ne peut pas fonctionner ici. Un iPad ou un iPhone ne montre qu’un aperçu d’un fichier
    enregistré. Le fichier s’ouvre dans le navigateur d’un ordinateur, avec JavaScript activé. Pour un jeu,
    l’enseignant peut aussi donner un lien ou un code QR.
