# See ../../en/messages/places.ftl.

language-name = Español
command-language = Elige el idioma en el que hablo contigo
    .language = Qué idioma
    .server = Para admins: fijarlo en su lugar para los grupos y paneles de este servidor
    .automatic = El mismo que mi Discord
language-chosen = A partir de ahora te hablaré en español.
language-followed = Seguiré el idioma de tu Discord.
language-public = Los nuevos grupos y paneles de este servidor estarán en este idioma: { $language }.
help-language = /language elige el idioma en el que hablo contigo.


command-find = Búscame esto
refusal-no-words = Ese mensaje no tiene palabras que pueda buscar. Con /shop te lo pregunto yo.
greeting = ¡Hola! Te ayudo a elegir qué comprar
    .idea = Te hago unas preguntas y luego te digo qué producto te conviene más.
    .choose = Elige abajo o dime qué buscas. /help explica qué más sé hacer.
    .menu = ¿Qué buscas?

only-samples = Este servidor solo tiene mis ejemplos. Como admin, puedes añadir tu tienda con /catalog add, desde su dirección o un archivo exportado.
other-catalog-has = Para { $words }, prueba otro catálogo: { $catalog }.
other-catalog-look = Buscar en { $catalog }
