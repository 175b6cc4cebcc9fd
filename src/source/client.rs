//! Requests to a site that nobody has vouched for: guarded, and capped in size and time.

use std::io::Read;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use flate2::read::MultiGzDecoder;
use reqwest::header::{self, HeaderMap, HeaderName};
use reqwest::{Client, Response, StatusCode, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use url::Url;

use super::SourceError;
use super::guard::Guard;
use crate::language::{Text, address};
use crate::msg;

const MAX_REDIRECTS: usize = 10;

/// How often one request is made to a site that says it is busy.
const ATTEMPTS: u32 = 5;

/// A shop's pages hold much that is not kept, so they may come to this many times the limit.
const PAGES_FACTOR: usize = 20;

#[derive(Clone)]
pub struct Fetcher {
    client: Client,
    guard: Guard,
    patience: Patience,
    /// The largest file, and the largest answer.
    pub(super) max_bytes: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For a connection, or for the next bytes.
    pub silence: Duration,
    /// For all the requests of one fetch.
    pub total: Duration,
}

/// Is told how far a fetch has come.
pub type Progress<'a> = &'a (dyn Fn(Text) + Sync);

/// What lets a site answer that a file has not changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Validators {
    etag: Option<String>,
    modified: Option<String>,
}

/// The requests of one fetch.
pub struct Visit<'a> {
    pub fetcher: &'a Fetcher,
    pub progress: Progress<'a>,
    deadline: Instant,
    received: usize,
}

pub struct Page {
    /// Where the redirects ended.
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Patience {
    /// Discord lets a command be answered for 15 minutes.
    pub const USUAL: Self =
        Self { silence: Duration::from_secs(30), total: Duration::from_secs(10 * 60) };
}

impl Fetcher {
    /// With `allows`, it connects only to addresses that pass, and uses no proxy, which would hide
    /// them. Without, it goes anywhere, as the environment says.
    pub fn new(
        allows: Option<fn(IpAddr) -> bool>,
        max_bytes: usize,
        patience: Patience,
    ) -> reqwest::Result<Self> {
        let client = Client::builder()
            .user_agent(concat!("surepick/", env!("CARGO_PKG_VERSION")))
            .redirect(redirect::Policy::none())
            .connect_timeout(patience.silence)
            .read_timeout(patience.silence);
        let guard = Guard(allows.unwrap_or(|_| true));
        let client = match allows {
            Some(_) => client.no_proxy().dns_resolver(Arc::new(guard)),
            None => client,
        };
        Ok(Self { client: client.build()?, guard, patience, max_bytes })
    }

