//! Sales begin and end by the calendar, while the bot runs.

use crate::scene::Scene;

const LAMPS: &str = "\
Name,Price,Sale price,Sale price starts,Sale price ends
Aurora,€50,€20,2031-03-02,2031-03-03
Beacon,€70,,,
Candle,€90,,,
";

const MODEL: &str = "\
data = 'lamps.csv'
title = 'Name'
attribute = [{ column = 'Sale price', kind = 'number', unit = '€', prefer = 'less', must = true }]
";

#[tokio::test]
#[ignore = "needs libfaketime, whose path SUREPICK_TEST_FAKETIME gives"]
async fn a_sale_begins_and_ends_on_its_day_under_faketime() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, contents: &str| std::fs::write(folder.path().join(name), contents).unwrap();
    let set_day = |day| write("clock", &format!("@2031-03-0{day} 12:00:00"));
    write("lamps.csv", LAMPS);
    write("shared.toml", MODEL);
    set_day(1);
    let scene = Scene::with(&[
        ("SUREPICK_CATALOGS", folder.path().to_str().unwrap()),
        ("LD_PRELOAD", &std::env::var("SUREPICK_TEST_FAKETIME").unwrap()),
        ("FAKETIME_TIMESTAMP_FILE", folder.path().join("clock").to_str().unwrap()),
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
    ])
    .await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("own", LAMPS).await;
    ann.click(&ann.shrug(ann.shop_for("under €60").await).await, "Watch").await;

    for (day, price) in [(1, "€50"), (2, "€20"), (3, "€20"), (4, "€50")] {
        set_day(day);
        if day == 2 {
            ann.in_dm().wait_for(|seen| seen.text().contains("down to €20")).await;
        }
        for catalog in ["own", "shared"] {
            let options = [("catalog", catalog.into()), ("wishes", "under €60".into())];
            admin
                .shrug(admin.command("shop", &options).await)
                .await
                .picks(&format!("Aurora · {price}"));
        }
    }
}
