# See ../../en/messages/shopping.ftl.

question-context = { $catalog } · pregunta { $number }
welcome = Tengo { $products } para elegir, y dejaré de preguntar en cuanto esté claro qué te conviene más.
welcome-typing = También puedes escribir varios deseos a la vez, como «{ $examples }».
so-far = Hasta ahora: { $wishes }
wish-lost = ⚠ El catálogo ha cambiado y ya no puedo comprobar esto: { $wish }.
word-not-sold = ⚠ Aquí no tengo nada parecido a { $words }.
word-beyond-musts = ⚠ Nada que cumpla tus requisitos coincide con { $words }.
word-nearest = Lo más cercano es { $product }, pero tendrías que { $change }.
ahead = En cabeza por ahora:
can-still-win = Siguen en juego como mucho { $left } de { $all }.
shortlist = Solo quedan { $count } en juego:
you-said = Tu respuesta: { $wish }
title-checklist = ¿Te importa algo de esto?
title-doubt = ¿A qué te referías?
title-answers = ¿Qué respuesta quieres cambiar?
answers-hint = También puedes quitarla o convertirla en un requisito.
answer-unasked = sin preguntar
answer-drop = Elígelo para quitarlo
answer-named = Solo los productos que nombraste
answer-from-need = { $wish } ({ $need })
choice-up-to = Hasta { $value }
choice-at-most = Como máximo { $value }
choice-from = Desde { $value }
choice-at-least = Al menos { $value }
menu-choose = { $several ->
    [yes] Elige una o varias opciones
   *[no] Elige una opción
}
menu-choose-page = { $several ->
    [yes] Elige una o varias opciones
   *[no] Elige una opción
} (página { $page } de { $pages })
menu-checklist = Marca lo que te importa
menu-needs = ¿Para qué o para quién es?
menu-shortlist = O elige directamente
menu-answers = Elige una respuesta
menu-improve = Elige qué mejorar
box-wishes = ¿Qué te gustaría?
box-product = ¿Qué producto?
box-product-hint = Su nombre, o una parte

button-type = Escribir…
button-no-preference = Me da igual
button-any-of-these = Cualquiera de estos
button-none-of-these = Nada de esto
button-enough = El resto me da igual
button-take-leader = Elegir el favorito
button-earlier-choices = Opciones anteriores
button-more-choices = Más opciones
button-why-ask = ¿Por qué lo preguntas?
button-back = Atrás
button-change = Cambiar una respuesta
button-start-over = Empezar de nuevo
button-go-on = Seguir
button-make-wish = Dejarlo en un deseo
button-make-must = Convertir en requisito
button-remove = Quitar esta respuesta
button-cheaper = Más barato
button-better-on = Mejor en…
button-spend-more = Puedo gastar más
button-not-this-one = Este no
button-compare = Comparar
button-why-this = ¿Por qué este?
button-why-not = ¿Por qué no…?
button-share = Compartir
button-take = Elegir { $letter }
button-take-it = Me lo quedo
button-add-to-cart = Añadir al carrito

