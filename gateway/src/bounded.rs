//! Collections that forget their oldest item once they are full.

use std::collections::VecDeque;

pub trait Bounded<T> {
    /// Returns the oldest item if it had to make way.
    fn push_bounded(&mut self, item: T, limit: usize) -> Option<T>;
}

impl<T> Bounded<T> for Vec<T> {
    fn push_bounded(&mut self, item: T, limit: usize) -> Option<T> {
        self.push(item);
        (self.len() > limit).then(|| self.remove(0))
    }
}

impl<T> Bounded<T> for VecDeque<T> {
    fn push_bounded(&mut self, item: T, limit: usize) -> Option<T> {
        self.push_back(item);
        (self.len() > limit).then(|| self.pop_front()).flatten()
    }
}
