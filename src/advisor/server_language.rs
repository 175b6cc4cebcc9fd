//! The language of a server's public cards.
//!
//! Discord reports English for every server that is not a Community, so an admin can choose another.

use super::{Advisor, Caller, Failure};
use crate::language::Language;
use crate::msg;

impl Advisor {
    /// The language that the caller's server has chosen, or else that of its locale.
    pub async fn public_language(&self, caller: Caller) -> Result<&'static Language, Failure> {
        let chosen = self.catalogs.offer(caller.server).await?.stored.language;
        Ok(chosen.as_deref().and_then(Language::of).unwrap_or(caller.server_language))
    }

    /// `None` goes back to the server's locale.
    pub async fn set_public_language(
        &self,
        caller: Caller,
        language: Option<&Language>,
    ) -> Result<(), Failure> {
        let server = caller.server.filter(|_| caller.manages_server);
        let server = server.ok_or_else(|| msg!("refusal-not-admin"))?;
        self.catalogs
            .update(server, |stored| {
                stored.language = language.map(|language| language.code().into());
                Ok(())
            })
            .await
    }
}
