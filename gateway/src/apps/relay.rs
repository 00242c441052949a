//! Relay keys, which the gateway mints for pages that cannot get their own.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hyper::header::{AUTHORIZATION, HeaderValue};
use hyper::{Method, StatusCode};
use tokio::time::Instant;
use url::Url;

use crate::contract::{self, RelaySession};
use crate::net::{self, Body, Pool, SendError, dial};

const KEY_HOURS: &str = "168";
const MINT_TIME: Duration = Duration::from_secs(10);
const RENEW_AHEAD: Duration = Duration::from_secs(3600);
const RETRY: Duration = Duration::from_secs(15);

#[derive(Clone, PartialEq)]
pub struct Relay {
    base: Url,
    token: String,
}

/// One window's key for one app.
#[derive(Default)]
pub struct Key {
    pub session: Option<RelaySession>,
    pub fault: Option<String>,
    pub is_minting: bool,
    /// When to mint again. `None` until the first attempt.
    pub due: Option<Instant>,
}

impl Key {
    pub fn accept(&mut self, minted: Result<RelaySession, String>) {
        self.is_minting = false;
        self.due = Some(Instant::now() + minted.as_ref().map_or(RETRY, |session| renew_after(session.expires)));
        self.fault = minted.as_ref().err().cloned();
        self.session = minted.ok().or(self.session.take());
    }
}

/// How long a key with this expiry can be left alone.
pub fn renew_after(expires: f64) -> Duration {
    let left = time_left(expires);
    (left - RENEW_AHEAD.min(left / 2)).max(Duration::from_secs(1))
}

pub fn time_left(expires: f64) -> Duration {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    // Capped so that a page's wild figure cannot overflow a deadline.
    Duration::from_millis(expires as u64).saturating_sub(now).min(Duration::from_secs(365 * 86_400))
}

impl Relay {
    pub fn new(url: &str, token: &str) -> Result<Self, String> {
        let base = net::parse_web_url(url).map_err(|cause| format!("as to craft.relayUrl, {cause}"))?;
        HeaderValue::from_str(token).map_err(|_| "its token has characters that no header can hold")?;
        Ok(Self { base, token: token.to_owned() })
    }

    pub async fn mint(&self, app: &str) -> Result<RelaySession, String> {
        let minted = tokio::time::timeout(MINT_TIME, self.ask(app)).await;
        minted.unwrap_or_else(|_| Err(format!("{} did not answer within 10 s", dial::authority(&self.base))))
    }

    async fn ask(&self, app: &str) -> Result<RelaySession, String> {
        let mut url = self.base.clone();
        url.set_path(&format!("{}/mint", self.base.path().trim_end_matches('/')));
        url.query_pairs_mut().clear().append_pair("app", app).append_pair("hours", KEY_HOURS);
        // The token may be either of the relay's two kinds of secret.
        let request = dial::request(Method::POST, &url).header(AUTHORIZATION, format!("Bearer {}", self.token));
        let request = request.header("x-gateway-secret", &self.token).header("content-length", 0).body(Body::default());
        let sent =
            Pool::default().send(request.map_err(|error| error.to_string())?, async || dial::dial(&url).await).await;
        let mut reply = sent.map_err(|error| match error {
            SendError::NotSent(cause) => format!("{cause:#}"),
            SendError::Lost => "the relay closed the connection".into(),
        })?;
        match reply.status {
            StatusCode::OK => {}
            StatusCode::NOT_FOUND => {
                return Err(format!(
                    "it answered 404, so the relay token or address is wrong, or it does not serve {app}"
                ));
            }
            status => return Err(format!("it answered HTTP {status}")),
        }
        let body = reply.read(16 * 1024).await.ok().and_then(|body| serde_json::from_slice(&body).ok());
        contract::read(&body.unwrap_or_default()).map_err(|cause| format!("its answer is not a key ({cause})"))
    }
}
