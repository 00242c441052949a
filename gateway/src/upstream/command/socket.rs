//! The control socket: where an app's CLI reaches its page. `schema/socket.schema.json` describes it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::json;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{Launch, owner};
use crate::contract::{
    self, Members, RawObject, RawValue, SocketChallenge, SocketCredentials, SocketReply, SocketRequest,
};
use crate::limits;
use crate::mcp::message;
use crate::net::Parts;
use crate::net::lines::{Line, Lines, write_line};
use crate::net::serve::bind_loopback;
use crate::server::access::{same_secret, sign};
use crate::text::random_hex;
use crate::upstream::handshake::expect_result;
use crate::upstream::peer::{Peer, Request};

const CONNECTIONS: usize = 32;
const REQUESTS_AT_ONCE: usize = 256;
const AUTH_TIME: Duration = Duration::from_secs(10);
const AUTH_BYTES: u64 = 4096;

thread_local!(static PORTS: RefCell<BTreeSet<u16>> = RefCell::default());

pub fn is_control_port(port: u16) -> bool {
    PORTS.with_borrow(|ports| ports.contains(&port))
}

pub struct Socket<'a> {
    listener: TcpListener,
    port: u16,
    token: String,
    token_file: Option<NamedTempFile>,
    launch: &'a Launch,
    page: &'a Peer,
}

/// How far one connection has come in proving itself.
#[derive(Default)]
struct Proof {
    is_given: bool,
    expected: Option<String>,
}

impl Drop for Socket<'_> {
    fn drop(&mut self) {
        _ = PORTS.try_with(|ports| ports.borrow_mut().remove(&self.port));
    }
}

impl<'a> Socket<'a> {
    pub fn open(launch: &'a Launch, page: &'a Peer) -> Result<Self> {
        let listener = bind_loopback(0).context("cannot open its control socket")?;
        let token = random_hex::<32>();
        let write_token = || {
            let mut file = NamedTempFile::with_prefix("craft-control-")?;
            file.write_all(token.as_bytes()).map(|()| file)
        };
        let token_file =
            launch.command.mentions("{tokenFile}").then(write_token).transpose().context("cannot write its token")?;
        let port = listener.local_addr()?.port();
        PORTS.with_borrow_mut(|ports| ports.insert(port));
        Ok(Self { port, listener, token, token_file, launch, page })
    }

    pub fn fill(&self, text: &str, with_token: bool) -> String {
        let file = self.token_file.as_ref().map(|file| file.path().to_string_lossy()).unwrap_or_default();
        let text = text.replace("{port}", &self.port.to_string()).replace("{tokenFile}", &file);
        if with_token { text.replace("{token}", &self.token) } else { text }
    }

    pub async fn serve(&self, child: u32) {
        let mut connections = FuturesUnordered::new();
        loop {
            tokio::select! {
                Some(_) = connections.next() => {}
                accepted = self.listener.accept(), if connections.len() < CONNECTIONS => match accepted {
                    Ok((stream, _)) => connections.push(self.converse(stream, child)),
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                },
            }
        }
    }

    async fn converse(&self, stream: TcpStream, child: u32) -> Option<()> {
        stream.set_nodelay(true).ok()?;
        let (their_port, our_port) = (stream.peer_addr().ok()?.port(), self.port);
        let (reader, mut writer) = stream.into_split();
        let mut reader = BufReader::new(reader);
        let command = &self.launch.command;
        let mut proof = Proof::default();
        if command.takes_token() && !command.is_token_optional {
            timeout(AUTH_TIME, self.authenticate(&mut reader, &mut writer, &mut proof)).await.ok()??;
        } else if !tokio::task::spawn_blocking(move || owner::is_child(child, their_port, our_port)).await.ok()? {
            return write_line(&mut writer, failure(None, "this socket serves only the gateway's own child"))
                .await
                .ok();
        }

        // Reading and writing go on side by side, or two large messages could block each other.
        let (replies, mut to_write) = mpsc::channel(16);
        let write = async {
            while let Some(reply) = to_write.recv().await {
                write_line(&mut writer, reply).await.ok()?;
            }
            Some(())
        };
        let lines = futures_util::stream::unfold(Lines::new(reader), async |mut lines| {
            Some((lines.next().await.ok()??, lines))
        });
        let proof = std::cell::RefCell::new(proof);
        let answer = lines.for_each_concurrent(REQUESTS_AT_ONCE, async |line| {
            let reply = match line {
                Line::TooLong(id) => failure(
                    id.map(contract::RawId::into_value),
                    &format!("the request is over {}", limits::MESSAGE_LIMIT),
                ),
                Line::Whole(json) => match read(&json) {
                    Err(refusal) => refusal,
                    Ok(request) if is_auth(&request) => self.check(request, &mut proof.borrow_mut()),
                    Ok(request) => self.forward(request).await,
                },
            };
            _ = replies.send(reply).await;
        });
        tokio::select! { biased; () = answer => None, written = write => written }
    }

