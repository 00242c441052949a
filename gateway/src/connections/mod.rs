//! Remote MCP servers that the gateway reaches with an API key. Each is one more app with an HTTP upstream, and
//! agents never hold its key.

mod connection;
mod entry;
pub mod environment;
mod fuuz;
mod health;
mod key;
mod keychain;
mod keys;
mod provider;
mod remote;
mod requests;
mod trial;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use self::connection::Connection;
pub use self::entry::{Entry, MCP, read_entries};
use self::key::Key;
use self::keys::Keys;
pub use self::remote::Remote;
pub use self::requests::handle;
use crate::apps;
use crate::contract::{ConnectionStatus, OfferEnvironment};
use crate::net;
use crate::server::Gateway;

#[derive(Default)]
pub struct Connections {
    entries: RefCell<Vec<Rc<Entry>>>,
    /// Those that are enabled.
    running: RefCell<BTreeMap<String, Rc<Connection>>>,
    /// They outlive a connection, so that disabling one does not cost its key.
    keys: RefCell<BTreeMap<String, Rc<Keys>>>,
}

impl Connections {
    pub fn get(&self, name: &str) -> Option<Rc<Connection>> {
        self.running.borrow().get(name).cloned()
    }

    pub fn all(&self) -> Vec<Rc<Connection>> {
        self.running.borrow().values().cloned().collect()
    }

    pub fn statuses(&self) -> Vec<ConnectionStatus> {
        let status = |entry: &Rc<Entry>| match self.get(&entry.name) {
            Some(connection) => connection.status(),
            None => health::disabled(entry),
        };
        self.entries.borrow().iter().map(status).collect()
    }

    pub fn is_disabled(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| !entry.is_enabled)
    }

    fn entry(&self, name: &str) -> Option<Rc<Entry>> {
        self.entries.borrow().iter().find(|entry| entry.name == name).cloned()
    }

    /// The next `sync` starts it afresh, if it is still wanted.
    fn stop(&self, name: &str, reason: &str) {
        self.running.borrow_mut().remove(name).inspect(|connection| connection.upstream.close(reason));
    }
}

pub fn configure(gateway: &'static Gateway, entries: &[Rc<Entry>]) {
    gateway.connections.entries.replace(entries.to_vec());
    sync(gateway);
}

/// Runs the connections that are enabled. One keeps its session unless its addresses changed.
fn sync(gateway: &'static Gateway) {
    let connections = &gateway.connections;
    for connection in connections.all() {
        let old = connection.entry();
        match connections.entry(&old.name).filter(|new| new.is_enabled && new.leads_to_same_place(&old)) {
            Some(new) => connection.update(new),
            None => {
                connections.stop(&old.name, "its connection was changed, disabled or removed");
                gateway.catalog.forget(&old.name);
            }
        }
    }
    for entry in connections.entries.borrow().iter() {
        if !entry.is_enabled {
            gateway.catalog.forget(&entry.name);
            continue;
        }
        connections.running.borrow_mut().entry(entry.name.clone()).or_insert_with(|| {
            let connection = Connection::start(gateway, entry.clone(), keys_of(gateway, &entry.name));
            connection.probe_later();
            connection
        });
    }
    apps::hold_connections(gateway);
}

fn keys_of(gateway: &Gateway, name: &str) -> Rc<Keys> {
    let unread = || Rc::new(Keys::new(name, gateway.state.get().key_bindings.get(name).cloned()));
    gateway.connections.keys.borrow_mut().entry(name.to_owned()).or_insert_with(unread).clone()
}

/// Takes what a client or a window has for us. A key for a slot that is no longer in use is ignored.
pub fn take_offer(gateway: &'static Gateway, offer: OfferEnvironment) {
    offer.proxy.into_iter().for_each(net::proxy::adopt);
    for (slot, text) in &offer.keys {
        let name = keys::name_in(slot);
        let is_bound = gateway.state.get().key_bindings.get(name).is_some_and(|bound| keys::slot(name, bound) == *slot);
        if let (true, Ok(key)) = (is_bound, Key::parse(text))
            && keys_of(gateway, name).offer(key)
        {
            gateway.connections.stop(name, "its key has arrived");
            sync(gateway);
            apps::refresh(gateway);
        }
    }
}
