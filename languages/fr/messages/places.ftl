# See ../../en/messages/places.ftl.

language-name = Français
command-language = Choisis la langue dans laquelle je te parle
    .language = Elle ne vaut que pour toi, partout
    .automatic = La même que mon Discord
language-chosen = Je te parlerai désormais en français.
language-followed = Je suivrai la langue de ton Discord.
help-language = /language choisit la langue dans laquelle je te parle.
