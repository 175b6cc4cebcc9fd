//! Finding news for those who watch a pick.
//!
//! A watch holds what its shopper knows, so looking twice finds nothing twice. A front end looks
//! after each change of a catalog, at its start, and on each new day, when sales begin and end.

use std::collections::HashSet;

use futures::{TryStreamExt, future};

use super::card;
use super::keeping::retain;
use super::record::Picks;
use crate::advisor::catalogs::compute;
use crate::advisor::{Advisor, Failure, ServerId, Ticket, keys, now};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Time, UserId};

/// Somebody who watches picks in one place.
#[derive(Clone, Copy, Debug)]
pub struct Watcher {
    pub server: Option<ServerId>,
    pub user: UserId,
}

/// A direct message that a watcher is owed.
#[derive(Debug)]
pub struct Notice {
    pub card: Card<Ticket>,
    catalog: Fingerprint,
    product: Fingerprint,
    found: Time,
}

impl Notice {
    /// The same however often it is drawn, and in whichever process.
    pub fn id(&self, Watcher { user, .. }: Watcher) -> u64 {
        Fingerprint::of(&format!(
            "{}/{}/{}/{}",
            user.0, self.catalog.0, self.product.0, self.found.0
        ))
        .0
    }
}

impl Advisor {
    /// Waits until this process has changed some servers' catalogs.
    pub async fn changed_servers(&self) -> HashSet<ServerId> {
        self.catalogs.changed.next().await
    }

    /// Every place that has watchers.
    pub async fn watched_places(&self) -> Result<HashSet<Option<ServerId>>, Failure> {
        let watchers = self.records.scan(keys::WATCHERS);
        watchers
            .try_filter_map(|(key, _)| future::ok(keys::parse_watcher(&key).map(|w| w.0)))
            .try_collect()
            .await
    }

    pub async fn watchers(&self, server: Option<ServerId>) -> Result<Vec<Watcher>, Failure> {
        let prefix = keys::watchers_in(server);
        let watcher =
            |key: &str| keys::parse_watcher(key).map(|(server, user)| Watcher { server, user });
        self.records
            .scan(&prefix)
            .try_filter_map(|(key, _)| future::ok(watcher(&key)))
            .try_collect()
            .await
    }

    /// Saves what is new about a watcher's picks, and gives all that they have yet to be told.
    /// Follow each with [`Self::notice_done`].
    pub async fn notices(&self, Watcher { server, user }: Watcher) -> Result<Vec<Notice>, Failure> {
        let (offer, key) = (self.catalogs.offer(server).await?, keys::picks(user, server));
        let picks: Picks = self.records.get(&key).await?.unwrap_or_default();
        let mut catalogs = Vec::new();
        for pick in picks.0.iter().filter(|pick| pick.watch.is_some() && self.is_kept(pick, &offer))
        {
            match self.catalogs.load(&offer, &pick.catalog).await {
                // A catalog that is missing or damaged may come back.
                Err(Failure::Refused(_)) => {}
                outcome => catalogs.push((&pick.catalog, outcome?)),
            }
        }
        let review = |record: &mut Option<Picks>| {
            retain(record, |pick| self.is_kept(pick, &offer));
            let picks = record.iter_mut().flat_map(|picks| &mut picks.0);
            let notices = picks.filter_map(|pick| {
                let (_, loaded) = catalogs.iter().find(|(name, _)| **name == pick.catalog)?;
                let shop = &loaded.shop;
                compute(shop, || pick.review(shop, now()));
                let (found, news) = pick.watch.as_ref()?.news?;
                let Some(mut card) = card::news(user, server, (pick, &shop.catalog), news) else {
                    pick.watch.as_mut()?.news = None;
                    return None;
                };
                shop.storefront.decorate(&mut card);
                Some(Notice {
                    card,
                    catalog: Fingerprint::of(&pick.catalog),
                    product: pick.product,
                    found,
                })
            });
            Ok(notices.collect())
        };
        self.records.update(&key, review).await
    }

    /// Strikes off a notice that has arrived, or that the watcher's settings keep out.
    pub async fn notice_done(
        &self,
        to: Watcher,
        notice: &Notice,
        arrived: bool,
    ) -> Result<(), Failure> {
        let strike_off = |record: &mut Option<Picks>| {
            let pick = record.as_mut().and_then(|picks| picks.find(notice.catalog, notice.product));
            if let Some(watch) = pick.and_then(|pick| pick.watch.as_mut()) {
                watch.news.take_if(|(found, _)| *found == notice.found);
                watch.was_refused = !arrived;
            }
        };
        self.records.change(&keys::picks(to.user, to.server), strike_off).await
    }
}
