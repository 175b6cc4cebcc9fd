## A catalog's overview

overview-context = Catalog
overview-title =
    { $name }: { $count ->
        [one] { $count } product
       *[other] { $count } products
    }
overview-questions = I may ask:
overview-item = • { $name } ({ $detail })
overview-left-out = Left out: { $columns }.
overview-left-out-item = { $column } ({ $reason })
# A reason for `report-left-out`.
left-out-unwanted = a value that the owner leaves out
overview-discount = Shoppers get the discount code { $code }
overview-tags = Links carry { $tags }
overview-columns = Adjust a column
overview-try = Try it
overview-more = More columns
overview-address = Set the shop's address…
overview-undo = Undo the last upload
overview-drop-model = Drop the model file
address-box = Your shop's web address
    .hint = shop.example
link-discount = Discount code…
    .box = The code for shoppers, or - for none
    .hint = WELCOME10
link-tags = Link tags…
    .box = UTM tags for products' links, or - for none
    .hint = utm_source=discord&utm_campaign=advisor

## One column

column-context = Catalog { $name }
column-question =
    { $asked ->
        [yes] Asked as: { $question }
       *[no] Not asked, but shoppers can type it. Switched on, it is asked as: { $question }
    }
column-label = Called: { $label }
column-off = Switched off: shoppers are not asked about it.
column-is-off = switched off
column-must = a must
column-weight = importance { $weight }
column-prefer-near = nearer is better
column-prefer-less = less is fine
column-prefer-more = more is fine
column-weights = Change its importance
column-directions = Change its direction
column-toggle-must =
    { $must ->
        [yes] Make it a wish
       *[no] Make it a must
    }
column-reword = Reword the question…
    .box = The question to ask
column-rename = Rename…
    .box = What to call it in a sentence
column-unit = Give it a unit…
    .box = Its currency or unit, such as € or kg
column-switch-on = Switch on
column-switch-off = Switch off
column-reset = Reset
column-back = All columns

## Adding and replacing

upload-added = Added.
upload-kept-model = I read it with the model file that you gave earlier, which /catalog adjust can drop.
upload-ends-refreshes = With this file, the catalog is no longer refreshed from its address.
upload-expectation =
    Shoppers can expect about { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }.
replace-title = Replace { $name }?
replace-removes =
    This would remove { $gone } of { $count ->
        [one] { $count } product
       *[other] { $count } products
    }, such as { $examples }.
replace-waiting = Nothing has changed yet. If you replace it, /catalog undo can bring it back.
replace-confirm = Replace
replace-merge = Take only its prices and stock
replace-cancel = Keep it as it is
replace-done = Replaced, keeping your adjustments. { $changes }
changes-products = Products: { $new } new, { $gone } gone, { $repriced } with a new price.
changes-gained = Now also asked: { $labels }.
changes-lost = No longer asked: { $labels }.
merge-done = Merged by SKU. { $changes }
merge-unknown = The catalog has no { $skus }.
merge-unpriced = I could read no price in the catalog's currency for { $skus }, so the old one stays.
merge-until-refresh = This holds until the catalog's address gives something new.

## Catalogs from an address

progress-reading = Reading the products…
refresh-done = Refreshed. { $changes }
refresh-unchanged = Nothing has changed at its address.
# A time follows each of these two, such as "2 hours ago".
refresh-last = Last fetched from { $host }
refresh-failed = ⚠ A refresh failed, and changed nothing,
refresh-unusable = I could not use what came. /catalog refresh says why.
refresh-smaller = What came lacked many of the products, or their prices. /catalog refresh shows it, and lets you take it.

## Sold-out marks. `count` is the number of variants.

marked-sold-out =
    { $count ->
        [one] { $product } is marked sold out, and stays so when you upload again.
       *[other] { $product } is marked sold out in all { $count } variants, and stays so when you upload again.
    } /catalog in-stock undoes that.
marked-on-sale =
    { $count ->
        [one] { $product } is on sale again.
       *[other] { $product } is on sale again, in { $count } variants.
    }

