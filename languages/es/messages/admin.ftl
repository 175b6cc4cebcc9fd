# See ../../en/messages/admin.ftl.

overview-context = Catálogo
overview-title = { $name }: { $count ->
    [one] { $count } producto
   *[other] { $count } productos
}
overview-questions = Puedo preguntar por:
overview-item = • { $name } ({ $detail })
overview-left-out = Queda fuera: { $columns }.
overview-left-out-item = { $column } ({ $reason })
left-out-unwanted = un valor que la tienda excluye
overview-discount = Tus clientes reciben el código de descuento { $code }
overview-tags = Los enlaces llevan { $tags }
overview-columns = Ajustar una columna
overview-try = Probarlo
overview-more = Más columnas
overview-address = Indicar la dirección de la tienda…
overview-undo = Deshacer la última subida
overview-drop-model = Quitar el archivo de modelo
address-box = La dirección web de tu tienda
    .hint = tienda.example
link-discount = Código de descuento…
    .box = El código para clientes, o - para ninguno
    .hint = HOLA10
link-tags = Parámetros de los enlaces…
    .box = Parámetros UTM, o - para ninguno
    .hint = utm_source=discord&utm_campaign=advisor

column-context = Catálogo { $name }
column-question = { $asked ->
    [yes] La pregunta es
   *[no] No lo pregunto, pero se puede escribir. Si la activas, la pregunta es
}: { $question }
column-label = Se llama: { $label }
column-off = Desactivada: no se pregunta por ella.
column-is-off = desactivada
column-must = un requisito
column-weight = importancia { $weight }
column-prefer-near = cuanto más cerca, mejor
column-prefer-less = menos también vale
column-prefer-more = más también vale
column-weights = Cambiar su importancia
column-directions = Cambiar su sentido
column-toggle-must = { $must ->
    [yes] Convertir en deseo
   *[no] Convertir en requisito
}
column-reword = Reformular la pregunta…
    .box = La pregunta que debo hacer
column-rename = Cambiar el nombre…
    .box = Cómo llamarla en una frase
column-unit = Darle una unidad…
    .box = Su moneda o unidad, como € o kg
column-switch-on = Activar
column-switch-off = Desactivar
column-reset = Restablecer
column-back = Todas las columnas

upload-added = Añadido.
upload-kept-model = Lo he leído con el archivo de modelo que me diste antes. Puedes quitarlo con /catalog adjust.
upload-ends-refreshes = Con este archivo, el catálogo deja de actualizarse desde su dirección.
upload-expectation = Tus clientes responderán más o menos { $count } { $count ->
    [one] pregunta
   *[other] preguntas
}.
replace-title = ¿Reemplazar { $name }?
replace-removes = Esto eliminaría { $gone } de { $count ->
    [one] { $count } producto
   *[other] { $count } productos
}, como { $examples }.
replace-waiting = Aún no ha cambiado nada. Si lo reemplazas, /catalog undo puede recuperarlo.
replace-confirm = Reemplazar
replace-merge = Tomar solo precios y existencias
replace-cancel = Dejarlo como está
replace-done = Reemplazado, con tus ajustes intactos. { $changes }
changes-products = Productos: { $new } { $new ->
    [one] nuevo
   *[other] nuevos
}, { $gone } { $gone ->
    [one] retirado
   *[other] retirados
}, { $repriced } con otro precio.
changes-gained = Ahora también pregunto por: { $labels }.
changes-lost = Ya no pregunto por: { $labels }.
merge-done = Combinado por SKU. { $changes }
merge-unknown = El catálogo no tiene { $skus }.
merge-unpriced = No he podido leer un precio en la moneda del catálogo para { $skus }, así que se queda el anterior.
merge-until-refresh = Esto vale hasta que la dirección del catálogo dé algo nuevo.

progress-reading = Leyendo los productos…
refresh-done = Actualizado. { $changes }
refresh-unchanged = No ha cambiado nada en su dirección.
refresh-last = Descargado de { $host } por última vez
refresh-failed = ⚠ Una actualización falló, sin cambiar nada,
refresh-unusable = No he podido usar lo que llegó. /catalog refresh dice por qué.
refresh-smaller = En lo que llegó faltaban muchos productos, o sus precios. /catalog refresh te lo muestra y te deja aceptarlo.

marked-sold-out = { $product } figura como producto agotado{ $count ->
    [one] {""}
   *[other] {" "}en sus { $count } variantes
}, y seguirá así cuando vuelvas a subir el archivo. /catalog in-stock lo deshace.
marked-on-sale = { $product } vuelve a estar a la venta{ $count ->
    [one] {""}
   *[other] , en { $count } variantes
}.

