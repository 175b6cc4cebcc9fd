//! Registering the commands, however many attempts it takes.

use std::time::Duration;

use serenity::all::Permissions;
use serenity::http::{LightMethod, Route};

use super::bot::Bot;
use super::commands;
use super::report::report;

/// The least that the bot needs: to answer mentions, and to post a group's result with its picture.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS);

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

impl Bot {
    pub(super) async fn register_commands(&self) {
        let application_id = self.identity.wait().await.application;
        tracing::info!(
            "invite the bot: https://discord.com/oauth2/authorize?client_id={application_id}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
        let (route, definitions) = (Route::Commands { application_id }, commands::definitions());
        let mut pause = FIRST_PAUSE;
        while let Err(error) = self.rest.send(LightMethod::Put, route, &definitions, &[]).await {
            let wait = error.retry_after().unwrap_or_default().max(pause);
            let seconds = wait.as_secs();
            report(
                "discord",
                &format!("the commands are not registered; trying again in {seconds} s. {error}"),
            );
            tokio::time::sleep(wait).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
        tracing::info!("registered the commands");
    }
}
