//! Finding out what an address is, and fetching it.

use std::io::Cursor;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use url::Url;
use zip::ZipArchive;

use super::client::{Fetcher, Page, Progress, Validators, Visit};
use super::{Address, SourceError, shopify, woocommerce};

/// Where a catalog's table comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub kind: Kind,
    /// Of the file, or of the shop's list of products.
    pub address: Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    File,
    Shopify,
    WooCommerce,
}

#[derive(Debug)]
pub struct Fetched {
    pub source: Source,
    pub bytes: Vec<u8>,
    pub validators: Validators,
}

impl Fetcher {
    /// Fetches an address for the first time. One that shows a web page is taken for a shop's.
    pub async fn discover(
        &self,
        address: &Address,
        progress: Progress<'_>,
    ) -> Result<Fetched, SourceError> {
        let (visit, address) = (&mut self.visit(progress), address.for_download());
        let url = &address.0;
        let named = [
            (Kind::Shopify, url.path().ends_with("/products.json")),
            (Kind::WooCommerce, woocommerce::is_list(url)),
        ];
        let named = named.into_iter().filter(|named| named.1).map(|(kind, _)| (kind, url.clone()));
        if let Some(source) = first_shop(visit, named.collect()).await? {
            return fetch_shop(visit, source).await;
        }
        let (error, landed) = match visit.get(url, &Validators::default()).await {
            Ok(Some(page)) if !page.is_web_page() => return file(address, page),
            Ok(page) => (SourceError::WebPage, page.map(|page| page.url)),
            Err(error) if error.is_absence() => (error, None),
            Err(error) => return Err(error),
        };
        // A link to a file that needs a login must not bring in the whole shop instead.
        if names_a_file(url) {
            return Err(error);
        }
        let pages =
            [url].into_iter().chain(landed.as_ref().filter(|to| to.origin() != url.origin()));
        let lists = pages.flat_map(|page| {
            let woocommerce =
                woocommerce::lists_of(page).into_iter().map(|l| (Kind::WooCommerce, l));
            shopify::list_of(page).map(|list| (Kind::Shopify, list)).into_iter().chain(woocommerce)
        });
        let lists = lists.collect();
        match first_shop(visit, lists).await? {
            Some(source) => fetch_shop(visit, source).await,
            None if error == SourceError::WebPage => Err(SourceError::NoShop),
            None => Err(error),
        }
    }

    /// Fetches a source again. `None` if it says that nothing has changed.
    pub async fn refetch(
        &self,
        source: &Source,
        known: &Validators,
        progress: Progress<'_>,
    ) -> Result<Option<Fetched>, SourceError> {
        let visit = &mut self.visit(progress);
        if source.kind != Kind::File {
            return fetch_shop(visit, source.clone()).await.map(Some);
        }
        let page = visit.get(&source.address.0, known).await?;
        page.map(|page| file(source.address.clone(), page)).transpose()
    }
}

impl Fetched {
    /// A name for the file that gives nothing of the address away but its host.
    pub fn file_name(&self) -> String {
        let extension = match self.bytes.trim_ascii_start() {
            [b'P', b'K', 3, 4, ..] => zip_extension(&self.bytes),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => "xls",
            [b'[' | b'{', ..] => "json",
            [b'<', ..] => "xml",
            _ => "csv",
        };
        format!("{}.{extension}", self.source.address.host())
    }
}

/// Workbooks are zip archives too.
fn zip_extension(bytes: &[u8]) -> &'static str {
    let archive = ZipArchive::new(Cursor::new(bytes));
    let has = |name| archive.as_ref().is_ok_and(|archive| archive.index_for_name(name).is_some());
    let known = [("[Content_Types].xml", "xlsx"), ("content.xml", "ods")];
    known.into_iter().find(|&(name, _)| has(name)).map_or("zip", |(_, extension)| extension)
}

async fn first_shop(
    visit: &mut Visit<'_>,
    lists: Vec<(Kind, Url)>,
) -> Result<Option<Source>, SourceError> {
    for (kind, list) in lists {
        let outcome = match kind {
            Kind::Shopify => shopify::probe(visit, &list).await,
            _ => woocommerce::probe(visit, &list).await,
        };
        match outcome {
            Ok(()) => return Ok(Some(Source { kind, address: Address(list) })),
            Err(error) if error.is_absence() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

async fn fetch_shop(visit: &mut Visit<'_>, source: Source) -> Result<Fetched, SourceError> {
    let bytes = match source.kind {
        Kind::Shopify => shopify::fetch(visit, &source.address.0).await?,
        _ => woocommerce::fetch(visit, &source.address.0).await?,
    };
    Ok(Fetched { source, bytes, validators: Validators::default() })
}

fn file(address: Address, page: Page) -> Result<Fetched, SourceError> {
    if page.is_web_page() {
        return Err(SourceError::WebPage);
    }
    let source = Source { kind: Kind::File, address };
    Ok(Fetched { source, validators: page.validators(), bytes: page.body })
}

fn names_a_file(url: &Url) -> bool {
    let extension = url.path().rsplit('/').next().and_then(|name| name.rsplit_once('.'));
    url.path().starts_with("/spreadsheets/")
        || extension.is_some_and(|(_, extension)| !["html", "php"].iter().contains(&extension))
}
