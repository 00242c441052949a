//! The accept loop, for the gateway's own port and for sites.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use super::{Request, Response, respond, respond_text};

/// Connections that clients abandon are closed after this long without a request.
const IDLE_TIME: Duration = Duration::from_secs(120);

pub fn bind_loopback(port: u16) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // On Windows this option would let another program share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((Ipv4Addr::LOCALHOST, port).into())?;
    socket.listen(1024)
}

/// Serves until `until` resolves, and then until the requests under way are answered.
pub async fn serve<F: Future<Output = Response> + 'static>(
    listener: TcpListener,
    handler: impl Fn(Request) -> F + Copy + 'static,
    until: impl Future<Output = ()>,
) {
    let (closing, _) = watch::channel(());
    let mut until = pin!(until);
    loop {
        let stream = tokio::select! {
            () = &mut until => break,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, _)) = stream.inspect_err(|error| tracing::warn!("cannot accept a connection: {error}")) else {
            // Most likely out of file descriptors, which only waiting can mend.
            tokio::time::sleep(Duration::from_millis(200)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let mut closing = closing.subscribe();
        tokio::task::spawn_local(async move {
            let service = service_fn(move |request| handler(request).map(Ok::<_, Infallible>));
            let mut options = http1::Builder::new();
            options.timer(TokioTimer::new()).header_read_timeout(IDLE_TIME).auto_date_header(false);
            let mut connection = pin!(options.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                biased;
                _ = &mut connection => {}
                _ = closing.changed() => {
                    connection.as_mut().graceful_shutdown();
                    _ = connection.await;
                }
            }
        });
    }
    drop(listener);
    closing.send_replace(());
    closing.closed().await;
}

/// Serves one of the pages built into the binary, given as paths and contents.
pub fn embedded_page(request: &Request, files: &[(&str, &'static str)], policy: &'static str) -> Response {
    let path = request.uri().path();
    let Some((_, content)) = files.iter().find(|(name, _)| *name == path) else {
        return respond_text(StatusCode::NOT_FOUND, "There is nothing at this path.");
    };
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return respond_text(StatusCode::METHOD_NOT_ALLOWED, "This path only takes GET.");
    }
    let content_type = match path.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    let mut response = respond(StatusCode::OK, content_type, *content);
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy)),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    response
}
