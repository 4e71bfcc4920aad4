//! The list of requests, each with an answer of the same kind.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::*;
use crate::learn::{Catalog, Choice};
use crate::message::Message;
use crate::table::mend::{Edits, GridRow, Reapplied};
use crate::table::{Fingerprint, Landmark, ReadOptions};

/// A `node` is an index into the outline of the tree of the same spec.
#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[tsify(rename = "RequestUnderKind")]
pub enum Request {
    /// The options and recipes that there are.
    Catalog {},
    /// Turns a loaded file into a table, and frees its bytes. To read it another way, load it again.
    Read {
        file: u32,
        options: ReadOptions,
    },
    /// Makes the table `file` from the table `from`, which was read with `keepsText` and no options about its columns.
    /// The `options` name columns by their places after the edits.
    Mend {
        file: u32,
        from: u32,
        edits: Edits,
        options: ReadOptions,
    },
    /// `count` rows as they were typed, in the given columns.
    Grid {
        spec: Spec,
        columns: Vec<usize>,
        start: usize,
        count: usize,
    },
    /// The first row that is on this line of the file, or below it.
    RowOn {
        file: u32,
        line: usize,
    },
    Values {
        file: u32,
        column: usize,
    },
    Csv {
        spec: Spec,
    },
    /// The hand of `spec` for `other`, whose table is another mending of the same file.
    Carry {
        spec: Spec,
        other: Box<Spec>,
    },
    /// The edits of `file` for a newer copy of it. Both are as they were read.
    Reapply {
        file: u32,
        newer: u32,
        edits: Edits,
    },
    Table {
        spec: Spec,
    },
    /// Small pictures of `count` columns, from column `start`.
    Profiles {
        spec: Spec,
        start: usize,
        count: usize,
    },
    /// The cells of `count` of the chosen rows, in the given columns.
    Rows {
        spec: Spec,
        which: WhichRows,
        columns: Vec<usize>,
        start: usize,
        count: usize,
    },
    /// Grows the tree, or all of an ensemble, and tells only how many nodes it has.
    Fit {
        spec: Spec,
    },
    Tree {
        spec: Spec,
    },
    Cards {
        spec: Spec,
        nodes: Vec<usize>,
    },
    Dots {
        spec: Spec,
        which: WhichDots,
    },
    Explain {
        spec: Spec,
        node: usize,
    },
    Sweep {
        spec: Spec,
        node: usize,
        column: usize,
    },
    Trial {
        spec: Spec,
        node: usize,
        choice: Choice,
    },
    Map {
        spec: Spec,
        step: usize,
        #[serde(default)]
        options: MapOptions,
    },
    /// With `curves`, each fold is grown deep enough at once for the `curves` request that will follow.
    Scores {
        spec: Spec,
        curves: bool,
    },
    Curves {
        spec: Spec,
    },
    /// The ensemble's members, and its scores after each round. With `rounds`, only the first so many are grown.
    Ensemble {
        spec: Spec,
        #[serde(default)]
        #[tsify(optional)]
        rounds: Option<usize>,
        #[serde(rename = "heldOut")]
        held_out: bool,
    },
    /// rpart's cp table, down to `least` or to the spec's own `cp`, whichever is lower.
    CpTable {
        spec: Spec,
        least: f64,
    },
    /// Takes in the members of a batch that is `done`, and assigns the next, if an ensemble is being grown. There are so many
    /// `engines` in all.
    AssignBatch {
        spec: Spec,
        engines: usize,
        done: Option<(Batch, EncodedMembers)>,
    },
    /// Grows the members that another engine has assigned to this one.
    GrowBatch {
        spec: Spec,
        batch: Batch,
    },
    /// What the spec's member learnt from, with `count` rows of its table. In boosting they are those of a leaf.
    Member {
        spec: Spec,
        #[serde(default)]
        #[tsify(optional)]
        node: Option<usize>,
        /// How many of its splits have been made, if not all.
        #[serde(default)]
        #[tsify(optional)]
        step: Option<usize>,
        start: usize,
        count: usize,
    },
    /// The small maps of `count` members, from member `start`.
    Thumbnails {
        spec: Spec,
        options: MapOptions,
        start: usize,
        count: usize,
    },
    /// Of the held-out rows or, with `training`, of those that the main model was grown on.
    Mistakes {
        spec: Spec,
        #[serde(default)]
        training: bool,
    },
    Roc {
        spec: Spec,
    },
    /// Importance by shuffling each column among the held-out rows.
    Shuffled {
        spec: Spec,
    },
    /// The next judgement of pessimistic pruning.
    Pessimistic {
        spec: Spec,
    },
    /// The next verdict of reduced-error pruning.
    Verdict {
        spec: Spec,
    },
    Tuning {
        spec: Spec,
    },
    Compare {
        spec: Spec,
        other: Box<Spec>,
    },
    /// `cells` has the text typed for each column of the table.
    Predict {
        spec: Spec,
        cells: Vec<String>,
        /// Also counts the votes of so many rounds of an ensemble.
        #[serde(default)]
        #[tsify(optional)]
        rounds: Option<usize>,
        /// Names the branches "yes" and "no", as they stand under a whole question.
        #[serde(default)]
        #[tsify(optional)]
        replies: bool,
    },
    Report {
        spec: Spec,
        json: bool,
        #[serde(default)]
        also: ReportExtras,
        /// Asks for only the piece that starts at this node, counted depth first.
        #[serde(default)]
        #[tsify(optional)]
        start: Option<usize>,
    },
    /// The tree as it stood after `step` steps, or else finished.
    Export {
        spec: Spec,
        format: ExportFormat,
        #[serde(default)]
        step: Option<usize>,
    },
    /// The lines that grow the tree in the tool of its recipe. They read a file named by `stem`, which comes with `table`.
    CourseCode {
        spec: Spec,
        stem: String,
        table: bool,
    },
    /// `file` is loaded but not read.
    PredictFile {
        by: Predictor,
        file: u32,
        #[serde(default)]
        locale: Option<String>,
        #[serde(default)]
        probabilities: bool,
        /// The `next` of the piece before.
        #[serde(default)]
        start: usize,
    },
    /// Writes out the rows and columns that the trees use, and the columns named in `also`. `test` is loaded but not read.
    Snapshot {
        trees: Vec<SnapshotTree>,
        #[serde(default)]
        test: Option<u32>,
        also: Vec<String>,
    },
    Fingerprint {
        file: u32,
    },
    /// Names the number in a cell in a way that a copy of the table can follow.
    Landmark {
        file: u32,
        column: usize,
        row: usize,
    },
    /// A row for each landmark.
    Locate {
        file: u32,
        landmarks: Vec<Landmark>,
    },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Answer {
    Catalog(Catalog),
    Read(ReadView),
    Mend(ReadView),
    Grid(Vec<GridRow>),
    RowOn(usize),
    Values(ValuesView),
    Csv(crate::blob::TextBlob),
    Carry(CarriedHand),
    Reapply(Reapplied),
    Table(TableView),
    Profiles(Vec<crate::table::Profile>),
    Rows(RowsView),
    Fit(usize),
    Tree(Box<TreeView>),
    Cards(Vec<Card>),
    Dots(DotsView),
    Explain(Explanation),
    Sweep(SweepView),
    Trial(TrialView),
    Map(MapView),
    /// Nothing where the tree is not tested.
    Scores(Option<Box<ScoresView>>),
    Curves(CurvesView),
    Ensemble(EnsembleView),
    CpTable(CpTableView),
    AssignBatch(Option<Batch>),
    GrowBatch(EncodedMembers),
    Member(Box<MemberView>),
    Thumbnails(Vec<Thumbnail>),
    Mistakes(Option<MistakesView>),
    /// Nothing unless there are two classes, and held-out rows of both.
    Roc(Option<Box<RocView>>),
    Shuffled(Option<ShuffledView>),
    Pessimistic(PessimisticView),
    Verdict(VerdictView),
    Tuning(TuningView),
    Compare(Difference),
    Predict(Box<PredictionView>),
    Report(Report),
    Export(Exported),
    CourseCode(CourseCode),
    PredictFile(PredictedFile),
    Snapshot(SnapshotView),
    Fingerprint(Fingerprint),
    Landmark(Option<Landmark>),
    Locate(Vec<usize>),
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Reply {
    Done {
        answer: Box<Answer>,
    },
    /// The budget ran out. Asking again goes on from here.
    Paused {
        doing: Message,
        share: f64,
    },
    Failed {
        problem: Problem,
    },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub message: Message,
    pub line: Option<usize>,
    /// The fault is in what was asked, not in the data.
    pub bad_call: bool,
    /// A workbook's sheets, where one of them was refused and another may do.
    #[tsify(optional)]
    pub sheets: Option<Vec<String>>,
}
