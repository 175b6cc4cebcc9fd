//! A serenity bot that answers everything with one card: the least that a bot can do, and so the
//! stand-in's own test subject and the baseline for turns a second.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, Context, EventHandler, GatewayIntents, Http, HttpBuilder, Interaction, Message,
    Ready,
};

/// Serves `card`, a message body, on `shards` shards until the gateway turns the bot away.
pub async fn run(http: Http, card: Value, shards: u32) -> Result<()> {
    let intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    let mut client = ClientBuilder::new_with_http(http, intents).event_handler(Fixed(card)).await?;
    // When asking for the gateway fails, serenity falls back to the real one.
    ensure!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"), "no stand-in gateway");
    Ok(client.start_shards(shards).await?)
}

/// REST through a proxy that owns the rate limits.
pub fn proxied(url: &str, token: &str) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    HttpBuilder::new(token).client(client).proxy(url).ratelimiter_disabled(true).build()
}

/// REST as in production, with serenity's rate limiter, through the stand-in's tunnel.
pub fn tunnelled(https_proxy: &str, ca_pem: &str, token: &str) -> Http {
    let client = reqwest::Client::builder()
        .proxy(reqwest::Proxy::all(https_proxy).unwrap())
        .add_root_certificate(reqwest::Certificate::from_pem(ca_pem.as_bytes()).unwrap());
    HttpBuilder::new(token).client(client.build().unwrap()).build()
}

/// A card shaped like a question.
pub fn card() -> Value {
    let row = |labels: &[&str]| {
        let button = |label| json!({"type": 2, "style": 2, "label": label, "custom_id": label});
        json!({"type": 1, "components": labels.iter().map(button).collect::<Value>()})
    };
    let options = ["Aster", "Corvid"].map(|brand| json!({"label": brand, "value": brand}));
    json!({
        "embeds": [{"title": "How much memory do you need?", "description": "So far: 14\\-inch"}],
        "components": [
            row(&["8 GB+", "16 GB+", "32 GB+", "Type it…", "No preference"]),
            {"type": 1, "components": [
                {"type": 3, "custom_id": "brand", "placeholder": "Brand", "options": options},
            ]},
            row(&["Why ask?", "Back", "That's all I care about"]),
        ],
        "allowed_mentions": {"parse": []},
    })
}

struct Fixed(Value);

// A failed request shows at the other end, as a user who gets no answer.
#[serenity::async_trait]
impl EventHandler for Fixed {
    async fn ready(&self, context: Context, _: Ready) {
        let commands = json!([{"name": "shop", "description": "Find a product"}]);
        context.http.create_global_commands(&commands).await.ok();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let body = match interaction {
            Interaction::Command(_) => {
                let mut card = self.0.clone();
                card["flags"] = 64.into();
                json!({"type": 4, "data": card})
            }
            Interaction::Autocomplete(_) => {
                json!({"type": 8, "data": {"choices": [{"name": "Laptops", "value": "laptops"}]}})
            }
            _ => json!({"type": 7, "data": self.0}),
        };
        let (id, token) = (interaction.id(), interaction.token());
        context.http.create_interaction_response(id, token, &body, Vec::new()).await.ok();
    }

    async fn message(&self, context: Context, message: Message) {
        if !message.author.bot {
            context.http.send_message(message.channel_id, Vec::new(), &self.0).await.ok();
        }
    }
}
