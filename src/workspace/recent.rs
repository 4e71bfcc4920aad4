//! The last few things of one kind that were worked out. Keys hold floats, so they are compared and not hashed.

use std::cell::RefCell;

pub(super) struct Recent<K, V, const KEPT: usize>(RefCell<Vec<(K, V)>>);

impl<K, V, const KEPT: usize> Default for Recent<K, V, KEPT> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V, const KEPT: usize> Recent<K, V, KEPT> {
    pub fn take(&self, key: &K) -> Option<V> {
        let mut items = self.0.borrow_mut();
        let place = items.iter().position(|item| item.0 == *key)?;
        Some(items.remove(place).1)
    }

    pub fn put(&self, key: K, value: V) {
        self.take(&key);
        let mut items = self.0.borrow_mut();
        items.insert(0, (key, value));
        items.truncate(KEPT);
    }

    /// Forgets the oldest until the rest weigh at most `limit`, but never the newest.
    pub fn trim(&self, limit: usize, weight: impl Fn(&V) -> usize) {
        let mut total = 0;
        self.0.borrow_mut().retain(|item| {
            let is_newest = total == 0;
            total += weight(&item.1).max(1);
            is_newest || total <= limit
        });
    }

    pub fn get_or<E>(&self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<V, E>
    where
        V: Clone,
    {
        let value = self.take(&key).map_or_else(make, Ok)?;
        self.put(key, value.clone());
        Ok(value)
    }

    /// Goes on with a job from where it last stopped, and keeps it whether or not it ends.
    pub fn resume<T>(&self, key: K, start: impl FnOnce() -> V, work: impl FnOnce(&mut V) -> T) -> T {
        let mut job = self.take(&key).unwrap_or_else(start);
        let outcome = work(&mut job);
        self.put(key, job);
        outcome
    }
}
