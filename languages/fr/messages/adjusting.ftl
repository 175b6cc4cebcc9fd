overview-sample = Tes clients voient par exemple : { $product }
overview-pages = Changer la lecture, ou ce qui est recommandé
overview-currency = Indiquer la devise…
    .box = La devise de tes prix
    .hint = €, $, £ ou un code comme CHF
upload-misread = Je n'ai pas compris ce fichier, et je conseillerais mal tes clients avec. Il est tout de même proposé : corrige ce qui est marqué ⚠, ou envoie un autre export.
concern-no-names = ⚠ Beaucoup de produits n'ont pas de nom. Choisis la colonne du titre ci-dessous.
concern-no-prices = ⚠ Je n'ai trouvé aucun prix, donc personne ne peut donner de budget. Si le fichier en a, choisis la colonne du prix ci-dessous.
concern-few-prices = ⚠ La plupart des produits n'ont pas de prix ({ $count }), et n'entrent donc dans aucun budget. Si les prix sont ailleurs, choisis la colonne du prix ci-dessous.
concern-few-questions =
    ⚠ Je n'ai presque rien à demander : { $count ->
        [0] seul le prix distingue les produits.
       *[other] une seule question ne porte pas sur le prix.
    } Active une colonne ci-dessous, ou ajoutes-en au fichier, comme le type, la marque ou la taille.
concern-no-currency = ⚠ Dans quelle devise sont les prix ? Le fichier ne le dit pas.
concern-no-address = ⚠ Quelle est l'adresse web de ta boutique ? Les liens ou les images en ont besoin.

page-now = Actuellement : { $setting }
page-made = Tes modifications :
page-item = • { $item }
page-undo = Annuler une modification
page-choose-column = Choisis une colonne
page-more = Suite
page-back = Retour
page-find = Chercher…
    .box = Ce que tu cherches dans la liste
    .hint = Un ou deux mots de son nom

role-name =
    { $role ->
        [title] Colonne du titre
        [price] Colonne du prix
        [link] Colonne du lien
        [picture] Colonne de l'image
       *[stock] Colonne du stock
    }
role-about =
    { $role ->
        [title] Le nom d'un produit. Choisis plusieurs colonnes pour les réunir.
        [price] Ce que paie le client. Cela devient le budget.
        [link] L'adresse de la page du produit.
        [picture] L'adresse de l'image du produit.
       *[stock] Un produit n'est pas proposé si on y lit non, 0 ou « épuisé ».
    }
role-none = aucune
role-clear = Il n'y en a pas
page-sheets = Feuilles
    .about = Choisis toutes les feuilles qui contiennent des produits.
    .menu = Choisis les feuilles
sheets-state =
    { $read ->
        [yes] lue actuellement
       *[no] non lue actuellement
    }
page-others = Interroger sur une autre colonne
    .about = Ces colonnes ne sont pas encore des questions. Choisis-en une, et dis-moi ce que sont ses cellules.
column-values = Valeurs
column-kind = Type de données
kind-menu = Dis ce que sont ses cellules
kind-first-cell = Sa première cellule est { $cell }.
kind-name =
    { $kind ->
        [numbers] des nombres
        [ranges] des intervalles
        [lists] des listes de noms
        [paths] des chemins de catégories
        [yes-no] oui ou non
       *[names] des noms
    }
kind-example =
    { $kind ->
        [numbers] 16 Go
        [ranges] 2-6
        [lists] Wi-Fi, Bluetooth, GPS
        [paths] Maison > Éclairage > Lampes
        [yes-no] oui, true, 1
       *[names] Bleu
    }
kind-steps = des niveaux ({ $steps })
kind-order = Niveaux dans l'ordre…
    .box = Ses valeurs, de la plus basse à la plus haute
    .hint = Bon, Très bon, Excellent

values-about = Choisis une valeur pour la renommer, la fusionner ou la masquer, ou pour exclure ses produits.
values-menu = Choisis une valeur
value-about =
    { $count ->
        [one] { $count } produit l'a.
       *[other] { $count } produits l'ont.
    } Une valeur masquée n'est plus montrée ni demandée, mais ses produits restent proposés.
value-merge = La fusionner avec
value-hide = Masquer la valeur
value-leave-out = Exclure ses produits
value-rename =
    .box = Son nouveau nom
    .hint = Le nom d'une autre valeur fusionne les deux

page-merit = Mérite
    .detail = Ce qui rend un produit meilleur qu'un autre
    .about = Le mérite départage les produits qui répondent à peu près autant aux souhaits du client.
    .menu = Ajouter ou modifier un critère
