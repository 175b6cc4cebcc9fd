overview-sample = Tus clientes ven, por ejemplo: { $product }
overview-pages = Cambiar cómo se lee, o qué se recomienda
overview-currency = Indicar la moneda…
    .box = La moneda de tus precios
    .hint = €, $, £ o un código como MXN
upload-misread = No he entendido este archivo, y con él aconsejaría mal a tus clientes. Aun así está disponible: corrige lo marcado con ⚠, o sube otra exportación.
concern-no-names = ⚠ Muchos productos no tienen nombre. Elige abajo la columna del título.
concern-no-prices = ⚠ No he encontrado precios, así que nadie puede indicar un presupuesto. Si el archivo los tiene, elige abajo la columna del precio.
concern-few-prices = ⚠ La mayoría de los productos no tiene precio ({ $count }), y así no entra en ningún presupuesto. Si los precios están en otra parte, elige abajo la columna del precio.
concern-few-questions =
    ⚠ Casi no tengo nada que preguntar: { $count ->
        [0] solo el precio distingue los productos.
       *[other] solo una pregunta no trata del precio.
    } Activa abajo una columna, o añade alguna al archivo, como tipo, marca o talla.
concern-no-currency = ⚠ ¿En qué moneda están los precios? El archivo no lo dice.
concern-no-address = ⚠ ¿Cuál es la dirección web de tu tienda? Los enlaces o las imágenes la necesitan.

page-now = Ahora: { $setting }
page-made = Tus cambios:
page-item = • { $item }
page-undo = Deshacer un cambio
page-choose-column = Elige una columna
page-more = Más
page-back = Atrás
page-find = Buscar…
    .box = Qué buscar en la lista
    .hint = Una o dos palabras de su nombre

role-name =
    { $role ->
        [title] Columna del título
        [price] Columna del precio
        [link] Columna del enlace
        [picture] Columna de la imagen
       *[stock] Columna de existencias
    }
role-about =
    { $role ->
        [title] Cómo se llama un producto. Elige varias columnas para unirlas.
        [price] Lo que paga el cliente. Pasa a ser el presupuesto.
        [link] La dirección de la página del producto.
        [picture] La dirección de la imagen del producto.
       *[stock] Un producto no se ofrece si aquí pone no, 0 o «agotado».
    }
role-none = ninguna
role-clear = No hay ninguna
page-sheets = Hojas
    .about = Elige todas las hojas que tengan productos.
    .menu = Elige las hojas
sheets-state =
    { $read ->
        [yes] se lee
       *[no] no se lee
    }
page-others = Preguntar por otra columna
    .about = Aún no pregunto por estas columnas. Elige una y dime qué son sus celdas.
column-values = Valores
column-kind = Tipo de datos
kind-menu = Di qué son sus celdas
kind-first-cell = Su primera celda es { $cell }.
kind-name =
    { $kind ->
        [numbers] números
        [ranges] intervalos
        [lists] listas de nombres
        [paths] rutas de categorías
        [yes-no] sí o no
       *[names] nombres
    }
kind-example =
    { $kind ->
        [numbers] 16 GB
        [ranges] 2-6
        [lists] Wi-Fi, Bluetooth, GPS
        [paths] Hogar > Iluminación > Lámparas
        [yes-no] sí, true, 1
       *[names] Azul
    }
kind-steps = niveles ({ $steps })
kind-order = Niveles en orden…
    .box = Sus valores, de menor a mayor
    .hint = Bueno, Mejor, Excelente

values-about = Elige un valor para cambiarle el nombre, unirlo u ocultarlo, o para excluir sus productos.
values-menu = Elige un valor
value-about =
    { $count ->
        [one] Lo tiene { $count } producto.
       *[other] Lo tienen { $count } productos.
    } Un valor oculto ya no se muestra ni se pregunta, pero sus productos se siguen ofreciendo.
value-merge = Unirlo con
value-hide = Ocultar el valor
value-leave-out = Excluir sus productos
value-rename =
    .box = Su nuevo nombre
    .hint = El nombre de otro valor une los dos

page-merit = Mérito
    .detail = Qué hace a un producto mejor que otro
    .about = El mérito decide entre productos que encajan más o menos igual con los deseos del cliente.
    .menu = Añadir o cambiar un criterio
merit-summary = Entre productos que encajan igual decide el mérito. Para él cuentan: { $signals }.
merit-share = { $label } ({ $percent } %)
merit-going-rate = lo que cuestan los productos parecidos
merit-boosts =
    { $count ->
        [one] { $count } producto que destacas
       *[other] { $count } productos que destacas
    }
