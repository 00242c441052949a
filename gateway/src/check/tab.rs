//! A browser tab that frames the page from a parent at any origin. The parent's own request is answered here, so
//! nothing need listen at that origin.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use bytes::Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};
use url::Url;

use super::cdp::{BROWSER, Cdp, text};
use super::loading::Loading;
use crate::contract::{self, EmbedHello, EmbedWorkspace, PanelToPage, RelaySession};
use crate::text::random_hex;

const PARENT: &str = include_str!("parent.html");
const BINDING: &str = "craftCheckTell";
const BACKLOG: usize = 4096;
/// How long a page must keep quiet for that to count as its answer.
const QUIET_MS: u32 = 300;
const HANG_TIME: Duration = Duration::from_secs(10);
const HELLO_INTERVAL: Duration = Duration::from_secs(1);

pub enum Heard {
    Loaded,
    /// The browser will not show the page.
    Failed,
    /// A message, as JSON, and who got it.
    Message(Frame, Bytes),
    /// The target origin of a message. Only `targets.js` tells of these.
    Target(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Parent,
    /// Another frame, at the parent's origin.
    Sibling,
}

pub struct Tab {
    pub loading: Rc<RefCell<Loading>>,
    cdp: Rc<Cdp>,
    target: Value,
    session: String,
    heard: mpsc::Receiver<Heard>,
    next_hello: Option<Instant>,
}

impl Tab {
    /// `script` runs in every frame before the frame's own.
    pub async fn open(cdp: &Rc<Cdp>, parent: &Url, page: &Url, script: &str) -> Result<Self> {
        let target = cdp.call(BROWSER, "Target.createTarget", json!({"url": "about:blank"})).await?["targetId"].take();
        let attached = cdp.call(BROWSER, "Target.attachToTarget", json!({"targetId": target, "flatten": true})).await?;
        let session = text(&attached["sessionId"]).to_owned();
        let loading = Rc::new(RefCell::new(Loading::new(text(&target), page)));
        let (tell, heard) = mpsc::channel(BACKLOG);
        cdp.listen(&session, listener(session.clone(), loading.clone(), tell));
        let tab = Self { loading, cdp: cdp.clone(), target, session, heard, next_hello: None };

        let mut url = parent.join(&format!("/craft-check-{}", random_hex::<8>()))?;
        let patterns = json!([{"urlPattern": format!("{url}*")}]);
        let fragment = url::form_urlencoded::Serializer::new(String::new()).append_pair("page", page.as_str()).finish();
        url.set_fragment(Some(&fragment));
        let setup = [
            ("Page.enable", json!({})),
            ("Runtime.enable", json!({})),
            ("Network.enable", json!({})),
            ("Audits.enable", json!({})),
            ("Network.setCacheDisabled", json!({"cacheDisabled": true})),
            ("Runtime.addBinding", json!({"name": BINDING})),
            ("Page.addScriptToEvaluateOnNewDocument", json!({"source": script})),
            ("Fetch.enable", json!({"patterns": patterns})),
        ];
        futures_util::future::try_join_all(setup.map(|(method, params)| cdp.call(&tab.session, method, params)))
            .await?;
        let navigation = cdp.call(&tab.session, "Page.navigate", json!({"url": url.as_str()})).await?;
        let fault = text(&navigation["errorText"]);
        anyhow::ensure!(fault.is_empty(), "the browser cannot play the origin {}: {fault}", super::origin(parent));
        Ok(tab)
    }

    pub fn post(&self, from: Frame, json: &str) {
        let expression = format!("post({}, {})", from == Frame::Sibling, json!(json));
        self.cdp.send(&self.session, "Runtime.evaluate", json!({"expression": expression}));
    }

    pub fn post_mcp(&self, from: Frame, message: &str) {
        self.post(from, &format!(r#"{{"type":"craft-embed:mcp","message":{message}}}"#));
    }

    pub fn greet(&self, from: Frame, session: Option<RelaySession>) {
        let workspace = Some(EmbedWorkspace { id: "craft-check".into(), name: "check".into() });
        let hello = EmbedHello { direct: Some(true), workspace, session, files: None };
        self.post(from, &contract::to_json(&PanelToPage::EmbedHello(hello)));
    }

    /// `None` once the deadline has passed.
    pub async fn next(&mut self, deadline: Instant) -> Option<Heard> {
        // A page that floods would otherwise always have something ready.
        (Instant::now() < deadline).then_some(())?;
        timeout_at(deadline, self.heard.recv()).await.ok().flatten()
    }

    /// All that is heard in a short pause. The tab itself times it, so a busy machine cannot pass for a quiet page.
    pub async fn pause(&mut self) -> Vec<Heard> {
        let expression = format!("new Promise((resolve) => setTimeout(resolve, {QUIET_MS}))");
        let params = json!({"expression": expression, "awaitPromise": true});
        _ = timeout(HANG_TIME, self.cdp.call(&self.session, "Runtime.evaluate", params)).await;
        std::iter::from_fn(|| self.heard.try_recv().ok()).collect()
    }

    /// As `next`, while greeting the page as a panel does: at each load, and then each second.
    pub async fn next_greeting(&mut self, deadline: Instant) -> Option<Heard> {
        while Instant::now() < deadline && !self.heard.is_closed() {
            if self.next_hello.is_some_and(|due| due <= Instant::now()) {
                self.greet(Frame::Parent, None);
                self.next_hello = Some(Instant::now() + HELLO_INTERVAL);
            }
            if let Some(heard) = self.next(self.next_hello.map_or(deadline, |due| due.min(deadline))).await {
                if matches!(heard, Heard::Loaded) {
                    self.next_hello = Some(Instant::now());
                }
                return Some(heard);
            }
        }
        None
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.cdp.send(BROWSER, "Target.closeTarget", json!({"targetId": self.target}));
    }
}

fn listener(session: String, loading: Rc<RefCell<Loading>>, tell: mpsc::Sender<Heard>) -> impl Fn(&Cdp, &str, &Value) {
    move |cdp, method, event| match method {
        "Fetch.requestPaused" => {
            let response = json!({
                "requestId": event["requestId"],
                "responseCode": 200,
                "responseHeaders": [{"name": "Content-Type", "value": "text/html"}],
                "body": base64_simd::STANDARD.encode_to_string(PARENT),
            });
            cdp.send(&session, "Fetch.fulfillRequest", response);
        }
        "Page.javascriptDialogOpening" => {
            _ = cdp.send(&session, "Page.handleJavaScriptDialog", json!({"accept": false}))
        }
        "Runtime.bindingCalled" => _ = read(text(&event["payload"])).map(|heard| tell.try_send(heard)),
        _ => {
            let had_failed = loading.borrow().has_failed();
            loading.borrow_mut().see(method, event);
            if !had_failed && loading.borrow().has_failed() {
                _ = tell.try_send(Heard::Failed);
            }
        }
    }
}

fn read(payload: &str) -> Option<Heard> {
    let (kind, rest) = payload.split_once(' ')?;
    match kind {
        "load" => Some(Heard::Loaded),
        "parent" => Some(Heard::Message(Frame::Parent, rest.to_owned().into())),
        "sibling" => Some(Heard::Message(Frame::Sibling, rest.to_owned().into())),
        "target" => Some(Heard::Target(rest.to_owned())),
        _ => None,
    }
}
