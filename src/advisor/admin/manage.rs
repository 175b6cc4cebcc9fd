//! Listing, downloading and removing catalogs, and choosing what shoppers are offered.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::access::OwnCatalog;
use super::{Admin, cards};
use crate::advisor::catalogs::stored::ServerCatalogs;
use crate::advisor::{AdminAction, Attachment, Failure, Response, Ticket, now};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Reply, Style};
use crate::language::Text;
use crate::msg;

impl Admin<'_> {
    pub async fn list(&self) -> Result<Response, Failure> {
        let offer = self.offer().await?;
        let mut card = Card::new("", msg!("catalogs-title"));
        for (at, name) in offer.names().enumerate() {
            let origin = match offer.stored.catalogs.get(name).map(|own| &own.current.table) {
                Some(table) => msg!(
                    "catalogs-file",
                    file = Text::short(&table.name),
                    kilobytes = table.bytes.div_ceil(1024)
                ),
                None => msg!("catalogs-built-in"),
            };
            card.line(msg!("catalogs-item", name = name, origin = origin, default = at == 0));
            card.body
                .extend(offer.stored.catalogs.get(name).map(cards::freshness).unwrap_or_default());
        }
        card.gap();
        card.line(msg!("catalogs-samples", offered = offer.has_samples()));
        let adjust = |name| Control::new(name, cards::ticket_for(name)(AdminAction::Overview));
        let names = offer.stored.catalogs.keys().map(String::as_str);
        card.menu(msg!("catalogs-adjust"), false, names.map(adjust));
        Ok(card.into())
    }

    /// The file as it was uploaded, compressed if it is over `limit` bytes, and its model as adjusted.
    pub async fn download(&self, name: &str, limit: usize) -> Result<Response, Failure> {
        let OwnCatalog { name, stored, loaded } = self.load(name).await?;
        let model = toml::to_string(loaded.shop.catalog.model()).map_err(unprepared)?;
        let bytes = self.catalogs.read_file(&stored.current.table).await?;
        let mut table = Attachment { name: stored.current.table.name, bytes };
        if table.bytes.len() > limit {
            table = tokio::task::spawn_blocking(|| compressed(table)).await?.map_err(unprepared)?;
        }
        let table = Some(table).filter(|table| table.bytes.len() <= limit);
        let reply = Reply::notice(msg!("download-ready", whole = table.is_some()));
        let model = Attachment { name: format!("{name}.toml"), bytes: model.into() };
        Ok(Response { files: table.into_iter().chain([model]).collect(), ..reply.into() })
    }

    /// Asks before removing.
    pub async fn remove(&self, name: &str) -> Result<Response, Failure> {
        let name = self.find(name).await?.0;
        let ticket = cards::ticket_for(&name);
        let mut card = Card::new("", msg!("remove-title", name = name));
        card.line(msg!("remove-warning"));
        card.buttons([
            Control::new(msg!("remove-confirm"), ticket(AdminAction::ConfirmRemoval))
                .styled(Style::Danger),
            Control::new(msg!("remove-cancel"), ticket(AdminAction::Overview)),
        ]);
        Ok(card.into())
    }

    pub(super) async fn confirm_removal(&self, name: &str) -> Result<Response, Failure> {
        let (name, catalog) = self.find(name).await?;
        self.set(|stored| stored.remove(&name, now())).await?;
        self.advisor.cancel_groups(self.server, &name).await?;
        self.catalogs.unload(self.server, &catalog).await;
        self.catalogs.changed.add(self.server);
        self.advisor.statistics.erase((self.server, Fingerprint::of(&name))).await?;
        Ok(Card::new("", msg!("remove-done", name = name)).into())
    }

    pub async fn set_default(&self, name: &str) -> Result<Response, Failure> {
        let name = self.offer().await?.choose(Some(name))?;
        self.set(|stored| stored.default = Some(name.clone())).await?;
        self.list().await
    }

    pub async fn offer_samples(&self, offered: bool) -> Result<Response, Failure> {
        self.set(|stored| stored.samples = Some(offered)).await?;
        self.list().await
    }

    /// A lasting button. Without a `name` it opens whatever is the default when it is pressed.
    pub async fn panel(
        &self,
        name: Option<&str>,
        words: PanelWords<'_>,
    ) -> Result<Response, Failure> {
        let chosen = self.offer().await?.choose(name)?;
        let own_or = |own: Option<&str>, usual| own.map_or(usual, Text::from);
        let title = own_or(words.title, msg!("panel-title"));
        let mut card = Card::new(name.map_or("", |_| &chosen), title);
        card.line(own_or(words.text, msg!("panel-text")));
        let ticket = Ticket::Start { catalog: name.map(|_| Fingerprint::of(&chosen)) };
        let button = Control::new(own_or(words.button, msg!("panel-button")), ticket);
        card.buttons([button.styled(Style::Main)]);
        Ok(Reply::Public(card).into())
    }

    pub(super) async fn set(&self, change: impl Fn(&mut ServerCatalogs)) -> Result<(), Failure> {
        let change = |stored: &mut ServerCatalogs| {
            change(stored);
            Ok(())
        };
        self.catalogs.update(self.server, change).await
    }
}

/// What an admin wants a panel to say in place of the usual.
#[derive(Clone, Copy, Debug)]
pub struct PanelWords<'a> {
    pub title: Option<&'a str>,
    pub text: Option<&'a str>,
    pub button: Option<&'a str>,
}

fn compressed(file: Attachment) -> std::io::Result<Attachment> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&file.bytes)?;
    Ok(Attachment { name: file.name + ".gz", bytes: encoder.finish()? })
}

fn unprepared(error: impl std::fmt::Display) -> Failure {
    Failure::Internal(format!("cannot prepare a download: {error}"))
}
