//! Nothing crosses between servers, or from private to public.

use crate::scene::{BIKES, Scene};

#[tokio::test]
async fn a_private_dialogue_is_resumed_only_in_private_and_in_its_server() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    ann.shop_for("under €1234").await;

    ann.mention("").await.omits("1,234");
    ann.in_dm().say("bikes").await.omits("1,234");
    ann.in_channel(201, 401).shop().await.omits("1,234");
    ann.in_channel(crate::support::standin::GUILD, 402).shop().await.says("1,234");
}

#[tokio::test]
async fn a_servers_catalog_is_invisible_everywhere_else() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let card = admin.upload("secret", BIKES).await;

    let abroad = admin.in_channel(201, 401);
    for outsider in [&abroad, &admin.in_dm()] {
        assert_eq!(outsider.autocomplete("shop", "catalog", "sec").await.choices(), []);
        outsider.command("shop", &[("catalog", "secret".into())]).await.says("no catalog");
        outsider.click(&card, "Try it").await.omits("budget");
    }
    abroad.command("catalog list", &[]).await.omits("secret");
    assert_eq!(abroad.autocomplete("catalog remove", "name", "").await.choices(), []);
    for subcommand in ["adjust", "download", "remove", "default", "panel", "stats"] {
        abroad.manage(subcommand, "secret").await.says("no catalog");
    }
    abroad.select(&card, 0, &["Price"]).await.omits("budget");
}
