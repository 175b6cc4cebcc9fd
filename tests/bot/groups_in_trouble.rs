//! Groups whose bot was down, or whose channel is out of its reach.

use futures::future::join_all;
use serde_json::{Value, json};
use surepick::store::Write;

use crate::groups::PICK;
use crate::scene::Scene;
use crate::support::standin::{CHANNEL, Fault, GUILD, Route, Seen, User};

/// A member's card, once the bot has found out what is wrong.
async fn told_of_trouble(member: &User, group: &Seen) -> Seen {
    let ask = async {
        loop {
            let card = member.click(group, "Continue").await;
            if card.has_button("Post it again") {
                return card;
            }
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(crate::support::standin::PATIENCE, ask).await.unwrap()
}

#[tokio::test]
async fn a_deadline_that_passes_while_the_bot_is_down_is_kept() {
    let mut scene = Scene::start().await;
    let [ann] = scene.users();
    let group = ann.host(Some(3)).await;
    ann.tell(&group, "thai").await;

    let store = scene.open_store().await;
    let (key, record) = store.list("g/", None, 1).await.unwrap().remove(0);
    let (queued, _) = store.list("q/", None, 1).await.unwrap().remove(0);
    let mut stored: Value = serde_json::from_slice(&record.value).unwrap();
    stored["data"]["dialogue"]["group"]["deadline"] = 1.into();
    let writes = [
        (format!("q/{:020}/{}", 1, &key[2..]), Some(b"{}".to_vec())),
        (queued, None),
        (key, Some(stored.to_string().into())),
    ];
    store
        .commit(writes.map(|(key, value)| Write { key, expected: None, value }).into())
        .await
        .unwrap();
    drop(store);

    scene.bot.restart().await;
    ann.sees_posted(0, "best pick so far").await.says("so far: Basil").says("Time ran out");
}

#[tokio::test]
async fn a_burst_of_changes_is_sent_as_few_edits() {
    let scene = Scene::start().await;
    let [ann, others @ ..] = scene.users::<20>();
    let group = ann.host(None).await;
    let mut changes = scene.discord.watch(CHANNEL);
    join_all(others.iter().map(|member| member.click(&group, "Join"))).await;
    ann.sees_edited(&group, "20 joined").await;

    let changes = std::iter::from_fn(|| changes.try_recv().ok());
    let edits = changes.filter(|seen| seen.id() == group.id()).count();
    assert!(edits < others.len() / 2, "{edits} edits");
}

#[tokio::test]
async fn a_deleted_card_can_be_posted_again() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(3)).await;
    ann.tell(&group, "under €41").await;
    scene.discord.delete_message(&group);
    let ids = [group.id(), CHANNEL, GUILD].map(|id| id.to_string());
    scene.discord.send_event(
        "MESSAGE_DELETE",
        &json!({"id": ids[0], "channel_id": ids[1], "guild_id": ids[2]}),
    );

    let card = told_of_trouble(&ann, &group).await;
    let again = ann.click(card.says("deleted").says("€41"), "Post it again").await;
    bob.click(&again, "Join").await.omits("deleted");
    let again = ann.sees_edited(&again, "2 of 3").await;

    // This time no event tells of it, and the bot finds out when it edits.
    scene.discord.delete_message(&again);
    bob.shrug(bob.tell(&again, "thai").await).await;
    told_of_trouble(&bob, &again).await;
    bob.command("together", &[]).await;
    bob.sees_posted(again.id(), "2 of 3").await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_the_announcement() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    scene.discord.archive_thread(CHANNEL);
    ann.tell(&group, "under €20").await;
    told_of_trouble(&ann, &group).await.says("archived").says("€20");

    bob.tell(&group, "under €50").await;
    ann.sees_posted(0, PICK).await.says("Aglio");
    ann.sees_edited(&group, "has finished").await;
}

#[tokio::test]
async fn a_locked_thread_gets_the_announcement_once_it_is_unlocked() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    scene.discord.lock_thread(CHANNEL);
    ann.tell(&group, "under €20").await;
    bob.tell(&group, "under €50").await;
    told_of_trouble(&bob, &group).await.says("ask a moderator");

    scene.discord.restore_channel(CHANNEL);
    ann.click(&group, "Continue").await;
    ann.sees_posted(0, PICK).await.says("Aglio");
}

#[tokio::test]
async fn without_permission_the_result_waits_for_a_member_or_an_admin() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    scene.discord.revoke_permissions(CHANNEL);
    ann.tell(&group, "under €25").await;
    ann.shrug(ann.click(&group, "Continue").await).await;
    bob.shrug(bob.tell(&group, "under €50").await).await;

    let card = told_of_trouble(&bob, &group).await;
    let announcement = bob.click(card.says("Send Messages"), "Post it again").await;
    assert!(!announcement.says("pick: Aglio").is_ephemeral());

    bob.click(&announcement, "Veto").await;
    told_of_trouble(&ann, &group).await;
    scene.discord.restore_channel(CHANNEL);
    ann.click(&group, "Continue").await;
    ann.sees_posted(announcement.id(), PICK).await.says("pick: Cumin");
}

#[tokio::test]
async fn a_repost_that_does_not_arrive_leaves_the_announcement_owed() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    scene.discord.revoke_permissions(CHANNEL);
    ann.tell(&group, "under €20").await;
    bob.tell(&group, "under €50").await;
    let card = told_of_trouble(&bob, &group).await;

    scene.discord.fail(Route::Callback, 1, Fault::Status(404));
    let lost = bob.send_click(&card, "Post it again");
    while scene.discord.faults_left() > 0 {
        tokio::task::yield_now().await;
    }
    scene.discord.restore_channel(CHANNEL);
    ann.click(&group, "Continue").await;
    ann.sees_posted(lost.id, PICK).await.says("Aglio");
}

#[tokio::test]
async fn a_group_outlives_a_run_without_its_catalog() {
    let mut scene = Scene::start().await;
    let [ann] = scene.users();
    let group = ann.host(Some(2)).await;
    ann.tell(&group, "under €41").await;

    scene.bot.set_env("SUREPICK_CATALOGS", "");
    scene.bot.restart().await;
    // Another group's card is edited only after the first group has come due.
    let other = ann.command("together", &[("catalog", "holidays".into())]).await;
    scene.discord.user(302).click(&other, "Join").await;
    ann.sees_edited(&other, "2 joined").await;

    scene.bot.set_env("SUREPICK_CATALOGS", crate::scene::CATALOGS);
    scene.bot.restart().await;
    ann.click(&group, "Continue").await.says("€41");
}

#[tokio::test]
async fn removing_a_catalog_cancels_its_groups() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("cycles", crate::scene::BIKES).await;
    let group = admin.command("together", &[("catalog", "cycles".into())]).await;
    admin.click(&group, "Continue").await;
    admin.click(&admin.manage("remove", "cycles").await, "Remove it").await;
    assert!(admin.sees_edited(&group, "cancelled").await.buttons().is_empty());
}
