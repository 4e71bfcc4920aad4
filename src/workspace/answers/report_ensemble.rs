//! What `espalier train` tells of an ensemble, beside the one member that it prints.

use super::judge::score;
use crate::ensemble::{Ensemble, draws};
use crate::evaluate::{PooledScore, shares_of_gain};
use crate::message;
use crate::message::Message;
use crate::tree::Tree;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::Score;
use crate::workspace::study::Study;

pub(super) struct EnsembleReport {
    pub ensemble: Ensemble,
    /// The one that is printed.
    pub member: usize,
    /// How often that member drew each training row.
    pub drawn: Option<Vec<u32>>,
    pub out_of_bag: Option<Score>,
    /// Only for people.
    training: Option<Score>,
}

impl EnsembleReport {
    pub fn of(study: &Study, for_people: bool) -> Outcome<Option<Self>> {
        let (member, context) = (study.named_member()?.unwrap_or(0), study.context);
        let Some(ensembles) = study.ensembles() else { return Ok(None) };
        let (ensemble, options) = (ensembles.main(context)?, ensembles.options);
        let worded = |pool: PooledScore| score(study.spec.wording, &pool, pool.rows);
        let out_of_bag =
            ensembles.out_of_bag_curve(context, study.holdout.main_fold(), options.trees)?.pop().flatten().map(worded);
        let training = if for_people {
            ensembles.training_curve(context, study.holdout.main_fold(), options.trees)?.pop()
        } else {
            None
        };
        let rows = study.fitted()?.training.rows.len();
        let drawn = options.method.draws_rows().then(|| draws(options.seed, member, rows));
        Ok(Some(Self { ensemble, member, drawn, out_of_bag, training: training.map(worded) }))
    }

    pub fn heading(&self) -> Message {
        let (trees, nodes) = (self.ensemble.members.len(), self.ensemble.node_count());
        message!("report-ensemble", trees, nodes, member = self.member + 1)
    }

    pub fn score_lines(&self) -> Vec<String> {
        let training = self.training.iter().map(|it| message!("report-together", score = &it.text));
        let out_of_bag = self.out_of_bag.iter().map(|it| message!("report-out-of-bag", score = &it.text));
        ["".into()].into_iter().chain(training).chain(out_of_bag).map(|line| line.to_string()).collect()
    }

    /// AdaBoost's errors and says. Empty for the others.
    pub fn says(&self, study: &Study) -> Vec<Vec<Message>> {
        let (measure, has_two) = (|value| study.spec.wording.measure(value), study.data.classes().len() == 2);
        let mut grid = Vec::new();
        for (number, member) in (1usize..).zip(&self.ensemble.members) {
            let Some(error) = member.error else { break };
            let half = has_two.then(|| measure(member.say / 2.0));
            grid.push([number.into(), measure(error), measure(member.say)].into_iter().chain(half).collect());
        }
        if !grid.is_empty() {
            let header = ["".into(), "e".into(), "α".into()];
            grid.insert(0, header.into_iter().chain(has_two.then(|| "α ÷ 2".into())).collect());
        }
        grid
    }
}

pub(super) fn importances(tree: &Tree, many: Option<&EnsembleReport>) -> Vec<(usize, f64)> {
    shares_of_gain(many.map_or_else(|| tree.gains(), |many| many.ensemble.gains()))
}
