//! All that `espalier train` tells beside the tree.

use super::cp_table::cp_lines;
use super::ensemble::on_ending;
use super::judge::scores_view;
use super::notes::all_notes;
use super::report_ensemble::EnsembleReport;
use super::report_mistakes::MistakesReport;
use crate::learn::rpart::cp::CpLine;
use crate::message::Message;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{ReportExtras, ScoresView, WhichTree};
use crate::workspace::study::Study;

pub(super) struct Findings {
    pub many: Option<EnsembleReport>,
    pub mistakes: MistakesReport,
    pub scores: Option<ScoresView>,
    pub cp_table: Vec<CpLine>,
    pub notes: Vec<Message>,
}

impl Findings {
    pub fn of(study: &Study, as_json: bool, also: ReportExtras) -> Outcome<Self> {
        let many = EnsembleReport::of(study, !as_json)?;
        // The main tree comes last, so that it is not in memory beside that of a fold.
        study.scores()?;
        study.fitted()?;
        let (mistakes, scores) = (MistakesReport::of(study, also)?, scores_view(study, false)?);
        let mut notes = all_notes(study)?;
        notes.extend(scores.iter().flat_map(|scores| scores.notes.iter().chain(&scores.twins).cloned()));
        notes.extend(many.as_ref().and_then(|many| on_ending(study, &many.ensemble)));
        let cp_table = cp_lines(study, study.key(WhichTree::Main).options.cp.filter(|_| many.is_none()))?;
        Ok(Self { many, mistakes, scores, cp_table, notes })
    }
}
