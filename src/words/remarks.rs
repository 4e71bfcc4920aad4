//! Plain words for what puzzles people about a split.

use super::figures::{count, counted, list, rows};
use super::{Names, is_no_gain};
use crate::explain::{Contender, Scene, Trial};
use crate::learn::search::{Candidate, EXACT_CATEGORIES, ordering_is_exact};
use crate::learn::{Criterion, Options, Thresholds};
use crate::tree::{Node, Test};

impl Names<'_> {
    /// About a node and its contest as a whole.
    pub fn on_contest(&self, scene: &Scene, contenders: &[Contender]) -> Vec<String> {
        let node = &scene.tree.nodes[scene.node];
        let column = |one: &Contender| one.ranked.candidate.column;
        let named =
            |columns: Vec<usize>| list(columns.into_iter().map(|column| self.column(column).into_owned()), "and", 6);
        let those =
            |is: &dyn Fn(&Contender) -> bool| contenders.iter().filter(|one| is(one)).map(column).collect::<Vec<_>>();
        let mut remarks: Vec<String> = Vec::new();
        remarks.extend(self.why_leaf(node, scene.options).map(|why| format!("This node is a leaf, because {why}.")));
        if node.split.as_ref().is_some_and(|split| split.by_hand) {
            remarks.push("This question was chosen by hand. The list shows how the algorithm ranks them.".to_owned());
        }
        if let [winner, ..] = contenders {
            let ties = those(&|one| one.ranked.ties && !one.wins);
            if !ties.is_empty() {
                let (verb, winner) = (if ties.len() == 1 { "ties" } else { "tie" }, self.column(column(winner)));
                remarks.push(format!(
                    "{} {verb} with {winner}, which wins because it comes first in the file.",
                    named(ties)
                ));
            }
            let barred = those(&|one| one.ranked.under_average && one.ranked.merit > winner.ranked.merit);
            if !barred.is_empty() {
                let why = "a question must gain at least the average to be compared by its ratio";
                remarks.push(format!("A higher ratio does not help {}: {why}.", named(barred)));
            }
            let mut entered = those(&|_| true);
            entered.sort_unstable();
            let silent: Vec<usize> =
                self.data.features.iter().copied().filter(|column| entered.binary_search(column).is_err()).collect();
            if !silent.is_empty() {
                let why = match scene.options.min_leaf {
                    ..=1 => "all the rows here have the same value".to_owned(),
                    least => format!("no question leaves {} in each child", rows(least as usize)),
                };
                remarks.push(format!("There is nothing to ask about {}: {why}.", named(silent)));
            }
        }
        remarks.extend(self.on_tied_classes(node, scene.options));
        remarks
    }

    /// About the thresholds of one column.
    pub fn on_tied_thresholds(&self, scene: &Scene, cuts: &[Candidate]) -> Option<String> {
        let best = cuts.iter().map(|cut| cut.score).reduce(f64::max)?;
        let tied = cuts.iter().filter(|cut| is_no_gain(&scene.tree.nodes[scene.node], best - cut.score)).count();
        (tied > 1 && scene.options.thresholds == Thresholds::Midpoints)
            .then(|| format!("{} thresholds tie as the best of this column. The lowest wins.", count(tied)))
    }

    fn on_tied_classes(&self, node: &Node, options: &Options) -> Option<String> {
        let most = node.counts.iter().max()?;
        let tied: Vec<usize> = (0..node.counts.len()).filter(|&class| node.counts[class] == *most).collect();
        let place = if options.leaf_ties == crate::learn::LeafTies::First { "first" } else { "last" };
        (tied.len() > 1).then(|| {
            let tied = list(tied.iter().map(|&class| self.text(&self.data.classes()[class]).into_owned()), "and", 4);
            format!(
                "{tied} are equally common here, so the node predicts the {place} in order, {}.",
                self.prediction(node.prediction)
            )
        })
    }

    /// About what one question does.
    pub fn on_trial(&self, node: &Node, trial: &Trial, options: &Options) -> Vec<String> {
        let Trial { posed, children, gain, .. } = trial;
        let mut remarks = Vec::new();
        if is_no_gain(node, *gain) {
            let why = match self.criterion {
                Criterion::Error => "the children make as many mistakes as the node did",
                Criterion::Variance => "each child has the node's own mean",
                _ => "each child has the node's own mix of classes",
            };
            remarks.push(format!("Nothing is gained: {why}. Such a split can still let the next question work."));
        } else if !node.counts.is_empty() && children.iter().all(|child| child.prediction == children[0].prediction) {
            let class = self.prediction(children[0].prediction);
            remarks.push(format!("Every child predicts {class}, so the mistakes stay the same. The split still helps: the children are, on the whole, less mixed."));
        }
        let answer = |child: usize| self.answer(&posed.question, posed.gap, child);
        match &posed.question.test {
            &Test::AtMost { blanks: Some(child), .. } => {
                remarks.push(format!("Rows with a blank here take the branch “{}”. The algorithm tries them on both sides, and keeps the better.", answer(child)));
            }
            Test::Subsets([first, second]) if first.len() + second.len() > EXACT_CATEGORIES => {
                let classes = node.counts.iter().filter(|&&count| count > 0).count();
                if options.min_leaf > 1 || !ordering_is_exact(self.criterion, classes) {
                    let categories = count(first.len() + second.len());
                    remarks.push(format!("With {categories} categories the algorithm tries only the likeliest groupings, so a better one may exist."));
                }
            }
            _ => {}
        }
        if children.iter().any(|child| child.rows < options.min_leaf) {
            let least = counted(options.min_leaf as usize, "row", "rows");
            remarks.push(format!("The algorithm would not try this: it needs {least} in each child."));
        }
        remarks
    }
}
