//! `stdio`: carries MCP between a client's pipes and the gateway, which it starts and starts again as needed.
//! It holds no token on disk and no state but the session, so a restart costs only the calls that were running.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use bytes::Bytes;
use hyper::header::{ACCEPT, HeaderValue, USER_AGENT};
use hyper::{HeaderMap, Method, StatusCode};
use rmcp::model::ErrorData;
use tokio::sync::Mutex;
use tokio::task::{AbortHandle, spawn_local};
use tokio::time::{sleep, timeout};

use super::client::Client;
use super::mcp_client::{LOST, mcp_path};
use super::output::Output;
use super::start::find_or_start;
use crate::catalog::{ListKind, Listing};
use crate::contract::{Envelope, RawId, RequestMeta, RequestParams};
use crate::home::Home;
use crate::limits;
use crate::mcp::{Incoming, Revision, headers, message};
use crate::net::lines::{Line, Lines};
use crate::net::{self, Parts, ReadError, Reply, SendError};

const ATTEMPTS: usize = 3;
const RELINK_PAUSE: Duration = Duration::from_millis(250);
/// A client that has closed stdin may still be reading the answers to what it sent.
const LAST_ANSWERS: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// Which tools to list
    #[arg(long, value_enum, default_value_t)]
    tools: Listing,
    /// The folder that the agent works in [default: the current folder]
    #[arg(long, value_name = "DIR")]
    workspace: Option<String>,
}

struct Bridge {
    home: Home,
    path: String,
    /// Tells this client from others where there is no session.
    user_agent: HeaderValue,
    output: Output,
    gateway: Mutex<Option<Rc<(Client, String)>>>,
    session: RefCell<Option<HeaderValue>>,
    notices: Cell<Option<AbortHandle>>,
    running: RefCell<HashMap<RawId, AbortHandle>>,
}

pub async fn run(home: &Home, options: Options) -> Result<()> {
    // An editor with no folder open leaves its variable empty, or as it was written.
    if let Some(folder) = options.workspace.filter(|folder| !folder.is_empty() && !folder.starts_with("${")) {
        std::env::set_current_dir(&folder).with_context(|| format!("--workspace {folder} is not a folder"))?;
    }
    let bridge: &'static Bridge = Box::leak(Box::new(Bridge {
        home: home.clone(),
        path: mcp_path(options.tools),
        user_agent: format!("{} (stdio {})", crate::product(), std::process::id()).try_into()?,
        output: Output::new(),
        gateway: Mutex::default(),
        session: RefCell::default(),
        notices: Cell::default(),
        running: RefCell::default(),
    }));
    let mut lines = Lines::new(tokio::io::stdin());
    let (unanswered, mut all_answered) = tokio::sync::mpsc::channel::<()>(1);
    while let Some(line) = lines.next().await? {
        let json = match line {
            Line::Whole(json) => json,
            Line::TooLong(id) => {
                let cause = format!("Call not run: the request is over {}. Send less at once.", limits::MESSAGE_LIMIT);
                bridge
                    .output
                    .write(message::response(id.as_ref(), &message::refuse(ErrorData::invalid_request(cause, None))))
                    .await;
                continue;
            }
        };
        let message = Message::read(json);
        match (message.method.as_deref(), &message.id) {
            // What follows it needs the session that it brings.
            (Some("initialize"), _) => bridge.relay(&message).await,
            (Some("notifications/cancelled"), None) => bridge.cancel(message),
            (method, id) => {
                let waits = (method != Some("subscriptions/listen")).then(|| unanswered.clone());
                let id = id.clone().filter(|_| method.is_some());
                let task = spawn_local(async move {
                    let _waits = waits;
                    bridge.relay(&message).await;
                    message.id.and_then(|id| bridge.running.borrow_mut().remove(&id));
                });
                bridge.running.borrow_mut().extend(id.map(|id| (id, task.abort_handle())));
            }
        }
    }
    drop(unanswered);
    _ = timeout(LAST_ANSWERS, all_answered.recv()).await;
    bridge.output.finish().await;
    Ok(())
}

