//! The curves by depth and by alpha, and the next branch that each way of pruning would take.

use crate::evaluate::Pool;
use crate::learn::prune;
use crate::table::Task;
use crate::words::figures::{count, counted};
use crate::workspace::curves::Point;
use crate::workspace::protocol::{CurvePoint, CurvesView, VerdictView, WeakestLink};
use crate::workspace::study::Study;
use crate::workspace::trees::pruned;
use crate::workspace::{Error, Outcome};

impl Study<'_> {
    #[inline(never)]
    pub fn curves_view(&self) -> Outcome<CurvesView> {
        let curves = self.curves()?;
        let tree = pruned(self.grown(self.main_fold(), self.options.into(), 0)?, self.options.ccp_alpha);
        let view = |point: &Point| CurvePoint {
            setting: point.setting,
            leaves: point.leaves,
            training: self.score(&point.training, point.training.rows),
            held_out: (point.held_out.folds > 0).then(|| self.score(&point.held_out, point.held_out.rows)),
        };
        let held_out: Vec<Pool> =
            curves.depths.iter().map(|point| point.held_out).filter(|pool| pool.folds > 0).collect();
        let (names, leaves) = (self.names(), tree.leaf_count());
        let weakest = prune::links(&tree).first().and_then(|link| {
            let node = &tree.nodes[link.node];
            let question = node.split.as_ref().map(|split| names.question(&split.question, split.gap))?;
            let adds = counted(link.leaves, "leaf", "leaves");
            Some(WeakestLink {
                path: tree.way_to(link.node).into_iter().map(|(_, child)| child).collect(),
                sentence: format!(
                    "The branch at “{question}” goes next. It adds {adds}, and gains least for each leaf added."
                ),
                arithmetic: names.link_arithmetic(&tree, link),
            })
        });
        Ok(CurvesView {
            depths: curves.depths.iter().map(view).collect(),
            simplest_depth: Pool::first_near_best(&held_out).map(|place| curves.depths[place].setting),
            pruning: curves.alphas.iter().map(view).collect(),
            pruned_to: curves.alphas.iter().position(|point| point.leaves <= leaves).unwrap_or(0),
            weakest,
        })
    }

    pub fn verdict_view(&self) -> Outcome<VerdictView> {
        self.main_fold().ok_or(Error::NeedsExam)?;
        let (shown, names) = (self.shown()?, self.names());
        let total = shown.verdicts.len();
        let next = shown.verdicts.get(self.spec.hand.verdicts);
        let Some((verdict, split)) =
            next.and_then(|verdict| Some((verdict, shown.tree.nodes[verdict.node].split.as_ref()?)))
        else {
            return Ok(VerdictView {
                total,
                node: None,
                prune: false,
                sentence: "Every branch has been judged.".to_owned(),
            });
        };
        let losses = match self.data.task() {
            Task::Classify => {
                let mistakes = counted(verdict.as_branch as usize, "mistake", "mistakes");
                format!("makes {mistakes}, and a leaf in its place would make {}", count(verdict.as_leaf as usize))
            }
            Task::Regress => {
                let [branch, leaf] = [verdict.as_branch, verdict.as_leaf].map(|loss| names.wording.amount(loss));
                format!("has a squared error of {branch}, and a leaf in its place would have {leaf}")
            }
        };
        let ruling = if verdict.prunes() {
            "The leaf is no worse, so the branch goes."
        } else {
            "The branch is better, so it stays."
        };
        let sentence = format!(
            "On the test rows, the branch at “{}” {losses}. {ruling}",
            names.question(&split.question, split.gap)
        );
        Ok(VerdictView { total, node: Some(verdict.node), prune: verdict.prunes(), sentence })
    }
}
