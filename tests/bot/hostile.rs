//! Catalogs and typed text that try to ping, to disguise a link or to break a limit. The stand-in
//! fails the test on any broken limit.

use crate::scene::{Scene, upload};
use crate::support::standin::{Answer, Arg, Seen};

const BAIT: &str = "@everyone <@302> <@&7> [prize](https://evil.example) `**||";

#[track_caller]
fn assert_harmless(seen: &Seen) {
    let content = seen.json()["content"].as_str().unwrap_or_default();
    for markup in ["@everyone", "<@302>", "<@&", "[prize]", "https://"] {
        assert!(!content.contains(markup), "{markup} in {content}");
    }
    assert!(!seen.json()["embeds"].to_string().contains("javascript"));
}

fn hostile_upload() -> Vec<(&'static str, Arg)> {
    let long = |what: &str, n: usize| format!("{BAIT} {what}{n} {}", "🎲*".repeat(150));
    let columns: Vec<_> = (0..6).map(|n| format!("{BAIT} column{n}")).collect();
    let row = |n: usize| {
        let cells: Vec<_> = (0..6).map(|column| long("value", n % (2 + 5 * column))).collect();
        format!("{},javascript:alert(1),{}\n", long("product", n), cells.join(","))
    };
    let table =
        format!("Name,Link,{}\n{}", columns.join(","), (0..30).map(row).collect::<String>());
    let attribute = |column| format!("[[attribute]]\ncolumn = '{column}'\nkind = 'category'\n");
    let attributes: String = columns.iter().map(attribute).collect();
    let model = format!("name = '{BAIT}'\ntitle = 'Name'\nurl = 'Link'\n{attributes}");
    [upload("bait", &table), vec![("model", Arg::file("bait.toml", model))]].concat()
}

#[tokio::test]
async fn no_card_of_a_hostile_catalog_does_harm() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let overview = admin.command("catalog add", &hostile_upload()).await;
    assert_harmless(overview.says("30 products"));
    let column = admin.select(&overview, 0, &["column0"]).await;
    assert_harmless(&admin.fill_in(&column, "Reword", BAIT).await);

    // In public, where a ping would be heard.
    let mut card = ann.mention("").await;
    while card.has_button("No preference") {
        assert_harmless(&card);
        assert_harmless(&ann.mention("why").await);
        assert_eq!(ann.open_box(&card, "Type it").await.answer(), Answer::Modal);
        card = match card.menus().first().filter(|menu| menu.max_values > 1) {
            Some(menu) => ann.select(&card, 0, &[&menu.options[0], &menu.options[1]]).await,
            None => ann.click(&card, "@everyone").await,
        };
    }
    for view in ["Compare", "Why this one?", "Better on", "Change an answer"] {
        assert_harmless(&ann.click(&card, view).await);
    }
    assert_harmless(&ann.mention("why not product7").await);
    assert_harmless(&admin.manage("stats", "bait").await);
    assert_eq!(scene.discord.pings(), []);
}

#[tokio::test]
async fn echoed_text_does_no_harm() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    for text in [BAIT.into(), format!("why not {BAIT}"), BAIT.repeat(30), "🎲".repeat(1900)] {
        assert_harmless(&ann.mention(&text).await);
    }
    assert_harmless(&ann.command("shop", &[("catalog", BAIT.into())]).await);
    assert_eq!(scene.discord.pings(), []);
}
