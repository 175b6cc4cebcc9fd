//! Mending how a file is read, and undoing that.

use itertools::Itertools;

use crate::fetching::ALLOW_LOOPBACK;
use crate::mock_shop::{MockShop, System};
use crate::scene::{BIKES, Scene};
use crate::spreadsheets::in_each_format;
use crate::support::standin::{Arg, Seen, User};

/// Inference takes none of the last five columns for what it is.
const LAMPS: &str = "\
Name,Price,Brand,Colour,Shown as,Members,Page,Shot,Shelf
L-one,€15,Acme,Navy,Aurora,€44,l.example/a,l.example/i/a,2
L-two,€25,Bolt,Blue,Beacon,€22,l.example/b,l.example/i/b,1
L-three,€35,Acme,Misc,Candle,€11,l.example/c,l.example/i/c,0
L-four,€45,Bolt,Red,Dawn,€33,l.example/d,l.example/i/d,3
";

impl User {
    /// Goes from the overview to one of its pages.
    pub async fn open(&self, overview: &Seen, page: &str) -> Seen {
        self.select(overview, "Change how", &[page]).await
    }

    pub async fn page(&self, catalog: &str, page: &str) -> Seen {
        self.open(&self.manage("adjust", catalog).await, page).await
    }

    /// The pick for these wishes alone.
    pub async fn fresh_pick(&self, wishes: &str) -> Seen {
        self.command("forget", &[]).await;
        self.shrug(self.shop_for(wishes).await).await
    }

    pub async fn downloaded_model(&self, catalog: &str) -> String {
        String::from_utf8(self.manage("download", catalog).await.files()[1].bytes.to_vec()).unwrap()
    }

    async fn set(&self, catalog: &str, page: &str, options: &[&str]) -> Seen {
        self.select(&self.page(catalog, page).await, 0, options).await
    }

    async fn column(&self, catalog: &str, column: &str, button: &str) -> Seen {
        let overview = self.manage("adjust", catalog).await;
        self.click(&self.select(&overview, 0, &[column]).await, button).await
    }

    async fn value(&self, catalog: &str, column: &str, value: &str) -> Seen {
        self.select(&self.column(catalog, column, "Values").await, 0, &[value]).await
    }
}

#[tokio::test]
async fn roles_reach_shoppers_outlast_uploads_and_are_downloaded() {
    let mut scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let lamps = LAMPS.replace("l.example", "");
    admin.fill_in(&admin.upload("lamps", &lamps).await, "address", "l.example").await;
    admin.set("lamps", "Title", &["Brand", "Shown as"]).await.says("example: Acme Aurora");
    admin.set("lamps", "Price", &["Members"]).await.says("Acme Candle · €11");
    admin.set("lamps", "Stock", &["Shelf"]).await.says("lamps: 3 products");
    admin.set("lamps", "Link", &["Page"]).await;
    admin.set("lamps", "Picture", &["Shot"]).await;

    admin.upload("lamps", &lamps.replace("€22", "€21")).await.says("1 with a new price");
    scene.bot.restart().await;
    let pick = ann.fresh_pick("under €30").await;
    let embed = &pick.picks("Bolt Beacon · €21").omits("On sale").json()["embeds"][0];
    assert_eq!(
        [&embed["url"], &embed["image"]["url"]],
        ["https://l.example/b", "https://l.example/i/b"]
    );

    let files = admin.manage("download", "lamps").await.files().to_vec();
    let [file, model] = [0, 1].map(|at| Arg::File(files[at].clone()));
    let copy = [("name", "copy".into()), ("file", file), ("model", model)];
    admin.command("catalog add", &copy).await.says("3 products").says("Bolt Beacon · €21");

    let link = admin.page("lamps", "Link").await;
    admin.click(link.says("Now: Page"), "There is none").await.says("Link column: none");
    let price = admin.page("lamps", "Price").await;
    admin.select(&price, "Undo", &["Members"]).await.says("Undone").says("Aurora · €15");
}

