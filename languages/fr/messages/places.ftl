# See ../../en/messages/places.ftl.

language-name = Français
command-language = Choisis la langue dans laquelle je te parle
    .language = Quelle langue
    .server = Pour les admins : la fixer plutôt pour les groupes et panneaux de ce serveur
    .automatic = La même que mon Discord
language-chosen = Je te parlerai désormais en français.
language-followed = Je suivrai la langue de ton Discord.
language-public = Les nouveaux groupes et panneaux de ce serveur seront dans cette langue : { $language }.
help-language = /language choisit la langue dans laquelle je te parle.


command-find = Trouve-moi ça
refusal-no-words = Ce message ne contient rien que je puisse chercher. Avec /shop, c'est moi qui te pose les questions.
greeting = Bonjour ! Je t'aide à choisir quoi acheter
    .idea = Je te pose quelques questions, puis je te dis quel produit te convient le mieux.
    .choose = Choisis ci-dessous, ou dis-moi ce que tu cherches. /help explique ce que je sais faire d'autre.
    .menu = Que cherches-tu ?

only-samples = Ce serveur n'a que mes exemples. En tant qu'admin, tu peux ajouter ta boutique avec /catalog add, à partir de son adresse ou d'un fichier exporté.
other-catalog-has = Pour { $words }, essaie un autre catalogue : { $catalog }.
other-catalog-look = Chercher dans { $catalog }
