### Reading a file. Columns, cells and sheets arrive in quotation marks.

## How a file was read.

report-file = Read { $count ->
    [one] 1 product
   *[other] { $count } products
    } from { $format ->
    [XML] an XML
   *[other] a { $format }
    } file.
report-export = Read { $count ->
    [one] 1 product
   *[other] { $count } products
    } from { $system ->
    [Etsy] an Etsy
   *[other] a { $system }
    } export.
report-feed = Read { $count ->
    [one] 1 product
   *[other] { $count } products
    } from a Google Merchant feed.
# `why` is one of the `left-out` messages, and `rows` is `report-rows`.
report-left-out = Left out { $count ->
    [one] 1 row
   *[other] { $count } rows
    }: { $why } ({ $rows }).
report-rows = { $count ->
    [one] row { $numbers }
   *[other] rows { $numbers }
    }
# `expected` is one of the `expected` messages.
report-bad-cells = { $column }, { $rows }: { $cell } is not { $expected }, { $count ->
    [one] so it counts as empty.
   *[other] so these { $count } cells count as empty.
    }
report-ambiguous = { $column }, row { $row }: { $cell } is ambiguous and was read as { $number }. If that is wrong, write such numbers without a thousands separator, or with two or four decimals.
report-relative-links = The links in { $column } need the shop's address to work.
report-no-header = No row names the columns, so only the names and prices of the products are understood.
report-sideways = Each column was read as a product, and counts as a row.
report-zero = The price is 0 or less for { $count ->
    [one] 1 product
   *[other] { $count } products
    }, which counts as unknown. If it is meant, write "Free".
report-unpriced = No price for { $count ->
    [one] 1 product
   *[other] { $count } products
    }, which no budget admits.
report-sale = Where { $sale } has no price today, { $regular } applies.
report-unclear-date = { $column }: it is unclear whether { $cell } has passed, so the regular price applies. Write such dates as 2027-12-31.
report-cents = { $column } counts the smallest coin, and was divided by { $parts }.
report-more = And { $count ->
    [one] 1 note
   *[other] { $count } notes
    } like these.

left-out-remark = a heading, remark or total
left-out-overlong = more cells than the header, as when a separator lacks quotes
left-out-picture = only a picture
left-out-group = a parent or group of other products
left-out-hidden = hidden or unpublished
left-out-sold-out = sold out
left-out-marked = marked sold out by an admin
left-out-unpriced = no price

expected-amount = an amount in { $unit }{ $period ->
    [hour] {" "}per hour
    [day] {" "}per day
    [week] {" "}per week
    [month] {" "}per month
    [year] {" "}per year
   *[none] {""}
    }
expected-number = a number
expected-range = a number or a range
expected-step = one of the model's `values`
expected-yes-no = yes or no
expected-stock = a count, a yes or no, or "sold out"
expected-address = a web address

## Why shoppers are not asked about a column.

skipped-empty = empty
skipped-constant = the same for nearly every product
skipped-unnamed = no header
skipped-code = an id or a code
skipped-prose = free text
skipped-links = links
skipped-dates = dates
skipped-bookkeeping = the shop's own records
skipped-another-price = another price
skipped-unreadable-price = not readable as prices
skipped-too-varied = too many different values
skipped-sparse = mostly empty
skipped-repeats = repeats { $column }
skipped-less-useful = less useful than the chosen columns

## Why a file gives no catalog. Each follows a colon, and has no full stop.

import-no-such-catalog = { $name } is neither a file nor a built-in catalog ({ $samples })
import-unreadable = cannot read { $path }: { $cause }
import-too-large = the file is larger than the limit of { $limit } MB
import-unpacked = the file unpacks to more than the limit of { $limit } MB
import-memory = reading the file would take more than the limit of { $limit } MB of memory: shorten its longest cells, or leave out columns
import-too-many-rows = the table has more than the limit of { $limit } rows
import-too-many-columns = the table has more than the limit of { $limit } columns
import-too-many-words = the products' names and descriptions have more than the limit of { $limit } different words: leave out codes, or the descriptions
import-unsupported = the file is { $kind ->
    [locked] a password-protected workbook, or another Office document
    [pdf] a PDF document
    [picture] a picture
    [archive] an archive, but neither a workbook nor one packed table
    [xml] an XML spreadsheet
    [web-page] a web page
   *[binary] binary data
    }: save the table as CSV, XLSX or JSON
import-empty = the file is empty
import-no-header = the table has no header: add a first row that names the columns
import-no-rows = the table has a header but no products
import-wide-rows = every row from row { $row } on has more cells than the header. Give each column a name, and put quotation marks around cells that contain the separator
import-unclosed-quote = row { $row } opens a quotation mark that is never closed
import-json = the JSON cannot be read: { $cause }
import-no-list = the JSON holds no list of products: each should be an object
import-workbook = the workbook cannot be read: { $cause }
import-all-sold-out = no product is left: the file says that all are sold out. If the stock is kept elsewhere, delete its column
import-nothing-left = no product is left: every row is sold out, hidden or unreadable
import-one-column = the file has only one column: separate cells with commas, semicolons or tabs, or give plain JSON
import-nothing-to-ask = no column tells the products apart: add some, such as a price, a brand or a size
import-nothing-fits = the table has none of the columns that its model asks about
import-unreadable-prices = the column { $column } has cells such as { $cell }: write prices as 12.50 or €12,50
import-model-syntax = line { $line } of the model file, { $text }: { $problem }
import-no-data = the model file does not name its table: add a line such as data = "products.csv"
import-misspelt-column = the model's `{ $key }` names the column { $column }, which the table lacks; did you mean { $close }?
import-no-column = the model's `{ $key }` names the column { $column }, which the table lacks; it has { $columns }
import-wrong-kind = no cell of the column { $column } is { $expected }; the first is { $cell }
import-shop-address = the model's `shop` is { $address }, not an address such as https://example.com

## Mistakes in a model. What stands in `backticks` or "quotes" is written so in a model file.

model-no-products = the catalog has no products
model-attribute-count = the model has { $count } attributes, and needs 1 to { $most }
# `problem` is one of the messages below.
model-attribute = attribute { $column }: { $problem }
model-twice = it is listed twice
model-two-prices = another attribute is the price already
model-wrong-kind = `{ $key }` needs the kind { $kinds }
model-weight = `weight` must be from 1 to { $most }
model-unknown-topic = `topic` is neither a known one nor "other"
model-no-values = this kind needs `values`, in order
model-repeated-value = `values` repeats a value
model-one-end = `from` and `to` go together
model-empty-separator = `separator` is empty
model-no-conversion = `source_unit` does not convert to `unit`
model-free-but-no-price = only the price takes `zero_is_free`
model-not-positive = scale = "log" needs values above 0, and the column has { $value }
