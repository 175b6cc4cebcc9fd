## /language

# Its own name for itself.
language-name = English
command-language = Choose the language that I speak with you
    .language = It holds for you alone, everywhere
    .automatic = The same as my Discord
language-chosen = I will speak English with you from now on.
language-followed = I will follow the language of your Discord.
help-language = /language chooses the language that I speak with you.
