//! Turns what the workspace knows into the answers of the protocol. One file for each family of requests.

mod c45;
mod cards;
mod carry;
mod compare;
mod course;
mod cp_table;
mod dots;
mod ensemble;
mod explain;
mod export;
mod judge;
mod map;
mod member;
mod mend;
mod mistakes;
mod notes;
mod predict;
mod predict_file;
mod prune;
mod report;
mod report_ensemble;
mod report_findings;
mod report_grid;
mod report_json;
mod report_mistakes;
mod roc;
mod share;
mod shuffled;
mod surrogates;
mod sweep;
mod table;
mod tree;
mod tune;
mod vote_map;
mod votes;

use super::error::Outcome;
use super::files::Files;
use super::protocol::{Answer, Request};
use super::study::Study;
use crate::budget::Budget;
use crate::learn::CATALOG;

pub(super) fn answer(files: &mut Files, request: &Request, budget: Budget) -> Outcome<Answer> {
    let study = |spec| Study::new(files, spec, budget);
    let of_tree = |spec| study(spec)?.of_tree();
    Ok(match request {
        Request::Catalog {} => Answer::Catalog(CATALOG.clone()),
        Request::Read { file, options } => Answer::Read(table::read_view(files.read(*file, options, budget)?)),
        Request::Mend { file, from, edits, options } => {
            Answer::Mend(table::read_view(files.mend(*file, *from, edits, options, budget)?))
        }
        Request::Grid { spec, columns, start, count } => {
            Answer::Grid(mend::grid(files.source(spec.file)?, spec, *start..start.saturating_add(*count), columns)?)
        }
        Request::RowOn { file, line } => Answer::RowOn(mend::row_on(files.source(*file)?, *line)),
        Request::Values { file, column } => Answer::Values(mend::values(files.source(*file)?, *column)?),
        Request::Csv { spec } => Answer::Csv(mend::csv(files.source(spec.file)?, spec, budget)?),
        Request::Carry { spec, other } => Answer::Carry(carry::carry(files, spec, other, budget)?),
        Request::Reapply { file, newer, edits } => Answer::Reapply(mend::reapply(files, *file, *newer, edits)?),
        Request::Table { spec } => Answer::Table(table::table_view(files.source(spec.file)?, spec)?),
        Request::Profiles { spec, start, count } => {
            Answer::Profiles(table::profiles(files.source(spec.file)?, spec, *start, *count)?)
        }
        Request::Rows { spec, which, columns, start, count } => {
            Answer::Rows(table::rows_view(files, spec, which, columns, *start..start.saturating_add(*count), budget)?)
        }
        Request::Fit { spec } => Answer::Fit(ensemble::node_count(&study(spec)?)?),
        Request::Tree { spec } => Answer::Tree(Box::new(tree::tree_view(&of_tree(spec)?)?)),
        Request::Cards { spec, nodes } => Answer::Cards(cards::cards(&of_tree(spec)?, nodes)?),
        Request::Dots { spec, which } => Answer::Dots(dots::dots(&of_tree(spec)?, which)?),
        Request::Explain { spec, node } => Answer::Explain(explain::explanation(&of_tree(spec)?, *node)?),
        Request::Sweep { spec, node, column } => Answer::Sweep(sweep::sweep(&of_tree(spec)?, *node, *column)?),
        Request::Trial { spec, node, choice } => Answer::Trial(explain::trial(&of_tree(spec)?, *node, choice)?),
        Request::Map { spec, step, options } => Answer::Map(match options.rounds {
            Some(rounds) => vote_map::vote_map(&study(spec)?, rounds, options)?,
            None => map::map_view(&of_tree(spec)?, *step, options)?,
        }),
        Request::Member { spec, node, step, start, count } => {
            let window = *start..start.saturating_add(*count);
            Answer::Member(Box::new(member::member_view(&study(spec)?, node.unwrap_or(0), *step, window)?))
        }
        Request::Thumbnails { spec, options, start, count } => {
            Answer::Thumbnails(vote_map::thumbnails(&study(spec)?, options, *start, *count)?)
        }
        Request::Scores { spec, curves } => Answer::Scores(judge::scores_view(&study(spec)?, *curves)?.map(Box::new)),
        Request::Curves { spec } => Answer::Curves(prune::curves_view(&study(spec)?)?),
        Request::Ensemble { spec, rounds, held_out } => {
            Answer::Ensemble(ensemble::ensemble_view(&study(spec)?, *rounds, *held_out)?)
        }
        Request::CpTable { spec, least } => Answer::CpTable(cp_table::cp_table_view(&study(spec)?, *least)?),
        Request::AssignBatch { spec, engines, done } => {
            Answer::AssignBatch(ensemble::assign_batch(&study(spec)?, *engines, done.as_ref())?)
        }
        Request::GrowBatch { spec, batch } => Answer::GrowBatch(ensemble::grow_batch(&study(spec)?, *batch)?),
        Request::Mistakes { spec, training } => Answer::Mistakes(mistakes::mistakes_view(&study(spec)?, *training)?),
        Request::Roc { spec } => Answer::Roc(roc::roc_view(&study(spec)?)?.map(Box::new)),
        Request::Shuffled { spec } => Answer::Shuffled(shuffled::shuffled_view(&study(spec)?)?),
        Request::Pessimistic { spec } => Answer::Pessimistic(c45::pessimistic_view(&study(spec)?)?),
        Request::Verdict { spec } => Answer::Verdict(prune::verdict_view(&study(spec)?)?),
        Request::Tuning { spec } => Answer::Tuning(tune::tuning_view(&study(spec)?)?),
        Request::Compare { spec, other } => Answer::Compare(compare::difference(&study(spec)?, &study(other)?)?),
        Request::Report { spec, json, also, start } => {
            Answer::Report(report::report(&study(spec)?, *json, *also, *start)?)
        }
        Request::Predict { spec, cells, rounds, replies } => {
            Answer::Predict(Box::new(predict::prediction(&study(spec)?, cells, *rounds, *replies)?))
        }
        Request::Export { spec, format, step } => Answer::Export(export::export(&study(spec)?, *format, *step)?),
        Request::PredictFile { by, file, locale, probabilities, start } => Answer::PredictFile(
            predict_file::predict_file(files, by, *file, locale.as_deref(), *probabilities, *start, budget)?,
        ),
        Request::CourseCode { spec, stem, table } => {
            Answer::CourseCode(course::course_code(&study(spec)?, stem, *table)?)
        }
        Request::Snapshot { trees, test, also } => {
            Answer::Snapshot(share::snapshot(files, trees, *test, also, budget)?)
        }
        Request::Fingerprint { file } => Answer::Fingerprint(share::fingerprint(files, *file)?),
        Request::Landmark { file, column, row } => Answer::Landmark(share::landmark(files, *file, *column, *row)?),
        Request::Locate { file, landmarks } => Answer::Locate(share::locate(files, *file, landmarks)?),
    })
}
