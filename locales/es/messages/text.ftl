### Setting text on a page, and making a file of it.

paper-too-small-for-handout = el papel es demasiado pequeño para esta página
    .remedy = ponga en `paper` A5 o un tamaño mayor
    .remedy-command = elija A5 o un tamaño mayor con --paper
    .remedy-form = elija A5 o un tamaño mayor en { KEY("paper") }
too-many-pixels-to-draw = una imagen de { $width }×{ $height } mm a { $dpi } ppp supera el límite de { $limit } megapíxeles
    .remedy = baje la resolución, o use PDF o SVG, que no tienen píxeles
    .remedy-form = baje { KEY("dpi") }, o descargue un PDF o un SVG, que no tienen píxeles
no-pixels-to-draw = no se puede dibujar la imagen: no tiene ningún píxel
    .remedy = use PDF o SVG, una resolución más baja o dibujos más sencillos
cannot-encode-picture = no se puede dibujar la imagen: { $detail }
    .form = no se puede dibujar la imagen
    .remedy = use PDF o SVG, una resolución más baja o dibujos más sencillos
unusable-profile = { $fault ->
        [not-cmyk] { $file } es un perfil para pantalla o para grises, no para CMYK
        [no-tables] a { $file } le faltan las tablas que convierten los colores en tintas y viceversa
       *[not-icc] { $file } no es un perfil ICC
    }
    .remedy = pida a su imprenta su perfil CMYK, un archivo que termina en .icc, o no indique ninguno
    .remedy-form = pida a su imprenta su perfil CMYK, un archivo que termina en .icc, o quite este archivo

## Mathematics

tex-command-unknown = la fórmula `{ $tex }` tiene el comando desconocido `{ $command }`
    .remedy = revise cómo está escrito, y deje un espacio entre él y la letra que lo siga
tex-braces-differ = las llaves de la fórmula `{ $tex }` no están emparejadas
    .remedy = cierre cada { "{" } con una { "}" }
tex-mistake = la fórmula `{ $tex }` tiene un error: { $detail }
    .form = la fórmula `{ $tex }` tiene un error
    .remedy = corríjala; para un signo de dólar que no abre una fórmula, escriba \$
tex-too-large = esta fórmula es demasiado grande o tiene demasiadas llaves anidadas
    .remedy = déjela en { $longest } caracteres, con { $deepest } llaves abiertas a la vez como máximo
