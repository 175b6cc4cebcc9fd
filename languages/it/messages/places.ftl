# See ../../en/messages/places.ftl.

language-name = Italiano
command-language = Scegli la lingua in cui ti parlo
    .language = Vale solo per te, ovunque
    .automatic = La stessa del mio Discord
language-chosen = D'ora in poi ti parlerò in italiano.
language-followed = Seguirò la lingua del tuo Discord.
help-language = /language sceglie la lingua in cui ti parlo.
