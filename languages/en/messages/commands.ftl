# Discord's codes for this language, with spaces between them.
discord-locales = en-US en-GB

## What commands and their options are for. Discord allows 100 characters.

command-shop = Find the best product for you, in private
    .catalog = What to shop for
    .wishes = What you already know, such as: 14 inch, under 900
command-picks = Your past picks here, with today's prices
command-together = Find the best fit for a whole group
    .people = How many will take part, you included
    .hours = How long they have to answer; { $hours } by default
    .minutes = In place of hours, for a decision that cannot wait
    .gift = Buy it together: the budget is the sum of what everyone chips in
command-catalog = Manage this server's catalogs
    .name = The catalog
    .product = Its name or SKU
command-forget = Erase everything that I hold about you
command-help = What I do, and how to use me
command-add = Add a catalog from a file or an address, or bring it up to date
    .name = What to call it
    .file = CSV, Excel, ODS, JSON or XML, also as .zip or .gz; or just SKUs with prices or stock
    .url = In place of a file: your Shopify or WooCommerce shop, a feed, a Google Sheet or a file's link
    .model = A model file, to use instead of what I infer
    .shop = Your shop's web address, to link to products
command-refresh = Fetch a catalog from its address now
command-undo = Bring back a catalog's previous data
command-adjust = Change how a catalog is read, what is asked and what is recommended
command-list = Show the catalogs on offer here
command-download = Get a catalog's file and model
command-remove = Remove a catalog
command-default = Choose the catalog that /shop opens
command-samples = Offer or hide the built-in samples
    .offer = Whether shoppers can use them
command-sold-out = Stop offering a product
command-in-stock = Offer a product again
command-panel = Post a lasting “Help me choose” button here
    .title = Your own heading
    .text = Your own invitation
    .button = Your own words for the button
command-stats = See how shoppers fare
    .days = How many days to look back; all time by default

## /help

help = I help you choose what to buy
    .idea = I ask a few questions, and stop as soon as no further preference could change my pick.
    .shop = /shop finds the best product for you, in private. You can also send me a direct message, or mention me.
    .typing = Type wishes at any time, several at once: “14 inch, under 900, not HP”. “why”, “back” and “start over” work too.
    .picks = /picks lists your past picks. Watch one, and I tell you when its price falls.
    .together = /together finds the best fit for a group, from everyone's private answers.
    .catalog = /catalog add lets admins bring their own shop's export.
    .privacy = I keep your id, your language, your picks and the answers that I understood, never your messages. /forget erases them.

refusal-file-or-url = Please give either the catalog's file or its url.
refusal-unknown-command = I do not know that command. /help lists mine.

## `surepick chat`

chat-box = { $label } ({ $hint })
chat-help = type anything, or choose with ↓ · #2 takes a shortlist's second · Esc leaves
chat-empty = Type something, or choose with ↓.
chat-saved = Your answers are saved. Run the same command to go on.
