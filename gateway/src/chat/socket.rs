//! `/chat`: who may come in, and one peer's frames. The MCP token lets a peer prompt, stop, clear and follow.
//! Only the window key lets it answer for the person.

use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::StatusCode;
use serde_json::Value;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::conversation::Conversation;
use super::feed::{Frame, Peer, frame};
use super::settings;
use crate::apps::workspace;
use crate::contract::{self, ChatError, ChatHello, ChatRequest, ChatUpdate, LinkCommand, TellCommand};
use crate::net::serve::{bind_loopback, serve};
use crate::net::websocket::{self, Socket};
use crate::net::{self, Request, Response};
use crate::server::{Gateway, access};

const PROTOCOL: &str = "craft-chat";
const TOKEN_PREFIX: &str = "craft-token.";
const FAREWELL_TIME: Duration = Duration::from_millis(500);
const MIRROR_OFF: &str =
    "The chat's mirror is switched off, by craft.chat.webSocket.enabled or `mirror` in config.toml.";

/// Takes a request that came in on `port`.
pub fn accept(gateway: &'static Gateway, request: Request, port: u16) -> Response {
    crate::apps::check_config(gateway);
    let (headers, mirror) = (request.headers(), settings::mirror(gateway));
    if let Err(cause) = access::check_source(headers, &access::hosts_on(port), &mirror.origins) {
        return net::respond_text(StatusCode::FORBIDDEN, cause);
    }
    let token = access::offered_secrets(headers, TOKEN_PREFIX).find(|token| gateway.accepts_token(token));
    let token = match (gateway.access.has_window_key(headers), token) {
        (true, _) => None,
        (false, Some(token)) if mirror.is_on => Some(token.to_owned()),
        (false, Some(_)) => return net::respond_text(StatusCode::FORBIDDEN, MIRROR_OFF),
        (false, None) => {
            let advice = "The token is missing or wrong. Send `Authorization: Bearer <token>`, or offer the subprotocols \
                `craft-chat` and `craft-token.<token>`; `craft-gateway token` prints it.";
            return net::respond_text(StatusCode::UNAUTHORIZED, advice);
        }
    };
    let protocol = access::subprotocols(headers).any(|offered| offered == PROTOCOL).then_some(PROTOCOL);
    let folder = net::query_value(request.uri(), "folder");
    websocket::accept(request, protocol, move |socket| run(gateway, socket, folder, token))
}

/// Serves the mirror on a port of its own, while the settings ask for one.
pub async fn keep_own_port(gateway: &'static Gateway) {
    let (mut port, mut _serving) = (None, None);
    loop {
        let changed = gateway.apps.changed.notified();
        let wanted = settings::mirror(gateway).port;
        if wanted != port {
            (port, _serving) = (wanted, wanted.and_then(|wanted| listen(gateway, wanted)));
        }
        changed.await;
    }
}

fn listen(gateway: &'static Gateway, port: u64) -> Option<DropGuard> {
    let bound = u16::try_from(port).map_err(std::io::Error::other).and_then(|port| Ok((bind_loopback(port)?, port)));
    let (listener, port) = bound
        .inspect_err(|error| {
            let text = format!("The chat's mirror cannot listen on port {port}: {error}. Choose another port.");
            tracing::warn!("{text}");
            let command = LinkCommand::TellCommand(TellCommand { text });
            gateway.apps.windows.borrow().iter().for_each(|window| window.send(&command));
        })
        .ok()?;
    let handler = move |request| std::future::ready(accept(gateway, request, port));
    let unwanted = CancellationToken::new();
    tokio::task::spawn_local(unwanted.clone().run_until_cancelled_owned(serve(
        listener,
        handler,
        gateway.life.closing(),
    )));
    Some(unwanted.drop_guard())
}

