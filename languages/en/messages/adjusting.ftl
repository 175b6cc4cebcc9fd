### What an owner sees of a catalog, and changes about it, in /catalog adjust.

## The overview

overview-sample = Shoppers see, for example: { $product }
overview-pages = Change how it is read, or what is recommended
overview-currency = Set the currency…
    .box = The currency of your prices
    .hint = €, $, £ or a code such as CHF
upload-misread = I did not understand this file, and would advise shoppers badly from it. It is on offer all the same: mend what is marked ⚠, or upload another export.
concern-no-names = ⚠ Many products have no name. Choose the title column below.
concern-no-prices = ⚠ I found no prices, so shoppers cannot name a budget. If the file has them, choose the price column below.
concern-few-prices = ⚠ Most products have no price ({ $count }), and no budget admits those. If the file has them elsewhere, choose the price column below.
concern-few-questions =
    ⚠ I have almost nothing to ask: { $count ->
        [0] nothing but the price tells the products apart.
       *[other] only one question is not about the price.
    } Switch on a column below, or add some to the file, such as type, brand or size.
concern-no-currency = ⚠ Which currency are the prices in? The file does not say.
concern-no-address = ⚠ What is your shop's web address? Links or pictures need it.

## On every page

page-now = Now: { $setting }
page-made = Your changes:
page-item = • { $item }
page-undo = Undo a change
page-choose-column = Choose a column
page-more = More
page-back = Back
page-find = Find…
    .box = What to look for in the list
    .hint = A word or two of its name

## Roles, sheets and kinds

role-name =
    { $role ->
        [title] Title column
        [price] Price column
        [link] Link column
        [picture] Picture column
       *[stock] Stock column
    }
role-about =
    { $role ->
        [title] What a product is called. Choose several columns to join them.
        [price] What a shopper pays. It becomes the budget.
        [link] The address of a product's page.
        [picture] The address of a product's picture.
       *[stock] A product is not offered where this says no, 0 or “sold out”.
    }
role-none = none
role-clear = There is none
page-sheets = Sheets
    .about = Choose every sheet that holds products.
    .menu = Choose the sheets
sheets-state =
    { $read ->
        [yes] read now
       *[no] not read now
    }
page-others = Ask about another column
    .about = These columns are no questions yet. Choose one, and say what its cells are.
column-values = Values
column-kind = Kind
kind-menu = Say what its cells are
kind-first-cell = Its first cell is { $cell }.
kind-name =
    { $kind ->
        [numbers] numbers
        [ranges] ranges
        [lists] lists of names
        [paths] paths of categories
        [yes-no] yes or no
       *[names] names
    }
kind-example =
    { $kind ->
        [numbers] 16 GB
        [ranges] 2-6
        [lists] Wi-Fi, Bluetooth, GPS
        [paths] Home > Lighting > Lamps
        [yes-no] yes, true, 1
       *[names] Blue
    }
kind-steps = steps ({ $steps })
kind-order = Steps in an order…
    .box = Its values, from the lowest up
    .hint = Good, Better, Best

## Values

values-about = Choose a value to rename, merge or hide it, or to leave its products out.
values-menu = Choose a value
value-about =
    { $count ->
        [one] { $count } product has it.
       *[other] { $count } products have it.
    } A hidden value is no longer shown or asked about, but its products are still offered.
value-merge = Merge it into
value-hide = Hide the value
value-leave-out = Leave out its products
value-rename =
    .box = Its new name
    .hint = The name of another value merges the two

## Merit

page-merit = Merit
    .detail = What makes one product better than another
    .about = Merit decides between products that fit a shopper's wishes about equally well.
    .menu = Add or change a signal
merit-summary = Merit, which decides between products that fit equally, comes from { $signals }.
merit-share = { $label } ({ $percent }%)
merit-going-rate = what products like it cost
merit-boosts =
    { $count ->
        [one] your boost of { $count } product
       *[other] your boosts of { $count } products
    }
merit-none = No merit: nothing tells which product is better, so shoppers hear that several fit equally.
merit-clear = Use no signals
signal-standing = weight { $weight }, { $percent }% of merit, { $direction }
signal-unused = does not count
signal-direction =
    { $less ->
        [yes] less is better
       *[no] more is better
    }
signal-graded =
    { $less ->
        [yes] what cheaper products have is better
       *[no] what dearer products have is better
    }
signal-weight = Weight { $weight }
signal-menu = Set its weight
signal-drop = Do not count it
page-boosts = Boosts
    .detail = Products that you recommend
    .about = A boost adds to a product's merit. It never makes up for a wrong brand or a missing feature.
    .menu = Boost a product

## Needs

page-needs = Needs
    .detail = Words such as “gaming” that stand for several wishes
    .about = A shopper who names a need gets its wishes. One of yours replaces mine of that name.
needs-item = • { $name } = { $wishes }
needs-degree =
    { $degree ->
        [least] lowest
        [low] low
        [not-high] not high
        [not-low] not low
        [high] high
        [most] highest
       *[middle] medium
    }
needs-define = Define a need…
    .box = Its name = the wishes, as a shopper types
    .hint = gaming = 16 GB, good graphics

## The list of changes. Each change is one short line, with no full stop.

page-changes = Your changes
    .detail = See them, and undo any ({ $count })
    .about =
        { $count ->
            [0] Nothing is changed.
           *[other] These stay when the catalog is uploaded again or refreshed.
        }
changes-reset = Undo all…
    .warning = Undo all your changes ({ $count })? Sold-out marks stay.
    .confirm = Undo all
edit-setting = { $name }: { $setting }
edit-rename = { $column }: { $old } is called { $new }
edit-hide = { $column }: { $value } is hidden
edit-leave-out = { $column }: products with { $value } are left out
edit-no-merit = Merit starts from no signals
edit-weigh =
    { $weight ->
        [0] { $column } does not count towards merit
       *[other] { $column } has the weight { $weight } in merit
    }
edit-boost = { $product } is boosted
edit-need = The need { $name } is defined
edit-column = { $column }: its settings
edit-shop = The shop's address
edit-discount = The discount code
edit-tags = The link tags
edit-made = Done. { $change }.
edit-undone = Undone: { $change }.
# `reason` is one of the next six sentences.
edit-idle = ⚠ Not in force with this file: { $change }. { $reason }
edit-no-column = The file has no column { $column }, or it is empty.
edit-wrong-cells = { $column } mostly has cells such as { $cell }, which is not { $expected }.
edit-no-names = { $column } holds numbers, or yes and no, which have no names to change.
edit-no-product = No product on sale has that name.
edit-is-price = { $column } is the price.
edit-own-stock = The stock in a shop's export always counts.

## Refusals

refusal-edit = { $reason } Nothing was changed.
refusal-choice-gone = The catalog has changed, and no longer has that choice. /catalog adjust shows what it has.
refusal-none-found = Nothing in that list has { $words }.
refusal-order = List at least two of its values from the lowest up, with commas between them.
refusal-value-name = A value's name needs 1 to { $limit } characters.
refusal-currency = I do not know the currency { $currency }. Give its sign or its code, such as € or CHF.
refusal-need-form = Write the need's name, then =, then the wishes that it stands for, such as: { $example }
refusal-need-unclear = I cannot tell which column and value you mean by { $phrases }, so nothing was changed. Name the column too, or write wishes such as: { $example }
refusal-too-many-edits = A catalog can have { $limit } changes. Undo one first, or mend the file itself.
refusal-edit-too-long = That is too long for me to keep. Please shorten it in the file itself.
