//! Answers about how good a tree is. A score is accuracy from 0 to 1, or root mean squared error.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::words::Working;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScoresView {
    /// "accuracy", or "error (RMSE)".
    pub measure: Message,
    /// One for each fold; a single one for rows set aside or a second file.
    pub folds: Vec<FoldView>,
    pub overall: Score,
    /// The standard deviation of the folds' scores: "± 1.9".
    pub spread: Option<Message>,
    pub baseline: Score,
    /// Of the same tree on the validation rows, if some are set aside.
    pub validation: Option<Score>,
    /// "always guessing Adelie".
    pub baseline_name: Message,
    /// The fold of each row of the table, or of an even sample of 1,000; nothing for a row that is never held out.
    pub strip: Vec<Option<usize>>,
    /// Too few rows, classes rarer than the folds, a test that is no longer fair.
    pub notes: Vec<Message>,
    /// Many held-out rows are copies of training rows.
    pub twins: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FoldView {
    pub rows: usize,
    pub score: Score,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Score {
    pub value: f64,
    /// "96.2%", "312.4" or, under 30 rows, "9 of 14".
    pub text: Message,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CurvesView {
    /// From depth 0. Both curves are of the main tree, with all that was done by hand, which folds never see.
    pub depths: Vec<CurvePoint>,
    /// The smallest depth whose held-out score is within one standard error of the best.
    pub simplest_depth: Option<f64>,
    /// The cost-complexity path, from the whole tree to the root alone; at most 200 points.
    pub pruning: Vec<CurvePoint>,
    /// The point of `pruning` that the present `ccp-alpha` gives. It has that alpha, and the tree's own score.
    pub pruned_to: usize,
    pub weakest: Option<WeakestLink>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CurvePoint {
    /// The `max-depth` or `ccp-alpha` that gives this tree and this score.
    pub setting: f64,
    /// The least that gives this tree: the alpha of the link that was pruned last.
    pub least: f64,
    pub leaves: usize,
    pub training: Score,
    /// Nothing where the tree is not tested, or asks about a column that the test file lacks.
    pub held_out: Option<Score>,
}

/// The branch that cost-complexity pruning takes next.
#[derive(Debug, Serialize, Tsify)]
pub struct WeakestLink {
    pub path: Vec<usize>,
    pub sentence: Message,
    pub arithmetic: Vec<Working>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MistakesView {
    Classes {
        /// The tree's classes, then any that only a second file has.
        classes: Vec<String>,
        /// `matrix[actual][predicted]`.
        matrix: Vec<Vec<u32>>,
        /// Nothing for a class that was never predicted, or that has no rows.
        precision: Vec<Option<Score>>,
        recall: Vec<Option<Score>>,
        measures: Vec<Measure>,
    },
    /// An even sample of at most 1,000 rows.
    Numbers { points: Vec<Predicted>, measures: Vec<Measure> },
}

impl MistakesView {
    pub fn measures(&self) -> &[Measure] {
        let (Self::Classes { measures, .. } | Self::Numbers { measures, .. }) = self;
        measures
    }
}

/// A score beyond accuracy and RMSE, of all the rows together.
#[derive(Debug, Serialize, Tsify)]
pub struct Measure {
    #[tsify(type = "\"logLoss\" | \"auc\" | \"mse\" | \"r2\"")]
    pub name: &'static str,
    pub value: f64,
    pub text: Message,
    pub note: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RocView {
    /// From (0, 0) to (1, 1).
    pub curve: Vec<RocPoint>,
    pub area: Message,
    /// The rest is of the spec's cut-off.
    pub point: RocPoint,
    pub cut_off: Message,
    /// The positive class's recall is the sensitivity, and the other's the specificity.
    pub mistakes: MistakesView,
    pub note: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RocPoint {
    /// 1 − specificity.
    pub false_alarms: f64,
    /// Sensitivity.
    pub found: f64,
    /// One that gives this point, if any does.
    pub cut_off: Option<f64>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ShuffledView {
    /// How often each column was shuffled.
    pub repeats: usize,
    /// Those that some tested model asks about, most important first.
    pub columns: Vec<ShuffledColumn>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ShuffledColumn {
    pub column: usize,
    /// The accuracy lost or the RMSE added, on average. By chance it can be under 0.
    pub worse: f64,
    /// Accuracy is in percentage points.
    pub text: Message,
}

/// What a report tells only when asked, since it takes time.
#[derive(Debug, Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ReportExtras {
    pub training: bool,
    pub shuffled: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Predicted {
    pub row: usize,
    pub actual: f64,
    pub predicted: f64,
}

/// Reduced-error pruning gives one verdict for each split. It needs validation rows, rows set aside or a second file.
#[derive(Debug, Serialize, Tsify)]
pub struct VerdictView {
    pub total: usize,
    /// The branch that is judged next; nothing once all are.
    pub node: Option<usize>,
    pub prune: bool,
    pub sentence: Message,
}
