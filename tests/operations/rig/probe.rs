//! A bot's health and metrics endpoints.

use super::until;
use crate::support::bot::Bot;

pub struct Probe {
    client: reqwest::Client,
    url: String,
}

impl Probe {
    /// Finds the address of the bot's latest run in its log.
    pub async fn of(bot: &Bot) -> Self {
        const LEAD: &str = "health and metrics at ";
        until("the endpoints", async || bot.logs().contains(LEAD)).await;
        let logs = bot.logs();
        let url = logs.rsplit(LEAD).next().unwrap().split(['\n', '"']).next().unwrap();
        Self { client: reqwest::Client::builder().no_proxy().build().unwrap(), url: url.into() }
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let response = self.client.get(format!("{}{path}", self.url)).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn wait_for_readiness(&self, status: u16, report: &str) {
        until(report, async || self.get("/readyz").await == (status, report.into())).await;
    }

    pub async fn wait_until_ready(&self) {
        self.wait_for_readiness(200, "gateway: up\nstore: up\ncommands: up\n").await;
    }

    /// The value of a series, named with its labels and without `surepick_`.
    pub async fn metric(&self, series: &str) -> Option<f64> {
        let (start, (_, page)) = (format!("surepick_{series} "), self.get("/metrics").await);
        page.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
    }

    pub async fn wait_for_metric(&self, series: &str, at_least: f64) {
        until(series, async || self.metric(series).await >= Some(at_least)).await;
    }
}