merit-summary = Le mérite départage les produits qui conviennent autant. Il repose sur ces critères : { $signals }.
merit-share = { $label } ({ $percent } %)
merit-going-rate = le prix des produits semblables
merit-boosts =
    { $count ->
        [one] { $count } produit que tu mets en avant
       *[other] { $count } produits que tu mets en avant
    }
merit-none = Pas de mérite : rien n'indique quel produit est meilleur, donc je dis que plusieurs conviennent autant.
merit-clear = N'utiliser aucun critère
signal-standing = poids { $weight }, { $percent } % du mérite, { $direction }
signal-unused = ne compte pas
signal-direction =
    { $less ->
        [yes] moins, c'est mieux
       *[no] plus, c'est mieux
    }
signal-graded =
    { $less ->
        [yes] ce qu'ont les produits moins chers est meilleur
       *[no] ce qu'ont les produits plus chers est meilleur
    }
signal-weight = Poids { $weight }
signal-menu = Choisir son poids
signal-drop = Ne pas le compter
page-boosts = Produits mis en avant
    .detail = Les produits que tu recommandes
    .about = Mettre un produit en avant augmente son mérite. Cela ne compense jamais une mauvaise marque ou une fonction manquante.
    .menu = Mettre un produit en avant

page-needs = Usages
    .detail = Des mots comme « gaming » qui valent plusieurs souhaits
    .about = Un client qui nomme un usage en reçoit les souhaits. Le tien remplace le mien du même nom.
needs-item = • { $name } = { $wishes }
needs-degree =
    { $degree ->
        [least] niveau minimal
        [low] niveau bas
        [not-high] niveau pas trop haut
        [not-low] niveau pas trop bas
        [high] niveau élevé
        [most] niveau maximal
       *[middle] niveau moyen
    }
needs-define = Définir un usage…
    .box = Son nom = les souhaits, comme on les tape
    .hint = gaming = 16 Go, bonne carte graphique

page-changes = Tes modifications
    .detail = Les voir, et en annuler ({ $count })
    .about =
        { $count ->
            [0] Rien n'est modifié.
           *[other] Elles restent quand le catalogue est renvoyé ou actualisé.
        }
changes-reset = Tout annuler…
    .warning = Annuler toutes tes modifications ({ $count }) ? Ce qui est marqué épuisé le reste.
    .confirm = Tout annuler
edit-setting = { $name } : { $setting }
edit-rename = { $column } : { $old } s'appelle { $new }
edit-hide = { $column } : la valeur { $value } est masquée
edit-leave-out = { $column } : les produits avec { $value } sont exclus
edit-no-merit = Le mérite part sans aucun critère
edit-weigh =
    { $weight ->
        [0] { $column } ne compte pas dans le mérite
       *[other] { $column } a le poids { $weight } dans le mérite
    }
edit-boost = Le produit { $product } est mis en avant
edit-need = L'usage { $name } est défini
edit-column = { $column } : ses réglages
edit-shop = L'adresse de la boutique
edit-discount = Le code de réduction
edit-tags = Les paramètres des liens
edit-made = C'est fait. { $change }.
edit-undone = Annulé : { $change }.
edit-idle = ⚠ Sans effet avec ce fichier : { $change }. { $reason }
edit-no-column = Le fichier n'a pas de colonne { $column }, ou elle est vide.
edit-wrong-cells = { $column } contient surtout des cellules comme { $cell }, qui n'est pas { $expected }.
edit-no-names = { $column } contient des nombres, ou des oui et des non, qui n'ont pas de nom à changer.
edit-no-product = Aucun produit en vente ne porte ce nom.
edit-is-price = { $column } est le prix.
edit-own-stock = Le stock indiqué dans l'export d'une boutique compte toujours.

refusal-edit = { $reason } Rien n'a été modifié.
refusal-choice-gone = Le catalogue a changé et n'a plus ce choix. /catalog adjust montre ce qu'il a.
refusal-none-found = Rien dans cette liste ne contient { $words }.
refusal-order = Donne au moins deux de ses valeurs, de la plus basse à la plus haute, séparées par des virgules.
refusal-value-name = Le nom d'une valeur doit avoir de 1 à { $limit } caractères.
refusal-currency = Je ne connais pas la devise { $currency }. Donne son symbole ou son code, comme € ou CHF.
refusal-need-form = Écris le nom de l'usage, puis =, puis les souhaits qu'il représente, par exemple : { $example }
refusal-need-unclear = Je ne sais pas quelle colonne et quelle valeur tu désignes par { $phrases }, donc rien n'a été modifié. Nomme aussi la colonne, ou écris des souhaits comme : { $example }
refusal-too-many-edits = Un catalogue peut avoir { $limit } modifications. Annules-en d'abord une, ou corrige le fichier lui-même.
refusal-edit-too-long = C'est trop long pour que je le garde. Raccourcis-le dans le fichier lui-même, s'il te plaît.
