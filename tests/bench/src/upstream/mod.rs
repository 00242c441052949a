//! The stand-in upstream: an old-era Streamable HTTP server with sessions and plain JSON replies.
//!
//! It shares the cores with the subject, so it does as little as it can: big replies are rendered once and never copied.

pub mod tools;

use std::{
    io::{BufRead, BufReader},
    net::Ipv4Addr,
    process::{Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};
use bytes::{Buf, Bytes, buf::Chain};
use http_body_util::{BodyExt, Full};
use hyper::{Method, Request, Response, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use self::tools::{APPS, ECHO, IMAGE, MERGED, MERGED_LIST, RENDER};
use crate::{
    interfaces::http::{REVISION, SESSION_HEADER},
    process::Process,
};

/// The part of a reply that differs each time, then the part that is shared.
type Body = Chain<Bytes, &'static [u8]>;

static SESSIONS: AtomicU64 = AtomicU64::new(0);
static LIST_END: LazyLock<String> = LazyLock::new(|| format!("{}}}}}", json!(tools::list(""))));
static MERGED_LIST_END: LazyLock<String> = LazyLock::new(|| format!("{}}}}}", json!(*MERGED_LIST)));
static IMAGE_END: LazyLock<String> =
    LazyLock::new(|| format!(r#",{{"type":"image","mimeType":"image/png","data":"{}"}}]}}}}"#, *IMAGE));

/// The stand-in, running in a process of its own.
pub struct Upstream {
    pub port: u16,
    _process: Process,
}

impl Upstream {
    pub fn start() -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        let mut process = Process::spawn(command.arg("--serve-upstream").stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let mut port = String::new();
        BufReader::new(process.0.stdout.take().expect("stdout is piped")).read_line(&mut port)?;
        Ok(Self { port: port.trim().parse().context("the stand-in upstream did not start")?, _process: process })
    }

    pub fn path(app: &str) -> String {
        format!("/{app}/mcp")
    }

    pub fn url(&self, app: &str) -> String {
        format!("http://127.0.0.1:{}{}", self.port, Self::path(app))
    }
}

/// Prints its port, and serves until stdin closes.
pub async fn serve() -> Result<()> {
    for shared in [&LIST_END, &MERGED_LIST_END, &IMAGE_END] {
        LazyLock::force(shared);
    }
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    println!("{}", listener.local_addr()?.port());
    std::thread::spawn(|| {
        std::io::stdin().lines().for_each(drop);
        std::process::exit(0)
    });
    loop {
        let (stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service_fn(respond)));
    }
}

async fn respond(request: Request<Incoming>) -> Result<Response<Full<Body>>> {
    let (head, incoming) = request.into_parts();
    let message: Value = serde_json::from_slice(&incoming.collect().await?.to_bytes()).unwrap_or_default();
    let empty = |status: u16| Ok(Response::builder().status(status).body(Full::default())?);
    let app = head.uri.path().split('/').nth(1).unwrap_or_default();
    if app != MERGED && !APPS.contains(&app) {
        return empty(404);
    }
    if head.method != Method::POST {
        return empty(405);
    }
    let mut response = Response::builder().header("content-type", "application/json");
    if message["method"] == "initialize" {
        response = response.header(SESSION_HEADER, SESSIONS.fetch_add(1, Relaxed));
    } else {
        let Some(session) = head.headers.get(SESSION_HEADER) else { return empty(400) };
        if !session.to_str()?.parse().is_ok_and(|number: u64| number < SESSIONS.load(Relaxed)) {
            return empty(404);
        }
    }
    if message["id"].is_null() {
        return empty(202);
    }
    let (start, end) = answer(app, &message);
    let start = format!(r#"{{"jsonrpc":"2.0","id":{},{start}"#, message["id"]);
    Ok(response.body(Full::new(Bytes::from(start).chain(end.as_bytes())))?)
}

/// What follows the id in a reply, in the two parts of a `Body`.
fn answer(app: &str, message: &Value) -> (String, &'static str) {
    let error = |code: i32, text: &str| (format!(r#""error":{}"#, json!({"code": code, "message": text})), "}");
    match message["method"].as_str().unwrap_or_default() {
        "initialize" => {
            let server = json!({"name": app, "version": "0"});
            let result = json!({"protocolVersion": REVISION, "capabilities": {"tools": {}}, "serverInfo": server});
            (format!(r#""result":{result}"#), "}")
        }
        "ping" => (r#""result":{}"#.to_owned(), "}"),
        "tools/list" => (r#""result":{"tools":"#.to_owned(), if app == MERGED { &MERGED_LIST_END } else { &LIST_END }),
        "tools/call" => {
            let name = message["params"]["name"].as_str().unwrap_or_default();
            let (app, tool) = if app == MERGED { name.split_once('_').unwrap_or_default() } else { (app, name) };
            let text = message["params"]["arguments"]["text"].as_str().unwrap_or_default();
            let text = Value::from(format!("{app}:{text}"));
            let start = format!(r#""result":{{"content":[{{"type":"text","text":{text}}}"#);
            match tool {
                ECHO => (start, "]}}"),
                RENDER => (start, &IMAGE_END),
                _ => error(-32602, "This tool is only for listing"),
            }
        }
        _ => error(-32601, "Method not found"),
    }
}
