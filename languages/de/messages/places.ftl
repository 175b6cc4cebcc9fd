# See ../../en/messages/places.ftl.

language-name = Deutsch
command-language = Wähle die Sprache, in der ich mit dir spreche
    .language = Welche Sprache
    .server = Für Admins: stattdessen für die Gruppen und Panels dieses Servers festlegen
    .automatic = Wie in meinem Discord
language-chosen = Ab jetzt spreche ich Deutsch mit dir.
language-followed = Ich richte mich nach der Sprache deines Discord.
language-public = Neue Gruppen und Panels auf diesem Server haben diese Sprache: { $language }.
help-language = Mit /language wählst du, in welcher Sprache ich mit dir spreche.


command-find = Finde das für mich
refusal-no-words = In dieser Nachricht steht nichts, wonach ich suchen könnte. Mit /shop frage ich dich stattdessen.
greeting = Hallo! Ich helfe dir, das Richtige zu kaufen
    .idea = Ich stelle ein paar Fragen und sage dir dann, was am besten zu dir passt.
    .choose = Wähle unten etwas aus, oder schreib mir, was du suchst. /help zeigt, was ich sonst noch kann.
    .menu = Was suchst du?

only-samples = Auf diesem Server gibt es bisher nur meine Beispiele. Als Admin kannst du mit /catalog add deinen Shop hinzufügen, per Adresse oder Exportdatei.
other-catalog-has = Zu { $words } passt ein anderer Katalog: { $catalog }.
other-catalog-look = Im Katalog { $catalog } suchen
