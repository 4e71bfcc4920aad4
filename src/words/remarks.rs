//! Plain words for what puzzles people about a split.

use super::Names;
use super::arithmetic::is_no_gain;
use crate::explain::{ColumnBest, Explainer, Trial};
use crate::learn::c45::{exceeds, reaches};
use crate::learn::split::{Candidate, EXACT_CATEGORIES, ordering_is_exact};
use crate::learn::{Categories, Criterion, LeafTies, Options, TIE_TOLERANCE, Thresholds};
use crate::message;
use crate::message::{Joint, Message};
use crate::tree::{Node, Prediction, Test};

impl Names<'_> {
    /// About a node and the rival questions of these columns as a whole.
    pub fn on_rivals(&self, explainer: &Explainer, columns: &[usize], column_bests: &[ColumnBest]) -> Vec<Message> {
        let node = &explainer.tree.nodes[explainer.node];
        let column = |one: &ColumnBest| one.ranked.candidate.column;
        let named = |columns: &[usize]| self.list(Joint::And, columns.iter().map(|&column| self.column(column)), 6);
        let those = |is: &dyn Fn(&ColumnBest) -> bool| {
            column_bests.iter().filter(|one| is(one)).map(column).collect::<Vec<_>>()
        };
        let mut remarks =
            Vec::from_iter(self.why_leaf(node, explainer.options).map(|why| message!("remark-leaf", why)));
        if node.split.as_ref().is_some_and(|split| split.by_hand) {
            remarks.push(message!("remark-by-hand"));
        }
        if node.split.as_ref().is_some_and(|split| split.raised) {
            remarks.push(message!("remark-raised"));
        }
        if let [winner, ..] = column_bests {
            let ties = those(&|one| one.ranked.ties && !one.wins);
            if !ties.is_empty() {
                let winner = self.column(column(winner));
                remarks.push(message!("remark-tie", count = ties.len(), columns = named(&ties), winner));
            }
            let barred = those(&|one| one.ranked.under_average && one.ranked.merit > winner.ranked.merit);
            if !barred.is_empty() && winner.wins {
                remarks.push(message!("remark-under-average", columns = named(&barred)));
            }
            let mut entered = those(&|_| true);
            entered.sort_unstable();
            let silent: Vec<usize> =
                columns.iter().copied().filter(|column| entered.binary_search(column).is_err()).collect();
            if !silent.is_empty() {
                remarks.push(match explainer.options.min_leaf {
                    _ if explainer.options.is_c45() => message!("remark-too-few-for-c45", columns = named(&silent)),
                    ..=1 => message!("remark-one-value", columns = named(&silent)),
                    rows => message!("remark-no-room", columns = named(&silent), rows),
                });
            }
        }
        remarks.extend(self.on_tied_classes(node, explainer.options).or_else(|| self.on_outweighed_class(node)));
        remarks
    }

    /// About the columns that a node of a forest drew. `missed` is the one that would have won, if it was not drawn.
    pub fn on_draw(&self, drawn: &[usize], per_split: usize, missed: Option<usize>) -> Vec<Message> {
        let columns = self.list(Joint::And, drawn.iter().map(|&column| self.column(column)), 6);
        let remarks = [
            (drawn.len() < self.data.features.len()).then(|| message!("remark-drawn-columns", columns)),
            (drawn.len() > per_split).then(|| message!("remark-drew-on")),
            missed.map(|column| message!("remark-would-have-won", column = self.column(column))),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// About the thresholds of one column.
    pub fn on_tied_thresholds(&self, explainer: &Explainer, cuts: &[Candidate]) -> Option<Message> {
        let best = cuts.iter().map(|cut| cut.score).reduce(f64::max)?;
        let count =
            cuts.iter().filter(|cut| is_no_gain(&explainer.tree.nodes[explainer.node], best - cut.score)).count();
        (count > 1 && explainer.options.thresholds != Thresholds::Mean)
            .then(|| message!("remark-tied-thresholds", count))
    }

    fn on_outweighed_class(&self, node: &Node) -> Option<Message> {
        let Prediction::Class(class) = node.prediction else { return None };
        let is_outnumbered = node.class_sizes().any(|size| exceeds(size, node.class_size(class)));
        is_outnumbered.then(|| message!("remark-outweighs", prediction = self.prediction(node.prediction)))
    }

    fn on_tied_classes(&self, node: &Node, options: &Options) -> Option<Message> {
        (node.rows > 0).then_some(())?;
        let least_to_tie = node.class_weights().reduce(f64::max)? - TIE_TOLERANCE * node.weight;
        let weights = node.class_weights().enumerate();
        let tied: Vec<usize> = weights.filter(|&(_, weight)| weight >= least_to_tie).map(|(class, _)| class).collect();
        (tied.len() > 1).then(|| {
            let classes = self.list(Joint::And, tied.iter().map(|&class| self.text(&self.data.classes()[class])), 4);
            let first = options.leaf_ties == LeafTies::First;
            message!(
                "remark-tied-classes",
                classes,
                weighted = self.weighs_classes(node),
                first,
                prediction = self.prediction(node.prediction)
            )
        })
    }

    /// About what one question does.
    pub fn on_trial(&self, node: &Node, trial: &Trial, options: &Options) -> Vec<Message> {
        let Trial { asked, children, gain, .. } = trial;
        let answered = trial.answered.as_deref().filter(|_| trial.sharing.is_none()).map(|(part, _)| part.rows);
        let mut remarks =
            Vec::from_iter(answered.map(|answered| message!("remark-answered", answered, rows = node.rows)));
        if is_no_gain(node, *gain) {
            let same = match self.criterion {
                Criterion::Error => "mistakes",
                _ if node.counts.is_empty() => "mean",
                _ => "mix",
            };
            remarks.push(message!("remark-no-gain", same));
        } else if !node.counts.is_empty() && children.iter().all(|child| child.prediction == children[0].prediction) {
            remarks.push(message!("remark-same-class", class = self.prediction(children[0].prediction)));
        }
        match &asked.question.test {
            &Test::AtMost { blanks: Some(child), .. } => {
                remarks.push(message!("remark-blanks", answer = self.brief_answer(&asked.question, asked.gap, child)));
            }
            Test::Subsets([first, second]) if options.categories == Categories::LinedUp && node.counts.len() <= 2 => {
                let has_choice = first.len() + second.len() > 2;
                remarks.extend(has_choice.then(|| message!("remark-lined-up", mean = node.counts.is_empty())));
            }
            Test::Subsets([first, second]) if first.len() + second.len() > EXACT_CATEGORIES => {
                let classes = node.counts.iter().filter(|&&count| count > 0).count();
                if options.min_leaf > 1 || !ordering_is_exact(self.criterion, classes) {
                    remarks.push(message!("remark-many-categories", count = first.len() + second.len()));
                }
            }
            _ => {}
        }
        remarks.extend(self.on_c45(trial));
        let children = trial.answered.as_ref().map_or(children, |answered| &answered.1.children);
        let large = children.iter().filter(|child| reaches(child.size(), options.min_leaf.into())).count();
        if large < if options.is_c45() { 2 } else { children.len() } {
            remarks.push(message!("remark-under-min-leaf", rows = options.min_leaf));
        }
        remarks
    }
}
