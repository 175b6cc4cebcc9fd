# See ../../en/messages/groups.ftl.

group-context = { $catalog } en grupo
title-group = Elijamos en grupo
title-group-cancelled = Este grupo se ha cancelado
title-group-finished = Este grupo ha terminado
group-invitation = Únete y responde unas preguntas en privado, cuando te venga bien.
group-rule = Gana lo que mejor le va a todo el grupo sin dejar a nadie muy atrás. El requisito de cualquiera cuenta como un veto.
group-for-everyone = Para todo el grupo: { $wishes }
group-among = Solo se elige entre { $products }.
group-gift = Es un regalo conjunto: cada persona dice en privado cuánto puede poner, y el presupuesto es la suma.
group-its-pick = El resultado: { $product }
group-host = Organiza:
group-done = Han terminado:
group-outstanding = Pendientes:
group-members = Participan:
group-joined-of = Se { $joined ->
    [one] ha
   *[other] han
} unido { $joined } de { $seats }.
group-joined-so-far = Por ahora se { $joined ->
    [one] ha unido 1 persona
   *[other] han unido { $joined } personas
}. Quien organiza cierra la entrada cuando no falte nadie.
group-joining-closed = La entrada está cerrada.
group-in-conflict = Ahora mismo nada cumple los requisitos de todo el grupo. Estoy buscando una salida, en privado.
group-deadline = Si no se decide antes, lo que vaya en cabeza gana
group-deadline-short = Lo que vaya en cabeza gana

title-reminder = El grupo espera tus respuestas
title-vetoed = Alguien ha vetado la recomendación, y { $stuck ->
    [yes] nada más cumple los requisitos de todo el grupo
   *[no] la siguiente depende de algunas respuestas más
}
title-group-pick = { $settled ->
    [yes] Mi recomendación para el grupo
   *[no] Lo mejor hasta ahora
}: { $product }
title-no-pick = El grupo ha terminado sin resultado
title-pick-gone = La recomendación del grupo ya no está disponible
group-pick-gone = El catálogo ha cambiado desde entonces. Quien organiza puede reabrir el grupo para obtener otra.
group-nobody-answered = Nadie ha respondido.
group-nothing-passes = Nada supera todos los requisitos y vetos.
group-meets = Cumple los requisitos de todo el grupo{ $every ->
    [yes] {" "}y todos los deseos
   *[no] {""}
}.
group-unchecked = ⚠ El catálogo no puede atender, o ya no puede comprobar, { $count } de los deseos y requisitos del grupo.
group-satisfaction = De media cumple cerca del { $mean } % de lo que pidió cada persona, y cerca del { $least } % en el peor caso.
group-why = Ha ganado porque nada le va mejor al grupo sin dejar a alguien más atrás.
group-won-vote = { $cast ->
    [0] Nadie ha votado, así que se queda lo que mejor encaja.
   *[other] Ha ganado la votación, con { $votes } de { $cast }.
}
group-gift-shares = «Cómo encaja conmigo» muestra a cada persona su parte.
group-nearest-miss = El conflicto está en { $labels }. Lo que más se acerca es { $product }.
group-poor-match = No encaja bien, pero no hay nada mejor.
group-unasked = Me he ahorrado { $count ->
    [one] 1 pregunta
   *[other] { $count } preguntas
}: ninguna otra preferencia lo habría cambiado.
group-finished-early = Quien organiza terminó antes de tiempo, así que más respuestas podrían haberlo cambiado.
group-time-ran-out = Se acabó el tiempo, así que más respuestas podrían haberlo cambiado.

menu-veto = Vetar y decir por qué
veto-amount = { $feature } es { $high ->
    [yes] demasiado
   *[no] muy poco
}
veto-name = { $label }: todo menos { $name }
box-veto = ¿Qué tiene de malo?
box-veto-hint = demasiado largo
title-call-vote = ¿Lo sometemos a votación? Elige cuánto dura.
title-vote = Vota por una opción
title-voting = El grupo está votando
vote-private = Nadie ve tu voto. Si hay empate, gana lo que mejor encaja.
vote-yours = Tu voto: { $letter }
vote-deadline = Si no vota todo el grupo antes, la votación termina

