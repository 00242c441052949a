//! The keys that the gateway holds for one connection, and where they may go.
//!
//! There can be several, since clients may have different values of one variable. The first that has not been
//! rejected is used.

use std::cell::RefCell;
use std::rc::Rc;

use bytes::Bytes;
use hyper::StatusCode;
use serde::Serialize;
use tokio::sync::Mutex;

use super::{Entry, Key, MCP, keychain};
use crate::contract::{self, KeyBinding};
use crate::text::fingerprint;

const HELD: usize = 8;

pub struct Keys {
    name: String,
    pub binding: Option<KeyBinding>,
    held: RefCell<Vec<Rc<Key>>>,
    has_read_keychain: Mutex<bool>,
    keychain_fault: RefCell<Option<String>>,
}

/// Why no key can be sent.
pub enum Lack {
    Missing(String),
    Rejected(StatusCode),
}

/// The name that a key is stored and offered under. The origins are part of it, so that a binding which has been
/// edited finds no stored key.
pub fn slot(name: &str, binding: &KeyBinding) -> String {
    format!("{name}.{}", fingerprint(&format!("{} {}", binding.id, binding.origins.join(" ")), 32))
}

pub fn name_in(slot: &str) -> &str {
    slot.split_once('.').map_or(slot, |(name, _)| name)
}

impl Keys {
    pub fn new(name: &str, binding: Option<KeyBinding>) -> Self {
        Self {
            name: name.to_owned(),
            binding,
            held: RefCell::default(),
            has_read_keychain: Mutex::default(),
            keychain_fault: RefCell::default(),
        }
    }

    pub fn variable(&self) -> Option<&str> {
        self.binding.as_ref()?.variable.as_deref()
    }

    /// Returns whether it ends a lack.
    pub fn offer(&self, key: Rc<Key>) -> bool {
        let mut held = self.held.borrow_mut();
        if held.iter().any(|known| known.expose() == key.expose()) {
            return false;
        }
        let in_use = held.iter().position(|known| known.rejection(MCP).is_none());
        if held.len() == HELD {
            held.remove(usize::from(in_use == Some(0)));
        }
        held.push(key);
        in_use.is_none()
    }

    /// Asks the keychain, once, unless the key has come another way.
    pub async fn read_keychain(&self) {
        let Some(binding) = self.binding.as_ref().filter(|binding| binding.variable.is_none()) else { return };
        let mut has_read = self.has_read_keychain.lock().await;
        if !*has_read && self.held.borrow().is_empty() {
            match keychain::read(slot(&self.name, binding)).await.and_then(|text| Key::parse(&text)) {
                Ok(key) => _ = self.offer(key),
                Err(fault) => _ = self.keychain_fault.replace(Some(fault)),
            }
            *has_read = true;
        }
    }

    /// The same keys as if none had been tried, with the newest first.
    pub fn afresh(&self) -> Self {
        let mut held = self.held.borrow().clone();
        held.iter().for_each(|key| key.forgive());
        held.rotate_right(usize::from(self.held.borrow().len() > 1));
        Self { held: held.into(), ..Self::new(&self.name, self.binding.clone()) }
    }

    /// The key for one of `entry`'s endpoints. There is none while any of them is at an origin that it was not given for.
    pub fn usable(&self, entry: &Entry, endpoint: &str) -> Result<Rc<Key>, Lack> {
        let binding = self.binding.as_ref().ok_or_else(|| Lack::Missing("it has been given no key".into()))?;
        if let Some(origin) = entry.origins().iter().find(|origin| !binding.origins.contains(origin)) {
            return Err(Lack::Missing(format!("its key was given for {}, not {origin}", binding.origins.join(", "))));
        }
        let held = self.held.borrow();
        let usable = held.iter().find(|key| key.rejection(endpoint).is_none());
        usable.cloned().ok_or_else(|| match (held.last().and_then(|key| key.rejection(endpoint)), self.variable()) {
            (Some(status), _) => Lack::Rejected(status),
            (None, Some(variable)) => Lack::Missing(format!("no client has brought its key in {variable}")),
            (None, None) => Lack::Missing(match &*self.keychain_fault.borrow() {
                Some(fault) => format!("no editor has brought its key, and {fault}"),
                None => "its key has not been read yet".into(),
            }),
        })
    }

    /// Refuses what is about to be written down if it holds a key.
    pub fn check_apart(&self, written: &impl Serialize) -> anyhow::Result<()> {
        let written = Bytes::from(contract::to_json(written));
        let is_apart = self.hide_in(written.clone()) == written;
        anyhow::ensure!(
            is_apart,
            "the key is also in the connection's name, address or options, which would be written down"
        );
        Ok(())
    }

    pub fn hide_in(&self, bytes: Bytes) -> Bytes {
        self.held.borrow().iter().fold(bytes, |bytes, key| key.hide_in(bytes))
    }
}

impl Lack {
    pub fn cause(&self) -> String {
        match self {
            Self::Missing(cause) => cause.clone(),
            Self::Rejected(status) => format!("its server rejected the key (HTTP {status})"),
        }
    }

    pub fn advice(&self, keys: &Keys) -> String {
        let option = keys.variable().map(|variable| format!(" --key-env {variable}")).unwrap_or_default();
        let opening = match self {
            Self::Missing(_) => "Supply it",
            Self::Rejected(_) => "It is not sent again until you reconnect. Give another",
        };
        format!(
            "{opening} with Replace API Key in the editor, or `craft-gateway connection key {}{option}`.",
            keys.name
        )
    }
}
