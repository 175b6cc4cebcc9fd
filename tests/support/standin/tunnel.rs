//! An HTTPS proxy that plays `discord.com` itself and forwards nothing. serenity's rate limiter
//! ignores a REST proxy's base URL, so this is the way to test with the limiter on.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::Router;
use axum::response::{IntoResponse, Response};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};
use tokio_rustls::server::TlsStream;

pub struct Tunnel {
    listener: TcpListener,
    acceptor: TlsAcceptor,
    handshakes: JoinSet<io::Result<TlsStream<TcpStream>>>,
}

/// The tunnel, its URL, and its certificate authority as PEM.
pub async fn open() -> (Tunnel, String, String) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Discord stand-in");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let site = CertificateParams::new(["discord.com".to_owned()]).unwrap();
    let chain = vec![site.signed_by(&key, &authority).unwrap().der().clone()];
    #[expect(deprecated, reason = "loopback needs no post-quantum key exchange")]
    let provider = Arc::new(crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into())
        .unwrap();

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let acceptor = TlsAcceptor::from(Arc::new(config));
    (Tunnel { listener, acceptor, handshakes: JoinSet::new() }, url, authority.pem())
}

/// Adds the headers that the limiter learns from. They are generous, so that it keeps its books
/// without slowing a soak.
pub fn with_rate_limits(routes: Router) -> Router {
    routes.layer(axum::middleware::map_response(async |response: Response| {
        let reset = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64() + 1.0;
        let headers = [
            ("x-ratelimit-bucket", "stand-in"),
            ("x-ratelimit-limit", "1000"),
            ("x-ratelimit-remaining", "999"),
            ("x-ratelimit-reset", &format!("{reset:.3}")),
            ("x-ratelimit-reset-after", "1.000"),
        ];
        (headers, response).into_response()
    }))
}

impl axum::serve::Listener for Tunnel {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, Self::Addr) {
        loop {
            tokio::select! {
                (stream, _) = axum::serve::Listener::accept(&mut self.listener) => {
                    self.handshakes.spawn(handshake(stream, self.acceptor.clone()));
                }
                Some(done) = self.handshakes.join_next() => {
                    if let Ok(Ok(stream)) = done
                        && let Ok(peer) = stream.get_ref().0.peer_addr()
                    {
                        return (stream, peer);
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<Self::Addr> {
        self.listener.local_addr()
    }
}

async fn handshake(mut stream: TcpStream, tls: TlsAcceptor) -> io::Result<TlsStream<TcpStream>> {
    stream.set_nodelay(true)?;
    // The client sends nothing more until it is answered, so the buffer swallows no TLS.
    let mut reader = BufReader::new(&mut stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") && reader.read_line(&mut head).await? > 0 {}
    if !head.starts_with("CONNECT discord.com:443 ") {
        stream.write_all(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n").await?;
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    stream.write_all(b"HTTP/1.1 200 Connection established\r\n\r\n").await?;
    tls.accept(stream).await
}
