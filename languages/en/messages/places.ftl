## /language

# Its own name for itself.
language-name = English
command-language = Choose the language that I speak with you
    .language = Which language
    .server = For admins: set it for this server's group cards and panels instead
    .automatic = The same as my Discord
language-chosen = I will speak English with you from now on.
language-followed = I will follow the language of your Discord.
language-public = New group cards and panels in this server will be in this language: { $language }.
help-language = /language chooses the language that I speak with you.

## Ways in

# In a message's menu. Discord allows 32 characters.
command-find = Find this for me
refusal-no-words = That message has no words that I could look for. /shop asks you instead.
greeting = Hello! I help you choose what to buy
    .idea = I ask a few questions, and then name the product that suits you best.
    .choose = Choose below, or tell me what you are looking for. /help says what else I do.
    .menu = What are you shopping for?

## Other catalogs

only-samples = This server has only my samples. As its admin, you can add your shop with /catalog add, from its address or an exported file.
other-catalog-has = For { $words }, try another catalog: { $catalog }.
other-catalog-look = Look in { $catalog }
