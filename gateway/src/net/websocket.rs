//! The server's side of a WebSocket upgrade.

use hyper::StatusCode;
use hyper::header::{HeaderValue, SEC_WEBSOCKET_PROTOCOL};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::{Body, Request, Response, respond_text};

const FRAME_BYTES: usize = 2 << 20;

pub type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// Answers the request, and gives the socket to `run` in a task of its own.
pub fn accept<F: Future<Output = ()>>(
    request: Request,
    protocol: Option<&'static str>,
    run: impl FnOnce(Socket) -> F + 'static,
) -> Response {
    let Ok(mut response) = create_response_with_body(&request, Body::default) else {
        return respond_text(StatusCode::BAD_REQUEST, format!("{} is a WebSocket.", request.uri().path()));
    };
    response.headers_mut().extend(protocol.map(|name| (SEC_WEBSOCKET_PROTOCOL, HeaderValue::from_static(name))));
    tokio::task::spawn_local(async move {
        if let Ok(upgraded) = hyper::upgrade::on(request).await {
            let config =
                WebSocketConfig::default().max_message_size(Some(FRAME_BYTES)).max_frame_size(Some(FRAME_BYTES));
            let config = config.read_buffer_size(32 * 1024);
            run(WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await).await;
        }
    });
    response
}