#[tokio::test]
async fn a_column_that_does_not_suit_is_refused_or_later_passed_over() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("lamps", LAMPS).await;
    let refusal = admin.set("lamps", "Price", &["Brand"]).await;
    refusal.says("such as “Acme”, which is not a number. Nothing was changed.");
    admin.set("lamps", "Link", &["Colour"]).await.says("not a web address");
    admin.set("lamps", "Stock", &["Brand"]).await.says("not a count");
    let kind = admin.column("lamps", "Colour", "Kind").await;
    admin.select(&kind, 0, &["Yes or no"]).await.says("not yes or no");
    admin.fill_in(&kind, "Steps", "Navy").await.says("at least two");
    admin.fill_in(&kind, "Steps", "Low, High").await.says("such as “Navy”");
    admin.manage("adjust", "lamps").await.omits("Your changes");

    let title = admin.page("lamps", "Title").await;
    admin.select(&title, 0, &["Shown as"]).await;
    let without = "Name,Price,Brand,Colour\nL-one,€15,Acme,Navy\nL-two,€25,Bolt,Blue\n";
    let card = admin.click(&admin.upload("lamps", without).await, "Replace").await;
    card.says("Not in force with this file: Title column: Shown as").says("L-one · €15");
    admin.select(&title, 0, &["Shown as"]).await.says("no longer has that choice");
    admin.manage("undo", "lamps").await.says("Aurora · €15").omits("Not in force");
}

#[tokio::test]
async fn a_sold_out_mark_follows_its_product_to_a_new_title_and_back() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("lamps", LAMPS).await;
    admin.mark("sold-out", "lamps", "L-one").await;
    admin.set("lamps", "Title", &["Shown as"]).await.says("3 products").omits("Aurora ·");
    assert_eq!(admin.suggested("in-stock", "lamps", "").await, ["Aurora"]);
    admin.set("lamps", "Your changes", &["Title"]).await;
    admin.manage("adjust", "lamps").await.says("3 products").omits("L-one ·");
}

#[tokio::test]
async fn a_column_gets_another_kind_and_any_column_becomes_a_question() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let teas = "Name,Price,Leaf,Notes\n\
        Assam,€5,Fannings,malt+honey\nBohea,€6,Broken,smoke+pine\nCeylon,€7,Tippy,citrus+honey\n";
    admin.upload("teas", teas).await;
    let kind = admin.column("teas", "Leaf", "Kind").await;
    let leaf = admin.fill_in(&kind, "Steps", "Fannings, Broken, Tippy").await;
    admin.select(&leaf, "direction", &["More"]).await;
    ann.fresh_pick("leaf at least broken").await.picks("Bohea").says("✓");

    let notes = admin.set("teas", "another column", &["Notes"]).await;
    let notes = admin.select(notes.says("“malt+honey”"), 0, &["Lists"]).await;
    let values = admin.click(notes.says("Asked as"), "Values").await;
    assert_eq!(values.menus()[0].options, ["honey", "malt", "smoke", "pine", "citrus"]);
    admin.downloaded_model("teas").await.find("separator = \"+\"").unwrap();
    admin.click(&notes, "Reset").await.says("teas: 3 products").omits("notes");
}

#[tokio::test]
async fn values_are_renamed_merged_hidden_and_left_out() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("lamps", LAMPS).await;
    let value = async |value| admin.value("lamps", "Colour", value).await;
    admin.select(&value("Navy").await, "Merge", &["Blue"]).await;
    admin.fill_in(&value("Blue").await, "Rename", &"x".repeat(61)).await.says("1 to 60");
    admin.fill_in(value("Blue").await.says("2 products have it"), "Rename", "Ocean").await;
    admin.click(&value("Misc").await, "Hide").await;
    let values = admin.click(&value("Red").await, "Leave out").await;
    assert_eq!(values.menus()[0].options, ["Ocean"]);

    let card = admin.upload("lamps", &format!("{LAMPS}L-five,€5,Acme,Red,Ember,€5,,,1\n")).await;
    card.says("lamps: 3 products").says("2 rows: a value that the owner leaves out");
    ann.fresh_pick("navy").await.picks("Acme L-one").says("colour: Ocean");
    let model = admin.downloaded_model("lamps").await;
    for line in ["leave_out = [\"Red\"]", "Navy = \"Ocean\"", "Misc = \"\""] {
        assert!(model.contains(line), "{model}");
    }

    // What is left out stays out, whether or not shoppers are asked.
    admin.column("lamps", "Colour", "Switch off").await.says("Not asked");
    admin.manage("adjust", "lamps").await.says("lamps: 3 products");
    admin.select(&values, "Undo", &["Red"]).await.says("Undone");
    let question = admin.click(&admin.page("lamps", "Your changes").await, "Undo all").await;
    let card = admin.click(question.says("(4)?"), "Undo all").await;
    card.says("lamps: 5 products").omits("Your changes");
    assert_eq!(admin.column("lamps", "Colour", "Values").await.menus()[0].options.len(), 4);
}

