//! Keeping a shopper's picks, listing them, and starting and stopping a watch.

use futures::TryStreamExt;

use super::card;
use super::record::{Pick, Picks};
use crate::advisor::catalogs::{Offer, compute};
use crate::advisor::{Advisor, Caller, Failure, PickAction, Response, ServerId, Ticket};
use crate::advisor::{keys, now, records};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Reply, Time, UserId};
use crate::language::Text;
use crate::msg;

/// For each user, in all places together.
const MAX_WATCHES: usize = 10;

impl Advisor {
    /// The caller's picks in this place, the newest first.
    pub async fn picks(&self, caller: Caller) -> Result<Response, Failure> {
        let offer = self.catalogs.offer(caller.server).await?;
        let picks: Option<Picks> =
            self.records.get(&keys::picks(caller.user, caller.server)).await?;
        let mut found = Vec::new();
        for pick in picks.iter().flat_map(|picks| &picks.0).rev() {
            if self.is_kept(pick, &offer) && offer.find(Fingerprint::of(&pick.catalog)).is_ok() {
                found.push((pick, self.catalogs.load(&offer, &pick.catalog).await?));
            }
        }
        let entries: Vec<_> =
            found.iter().map(|(pick, catalog)| (*pick, &catalog.shop.catalog)).collect();
        Ok(card::list(caller.user, caller.server, &entries).into())
    }

    /// Keeps the pick that `card` shows, and offers there to watch it.
    pub(in crate::advisor) async fn keep_pick(
        &self,
        caller: Caller,
        pick: &Pick,
        card: &mut Card<Ticket>,
    ) {
        let add = |picks: &mut Option<Picks>| picks.get_or_insert_default().add(pick);
        if let Err(failure) =
            self.records.change(&keys::picks(caller.user, caller.server), add).await
        {
            // The turn itself is saved, so the shopper still gets their card.
            return tracing::warn!("a pick was not kept: {failure}");
        }
        let watch = Control::new(msg!("watch"), card::ticket(caller.user, pick, PickAction::Watch));
        card.button(watch);
    }

    pub(in crate::advisor) async fn find_pick(
        &self,
        caller: Caller,
        offer: &Offer<'_>,
        (catalog, product): (Fingerprint, Fingerprint),
    ) -> Result<Pick, Failure> {
        let picks = self.records.get(&keys::picks(caller.user, caller.server)).await?;
        let mut picks: Picks = picks.unwrap_or_default();
        let pick = picks.find(catalog, product).filter(|pick| self.is_kept(pick, offer));
        pick.cloned().ok_or_else(gone)
    }

    pub(in crate::advisor) async fn watch(
        &self,
        Caller { user, server, .. }: Caller,
        (catalog, product): (Fingerprint, Fingerprint),
    ) -> Result<Response, Failure> {
        let (offer, key) = (self.catalogs.offer(server).await?, keys::picks(user, server));
        let shop = &self.catalogs.load(&offer, &offer.find(catalog)?).await?.shop;
        let (everywhere, now) = (keys::picks_of(user), now());
        let count = async |sum: usize, (other, record): (String, _)| {
            Ok(sum + if other == key { 0 } else { records::decode::<Picks>(&record)?.watched() })
        };
        let elsewhere = self.records.scan(&everywhere).try_fold(0, count).await?;
        let start = |record: &mut Option<Picks>| {
            let picks = record.as_mut().ok_or_else(gone)?;
            picks.0.retain(|pick| self.is_kept(pick, &offer));
            let is_full = elsewhere + picks.watched() >= MAX_WATCHES;
            let pick = picks.find(catalog, product).ok_or_else(gone)?;
            if is_full && pick.watch.is_none() {
                return Err(msg!("refusal-too-many-watches", limit = MAX_WATCHES).into());
            }
            compute(shop, || pick.start_watching(shop, now));
            Ok(card::watching(user, server, pick, now.after(self.idle_expiry)))
        };
        Ok(Reply::Aside(self.records.update(&key, start).await?).into())
    }

    /// `server` is where the pick was made, since its messages arrive elsewhere.
    pub(in crate::advisor) async fn stop_watching(
        &self,
        user: UserId,
        server: Option<ServerId>,
        (catalog, product): (Fingerprint, Fingerprint),
    ) -> Result<Response, Failure> {
        let stop = |record: &mut Option<Picks>| {
            let pick = record.as_mut().and_then(|picks| picks.find(catalog, product));
            Ok(pick.and_then(|pick| pick.watch.take().map(|_| Text::short(&pick.title))))
        };
        let notice = match self.records.update(&keys::picks(user, server), stop).await? {
            Some(product) => msg!("watch-stopped", product = product),
            None => msg!("watch-stopped-already"),
        };
        Ok(Reply::notice(notice).into())
    }

    /// Erases the picks that have expired, and says of how many shoppers.
    pub(in crate::advisor) async fn expire_picks(&self, now: Time) -> Result<usize, Failure> {
        let has_expired = |pick: &Pick| self.has_expired(pick.touched, now);
        let expire = async |count: usize, (key, record): (String, _)| {
            if !records::decode(&record).is_ok_and(|picks: Picks| picks.0.iter().any(has_expired)) {
                return Ok(count);
            }
            let change = |record: &mut _| retain(record, |pick| !has_expired(pick));
            self.records.change(&key, change).await.map(|()| count + 1)
        };
        self.records.scan(keys::PICKS).try_fold(0, expire).await
    }

    /// Erases the picks under `prefix` whose place it `applies` to.
    pub(in crate::advisor) async fn erase_picks(
        &self,
        prefix: &str,
        applies: impl Fn(Option<ServerId>) -> bool,
    ) -> Result<(), Failure> {
        let erase = async |(key, _): (String, _)| match keys::parse_picks(&key) {
            Some((_, server)) if applies(server) => {
                self.records.delete_if(&key, |_: &Picks| true).await
            }
            _ => Ok(()),
        };
        self.records.scan(prefix).try_for_each(erase).await
    }

    pub(super) fn is_kept(&self, pick: &Pick, offer: &Offer<'_>) -> bool {
        !self.has_expired(pick.touched, now())
            && !offer.stored.was_removed_since(&pick.catalog, pick.touched)
    }
}

/// A record goes with its last pick.
pub fn retain(record: &mut Option<Picks>, keep: impl FnMut(&Pick) -> bool) {
    if let Some(picks) = record {
        picks.0.retain(keep);
    }
    record.take_if(|picks| picks.0.is_empty());
}

fn gone() -> Failure {
    msg!("refusal-pick-gone").into()
}
