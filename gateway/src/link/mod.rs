//! The link: a window's WebSocket. `schema/link.schema.json` describes what crosses it.

mod chunks;
mod outbox;
mod reports;

use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::StatusCode;
use hyper::header::{HeaderValue, SEC_WEBSOCKET_PROTOCOL};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

pub use self::chunks::Assembler;
pub use self::outbox::{Outbox, PageChannel};
pub use self::reports::Inbox;
use crate::contract::ByeReason;
use crate::net::{self, Body, Request, Response};
use crate::server::Gateway;

pub const KEY_PREFIX: &str = "craft-key.";
const PROTOCOL: &str = "craft-link";
const FRAME_BYTES: usize = 2 << 20;
const FAREWELL_TIME: Duration = Duration::from_millis(500);

/// Takes an upgrade request whose key has been checked.
pub fn accept(gateway: &'static Gateway, request: Request) -> Response {
    let Ok(mut response) = create_response_with_body(&request, Body::default) else {
        return net::respond_text(StatusCode::BAD_REQUEST, "/link is a WebSocket.");
    };
    response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, HeaderValue::from_static(PROTOCOL));
    tokio::task::spawn_local(async move {
        if let Ok(upgraded) = hyper::upgrade::on(request).await {
            let config =
                WebSocketConfig::default().max_message_size(Some(FRAME_BYTES)).max_frame_size(Some(FRAME_BYTES));
            let config = config.read_buffer_size(32 * 1024);
            run(gateway, WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await)
                .await;
        }
    });
    response
}

async fn run(gateway: &'static Gateway, socket: WebSocketStream<TokioIo<Upgraded>>) {
    let _present = gateway.life.stay();
    let (mut sink, mut stream) = socket.split();
    let outbox = Rc::new(Outbox::new());
    let mut inbox = Inbox::new(gateway, outbox.clone());
    let write = async {
        while let Some(message) = outbox.next().await {
            if sink.send(message).await.is_err() {
                return;
            }
        }
        _ = sink.close().await;
    };
    let read = async {
        while let Some(Ok(message)) = stream.next().await {
            let taken = match message {
                Message::Text(text) => inbox.report(&text),
                Message::Binary(frame) => inbox.chunk(&frame),
                Message::Close(_) => return true,
                _ => Ok(()),
            };
            if let Err(fault) = taken {
                tracing::warn!("a window was turned away: {fault}");
                outbox.say_bye(ByeReason::Refused, &fault);
                tokio::time::sleep(FAREWELL_TIME).await;
                break;
            }
        }
        false
    };
    let farewell = async {
        match gateway.life.ended().await {
            Some(ByeReason::Upgrade) => outbox.say_bye(ByeReason::Upgrade, "A newer gateway is taking over."),
            Some(reason) => outbox.say_bye(reason, "The gateway was stopped."),
            None => outbox.close(),
        }
        tokio::time::sleep(FAREWELL_TIME).await;
    };
    let has_left = tokio::select! {
        has_left = read => has_left,
        () = write => false,
        () = farewell => false,
    };
    outbox.close();
    inbox.end(has_left);
    if has_left {
        // Sends the reply to the window's close frame, which it may be waiting for.
        _ = timeout(FAREWELL_TIME, sink.close()).await;
    }
}
