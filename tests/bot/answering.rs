//! The ways to answer a question.

use std::collections::BTreeSet;

use crate::scene::Scene;
use crate::support::standin::Arg;

#[tokio::test]
async fn several_wishes_in_one_line_are_not_asked_again() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    ann.shop_for("a road bike under 1k, 22 gears").await.picks("Elm");
    bob.shop_for("mountain, purple").await.says("Mountain").says("“purple”").says("budget");
}

#[tokio::test]
async fn a_menu_takes_several_values() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for("under €2000").await;
    let card = ann.select(&card, 0, &["Folding", "Mountain"]).await;
    card.says("Folding").says("Mountain");
    ann.shrug(card).await.picks("Damson");
}

#[tokio::test]
async fn why_ask_explains_and_leaves_the_question_open() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.click(&ann.shop().await, "Why ask?").await;
    card.says("hard limit");
    ann.click(&card, "No preference").await.says("Do any of these matter");
}

#[tokio::test]
async fn every_one_of_hundreds_of_values_is_on_some_page() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let rows: String = (0..300).map(|n| format!("Wine {n},Village {n}\n")).collect();
    let model = "title = 'Wine'\n[[attribute]]\ncolumn = 'Village'\nkind = 'category'";
    let mut options = crate::scene::upload("wines", &format!("Wine,Village\n{rows}"));
    options.push(("model", Arg::file("wines.toml", model)));
    admin.command("catalog add", &options).await.says("300 products");

    let mut card = ann.shop().await;
    let mut offered = BTreeSet::from_iter(card.menus().remove(0).options);
    while card.has_button("More choices") {
        card = ann.click(&card, "More choices").await;
        offered.extend(card.menus().remove(0).options);
    }
    assert_eq!(offered.len(), 300);

    let village = card.menus().remove(0).options.remove(0);
    ann.select(&card, 0, &[&village]).await.picks(&village.replace("Village", "Wine"));
}

#[tokio::test]
async fn an_answer_that_is_also_the_catalogs_name_is_an_answer() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let model = "title = 'Item'\n[[attribute]]\ncolumn = 'Type'\nkind = 'category'";
    let mut options =
        crate::scene::upload("skis", "Item,Type\nGrip,Boots\nCarve,Skis\nLid,Helmets");
    options.push(("model", Arg::file("skis.toml", model)));
    admin.command("catalog add", &options).await;

    let card = ann.mention("").await;
    ann.reply(&card, "skis").await.picks("Carve");
}
