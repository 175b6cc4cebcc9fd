# See ../../en/messages/advisor.ftl.

other-catalogs = Buscar otra cosa
reply-to-answer = Responde a este mensaje para escribir,
storefront-discount = Código de descuento: { $code }
storefront-prices = Precios y existencias comprobados
expired-title = Esta conversación ha caducado
expired-reason = Ya no tengo sus respuestas, porque estuvo inactiva demasiado tiempo o se borró.
expired-start-again = Volver a empezar

picks-title = Tus recomendaciones aquí
picks-none = Aún no tienes ninguna. /shop encuentra una.
picks-item = • { $product } · { $state }{ $watched ->
    [yes] {" "}· en seguimiento
   *[no] {""}
}
picks-gone = agotado o retirado
picks-available = disponible
picks-repriced = ahora { $price }, antes { $was }
picks-reopen = Reabrir una con sus respuestas
picks-watch = Vigilar una
picks-stop = Dejar de vigilar una

watch = Vigilar
watch-title = Estoy vigilando { $product }
watch-promise = Te enviaré un mensaje directo cuando baje de precio, cuando vuelva tras agotarse o cuando aparezca algo que encaje mejor con tus deseos. Tus ajustes tienen que permitírmelo.
watch-ends = El seguimiento termina solo
watch-stop = Dejar de vigilar
watch-stopped = Ya no vigilo { $product } para ti.
watch-stopped-already = No estoy vigilando eso para ti.
watch-closed = Tenía novedades para ti, pero no pude enviarte un mensaje directo. Permítelos en los ajustes de privacidad de este servidor para recibir las próximas.
news-cheaper = { $product } ha bajado de { $was } a { $price }
news-back = { $product } vuelve a estar disponible
news-better = { $product } encaja ahora con tus deseos mejor que { $pick }
news-price = Cuesta { $price }.
news-reason = Me pediste que vigilara esta recomendación. Donde la recibiste, /picks la reabre con tus respuestas.

refusal-not-yours = Esta conversación es de otra persona. Usa /shop, o mencióname, para empezar la tuya.
refusal-no-catalogs = Aquí aún no hay ningún catálogo. Un admin del servidor puede añadir uno con /catalog add.
refusal-no-such-catalog = No tengo ningún catálogo llamado { $name }. Tengo { $names }.
refusal-catalog-removed = Ese catálogo se ha eliminado. /shop muestra lo que hay ahora.
refusal-file-damaged = El archivo de este catálogo está dañado. Un admin puede volver a subirlo con /catalog add.
refusal-pick-gone = Ya no tengo esa recomendación. /picks muestra las que tengo.
refusal-too-many-watches = Puedo vigilar { $limit } recomendaciones para ti. Deja de vigilar una primero, con /picks.
refusal-group-place = Los grupos necesitan un canal de un servidor. Aquí, /shop busca algo solo para ti.
refusal-group-size = Un grupo tiene de 2 a { $most } personas.
refusal-group-hours = Un grupo dura de 1 a { $most } horas.
refusal-group-minutes = Indica de { $least } a { $most } minutos, o bien horas.
refusal-group-hours-or-minutes = Indica horas o minutos, no ambos.
refusal-group-expired = Este grupo ha caducado. /together inicia otro.
refusal-channel-full = Este canal ya tiene el máximo de grupos abiertos. Termina o cancela uno primero.
refusal-being-posted = Se está publicando ahora mismo.

failure-uncertain = He perdido el contacto con mi almacenamiento, así que puede que eso no se haya guardado. Inténtalo de nuevo en un momento.
failure-storage = Eso no se ha guardado, porque mi almacenamiento no funciona. Tus respuestas anteriores están a salvo. Inténtalo de nuevo en un momento.
failure-internal = Algo ha fallado por mi parte y no ha cambiado nada. Inténtalo de nuevo, por favor.
