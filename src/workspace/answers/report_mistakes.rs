//! What `espalier train` tells beyond the one score: the mistakes, other measures, and importance by shuffling.

use super::mistakes::mistakes_view;
use super::report_grid::titled_grid;
use super::shuffled::shuffled_view;
use crate::message;
use crate::message::Message;
use crate::table::Task;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{Measure, MistakesView, ReportExtras, Score, ShuffledColumn, ShuffledView};
use crate::workspace::study::Study;

pub(super) struct MistakesReport {
    pub held_out: Option<MistakesView>,
    pub training: Option<MistakesView>,
    pub shuffled: Option<ShuffledView>,
}

impl MistakesReport {
    pub fn of(study: &Study, also: ReportExtras) -> Outcome<Self> {
        let shuffled = if also.shuffled { Some(shuffled_view(study)?.ok_or(Error::NothingHeldOut)?) } else { None };
        study.scores()?;
        let training = if also.training { mistakes_view(study, true)? } else { None };
        Ok(Self { held_out: mistakes_view(study, false)?, training, shuffled })
    }

    pub fn mistake_lines(&self) -> Vec<String> {
        let lines = |mistakes: &MistakesView| {
            let line = |it: &Measure| message!("report-measure", name = it.name, value = &it.text).to_string();
            mistakes.measures().iter().map(line).chain(confusion_lines(mistakes)).collect::<Vec<_>>()
        };
        let mut all: Vec<String> = self.held_out.iter().flat_map(lines).collect();
        if let Some(training) = &self.training {
            all.extend([String::new(), message!("report-on-training").to_string()].into_iter().chain(lines(training)));
        }
        all
    }

    pub fn shuffled_lines(&self, study: &Study) -> Vec<String> {
        let row = |it: &ShuffledColumn| vec![study.names().column(it.column), it.text.clone()];
        let grid: Vec<Vec<Message>> = self.shuffled.iter().flat_map(|view| &view.columns).map(row).collect();
        let task = if study.data.task() == Task::Regress { "regress" } else { "classify" };
        titled_grid(message!("report-shuffled", task), &grid)
    }
}

fn confusion_lines(mistakes: &MistakesView) -> Vec<String> {
    let MistakesView::Classes { classes, matrix, precision, recall, .. } = mistakes else { return Vec::new() };
    let percent = |share: &Option<Score>| share.as_ref().map_or("–".into(), |share| share.text.clone());
    let row = |first: Message, middle: Vec<Message>, last: Option<Message>| {
        [first].into_iter().chain(middle).chain(last).collect()
    };
    let mut grid = vec![row("".into(), classes.iter().map(Message::from).collect(), Some(message!("report-recall")))];
    for ((class, counts), recall) in classes.iter().zip(matrix).zip(recall) {
        grid.push(row(class.into(), counts.iter().map(|&rows| rows.into()).collect(), Some(percent(recall))));
    }
    grid.push(row(message!("report-precision"), precision.iter().map(percent).collect(), None));
    titled_grid(message!("report-confusion"), &grid)
}
