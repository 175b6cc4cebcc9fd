//! Registering the commands, however many attempts it takes.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};
use serenity::http::{LightMethod, Route};

use super::bot::Bot;
use super::commands;
use super::report::report;
use super::rest_error::RestError;

/// The least that the bot needs: to answer mentions, and to post a group's result with its picture.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS);

/// Discord's code for an install to a user's account.
const USER_INSTALL: &str = "1";

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

impl Bot {
    pub(super) async fn register_commands(&self) {
        let application_id = self.identity.wait().await.application;
        tracing::info!(
            "invite the bot: https://discord.com/oauth2/authorize?client_id={application_id}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
        let mut pause = FIRST_PAUSE;
        while let Err(error) = self.register(application_id).await {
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

    async fn register(&self, application_id: ApplicationId) -> Result<(), RestError> {
        let application: Value = self.rest.get(Route::Oauth2ApplicationCurrent).await?;
        let allows_user_installs =
            application["integration_types_config"].get(USER_INSTALL).is_some();
        let definitions = commands::definitions(allows_user_installs);
        self.rest
            .send(LightMethod::Put, Route::Commands { application_id }, &definitions, &[])
            .await?;
        if allows_user_installs {
            tracing::info!(
                "add it to your account: https://discord.com/oauth2/authorize?client_id={application_id}&scope=applications.commands&integration_type={USER_INSTALL}"
            );
        }
        Ok(())
    }
}