/// What the bridge needs to know of a client's message. One that it cannot read is the gateway's to refuse.
struct Message {
    json: Bytes,
    id: Option<RawId>,
    method: Option<String>,
    params: RequestParams,
    /// The revision in its `_meta`, which only the stateless era has.
    revision: Option<String>,
}

impl Message {
    fn read(json: Bytes) -> Self {
        let (id, method, params) = match message::read(&json) {
            Ok(Envelope { id, method, params, .. }) => (id, method, params),
            Err(_) => (message::salvage_id(&json), None, None),
        };
        let params: RequestParams = params.and_then(|params| params.parse().ok()).unwrap_or_default();
        let meta = params.meta.as_ref().and_then(|meta| meta.parse::<RequestMeta>().ok());
        Self { json, id, method, params, revision: meta.and_then(|meta| meta.io_modelcontextprotocol_protocol_version) }
    }

    fn headers(&self) -> HeaderMap {
        let mut headers = HeaderMap::new();
        let name = self.method.as_ref().and_then(|method| headers::name_of(method, &self.params));
        headers::add_for_post(
            &mut headers,
            self.revision.as_ref().map(|_| Revision::LATEST),
            self.method.as_deref(),
            name,
        );
        self.revision.as_ref().map(|revision| headers.insert(headers::REVISION, headers::encode(revision)));
        headers
    }

    /// Whether running it twice could do harm. A batch may hold a call.
    fn has_effects(&self) -> bool {
        self.method.as_deref().is_none_or(|method| method == "tools/call")
    }
}

