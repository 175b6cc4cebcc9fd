//! One server's catalogs neither hold up another's nor take all the memory.

use std::fmt::Write;

use crate::scene::{BIKES, Scene, upload};
use crate::support::standin::Seen;

#[tokio::test(flavor = "multi_thread")]
async fn one_servers_queue_of_imports_holds_up_no_other() {
    let scene = Scene::start().await;
    let (busy, other) = (scene.admin(), scene.admin().in_channel(201, 401));
    other.upload("cycles", BIKES).await;
    let table = lamps(60_000);
    let uploads =
        ["a", "b", "c", "d"].map(|name| busy.send_command("catalog add", &upload(name, &table)));
    busy.wait_for(Seen::is_loading).await;

    other.mark("sold-out", "cycles", "Alder").await.says("is marked");
    other.upload("tourers", BIKES).await.says("Added");
    assert!(busy.messages().iter().filter(|seen| seen.is_loading()).count() > 1);
    drop(uploads);
}

#[tokio::test]
async fn catalogs_make_way_for_each_other_and_one_that_cannot_fit_is_refused() {
    let scene = Scene::with(&[("SUREPICK_CATALOG_MEMORY_MB", "1")]).await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("large", &lamps(20_000)).await.says("I have 1 MB for catalogs");
    for n in 0..20 {
        admin.upload(&format!("cycles {n}"), BIKES).await.says("Added");
    }
    ann.shrug(ann.shop_for("under 320").await).await.picks("Alder");
}

fn lamps(count: usize) -> String {
    (0..count).fold("Name,Price,Watts\n".into(), |mut table, n| {
        writeln!(table, "Lamp number {n},{},{}", 10 + n % 977, 5 + n % 60).unwrap();
        table
    })
}
