//! The system's keychain. It blocks, and may wait for a person to unlock it, so it is used from another thread.
//! Each error is a clause that stands alone.

use std::time::Duration;

use keyring::{Entry, Error};

use crate::text::one_line;

const SERVICE: &str = "craft-gateway";
const ANSWER_TIME: Duration = Duration::from_secs(30);

pub async fn read(slot: String) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&with_entry(slot, Entry::get_secret).await?).into_owned())
}

/// As bytes, since Windows would keep a password in UTF-16 and so take only half as long a key.
pub async fn write(slot: String, key: String) -> Result<(), String> {
    with_entry(slot, move |entry| entry.set_secret(key.as_bytes())).await
}

pub async fn delete(slot: String) -> Result<(), String> {
    let delete = |entry: &Entry| match entry.delete_credential() {
        Err(Error::NoEntry) => Ok(()),
        outcome => outcome,
    };
    with_entry(slot, delete).await
}

async fn with_entry<T: Send + 'static>(
    slot: String,
    work: impl FnOnce(&Entry) -> keyring::Result<T> + Send + 'static,
) -> Result<T, String> {
    if std::env::var_os("CRAFT_KEYCHAIN").is_some_and(|value| value == "off") {
        return Err("the keychain is switched off".into());
    }
    let done = tokio::task::spawn_blocking(move || work(&Entry::new(SERVICE, &slot)?));
    let done = tokio::time::timeout(ANSWER_TIME, done).await.ok().and_then(Result::ok);
    done.ok_or("the keychain did not answer; it may be locked")?.map_err(|error| match error {
        Error::NoDefaultStore => "this system has no keychain".into(),
        Error::NoEntry => "the keychain does not have it".into(),
        error => format!("the keychain cannot be used ({})", one_line(&error.to_string(), 200)),
    })
}
