//! rpart's cp table, with the held-out error of each of its trees.

use std::rc::Rc;

use super::judge::score;
use crate::evaluate::{Losses, PooledScore};
use crate::learn::numbers::geometric_mean;
use crate::learn::rpart::cp::{self, CpLine};
use crate::learn::{GrowthRules, Options, prune};
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, exact, significant};
use crate::thin::thin;
use crate::tree::{Stop, Tree};
use crate::workspace::cache::Key;
use crate::workspace::error::{Error, Halt, Outcome};
use crate::workspace::fitted::FittedKey;
use crate::workspace::protocol::{CpLineView, CpTableView, WhichTree};
use crate::workspace::study::Study;
use crate::workspace::trees::before_cp;

const MOST_LINES: usize = 40;
/// A setting is typed and read by people.
const DIGITS: usize = 4;

fn with_cp(rules: GrowthRules, cp: f64) -> GrowthRules {
    GrowthRules { options: Options { cp: Some(cp), ..rules.options }, ..rules }
}

fn whole_tree(study: &Study, cp: f64) -> Outcome<Rc<Tree>> {
    let main = study.key(WhichTree::Main);
    before_cp(study.context, &main.holdout, main.fold, &with_cp(main.rules(), cp))
}

/// The main tree's, before any other pruning. Empty without a `cp`.
pub(super) fn cp_lines(study: &Study, cp: Option<f64>) -> Outcome<Vec<CpLine>> {
    cp.map_or(Ok(Vec::new()), |cp| Ok(cp::table(&*whole_tree(study, cp)?, cp)))
}

/// The lines as the command prints them.
pub(super) fn cp_grid(wording: Wording, lines: &[CpLine]) -> Vec<Vec<Message>> {
    let head = vec![message!("cp-column-cp"), message!("cp-column-splits"), message!("cp-column-training")];
    let row = |line: &CpLine| vec![shown_cp(wording, line), line.splits.into(), finer(wording, line.relative_error)];
    [head].into_iter().chain(lines.iter().map(row)).collect()
}

/// R prints five digits.
fn finer(wording: Wording, value: f64) -> Message {
    Wording { decimals: wording.decimals.saturating_add(2), ..wording }.measure(value)
}

fn shown_cp(wording: Wording, line: &CpLine) -> Message {
    exact(significant(line.cp, usize::from(wording.decimals.min(12)) + 2))
}

/// The table down to `least`, or to the tree's own `cp` if that is lower.
pub(super) fn cp_table_view(study: &Study, least: f64) -> Outcome<CpTableView> {
    if study.ensemble.is_some() {
        return Err(Error::NeedsOneTree.into());
    }
    let (own, wording) = (study.key(WhichTree::Main).options.cp, study.spec.wording);
    let least = least.max(0.0).min(own.unwrap_or(f64::MAX));
    let whole = whole_tree(study, least)?;
    let all = cp::table(&whole, least);
    let current = own.map(|own| all.iter().position(|line| line.cp <= own * (1.0 + 1e-12)).unwrap_or(all.len() - 1));
    let places: Vec<usize> = (0..all.len()).collect();
    let (small, large) = places.split_at(places.len().min(MOST_LINES / 2));
    let mut places: Vec<usize> = small.iter().copied().chain(thin(large, MOST_LINES / 2)).chain(current).collect();
    places.sort_unstable();
    places.dedup();
    // Each tree stands for a range of cp, and the folds are pruned in its middle. The first line is the root alone.
    // A tree that is grown anew at a higher cp can stop short of its line, so the middle may not do.
    let setting = |&place: &usize| match place.checked_sub(1).map(|above| all[above].cp) {
        _ if Some(place) == current => own.unwrap_or(least),
        None => 1.0,
        Some(_) if place + 1 == all.len() => least,
        Some(above) => Some(significant(geometric_mean(above, all[place].cp), DIGITS))
            .filter(|middle| {
                (all[place].cp..above).contains(middle) && cp::splits(&whole, *middle) == all[place].splits
            })
            .unwrap_or(all[place].cp),
    };
    let settings: Vec<f64> = places.iter().map(setting).collect();
    let (roots_loss, held_out) = held_out(study, least, &settings)?;
    let view = |((&place, &setting), (pool, loss)): ((&usize, &f64), (PooledScore, f64))| CpLineView {
        setting,
        cp: shown_cp(wording, &all[place]),
        splits: all[place].splits,
        training: finer(wording, all[place].relative_error),
        held_out: (pool.folds > 0 && roots_loss > 0.0).then(|| finer(wording, loss / roots_loss)),
        score: (pool.folds > 0).then(|| score(wording, &pool, pool.rows)),
    };
    let pools: Vec<PooledScore> = held_out.iter().map(|it| it.0).take_while(|pool| pool.folds > 0).collect();
    Ok(CpTableView {
        lines: places.iter().zip(&settings).zip(held_out).map(view).collect(),
        current: places.iter().position(|&place| Some(place) == current),
        simplest: PooledScore::first_near_best(&pools),
        total: all.len(),
        caveat: own.zip(current).and_then(|(own, place)| {
            let splits = cp::splits(&whole, own);
            (splits != all[place].splits).then(|| message!("cp-grown-anew", splits))
        }),
    })
}

