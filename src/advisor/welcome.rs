//! Answering a greeting in direct messages with the catalogs on offer.

use super::catalogs::compute;
use super::{Advisor, Caller, Failure, Response, Ticket, Venue};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control};
use crate::language::Language;
use crate::msg;
use crate::typed::{Command, Utterance};

/// A longer message is not read for a greeting.
const GREETING_WORDS: usize = 5;

impl Advisor {
    /// If `text` is only a greeting, the language to answer it in. A newcomer's "hola" is the one
    /// sign of their language, and holds until their locale is known.
    pub async fn language_of_greeting(
        &self,
        caller: Caller,
        text: &str,
    ) -> Result<Option<&'static Language>, Failure> {
        if text.split_whitespace().nth(GREETING_WORDS).is_some() {
            return Ok(None);
        }
        let offer = self.catalogs.offer(caller.server).await?;
        let shop = &self.catalogs.load(&offer, &offer.choose(None)?).await?.shop;
        let greets = |language: &&Language| {
            let utterance = compute(shop, || shop.read(text, None, language.code()));
            utterance == Utterance::Command(Command::Greeting)
        };
        if greets(&caller.language) {
            return Ok(Some(caller.language));
        }
        let is_newcomer = self.latest(caller, Venue::Private, &offer).await?.is_none()
            && self.remembered_language(caller.user).await?.is_none();
        let language = Language::all().iter().filter(|_| is_newcomer).find(greets);
        if let Some(language) = language {
            self.set_language(caller.user, language, false).await?;
        }
        Ok(language)
    }

    pub async fn welcome(&self, caller: Caller) -> Result<Response, Failure> {
        let offer = self.catalogs.offer(caller.server).await?;
        let mut card = Card::new("", msg!("greeting"));
        card.lines([msg!("greeting.idea"), msg!("greeting.choose")]);
        let (owner, venue) = (caller.user, Venue::Private);
        let catalogs = offer.names().map(|name| {
            let switch = Ticket::Switch { owner, venue, catalog: Fingerprint::of(name) };
            Control::new(offer.title(name), switch)
        });
        match offer.names().nth(<Card>::ROW_WIDTH) {
            None => card.buttons(catalogs),
            Some(_) => card.menu(msg!("greeting.menu"), false, catalogs),
        }
        Ok(card.into())
    }
}