## The list of catalogs

catalogs-title = Catalogs on offer here
catalogs-item =
    { $default ->
        [yes] • { $name } ({ $origin }), the default
       *[no] • { $name } ({ $origin })
    }
catalogs-file = { $file }, { $kilobytes } kB
catalogs-built-in = comes with the bot
catalogs-samples =
    { $offered ->
        [yes] The samples are offered.
       *[no] The samples are hidden.
    } /catalog add brings in a file of your own.
catalogs-adjust = Adjust a catalog

## Downloading, removing and the panel

download-ready =
    { $whole ->
        [yes] Here is the file as you uploaded it, and its model with your adjustments.
       *[no] Here is the model with your adjustments. The file itself is larger than Discord lets me send here.
    }
remove-title = Remove { $name }?
remove-warning = Its adjustments and statistics go with it, and dialogues under way on it end.
remove-confirm = Remove it
remove-cancel = Keep it
remove-done = Removed { $name }
panel-title = Not sure what to get?
panel-text = Answer a few questions in private, and I will find the best fit for you.
panel-button = Help me choose

## Statistics

statistics-context = Statistics · { $period }
period-all = all time
period-days =
    { $days ->
        [1] today
       *[other] the last { $days } days
    }
statistics-none = Nobody has started a dialogue yet. /catalog panel posts a button that invites them to.
statistics-settled =
    { $started ->
        [one] { $started } dialogue
       *[other] { $started } dialogues
    } started, { $settled } settled, after { $mean } answers on average.
statistics-unsettled =
    { $started ->
        [one] { $started } dialogue
       *[other] { $started } dialogues
    } started, 0 settled.
statistics-heading = { $heading }:
statistics-dialogues = Dialogues
statistics-started = Started
statistics-ended = Settled
statistics-stopped = Where shoppers leave
statistics-dead-end = nothing fitting
statistics-picks = Top picks
statistics-unmet = Wishes that went unmet
statistics-missing = Asked for, and not in the catalog
statistics-csv =
    .list = List
    .entry = Entry
    .count = Count

## Why an admin's request was refused

refusal-not-admin = Only members with the Manage Server permission can do that.
refusal-outside-server = Catalogs belong to a server. Use /catalog there.
refusal-not-own-catalog = This server has no catalog of its own called { $name }. /catalog list shows what it has.
refusal-changed-meanwhile = Somebody changed this catalog just now, so I did not. Please try again.
refusal-column-gone = The catalog no longer has that column. /catalog adjust shows those that it has.
refusal-import = I could not use that: { $reason }. Nothing was changed.
refusal-source = { $reason } Nothing was changed.
refusal-no-address = That catalog came from a file. /catalog add with a url keeps one fresh.
refusal-no-sku-known = That file lists prices or stock by SKU, and the catalog has none of its SKUs. Nothing was changed.
refusal-link-tags = Write the tags as in a link: utm_source=discord&utm_campaign=advisor
refusal-too-long = Please keep that to { $limit } characters.
refusal-name = A catalog's name needs 1 to { $limit } letters or digits.
refusal-shop-address = { $address } is not a shop's web address.
refusal-too-large = { $file } has { $size } MB, and the limit is { $limit } MB.
refusal-too-many-catalogs = A server can have { $limit } catalogs. Remove one first, with /catalog remove.
refusal-server-full = A server's catalogs can take { $megabytes } MB in all. Remove one first, with /catalog remove.
refusal-memory = That catalog would take { $needed } MB of memory, and I have { $limit } MB for catalogs. Nothing was changed.
refusal-no-undo = That catalog has no previous version.
refusal-on-offer-already = That version is on offer already.
refusal-version-gone = I no longer have that version, so nothing changed. Please upload it again.
refusal-no-product = No product there is called { $name }. Choose one from the list as you type.
refusal-several-products = Several products are called { $name }. Choose one from the list as you type.
refusal-too-many-marks = At most { $limit } products can be marked. Upload a new file instead.
