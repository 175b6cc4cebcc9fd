# See ../../en/messages/commands.ftl.

discord-locales = fr

command-shop = Trouve le meilleur produit pour toi, en privé
    .catalog = Ce que tu veux acheter
    .wishes = Ce que tu sais déjà, par exemple : 14 pouces, moins de 900
command-picks = Tes recommandations passées ici, avec les prix du jour
command-together = Trouve ce qui convient le mieux à tout un groupe
    .people = Combien de personnes participent, toi y compris
    .hours = Le temps laissé pour répondre ; { $hours } par défaut
    .minutes = À la place des heures, pour une décision urgente
    .gift = Acheter ensemble : le budget est la somme de ce que chaque membre met
command-catalog = Gère les catalogues de ce serveur
    .name = Le catalogue
    .product = Son nom ou sa référence
command-forget = Efface tout ce que je garde à ton sujet
command-help = Ce que je fais, et comment m'utiliser
command-add = Ajoute un catalogue depuis un fichier ou une adresse, ou mets-le à jour
    .name = Le nom à lui donner
    .file = CSV, Excel, ODS, JSON ou XML, même en .zip ou .gz, ou juste des références avec prix ou stock
    .url = À la place d'un fichier : ta boutique Shopify ou WooCommerce, un flux, un Google Sheet ou un lien
    .model = Un fichier de modèle, à la place de ce que je déduis
    .shop = L'adresse web de ta boutique, pour les liens vers les produits
command-refresh = Récupère maintenant un catalogue depuis son adresse
command-undo = Rétablis les données précédentes d'un catalogue
command-adjust = Change la lecture d'un catalogue, les questions posées et ce qui est recommandé
command-list = Affiche les catalogues proposés ici
command-download = Télécharge le fichier et le modèle d'un catalogue
command-remove = Supprime un catalogue
command-default = Choisis le catalogue que /shop ouvre
command-samples = Propose ou masque les catalogues d'exemple
    .offer = Si on peut les utiliser ici
command-sold-out = Cesse de proposer un produit
command-in-stock = Propose de nouveau un produit
command-panel = Publie ici un bouton permanent « Aide-moi à choisir »
    .title = Ton propre titre
    .text = Ta propre invitation
    .button = Ton propre texte pour le bouton
command-stats = Vois comment s'en sortent tes clients
    .days = Sur combien de jours ; par défaut, depuis le début

help = Je t'aide à choisir quoi acheter
    .idea = Je pose quelques questions, et je m'arrête dès qu'aucune autre préférence ne changerait ma recommandation.
    .shop = /shop trouve le meilleur produit pour toi, en privé. Tu peux aussi m'envoyer un message privé, ou me mentionner.
    .typing = Écris tes souhaits quand tu veux, plusieurs à la fois : « 14 pouces, moins de 900, pas HP ». Je comprends aussi « pourquoi », « retour » et « recommencer ».
    .picks = /picks liste tes recommandations passées. Suis-en une, et je te préviens quand son prix baisse.
    .together = /together trouve ce qui convient le mieux à un groupe, d'après les réponses privées de ses membres.
    .catalog = /catalog add permet aux admins d'ajouter leur propre boutique.
    .privacy = Je garde ton identifiant, ta langue, tes recommandations et les réponses que j'ai comprises, jamais tes messages. /forget efface tout.
refusal-file-or-url = Indique soit le fichier du catalogue, soit son URL.
refusal-unknown-command = Je ne connais pas cette commande. /help liste les miennes.

chat-box = { $label } ({ $hint })
chat-help = écris ce que tu veux, ou choisis avec ↓ · #2 prend le deuxième de la liste · Échap quitte
chat-empty = Écris quelque chose, ou choisis avec ↓.
chat-saved = Tes réponses sont enregistrées. Relance la même commande pour continuer.
