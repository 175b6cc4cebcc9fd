# See ../../en/messages/places.ftl.

language-name = Español
command-language = Elige el idioma en el que hablo contigo
    .language = Vale solo para ti, en todas partes
    .automatic = El mismo que mi Discord
language-chosen = A partir de ahora te hablaré en español.
language-followed = Seguiré el idioma de tu Discord.
help-language = /language elige el idioma en el que hablo contigo.
