//! Keys in environment variables. They reach the gateway from whichever client has them, and no program that it starts.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::keys::slot;
use crate::contract::{KeyBinding, OfferEnvironment, StoredState};
use crate::net;

thread_local!(static WITHHELD: RefCell<BTreeSet<String>> = RefCell::default());

/// What this process has for the connections. `None` if that is nothing.
pub fn offer(state: &StoredState) -> Option<OfferEnvironment> {
    let value = |(name, binding): (&String, &KeyBinding)| {
        Some((slot(name, binding), std::env::var(binding.variable.as_ref()?).ok()?))
    };
    let keys: BTreeMap<_, _> = state.key_bindings.iter().filter_map(value).collect();
    let proxy = net::proxy::from_environment().filter(|_| !state.key_bindings.is_empty());
    (!keys.is_empty() || proxy.is_some()).then_some(OfferEnvironment { keys, proxy })
}

/// For the life of the process, since the variable still holds a key after its connection is gone.
pub fn withhold(variable: &str) {
    WITHHELD.with_borrow_mut(|withheld| withheld.insert(variable.to_owned()));
}

pub fn withhold_all(state: &StoredState) {
    state.key_bindings.values().filter_map(|binding| binding.variable.as_deref()).for_each(withhold);
}

/// The variables to leave out of a child's environment.
pub fn withheld() -> BTreeSet<String> {
    WITHHELD.with_borrow(Clone::clone)
}

pub fn check_variable(name: &str) -> Result<(), String> {
    let is_name =
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') && (1..=128).contains(&name.len());
    is_name.then_some(()).ok_or_else(|| "--key-env takes the name of a variable, not its value".into())
}
