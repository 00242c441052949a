//! When the gateway ends: on request, for an upgrade once no call is running, or when detached and long unused.

use std::cell::Cell;

use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep_until};

use crate::contract::ByeReason;
use crate::limits;

pub struct Life {
    pub is_detached: bool,
    calls: Cell<usize>,
    /// Links, notice streams and joined commands.
    guests: Cell<usize>,
    last_used: Cell<Instant>,
    wish: Cell<Option<ByeReason>>,
    changed: Notify,
    arrived: Notify,
    /// `Some` once closing, with the reason to give windows, if any.
    closed: watch::Sender<Option<Option<ByeReason>>>,
}

/// Keeps one of the counts up until it is dropped.
pub struct Presence<'a> {
    life: &'a Life,
    count: &'a Cell<usize>,
}

impl Life {
    pub fn new(is_detached: bool) -> Self {
        Self {
            is_detached,
            calls: Cell::default(),
            guests: Cell::default(),
            last_used: Cell::new(Instant::now()),
            wish: Cell::default(),
            changed: Notify::new(),
            arrived: Notify::new(),
            closed: watch::Sender::new(None),
        }
    }

    pub fn touch(&self) {
        self.last_used.set(Instant::now());
    }

    pub fn calls(&self) -> usize {
        self.calls.get()
    }

    pub fn begin_call(&self) -> Result<Presence<'_>, String> {
        if self.calls() >= limits::CALLS {
            return Err(format!(
                "the gateway is at its limit of {} calls at once. Try again when some have ended.",
                limits::CALLS
            ));
        }
        Ok(self.count(&self.calls))
    }

    pub fn stay(&self) -> Presence<'_> {
        self.arrived.notify_waiters();
        self.count(&self.guests)
    }

    /// Resolves once there is a guest.
    pub async fn attended(&self) {
        while self.guests.get() == 0 {
            self.arrived.notified().await;
        }
    }

    fn count<'a>(&'a self, count: &'a Cell<usize>) -> Presence<'a> {
        count.set(count.get() + 1);
        Presence { life: self, count }
    }

    pub fn request_end(&self, reason: ByeReason) {
        if self.wish.get() != Some(ByeReason::Stopped) {
            self.wish.set(Some(reason));
        }
        self.changed.notify_waiters();
    }

    /// Resolves when the gateway should end, with the reason that was asked for.
    pub async fn wish_to_end(&self) -> Option<ByeReason> {
        loop {
            match self.wish.get() {
                Some(ByeReason::Upgrade) if self.calls() > 0 => {}
                Some(reason) => return Some(reason),
                None if self.calls() + self.guests.get() > 0 => self.touch(),
                None if self.is_detached && self.last_used.get().elapsed() >= limits::DETACHED_IDLE => return None,
                None => {}
            }
            tokio::select! {
                () = self.changed.notified() => {}
                () = sleep_until(self.last_used.get() + limits::DETACHED_IDLE), if self.is_detached && self.wish.get().is_none() => {}
            }
        }
    }

    pub fn close(&self, reason: Option<ByeReason>) {
        self.closed.send_replace(Some(reason));
    }

    pub fn is_closing(&self) -> bool {
        self.closed.borrow().is_some()
    }

    pub async fn ended(&self) -> Option<ByeReason> {
        self.closed.subscribe().wait_for(Option::is_some).await.ok().and_then(|closed| closed.flatten())
    }

    pub async fn closing(&self) {
        self.ended().await;
    }

    /// Resolves when the last link has been told.
    pub async fn emptied(&self) {
        while self.guests.get() > 0 {
            self.changed.notified().await;
        }
    }
}

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        self.count.set(self.count.get() - 1);
        self.life.touch();
        if self.life.wish.get().is_some() || self.life.is_closing() {
            self.life.changed.notify_waiters();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::{sleep, timeout};

    use super::*;

    /// The second at which the gateway leaves, if it does within a day.
    async fn leaves_at(life: &Life, meanwhile: impl Future) -> Option<u64> {
        let began = Instant::now();
        let left = async {
            let reason = timeout(Duration::from_secs(86_400), life.wish_to_end()).await.ok()?;
            assert!(reason.is_none());
            Some(began.elapsed().as_secs())
        };
        tokio::join!(left, meanwhile).0
    }

    async fn hold<T>(held: T, seconds: u64) -> T {
        sleep(Duration::from_secs(seconds)).await;
        held
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_detached_gateway_leaves_after_ten_idle_minutes() {
        assert_eq!(leaves_at(&Life::new(true), async {}).await, Some(600));
        assert_eq!(leaves_at(&Life::new(false), async {}).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn the_ten_minutes_count_from_the_last_request_call_or_guest() {
        let life = Life::new(true);
        assert_eq!(leaves_at(&life, async { hold(&life, 599).await.touch() }).await, Some(1199));
        let call = life.begin_call();
        assert_eq!(leaves_at(&life, async { drop(hold(call, 1000).await) }).await, Some(1600));
        let guest = life.stay();
        assert_eq!(leaves_at(&life, async { drop(hold(guest, 2000).await) }).await, Some(2600));
    }
}