merit-none = Sin mérito: nada indica qué producto es mejor, así que digo que varios encajan igual.
merit-clear = No usar ningún criterio
signal-standing = peso { $weight }, { $percent } % del mérito, { $direction }
signal-unused = no cuenta
signal-direction =
    { $less ->
        [yes] menos es mejor
       *[no] más es mejor
    }
signal-graded =
    { $less ->
        [yes] es mejor lo que tienen los productos más baratos
       *[no] es mejor lo que tienen los productos más caros
    }
signal-weight = Peso { $weight }
signal-menu = Elegir su peso
signal-drop = Que no cuente
page-boosts = Productos destacados
    .detail = Productos que recomiendas
    .about = Destacar un producto aumenta su mérito. Nunca compensa una marca equivocada ni una característica que falte.
    .menu = Destacar un producto

page-needs = Usos
    .detail = Palabras como «gaming» que equivalen a varios deseos
    .about = Quien nombra un uso recibe sus deseos. Uno tuyo sustituye al mío del mismo nombre.
needs-item = • { $name } = { $wishes }
needs-degree =
    { $degree ->
        [least] nivel mínimo
        [low] nivel bajo
        [not-high] nivel no alto
        [not-low] nivel no bajo
        [high] nivel alto
        [most] nivel máximo
       *[middle] nivel medio
    }
needs-define = Definir un uso…
    .box = Su nombre = los deseos, como se escriben
    .hint = gaming = 16 GB, buena gráfica

page-changes = Tus cambios
    .detail = Verlos y deshacer cualquiera ({ $count })
    .about =
        { $count ->
            [0] No hay ningún cambio.
           *[other] Se mantienen cuando el catálogo se vuelve a subir o se actualiza.
        }
changes-reset = Deshacer todos…
    .warning = ¿Deshacer todos tus cambios ({ $count })? Lo marcado como agotado sigue así.
    .confirm = Deshacer todos
edit-setting = { $name }: { $setting }
edit-rename = { $column }: { $old } se llama { $new }
edit-hide = { $column }: el valor { $value } está oculto
edit-leave-out = { $column }: se excluyen los productos con { $value }
edit-no-merit = El mérito parte sin criterios
edit-weigh =
    { $weight ->
        [0] { $column } no cuenta para el mérito
       *[other] { $column } tiene peso { $weight } en el mérito
    }
edit-boost = Se destaca { $product }
edit-need = El uso { $name } está definido
edit-column = { $column }: sus ajustes
edit-shop = La dirección de la tienda
edit-discount = El código de descuento
edit-tags = Los parámetros de los enlaces
edit-made = Hecho. { $change }.
edit-undone = Deshecho: { $change }.
edit-idle = ⚠ No se aplica con este archivo: { $change }. { $reason }
edit-no-column = El archivo no tiene la columna { $column }, o está vacía.
edit-wrong-cells = { $column } tiene sobre todo celdas como { $cell }, que no es { $expected }.
edit-no-names = { $column } contiene números, o síes y noes, que no tienen nombres que cambiar.
edit-no-product = Ningún producto a la venta se llama así.
edit-is-price = { $column } es el precio.
edit-own-stock = Las existencias de la exportación de una tienda siempre cuentan.

refusal-edit = { $reason } No ha cambiado nada.
refusal-choice-gone = El catálogo ha cambiado y ya no tiene esa opción. /catalog adjust muestra lo que tiene.
refusal-none-found = Nada de esa lista contiene { $words }.
refusal-order = Escribe al menos dos de sus valores, de menor a mayor y separados por comas.
refusal-value-name = El nombre de un valor debe tener de 1 a { $limit } caracteres.
refusal-currency = No conozco la moneda { $currency }. Indica su símbolo o su código, como € o MXN.
refusal-need-form = Escribe el nombre del uso, luego = y luego los deseos a los que equivale, por ejemplo: { $example }
refusal-need-unclear = No sé a qué columna y valor te refieres con { $phrases }, así que no ha cambiado nada. Nombra también la columna, o escribe deseos como: { $example }
refusal-too-many-edits = Un catálogo puede tener { $limit } cambios. Deshaz uno antes, o corrige el propio archivo.
refusal-edit-too-long = Es demasiado largo para guardarlo. Acórtalo en el propio archivo, por favor.