catalogs-title = Catálogos disponibles aquí
catalogs-item = • { $name } ({ $origin }){ $default ->
    [yes] , el predeterminado
   *[no] {""}
}
catalogs-file = { $file }, { $kilobytes } kB
catalogs-built-in = viene con el bot
catalogs-samples = Los catálogos de ejemplo están { $offered ->
    [yes] disponibles
   *[no] ocultos
}. /catalog add añade un archivo tuyo.
catalogs-adjust = Ajustar un catálogo

download-ready = { $whole ->
    [yes] Aquí tienes el archivo tal como lo subiste, y su modelo con tus ajustes.
   *[no] Aquí tienes el modelo con tus ajustes. El archivo es más grande de lo que Discord me deja enviar aquí.
}
remove-title = ¿Eliminar { $name }?
remove-warning = Se perderán sus ajustes y estadísticas, y terminarán las conversaciones en curso sobre él.
remove-confirm = Eliminarlo
remove-cancel = Conservarlo
remove-done = He eliminado { $name }
panel-title = ¿No sabes qué elegir?
panel-text = Responde unas preguntas en privado y encontraré lo que más te conviene.
panel-button = Ayúdame a elegir

statistics-context = Estadísticas · { $period }
period-all = desde el principio
period-days = { $days ->
    [1] hoy
   *[other] los últimos { $days } días
}
statistics-none = Nadie ha empezado aún una conversación. /catalog panel publica un botón que invita a hacerlo.
statistics-settled = Conversaciones iniciadas: { $started }. Decididas: { $settled }. Media de respuestas hasta decidir: { $mean }.
statistics-unsettled = Conversaciones iniciadas: { $started }. Decididas: 0.
statistics-heading = { $heading }:
statistics-dialogues = Conversaciones
statistics-started = Iniciadas
statistics-ended = Decididas
statistics-stopped = Dónde abandonan los clientes
statistics-dead-end = nada encaja
statistics-picks = Lo más recomendado
statistics-unmet = Deseos sin cumplir
statistics-missing = Lo que piden y no está en el catálogo
statistics-csv =
    .list = Lista
    .entry = Elemento
    .count = Cantidad

refusal-not-admin = Solo pueden hacerlo los miembros con el permiso «Gestionar servidor».
refusal-outside-server = Los catálogos pertenecen a un servidor. Usa /catalog allí.
refusal-not-own-catalog = Este servidor no tiene ningún catálogo propio llamado { $name }. /catalog list muestra los que tiene.
refusal-changed-meanwhile = Alguien acaba de cambiar este catálogo, así que no lo he tocado. Inténtalo de nuevo, por favor.
refusal-column-gone = El catálogo ya no tiene esa columna. /catalog adjust muestra las que tiene.
refusal-import = No he podido usarlo: { $reason }. No ha cambiado nada.
refusal-source = { $reason } No ha cambiado nada.
refusal-no-address = Ese catálogo viene de un archivo. /catalog add con una URL lo mantiene al día.
refusal-no-sku-known = Ese archivo da precios o existencias por SKU, y el catálogo no tiene ninguno de sus SKU. No ha cambiado nada.
refusal-link-tags = Escribe los parámetros como en un enlace: utm_source=discord&utm_campaign=advisor
refusal-too-long = No pases de { $limit } caracteres, por favor.
refusal-name = El nombre de un catálogo debe tener de 1 a { $limit } letras o cifras.
refusal-shop-address = { $address } no es la dirección web de una tienda.
refusal-too-large = { $file } ocupa { $size } MB, y el límite es de { $limit } MB.
refusal-too-many-catalogs = Un servidor puede tener { $limit } { $limit ->
    [one] catálogo
   *[other] catálogos
}. Elimina uno primero, con /catalog remove.
refusal-server-full = Los catálogos de un servidor pueden ocupar { $megabytes } MB en total. Elimina uno primero, con /catalog remove.
refusal-memory = Ese catálogo ocuparía { $needed } MB de memoria, y tengo { $limit } MB para catálogos. No ha cambiado nada.
refusal-no-undo = Ese catálogo no tiene una versión anterior.
refusal-on-offer-already = Esa versión ya es la que se ofrece.
refusal-version-gone = Ya no tengo esa versión, así que no ha cambiado nada. Vuelve a subirla, por favor.
refusal-no-product = Ahí no hay ningún producto llamado { $name }. Elige uno de la lista mientras escribes.
refusal-several-products = Hay varios productos llamados { $name }. Elige uno de la lista mientras escribes.
refusal-too-many-marks = Se pueden marcar { $limit } productos como máximo. Sube mejor un archivo nuevo.
