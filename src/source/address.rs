//! A web address that may hold a secret.

use std::fmt;

use serde::{Deserialize, Serialize};
use url::Url;

use super::SourceError;
use crate::language::address;

const MAX_BYTES: usize = 2000;

/// Shows only its host, so that it cannot reach a log or a card by mistake.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Address(pub(super) Url);

impl Address {
    /// Reads an address as a person gives it, perhaps without "https://".
    pub fn parse(typed: &str) -> Result<Self, SourceError> {
        // Discord's users write <…> around a link to keep its preview away.
        let typed = typed.trim().trim_start_matches('<').trim_end_matches('>');
        let url = address::complete(typed).filter(|url| url.as_str().len() <= MAX_BYTES);
        url.map(Self).ok_or(SourceError::NotAnAddress)
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    /// Where a Google Sheet's share link gives its cells. Any other address stays as it is.
    pub(super) fn for_download(&self) -> Self {
        let path: Vec<_> = self.0.path_segments().into_iter().flatten().collect();
        let id = path.iter().skip_while(|&&part| part != "d").skip(1).copied();
        let (path, query) = match (path.first(), &id.collect::<Vec<_>>()[..]) {
            (Some(&"spreadsheets"), ["e", key, ..]) => (format!("e/{key}/pub"), "output"),
            (Some(&"spreadsheets"), [id, ..]) => (format!("{id}/export"), "format"),
            _ => return self.clone(),
        };
        let parameters = self.0.query().into_iter().chain(self.0.fragment());
        let mut parameters = parameters.flat_map(|part| part.split('&'));
        // Without a tab, the workbook has them all.
        let query = match parameters.find(|parameter| parameter.starts_with("gid=")) {
            Some(tab) => format!("{query}=csv&single=true&{tab}"),
            None => format!("{query}=xlsx"),
        };
        let has_format = self.0.query_pairs().any(|(name, _)| name == "format" || name == "output");
        let url = self.0.join(&format!("/spreadsheets/d/{path}?{query}"));
        url.ok().filter(|_| !has_format).map_or_else(|| self.clone(), Self)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.host())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_sheets_share_link_leads_to_its_cells() {
        for (shared, cells) in [
            ("d/ID/edit?usp=sharing", "d/ID/export?format=xlsx"),
            ("u/0/d/ID/edit#gid=7", "d/ID/export?format=csv&single=true&gid=7"),
            ("d/e/KEY/pubhtml?gid=7", "d/e/KEY/pub?output=csv&single=true&gid=7"),
            ("d/e/KEY/pub?output=tsv", "d/e/KEY/pub?output=tsv"),
        ] {
            let address =
                Address::parse(&format!("docs.google.com/spreadsheets/{shared}")).unwrap();
            let cells = format!("https://docs.google.com/spreadsheets/{cells}");
            assert_eq!(address.for_download().0.as_str(), cells);
        }
    }

    #[test]
    fn only_the_host_is_shown() {
        let address = Address::parse("<https://me:secret@a.example/secret?key=secret>").unwrap();
        assert_eq!(format!("{address:?}"), "a.example");
    }

    proptest! {
        #[test]
        fn any_text_is_a_web_address_or_refused(
            typed in "(file://|ftp://|http://|)[a-z.:@/ é]{0,8}(/spreadsheets/d/|)[a-z/?#=&%.]{0,12}",
        ) {
            if let Ok(address) = Address::parse(&typed) {
                prop_assert!(address::is_web(&address.0));
                prop_assert_eq!(address.for_download().0.origin(), address.0.origin());
            }
        }
    }
}
