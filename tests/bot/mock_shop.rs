//! A shop on loopback, which serves its lamps as Shopify, as WooCommerce or as files.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::body::{Body, Bytes};
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Json, Router};
use futures::StreamExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

pub struct MockShop {
    pub url: String,
    state: Arc<Mutex<Shop>>,
    _server: JoinSet<std::io::Result<()>>,
}

pub struct Shop {
    system: System,
    /// Lamp n costs 100 + n, and its large variant twice that.
    pub lamps: Vec<Lamp>,
    /// What the requests whose address holds this text meet.
    pub trouble: Option<(&'static str, Trouble)>,
    /// The address of each request.
    pub requests: Vec<String>,
    /// How many whole files it has sent.
    pub files_sent: usize,
    /// What `/file` gives.
    pub file: Vec<u8>,
}

#[derive(Clone)]
pub struct Lamp {
    pub number: u64,
    pub price: u64,
    pub brand: &'static str,
    pub in_stock: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Shopify,
    WooCommerce,
    /// In a folder, and without pretty links.
    PlainWooCommerce,
    FilesOnly,
}

#[derive(Clone, Debug)]
pub enum Trouble {
    Status(u16),
    Hang,
    /// Half of the answer, and then the connection breaks.
    BreakOff,
    /// An answer without end.
    Endless,
    Login,
    /// Only once.
    Busy(&'static str),
    RedirectTo(String),
}

impl MockShop {
    pub async fn start(system: System, lamps: u64) -> Self {
        Self::start_on("127.0.0.1", system, lamps).await
    }

    pub async fn start_on(host: &str, system: System, lamps: u64) -> Self {
        let lamp = |number: u64| {
            let brand = ["Acme", "Bolt", "Crux"][number as usize % 3];
            Lamp { number, price: 100 + number, brand, in_stock: true }
        };
        let lamps = (1..=lamps).map(lamp).collect();
        let shop = Shop {
            system,
            lamps,
            trouble: None,
            requests: Vec::new(),
            files_sent: 0,
            file: Vec::new(),
        };
        let state = Arc::new(Mutex::new(shop));
        let listener = TcpListener::bind((host, 0)).await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let mut server = JoinSet::new();
        let routes = Router::new().fallback(answer).with_state(Arc::clone(&state));
        server.spawn(axum::serve(listener, routes).into_future());
        Self { url, state, _server: server }
    }

    pub fn at(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    pub fn edit(&self) -> MutexGuard<'_, Shop> {
        self.state.lock().unwrap()
    }

    pub fn requests_with(&self, part: &str) -> usize {
        self.edit().requests.iter().filter(|address| address.contains(part)).count()
    }
}

async fn answer(
    State(shop): State<Arc<Mutex<Shop>>>,
    Query(query): Query<HashMap<String, String>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let (usual, trouble) = {
        let (shop, address) = (&mut *shop.lock().unwrap(), uri.to_string());
        let trouble = shop.trouble.clone().filter(|(part, _)| address.contains(part));
        shop.trouble.take_if(|_| matches!(trouble, Some((_, Trouble::Busy(_)))));
        shop.requests.push(address);
        (shop.answer(uri.path(), &query, &headers), trouble)
    };
    match trouble.map(|(_, trouble)| trouble) {
        None => usual,
        Some(Trouble::Status(status)) => StatusCode::from_u16(status).unwrap().into_response(),
        Some(Trouble::Hang) => std::future::pending().await,
        Some(Trouble::BreakOff) => {
            let whole = axum::body::to_bytes(usual.into_body(), usize::MAX).await.unwrap();
            let parts = [Ok(whole.slice(..whole.len() / 2)), Err("broken")];
            let parts = futures::stream::iter(parts).then(async |part| {
                tokio::task::yield_now().await;
                part
            });
            Body::from_stream(parts).into_response()
        }
        Some(Trouble::Endless) => {
            let chunk = Ok::<_, &str>(Bytes::from("Lamp,1\n".repeat(10_000)));
            Body::from_stream(futures::stream::repeat(chunk)).into_response()
        }
        Some(Trouble::Login) => Redirect::to("/login").into_response(),
        Some(Trouble::Busy(wait)) => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait)]).into_response()
        }
        Some(Trouble::RedirectTo(address)) => Redirect::temporary(&address).into_response(),
    }
}

