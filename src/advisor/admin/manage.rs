//! Listing, downloading and removing catalogs, and choosing what shoppers are offered.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Admin, AdminAction, cards};
use crate::advisor::wording;
use crate::advisor::{Attachment, Failure, Response, Ticket, keys};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Reply, Style};

impl Admin<'_> {
    pub async fn list(&self) -> Result<Response, Failure> {
        let offer = self.advisor.offer(Some(self.server)).await?;
        let mut card = Card::new("", "Catalogs on offer here");
        for (at, name) in offer.names().enumerate() {
            let source =
                offer.own.catalogs.get(name).map_or("comes with the bot".into(), |listing| {
                    format!(
                        "{}, {} kB",
                        wording::short(&listing.table.name),
                        wording::count(listing.table.bytes.div_ceil(1024))
                    )
                });
            card.line(format!("• {name} ({source}){}", if at == 0 { ", the default" } else { "" }));
        }
        card.gap();
        card.line(format!(
            "The samples are {}. /catalog add brings in a file of your own.",
            if offer.has_samples() { "offered" } else { "hidden" }
        ));
        let own = offer
            .own
            .catalogs
            .keys()
            .map(|name| Control::new(name, cards::ticket_for(name)(AdminAction::Overview)));
        card.menu("Adjust a catalog", false, own);
        Ok(card.into())
    }

    /// The file as it was uploaded, compressed if it is over `limit` bytes, and its model as adjusted.
    pub async fn download(&self, name: &str, limit: usize) -> Result<Response, Failure> {
        let ((name, loaded), listing) = (self.load_own(name).await?, self.listing(name).await?.1);
        let internal = |error: &dyn std::fmt::Display| {
            Failure::Internal(format!("cannot prepare a download: {error}"))
        };
        let model =
            toml::to_string(loaded.shop.catalog.model()).map_err(|error| internal(&error))?;
        let mut table = Attachment {
            bytes: self.advisor.read_file(&listing.table).await?,
            name: listing.table.name,
        };
        if table.bytes.len() > limit {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            let packed = tokio::task::block_in_place(|| {
                encoder.write_all(&table.bytes).and_then(|()| encoder.finish())
            });
            table = Attachment {
                name: table.name + ".gz",
                bytes: packed.map_err(|error| internal(&error))?,
            };
        }
        let table = Some(table).filter(|table| table.bytes.len() <= limit);
        let reply = Reply::notice(match table {
            Some(_) => "Here is the file as you uploaded it, and its model with your adjustments.",
            None => {
                "Here is the model with your adjustments. The file itself is larger than Discord lets me send here."
            }
        });
        let model = Attachment { name: format!("{name}.toml"), bytes: model.into() };
        Ok(Response { files: table.into_iter().chain([model]).collect(), ..reply.into() })
    }

    /// Asks before removing.
    pub async fn remove(&self, name: &str) -> Result<Response, Failure> {
        let name = self.listing(name).await?.0;
        let ticket = cards::ticket_for(&name);
        let mut card = Card::new("", format!("Remove {name}?"));
        card.line("Its adjustments and statistics go with it, and dialogues under way on it end.");
        card.buttons([
            Control::new("Remove it", ticket(AdminAction::ConfirmRemoval)).styled(Style::Danger),
            Control::new("Keep it", ticket(AdminAction::Overview)),
        ]);
        Ok(card.into())
    }

    pub(super) async fn confirm_removal(&self, name: &str) -> Result<Response, Failure> {
        let (name, listing) = self.listing(name).await?;
        self.change(|own| {
            own.catalogs.remove(&name);
            own.default.take_if(|default| *default == name);
        })
        .await?;
        let subject = (self.server, Fingerprint::of(&name));
        self.advisor.cancel_groups(self.server, &name).await?;
        self.advisor.cache.unload(&name, &listing).await;
        self.advisor.tallies.discard(|tallied| tallied == subject);
        self.advisor.records.delete(keys::tally(subject.0, subject.1)).await?;
        Ok(Card::new("", format!("Removed {name}")).into())
    }

    pub async fn set_default(&self, name: &str) -> Result<Response, Failure> {
        let name = self.advisor.offer(Some(self.server)).await?.choose(Some(name))?;
        self.change(|own| own.default = Some(name.clone())).await?;
        self.list().await
    }

    pub async fn offer_samples(&self, offered: bool) -> Result<Response, Failure> {
        self.change(|own| own.samples = Some(offered)).await?;
        self.list().await
    }

    /// A lasting button. Without a `name` it opens whatever is the default when it is pressed.
    pub async fn panel(&self, name: Option<&str>) -> Result<Response, Failure> {
        let chosen = self.advisor.offer(Some(self.server)).await?.choose(name)?;
        let mut card = Card::new(name.map_or("", |_| &chosen), "Not sure what to get?");
        card.line("Answer a few questions in private, and I will find the best fit for you.");
        let ticket = Ticket::Start { catalog: name.map(|_| Fingerprint::of(&chosen)) };
        card.buttons([Control::new("Help me choose", ticket).styled(Style::Main)]);
        Ok(Reply::Public(card).into())
    }
}
