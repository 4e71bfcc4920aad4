//! What the next member learns from, and what it comes to once its tree is grown.

use std::rc::Rc;

use super::bagging::{bootstrap, column_draw};
use super::{AdaBoostWeights, Ending, Ensemble, Member, Sums};
use crate::learn::rpart::cp;
use crate::learn::{
    Blanks, ClassWeights, ColumnDraw, Criterion, Dataset, EnsembleOptions, Growth, Method, Options, Sample, prune,
};
use crate::table::Column;
use crate::tree::{Packed, Tree};

#[derive(Debug, Clone)]
pub struct Rounds {
    pub data: Rc<Dataset>,
    /// The training rows.
    pub rows: Rc<[u32]>,
    pub options: EnsembleOptions,
    /// What the members are grown with.
    pub tree_options: Options,
    pub state: BoostingState,
}

/// What the members so far pass on to the next.
#[derive(Debug, Clone)]
pub enum BoostingState {
    Nothing,
    AdaBoostWeights(AdaBoostWeights),
    Sums(Sums),
}

impl Rounds {
    /// With the ensemble as it is before its first member.
    pub fn start(data: &Rc<Dataset>, rows: Vec<u32>, given: &Options, options: EnsembleOptions) -> (Self, Ensemble) {
        let mut ensemble = Ensemble {
            method: options.method,
            task: data.task(),
            leaf_ties: given.leaf_ties,
            start: vec![0.0; data.classes().len().max(1)],
            per_round: 1,
            members: Vec::new(),
            ending: None,
        };
        let mut tree_options = given.clone();
        let state = match options.method {
            Method::Bagging | Method::Forest => BoostingState::Nothing,
            Method::AdaBoost => BoostingState::AdaBoostWeights(AdaBoostWeights::equal(data, &rows)),
            Method::Boosting => {
                // Its trees predict residuals, which are numbers. The sums see to the class weights.
                (tree_options.criterion, tree_options.confidence) = (Criterion::Variance, None);
                tree_options.class_weights = ClassWeights::None;
                BoostingState::Sums(Sums::start(data, &rows, given, &mut ensemble))
            }
        };
        (Self { data: Rc::clone(data), rows: rows.into(), options, tree_options, state }, ensemble)
    }

    /// Unless members draw their rows, `member` must be the next.
    pub fn sample(&self, member: usize) -> Sample {
        let (data, rows) = (&self.data, &self.rows);
        match &self.state {
            BoostingState::Nothing => Sample::of(data, bootstrap(self.options.seed, member, rows)),
            BoostingState::AdaBoostWeights(weights) => {
                Sample { weights: weights.of_rows.clone(), ..Sample::of(data, rows.to_vec()) }
            }
            BoostingState::Sums(sums) => Sample {
                weights: sums.weights.clone(),
                target: sums.residuals(data, rows, member),
                ..Sample::of(data, rows.to_vec())
            },
        }
    }

    pub fn column_draw(&self, member: usize) -> Option<ColumnDraw> {
        column_draw(&self.options, member)
    }

    pub fn growth(&self, member: usize) -> Growth {
        Growth::new(&self.data, self.sample(member), self.tree_options.clone().into()).drawing(self.column_draw(member))
    }

    pub fn prune(&self, tree: &mut Tree) {
        if let Some(cp) = self.tree_options.cp {
            cp::mark(tree, cp);
        }
        prune::by_cost(tree, self.tree_options.ccp_alpha);
    }

    /// What each node of the next member's tree gives to the ensemble, before the member's say.
    pub fn values(&self, member: usize, tree: &Tree) -> Vec<f64> {
        self.values_at(member, tree, &self.ends(tree))
    }

    /// Makes the next member of its pruned tree, and moves on. `by_leaf` is as [`Growth::into_sample`] gave it.
    pub(super) fn admit(&mut self, place: usize, tree: &Tree, by_leaf: &Sample) -> Result<Member, Ending> {
        let ends = self.ends_by_leaf(tree, by_leaf).unwrap_or_else(|| self.ends(tree));
        let values = self.values_at(place, tree, &ends);
        let mut member =
            Member { tree: Packed::new(tree, &values), say: 1.0, error: None, class: None, gains: tree.gains() };
        let predicted: Vec<f64> = ends.iter().map(|&end| values[end]).collect();
        let rate = self.options.learning_rate;
        match &self.state {
            BoostingState::Nothing => {}
            BoostingState::AdaBoostWeights(weights) => {
                let error = weights.error(&is_wrong(&self.data, &self.rows, &predicted));
                member.say = weights.say(error, rate).ok_or(Ending::NoBetterThanChance { error })?;
                member.error = Some(error);
            }
            BoostingState::Sums(sums) => (member.say, member.class) = (rate, sums.class_of(place)),
        }
        self.remember(&member, &predicted);
        Ok(member)
    }

    /// Moves on past a member that was made before.
    pub fn pass(&mut self, member: &Member) {
        self.remember(member, &member.tree.predict(&self.rows, &self.columns()));
    }

    /// `predicted` is by training row.
    fn remember(&mut self, member: &Member, predicted: &[f64]) {
        match &mut self.state {
            BoostingState::Nothing => {}
            BoostingState::AdaBoostWeights(weights) => {
                weights.follow(member.say, &is_wrong(&self.data, &self.rows, predicted))
            }
            BoostingState::Sums(sums) => sums.follow(member, predicted),
        }
    }

    fn values_at(&self, member: usize, tree: &Tree, ends: &[usize]) -> Vec<f64> {
        if let BoostingState::Sums(sums) = &self.state
            && let Some(class) = sums.class_of(member)
        {
            return sums.values(tree, ends, class);
        }
        tree.nodes.iter().map(|node| node.prediction.value()).collect()
    }

    /// The node at which each training row ends, where a later member needs to know.
    fn ends(&self, tree: &Tree) -> Vec<usize> {
        if self.options.method.draws_rows() { Vec::new() } else { tree.ends(&self.rows, &self.columns()) }
    }

    /// The same with no routing, where each leaf's rows stand together.
    #[inline(never)]
    fn ends_by_leaf(&self, tree: &Tree, by_leaf: &Sample) -> Option<Vec<usize>> {
        let options = &self.tree_options;
        let are_together = options.blanks == Blanks::Together && !options.nodes_own_rows() && !options.needs_pruner();
        (are_together && !self.options.method.draws_rows()).then_some(())?;
        let (mut by_row, mut rest) = (vec![0; self.data.table.rows], &by_leaf.rows[..]);
        for leaf in tree.depth_first().filter(|&node| tree.nodes[node].stop.is_some()) {
            rest.split_off(..tree.nodes[leaf].rows as usize)?.iter().for_each(|&row| by_row[row as usize] = leaf);
        }
        Some(if self.rows.len() == by_row.len() {
            by_row
        } else {
            self.rows.iter().map(|&row| by_row[row as usize]).collect()
        })
    }

    fn columns(&self) -> Vec<Option<&Column>> {
        self.data.table.columns.iter().map(Some).collect()
    }
}

fn is_wrong(data: &Dataset, rows: &[u32], predicted: &[f64]) -> Vec<bool> {
    rows.iter().zip(predicted).map(|(&row, &class)| class != data.truth(row)).collect()
}
