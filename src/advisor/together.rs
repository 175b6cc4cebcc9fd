//! A group's turns.

use std::sync::Arc;
use std::time::Duration;

use futures::{TryStreamExt, future};
use serde::Deserialize;

use super::catalogs::{LoadedCatalog, compute, removed};
use super::group_options::GroupOptions;
use super::group_record::{GroupRecord, addressed};
use super::{
    Advisor, Caller, Failure, GroupKey, Origin, Receipt, Response, ServerId, Ticket, keys, now,
    records,
};
use crate::catalog::Fingerprint;
use crate::dialogue::{Action, Dialogue, Fact, GroupAction, Input, Reply, Time, Trouble};
use crate::msg;

const MAX_OPEN_GROUPS_IN_A_CHANNEL: usize = 25;

/// How long the outbox waits for a repost to arrive, before it tries to post for itself.
const REPOSTING: Duration = Duration::from_secs(5);

impl Advisor {
    /// Starts a group with the caller as its host.
    pub async fn start_group(
        &self,
        caller: Caller,
        catalog: Option<&str>,
        options: GroupOptions,
    ) -> Result<Response, Failure> {
        let server = caller.server.ok_or_else(|| msg!("refusal-group-place"))?;
        let (people, duration) = (options.people()?, options.duration()?);

        let open = self.open_groups(&keys::groups_in(server, caller.channel), "").await?;
        let lost =
            |group: &GroupRecord| group.has_lost_card() && group.dialogue.has_member(caller.user);
        if let Some((key, _)) =
            open.iter().find(|(_, group)| catalog.is_none() && people.is_none() && lost(group))
        {
            let repost = GroupAction::Repost.into();
            return self.act_in_group(caller, key.id, Origin::Post, repost, None).await;
        }
        if open.iter().filter(|(_, group)| !group.is_unseen()).count()
            >= MAX_OPEN_GROUPS_IN_A_CHANNEL
        {
            return Err(msg!("refusal-channel-full").into());
        }

        let (offer, now) = (self.catalogs.offer(caller.server).await?, now());
        let name = offer.choose(catalog)?;
        let shop = &self.catalogs.load(&offer, &name).await?.shop;
        let key = GroupKey { server, channel: caller.channel, id: caller.event.unwrap_or(now.0) };
        let language = self.public_language(caller).await?;
        let create = |record: &mut Option<GroupRecord>| {
            let is_new = record.is_none();
            let group = record.get_or_insert_with(|| {
                let deadline = now.after(duration);
                let mut dialogue = Dialogue::together(shop, caller.user, people, deadline, now);
                if options.is_gift {
                    dialogue.make_gift();
                }
                GroupRecord::new(name.clone(), dialogue, language, now)
            });
            Ok((is_new, compute(shop, || group.dialogue.public_card(shop))))
        };
        let (is_new, card) = self.records.update(&key.record(), create).await?;
        self.statistics.count(
            caller.server,
            Fingerprint::of(&name),
            is_new.then_some(Fact::Started),
        );
        Ok(Response {
            receipt: Some(Receipt::Card(key)),
            ..Reply::Public(addressed(card, key, Origin::PublicCard)).into()
        })
    }

