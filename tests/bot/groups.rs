//! A group's members, from joining to the pick.

use futures::future::join_all;
use futures::stream::{FuturesUnordered, StreamExt};

use crate::scene::Scene;
use crate::support::standin::{CHANNEL, Seen};

pub const PICK: &str = "The group's pick";
const RESTAURANTS: [&str; 5] = ["Aglio", "Basil", "Cumin", "Dashi", "Etna"];

pub fn announcements(scene: &Scene) -> Vec<Seen> {
    scene.discord.messages(CHANNEL).into_iter().filter(|seen| seen.has_button("Veto")).collect()
}

#[tokio::test]
async fn three_friends_answer_in_private_and_the_pick_is_announced() {
    let scene = Scene::start().await;
    let [ann, bob, cat, dan] = scene.users();
    let group = ann.host(Some(3)).await;
    group.says("leaves nobody far behind").says("1 of 3");

    let anns = ann.shrug(ann.tell(&group, "thai, under €41").await).await;
    let bobs = bob.click(&group, "Join").await;
    assert!(bobs.is_ephemeral());
    let bobs = bob.type_in(&bobs, "under €52").await;
    let why = bob.click(&bobs, "Why ask?").await;
    let why_not = bob.type_in(&why, "why not Aglio").await;
    let public = ann.sees_edited(&group, "2 of 3").await;
    public.says(&format!("Done: {}", ann.tag())).says(&format!("Outstanding: {}", bob.tag()));
    for card in [&anns, &bobs, &why, &why_not, &public] {
        RESTAURANTS.iter().for_each(|restaurant| _ = card.omits(restaurant));
    }
    public.omits("€41").omits("€52").omits("Thai");
    bobs.omits("€41");

    // Bob dismissed his card, and shops alone in the meantime.
    bob.shop_for("road").await.says("Bikes");
    bob.shrug(bob.tell(&group, "thai").await).await;
    let cats = cat.tell(&group, "under €63").await;
    cats.says(PICK);

    let announcement = ann.sees_posted(0, PICK).await;
    announcement.says("Basil").says("no further preference").says("Aglio");
    announcement.omits("€41").omits("€52").omits("€63");
    let own = bob.click(&announcement, "How it suits me").await;
    assert!(own.says("€52").omits("€41").is_ephemeral());
    dan.click(&group, "Join").await.says("finished");
    assert_eq!(scene.discord.pings(), []);
}

#[tokio::test]
async fn twenty_five_members_click_at_once_through_two_kills() {
    let mut scene = Scene::start().await;
    let [members @ .., latecomer] = scene.users::<26>();
    let group = members[0].host(Some(25)).await;
    let cards = join_all(members.iter().map(|member| member.click(&group, "Join"))).await;
    latecomer.click(&group, "Join").await.says("Every seat");

    let clicks = members.iter().zip(&cards).map(|(member, card)| member.try_click(card, "€30"));
    let mut clicks: FuturesUnordered<_> =
        clicks.zip(0..).map(async |(click, seat)| (seat, click.await)).collect();
    let mut outcomes: Vec<_> = clicks.by_ref().take(8).collect().await;
    scene.bot.restart().await;
    outcomes.extend(clicks.collect::<Vec<_>>().await);

    let resume = async |(seat, outcome): (usize, Result<Seen, _>)| {
        let (member, mut card) = (&members[seat], members[seat].click(&group, "Continue").await);
        if outcome.is_err() && card.text().contains("What is your budget?") {
            card = member.click(&card, "€30").await;
        }
        card.says("So far").says("€30");
        (member, card)
    };
    let cards = join_all(outcomes.into_iter().map(resume)).await;
    join_all(cards.iter().map(|(member, card)| member.click(card, "all I care about"))).await;
    scene.bot.restart().await;

    members[0].sees_edited(&group, "has finished").await;
    members[0].sees_posted(0, PICK).await.says("Aglio");
    scene.bot.terminate().await;
    assert_eq!(announcements(&scene).len(), 1);
}

#[tokio::test]
async fn a_finished_member_can_become_outstanding_again() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(3)).await;
    let bobs = bob.tell(&group, "under €20").await;
    ann.tell(&group, "under €50").await.says("all I need from you");
    ann.sees_edited(&group, &format!("Done: {} {}", ann.tag(), bob.tag())).await;

    let bobs = bob.click(&bobs, "Back").await;
    bob.shrug(bobs).await;
    let public = ann.sees_edited(&group, &format!("Outstanding: {}\n", ann.tag())).await;
    ann.click(&public, "Continue").await.says("Which cuisine?");
}

#[tokio::test]
async fn a_conflict_is_put_in_private_to_whoever_can_give_way_most_easily() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let group = ann.host(Some(2)).await;
    ann.tell(&group, "under €28").await;
    bob.tell(&group, "must be thai, under €50").await.says("Nothing passes").omits("€28");

    let request = ann.click(&group, "Continue").await;
    let refused =
        ann.click(request.says("Could you give way?").omits("Thai").omits("€30"), "I can't").await;
    bob.click(&group, "Continue").await.says("a must of yours");

    let answers = ann.click(&refused, "Change an answer").await;
    let request = ann.type_in(&answers, "under €29").await;
    ann.click(&request, "Up to €32").await;
    ann.sees_posted(0, PICK).await.says("Basil");
}

#[tokio::test]
async fn a_veto_brings_the_next_best_and_counts_once() {
    let scene = Scene::start().await;
    let [ann, bob, outsider] = scene.users();
    let group = ann.host(Some(2)).await;
    for member in [&ann, &bob] {
        member.shrug(member.tell(&group, "under €25").await).await;
    }
    let first = ann.sees_posted(0, PICK).await;
    first.says("pick: Aglio");

    outsider.click(&first, "Veto").await.says("not in it");
    bob.click(&first, "Veto").await.says("Vetoed");
    ann.click(&first, "Veto").await.says("no longer stands");
    let second = ann.sees_posted(first.id(), PICK).await;
    second.says("pick: Cumin").omits(&bob.tag());

    ann.click(&second, "Veto").await;
    ann.sees_posted(second.id(), "vetoed").await.says("nothing else passes");
}

#[tokio::test]
async fn groups_in_one_channel_keep_apart() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let (lunch, dinner) = (ann.host(Some(2)).await, bob.host(Some(2)).await);
    ann.tell(&lunch, "under €26").await;
    ann.tell(&dinner, "under €47").await.omits("€26");
    ann.click(&lunch, "Continue").await.says("€26");

    ann.in_dm().command("together", &[]).await.says("server");
    ann.command("together", &[("people", 26.into())]).await.says("2 to 25");
    ann.command("together", &[("hours", 0.into())]).await.says("hours");
}
