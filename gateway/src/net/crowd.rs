//! The open connections of one port. Past the limit, the one unused for longest makes way.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use tokio_util::sync::CancellationToken;

use crate::limits;

#[derive(Default)]
pub struct Crowd {
    /// Counts arrivals and requests, which puts them in order.
    clock: Cell<u64>,
    seats: RefCell<HashMap<u64, Rc<Seat>>>,
}

struct Seat {
    last_used: Cell<u64>,
    dismissal: CancellationToken,
}

/// One connection's place, until it is dropped.
pub struct Member {
    crowd: Rc<Crowd>,
    arrival: u64,
    seat: Rc<Seat>,
}

impl Crowd {
    pub fn join(self: &Rc<Self>) -> Member {
        if self.seats.borrow().len() >= limits::CONNECTIONS {
            self.thin_out();
        }
        let arrival = self.tick();
        let seat = Rc::new(Seat { last_used: Cell::new(arrival), dismissal: CancellationToken::new() });
        self.seats.borrow_mut().insert(arrival, seat.clone());
        Member { crowd: self.clone(), arrival, seat }
    }

    /// Dismisses the stalest sixteenth, so that finding them is paid for by many arrivals.
    pub fn thin_out(&self) {
        let mut seats = self.seats.borrow_mut();
        let mut by_age: Vec<_> = seats.iter().map(|(&arrival, seat)| (seat.last_used.get(), arrival)).collect();
        by_age.sort_unstable();
        for (_, arrival) in &by_age[..by_age.len().div_ceil(16)] {
            seats.remove(arrival).inspect(|seat| seat.dismissal.cancel());
        }
    }

    fn tick(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }
}

impl Member {
    pub fn touch(&self) {
        self.seat.last_used.set(self.crowd.tick());
    }

    pub fn was_used(&self) -> bool {
        self.seat.last_used.get() != self.arrival
    }

    pub fn dismissal(&self) -> &CancellationToken {
        &self.seat.dismissal
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.crowd.seats.borrow_mut().remove(&self.arrival);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_past_the_limit_do_the_stalest_make_way() {
        let crowd = Rc::new(Crowd::default());
        let is_dismissed = |member: &Member| member.dismissal().is_cancelled();
        let members: Vec<Member> = (0..limits::CONNECTIONS - 1).map(|_| crowd.join()).collect();
        drop(crowd.join());
        let _last = crowd.join();
        assert!(!members.iter().any(is_dismissed));

        members[0].touch();
        let newcomer = crowd.join();
        assert_eq!(
            [&members[0], &members[1], &members[1000], &newcomer].map(is_dismissed),
            [false, true, false, false]
        );
    }
}
