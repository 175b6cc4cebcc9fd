//! What a group's host can do, and leaving.

use crate::groups::{PICK, announcements};
use crate::scene::Scene;
use crate::support::standin::Ping;

#[tokio::test]
async fn the_host_speaks_for_everyone_and_closes_joining() {
    let scene = Scene::start().await;
    let [ann, bob, cat] = scene.users();
    let group = ann.host(None).await;
    let options = ann.click(&group, "Host options").await;
    options.omits("Close joining").omits("Remind");
    ann.fill_in(&options, "Set for everyone", "under €30").await;

    let card = bob.click(&group, "Join").await;
    bob.shrug(bob.type_in(card.omits("What is your budget?"), "indian").await).await;
    bob.click(&group, "Host options").await.says("Only the group's host");
    let options = ann.click(&group, "Host options").await;
    let options = ann.click(&options, "Close joining").await;
    cat.click(&group, "Join").await.says("closed joining");

    ann.shrug(ann.click(&options, "My answers").await).await;
    ann.sees_posted(0, PICK).await.says("pick: Cumin");
}

#[tokio::test]
async fn a_host_who_is_done_can_close_joining_from_their_own_card() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(None).await;
    bob.shrug(bob.tell(&group, "thai").await).await;
    let done = ann.shrug(ann.click(&group, "Continue").await).await;
    ann.click(&done, "Close joining").await.says("pick: Basil");
}

#[tokio::test]
async fn the_host_reminds_once_finishes_without_them_and_reopens() {
    let scene = Scene::start().await;
    let [ann, bob, cat] = scene.users();
    let group = ann.host(Some(3)).await;
    bob.click(&group, "Join").await;
    cat.shrug(cat.tell(&group, "thai").await).await;

    let options = ann.click(&group, "Host options").await;
    ann.click(&options, "Remind").await;
    let reminder = ann.sees_posted(0, "waiting for your answers").await;
    ann.click(&options, "Remind").await.says("short while ago");

    ann.click(&options, "Finish without them").await;
    let early = ann.sees_posted(0, "best pick so far").await;
    early.says("so far: Basil");
    bob.click(&early, "Reopen").await.says("Only the group's host");
    ann.click(&early, "Reopen").await.says("Reopened");

    bob.tell(&reminder, "under €20").await;
    ann.tell(&group, "under €50").await;
    ann.sees_posted(early.id(), PICK).await.says("pick: Aglio");
    assert_eq!(announcements(&scene).len(), 2);
    assert_eq!(scene.discord.pings(), [Ping::User(bob.id())]);
}

#[tokio::test]
async fn when_the_host_leaves_their_answers_go_and_the_next_member_hosts() {
    let scene = Scene::start().await;
    let [ann, bob, cat] = scene.users();
    let group = ann.host(Some(2)).await;
    let anns = ann.tell(&group, "under €20").await;
    let bobs = bob.click(&group, "Join").await;
    ann.click(&anns, "Leave the group").await.says("You have left");
    ann.click(&anns, "Back").await.says("not in this group");

    bob.shrug(bob.type_in(&bobs, "japanese").await).await;
    let cats = cat.click(&group, "Join").await;
    cat.click(&cats, "Leave the group").await;
    let options = bob.click(&group, "Host options").await;
    bob.click(&options, "Finish").await.says("Dashi");
}

#[tokio::test]
async fn a_cancelled_group_says_so_and_announces_nothing() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    let bobs = bob.click(&group, "Join").await;
    ann.click(&ann.click(&group, "Host options").await, "Cancel the group").await;

    bob.click(&bobs, "No preference").await.says("cancelled");
    assert_eq!(ann.sees_edited(&group, "cancelled").await.buttons(), []);
    assert!(announcements(&scene).is_empty());
}

#[tokio::test]
async fn a_full_channel_takes_another_group_once_one_is_cancelled() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let group = ann.host(None).await;
    // A group counts once the bot knows that its card arrived, which a click proves.
    ann.click(&group, "Continue").await;
    for _ in 1..25 {
        ann.click(&ann.host(None).await, "Continue").await;
    }
    ann.command("together", &[]).await.says("as many open groups as it can");
    ann.click(&ann.click(&group, "Host options").await, "Cancel the group").await;
    assert!(ann.host(None).await.has_button("Join"));
}