    pub(super) async fn act_in_group(
        &self,
        caller: Caller,
        id: u64,
        origin: Origin,
        action: Action,
        message: Option<u64>,
    ) -> Result<Response, Failure> {
        let key =
            GroupKey { server: caller.server.ok_or_else(expired)?, channel: caller.channel, id };
        let (name, catalog) = self.catalog_of(key).await?.ok_or_else(expired)?;
        let shop = &catalog.shop;
        let turn = if let Origin::Private(turn) = origin { Some(turn) } else { None };
        let (input, now) = (Input { user: caller.user, action, turn, event: None }, now());
        let apply = |record: &mut Option<GroupRecord>| {
            let group = record
                .as_mut()
                .filter(|group| !self.is_abandoned(group, now))
                .ok_or_else(expired)?;
            if let (Origin::PublicCard, Some(message)) = (origin, message) {
                group.adopt_card(message, now);
            }
            let before = group.dialogue.clone();
            let outcome = compute(shop, || {
                group.dialogue.step_in(caller.language.code(), shop, input.clone(), now)
            });
            // Whoever acts may just have mended what kept the bot out of the channel.
            let is_blocked = matches!(
                before.trouble(),
                Some(Trouble::ThreadClosed | Trouble::NoPermission | Trouble::Refused)
            );
            if group.dialogue != before || is_blocked {
                group.touch(now);
            }
            let post = group.dialogue.next_post().map(|post| post.serial);
            let receipt = match outcome.reply {
                Reply::Public(_) if group.hold > now => {
                    return Err(msg!("refusal-being-posted").into());
                }
                Reply::Public(_) if group.has_lost_card() => Some(Receipt::Card(key)),
                Reply::Public(_) => Some(Receipt::Post(key, post)),
                _ => None,
            };
            if receipt.is_some() {
                group.hold = now.after(REPOSTING);
            }
            Ok((outcome, receipt, post.is_some()))
        };
        let (outcome, receipt, has_post) = self.records.update(&key.record(), apply).await?;
        self.statistics.count(caller.server, Fingerprint::of(&name), outcome.facts);
        if has_post {
            self.has_post.notify_one();
        }

        let public =
            if let Some(Receipt::Card(_)) = receipt { Origin::PublicCard } else { Origin::Post };
        let origin = outcome.turn.map_or(public, Origin::Private);
        let mut reply = outcome.reply.map(|action| Ticket::Group { id, origin, action });
        if let Reply::Card(card) | Reply::Aside(card) | Reply::Public(card) = &mut reply {
            catalog.decorate_if_linked(card);
        }
        Ok(Response { receipt, ..reply.into() })
    }

    /// A group's catalog and its name, if the group exists.
    pub(super) async fn catalog_of(
        &self,
        key: GroupKey,
    ) -> Result<Option<(String, Arc<LoadedCatalog>)>, Failure> {
        #[derive(Deserialize)]
        struct Header {
            catalog: String,
            #[serde(default)]
            started: Time,
        }
        let Some(record) = self.store().get(&key.record()).await? else { return Ok(None) };
        let Header { catalog: name, started } = records::decode(&record)?;
        let offer = self.catalogs.offer(Some(key.server)).await?;
        if offer.stored.was_removed_since(&name, started) {
            return Err(removed());
        }
        let catalog = self.catalogs.load(&offer, &name).await?;
        Ok(Some((name, catalog)))
    }

    /// The open groups under `prefix`. Only records that hold the text `clue` are decoded.
    pub(super) async fn open_groups(
        &self,
        prefix: &str,
        clue: &str,
    ) -> Result<Vec<(GroupKey, GroupRecord)>, Failure> {
        let records = self
            .records
            .scan(prefix)
            .try_filter(|(_, record)| future::ready(records::mentions(record, clue)));
        let open = records.try_filter_map(|(key, record)| async move {
            let group: GroupRecord = records::decode(&record)?;
            Ok(GroupKey::from_record(&key)
                .filter(|_| !group.dialogue.is_finished())
                .map(|key| (key, group)))
        });
        open.try_collect().await
    }

    /// Cancels the open groups on a catalog that their server has removed.
    pub(super) async fn cancel_groups(
        &self,
        server: ServerId,
        catalog: &str,
    ) -> Result<(), Failure> {
        let open = self.open_groups(&keys::groups_of(server), catalog).await?;
        for (key, _) in open.into_iter().filter(|(_, group)| group.catalog == catalog) {
            self.amend(key, |group| {
                group.dialogue.cancel();
                group.touch(now());
            })
            .await?;
        }
        Ok(())
    }

    /// Changes a group, if it exists.
    pub(super) async fn amend(
        &self,
        key: GroupKey,
        change: impl Fn(&mut GroupRecord),
    ) -> Result<(), Failure> {
        let change = |record: &mut Option<GroupRecord>| record.iter_mut().for_each(&change);
        self.records.change(&key.record(), change).await
    }

    /// An open group lasts until its deadline, however quiet it is.
    pub(super) fn is_abandoned(&self, group: &GroupRecord, now: Time) -> bool {
        self.has_expired(group.dialogue.deadline().unwrap_or_default().max(group.touched), now)
    }
}

fn expired() -> Failure {
    msg!("refusal-group-expired").into()
}
