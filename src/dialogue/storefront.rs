//! What a shop's owner adds to the way to a product, and how fresh its prices are.

use std::sync::atomic::{AtomicU64, Ordering};

use url::Url;

use super::{Card, Line, Time};
use crate::msg;

#[derive(Debug, Default)]
pub struct Storefront {
    discount_code: Option<String>,
    /// Such as `utm_source` and `discord`.
    tags: Vec<(String, String)>,
    /// A refresh that finds no change moves it on, in a catalog that shoppers are using.
    checked: AtomicU64,
}

impl Storefront {
    pub fn new(discount_code: Option<String>, tags: Vec<(String, String)>) -> Self {
        Self { discount_code, tags, checked: AtomicU64::new(0) }
    }

    /// Completes a card that presents a product.
    pub fn decorate<A>(&self, card: &mut Card<A>) {
        let thumbnails = card.thumbnails.iter_mut().flat_map(|thumbnail| &mut thumbnail.link);
        card.link.iter_mut().chain(thumbnails).for_each(|link| *link = self.link(link));
        card.links.iter_mut().for_each(|(_, link)| *link = self.cart_link(link));
        let code = self.discount_code.as_ref().map(|code| msg!("storefront-discount", code = code));
        let age = self.prices_checked().map(|time| Line::When(msg!("storefront-prices"), time));
        for line in code.map(Line::Text).into_iter().chain(age) {
            card.gap();
            card.body.push(line);
        }
    }

    /// When the prices were last fetched, for a catalog that has an address.
    pub fn prices_checked(&self) -> Option<Time> {
        Some(Time(self.checked.load(Ordering::Relaxed))).filter(|time| time.0 > 0)
    }

    pub fn note_prices_checked(&self, time: Time) {
        if self.prices_checked() < Some(time) {
            self.checked.fetch_max(time.0, Ordering::Relaxed);
        }
    }

    /// A product's link with the owner's tags.
    pub fn link(&self, address: &str) -> String {
        with_parameters(address, self.tags())
    }

    /// The same for a link to the cart, which takes the discount code too if the shop's system can.
    pub fn cart_link(&self, address: &str) -> String {
        let parameter = [("/cart/", "discount"), ("/checkout-link/", "coupon")]
            .into_iter()
            .find_map(|(path, parameter)| address.contains(path).then_some(parameter));
        with_parameters(
            address,
            parameter.zip(self.discount_code.as_deref()).into_iter().chain(self.tags()),
        )
    }

    fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// A parameter takes the place of any that has its name, as a feed's own `utm_source` may.
fn with_parameters<'a>(address: &str, added: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let added: Vec<_> = added.collect();
    let Some(mut url) = Url::parse(address).ok().filter(|_| !added.is_empty()) else {
        return address.into();
    };
    let is_kept = |pair: &&str| added.iter().all(|(name, _)| pair.split('=').next() != Some(name));
    let kept = itertools::join(url.query().unwrap_or_default().split('&').filter(is_kept), "&");
    url.set_query(Some(&kept));
    url.query_pairs_mut().extend_pairs(added);
    url.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_gain_the_tags_and_carts_the_code() {
        let tags = vec![("utm_source".into(), "our club".into())];
        let front = Storefront::new(Some("TEN%".into()), tags);
        assert_eq!(
            front.link("https://a.example/p?variant=1&utm_source=feed#top"),
            "https://a.example/p?variant=1&utm_source=our+club#top"
        );
        assert_eq!(
            front.cart_link("https://a.example/cart/1:1"),
            "https://a.example/cart/1:1?discount=TEN%25&utm_source=our+club"
        );
        assert_eq!(
            front.cart_link("https://a.example/checkout-link/?products=1:1"),
            "https://a.example/checkout-link/?products=1:1&coupon=TEN%25&utm_source=our+club"
        );
        assert_eq!(front.link(""), "");
        assert_eq!(Storefront::default().link("https://a.example"), "https://a.example");
    }
}
