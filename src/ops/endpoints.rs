//! `/healthz`, `/readyz` and `/metrics`.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use super::Health;
use crate::store::Store;

const DEFAULT_ADDRESS: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 9184);

/// After this long without the gateway, a restart is worth trying.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);

/// How long a probe waits for the store.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);

const SECONDS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];
const QUESTIONS: [f64; 11] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 15.0, 25.0];

pub struct Endpoints {
    pub health: Arc<Health>,
    pub store: Arc<dyn Store>,
}

impl Endpoints {
    /// Starts recording metrics, and serving in the background. A second bot on one machine goes
    /// without the endpoints, unless their address was asked for.
    pub async fn start(self, address: Option<SocketAddr>) -> Result<()> {
        let metrics = record_metrics()?;
        let listener = match (TcpListener::bind(address.unwrap_or(DEFAULT_ADDRESS)).await, address)
        {
            (Err(error), None) => {
                tracing::warn!(
                    "no health or metrics on {DEFAULT_ADDRESS} ({error}); set `ops_listen` to another address"
                );
                return Ok(());
            }
            (listener, _) => listener.context("cannot listen on `ops_listen`")?,
        };
        tracing::info!("health and metrics at http://{}", listener.local_addr()?);
        let routes = Router::new()
            .route("/healthz", get(liveness))
            .route("/readyz", get(readiness))
            .route("/metrics", get(async move || metrics.render()))
            .with_state(Arc::new(self));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(())
    }

    /// Whether all parts work, and a line on each.
    async fn probe(&self) -> (bool, String) {
        let gateway = self.health.outage().is_none();
        let store =
            matches!(tokio::time::timeout(STORE_TIMEOUT, self.store.check()).await, Ok(Ok(())));
        let parts =
            [("gateway", gateway), ("store", store), ("commands", self.health.has_commands())];
        let line = |(part, works)| format!("{part}: {}\n", if works { "up" } else { "down" });
        (parts.iter().all(|&(_, works)| works), parts.map(line).concat())
    }
}

/// A database that is away does not count: no restart would bring it back.
async fn liveness(State(endpoints): State<Arc<Endpoints>>) -> (StatusCode, String) {
    let is_alive = endpoints.health.outage().is_none_or(|outage| outage < LONGEST_OUTAGE);
    (status(is_alive), endpoints.probe().await.1)
}

async fn readiness(State(endpoints): State<Arc<Endpoints>>) -> (StatusCode, String) {
    let (is_ready, report) = endpoints.probe().await;
    (status(is_ready), report)
}

fn status(is_well: bool) -> StatusCode {
    if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
}

fn record_metrics() -> Result<PrometheusHandle> {
    let handle = PrometheusBuilder::new()
        .set_buckets_for_metric(Matcher::Suffix("_seconds".into()), &SECONDS)?
        .set_buckets_for_metric(Matcher::Suffix("_questions".into()), &QUESTIONS)?
        .install_recorder()?;
    // A series that appears only with its first event cannot be alerted on.
    for kind in ["store", "discord", "internal", "chore"] {
        metrics::counter!("surepick_errors_total", "kind" => kind).absolute(0);
    }
    for reason in ["repeated", "unreadable", "throttled"] {
        metrics::counter!("surepick_dropped_events_total", "reason" => reason).absolute(0);
    }
    metrics::counter!("surepick_write_conflicts_total").absolute(0);
    metrics::gauge!("surepick_gateway_connected").set(0);
    // Samples pile up until they are either scraped or folded in.
    let upkept = handle.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkept.run_upkeep();
        }
    });
    Ok(handle)
}
