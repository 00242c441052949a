//! The link: a window's WebSocket. `schema/link.schema.json` describes what crosses it.

mod chunks;
mod outbox;
mod reports;

use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

pub use self::chunks::Assembler;
pub use self::outbox::{Outbox, PageChannel};
pub use self::reports::Inbox;
use crate::contract::ByeReason;
use crate::net::websocket::{self, Socket};
use crate::net::{Request, Response};
use crate::server::Gateway;

pub const KEY_PREFIX: &str = "craft-key.";
const PROTOCOL: &str = "craft-link";
const FAREWELL_TIME: Duration = Duration::from_millis(500);

/// Takes an upgrade request whose key has been checked.
pub fn accept(gateway: &'static Gateway, request: Request) -> Response {
    websocket::accept(request, Some(PROTOCOL), move |socket| run(gateway, socket))
}

async fn run(gateway: &'static Gateway, socket: Socket) {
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