impl Bridge {
    async fn relay(&'static self, message: &Message) {
        if message.method.as_deref() == Some("subscriptions/listen") {
            return self.keep_listening(Some(message)).await;
        }
        let mut failure = LOST.to_owned();
        for _ in 0..ATTEMPTS {
            match self.send(Method::POST, message.headers(), message.json.clone().into(), true).await {
                Ok(reply) => {
                    if self.pass_on(message, reply).await {
                        return;
                    }
                }
                Err(SendError::NotSent(cause)) => {
                    failure = format!("Call not run: {cause:#}. `craft-gateway doctor` checks the set-up.");
                    break;
                }
                Err(SendError::Lost) => {}
            }
            if message.has_effects() {
                break;
            }
        }
        let answer = match message.method.as_deref() {
            Some("tools/call") => Ok(message::error_result(failure)),
            _ => message::refuse(ErrorData::internal_error(failure, None)),
        };
        if message.id.is_some() || message.method.is_none() {
            let id = message.id.as_ref();
            let response = match &answer {
                Ok(result) if message.revision.is_some() => {
                    message::response_with(id, r#""resultType":"complete""#, result)
                }
                _ => message::response(id, &answer),
            };
            self.output.write(response).await;
        }
    }

    /// Returns whether the reply came to its end.
    async fn pass_on(&'static self, message: &Message, reply: Reply) -> bool {
        let session = reply.headers.get(headers::SESSION).cloned();
        let mut incoming = Incoming::new(reply);
        loop {
            match incoming.next().await {
                Ok(Some(json)) => self.output.write(json.into()).await,
                Ok(None) => break,
                Err(_) => return false,
            }
        }
        if session.is_some() && message.method.as_deref() == Some("initialize") {
            self.session.replace(session);
            let earlier = self.notices.replace(Some(spawn_local(self.keep_listening(None)).abort_handle()));
            earlier.inspect(AbortHandle::abort);
        }
        true
    }

    /// Dropping the request cancels it in the stateless era, and in the older one unless it has reached its app.
    fn cancel(&'static self, message: Message) {
        let running = message.params.request_id.as_ref().and_then(|id| self.running.borrow_mut().remove(id));
        running.inspect(AbortHandle::abort);
        if self.session.borrow().is_some() {
            spawn_local(async move { self.relay(&message).await });
        }
    }

    /// Holds the stream of list changes open across restarts: the session's, or the one that `listen` asks for.
    async fn keep_listening(&self, listen: Option<&Message>) {
        let mut is_acknowledged = false;
        // A gateway that ended its streams in good order was stopped on purpose, and stays so until it is needed.
        let mut may_start = true;
        loop {
            let opened = match listen {
                Some(listen) => self.send(Method::POST, listen.headers(), listen.json.clone().into(), may_start).await,
                None => {
                    let headers = HeaderMap::from_iter([(ACCEPT, HeaderValue::from_static(net::EVENT_STREAM))]);
                    self.send(Method::GET, headers, Parts::default(), may_start).await
                }
            };
            match opened.map(Incoming::new) {
                Ok(mut refusal) if refusal.events.is_none() => {
                    if let (Some(_), Ok(Some(json))) = (listen, refusal.next().await) {
                        self.output.write(json.into()).await;
                    }
                    return;
                }
                Ok(incoming) => may_start = self.pass_notices(incoming, listen, &mut is_acknowledged).await.is_err(),
                Err(_) => {
                    may_start = false;
                    sleep(RELINK_PAUSE).await;
                }
            }
            sleep(RELINK_PAUSE / 10).await;
        }
    }

    async fn pass_notices(
        &self,
        mut incoming: Incoming,
        listen: Option<&Message>,
        is_acknowledged: &mut bool,
    ) -> Result<(), ReadError> {
        while let Some(json) = incoming.next().await? {
            let Ok(Envelope { method: Some(method), .. }) = message::read(&json) else { continue };
            match listen {
                // To the client it is still the first stream, during which anything may have changed.
                Some(listen) if method.ends_with("/acknowledged") && std::mem::replace(is_acknowledged, true) => {
                    let (id, filter) = (listen.id.as_ref(), listen.params.notifications.clone().unwrap_or_default());
                    for kind in ListKind::wanted(&filter) {
                        self.output
                            .write(message::notification(kind.notice(), &message::subscription_params(id)))
                            .await;
                    }
                }
                _ => self.output.write(json.into()).await,
            }
        }
        Ok(())
    }

    /// Sends again, to a new gateway or with a new token, only what the last one provably never took.
    async fn send(
        &self,
        method: Method,
        mut headers: HeaderMap,
        body: Parts,
        may_start: bool,
    ) -> Result<Reply, SendError> {
        headers.insert(USER_AGENT, self.user_agent.clone());
        if !headers.contains_key(headers::REVISION) {
            headers.extend(self.session.borrow().clone().map(|session| (headers::SESSION, session)));
        }
        let mut failure = anyhow::anyhow!("the gateway refuses its own token");
        let mut stale = None;
        for _ in 0..ATTEMPTS {
            let gateway = match self.gateway(stale.take(), may_start).await {
                Ok(gateway) => gateway,
                Err(error) if error.is::<super::client::Gone>() => continue,
                Err(error) => return Err(SendError::NotSent(error)),
            };
            match gateway.0.send(method.clone(), &self.path, &gateway.1, headers.clone(), body.clone()).await {
                Ok(reply) if reply.status == StatusCode::UNAUTHORIZED => {}
                Err(SendError::NotSent(cause)) => failure = cause,
                outcome => return outcome,
            }
            stale = Some(gateway);
        }
        Err(SendError::NotSent(failure))
    }

    /// The gateway and its token, found afresh if the one at hand is `stale`.
    async fn gateway(&self, stale: Option<Rc<(Client, String)>>, may_start: bool) -> Result<Rc<(Client, String)>> {
        let mut current = self.gateway.lock().await;
        current.take_if(|current| stale.is_some_and(|stale| Rc::ptr_eq(current, &stale)));
        if let Some(current) = &*current {
            return Ok(current.clone());
        }
        let client =
            if may_start { find_or_start(&self.home, None).await? } else { Client::require(&self.home).await? };
        let token = client.token_for_agent().await?;
        Ok(current.insert(Rc::new((client, token))).clone())
    }
}
