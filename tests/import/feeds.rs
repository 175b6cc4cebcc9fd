//! Google Merchant feeds, and other XML.

use crate::flat::*;
use crate::support::*;

#[test]
fn a_feed_as_text_keeps_its_headers() {
    let file = "id|title|link|availability|price|sale_price|sale_price_effective_date|product_type|expiration_date
a|Bed|https://a.example/a|in_stock|59500 ARS|50000 ARS||Pets > Beds, Sale > Offers|
b|Ball|https://a.example/b|preorder|900 ARS|1 ARS|2001-01-01T00:00Z/2001-02-01T00:00Z|Pets > Toys, Games & More > Balls|
c|Bowl|https://a.example/c|out of stock|700 ARS|||Pets > Bowls|
d|Lead|https://a.example/d|in stock|700 ARS|||Pets > Leads|2001-01-01
"
    .replace('|', "\t");
    let imported = inferred(&file);
    assert_eq!(values(&imported.catalog, "price"), ["50000", "900"]);
    assert_eq!(attribute(&imported.catalog, "price").unit.as_deref(), Some("ARS"));
    assert_reports(&imported, "Read 2 products from a Google Merchant feed.");
    assert_rows(
        &file,
        &["product_type", "Former price"],
        &["Pets > Beds|59500 ARS", "Pets > Toys, Games & More > Balls|"],
    );
}

#[test]
fn details_and_instalments_in_text_rss_and_atom() {
    let text = "id|title|link|availability|price|product_detail|installment
a|Nova & Co|https://a.example/a|in_stock|0.00 USD|General:Memory:4 GB,:Screen:5 in|24:40.00 USD
b|Pear|https://a.example/b|in_stock|600.00 USD|General:Memory:8 GB|10:62.00 USD
"
    .replace('|', "\t");
    let detail = |name, value| {
        format!(
            "<g:product_detail><g:section_name>General</g:section_name><g:attribute_name>{name}\
             </g:attribute_name><g:attribute_value>{value}</g:attribute_value></g:product_detail>"
        )
    };
    let rest = |price, months, amount| {
        format!(
            "<g:availability>in stock</g:availability><g:price>{price} USD</g:price><g:installment>\
             <g:months>{months}</g:months><g:amount>{amount} USD</g:amount></g:installment>"
        )
    };
    let a = detail("Memory", "4 GB") + &detail("Screen", "5 in") + &rest("0.00", 24, "40.00");
    let b = detail("Memory", "8 GB") + &rest("600.00", 10, "62.00");
    let rss = format!(
        "<rss xmlns:g='http://base.google.com/ns/1.0'><channel><title>Shop</title>
         <item><g:id>a</g:id><title>Nova &amp; Co</title><link>https://a.example/a</link>{a}</item>
         <item><g:id>b</g:id><title>Post</title><g:title><![CDATA[Pear]]></g:title>
               <g:link>https://a.example/b</g:link>{b}</item></channel></rss>"
    );
    let atom = format!(
        "<?xml version='1.0'?><feed xmlns='http://www.w3.org/2005/Atom'><link href='/'/><link href='/a'/>
         <entry><id>a</id><title type='text'>Nova & Co</title><link href='https://a.example/a'/>{a}</entry>
         <entry><id>b</id><title>Pear</title><link href='https://a.example/b'/>{b}</entry></feed>"
    );
    for file in [text, rss, atom] {
        assert_rows(
            &file,
            &["title", "link", "price", "Memory", "Screen"],
            &[
                "Nova & Co|https://a.example/a|960 USD|4 GB|5 in",
                "Pear|https://a.example/b|600.00 USD|8 GB|",
            ],
        );
        assert_says(&file, "For 1 product sold by instalments");
    }
}

#[test]
fn any_list_of_like_elements_is_a_table() {
    let file = "<shop><categories><category id='1'>Pots</category><category id='2'>Pans</category></categories>
      <offers>
        <offer id='a'><name>Pot</name><price currency='EUR'>5</price><param name='Size' unit='l'>2</param>
          <tags><tag>red</tag><tag>clay</tag></tags></offer>
        <offer id='b'><name>Pan</name><variants><variant><price>7</price></variant></variants></offer>
      </offers></shop>";
    assert_rows(
        file,
        &["id", "name", "price", "param.Size", "tags"],
        &["a|Pot|5 EUR|2 l|red, clay", "b|Pan|7||"],
    );
    assert_says(file, "from an XML file");
}

#[test]
fn xml_that_is_no_list_is_refused_with_the_cause() {
    for (file, cause) in [
        ("<rss><channel>\n<item><a>1</b></item></channel></rss>", "at line 2"),
        ("<?xml version='1.0'?><rss><channel><item><a>1</a></item>", "cut off"),
        ("<rss><channel><title>Shop</title></channel></rss>", "no list of products"),
        ("<html><body><p>Sign in<br></body></html>", "a web page"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}