title-pick = Mi recomendación: { $product }
title-choice = Tu elección: { $product }
title-nearest = No es lo que pediste, pero es lo más parecido que tengo: { $product }
title-shared = Una recomendación: { $product }
shared-by = Compartido por
fit-budget = ✓ { $has } (tu presupuesto: { $wanted })
fit-met = ✓ { $has }
fit-near = ≈ { $has } (querías: { $wanted })
fit-far = ✗ { $has } (querías: { $wanted })
fit-word = { $wanted ->
    [yes] ✓ { $words }
   *[no] Su ficha no dice que tenga { $words }. Si es por tu salud, revisa la etiqueta.
}
fit-word-missed = ✗ { $words } (ningún producto lo tiene junto con lo demás)
fit-soft-missed = ? { $words }: su ficha no lo indica
fit-soft = ✓ { $words }: su ficha dice { $said }
fit-rest = Además: { $features }
fit-poor = No encaja bien: los deseos que no cumple pesan más que los que cumple.
pick-settled = Decidido: ninguna otra preferencia lo cambiaría.
pick-settled-early = { $answers ->
    [0] Decidido desde el principio
    [one] Decidido con 1 respuesta
   *[other] Decidido con { $answers } respuestas
}: ninguna otra preferencia lo cambiaría, así que no te pregunté por { $unasked }.
pick-unsettled = Aún no está decidido: con más respuestas podría ganar otro. «Atrás» vuelve a las preguntas.
pick-only-one = Es lo único que cumple tus requisitos{ $rejected ->
    [yes] {" "}y que no has descartado
   *[no] {""}
}.
why-merit = Entre { $products }, es { $value ->
    [yes] la mejor relación calidad-precio
   *[no] la mejor opción
} para ti: { $facts }.
why-merit-overall = Entre { $products }, es en conjunto { $value ->
    [yes] la mejor relación calidad-precio
   *[no] la mejor opción
} para ti.
why-cheapest = Es el más barato de los { $count } productos que encajan igual de bien con tus deseos.
why-typical = { $count } productos encajan igual de bien con tus deseos, y el catálogo no dice cuál es mejor. Este es el más cercano al precio habitual.
why-upmarket = { $count } productos encajan igual de bien con lo que pides, y el catálogo no dice cuál es mejor. Este es el que más se parece a los más caros de aquí.
why-no-merit = { $count } productos encajan igual de bien con tus deseos, y el catálogo no dice cuál es mejor.{ $cheapest ->
    [yes] {" "}Este es el más barato.
   *[no] {""}
}
fact-rated = valoración: { $rating }
fact-rated-by = { $rating } con { $count ->
    [one] 1 valoración
   *[other] { $count } valoraciones
}
fact-ranked = puesto { $rank }
fact-year = de { $year }
fact-top = { $less ->
    [yes] el mínimo
   *[no] lo mejor
} en { $label } ({ $value })
fact-beats = supera al { $percent } % en { $label } ({ $value })
others-tied = Empata con:
others-tied-many = Empata con otros { $count }, entre ellos:
others-next = Le siguen:
other-differs = • { $product }: { $differences }
other-variant = • el mismo en { $options }
other-alike = • { $product }: igual en todo lo que sé
offer = { $leaning }: { $product }, { $differences }
offer-with-drawbacks = { $leaning }: { $product }, { $price }, pero { $drawbacks }

title-improve = ¿Qué debería ser mejor?
improve-compared = En comparación con { $product }
improve-step = { $wish }, en vez de { $now }
improve-nothing = Nada que cumpla tus requisitos es mejor en ningún aspecto.
title-compare = Comparación
compare-product = { $letter }: { $product }
compare-value = { $letter } { $value }{ $wins ->
    [yes] {" "}★
   *[no] {""}
}
compare-same = Igual en todos: { $features }
compare-price = precio
compare-key = ★ marca al ganador de cada línea.
title-dead-end = Nada cumple todos tus requisitos
dead-end-smallest = El cambio más pequeño: { $way }.
dead-end-all-out = Has descartado todos los productos.
way-out = { $change } ({ $products } para elegir)
concession-price = { $currency ->
    [yes] gastar { $amount } más
   *[no] subir el presupuesto en { $amount }
}
concession-drop = renunciar al requisito de { $label }
concession-allow = admitir «{ $label }: { $wish }»

