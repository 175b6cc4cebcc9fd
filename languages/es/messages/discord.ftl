# See ../../en/messages/discord.ftl.

link-title = Verlo en { $host }

answer-posted = Publicado.
answer-refused = Discord no ha querido mostrar mi respuesta. Lo que hayas cambiado está guardado. Inténtalo de nuevo, por favor.
box-too-late = He tardado demasiado para abrir un cuadro de texto. Pulsa el botón otra vez, por favor.
button-expired = Ese botón ha caducado. /shop sigue donde lo dejaste.
forget-done = Hecho. He borrado tus conversaciones en todas partes y te he sacado de todos los grupos. Desaparecerán de mis copias de seguridad a medida que se renueven. Los mensajes que ya están en Discord puedes borrarlos tú o la moderación.
outbox-catalog-removed = Este grupo se ha cancelado y su catálogo se ha eliminado

chat-role-mentioned = Has mencionado mi rol, y Discord no me deja leer esos mensajes. Elige en la lista la entrada con mi imagen, o usa /shop.
chat-cannot-post = Me has mencionado en un canal donde Discord no me deja responder. Allí funciona /shop. Para las menciones, un admin puede darme el permiso «Enviar mensajes».

throttle-user = Eso es un poco rápido para mí, así que no lo he aceptado. Espera un momento y vuelve a intentarlo.
throttle-server = Este servidor está muy ocupado, así que no lo he aceptado. Espera un momento y vuelve a intentarlo.
throttle-uploads = Este servidor ha subido muchísimo en la última hora. Inténtalo más tarde, por favor.

download-too-slow = No he podido descargar el archivo: ha tardado demasiado. No ha cambiado nada.
download-broken = No he podido descargar el archivo: ha fallado la conexión. No ha cambiado nada.
download-elsewhere = No he podido descargar el archivo: no está en los servidores de adjuntos de Discord. No ha cambiado nada.
download-refused = No he podido descargar el archivo: Discord ha respondido { $status }. No ha cambiado nada.
download-too-large = No he podido descargar el archivo: es más grande de lo que dijo Discord. No ha cambiado nada.
