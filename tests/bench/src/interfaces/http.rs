//! A minimal old-era Streamable HTTP client. Receiving and parsing are separate, so a scenario can time the first alone.

use std::{
    net::Ipv4Addr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Collected, Full};
use hyper::{
    HeaderMap, Method, Request, Uri,
    client::conn::http1::{self, SendRequest},
    http::response::Parts,
};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpStream;

pub const REVISION: &str = "2025-06-18";
pub const SESSION_HEADER: &str = "mcp-session-id";

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

pub struct Endpoint {
    pub port: u16,
    pub path: String,
    pub token: &'static str,
}

/// One keep-alive connection within an MCP session.
pub struct Client {
    port: u16,
    uri: Uri,
    headers: HeaderMap,
    sender: SendRequest<Full<Bytes>>,
}

/// A reply that has arrived in full, and has not been looked at.
pub struct Reply {
    /// From sending the request to the reply's last byte.
    pub took: Duration,
    id: u64,
    head: Parts,
    body: Collected<Bytes>,
}

impl Client {
    /// Connects and starts a session.
    pub async fn open(Endpoint { port, path, token }: &Endpoint) -> Result<Self> {
        let sender = connect(*port).await?;
        let mut headers = HeaderMap::new();
        headers.insert("host", format!("127.0.0.1:{port}").parse()?);
        headers.insert("authorization", format!("Bearer {token}").parse()?);
        headers.insert("accept", "application/json, text/event-stream".parse()?);
        headers.insert("content-type", "application/json".parse()?);
        let mut client = Self { port: *port, uri: path.parse()?, headers, sender };

        let identity = json!({"name": "bench", "version": "0"});
        let params = json!({"protocolVersion": REVISION, "capabilities": {}, "clientInfo": identity});
        let reply = client.request("initialize", &params.to_string()).await?;
        if let Some(session) = reply.head.headers.get(SESSION_HEADER) {
            client.headers.insert(SESSION_HEADER, session.clone());
        }
        let greeting = reply.result()?;
        let revision = greeting["protocolVersion"].as_str().context("initialize gave no protocol version")?;
        client.headers.insert("mcp-protocol-version", revision.parse()?);
        let (head, _) = client.post(r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#.to_owned()).await?;
        ensure!(head.status.is_success(), "notifications/initialized got HTTP {}", head.status);
        Ok(client)
    }

    /// One more connection in the same session.
    pub async fn another(&self) -> Result<Self> {
        let sender = connect(self.port).await?;
        Ok(Self { port: self.port, uri: self.uri.clone(), headers: self.headers.clone(), sender })
    }

    /// `params` is JSON text.
    pub async fn request(&mut self, method: &str, params: &str) -> Result<Reply> {
        let id = NEXT_ID.fetch_add(1, Relaxed);
        let message = format!(r#"{{"jsonrpc":"2.0","id":{id},"method":"{method}","params":{params}}}"#);
        let sent = Instant::now();
        let (head, body) = self.post(message).await?;
        Ok(Reply { took: sent.elapsed(), id, head, body })
    }

    async fn post(&mut self, message: String) -> Result<(Parts, Collected<Bytes>)> {
        let mut request = Request::builder().method(Method::POST).uri(self.uri.clone()).body(Full::from(message))?;
        *request.headers_mut() = self.headers.clone();
        self.sender.ready().await?;
        let (head, body) = self.sender.send_request(request).await?.into_parts();
        Ok((head, body.collect().await?))
    }
}

impl Reply {
    /// The JSON-RPC result, which must carry the request's id.
    pub fn result(self) -> Result<Value> {
        let body = self.body.to_bytes();
        let text = str::from_utf8(&body)?;
        ensure!(self.head.status == 200, "HTTP {}: {text:.300}", self.head.status);
        let kind = self.head.headers.get("content-type").context("the reply has no content type")?;
        let mut message: Value = if kind.as_bytes().starts_with(b"text/event-stream") {
            // Events without data, and notifications, may come first. Every subject writes a message on one line.
            let mut data = text.lines().rev().filter_map(|line| line.strip_prefix("data:"));
            serde_json::from_str(data.find(|data| !data.trim().is_empty()).context("the stream held no message")?)?
        } else {
            serde_json::from_str(text)?
        };
        ensure!(message["id"] == self.id && message["result"].is_object(), "request {} got {text:.300}", self.id);
        Ok(message["result"].take())
    }
}

async fn connect(port: u16) -> Result<SendRequest<Full<Bytes>>> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    stream.set_nodelay(true)?;
    let (sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender)
}

/// Turns a client to the stateless era, for calls with these `params`, and gives them in that era's form.
pub fn stateless(client: &mut Client, mut params: Value) -> Result<Value> {
    const NEWEST: &str = "2026-07-28";
    client.headers.remove(SESSION_HEADER);
    client.headers.insert("mcp-protocol-version", NEWEST.parse()?);
    client.headers.insert("mcp-method", "tools/call".parse()?);
    client.headers.insert("mcp-name", params["name"].as_str().context("a call needs a name")?.parse()?);
    params["_meta"] =
        json!({"io.modelcontextprotocol/protocolVersion": NEWEST, "io.modelcontextprotocol/clientCapabilities": {}});
    Ok(params)
}
