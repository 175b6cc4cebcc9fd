//! Keeps a server's address from reaching into the network that the bot runs in.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::SourceError;

/// The blocks that IANA does not list as globally reachable, with multicast, and the address at
/// which Azure serves its own machines. Each is its first address and the length of its prefix.
const CLOSED_V4: [([u8; 4], u32); 15] = [
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([168, 63, 129, 16], 32),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

/// Which addresses may be connected to. As the client's resolver it hands over only those, so a
/// name cannot be checked with one address and then connected to with another.
#[derive(Clone, Copy)]
pub struct Guard(pub fn(IpAddr) -> bool);

pub fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => CLOSED_V4.iter().all(|&(first, prefix)| {
            (address.to_bits() ^ u32::from_be_bytes(first)).leading_zeros() < prefix
        }),
        IpAddr::V6(address) => match address.segments() {
            // NAT64, which leads to the IPv4 address at its end.
            [0x64, 0xff9b, 0, 0, 0, 0, ..] => {
                is_public(Ipv4Addr::from_bits(address.to_bits() as u32).into())
            }
            // Tunnels, and blocks for protocols and documentation.
            [0x2001, ..0x200 | 0xdb8, ..] | [0x2002 | 0x3fff, ..] => false,
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

impl Guard {
    /// A host in digits never comes to the resolver.
    pub fn check(self, url: &Url) -> Result<(), SourceError> {
        let is_allowed = match url.host() {
            Some(Host::Ipv4(address)) => self.0(address.into()),
            Some(Host::Ipv6(address)) => self.0(address.into()),
            Some(Host::Domain(_)) | None => true,
        };
        if is_allowed { Ok(()) } else { Err(SourceError::NotPublic) }
    }
}

impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let Self(allows) = *self;
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let allowed: Vec<SocketAddr> = found.filter(|found| allows(found.ip())).collect();
            if allowed.is_empty() {
                return Err(SourceError::NotPublic.into());
            }
            Ok(Box::new(allowed.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(host: &str) -> bool {
        Guard(is_public).check(&format!("http://{host}/").parse().unwrap()).is_ok()
    }

    #[test]
    fn no_spelling_of_an_address_that_is_not_public_passes() {
        let hosts = "127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0 10.255.255.255 172.16.0.0 \
            172.31.255.255 192.168.1.1 169.254.0.1 100.64.0.1 100.127.255.255 198.19.0.1 224.0.0.1 \
            255.255.255.255 [::] [::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::10.0.0.1] \
            [64:ff9b:1::1] [2002:a00:1::] [2001::1] [2001:db8::1] [fc00::1] [fe80::1] [ff02::1]";
        assert_eq!(hosts.split(' ').find(|host| passes(host)), None);
    }

    #[test]
    fn the_neighbours_of_closed_blocks_pass() {
        let hosts = "9.255.255.255 11.0.0.0 172.15.255.255 172.32.0.0 100.63.255.255 100.128.0.0 \
            223.255.255.255 [::ffff:11.0.0.1] [64:ff9b::11.0.0.1] [2001:200::1] [2a00::1]";
        assert_eq!(hosts.split(' ').find(|host| !passes(host)), None);
    }
}