    /// A stranger gets one small line at a time, and the connection ends at its first mistake.
    async fn authenticate(
        &self,
        reader: &mut BufReader<OwnedReadHalf>,
        writer: &mut OwnedWriteHalf,
        proof: &mut Proof,
    ) -> Option<()> {
        while !proof.is_given {
            let mut line = Vec::new();
            (&mut *reader).take(AUTH_BYTES).read_until(b'\n', &mut line).await.ok()?;
            let reply = match read(&line.into()) {
                Ok(request) if is_auth(&request) => self.check(request, proof),
                other => {
                    proof.expected = None;
                    other.map_or_else(|refusal| refusal, |request| failure(request.id, "authentication required"))
                }
            };
            write_line(writer, reply).await.ok()?;
            (proof.is_given || proof.expected.is_some()).then_some(())?;
        }
        Some(())
    }

    fn check(&self, request: SocketRequest, proof: &mut Proof) -> Parts {
        let given: SocketCredentials = request.params.and_then(|params| params.parse().ok()).unwrap_or_default();
        let expected = proof.expected.take();
        if let ("auth.challenge", Some(client_nonce)) =
            (request.method.as_str(), given.client_nonce.filter(|nonce| nonce.len() == 64))
        {
            let server_nonce = random_hex::<32>();
            let of = |role| {
                sign(&self.token, &format!("{}-control-v1 {role}\n{client_nonce}\n{server_nonce}", self.launch.app))
            };
            let server_proof = of("server");
            proof.expected = Some(of("client"));
            return success(request.id, &SocketChallenge { server_nonce, server_proof });
        }
        let has_token = given.token.or(request.key).is_some_and(|token| same_secret(&token, &self.token));
        if has_token || given.proof.zip(expected).is_some_and(|(given, expected)| same_secret(&given, &expected)) {
            proof.is_given = true;
            return success(request.id, &json!({"authenticated": true}));
        }
        failure(request.id, "authentication failed")
    }

    async fn forward(&self, request: SocketRequest) -> Parts {
        if request.method == "craft.files" {
            return failure(request.id, "craft.files is not served on this socket");
        }
        let params = request.params.unwrap_or_else(|| RawValue::trusted("{}"));
        let params = Members::from([("method".into(), RawValue::of(&request.method)), ("params".into(), params)]);
        match expect_result(
            "the request",
            self.page.request(Request::new("craft/control", params, limits::CALL_SILENCE)).await,
        ) {
            Ok(reply) => with_id(request.id, &reply),
            Err(cause) => failure(request.id, &format!("the page did not answer: {cause}")),
        }
    }
}

fn is_auth(request: &SocketRequest) -> bool {
    matches!(request.method.as_str(), "auth" | "auth.challenge")
}

fn read(json: &Bytes) -> Result<SocketRequest, Parts> {
    contract::parse(json).map_err(|error| match error.is_data() {
        true => failure(
            message::salvage_id(json).map(contract::RawId::into_value),
            &message::explain::<SocketRequest>(json, &error),
        ),
        false => failure(None, "bad JSON"),
    })
}

fn success(id: Option<RawValue>, result: &impl serde::Serialize) -> Parts {
    with_id(id, &RawObject::of(&SocketReply { id: None, ok: true, result: Some(RawValue::of(result)), error: None }))
}

fn failure(id: Option<RawValue>, cause: &str) -> Parts {
    with_id(id, &RawObject::of(&SocketReply { id: None, ok: false, result: None, error: Some(cause.into()) }))
}

fn with_id(id: Option<RawValue>, reply: &RawObject) -> Parts {
    let id = id.as_ref().map_or("null".into(), |id| String::from_utf8_lossy(id.bytes()));
    let mut parts = Parts::default();
    message::write_with(&mut parts, &format!(r#""id":{id}"#), reply);
    parts
}
