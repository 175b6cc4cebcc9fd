# See ../../en/messages/formats.ftl.

report-sheets = He leído { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} de { $number ->
    [one] la hoja
   *[other] las hojas
} { $sheets } de un libro.
report-other-sheets = Sin leer: { $sheets }. Esas hojas tienen otras columnas, o repiten los mismos productos.
report-no-stock = El archivo no dice qué hay en existencias, así que podría ofrecer productos agotados. Expórtalo con las cantidades, o marca esos productos como agotados.
report-no-status = El archivo no dice qué productos están desactivados. Filtra la lista por estado antes de exportarla.
report-no-links = El archivo no tiene enlaces, así que no se puede abrir la página de un producto.
report-lowest-price = El archivo da un solo precio para todas las variantes de { $count ->
    [one] { $count } producto
   *[other] { $count } productos
}, así que una más cara podría superar el presupuesto.
report-before-tax = Los precios de { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} no incluyen impuestos. Expórtalos con impuestos, para que se respeten los presupuestos.
report-instalments = Para { $count ->
    [one] { $count } producto
   *[other] { $count } productos
} con pago a plazos, el precio es la suma de todas las cuotas.
report-too-many-details = Hay más detalles de los que caben en una tabla. El primero que no he leído es { $column }.
left-out-repeat = un producto que ya figura en el archivo
left-out-other-table = parte de otra tabla, con otras columnas
left-out-price-rule = una regla para los precios de otras filas
left-out-insurance = un seguro de envío
left-out-gift-card = una tarjeta regalo
import-xml = el XML no se puede leer en la línea { $line }: { $cause }
import-xml-cut = el XML termina antes de tiempo, como cuando se corta una descarga
import-no-records = el XML no contiene ninguna lista de productos
import-archive = el archivo no se puede descomprimir: { $cause }
import-no-sheet = el libro no tiene ninguna tabla en una hoja { $sheet }; tiene { $sheets }
