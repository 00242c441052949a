//! Opens one HTTP or HTTPS connection. Errors name the host at most: a URL's path may be a secret.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::header::{HOST, HeaderMap, HeaderValue, USER_AGENT};
use hyper::http::request::Builder;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::OnceCell;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use url::{Host, Position, Url};

use super::Sender;

/// A kept connection keeps its buffer, which one large answer would otherwise grow to 400 KiB.
const BUFFER_BYTES: usize = 128 * 1024;
const CONNECT_TIME: Duration = Duration::from_secs(10);
/// Windows takes two seconds to find a loopback port closed.
const IPV6_TIME: Duration = if cfg!(windows) { Duration::from_millis(100) } else { CONNECT_TIME };

/// Starts a request to `url`.
pub fn request(method: hyper::Method, url: &Url) -> Builder {
    request_with(method, url, HeaderMap::new())
}

pub fn request_with(method: hyper::Method, url: &Url, mut headers: HeaderMap) -> Builder {
    headers.entry(USER_AGENT).or_insert_with(|| HeaderValue::from_static(crate::product()));
    let mut builder = hyper::Request::builder().method(method).uri(&url[Position::BeforePath..Position::AfterQuery]);
    builder.headers_mut().into_iter().for_each(|own| *own = std::mem::take(&mut headers));
    builder.header(HOST, authority(url))
}

pub fn authority(url: &Url) -> &str {
    &url[Position::BeforeHost..Position::AfterPort]
}

pub async fn dial(url: &Url) -> Result<Sender> {
    let connected = tokio::time::timeout(CONNECT_TIME, connect(url)).await.context("no answer in 10 s");
    connected.flatten().with_context(|| format!("cannot connect to {}", authority(url)))
}

async fn connect(url: &Url) -> Result<Sender> {
    let (host, port) = (url.host().context("no host")?, url.port_or_known_default().context("no port")?);
    let name = host.to_string().trim_matches(['[', ']']).to_owned();
    let stream = match (super::proxy::tunnel(url).await?, host) {
        (Some(tunnel), _) => tunnel,
        // As in browsers, these names never go to a resolver, and a server on either family is found.
        (None, Host::Domain(_)) if super::is_loopback(url) => {
            match tokio::time::timeout(IPV6_TIME, TcpStream::connect((Ipv6Addr::LOCALHOST, port))).await {
                Ok(Ok(stream)) => stream,
                _ => TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?,
            }
        }
        (None, _) => TcpStream::connect((name.as_str(), port)).await?,
    };
    stream.set_nodelay(true)?;
    match url.scheme() {
        "https" => start(tls().await?.connect(name.try_into()?, stream).await?).await,
        _ => start(stream).await,
    }
}

async fn start(stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static) -> Result<Sender> {
    let (sender, connection) =
        hyper::client::conn::http1::Builder::new().max_buf_size(BUFFER_BYTES).handshake(TokioIo::new(stream)).await?;
    tokio::task::spawn_local(connection.with_upgrades());
    Ok(sender)
}

/// Reading the system's trust store takes tens of milliseconds, so it waits for the first HTTPS connection.
async fn tls() -> Result<&'static TlsConnector> {
    static CONNECTOR: OnceCell<TlsConnector> = OnceCell::const_new();
    let load = || {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[allow(
            deprecated,
            reason = "aws-lc would add post-quantum key exchange, at several times the size and build time"
        )]
        let builder = ClientConfig::builder_with_provider(ring::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().expect("ring has the default versions");
        Arc::new(builder.with_root_certificates(roots).with_no_client_auth()).into()
    };
    Ok(CONNECTOR.get_or_try_init(|| tokio::task::spawn_blocking(load)).await?)
}
