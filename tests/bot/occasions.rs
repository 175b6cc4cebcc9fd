//! Whole evenings, as transcripts. Read a new snapshot aloud before accepting it.

use insta::assert_snapshot;

use crate::scene::Scene;
use crate::support::standin::{Seen, User};

const GAMES: &str = "\
Game,Min players,Max players,Play time (min),Complexity,Themes,Rating,Votes
Harbour Lords,2,4,180,Hard,Trade,8.4,9000
Iron Orchard,2,4,150,Hard,Farming,8.1,7000
Kiln,2,5,60,Medium,Trade,7.9,12000
Lantern Run,3,6,45,Medium,Racing,7.2,3000
Moth Ball,3,8,20,Easy,Party,7.0,15000
Nutshell,2,3,30,Easy,Party,8.8,20000
Oxbow,2,4,90,Medium,Farming,6.1,400
";

pub const HOLIDAYS: &str = "\
Trip,Price (€),Comfort,Activities,Nights
Alder Lodge,420,Low,Hiking,7
Birch House,610,Medium,Hiking,7
Cove Inn,580,Medium,Beach,7
Dune Palace,1400,High,Beach,10
Elm Spa,1250,High,Hiking,5
";

const GIFTS: &str = "\
Gift,Price (€),Colour,Rating,Reviews
Teapot,35,Blue,4.2,120
Blanket,70,Green,4.7,900
Lamp,95,Blue,4.8,640
Armchair,240,Green,4.9,300
";

/// What everyone saw, with who saw it.
#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn add(&mut self, scene: &str, card: Seen) -> Seen {
        let shown = format!("{card:?}");
        let timeless = regex::Regex::new(r"<t:\d+:R>").unwrap().replace_all(&shown, "<soon>");
        self.0 += &format!("=== {scene}\n{timeless}\n\n");
        card
    }
}

async fn start(scene: &Scene, host: &User, table: &str, people: i64) -> Seen {
    scene.admin().upload("ours", table).await;
    let command = host.send_command("together", &[("people", people.into())]);
    let event = command.id;
    command.seen().await.unwrap();
    host.sees_posted(event, "choose together").await
}

#[tokio::test]
async fn a_game_night() {
    let (scene, mut seen) = (Scene::bare().await, Transcript::default());
    let [ann, bob, cat, dan] = scene.users();
    let group = seen.add("Ann starts a group of four", start(&scene, &ann, GAMES, 4).await);
    let options = ann.click(&group, "Host options").await;
    let owned = "We own Harbour Lords, Iron Orchard, Kiln, Nutshell, Moth Ball and Lantern Run";
    seen.add("She names their games", ann.fill_in(&options, "Set for everyone", owned).await);
    seen.add("Bob miscounts", bob.tell(&group, "3 players, hard").await).says("holds for everyone");
    for member in [&ann, &bob, &cat] {
        member.shrug(member.tell(&group, "hard, 150 minutes").await).await;
    }
    dan.shrug(dan.tell(&group, "easy, 20 minutes, party").await).await;
    let result = seen.add("The channel", ann.sees_posted(0, "group's pick").await);
    result.omits("Nutshell").omits("Oxbow");

    seen.add("Dan vetoes", dan.select(&result, "say why", &["Play time"]).await).says("Vetoed");
    for member in [&ann, &bob, &cat, &dan] {
        member.shrug(member.click(&group, "Continue").await).await;
    }
    let second = seen.add("The channel", ann.sees_posted(result.id(), "group's pick").await);
    second.omits("Iron Orchard");

    let lengths = seen.add("Ann wants a vote", ann.click(&second, "Put it to a vote").await);
    ann.click(&lengths, "10 minutes").await;
    let vote = seen.add("The channel", ann.sees_posted(second.id(), "Vote for one").await);
    seen.add("Cat compares", cat.click(&vote, "Compare").await);
    for (member, choice) in [(&ann, "Vote A"), (&bob, "Vote B"), (&cat, "Vote B"), (&dan, "Vote B")]
    {
        member.click(&vote, choice).await.says("Your vote is in");
    }
    seen.add("The channel", ann.sees_posted(vote.id(), "won the vote, with 3 of 4").await);
    assert_snapshot!(seen.0);
}

#[tokio::test]
async fn a_holiday() {
    let (scene, mut seen) = (Scene::bare().await, Transcript::default());
    let [ann, bob] = scene.users();
    let group = start(&scene, &ann, HOLIDAYS, 2).await;
    ann.shrug(ann.tell(&group, "under 2000, comfort must be high").await).await;
    seen.add("Bob has less to spend", bob.tell(&group, "under 620, hiking").await).omits("High");
    seen.add(
        "Ann's direct messages",
        ann.in_dm().wait_for(|dm| dm.text().contains("needs you")).await,
    );
    let request = seen.add("Ann looks", ann.click(&group, "Continue").await);
    ann.shrug(ann.click(request.omits("620"), "Drop this must").await).await;
    bob.shrug(bob.click(&group, "Continue").await).await;
    let result = seen.add("The channel", ann.sees_posted(0, "group's pick: Birch House").await);
    seen.add("Ann looks", ann.click(&result, "How it suits me").await);
    assert_snapshot!(seen.0);
}

#[tokio::test]
async fn a_shared_gift() {
    let (scene, mut seen) = (Scene::bare().await, Transcript::default());
    let [ann, bob, cat] = scene.users();
    let group = start(&scene, &ann, GIFTS, 3).await;
    let options = ann.click(&group, "Host options").await;
    seen.add("Ann makes it a gift", ann.click(&options, "Make it a shared gift").await);
    let question = seen.add("Bob joins", bob.click(&group, "Join").await);
    bob.shrug(bob.type_in(&question, "15").await).await;
    for (member, offer) in [(&ann, "50"), (&cat, "45")] {
        member.shrug(member.tell(&group, offer).await).await;
    }
    bob.shrug(bob.click(&group, "Continue").await).await;
    let result = seen.add("The channel", ann.sees_posted(0, "group's pick: Lamp").await);
    result.omits("€110");
    seen.add("Bob's share", bob.click(&result, "How it suits me").await).says("share: €15");
    seen.add("Cat's share", cat.click(&result, "How it suits me").await)
        .says("share: €40")
        .omits("€110");
    assert_snapshot!(seen.0);
}

#[tokio::test]
async fn a_group_that_ends_with_nothing_learns_why() {
    let scene = Scene::bare().await;
    let [ann, bob] = scene.users();
    let group = start(&scene, &ann, HOLIDAYS, 2).await;
    ann.tell(&group, "comfort must be high").await;
    bob.tell(&group, "under 620").await;
    ann.click(&ann.click(&group, "Host options").await, "Finish").await;
    let result = ann.sees_posted(0, "without a pick").await;
    result.says("conflict is about budget and comfort").says("nearest miss").omits("620");
}
