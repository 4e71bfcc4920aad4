//! Pools the losses of folds into a score: the mean accuracy, or the root mean squared error of all rows together.

use crate::learn::TIE_TOLERANCE;
use crate::table::Task;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PooledScore {
    pub task: Task,
    pub folds: usize,
    pub rows: usize,
    pub loss: f64,
    /// Accuracy too is that of all rows together.
    pools_rows: bool,
    /// The mean of the folds' scores and their squared distances from it, kept as Welford does.
    mean: f64,
    squares: f64,
}

impl PooledScore {
    pub fn new(task: Task) -> Self {
        Self { task, folds: 0, rows: 0, loss: 0.0, pools_rows: false, mean: 0.0, squares: 0.0 }
    }

    pub fn pooling_rows(self, pools_rows: bool) -> Self {
        Self { pools_rows, ..self }
    }

    pub fn of(task: Task, rows: usize, loss: f64) -> Self {
        let mut pool = Self::new(task);
        pool.add(rows, loss);
        pool
    }

    pub fn add(&mut self, rows: usize, loss: f64) {
        let score = match self.task {
            Task::Classify => (rows as f64 - loss) / rows as f64,
            Task::Regress => (loss / rows as f64).sqrt(),
        };
        (self.folds, self.rows, self.loss) = (self.folds + 1, self.rows + rows, self.loss + loss);
        let distance = score - self.mean;
        self.mean += distance / self.folds as f64;
        self.squares += distance * (score - self.mean);
    }

    pub fn score(&self) -> f64 {
        match self.task {
            Task::Classify if self.pools_rows => (self.rows as f64 - self.loss) / self.rows as f64,
            Task::Classify => self.mean,
            Task::Regress => (self.loss / self.rows as f64).sqrt(),
        }
    }

    /// Lower is better, for either task.
    pub fn badness(&self) -> f64 {
        if self.task == Task::Classify { -self.score() } else { self.score() }
    }

    /// The sample standard deviation of the folds' scores.
    pub fn spread(&self) -> Option<f64> {
        (self.folds > 1).then(|| (self.squares / (self.folds - 1) as f64).sqrt())
    }

    /// From the spread of the folds. With one fold, that of a binomial share or of normal errors.
    pub fn standard_error(&self) -> f64 {
        match (self.spread(), self.task) {
            (Some(spread), _) => spread / (self.folds as f64).sqrt(),
            (None, Task::Classify) => (self.mean * (1.0 - self.mean) / self.rows as f64).sqrt(),
            (None, Task::Regress) => self.score() / (2.0 * self.rows as f64).sqrt(),
        }
    }

    /// The first of these whose score ties with the best.
    pub fn first_best(pools: &[Self]) -> Option<usize> {
        let best = pools.iter().map(Self::badness).reduce(f64::min)?;
        pools.iter().position(|pool| pool.badness() <= best + TIE_TOLERANCE * best.abs())
    }

    /// The first of these whose score is within one standard error of the best.
    pub fn first_near_best(pools: &[Self]) -> Option<usize> {
        let best = pools.iter().min_by(|a, b| a.badness().total_cmp(&b.badness()))?;
        pools.iter().position(|pool| pool.badness() <= best.badness() + best.standard_error())
    }
}
