//! Long jobs run in slices, so that a caller on one thread can show progress or drop them.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Tells a job when to pause. A job always does some work before it asks, so it always ends.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    is_spent: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// For a [`Job`] that drives work which takes a budget: it gets back each chance to pause.
    pub const SPENT: Budget<'static> = Budget { is_spent: &|| true };
    pub const UNLIMITED: Budget<'static> = Budget { is_spent: &|| false };

    pub fn until(is_spent: &'a dyn Fn() -> bool) -> Self {
        Self { is_spent }
    }

    /// May read a clock, so ask about once a millisecond of work, not once a row.
    pub fn is_spent(self) -> bool {
        (self.is_spent)()
    }
}

/// What one slice of a job came to.
#[derive(Debug)]
pub enum Slice<T> {
    Done(T),
    /// The share of the job that is done, from 0 to 1.
    Paused(f64),
}

/// A job written as an `async` function, for work whose state borrows from itself, as a library's reader does.
pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    /// The work may await only [`may_pause`].
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Nothing while it is paused.
    pub fn advance(&mut self, budget: Budget) -> Option<T> {
        poll_within(self.0.as_mut(), budget)
    }
}

fn poll_within<T>(mut work: Pin<&mut dyn Future<Output = T>>, budget: Budget) -> Option<T> {
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => return Some(outcome),
            Poll::Pending if budget.is_spent() => return None,
            Poll::Pending => {}
        }
    }
}

/// Lets a [`Job`] look at its budget.
pub async fn may_pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Does the work of a [`Job`] with no pause.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    poll_within(pin!(work), Budget::UNLIMITED).expect("an unlimited budget is never spent")
}

/// How much of a [`Job`] is done, from 0 to 1. Its copies share that.
#[derive(Clone, Default)]
pub struct Progress(Rc<Cell<f64>>);

impl Progress {
    pub fn share(&self) -> f64 {
        self.0.get()
    }

    pub fn set(&self, share: f64) {
        self.0.set(share);
    }

    /// May pause there.
    pub async fn reach(&self, share: f64) {
        self.set(share);
        may_pause().await;
    }
}

/// Counts small steps of a [`Job`], and may pause after each thousand.
#[derive(Default)]
pub struct Pacer(usize);

impl Pacer {
    pub async fn step(&mut self) {
        self.0 += 1;
        if self.0.is_multiple_of(1000) {
            may_pause().await;
        }
    }
}
