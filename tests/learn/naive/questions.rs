//! Every question that a column offers in a node, in the order that breaks ties.

use espalier::learn::{Categories, ConstantColumns, Criterion, Thresholds};
use espalier::table::{BLANK, Cell, Kind};
use espalier::tree::{Question, Test};

use super::{Learner, TOLERANCE, scores};

pub struct Candidate {
    /// `None` for one that divides nothing.
    pub question: Option<Question>,
    /// The highest wins.
    pub score: f64,
    pub gain: f64,
    pub ratio: f64,
}

/// A column, and under `one-hot` its category.
#[derive(Clone, PartialEq)]
pub struct Asked(usize, Option<u32>);

impl Asked {
    pub fn of(question: &Question) -> Self {
        Self(question.column, if let Test::Is { category, .. } = question.test { Some(category) } else { None })
    }
}

impl Learner<'_> {
    pub fn candidates(&self, column: usize, rows: &[u32], asked: &[Asked]) -> Vec<Candidate> {
        let mut tests = match (self.data.table.columns[column].kind(), self.options.categories) {
            (Kind::Number, _) => self.number_tests(column, rows),
            (_, Categories::Subsets | Categories::LinedUp) => self.divisions(column, rows),
            (_, Categories::Branches) => vec![Test::Branches(self.codes(column, rows))],
            (_, Categories::OneHot) => {
                let here = self.codes(column, rows);
                let others = |category| here.iter().copied().filter(|&code| code != category).collect();
                let is = |category| Test::Is { category, others: others(category) };
                self.codes(column, self.rows).into_iter().map(is).collect()
            }
        };
        if self.options.thresholds == Thresholds::Mean {
            // Once rounded, the average can lie outside the values.
            let divides =
                |test: &Test| !self.deal(&Question { column, test: test.clone() }, rows).contains(&Vec::new());
            tests.retain(|test| !matches!(test, Test::AtMost { .. }) || divides(test));
        }
        let impurity = scores::impurity(self.options.criterion, &self.truths(rows));
        let idle = |what: Asked| {
            let competes = self.options.constant_columns == ConstantColumns::Compete && !asked.contains(&what);
            competes.then_some(Candidate { question: None, score: 0.0, gain: 0.0, ratio: 0.0 })
        };
        if tests.is_empty() {
            return idle(Asked(column, None)).into_iter().collect();
        }
        let judged = tests.into_iter().filter_map(|test| {
            let question = Question { column, test };
            let children = self.deal(&question, rows);
            if children.iter().any(|child| child.len() == rows.len()) {
                return idle(Asked::of(&question));
            }
            let fits = children.iter().all(|child| child.len() >= self.options.min_leaf as usize);
            fits.then(|| self.scored(question, &children, impurity))
        });
        let mut candidates: Vec<Candidate> = judged.collect();
        self.settle_tied_divisions(&mut candidates, rows, impurity);
        candidates
    }

    fn settle_tied_divisions(&self, candidates: &mut Vec<Candidate>, rows: &[u32], impurity: f64) {
        let Some(&Question { column, test: Test::Subsets(_) }) = candidates.first().and_then(|c| c.question.as_ref())
        else {
            return;
        };
        let best = candidates.iter().map(|candidate| candidate.score).fold(f64::NEG_INFINITY, f64::max);
        candidates.retain(|candidate| candidate.score >= best - TOLERANCE * impurity);
        if candidates.len() > 1 {
            let group = (self.preferred_group)(column, rows);
            candidates.retain(|candidate| candidate.question.as_ref().unwrap().test.group(0) == Some(&group));
            assert!(!candidates.is_empty(), "{group:?} is not among the best divisions of column {column}");
        }
    }

    fn scored(&self, question: Question, children: &[Vec<u32>], impurity: f64) -> Candidate {
        let children: Vec<_> = children.iter().map(|child| self.truths(child)).collect();
        let all: f64 = children.iter().map(|child| scores::weight(child)).sum();
        let shares = children.iter().map(|child| scores::weight(child) / all);
        let impurities = children.iter().map(|child| scores::impurity(self.options.criterion, child));
        let gain = impurity - shares.clone().zip(impurities.clone()).map(|(share, own)| share * own).sum::<f64>();
        let unweighted = self.options.criterion == Criterion::GiniUnweighted;
        let score = if unweighted { impurity - impurities.sum::<f64>() } else { gain };
        Candidate { question: Some(question), score, gain, ratio: gain / scores::entropy(shares) }
    }

    /// Each child's rows.
    pub fn deal(&self, question: &Question, rows: &[u32]) -> Vec<Vec<u32>> {
        let count = if let Test::Branches(codes) = &question.test { codes.len() } else { 2 };
        let mut children = vec![Vec::new(); count];
        let column = &self.data.table.columns[question.column];
        for &row in rows {
            let cell = column.cell(row as usize);
            let child = match (&question.test, cell) {
                (Test::AtMost { threshold, .. }, Cell::Number(value)) => usize::from(value > *threshold),
                (Test::AtMost { blanks, .. }, _) => blanks.unwrap(),
                (Test::IsBlank, _) => usize::from(cell == Cell::Blank),
                (Test::Subsets([first, _]), _) => usize::from(first.binary_search(&code(cell)).is_err()),
                (Test::Is { category, .. }, _) => usize::from(code(cell) == *category),
                (Test::Includes(_), _) => unreachable!("it is checked against a column for each answer"),
                (Test::Branches(codes), _) => codes.binary_search(&code(cell)).unwrap(),
            };
            children[child].push(row);
        }
        children
    }

    fn number_tests(&self, column: usize, rows: &[u32]) -> Vec<Test> {
        let cells = rows.iter().map(|&row| self.data.table.columns[column].cell(row as usize));
        let values: Vec<f64> =
            cells.filter_map(|cell| if let Cell::Number(value) = cell { Some(value) } else { None }).collect();
        let mut distinct = values.clone();
        distinct.sort_by(f64::total_cmp);
        distinct.dedup();
        let thresholds: Vec<f64> = match (self.options.thresholds, &distinct[..]) {
            (Thresholds::Mean, [_, _, ..]) => vec![scores::average(&values)],
            _ => distinct.windows(2).map(|pair| scores::midpoint(pair[0], pair[1])).collect(),
        };
        let has_both = !values.is_empty() && values.len() < rows.len();
        let sides: &[Option<usize>] = if has_both { &[Some(1), Some(0)] } else { &[None] };
        let cuts = thresholds.iter().flat_map(|&threshold| sides.iter().map(move |&blanks| (threshold, blanks)));
        cuts.map(|(threshold, blanks)| Test::AtMost { threshold, blanks, strict: false })
            .chain(has_both.then_some(Test::IsBlank))
            .collect()
    }

    fn codes(&self, column: usize, rows: &[u32]) -> Vec<u32> {
        let mut codes: Vec<u32> = rows.iter().map(|&row| code(self.data.cells(row)(column))).collect();
        codes.sort_unstable();
        codes.dedup();
        codes
    }

    fn divisions(&self, column: usize, rows: &[u32]) -> Vec<Test> {
        let codes = self.codes(column, rows);
        let division = |is_with: &dyn Fn(usize) -> bool| {
            let group = |first| (0..codes.len()).filter(move |&at| (is_with(at) == is_with(0)) == first);
            Test::Subsets([true, false].map(|first| group(first).map(|at| codes[at]).collect()))
        };
        if codes.len() <= self.tries_all_up_to {
            return (1..1 << (codes.len() - 1)).map(|set: usize| division(&|at| (set << 1) >> at & 1 == 1)).collect();
        }
        let groups = self.deal(&Question { column, test: Test::Branches(codes.clone()) }, rows);
        let truths = self.truths(rows);
        let mut tests = Vec::new();
        let mut classes: Vec<f64> = truths.iter().map(|row| row.0).collect();
        classes.sort_by(f64::total_cmp);
        classes.dedup();
        // A mean gives one order. So do two classes: the second's order is the first's, reversed.
        if self.options.criterion == Criterion::Variance || classes.len() == 2 {
            classes.truncate(1);
        }
        for class in classes {
            let worth = |truth: f64| match self.options.criterion {
                Criterion::Variance => truth - truths[0].0,
                _ => f64::from(truth == class),
            };
            let key = |group: &Vec<u32>| {
                let rows = self.truths(group);
                let key =
                    rows.iter().map(|&(truth, weight)| weight * worth(truth)).sum::<f64>() / scores::weight(&rows);
                // Equal shares keep their order, however their sums were rounded.
                if self.options.criterion == Criterion::Variance { key } else { (key * 1e11).round() }
            };
            let keys: Vec<f64> = groups.iter().map(key).collect();
            let mut order: Vec<usize> = (0..codes.len()).collect();
            order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
            let mut place = vec![0; codes.len()];
            order.iter().enumerate().for_each(|(rank, &at)| place[at] = rank);
            tests.extend((1..codes.len()).map(|cut| division(&|at| place[at] < cut)));
        }
        let preferred = (self.preferred_group)(column, rows);
        for moved in (0..=codes.len()).filter(|_| !preferred.is_empty()) {
            tests.push(division(&|at| preferred.binary_search(&codes[at]).is_ok() != (at == moved)));
        }
        tests.retain(|test| test.group(1) != Some(&[]));
        tests
    }
}

fn code(cell: Cell) -> u32 {
    if let Cell::Category(code) = cell { code } else { BLANK }
}