#[tokio::test]
async fn wishes_and_needs_follow_a_value_to_its_new_name() {
    let scene = Scene::start().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    let needs = admin.open(&admin.upload("cycles", BIKES).await, "Needs").await;
    admin.fill_in(&needs, "Define", "alpine = mountain").await;
    let card = ann.shop_for("mountain").await;
    for (old, new) in [("Mountain", "Trail"), ("Trail", "Rough")] {
        admin.fill_in(&admin.value("cycles", "Kind", old).await, "Rename", new).await;
    }
    ann.shrug(card).await.picks("Damson").says("✓ type: Rough");
    for wish in ["alpine", "mountain", "trail"] {
        bob.fresh_pick(wish).await.picks("Damson");
    }
}

#[tokio::test]
async fn a_sheet_that_shares_nothing_with_the_one_read_is_inferred_as_if_alone() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let stock = "Name|Price|Size|Colour\nTee|20|S|Red\nTee|22|M|Red\nTop|30|L|Blue";
    let orders = (1..30).map(|n| format!("\nKim {n}|{}|{}", ["Leeds", "York"][n % 2], n % 5));
    let orders = format!("Customer|City|Parcels{}", orders.collect::<String>());
    let [file, ..] = in_each_format(&[("Orders", &orders), ("Stock", stock)]);
    let upload = [("name", "shop".into()), ("file", Arg::file("shop.xlsx", file))];
    admin.command("catalog add", &upload).await.says("29 products");
    let card = admin.set("shop", "Sheets", &["Stock"]).await;
    card.says("Tee (S) · 20").says("budget? (a must").omits("City");
}

#[tokio::test(flavor = "multi_thread")]
async fn changes_outlast_a_refresh() {
    let scene = Scene::with(&[ALLOW_LOOPBACK]).await;
    let (admin, shop) = (scene.admin(), MockShop::start(System::Shopify, 6).await);
    admin.add_address("lamps", &shop.url).await.says("12 products");
    admin.click(&admin.value("lamps", "Size", "Large").await, "Leave out").await;
    shop.edit().lamps[0].price = 7;
    admin.refresh("lamps").await.says("lamps: 6 products").says("0 gone, 1 with a new price");
}

#[tokio::test]
async fn sheets_are_chosen_in_every_kind_of_workbook_and_by_a_model_file() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let sheets = [
        ("Lamps", "Name|Price|Watts\nAqua|20|5\nBrio|30|9\nCosy|40|9"),
        ("Rugs", "Name|Price\nDune|50\nEarth|60"),
        ("Last year", "Name|Price\nAqua|18\nBrio|28"),
    ];
    for (name, file) in ["a", "b", "c"].into_iter().zip(in_each_format(&sheets)) {
        let upload = [("name", name.into()), ("file", Arg::file("shop", file))];
        admin.command("catalog add", &upload).await.says("5 products");
        admin
            .set(name, "Sheets", &["Rugs", "Last year"])
            .await
            .says("4 products")
            .says("Aqua · 18");
        admin.command("catalog add", &upload).await.says("0 new, 0 gone");

        let model = Arg::file("shop.toml", admin.downloaded_model(name).await);
        let copy =
            [("name", Arg::Text(format!("{name} copy"))), upload[1].clone(), ("model", model)];
        admin.command("catalog add", &copy).await.says("4 products");
        admin.set(name, "Your changes", &["Sheets"]).await;
        admin.manage("adjust", name).await.says("5 products");
    }
}

#[tokio::test]
async fn a_need_is_defined_in_a_shoppers_words() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let needs = admin.open(&admin.upload("cycles", BIKES).await, "Needs").await;
    let define = async |typed| admin.fill_in(&needs, "Define", typed).await;
    define("road, light").await.says("then =");
    define("alpine =").await.says("then =");
    define("alpine = road, with wings").await.says("wings").says("nothing was changed");
    define("alpine = city").await.says("alpine = type: City");
    let needs = define("\"Alpine\", hills = \"mountain, at least 24 gears, light\"").await;
    needs.says("Alpine = ").says("Mountain").says("24 or more").says("weight: low");
    needs.omits("Alpine = type: City");

    admin.upload("cycles", BIKES).await;
    ann.fresh_pick("for the hills").await.picks("Fir");
    let model = admin.downloaded_model("cycles").await;
    assert!(model.contains("[[need]]") && model.contains("Weight = \"low\""), "{model}");
    admin.select(&needs, "Undo", &["Alpine"]).await.omits("Alpine = ");
}

