//! Web addresses.

use url::Url;

/// Whether a browser would fetch it, rather than run it or hand it to another program.
pub fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// A whole `http` or `https` address.
pub fn parse(address: &str) -> Option<Url> {
    Url::parse(address).ok().filter(is_web)
}

/// An address as people type it, perhaps without "https://".
pub fn complete(typed: &str) -> Option<Url> {
    let typed = typed.trim();
    if typed.contains("://") { parse(typed) } else { parse(&format!("https://{typed}")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_web_addresses_pass() {
        assert_eq!(complete(" shop.example/en").unwrap().as_str(), "https://shop.example/en");
        for address in ["javascript:alert(1)", "ftp://shop.example", "https://", ""] {
            assert_eq!((parse(address), complete(address)), (None, None), "{address}");
        }
    }
}
