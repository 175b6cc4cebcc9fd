### Shops' exports, feeds and workbooks. Columns and sheets arrive in quotation marks.

report-sheets = Read { $count ->
    [one] 1 product
   *[other] { $count } products
    } from { $number ->
    [one] the sheet
   *[other] the sheets
    } { $sheets } of a workbook.
report-other-sheets = Not read: { $sheets }. These sheets have other columns, or the same products again.
report-no-stock = The file does not say what is in stock, so sold-out products may be offered. Export it with quantities, or mark those products as sold out.
report-no-status = The file does not say which products are disabled. Filter the list by status before exporting it.
report-no-links = The file has no links, so shoppers cannot open a product's page.
report-lowest-price = The file has one price for all variants of { $count ->
    [one] 1 product
   *[other] { $count } products
    }, so a dearer variant may pass a budget.
report-before-tax = Prices are before tax for { $count ->
    [one] 1 product
   *[other] { $count } products
    }. Export them with tax, so that budgets hold.
report-instalments = For { $count ->
    [one] 1 product
   *[other] { $count } products
    } sold by instalments, the price is the sum of all payments.
report-too-many-details = There are more details than a table has room for. The first that was not read is { $column }.

left-out-repeat = a product that the file lists already
left-out-other-table = part of another table, with other columns
left-out-price-rule = a rule for the prices of other rows
left-out-insurance = insurance for an order
left-out-gift-card = a gift card

import-xml = the XML cannot be read at line { $line }: { $cause }
import-xml-cut = the XML stops before its end, as when a download is cut off
import-no-records = the XML holds no list of products
import-archive = the archive cannot be unpacked: { $cause }
import-no-sheet = the workbook has no table on a sheet { $sheet }; it has { $sheets }