#[tokio::test]
async fn an_owner_adjusts_and_defines_needs_in_their_own_language() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin().speaking("de"), scene.users());
    let overview = admin.upload("cycles", BIKES).await;
    let needs = admin.select(overview.says("In welcher Währung"), 1, &["Zwecke"]).await;
    let needs =
        admin.fill_in(&needs, "Zweck festlegen", "Rennen = Road, Gewicht höchstens 8").await;
    needs.says("Der Zweck „Rennen“ ist festgelegt");
    ann.fresh_pick("rennen").await.picks("Hazel");
}

#[tokio::test]
async fn every_page_stays_within_discords_limits() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let odd = |n: usize, length| format!("@everyone [x](y) {n} {}", "*🎲".repeat(length));
    let headers = (0..30).map(|n| odd(n, 60)).join(",");
    let row = |n: usize| {
        format!(
            "Lamp {n} {},€{n},{},{}",
            odd(n, 90),
            n % 3,
            (0..30).map(|c| odd(n % (c + 2), 9)).join(",")
        )
    };
    let rows = (1..40).map(row).join("\n");
    let long = row(40).replace("Lamp", &"Lamp".repeat(600));
    let overview =
        admin.upload("odd", &format!("Name,Price,Rating,{headers}\n{rows}\n{long}\n")).await;
    let found = admin.fill_in(&admin.page("odd", "Boosts").await, "Find", "LampLamp").await;
    admin.select(&found, 0, &["Lamp"]).await.says("too long");
    for page in overview.menus()[1].options.clone() {
        let card = admin.open(&overview, &page).await;
        if let Some(menu) = card.menus().first() {
            admin.select(&card, 0, &[menu.options.last().unwrap()]).await;
        }
    }
}

#[tokio::test]
async fn a_column_that_was_made_numbers_keeps_its_unit() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin
        .upload("teas", "Name,Price,Weight\nAssam,€5,500 g\nBohea,€6,800 g\nCeylon,€7,950 g\n")
        .await;
    admin.select(&admin.column("teas", "Weight", "Kind").await, 0, &["Numbers"]).await;
    admin
        .upload("teas", "Name,Price,Weight\nAssam,€5,0.5 kg\nBohea,€6,0.8 kg\nCeylon,€7,4 kg\n")
        .await;
    ann.fresh_pick("under 900 g").await.says("✓ weight: 500 g");
}

#[tokio::test]
async fn what_was_ruled_out_under_a_new_name_stays_out_once_that_is_undone() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("lamps", LAMPS).await;
    for (old, new) in [("Navy", "Ocean"), ("Blue", "Sky")] {
        admin.fill_in(&admin.value("lamps", "Colour", old).await, "Rename", new).await;
    }
    admin.click(&admin.value("lamps", "Colour", "Sky").await, "Leave out").await;
    let card = ann.shop_for("no ocean").await;
    for old in ["Navy", "Blue"] {
        admin.set("lamps", "Your changes", &[old]).await;
    }
    admin.manage("adjust", "lamps").await.says("lamps: 3 products");
    ann.shrug(card).await.picks("Acme L-three");
}

#[tokio::test]
async fn other_sheets_are_read_in_the_units_that_wishes_were_stored_in() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let old = "Name|Price|Weight\nAqua|20|900 g\nBrio|30|700 g\nCosy|40|500 g";
    let new = "Name|Price|Weight\nAqua|21|1.5 kg\nBrio|31|2.5 kg";
    let [file, ..] = in_each_format(&[("Old", old), ("New", new)]);
    let upload = [("name", "shop".into()), ("file", Arg::file("shop.xlsx", file))];
    admin.command("catalog add", &upload).await.says("3 products");
    admin.set("shop", "Sheets", &["New"]).await;
    let model = admin.downloaded_model("shop").await;
    assert!(model.contains("\nunit = \"g\"") && model.contains("source_unit = \"kg\""), "{model}");
}
