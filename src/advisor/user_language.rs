//! The language that each user reads, for the messages that carry no locale.
//!
//! A turn reads one small record. It writes only when the language has changed, or to keep the
//! record from expiring, and never for those whom English would reach anyway.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::records::Stored;
use super::{Advisor, Caller, Failure, keys, now};
use crate::dialogue::{Time, UserId};
use crate::language::Language;

/// How many times a record in use is saved again before it would expire: daily, by default.
const RENEWALS: u32 = 30;

#[derive(Serialize, Deserialize)]
struct UserLanguage {
    code: String,
    /// Whether it came from `/language`, so that no locale replaces it.
    is_chosen: bool,
    touched: Time,
}

impl Stored for UserLanguage {}

impl UserLanguage {
    fn new(language: &Language, is_chosen: bool) -> Self {
        Self { code: language.code().into(), is_chosen, touched: now() }
    }

    fn language(&self) -> &'static Language {
        Language::nearest(&self.code)
    }
}

impl Advisor {
    /// The language to answer in: the chosen one, or else that of `locale`, which is remembered, or
    /// else the remembered one, or else the server's. A failing store keeps nobody from an answer.
    pub async fn language_for(
        &self,
        caller: Caller,
        locale: Option<&'static Language>,
    ) -> &'static Language {
        let mut language = locale.unwrap_or(caller.server_language);
        let recall = |record: &mut Option<UserLanguage>| {
            if let Some(saved) = record {
                language = locale.filter(|_| !saved.is_chosen).unwrap_or(saved.language());
                if language != saved.language() || saved.touched.after(self.renewal()) <= now() {
                    *saved = UserLanguage::new(language, saved.is_chosen);
                }
            } else if [language, caller.server_language] != [Language::english(); 2] {
                *record = locale.map(|locale| UserLanguage::new(locale, false));
            }
            Ok(())
        };
        if let Err(failure) = self.records.update(&keys::language(caller.user), recall).await {
            tracing::warn!("a user's language was not recalled or not saved: {failure}");
        }
        language
    }

    /// For a direct message that nothing of the user's own has prompted.
    pub async fn remembered_language(
        &self,
        user: UserId,
    ) -> Result<Option<&'static Language>, Failure> {
        let saved: Option<UserLanguage> = self.records.get(&keys::language(user)).await?;
        Ok(saved.as_ref().map(UserLanguage::language))
    }

    /// Saves a user's language. Unless it `is_chosen`, their next locale replaces it.
    pub async fn set_language(
        &self,
        user: UserId,
        language: &Language,
        is_chosen: bool,
    ) -> Result<(), Failure> {
        let set = |record: &mut _| *record = Some(UserLanguage::new(language, is_chosen));
        self.records.change(&keys::language(user), set).await
    }

    /// Erases the languages of those who have been idle, and counts them. One outlasts every watch
    /// that began since it was last saved.
    pub(super) async fn expire_languages(&self, now: Time) -> Result<usize, Failure> {
        let is_idle =
            |saved: &UserLanguage| self.has_expired(saved.touched.after(self.renewal()), now);
        self.records.expire(keys::LANGUAGES, is_idle).await
    }

    fn renewal(&self) -> Duration {
        self.idle_expiry / RENEWALS
    }
}
