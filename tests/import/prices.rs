//! Which price a shopper pays, in tables that are no known export.

use crate::support::*;

#[track_caller]
fn budget(file: &str) -> Vec<String> {
    let catalog = inferred(file).catalog;
    values(&catalog, &catalog.model().tie_break.as_ref().expect("no price was found").column)
}

#[test]
fn a_sale_price_applies_where_there_is_one() {
    for header in ["Price,Sale price", "Prezzo di listino,Prezzo scontato", "Preis,Aktionspreis"] {
        let file = format!("Name,{header}\nAqua,20,15\nBrio,30,\nCosy,40,0\n");
        assert_eq!(budget(&file), ["15", "30", "40"], "{header}");
        assert_reports(&inferred(file), "has no price today");
    }
    let dated =
        "name,price,special_price,special_price_to_date\nAqua,20,15,2001-01-01\nBrio,30,25,\n";
    assert_eq!(budget(dated), ["20", "25"]);
}

#[test]
fn a_sale_applies_only_if_it_surely_runs_today() {
    let file = |starts: &str, ends: &str| {
        format!(
            "Name;Price;Sale price;Sale starts;Sale ends\nAqua;20;15;{starts};{ends}\nBrio;30;25;;\n"
        )
    };
    let past = ["2001-12-31 23:59:59", "31.12.2001", "12/31/2001 0:00", "1/2/01", "2001/2/1"];
    let future = ["2098-12-31T00:00Z", "31.12.2098", "12/31/2098", "1/2/98"];
    for date in past {
        assert_eq!(budget(&file(date, "")), ["15", "25"], "from {date}");
        assert_eq!(budget(&file("", date)), ["20", "25"], "until {date}");
    }
    for date in future {
        assert_eq!(budget(&file(date, "")), ["20", "25"], "from {date}");
        assert_eq!(budget(&file("", date)), ["15", "25"], "until {date}");
    }
    assert_eq!(budget(&file("0000-00-00", "0000-00-00")), ["15", "25"]);
    assert_eq!(budget(&file("", "after Easter")), ["20", "25"]);
    assert_reports(&inferred(file("", "after Easter")), "unclear whether \"after Easter\"");
}

#[test]
fn a_cost_never_stands_in_for_a_sale_price() {
    assert_eq!(
        budget("Name,Cost price,Sale price\nAqua,20,15\nBrio,9,\nCosy,9,8\n"),
        ["15", "", "8"]
    );
}

#[test]
fn the_shoppers_price_is_found_under_a_bare_header() {
    for header in ["Trade,Retail", "HT,TTC", "Invoice,MSRP", "EK netto,VK brutto"] {
        let file = format!("Name,{header}\nAqua,10,12\nBrio,20,24\n");
        assert_eq!(budget(&file), ["12", "24"], "{header}");
        assert_eq!(inference(&file).model.attributes.len(), 1, "{header}");
    }
    let catalog = inferred("Name,PriceEuro\nAqua,10\nBrio,20\n").catalog;
    assert_eq!(attribute(&catalog, "PriceEuro").unit.as_deref(), Some("€"));
}

#[test]
fn prices_in_cents() {
    let object = |price: &str| format!("{{\"name\": \"Aqua\", {price}}}\n");
    let styles = [
        r#""price_cents": N"#,
        r#""price": {"centAmount": N}"#,
        r#""prices": {"price": "N", "currency_minor_unit": 2}"#,
    ];
    for style in styles {
        let file = ["1999", "500"].map(|cents| object(&style.replace('N', cents))).concat();
        assert_eq!(budget(&file), ["19.99", "5"], "{style}");
        assert_reports(&inferred(file), "was divided by 100");
    }
}

#[test]
fn a_row_in_another_currency_has_no_price() {
    let file = "Name,Price,Currency\nAqua,10,EUR\nBrio,9,JPY\nCosy,12,EUR\n";
    assert_eq!(budget(file), ["10", "", "12"]);
    assert_reports(&inferred(file), "\"9 JPY\" is not an amount in €");
}

#[test]
fn a_price_of_nothing_is_reported() {
    assert_reports(&inferred("Name,Price\nAqua,0\nBrio,5\nCosy,0\n"), "is 0 for 2 products");
}

#[test]
fn a_price_that_hardly_any_product_has_is_no_budget() {
    let file = rows("Name,Size,Points price", 50, |n| {
        format!("Pot {n},{},{}", n % 3, if n == 0 { "9" } else { "" })
    });
    assert_eq!(inference(&file).model.tie_break, None);
}

#[test]
fn unreadable_prices_are_named_as_the_cause() {
    let file = rows("Name;Price", 20, |n| format!("Pot {n};{n},,50 €"));
    assert!(refusal(file).contains("\"Price\" has cells such as \"0,,50 €\""));
}
