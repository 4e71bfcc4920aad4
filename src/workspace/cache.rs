//! The last few things of each kind that were worked out.
//!
//! A key holds all the inputs of its value, and the function that makes the value takes nothing else, so no entry can
//! be stale. Keys hold floats, so they are compared and not hashed.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::ops::Deref;
use std::rc::Rc;

use super::error::{Halt, Outcome};
use crate::budget::{Budget, Job, Progress};
use crate::message::Message;

pub(super) trait Key: PartialEq + 'static {
    type Value: 'static;
    const KEPT: usize;
}

/// A large input of a key. It equals only itself, which is quick to tell.
pub(super) struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = Rc<T>;

    fn deref(&self) -> &Rc<T> {
        &self.0
    }
}

/// What long work needs beside its inputs. Neither changes its result.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub cache: &'a Cache,
    pub budget: Budget<'a>,
}

/// The inputs of a job that gives a `T`.
struct JobKey<I, T>(I, PhantomData<T>);

impl<I: PartialEq, T> PartialEq for JobKey<I, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<I: PartialEq + 'static, T: 'static> Key for JobKey<I, T> {
    type Value = (Job<T>, Progress);
    const KEPT: usize = 3;
}

impl Context<'_> {
    /// Goes on with the job that was paused under these `inputs`, or starts it. Its result is not kept, so nothing
    /// that can pause should follow.
    pub fn run<T: 'static>(
        self,
        inputs: impl PartialEq + 'static,
        doing: Message,
        work: impl AsyncFnOnce(Progress) -> T + 'static,
    ) -> Outcome<T> {
        self.prepare_and_run(inputs, doing, |progress| Ok(Job::new(async move { work(progress).await })))
    }

    /// The same for a job that needs other results, which are asked for only until it has started.
    pub fn prepare_and_run<T: 'static>(
        self,
        inputs: impl PartialEq + 'static,
        doing: Message,
        prepare: impl FnOnce(Progress) -> Outcome<Job<T>>,
    ) -> Outcome<T> {
        let key = JobKey(inputs, PhantomData);
        let (mut job, progress) = match self.cache.take(&key) {
            Some(paused) => paused,
            None => {
                let progress = Progress::default();
                (prepare(progress.clone())?, progress)
            }
        };
        job.advance(self.budget).ok_or_else(|| {
            let share = progress.share();
            self.cache.put(key, (job, progress));
            Halt::Paused { doing, share }
        })
    }

    /// As [`Cache::get_or`], but a value whose making spent the budget is left for the next slice to use.
    pub fn get_or_pause<K: Key<Value: Clone>>(
        self,
        key: K,
        doing: Message,
        make: impl FnOnce(&K) -> Outcome<K::Value>,
    ) -> Outcome<K::Value> {
        let mut is_new = false;
        let value = self.cache.get_or(key, |key| make(key).inspect(|_| is_new = true))?;
        if is_new && self.budget.is_spent() { Err(Halt::Paused { doing, share: 1.0 }) } else { Ok(value) }
    }
}

/// Pairs of a key and its value, the newest first. Little of its code depends on their types, of which there are dozens.
#[derive(Default)]
pub(super) struct Cache(RefCell<Vec<Box<dyn Any>>>);

type KeyAndValue<K> = (K, <K as Key>::Value);

impl Cache {
    pub fn take<K: Key>(&self, key: &K) -> Option<K::Value> {
        let entry =
            self.remove(&|entry| entry.downcast_ref::<KeyAndValue<K>>().is_some_and(|entry| entry.0 == *key))?;
        Some(entry.downcast::<KeyAndValue<K>>().ok()?.1)
    }

    pub fn put<K: Key>(&self, key: K, value: K::Value) {
        self.take(&key);
        self.insert(Box::new((key, value)), K::KEPT);
    }

    #[inline(never)]
    fn remove(&self, is_wanted: &dyn Fn(&dyn Any) -> bool) -> Option<Box<dyn Any>> {
        let place = self.0.borrow().iter().position(|entry| is_wanted(&**entry))?;
        Some(self.0.borrow_mut().remove(place))
    }

    #[inline(never)]
    fn insert(&self, entry: Box<dyn Any>, kept: usize) {
        let kind = (*entry).type_id();
        self.0.borrow_mut().insert(0, entry);
        self.forget_beyond(kept, &|entry| (entry.type_id() == kind).then_some(1));
    }

    /// Forgets the oldest until the rest weigh at most `limit`, but never the newest.
    pub fn trim<K: Key>(&self, limit: usize, weight: impl Fn(&K, &K::Value) -> usize) {
        self.forget_beyond(limit, &|entry| {
            entry.downcast_ref::<KeyAndValue<K>>().map(|(key, value)| weight(key, value))
        });
    }

    /// Entries of other kinds have no weight, and stay.
    #[inline(never)]
    fn forget_beyond(&self, limit: usize, weight: &dyn Fn(&dyn Any) -> Option<usize>) {
        let mut total = 0;
        self.0.borrow_mut().retain(|entry| {
            let Some(weight) = weight(&**entry) else { return true };
            let is_newest = total == 0;
            total += weight.max(1);
            is_newest || total <= limit
        });
    }

    pub fn retain<K: Key>(&self, keep: impl Fn(&K, &K::Value) -> bool) {
        self.0
            .borrow_mut()
            .retain(|entry| entry.downcast_ref::<KeyAndValue<K>>().is_none_or(|(key, value)| keep(key, value)));
    }

    pub fn get_or<K: Key<Value: Clone>, E>(
        &self,
        key: K,
        make: impl FnOnce(&K) -> Result<K::Value, E>,
    ) -> Result<K::Value, E> {
        let value = self.take(&key).map_or_else(|| make(&key), Ok)?;
        self.put(key, value.clone());
        Ok(value)
    }

    /// Goes on with a job from where it last stopped, and keeps it whether or not it ends.
    pub fn resume<K: Key, T>(
        &self,
        key: K,
        start: impl FnOnce(&K) -> K::Value,
        work: impl FnOnce(&K, &mut K::Value) -> T,
    ) -> T {
        let mut job = self.take(&key).unwrap_or_else(|| start(&key));
        let outcome = work(&key, &mut job);
        self.put(key, job);
        outcome
    }
}