group-private = Solo tú ves tus respuestas.
group-asked-once = Esto vale para todo el grupo, así que solo te lo pregunto a ti, y el grupo verá la respuesta.
title-gift-offer = ¿Cuánto puedes poner, como máximo?
gift-offer = pones hasta { $amount }
gift-share = Tu parte: { $amount }. Solo la ves tú.
title-request = Tu grupo te necesita
group-request = Nada cumple los requisitos de todo el grupo, y el cambio más pequeño que ayudaría es tuyo. Pulsa «Continuar» en el mensaje del grupo para verlo. Nadie sabrá lo que te pido.
title-waiting = Por ahora no necesito nada más de ti
group-waiting = Anunciaré el resultado en el canal. Si necesito otra respuesta tuya, aparecerás entre los pendientes en el mensaje del grupo.
title-left = Has salido del grupo y tus respuestas se han borrado
title-cancelled = El grupo se ha cancelado
title-conflict = Nada cumple los requisitos de todo el grupo
conflict-yours = El cambio más pequeño que ayudaría afecta a un requisito tuyo: { $wish }. ¿Podrías ceder?
conflict-asking = Estoy preguntando a la persona que podría ceder más fácilmente. Vuelve dentro de un rato.
conflict-stuck = Nadie ha podido ceder. Cualquiera puede aún cambiar una respuesta.
why-ask-group = Los productos que siguen en juego difieren en { $label }, así que tu respuesta podría inclinar la balanza.
why-not-in-a-group = En un grupo no puedo decirlo: te revelaría las respuestas de los demás.
host-options = Organizar
host-count = Participan: { $joined }. Pendientes: { $outstanding }.
host-hint = Puedes decir una vez lo que vale para todo el grupo, y no se lo preguntaré a nadie.
host-close-joining = Tú organizas: cierra la entrada cuando no falte nadie.
box-group-products = ¿Entre qué productos elige el grupo?
box-group-products-hint = Sus nombres, separados por comas
box-group-wishes = ¿Qué vale para todo el grupo?
trouble-deleted = Se ha borrado el mensaje del grupo.
trouble-thread = El hilo del grupo está archivado o bloqueado, así que no puedo actualizarlo. Envía un mensaje allí, o pide a la moderación que lo desbloquee.
trouble-permission = No puedo publicar en este canal. Pide a un admin que me dé aquí «Ver canal» y «Enviar mensajes».
trouble-refused = Discord ha rechazado mi mensaje en este canal. Puede que lo haya bloqueado una regla de moderación.
trouble-remedy = No se pierde ninguna respuesta. «Publicar de nuevo» muestra al grupo cómo va todo.

button-join = Unirme
button-continue = Continuar
button-leave = Salir del grupo
button-check-again = Actualizar
button-suits-me = Cómo encaja conmigo
button-veto = Vetar
button-veto-typed = Otro motivo…
button-call-vote = Someter a votación
button-vote = Votar
button-vote-for = Votar por { $letter }
button-vote-minutes = { $count } minutos
button-vote-hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
}
button-end-vote = Terminar ya la votación
button-limit = Limitar a productos…
button-gift = { $gift ->
    [yes] No es un regalo conjunto
   *[no] Hacerlo un regalo conjunto
}
button-no-offer = Nada esta vez
button-reopen = Reabrir
button-give-up = Renunciar a este requisito
button-decline = No puedo
button-repost = Publicar de nuevo
button-set-for-everyone = Fijar para el grupo…
button-clear-for-everyone = Quitar lo fijado
button-close-joining = Cerrar la entrada
button-open-joining = Abrir la entrada
button-my-answers = Mis respuestas
button-remind = Enviar recordatorio
button-finish = { $early ->
    [yes] Terminar sin esperar
   *[no] Terminar
}
button-cancel = Cancelar el grupo

note-could-mean = { $phrase } podría significar { $readings }. Dilo de nuevo con más detalle, por favor.
note-clash = He dejado fuera «{ $wish }», porque «{ $common }» vale para todo el grupo. Quien organiza puede cambiarlo.
note-veto-reason = { $kept ->
    [yes] La próxima recomendación respetará esto
   *[no] Nada de lo que sigue en juego respeta esto, así que solo queda vetada la recomendación
}: { $wish }.
note-voting = El grupo está votando, así que no ha cambiado nada.
note-voted = He registrado tu voto.
note-vote-over = Esa votación ha terminado.
note-nothing-to-vote-on = Para votar hace falta una recomendación y otra opción que cumpla todos los requisitos.
note-not-in-a-group = En un grupo, lo que puedes hacer es cambiar tus respuestas o vetar la recomendación.
note-group-finished-reopen = El grupo ha terminado, así que no ha cambiado nada. Quien organiza puede reabrirlo.
group-was-cancelled = Este grupo se canceló. /together inicia otro.
group-finished-without-you = Este grupo ha terminado y no estabas en él. /together inicia otro.
group-closed = Quien organiza ha cerrado la entrada. Pídele que la abra para ti.
group-full = No quedan plazas en este grupo. /together inicia otro.
group-join-first = No estás en este grupo. Pulsa primero «Unirme» en su mensaje.
note-nothing-to-veto = Esa recomendación ya no sigue en pie, así que no hay nada que vetar.
group-host-only = Solo puede hacerlo quien organiza el grupo.
note-vetoed = Veto registrado. Nadie sabrá de quién es.
note-reopened = Grupo reabierto. Se pueden cambiar las respuestas, y anunciaré cualquier recomendación nueva.
note-open-already = El grupo ya está abierto.
note-group-finished = El grupo ha terminado, así que no ha cambiado nada.
note-nobody-to-remind = No hay nadie a quien avisar.
note-reminded-lately = Les he avisado hace muy poco. Dales algo más de tiempo.
note-reminding = Les envío un recordatorio.
