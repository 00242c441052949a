//! A new key is tried before anything is written or replaced. If it works, its session is the one that stays.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use tokio::time::{sleep, timeout};

use super::keys::slot;
use super::{Connection, Entry, Key, Keys, environment, keychain};
use crate::contract::{ConnectionState, KeptKey, KeyBinding};
use crate::home::Flush;
use crate::limits;
use crate::server::Gateway;
use crate::text::random_hex;

/// A server that asks for no longer a wait than this is tried again.
const THROTTLE_PATIENCE: Duration = Duration::from_secs(10);
const THROTTLED_TRIES: usize = 3;
const RETIRED_KEYS: usize = 64;

pub struct Trial {
    pub connection: Rc<Connection>,
    key: Rc<Key>,
    binding: KeyBinding,
}

impl Trial {
    pub async fn pass(
        gateway: &'static Gateway,
        entry: Rc<Entry>,
        key: Rc<Key>,
        variable: Option<String>,
    ) -> Result<Self> {
        if let Some(variable) = &variable {
            environment::check_variable(variable).map_err(|cause| anyhow!(cause))?;
            environment::withhold(variable);
        }
        let binding = KeyBinding { id: random_hex::<16>(), origins: entry.origins(), variable };
        let keys = Keys::new(&entry.name, Some(binding.clone()));
        keys.offer(key.clone());
        let urls: Vec<&str> = entry.endpoints.values().map(url::Url::as_str).collect();
        keys.check_apart(&(&entry.name, &entry.title, urls, &entry.options, &binding))?;
        let connection = Connection::start(gateway, entry, Rc::new(keys));
        let tried = async {
            tokio::join!(connection.settle(), connection.probe());
            for _ in 1..THROTTLED_TRIES {
                let wait = connection.remote.throttled_for();
                if wait.is_zero() || wait > THROTTLE_PATIENCE {
                    break;
                }
                sleep(wait).await;
                connection.upstream.next_round().await;
            }
        };
        _ = timeout(limits::BUILT_IN_WAIT, tried).await;
        match connection.standing() {
            (ConnectionState::On, _) => Ok(Self { connection, key, binding }),
            (_, cause) => bail!("{}", cause.unwrap_or_else(|| "its server did not answer in time".into())),
        }
    }

    /// Puts the key and its session in place of the connection's own. The future then stores the key.
    pub fn adopt(self, gateway: &'static Gateway) -> Result<impl Future<Output = KeptKey>> {
        let Self { connection, key, binding } = self;
        let name = connection.entry().name.clone();
        let forgotten = rebind(gateway, &name, Some(binding.clone()))?;
        connection.upstream.catalog().inspect(|catalog| gateway.catalog.learn(catalog));
        gateway.connections.keys.borrow_mut().insert(name.clone(), connection.remote.keys.clone());
        gateway.connections.running.borrow_mut().insert(name.clone(), connection);
        Ok(async move {
            let slot = slot(&name, &binding);
            let keychain_fault = match binding.variable {
                Some(_) => None,
                None => keychain::write(slot.clone(), key.expose().to_owned()).await.err(),
            };
            forgotten.await;
            KeptKey { slot, keychain_fault }
        })
    }
}

/// Stops a connection and forgets its key. The future then takes that key out of the keychain.
pub fn rebind(gateway: &Gateway, name: &str, binding: Option<KeyBinding>) -> Result<impl Future<Output = ()> + use<>> {
    let old = gateway.state.get().key_bindings.get(name).cloned();
    let stored_as = old.filter(|old| old.variable.is_none()).map(|old| slot(name, &old));
    gateway.state.update(Flush::Now, |state| {
        state.key_bindings.remove(name);
        state.key_bindings.extend(binding.map(|binding| (name.to_owned(), binding)));
        state.retired_keys.splice(..0, stored_as.clone());
        state.retired_keys.truncate(RETIRED_KEYS);
    })?;
    gateway.connections.stop(name, "its key was replaced or removed");
    gateway.connections.keys.borrow_mut().remove(name);
    Ok(async {
        if let Some(slot) = stored_as {
            _ = keychain::delete(slot).await.inspect_err(|fault| tracing::info!("an old key was not deleted: {fault}"));
        }
    })
}

impl Connection {
    /// Waits until it is known whether the server takes a session.
    pub(super) async fn settle(&self) {
        while !self.upstream.is_connected() && self.upstream.problem().is_none() && !self.upstream.is_closed() {
            self.upstream.next_round().await;
        }
    }
}