/// The main tree, the `cp` that its folds are grown for, and those that they are pruned by.
#[derive(PartialEq)]
struct HeldOutKey(FittedKey, f64, Vec<f64>);

impl Key for HeldOutKey {
    /// The folds that are done, the loss of their roots, and each setting's score and loss.
    type Value = (usize, f64, Vec<(PooledScore, f64)>);
    const KEPT: usize = 2;
}

/// What the Folds view would show at each setting, with the held-out loss of the roots alone.
fn held_out(study: &Study, least: f64, settings: &[f64]) -> Outcome<(f64, Vec<(PooledScore, f64)>)> {
    let (context, key) = (study.context, HeldOutKey(study.key(WhichTree::Main), least, settings.to_vec()));
    let start = |_: &HeldOutKey| (0, 0.0, vec![(study.holdout.empty_score(), 0.0); settings.len()]);
    context.cache.resume(key, start, |HeldOutKey(main, least, settings), (done, roots_loss, scores)| {
        let (holdout, doing) = (&main.holdout, || message!("doing-testing"));
        let (rules, cuts) = match holdout.cross_validates {
            true => (main.options.clone().into(), &[][..]),
            false => (main.rules(), &main.hand.cuts[..]),
        };
        let (rules, count) = (with_cp(rules, *least), holdout.fold_count());
        for fold in *done..count {
            let whole =
                before_cp(context, holdout, Some(fold), &rules).map_err(|halt| halt.within(doing(), fold, count))?;
            let test_set = holdout.test_set(fold);
            let losses = Losses::on(&whole, &test_set, &test_set.ends(&whole));
            let mut tree = Tree::clone(&whole);
            for (&setting, (pool, sum)) in settings.iter().zip(&mut *scores) {
                tree.nodes.iter_mut().zip(&whole.nodes).for_each(|(node, grown)| node.stop = grown.stop);
                cp::mark(&mut tree, setting);
                prune::by_cost(&mut tree, rules.options.ccp_alpha);
                for node in cuts.iter().filter_map(|path| whole.find(path)) {
                    tree.nodes[node].stop.get_or_insert(Stop::Pruned);
                }
                if holdout.test_file.is_none() || test_set.check(&holdout.data, &tree).is_ok() {
                    pool.add(losses.rows, losses.of(&tree));
                    *sum += losses.of(&tree);
                }
            }
            (*done, *roots_loss) = (fold + 1, *roots_loss + losses.to_depth(&whole, 0));
            if fold + 1 < count && context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: (fold + 1) as f64 / count as f64 });
            }
        }
        Ok((*roots_loss, scores.clone()))
    })
}
