//! A small client of the Chrome DevTools Protocol: JSON messages over two pipes, each ended by a NUL.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use crate::limits;
use crate::text::one_line;

const ANSWER_TIME: Duration = Duration::from_secs(60);
/// A page's largest message, with room for being escaped twice.
const MESSAGE_BYTES: u64 = 4 * limits::MESSAGE_BYTES as u64;

/// The session of commands and events that concern the whole browser.
pub const BROWSER: &str = "";

/// Takes an event's method and parameters.
type Listener = Rc<dyn Fn(&Cdp, &str, &Value)>;

pub struct Cdp {
    writer: RefCell<Option<PipeWriter>>,
    last_id: Cell<u64>,
    pending: RefCell<HashMap<u64, oneshot::Sender<Value>>>,
    listeners: RefCell<HashMap<String, Listener>>,
}

impl Cdp {
    pub fn start(reader: PipeReader, writer: PipeWriter) -> Rc<Self> {
        let (sender, mut messages) = mpsc::channel(16);
        std::thread::spawn(move || read(reader, &sender));
        let cdp = Rc::new(Self {
            writer: RefCell::new(Some(writer)),
            last_id: Cell::default(),
            pending: RefCell::default(),
            listeners: RefCell::default(),
        });
        let receiver = cdp.clone();
        tokio::task::spawn_local(async move {
            while let Some(message) = messages.recv().await {
                receiver.receive(message);
            }
            receiver.close();
        });
        cdp
    }

    pub fn is_open(&self) -> bool {
        self.writer.borrow().is_some()
    }

    pub fn close(&self) {
        self.writer.take();
        self.pending.take();
        self.listeners.take();
    }

    pub fn listen(&self, session: &str, listener: impl Fn(&Self, &str, &Value) + 'static) {
        self.listeners.borrow_mut().insert(session.to_owned(), Rc::new(listener));
    }

    /// Sends a command without waiting for its answer, which a page that hangs would withhold. Returns its id.
    pub fn send(&self, session: &str, method: &str, params: Value) -> u64 {
        self.last_id.update(|id| id + 1);
        let mut command = json!({"id": self.last_id.get(), "method": method, "params": params});
        if session != BROWSER {
            command["sessionId"] = session.into();
        }
        if let Some(writer) = self.writer.borrow_mut().as_mut() {
            // A broken pipe is noticed by the reader.
            _ = writer.write_all(format!("{command}\0").as_bytes());
        }
        self.last_id.get()
    }

    pub async fn call(&self, session: &str, method: &str, params: Value) -> Result<Value> {
        let (sender, answer) = oneshot::channel();
        let id = self.send(session, method, params);
        self.pending.borrow_mut().extend(Some((id, sender)).filter(|_| self.is_open()));
        let answer = tokio::time::timeout(ANSWER_TIME, answer).await.ok();
        let answer = answer.with_context(|| format!("the browser did not answer {method}"))?;
        let mut answer = answer.ok().context("the browser has ended")?;
        if let Some(cause) = answer["error"]["message"].as_str() {
            bail!("the browser refused {method}: {}", one_line(cause, 200));
        }
        Ok(answer["result"].take())
    }

    fn receive(&self, message: Value) {
        if let Some(id) = message["id"].as_u64() {
            _ = self.pending.borrow_mut().remove(&id).map(|sender| sender.send(message));
            return;
        }
        let listener = self.listeners.borrow().get(text(&message["sessionId"])).cloned();
        listener.inspect(|listener| listener(self, text(&message["method"]), &message["params"]));
    }
}

fn read(reader: PipeReader, messages: &mpsc::Sender<Value>) {
    let mut reader = BufReader::new(reader);
    loop {
        let mut bytes = Vec::new();
        if !reader.by_ref().take(MESSAGE_BYTES).read_until(0, &mut bytes).is_ok_and(|count| count > 0) {
            return;
        }
        // The pieces of one that is too large are no JSON, and are dropped.
        if let Ok(message) = serde_json::from_slice(&bytes[..bytes.len() - 1])
            && messages.blocking_send(message).is_err()
        {
            return;
        }
    }
}

/// A string member, or nothing if it is absent.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
