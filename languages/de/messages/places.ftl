# See ../../en/messages/places.ftl.

language-name = Deutsch
command-language = Wähle die Sprache, in der ich mit dir spreche
    .language = Sie gilt nur für dich, und zwar überall
    .automatic = Wie in meinem Discord
language-chosen = Ab jetzt spreche ich Deutsch mit dir.
language-followed = Ich richte mich nach der Sprache deines Discord.
help-language = Mit /language wählst du, in welcher Sprache ich mit dir spreche.
