//! Who may come in: the Host and Origin checks, and the two keys.

use std::cell::RefCell;

use anyhow::Result;
use hmac::{Hmac, KeyInit, Mac};
use hyper::HeaderMap;
use hyper::header::{AUTHORIZATION, HOST, ORIGIN, SEC_WEBSOCKET_PROTOCOL};
use subtle::ConstantTimeEq;
use url::Url;

use crate::apps::directory::settings_from_environment;
use crate::home::{Home, Secret};
use crate::link::KEY_PREFIX;
use crate::net::header_text;

pub struct Access {
    home: Home,
    hosts: [String; 2],
    token: RefCell<String>,
    is_token_fixed: bool,
    pub window_key: String,
}

impl Access {
    pub fn load(home: &Home, port: u16) -> Result<Self> {
        let fixed = settings_from_environment().mcp_token;
        Ok(Self {
            home: home.clone(),
            hosts: hosts_on(port),
            is_token_fixed: fixed.is_some(),
            token: RefCell::new(fixed.map_or_else(|| home.secret_or_new(Secret::McpToken), Ok)?),
            window_key: home.secret_or_new(Secret::WindowKey)?,
        })
    }

    pub fn token(&self) -> String {
        self.token.borrow().clone()
    }

    pub fn renew_token(&self) -> Result<()> {
        anyhow::ensure!(!self.is_token_fixed, "the token comes from CRAFT_MCP_TOKEN, so change it there");
        self.token.replace(self.home.renew(Secret::McpToken)?);
        Ok(())
    }

    pub fn check_source(&self, headers: &HeaderMap) -> Result<(), String> {
        check_source(headers, &self.hosts, &[])
    }

    pub fn is_token(&self, offered: &str) -> bool {
        same_secret(offered, &self.token.borrow())
    }

    pub fn has_window_key(&self, headers: &HeaderMap) -> bool {
        offered_secrets(headers, KEY_PREFIX).any(|key| same_secret(key, &self.window_key))
    }
}

pub fn hosts_on(port: u16) -> [String; 2] {
    [format!("127.0.0.1:{port}"), format!("localhost:{port}")]
}

/// The Host check stops DNS rebinding, and the Origin check stops every page but our own and those of `guests`.
pub fn check_source(headers: &HeaderMap, hosts: &[String], guests: &[String]) -> Result<(), String> {
    let is_ours = |host: &str| hosts.iter().any(|ours| ours.eq_ignore_ascii_case(host));
    if !header_text(headers, HOST).is_some_and(is_ours) {
        return Err(format!("The Host header must be {}.", hosts.join(" or ")));
    }
    let is_allowed = |origin: &str| {
        origin.strip_prefix("http://").is_some_and(is_ours)
            || guests.iter().any(|guest| guest.trim_end_matches('/').eq_ignore_ascii_case(origin))
    };
    match headers.get_all(ORIGIN).iter().all(|origin| origin.to_str().is_ok_and(is_allowed)) {
        true => Ok(()),
        false => Err("This Origin is not allowed: only the gateway's own pages may call it from a browser.".into()),
    }
}

pub fn subprotocols(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let lists = headers.get_all(SEC_WEBSOCKET_PROTOCOL).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}

/// Browsers cannot set a header on a WebSocket, so there a secret comes as a subprotocol that starts with `prefix`.
pub fn offered_secrets<'a>(headers: &'a HeaderMap, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    subprotocols(headers).filter_map(move |protocol| protocol.strip_prefix(prefix)).chain(bearer(headers))
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = header_text(headers, AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

pub fn same_secret(offered: &str, secret: &str) -> bool {
    !secret.is_empty() && offered.as_bytes().ct_eq(secret.as_bytes()).into()
}

/// Shows a client that the listener knows the window key. The port is in it, so that a program on another port
/// cannot fetch a proof from the real gateway and pass it on.
pub fn proof(window_key: &str, port: u16, nonce: &str) -> String {
    sign(window_key, &format!("craft-gateway {port} {nonce}"))
}

/// The hex HMAC-SHA256 of a text.
pub fn sign(key: &str, text: &str) -> String {
    let mut mac = Hmac::<sha2::Sha256>::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length");
    mac.update(text.as_bytes());
    hex::encode(mac.finalize().into_bytes())
}

pub fn local_url(port: u16, path: &str) -> Url {
    Url::parse(&format!("http://127.0.0.1:{port}{path}")).expect("our own paths are valid")
}
