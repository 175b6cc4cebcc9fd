# See ../../en/messages/commands.ftl.

discord-locales = es-ES es-419

command-shop = Encuentra el mejor producto para ti, en privado
    .catalog = Qué quieres comprar
    .wishes = Lo que ya sabes, por ejemplo: 14 pulgadas, menos de 900
command-picks = Tus recomendaciones anteriores aquí, con los precios de hoy
command-together = Encuentra lo que mejor le va a todo un grupo
    .people = Cuántas personas participan, contándote a ti
    .hours = Cuánto tiempo hay para responder; { $hours } por defecto
    .minutes = En lugar de horas, para una decisión que no puede esperar
    .gift = Comprarlo en grupo: el presupuesto es la suma de lo que pone cada persona
command-catalog = Gestiona los catálogos de este servidor
    .name = El catálogo
    .product = Su nombre o SKU
command-forget = Borra todo lo que guardo sobre ti
command-help = Qué hago y cómo usarme
command-add = Añade un catálogo desde un archivo o una dirección, o actualízalo
    .name = Cómo se llamará
    .file = CSV, Excel, ODS, JSON o XML, también en .zip o .gz; o solo SKU con precios o existencias
    .url = En lugar de un archivo: tu tienda Shopify o WooCommerce, un feed, una hoja de Google o un enlace
    .model = Un archivo de modelo, en lugar de lo que yo deduzca
    .shop = La dirección web de tu tienda, para enlazar los productos
command-refresh = Descarga ahora un catálogo desde su dirección
command-undo = Recupera los datos anteriores de un catálogo
command-adjust = Cambia cómo se lee un catálogo, qué se pregunta y qué se recomienda
command-list = Muestra los catálogos disponibles aquí
command-download = Obtén el archivo y el modelo de un catálogo
command-remove = Elimina un catálogo
command-default = Elige el catálogo que abre /shop
command-samples = Ofrece u oculta los catálogos de ejemplo
    .offer = Si se pueden usar aquí
command-sold-out = Deja de ofrecer un producto
command-in-stock = Vuelve a ofrecer un producto
command-panel = Publica aquí un botón permanente «Ayúdame a elegir»
    .title = Tu propio título
    .text = Tu propia invitación
    .button = Tu propio texto para el botón
command-stats = Mira cómo les va a tus clientes
    .days = Cuántos días atrás mirar; por defecto, todos

help = Te ayudo a elegir qué comprar
    .idea = Hago unas preguntas, y paro en cuanto ninguna otra preferencia cambiaría mi recomendación.
    .shop = /shop encuentra el mejor producto para ti, en privado. También puedes enviarme un mensaje directo o mencionarme.
    .typing = Escribe deseos cuando quieras, varios a la vez: «14 pulgadas, menos de 900, que no sea HP». También entiendo «por qué», «atrás» y «empezar de nuevo».
    .picks = /picks muestra tus recomendaciones anteriores. Pídeme que vigile una, y te aviso cuando baje de precio.
    .together = /together encuentra lo que mejor le va a un grupo, a partir de las respuestas privadas de cada persona.
    .catalog = Con /catalog add, los admins pueden añadir su propia tienda.
    .privacy = Guardo tu ID, tu idioma, tus recomendaciones y las respuestas que entendí, nunca tus mensajes. /forget lo borra todo.
refusal-file-or-url = Indica el archivo del catálogo o su URL, por favor.
refusal-unknown-command = No conozco ese comando. /help muestra los míos.

chat-box = { $label } ({ $hint })
chat-help = escribe lo que quieras, o elige con ↓ · #2 elige el segundo de la lista · Esc sale
chat-empty = Escribe algo, o elige con ↓.
chat-saved = Tus respuestas están guardadas. Ejecuta el mismo comando para seguir.