impl Shop {
    fn answer(
        &mut self,
        path: &str,
        query: &HashMap<String, String>,
        headers: &HeaderMap,
    ) -> Response {
        let is_route =
            query.get("rest_route").is_some_and(|route| route == "/wc/store/v1/products");
        let number = |name, usual| query.get(name).map_or(usual, |value| value.parse().unwrap());
        let page = |all: &mut dyn Iterator<Item = Value>, size: usize| -> Vec<_> {
            all.skip((number("page", 1) - 1) * size).take(size).collect()
        };
        match (self.system, path) {
            (System::Shopify, "/products.json") => {
                let lamps =
                    self.lamps.chunks(number("limit", 30).min(250)).nth(number("page", 1) - 1);
                let products: Vec<_> = lamps.into_iter().flatten().map(Lamp::for_shopify).collect();
                Json(json!({ "products": products })).into_response()
            }
            (System::Shopify, "/cart.js") => Json(json!({"currency": "GBP"})).into_response(),
            (System::WooCommerce, "/wp-json/wc/store/v1/products")
            | (System::PlainWooCommerce, "/store/")
                if is_route || path.contains("wp-json") =>
            {
                let all: Vec<_> = match query.get("type") {
                    Some(_) => self.lamps.iter().flat_map(Lamp::variations).collect(),
                    None => self.lamps.iter().map(Lamp::for_woocommerce).collect(),
                };
                let size = number("per_page", 10).min(100);
                let counts =
                    [("x-wp-total", all.len()), ("x-wp-totalpages", all.len().div_ceil(size))];
                (
                    counts.map(|(name, n)| (name, n.to_string())),
                    Json(page(&mut all.into_iter(), size)),
                )
                    .into_response()
            }
            (_, "/file") => self.file.clone().into_response(),
            (_, "/feed.csv" | "/cells") => {
                let table = self.table();
                let tag = format!("\"{:x}\"", xxhash_rust::xxh3::xxh3_64(table.as_bytes()));
                if headers.get("if-none-match").is_some_and(|known| *known == *tag) {
                    return StatusCode::NOT_MODIFIED.into_response();
                }
                self.files_sent += 1;
                ([("etag", tag)], table).into_response()
            }
            (_, "/feed.csv.gz") => {
                let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
                packer.write_all(self.table().as_bytes()).unwrap();
                packer.finish().unwrap().into_response()
            }
            (_, "/spreadsheets/d/SHEET/export") => Redirect::temporary("/cells").into_response(),
            (_, "/" | "/store/" | "/login" | "/spreadsheets/d/SHEET/edit") => {
                Html("<!DOCTYPE html><html><body>Welcome</body></html>").into_response()
            }
            _ => StatusCode::NOT_FOUND.into_response(),
        }
    }

    fn table(&self) -> String {
        let rows = self.lamps.iter().map(|Lamp { number, price, brand, in_stock }| {
            format!("L-{number},Lamp {number},£{price},{brand},{in_stock},https://lamps.example/{number}\n")
        });
        format!("SKU,Name,Price,Brand,In stock,Link\n{}", rows.collect::<String>())
    }
}

impl Lamp {
    /// The id, name and price of each variant.
    fn sizes(&self) -> [(u64, &'static str, u64); 2] {
        [
            (self.number * 10 + 1_000_001, "Small", self.price),
            (self.number * 10 + 1_000_002, "Large", 2 * self.price),
        ]
    }

    fn for_shopify(&self) -> Value {
        let variants = self.sizes().map(|(id, size, price)| {
            json!({
                "id": id, "title": size, "option1": size, "option2": null, "option3": null,
                "sku": format!("L-{}-{size}", self.number), "price": format!("{price}.00"),
                "compare_at_price": null, "available": self.in_stock, "featured_image": null,
                "grams": 0, "updated_at": fastrand::u64(..),
            })
        });
        json!({
            "id": self.number, "title": format!("Lamp {}", self.number), "vendor": self.brand,
            "handle": format!("lamp-{}", self.number), "product_type": "Lamps", "tags": [],
            "body_html": null, "variants": variants,
            "options": [{"name": "Size", "position": 1, "values": ["Small", "Large"]}],
            "images": [{"src": format!("https://pictures.example/{}.jpg", self.number), "width": 800}],
        })
    }

    fn for_woocommerce(&self) -> Value {
        let listed = self.sizes().map(|(id, size, _)| {
            json!({"id": id, "attributes": [{"name": "Size", "value": size.to_lowercase()}]})
        });
        let terms =
            ["Small", "Large"].map(|size| json!({"name": size, "slug": size.to_lowercase()}));
        let mut product = self.entry(self.number, "variable", self.price);
        product["brands"] = json!([{"id": 1, "name": self.brand}]);
        product["attributes"] = json!([{"name": "Size", "has_variations": true, "terms": terms}]);
        product["variations"] = json!(listed);
        product
    }

    fn variations(&self) -> [Value; 2] {
        self.sizes().map(|(id, _, price)| {
            let mut variation = self.entry(id, "variation", price);
            variation["parent"] = self.number.into();
            variation
        })
    }

    fn entry(&self, id: u64, kind: &str, price: u64) -> Value {
        let cents = (100 * price).to_string();
        json!({
            "id": id, "name": format!("Lamp {}", self.number), "type": kind, "parent": 0,
            "permalink": format!("https://lamps.example/?p={id}"), "sku": "", "images": [],
            "attributes": [], "variations": [], "is_in_stock": self.in_stock,
            "prices": {
                "price": cents, "regular_price": cents, "sale_price": cents, "price_range": null,
                "currency_code": "GBP", "currency_minor_unit": 2,
            },
        })
    }
}
