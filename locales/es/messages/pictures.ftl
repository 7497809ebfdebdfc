### Users' pictures and fonts.

## Any picture

picture-draws-nothing = no se ve nada en { $file }
    .remedy = compruebe que es el archivo correcto
unknown-emoji = ningún emoji se llama `{ $text }`
    .remedy = pegue el propio emoji o escriba su nombre en inglés, como ":red apple:"
    .remedy-form = pegue el propio emoji, como 🍎
pictures-coarse = { $count ->
        [one] { $count } imagen se verá pixelada
       *[other] { $count } imágenes se verán pixeladas
    }, con menos de { $dpi } ppp ({ $files }); use archivos con más píxeles, o SVG

## Photos

picture-format-not-read = { $file } está en formato { $format }, que deckpress no puede leer
    .remedy = { $format ->
        [HEIC] guarde la imagen como JPEG: en un Mac, con «Exportar» en Vista Previa, y en Windows, con «Guardar como» en Fotos. Un iPhone hace fotos JPEG si elige Ajustes > Cámara > Formatos > Más compatible
       *[other] guarde la imagen como JPEG o PNG: en un Mac, con «Exportar» en Vista Previa, y en Windows, con «Guardar como» en Paint
    }
picture-unreadable = no se puede leer { $file } como imagen: { $detail }
    .form = no se puede leer { $file } como imagen
    .remedy = abra el archivo en un programa que lo muestre y guárdelo como JPEG o PNG
picture-too-large = { $file } tiene { $size } píxeles, y supera el límite de { $limit } megapíxeles
    .remedy = guarde una copia más pequeña; 3000 píxeles de ancho sobran para una carta
picture-cut-short = { $file } se corta antes del final de la imagen
    .remedy = copie o descargue de nuevo el archivo

## SVG files

svg-unreadable = { $file } no es un archivo SVG legible: { $detail }
    .form = { $file } no es un archivo SVG legible
    .remedy = vuelva a guardarlo como SVG simple sin comprimir, o como PNG
svg-too-large = { $file } supera el límite de { $limit } MB
    .remedy = { svg-simplify }
svg-too-many-styles = { $file } tiene demasiadas reglas de estilo para tantas formas
    .remedy = guarde el dibujo con los estilos como atributos, o como PNG
    .remedy-form = { svg-save-as-png }
svg-embedded-too-deep = las imágenes incrustadas están demasiado anidadas
    .remedy = guarde el dibujo como PNG
svg-picture-unreadable = no se puede leer una imagen incrustada en { $file }
    .remedy = { svg-save-as-png }
svg-picture-inside = el fallo está en una imagen incrustada en { $file }
svg-letter-missing = la fuente de los dibujos no tiene el carácter `{ $letter }`
    .remedy = { svg-outline-text }
    .remedy-form = { svg-save-as-png }
svg-cannot-draw = no se puede dibujar { $what }
    .form = una parte de este dibujo no se puede imprimir
    .remedy = { $remedy }
    .remedy-form = { svg-save-as-png }

## The $what of svg-cannot-draw

svg-code = { $code }
svg-property = { $what } ({ $name }: { $value })
svg-outside-link = `{ $link }`, que no está en este archivo
svg-deep-groups = una serie de más de { $most } grupos anidados, ni un clon que se contiene a sí mismo
svg-many-clones = tal cantidad de clones o filtros: el límite es de { $megabytes } MB una vez copiados, o de { $steps } pasos de filtro
svg-many-dashes = una línea de más de { $most } guiones
svg-broken-path = un trayecto con los datos dañados
svg-this-paint = este color
svg-this-clip = este recorte
svg-this-filter = este filtro
svg-this-stroke = este tipo de trazo
svg-this-noise = tanto ruido
svg-this-transform = esta transformación

## Its $remedy

svg-save-as-png = guarde la imagen como PNG
svg-remove-it = quite ese elemento o guarde la imagen como PNG
svg-simplify = simplifique el dibujo o guárdelo como PNG
svg-save-again = vuelva a guardar el archivo desde un programa de dibujo
svg-embed-it = incrústelo: no se lee ningún otro archivo ni dirección
svg-ungroup = desagrupe el dibujo y desconecte sus clones
svg-outline-text = convierta el texto en trayectos (Inkscape: Trayecto > Objeto a trayecto)
svg-outline-stroke = conviértalo en un trayecto (Inkscape: Trayecto > Trazo a trayecto)
svg-use-plain-styles = ponga estilos simples en el propio archivo
svg-use-srgb = use un color sRGB como #336699
svg-use-clip-path = recorte con un <clipPath> del mismo archivo
svg-use-less-noise = use como máximo { $most }: más no se notaría
svg-use-no-units = escríbala como en SVG, sin unidades
svg-use-longer-dashes = use guiones más largos

## Fonts

not-a-font = { $file } no es una fuente
    .remedy = indique un archivo .ttf, .otf o .ttc
    .remedy-form = elija un archivo .ttf, .otf o .ttc
too-many-fonts = hay más fuentes que el límite de { $most }
    .remedy = deje solo las que necesita la baraja
font-lacks-letter = ninguna fuente disponible tiene el carácter `{ $letter }` ({ $code })
    .remedy = instale una fuente que lo tenga, o indique su archivo al principio de la descripción, como font = "MiFuente.ttf"
    .remedy-form = elija en { KEY("font") } un archivo de fuente que lo tenga
