### The sheets of cards, the checklist and the printer test.

decimal-separator = { "," }

## The footer of a sheet of cards

sheets-number = hoja { $number } de { $all }
sheets-bar = imprimir al 100 %: la barra mide { $length } mm
sheets-length = { $length } mm

## What a PDF is called in its reader's window

sheets-title-rules = { $title }: reglas
sheets-title-worksheet = { $title }: ficha
sheets-title-answer-key = { $title }: soluciones
sheets-title-lesson = { $title }: clase
sheets-title-checklist = { $title }: lista de control

## The checklist

sheets-checklist-advice =
    Marque las cartas que tiene. Después escriba sus números en un archivo de texto y páselo a deckpress
    build con --owned.

## The printer test

sheets-test = Prueba de impresora
sheets-test-front = Prueba de impresora: anverso
sheets-test-back = Prueba de impresora: dorso
sheets-test-print =
    1. Imprima esta hoja en papel { $paper } al 100 % (tamaño real), a doble cara, girando por el borde { $edge ->
        [short] corto
       *[long] largo
    }, igual que imprimirá las cartas.
sheets-test-measure =
    2. Mida las dos reglas. Cada una debe medir { $length } mm. Si no es así, escriba sus medidas en la
    página web. Para el comando, divida { $length } entre cada medida e indique el resultado con --scale-x
    para la regla horizontal o con --scale-y para la vertical: { $examples }.
sheets-test-example = { $percent } % para { $measured } mm
sheets-test-examples = { $first }; { $next }
sheets-test-hold =
    3. Sostenga la hoja derecha al trasluz y mire esta cara. Se transparentan las dos líneas largas del
    anverso.
sheets-test-read =
    4. Lea dónde cruzan las dos escalas y escriba los valores, con su signo, en la página web. Para el
    comando, escriba por ejemplo --back-offset-x 1.5mm --back-offset-y -0.5mm. Para comprobarlo, imprima de
    nuevo esta hoja con las correcciones: las dos escalas deben marcar 0.
sheets-test-top-scale = escala superior (x), en mm
sheets-test-side-scale = escala lateral (y), en mm
