# See ../../en/messages/import.ftl.

report-file = He leído { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} de un archivo { $format }.
report-export = He leído { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} de una exportación de { $system }.
report-feed = He leído { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} de un feed de Google Merchant.
report-left-out = He dejado fuera { $count } { $count ->
    [one] fila
   *[other] filas
}: { $why } ({ $rows }).
report-rows = { $count ->
    [one] fila
   *[other] filas
} { $numbers }
report-bad-cells = { $column }, { $rows }: { $cell } no es { $expected }, así que { $count ->
    [one] la celda cuenta como vacía
   *[other] estas { $count } celdas cuentan como vacías
}.
report-ambiguous = { $column }, fila { $row }: { $cell } es ambiguo y lo he leído como { $number }. Si no es así, escribe esos números sin separador de miles, o con dos o cuatro decimales.
report-relative-links = Los enlaces de { $column } necesitan la dirección de la tienda para funcionar.
report-no-header = Ninguna fila da nombre a las columnas, así que solo se entienden los nombres y los precios de los productos.
report-sideways = Cada columna se ha leído como un producto, y cuenta como una fila.
report-zero = El precio de { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} es 0 o menos, y cuenta como desconocido. Si es a propósito, escribe «Gratis».
report-unpriced = Hay { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} sin precio, que ningún presupuesto admite.
report-sale = Donde { $sale } no tiene precio hoy, se aplica { $regular }.
report-unclear-date = { $column }: no está claro si { $cell } ya ha pasado, así que se aplica el precio normal. Escribe esas fechas como 2027-12-31.
report-cents = { $column } cuenta en la moneda más pequeña, y se ha dividido entre { $parts }.
report-more = Y { $count } { $count ->
    [one] nota
   *[other] notas
} más como estas.
left-out-remark = un título, un comentario o un total
left-out-overlong = más celdas que el encabezado, como cuando a un separador le faltan comillas
left-out-picture = solo una imagen
left-out-group = un producto principal o un grupo de otros productos
left-out-hidden = producto oculto o sin publicar
left-out-sold-out = producto agotado
left-out-marked = producto marcado como agotado por un admin
left-out-unpriced = sin precio
expected-amount = una cantidad en { $unit }{ $period ->
    [hour] {" "}por hora
    [day] {" "}al día
    [week] {" "}a la semana
    [month] {" "}al mes
    [year] {" "}al año
   *[none] {""}
}
expected-number = un número
expected-range = un número o un intervalo
expected-step = uno de los `values` del modelo
expected-yes-no = un sí o un no
expected-stock = una cantidad, un sí o un no, o «agotado»
expected-address = una dirección web

skipped-empty = vacía
skipped-constant = igual en casi todos los productos
skipped-unnamed = sin encabezado
skipped-code = un identificador o un código
skipped-prose = texto libre
skipped-links = enlaces
skipped-dates = fechas
skipped-bookkeeping = datos internos de la tienda
skipped-another-price = otro precio
skipped-unreadable-price = no se puede leer como precios
skipped-too-varied = demasiados valores distintos
skipped-sparse = casi vacía
skipped-repeats = repite { $column }
skipped-less-useful = menos útil que las columnas elegidas

import-no-such-catalog = { $name } no es un archivo ni un catálogo incluido ({ $samples })
import-unreadable = no se puede leer { $path }: { $cause }
import-too-large = el archivo supera el límite de { $limit } MB
import-unpacked = el archivo descomprimido supera el límite de { $limit } MB
import-memory = leer el archivo superaría el límite de { $limit } MB de memoria: acorta sus celdas más largas, o quita columnas
import-too-many-rows = la tabla supera el límite de { $limit } filas
import-too-many-columns = la tabla supera el límite de { $limit } columnas
import-too-many-words = los nombres y las descripciones de los productos superan el límite de { $limit } palabras distintas: quita los códigos o las descripciones
import-unsupported = el archivo es { $kind ->
    [locked] un libro protegido con contraseña, u otro documento de Office
    [pdf] un documento PDF
    [picture] una imagen
    [archive] un comprimido, pero no un libro ni una única tabla
    [xml] una hoja de cálculo XML
    [web-page] una página web
   *[binary] binario
}: guarda la tabla como CSV, XLSX o JSON
import-empty = el archivo está vacío
import-no-header = la tabla no tiene encabezado: añade una primera fila con los nombres de las columnas
import-no-rows = la tabla tiene encabezado, pero no productos
import-wide-rows = desde la fila { $row }, todas tienen más celdas que el encabezado. Pon nombre a cada columna y escribe entre comillas las celdas que contengan el separador
import-unclosed-quote = la fila { $row } abre unas comillas que nunca se cierran
import-json = el JSON no se puede leer: { $cause }
import-no-list = el JSON no contiene ninguna lista de productos: cada uno debe ser un objeto
import-workbook = el libro no se puede leer: { $cause }
import-all-sold-out = no queda ningún producto: según el archivo, todos están agotados. Si las existencias se llevan en otro sitio, borra su columna
import-nothing-left = no queda ningún producto: todos están agotados, ocultos o son ilegibles
import-one-column = el archivo solo tiene una columna: separa las celdas con comas, puntos y comas o tabuladores, o usa JSON simple
import-nothing-to-ask = ninguna columna distingue los productos: añade alguna, como precio, marca o tamaño
import-nothing-fits = la tabla no tiene ninguna de las columnas por las que pregunta su modelo
import-unreadable-prices = la columna { $column } tiene celdas como { $cell }: escribe los precios como 12.50 o 12,50 €
import-model-syntax = línea { $line } del archivo de modelo, { $text }: { $problem }
import-no-data = el archivo de modelo no nombra su tabla: añade una línea como data = "productos.csv"
import-misspelt-column = `{ $key }` en el modelo nombra la columna { $column }, que la tabla no tiene; ¿querías decir { $close }?
import-no-column = `{ $key }` en el modelo nombra la columna { $column }, que la tabla no tiene; tiene { $columns }
import-wrong-kind = ninguna celda de la columna { $column } es { $expected }; la primera es { $cell }
import-shop-address = `shop` en el modelo es { $address }, no una dirección como https://example.com

model-no-products = el catálogo no tiene productos
model-attribute-count = el modelo tiene { $count } atributos, y necesita de 1 a { $most }
model-attribute = atributo { $column }: { $problem }
model-twice = aparece dos veces
model-two-prices = otro atributo ya es el precio
model-wrong-kind = `{ $key }` necesita el tipo { $kinds }
model-weight = `weight` debe estar entre 1 y { $most }
model-unknown-topic = `topic` no es un tema conocido ni "other"
model-no-values = este tipo necesita `values`, en orden
model-repeated-value = `values` repite un valor
model-one-end = `from` y `to` van juntos
model-empty-separator = `separator` está vacío
model-no-conversion = `source_unit` no se puede convertir a `unit`
model-free-but-no-price = solo el precio admite `zero_is_free`
model-not-positive = scale = "log" necesita valores mayores que 0, y la columna tiene { $value }