    pub(super) fn visit<'a>(&'a self, progress: Progress<'a>) -> Visit<'a> {
        Visit {
            fetcher: self,
            progress,
            deadline: Instant::now() + self.patience.total,
            received: 0,
        }
    }
}

impl Visit<'_> {
    /// `None` if it is still as the validators describe it.
    pub async fn get(
        &mut self,
        url: &Url,
        known: &Validators,
    ) -> Result<Option<Page>, SourceError> {
        let mut response = self.follow(url.clone(), known).await?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::NOT_MODIFIED if *known != Validators::default() => return Ok(None),
            status => return Err(SourceError::Status(status.as_u16())),
        }
        let (limit, mut body) = (self.fetcher.max_bytes, Vec::new());
        let stated = response.content_length().unwrap_or(0);
        while let Some(chunk) = response.chunk().await.map_err(|e| cause(e, SourceError::CutOff))? {
            body.extend_from_slice(&chunk);
            self.received += chunk.len();
            if stated.max(body.len() as u64) > limit as u64 || self.received / PAGES_FACTOR > limit
            {
                return Err(SourceError::TooLarge(limit));
            }
        }
        let body = tokio::task::block_in_place(|| unpacked(body, limit))?;
        Ok(Some(Page { url: response.url().clone(), headers: response.headers().clone(), body }))
    }

    pub async fn json<T: DeserializeOwned>(&mut self, url: &Url) -> Result<(T, Page), SourceError> {
        let page = self.get(url, &Validators::default()).await?.ok_or(SourceError::Unexpected)?;
        let body = page.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&page.body);
        match tokio::task::block_in_place(|| serde_json::from_slice(body)) {
            Ok(value) => Ok((value, page)),
            Err(_) if page.is_web_page() => Err(SourceError::WebPage),
            Err(error) if error.is_eof() && !body.is_empty() => Err(SourceError::CutOff),
            Err(_) => Err(SourceError::Unexpected),
        }
    }

    async fn follow(&self, mut url: Url, known: &Validators) -> Result<Response, SourceError> {
        for _ in 0..=MAX_REDIRECTS {
            self.fetcher.guard.check(&url)?;
            let response = self.send(&url, known).await?;
            match text(response.headers(), header::LOCATION) {
                Some(next) if response.status().is_redirection() => {
                    url = url
                        .join(next)
                        .ok()
                        .filter(address::is_web)
                        .ok_or(SourceError::Redirects)?;
                }
                _ => return Ok(response),
            }
        }
        Err(SourceError::Redirects)
    }

    /// Waits as long as a busy site asks, if there is time for that.
    async fn send(&self, url: &Url, known: &Validators) -> Result<Response, SourceError> {
        let left = || self.deadline.saturating_duration_since(Instant::now());
        let conditions =
            [(header::IF_NONE_MATCH, &known.etag), (header::IF_MODIFIED_SINCE, &known.modified)];
        let mut attempt = 0;
        loop {
            let mut request = self.fetcher.client.get(url.clone()).timeout(left());
            for (name, value) in &conditions {
                request = value.iter().fold(request, |request, value| request.header(name, value));
            }
            let request = request.header(header::ACCEPT_ENCODING, "gzip");
            let response = request.send().await.map_err(|e| cause(e, SourceError::Unreachable))?;
            attempt += 1;
            let wait = match (response.status(), retry_after(response.headers())) {
                (StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE, Some(wait)) => {
                    wait
                }
                (StatusCode::TOO_MANY_REQUESTS, None) => Duration::from_secs(1 << attempt),
                _ => return Ok(response),
            };
            let seconds = wait.as_secs().try_into().unwrap_or(u32::MAX);
            if attempt == ATTEMPTS || wait >= left() {
                return Err(SourceError::Busy(seconds));
            }
            (self.progress)(msg!("progress-waiting", seconds = seconds));
            tokio::time::sleep(wait).await;
        }
    }
}

impl Page {
    /// By its content, since scripts serve any file as HTML, and a login page as anything.
    pub fn is_web_page(&self) -> bool {
        let start = String::from_utf8_lossy(&self.body[..self.body.len().min(1024)]).to_lowercase();
        let start = start.trim_start_matches('\u{feff}').trim_start();
        let is_html = text(&self.headers, header::CONTENT_TYPE).is_some_and(|t| t.contains("html"));
        let has = |tags: &[&str]| tags.iter().any(|tag| start.contains(tag));
        start.starts_with('<')
            && (has(&["<!doctype html", "<html"]) || is_html && !has(&["<?xml", "<rss", "<feed"]))
    }

    pub fn validators(&self) -> Validators {
        let keep =
            |name| text(&self.headers, name).filter(|text| text.len() <= 200).map(String::from);
        Validators { etag: keep(header::ETAG), modified: keep(header::LAST_MODIFIED) }
    }

    pub fn number(&self, header: &'static str) -> Option<usize> {
        text(&self.headers, HeaderName::from_static(header))?.parse().ok()
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = text(headers, header::RETRY_AFTER)?;
    match httpdate::parse_http_date(value) {
        Ok(moment) => Some(moment.duration_since(SystemTime::now()).unwrap_or_default()),
        Err(_) => Duration::try_from_secs_f64(value.parse().ok()?).ok(),
    }
}

/// Undoes gzip, whether the file or only its transfer was packed.
fn unpacked(mut body: Vec<u8>, limit: usize) -> Result<Vec<u8>, SourceError> {
    for _file_and_transfer in 0..2 {
        if body.starts_with(b"\x1f\x8b") {
            let packed = std::mem::take(&mut body);
            let mut reader = MultiGzDecoder::new(&*packed).take(limit as u64 + 1);
            reader.read_to_end(&mut body).map_err(|_| SourceError::CutOff)?;
        }
        if body.len() > limit {
            return Err(SourceError::TooLarge(limit));
        }
    }
    Ok(body)
}

/// The client's own error is dropped, since it quotes the address.
fn cause(error: reqwest::Error, otherwise: SourceError) -> SourceError {
    if error.is_timeout() {
        return SourceError::TooSlow;
    }
    let error = anyhow::Error::from(error);
    error.chain().find_map(|cause| cause.downcast_ref().copied()).unwrap_or(otherwise)
}