usual-range = Lo habitual aquí: { $values }.
usual-names = Lo más común aquí: { $names }.
usual-name = { $name } ({ $count })
why-ask-must = Empiezo por «{ $label }» porque es un límite firme: nunca recomiendo nada que no lo cumpla.
why-ask-again = Querías revisar «{ $label }».
why-ask-heaviest = { $leader } va en cabeza, pero otros que difieren en { $label } aún podrían ganarle. De las preguntas que quedan, esta es la que más pesa.
why-ask-settles = { $any ->
    [yes] Si «{ $label }» te da igual
   *[no] Si te va bien «{ $wish }»
}, queda decidido: te recomiendo { $leader }.
why-ask-example = { $any ->
    [yes] Si «{ $label }» te da igual
   *[no] Si te va bien «{ $wish }»
}, { $leader } sigue en cabeza y { $count ->
    [one] { $example } queda fuera.
   *[other] quedan fuera otros { $count }, entre ellos { $example }.
}
why-ask-rules-out = { $any ->
    [yes] Si «{ $label }» te da igual
   *[no] Si te va bien «{ $wish }»
}, { $leader } sigue en cabeza y { $count ->
    [one] queda fuera uno más.
   *[other] quedan fuera otros { $count }.
}
title-why = ¿Por qué { $product }?
why-rule = Nada que cumpla tus requisitos{ $rejected ->
    [yes] {" "}y que no hayas descartado
   *[no] {""}
} se acerca más a tus deseos, según la importancia de cada uno.
why-rule-merit = Tus deseos van primero. Entre productos que encajan más o menos igual, me guío por { $signals }.
why-unasked = A cada uno de los demás productos le di las respuestas sobre { $unasked } que más le favorecen. Ni así gana ninguno.
why-not-which = Escribe «por qué no» y el nombre de un producto.
why-not-unknown = No he encontrado ningún producto llamado { $name }.
why-not-can-win = Todavía puede ganar.
the-leader = lo que va en cabeza
contrast = { $label } ({ $has } frente a { $against })
verdict-out = { $product } queda fuera por lo que descartaste o por las palabras que me diste.
verdict-fails = { $product } no cumple un requisito: { $has }, y tú dijiste { $wanted }.
verdict-leads = { $settled ->
    [yes] { $product } es mi recomendación.
   *[no] { $product } va en cabeza por ahora.
}
verdict-tied = { $product } te conviene tanto como { $leader }.
verdict-close = { $product } también encaja con tus deseos, pero queda justo detrás de { $leader }.
verdict-less-merit = { $product } también encaja con tus deseos, pero queda por detrás de { $leader } en { $worse }.
verdict-price = { $product } encaja con tus deseos tanto como { $leader }, pero pierde en precio ({ $difference }).
verdict-tie-break = { $product } encaja con tus deseos tanto como { $leader }, pero en caso de empate elijo el valor más { $lowest ->
    [yes] bajo
   *[no] alto
} de «{ $column }».
verdict-loses = { $product } pierde frente a { $leader } en { $worse }.
verdict-outweighed = { $product } pierde frente a { $leader } en { $worse }, y eso pesa más que su ventaja en { $better }.

note-understood = Entendido: { $wishes }
note-unclear = No he entendido { $phrases }.
note-mentions = { $mentions ->
    [yes] Su ficha menciona { $words }.
   *[no] Su ficha no menciona { $words }.
}
note-unanswerable = El catálogo no dice nada que me ayude con { $phrases }.
note-unsure = No tengo claro { $phrase }.
note-you-can-type = Puedes escribir deseos como «{ $examples }».
note-typing-help = Elige una respuesta, o escribe uno o varios deseos, como «{ $examples }». Añade «imprescindible» para convertir uno en requisito. También puedes escribir «por qué», «por qué no» y un producto, «atrás», «cambiar», «eso es todo» o «empezar de nuevo».
note-too-long = Es más de lo que puedo leer de una vez. No pases de { $limit } caracteres, por favor.
note-taken = ¡Que lo disfrutes! Aquí lo tienes otra vez.
note-welcome = ¡De nada!
note-welcome-back = ¡Hola de nuevo! Aquí lo dejamos. También puedes empezar de nuevo.
note-last-pick = ¡Hola de nuevo! Esta fue mi última recomendación. «Empezar de nuevo» inicia otra búsqueda.
note-catalog-changed = El catálogo ha cambiado. He guardado tus respuestas y he vuelto a buscar.
note-repeated = Eso ya lo tenía. Así vamos.
note-stale = Eso era de un paso anterior, así que no ha cambiado nada. Así vamos.
note-stale-catalog = Esa opción era del catálogo anterior. Elige de nuevo, por favor.
note-gone = El catálogo ya no tiene eso. Elige de nuevo, por favor.
note-nothing-to-undo = No hay nada que deshacer.
note-looking-for = Ahora busco: { $wish }.
note-leaving-out = Descarto { $product }.
note-no-prices = Este catálogo no tiene precios.
note-nothing-cheaper = No hay nada más barato que cumpla tus requisitos.
note-nothing-better = Nada que cumpla tus requisitos es mejor en eso.
note-nothing-better-at-any-price = Aquí no conseguirías nada mejor gastando más.
note-too-many-rejections = Ya has descartado muchos productos. Prueba mejor a cambiar una respuesta.
note-shared-already = Ya has compartido esta recomendación.
dialogue-not-yours = Esta conversación es de otra persona.
