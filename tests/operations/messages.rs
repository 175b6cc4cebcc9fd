//! What people really write in Discord, and what Discord really refuses.

use futures::{StreamExt, stream};
use serde_json::json;

use crate::rig::probe::Probe;
use crate::rig::{self, assert_says, lamps, until, until_logged};
use crate::support::standin::{Answer, Arg, BOT, CHANNEL, Fault, GUILD, INTERACTION_TOKEN};
use crate::support::standin::{Route, Seen, User};

/// Uploads one lamp that has a link and a picture, and another with `name`.
async fn upload_pair(user: &User, name: &str) {
    let table = format!(
        "Name,Colour,Link,Picture\n{name},Crimson,https://shop.example/1,https://shop.example/1.png\n\
         Other,Turquoise,https://shop.example/2,https://shop.example/2.png\n"
    );
    let model = "title = 'Name'\nurl = 'Link'\nimage = 'Picture'\n\
                 [[attribute]]\ncolumn = 'Colour'\nkind = 'category'\n";
    let options = [
        ("name", "pair".into()),
        ("file", Arg::file("pair.csv", table)),
        ("model", Arg::file("pair.toml", model)),
    ];
    user.with_manage_server().command("catalog add", &options).await;
}

#[track_caller]
fn assert_omits(seen: &Seen, phrase: &str) {
    assert!(!seen.text().contains(phrase), "{phrase:?} is in {seen:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn links_struck_out_text_emoji_and_mentions_are_no_wishes_and_hide_none() {
    const LINE: &str = "~~copper~~ <@301> https://shop.example/copper <:copper:77> _crimson_🙏";
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    let [ann, bob, cat] = [300, 301, 302].map(|id| discord.user(id));
    let the_box = cat.click(&cat.command("shop", &[]).await, "Type it").await;
    for card in [
        ann.mention(LINE).await,
        ann.in_dm().say(LINE).await,
        bob.command("shop", &[("wishes", LINE.into())]).await,
        cat.submit(&the_box, LINE).await,
    ] {
        assert_eq!(lamps::progress(&card), Some(1), "{card:?}");
        assert_says(&card.text(), "Crimson");
        ["opper", "301", "example"].iter().for_each(|noise| assert_omits(&card, noise));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn edited_and_forwarded_messages_are_read_once() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let ann = discord.user(300).in_dm();
    assert_says(&ann.forward("crimson").await.text(), "Crimson");
    assert_says(&ann.edit(7, "walnut").await.text(), "Walnut");
    assert_says(&ann.edit(7, "copper").await.text(), "Copper");
    discord.repeat_last_event();
    assert_says(&discord.user(301).edit(8, &format!("<@{BOT}> crimson")).await.text(), "Crimson");

    // A link's preview and a pin update a message too.
    let mut update = ann.message("back", None);
    discord.send_event("MESSAGE_UPDATE", &update);
    update["edited_timestamp"] = json!("2020-01-01T00:00:00Z");
    discord.send_event("MESSAGE_UPDATE", &update);
    assert_eq!(lamps::progress(&ann.say("linen").await), Some(3));
    Probe::of(&bot).await.wait_for_metric("turn_seconds_count", 5.0).await;
    assert_eq!(ann.messages().len(), 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mention_of_the_bots_role_gets_an_answer() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let role = |id: u64, bot: u64| {
        json!({
            "id": id.to_string(), "name": "bot", "color": 0, "hoist": false, "managed": true,
            "colors": {"primary_color": 0}, "mentionable": false, "permissions": "0", "position": 1,
            "tags": {"bot_id": bot.to_string()},
        })
    };
    let mut whole = json!(serenity::all::Guild::default());
    (whole["id"], whole["roles"]) = (json!("201"), json!([role(51, BOT), role(59, 999)]));
    serde_json::from_value::<serenity::all::Guild>(whole.clone()).unwrap();
    discord.send_event("GUILD_CREATE", &whole);
    discord.send_event("GUILD_CREATE", &json!({"id": "202", "roles": [role(52, BOT)]}));
    discord.send_event("GUILD_ROLE_CREATE", &json!({"guild_id": "203", "role": role(53, BOT)}));
    Probe::of(&bot).await.wait_until_ready().await;

    for n in 1..=3 {
        let ann = discord.user(300).in_channel(200 + n, 400 + n);
        let mut other_role = ann.message("", None);
        other_role["mention_roles"] = json!(["59"]);
        discord.send_event("MESSAGE_CREATE", &other_role);
        assert_says(&ann.mention_role(50 + n, "crimson").await.text(), "my role");
        ann.command("help", &[]).await;
        assert_eq!(discord.messages(ann.channel()).len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mention_where_the_bot_may_not_post_gets_a_direct_message_or_a_reaction() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let (ann, bob) = (discord.user(300), discord.user(301));
    discord.revoke_permissions(CHANNEL);
    ann.send_message(&format!("<@{BOT}> crimson"));
    ann.in_dm().wait_for(|seen| seen.text().contains("Send Messages")).await;
    let line = until_logged(&bot, "POST /channels/400/messages").await;
    assert_says(&line, "permissions");
    assert_eq!(discord.reactions(), 0);

    discord.close_dms(bob.id());
    bob.send_message(&format!("<@{BOT}> crimson"));
    until("a reaction", async || discord.reactions() == 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_picture_or_link_leaves_the_pick() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    upload_pair(&discord.user(299), "Aurora").await;
    for (id, field, has_link) in [(300, "embeds.0.image", true), (301, "embeds.0.url", false)] {
        discord.refuse_field(field);
        let ann = discord.user(id);
        let private = ann.command("shop", &[("wishes", "crimson".into())]).await;
        for card in [private, ann.mention("crimson").await] {
            assert_says(&card.text(), "Aurora");
            assert_eq!(card.json().to_string().contains("shop.example/1\""), has_link, "{card:?}");
        }
        let line = until_logged(&bot, &format!("body.{field}")).await;
        assert_says(&line, "/{token}/callback");
    }
    assert!(!bot.logs().contains(INTERACTION_TOKEN));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_answer_that_is_refused_whole_is_replaced_by_an_apology() {
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    let admin = discord.user(299).with_manage_server();
    lamps::upload(&admin, "Aurora").await;
    discord.fail(Route::Callback, 1, Fault::Coded(400, 200_000));
    discord.fail(Route::EditResponse, 1, Fault::Coded(413, 40_005));
    assert_says(&admin.command("shop", &[]).await.text(), "would not show");
    let download = admin.command("catalog download", &[("name", "lamps".into())]).await;
    assert_says(&download.text(), "would not show");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_download_is_deferred_and_brings_both_files() {
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    let admin = discord.user(299).with_manage_server();
    lamps::upload(&admin, "Aurora").await;
    let download = admin.command("catalog download", &[("name", "lamps".into())]).await;
    assert!(download.is_ephemeral() && download.answer() == Answer::DeferredMessage);
    let names: Vec<_> = download.files().iter().map(|file| file.name.as_str()).collect();
    assert_eq!(names, ["lamps.csv", "lamps.toml"]);
    assert_eq!(download.files()[0].bytes, lamps::table("Aurora"));
}

#[tokio::test(flavor = "multi_thread")]
async fn no_address_in_a_cell_is_whole_on_a_public_card() {
    let addresses = ["discord.gg/a", "Discord.com/invite/b", "discord.gift/c", "www.d.example"];
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    upload_pair(&discord.user(299), &addresses.join(" ")).await;
    let card = discord.user(300).mention("crimson").await;
    for address in addresses {
        assert_says(&card.text(), address);
        assert!(!card.json().to_string().replace('\\', "").contains(address), "{}", card.json());
    }
}

/// A member's card, once it has the button that comes with trouble in the channel.
async fn told_of_trouble(member: &User, group: &Seen) -> String {
    let mut text = String::new();
    until("word of the trouble", async || {
        let card = member.click(group, "Continue").await;
        text = card.text();
        card.has_button("Post it again")
    })
    .await;
    text
}

#[tokio::test(flavor = "multi_thread")]
async fn a_groups_card_that_is_lost_in_a_purge_is_noticed() {
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    let ann = discord.user(300);
    let group = rig::start_group(&ann).await;
    // With every edit failing, only the event can tell.
    discord.fail(Route::EditMessage, usize::MAX, Fault::Status(500));
    ann.click(&group, "Continue").await;
    let [id, channel, guild] = [group.id(), CHANNEL, GUILD].map(|id| id.to_string());
    let purge = json!({"ids": ["7", id], "channel_id": channel, "guild_id": guild});
    discord.send_event("MESSAGE_DELETE_BULK", &purge);
    assert_says(&told_of_trouble(&ann, &group).await, "deleted");
}

#[tokio::test(flavor = "multi_thread")]
async fn only_a_lack_of_permission_is_blamed_on_permissions() {
    let blames_permissions = async |fault| {
        let discord = rig::discord().await;
        let _bot = rig::bot(&discord).start().await;
        let ann = discord.user(300);
        let group = rig::start_group(&ann).await;
        discord.fail(Route::EditMessage, usize::MAX, fault);
        discord.user(301).click(&group, "Join").await;
        told_of_trouble(&ann, &group).await.contains("Send Messages")
    };
    let faults = [(403, 50_013), (403, 50_001), (400, 200_000), (400, 50_035)];
    let blamed = faults.map(|(status, code)| blames_permissions(Fault::Coded(status, code)));
    assert_eq!(futures::future::join_all(blamed).await, [true, true, false, false]);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_event_that_comes_twice_at_once_is_answered_once() {
    let events = rig::size("SUREPICK_TEST_REPEATS", 2000);
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let ann = discord.user(300);
    let twice = async |_| {
        let command = ann.send_command("help", &[]);
        discord.repeat_last_event();
        command.seen().await.unwrap();
    };
    stream::iter(0..events).for_each_concurrent(8, twice).await;
    let probe = Probe::of(&bot).await;
    probe.wait_for_metric("dropped_events_total{reason=\"repeated\"}", events as f64).await;
}

/// Every other test checks its requests against the file too, when it is given.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Discord's openapi.json in SUREPICK_TEST_OPENAPI"]
async fn requests_fit_the_openapi_file() {
    let beyond_our_own_checks = json!({"content": "a", "tts": "loud"});
    let checked =
        crate::support::standin::schema::check(Route::CreateMessage, &beyond_our_own_checks);
    assert!(checked.is_err(), "SUREPICK_TEST_OPENAPI names no file");

    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).start().await;
    let ann = discord.user(300).with_manage_server();
    upload_pair(&ann, "Aurora").await;
    ann.command("catalog download", &[("name", "pair".into())]).await;
    ann.submit(&ann.click(&ann.command("shop", &[]).await, "Type it").await, "crimson").await;
    ann.mention("crimson").await;
    discord.commands().await;
    assert_eq!(discord.take_violations(), [""; 0]);
}
