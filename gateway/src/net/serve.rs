//! The accept loop, for the gateway's own port and for sites.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

use super::crowd::{Crowd, Member};
use super::{ReadError, Request, Response, read_body, respond, respond_text};
use crate::limits;

/// Connections that clients abandon are closed after this long without a request.
const IDLE_TIME: Duration = Duration::from_secs(120);

pub fn bind_loopback(port: u16) -> io::Result<TcpListener> {
    // A shell allows 256 or 1,024 open files, and each running call takes two.
    _ = rlimit::increase_nofile_limit(4 * limits::CONNECTIONS as u64);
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
    let crowd = Rc::new(Crowd::default());
    let mut until = pin!(until);
    loop {
        let stream = tokio::select! {
            () = &mut until => break,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, _)) = stream.inspect_err(|error| tracing::warn!("cannot accept a connection: {error}")) else {
            // Most likely out of file descriptors, so idle connections give theirs up.
            crowd.thin_out();
            tokio::time::sleep(Duration::from_millis(200)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        tokio::task::spawn_local(converse(stream, handler, crowd.join(), closing.subscribe()));
    }
    drop(listener);
    closing.send_replace(());
    closing.closed().await;
}

/// Serves one connection. When it must make way or the server closes, a request that has arrived whole is
/// still answered.
async fn converse<F: Future<Output = Response> + 'static>(
    stream: impl AsyncRead + AsyncWrite + Send + 'static,
    handler: impl Fn(Request) -> F,
    member: Member,
    mut closing: watch::Receiver<()>,
) {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::CLIENT_STALL));
    let service = service_fn(|mut request: Request| {
        member.touch();
        request.extensions_mut().insert(member.dismissal().clone());
        handler(request).map(Ok::<_, Infallible>)
    });
    let mut options = http1::Builder::new();
    options.timer(TokioTimer::new()).header_read_timeout(IDLE_TIME).auto_date_header(false);
    let mut connection = pin!(options.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
    tokio::select! {
        biased;
        _ = &mut connection => return,
        _ = closing.changed() => {}
        () = member.dismissal().cancelled() => {}
    }
    // hyper would wait for the rest of a first request's headers.
    if member.was_used() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}

/// Reads a request's body, unless its client stalls or its connection must make way first.
pub async fn read_request(request: &mut Request, limit: usize) -> Result<Bytes, ReadError> {
    let dismissal: CancellationToken = request.extensions_mut().remove().expect("`converse` gives each request one");
    tokio::select! {
        biased;
        body = read_body(request.body_mut(), limit) => body,
        _ = tokio::time::timeout(limits::CLIENT_STALL, dismissal.cancelled()) => Err(ReadError::Cut),
    }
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

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;
    use tokio::time::Instant;

    use super::*;

    /// How long a connection is kept whose client sends this and then neither writes nor reads.
    async fn kept_for(sent: &str) -> u64 {
        let (mut client, server) = tokio::io::duplex(1024);
        client.write_all(sent.as_bytes()).await.unwrap();
        let (closing, began) = (watch::Sender::new(()), Instant::now());
        let handler = async |mut request| {
            let size = read_request(&mut request, 100).await.map_or(1, |_| 1 << 20);
            respond_text(StatusCode::OK, "x".repeat(size))
        };
        converse(server, handler, Rc::new(Crowd::default()).join(), closing.subscribe()).await;
        began.elapsed().as_secs()
    }

    #[tokio::test(start_paused = true)]
    async fn a_silent_connection_a_stalled_request_and_an_unread_answer_are_let_go() {
        assert_eq!(kept_for("GET / HT").await, 120);
        assert_eq!(kept_for("POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{").await, 600);
        assert_eq!(kept_for("GET / HTTP/1.1\r\n\r\n").await, 600);
    }
}