/// `token` is `None` for a window.
async fn run(gateway: &'static Gateway, mut socket: Socket, folder: Option<String>, token: Option<String>) {
    let _present = gateway.life.stay();
    let peer = Rc::new(Peer::new(token.is_none()));
    // A browser cannot read an HTTP refusal, so these come as a frame.
    let refusal = match join(gateway, folder.as_deref(), &peer) {
        Ok(conversation) => {
            let refusal = tokio::select! {
                biased;
                () = gateway.life.closing() => None,
                refusal = dismissal(gateway, token.as_deref()) => Some(refusal.to_owned()),
                () = converse(&mut socket, &conversation, &peer) => None,
            };
            conversation.leave(&peer);
            refusal
        }
        Err(refusal) => Some(refusal),
    };
    _ = timeout(FAREWELL_TIME, async {
        if let Some(refusal) = refusal {
            _ = socket.send(Message::Text(error(refusal, None))).await;
        }
        socket.close(None).await
    })
    .await;
}

fn join(gateway: &'static Gateway, folder: Option<&str>, peer: &Rc<Peer>) -> Result<Rc<Conversation>, String> {
    let conversation = gateway.chats.open(gateway, &settings::pick_folder(gateway, folder)?)?;
    let kinds = ["user.prompt", "session.stop", "session.clear"].into_iter();
    peer.send(frame(&ChatUpdate::ChatHello(ChatHello {
        server: "craft-gateway".into(),
        version: crate::version().into(),
        capabilities: kinds.chain(peer.is_person.then_some("permission.answer")).map(Into::into).collect(),
        folder: workspace::to_text(&conversation.folder),
    })));
    conversation.join(peer).map(|()| conversation)
}

/// Why a peer that was let in with this token may no longer stay.
fn lapse(gateway: &Gateway, token: Option<&str>) -> Option<&'static str> {
    let is_replaced = !gateway.accepts_token(token?);
    is_replaced
        .then_some("The token was replaced.")
        .or_else(|| (!settings::mirror(gateway).is_on).then_some(MIRROR_OFF))
}

async fn dismissal(gateway: &Gateway, token: Option<&str>) -> &'static str {
    loop {
        // Looked at whenever the peer's task wakes, and so before any frame is read or written.
        let mut changed = std::pin::pin!(gateway.apps.changed.notified());
        let look = std::future::poll_fn(|context| match lapse(gateway, token) {
            Some(cause) => std::task::Poll::Ready(Some(cause)),
            None => changed.as_mut().poll(context).map(|()| None),
        });
        if let Some(cause) = look.await {
            return cause;
        }
    }
}

async fn converse(socket: &mut Socket, conversation: &Rc<Conversation>, peer: &Peer) {
    let (mut sink, mut stream) = socket.split();
    let write = async {
        loop {
            let (frame, has_more) = peer.next().await;
            let message = Message::Text(frame);
            if if has_more { sink.feed(message).await } else { sink.send(message).await }.is_err() {
                return;
            }
        }
    };
    let read = async {
        while let Some(Ok(message)) = stream.next().await {
            if message.is_text() || message.is_binary() {
                let value: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
                if let Err(cause) = obey(conversation, peer, &value) {
                    let request_id = value["requestId"].as_str().map(Into::into);
                    conversation.send(peer, error(cause, request_id));
                }
            }
        }
    };
    tokio::select! {
        () = write => {}
        () = read => {}
    }
}

fn obey(conversation: &Rc<Conversation>, peer: &Peer, value: &Value) -> Result<(), String> {
    if !value.is_object() {
        return Err("A frame must be a JSON object.".into());
    }
    match contract::read_message(value).map_err(|cause| format!("The frame is malformed: {cause}."))? {
        Some(ChatRequest::PromptRequest(request)) => conversation.prompt(request, peer.is_person, None)?,
        Some(ChatRequest::InterruptRequest) => conversation.stop(),
        Some(ChatRequest::ClearRequest) => conversation.clear(),
        Some(ChatRequest::PermissionAnswer(answer)) if peer.is_person => {
            conversation.permissions.answer(conversation, answer)
        }
        Some(ChatRequest::PermissionAnswer(_)) => {
            return Err(
                "The MCP token cannot answer for the person. Answer in the chat of an editor or the workbench.".into(),
            );
        }
        None => {}
    }
    Ok(())
}

fn error(message: String, request_id: Option<String>) -> Frame {
    frame(&ChatUpdate::ChatError(ChatError { message, request_id }))
}
