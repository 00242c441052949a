//! Collections that forget their oldest item once they are full.

use std::collections::VecDeque;
use std::hash::Hash;

use indexmap::IndexMap;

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

impl<Key: Hash + Eq, Value> Bounded<(Key, Value)> for IndexMap<Key, Value> {
    fn push_bounded(&mut self, (key, value): (Key, Value), limit: usize) -> Option<(Key, Value)> {
        self.insert(key, value);
        (self.len() > limit).then(|| self.shift_remove_index(0)).flatten()
    }
}
