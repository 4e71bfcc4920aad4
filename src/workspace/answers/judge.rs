//! The held-out scores, and the mistakes behind them.

use crate::evaluate::{Pool, Testing};
use crate::sample::sample;
use crate::table::Task;
use crate::words::figures::{FEW_ROWS, count, counted, list, rows};
use crate::workspace::Outcome;
use crate::workspace::protocol::{FoldView, Guess, Hand, MistakesView, Score, ScoresView};
use crate::workspace::scores::Scores;
use crate::workspace::study::Study;

const ROWS_DRAWN: usize = 1000;

impl Study<'_> {
    pub(super) fn score(&self, pool: &Pool, all_rows: usize) -> Score {
        Score { value: pool.score(), text: self.spec.wording.score(pool, all_rows) }
    }

    #[inline(never)]
    pub fn scores_view(&self, curves: bool) -> Outcome<Option<ScoresView>> {
        let Some(scores) = self.scores(if curves { self.levels_ahead() } else { 0 })? else { return Ok(None) };
        let (task, wording, tested) = (self.data.task(), self.spec.wording, scores.overall.rows);
        let guess = match task {
            Task::Regress => "the mean".to_owned(),
            Task::Classify if scores.roots.iter().all(|root| *root == scores.roots[0]) => {
                self.names().prediction(scores.roots[0])
            }
            Task::Classify => "the majority".to_owned(),
        };
        let spread = |spread| {
            if task == Task::Regress { wording.amount(spread) } else { wording.percent(spread).replace('%', "") }
        };
        let all_rows: Vec<u32> = (0..self.data.table.rows as u32).collect();
        Ok(Some(ScoresView {
            measure: if task == Task::Regress { "error (RMSE)" } else { "accuracy" },
            folds: scores
                .folds
                .iter()
                .map(|fold| FoldView { rows: fold.rows, score: self.score(fold, tested) })
                .collect(),
            overall: self.score(&scores.overall, tested),
            spread: scores
                .overall
                .spread()
                .filter(|_| task == Task::Regress || tested >= FEW_ROWS)
                .map(|value| format!("± {}", spread(value))),
            baseline: self.score(&scores.baseline, tested),
            baseline_name: format!("always guessing {guess}"),
            strip: sample(&all_rows, ROWS_DRAWN).map(|row| self.folds.of(row)).collect(),
            notes: self.score_notes(&scores),
        }))
    }

    fn score_notes(&self, scores: &Scores) -> Vec<String> {
        let (mut notes, hand, folds) = (Vec::new(), &self.spec.hand, scores.folds.len());
        if scores.overall.rows < FEW_ROWS {
            notes.push(format!("With so few rows ({}), the score is mostly luck.", count(scores.overall.rows)));
        }
        if let Testing::Folds { count: asked, .. } = self.spec.testing {
            if asked > folds {
                notes.push(format!("There are only {}, so each is a fold of its own (leave-one-out).", rows(folds)));
            }
            let mut sizes = vec![0; self.data.classes().len()];
            self.data
                .rows
                .iter()
                .filter(|_| !self.data.classes().is_empty())
                .for_each(|&row| sizes[self.data.truth(row) as usize] += 1);
            let is_rare = |(name, size): (&String, usize)| {
                (0 < size && size < folds).then(|| format!("“{}”", self.names().text(name)))
            };
            let rare: Vec<String> = self.data.classes().iter().zip(sizes).filter_map(is_rare).collect();
            if !rare.is_empty() && folds < self.data.rows.len() {
                let (how_many, names) =
                    (counted(rare.len(), "class is", "classes are"), list(rare.into_iter(), "and", 3));
                notes.push(format!("{how_many} too rare to be in every fold: {names}."));
            }
            if *hand != Hand::default() {
                notes.push("Folds test the algorithm's tree, not yours. Set rows aside to test yours.".to_owned());
            }
        } else if hand.verdicts > 0 || !hand.cuts.is_empty() {
            notes.push("These rows helped to prune the tree, so they are no longer a fair test.".to_owned());
        }
        notes
    }

    #[inline(never)]
    pub fn mistakes_view(&self) -> Outcome<Option<MistakesView>> {
        let (Some(scores), sheet) = (self.scores(0)?, self.sheet()) else { return Ok(None) };
        let tested: Vec<usize> = (0..scores.guesses.len()).filter(|&row| !scores.guesses[row].is_nan()).collect();
        let guess = |row: usize| Guess { row, actual: sheet.truth(row as u32), predicted: scores.guesses[row] };
        let classes = sheet.classes().to_vec();
        if classes.is_empty() {
            return Ok(Some(MistakesView::Numbers { points: sample(&tested, ROWS_DRAWN).map(guess).collect() }));
        }
        let mut matrix = vec![vec![0; classes.len()]; classes.len()];
        tested.into_iter().map(guess).for_each(|guess| matrix[guess.actual as usize][guess.predicted as usize] += 1);
        let share = |class: usize, of: u32| (of > 0).then(|| f64::from(matrix[class][class]) / f64::from(of));
        let precision =
            (0..classes.len()).map(|class| share(class, matrix.iter().map(|row| row[class]).sum())).collect();
        let recall = (0..classes.len()).map(|class| share(class, matrix[class].iter().sum())).collect();
        Ok(Some(MistakesView::Classes { classes, matrix, precision, recall }))
    }
}
