## Why an address gave no catalog

source-not-an-address = That is not a web address.
source-not-public = That address is not on the public internet, so I may not fetch it.
source-unreachable = The site could not be reached.
source-too-slow = The site took too long to answer.
source-cut-off = The site's answer broke off before the end.
source-redirects = The site's redirects lead nowhere.
source-forbidden = The site would not let me in (status { $status }). It has to be readable without a login.
source-status = The site answered with status { $status }.
source-busy =
    The site is busy, and asks me to come back in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
source-web-page = The site answered with a web page, such as a login, in place of the products. A sheet has to be shared with anyone who has its link.
source-no-shop = That is a web page, and I found no open Shopify or WooCommerce shop behind it. Give the address of a product feed, a sheet or a file instead.
source-unexpected = The site's answer was not its list of products.
source-too-large = The products come to more than the limit of { $megabytes } MB.
source-too-many = Shopify lists only the first { $limit } products. Give the address of a collection or of a product feed instead.

## While it is fetched

progress-products =
    Fetching: { $count ->
        [one] { $count } product
       *[other] { $count } products
    } so far…
progress-waiting =
    The site is busy, so I am waiting { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }…
