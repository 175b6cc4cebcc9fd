# See ../../en/messages/discord.ftl.

link-title = Voir sur { $host }

answer-posted = Publié.
answer-refused = Discord n'a pas voulu afficher ma réponse. Ce que tu as modifié est enregistré. Réessaie, s'il te plaît.
box-too-late = C'était trop long pour ouvrir un champ de saisie. Appuie de nouveau sur le bouton.
button-expired = Ce bouton a expiré. /shop reprend là où tu en étais.
forget-done = C'est fait. J'ai effacé tes conversations partout, et tu ne fais plus partie d'aucun groupe. Elles quitteront mes sauvegardes à mesure que celles-ci seront remplacées. Les messages déjà sur Discord sont à supprimer par toi ou par la modération.
outbox-catalog-removed = Ce groupe a été annulé, et son catalogue a été supprimé

chat-role-mentioned = Tu as mentionné mon rôle, et Discord ne me laisse pas lire ces messages. Choisis dans la liste l'entrée avec mon image, ou utilise /shop.
chat-cannot-post = Tu m'as mentionné dans un salon où Discord ne me laisse pas répondre. /shop y fonctionne. Pour les mentions, un admin peut m'accorder « Envoyer des messages ».

throttle-user = C'est un peu trop rapide pour moi, je ne l'ai donc pas pris en compte. Attends un instant et réessaie.
throttle-server = Ce serveur est très occupé, je ne l'ai donc pas pris en compte. Attends un instant et réessaie.
throttle-uploads = Ce serveur a envoyé beaucoup de fichiers depuis une heure. Réessaie plus tard.

download-too-slow = Je n'ai pas pu télécharger le fichier : c'était trop long. Rien n'a été modifié.
download-broken = Je n'ai pas pu télécharger le fichier : la connexion a échoué. Rien n'a été modifié.
download-elsewhere = Je n'ai pas pu télécharger le fichier : il n'est pas sur les serveurs de pièces jointes de Discord. Rien n'a été modifié.
download-refused = Je n'ai pas pu télécharger le fichier : Discord a répondu { $status }. Rien n'a été modifié.
download-too-large = Je n'ai pas pu télécharger le fichier : il est plus gros que Discord ne l'annonçait. Rien n'a été modifié.
