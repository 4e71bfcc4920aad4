//! The whole tree, as the page first gets it.

use super::cards::{Deck, Faint};
use crate::evaluate::importances;
use crate::learn::search::{EXACT_CATEGORIES, ordering_is_exact};
use crate::learn::{Categories, Criterion};
use crate::table::{Kind, Note, Task};
use crate::words::figures::list;
use crate::workspace::Outcome;
use crate::workspace::protocol::{Importance, Outline, SettingView, Story, TreeView};
use crate::workspace::study::Study;

const CARDS_SENT: usize = 256;

impl Study<'_> {
    #[inline(never)]
    pub fn tree_view(&self) -> Outcome<TreeView> {
        let deck = self.deck()?;
        let (tree, steps, task, faint) = (&deck.shown.tree, deck.shown.steps.len(), self.data.task(), deck.faint());
        let setting = |(name, value)| SettingView { name, value, idle: self.why_idle(name) };
        let amount = |mean| self.spec.wording.amount(mean);
        Ok(TreeView {
            task,
            classes: self.data.classes().to_vec(),
            scale: (task == Task::Regress).then(|| (amount(deck.scale.0), amount(deck.scale.1))),
            settings: self.spec.settings.values(task)?.into_iter().map(setting).collect(),
            outline: outline(&deck, &faint),
            cards: (0..CARDS_SENT).map_while(|node| deck.any_card(node, &faint)).collect(),
            node_count: tree.node_count(),
            leaf_count: deck.shown.leaves[steps],
            depth: tree.depth(),
            steps,
            opening: Story {
                sentence: deck.names.opening(&tree.nodes[0], &self.options),
                leaves: None,
                running: deck.running(0),
            },
            finished: deck.running(steps),
            importances: importances(tree).into_iter().map(|(column, share)| Importance { column, share }).collect(),
            notes: self.tree_notes(),
        })
    }

    fn why_idle(&self, option: &str) -> Option<&'static str> {
        let uses = |kind: Kind| self.data.features.iter().any(|&column| self.data.table.columns[column].kind() == kind);
        match option {
            "thresholds" if !uses(Kind::Number) => Some("No column in use holds numbers."),
            "categories" if !uses(Kind::Category) => Some("No column in use holds categories."),
            "leaf-ties" if self.options.criterion == Criterion::Variance => {
                Some("A leaf predicts a mean, so nothing ties.")
            }
            "criterion" if self.options.criterion == Criterion::Variance => {
                Some("Variance is the one criterion for predicting a number.")
            }
            _ => None,
        }
    }

    pub(super) fn tree_notes(&self) -> Vec<Note> {
        let mut notes = self.row_notes();
        let is_exact =
            self.options.min_leaf <= 1 && ordering_is_exact(self.options.criterion, self.data.classes().len());
        let columns = self.data.features.iter().map(|&column| &self.data.table.columns[column]);
        let has_many = |labels: usize, has_blank: bool| labels + usize::from(has_blank) > EXACT_CATEGORIES;
        let many: Vec<String> = columns
            .filter(|_| !is_exact && self.options.categories == Categories::Subsets)
            .filter(|column| {
                let labels = column.labels().len();
                has_many(
                    labels,
                    labels == EXACT_CATEGORIES
                        && (0..column.len()).any(|row| column.cell(row) == crate::table::Cell::Blank),
                )
            })
            .map(|column| format!("“{}”", self.names().text(&column.name)))
            .collect();
        if !many.is_empty() {
            let columns = list(many.into_iter(), "and", 3);
            let text = format!(
                "With over {EXACT_CATEGORIES} categories in {columns}, only the likeliest groupings are tried, so a better one may exist."
            );
            notes.push(Note { text, changes_result: false, column: None });
        }
        notes
    }
}

fn outline(deck: &Deck, faint: &[Faint]) -> Outline {
    const LIVE: u32 = 0;
    const GHOST: u32 = 1;
    const FAINT: u32 = 2;
    let (nodes, step_of) = (&deck.shown.tree.nodes, &deck.shown.step_of);
    let mut outline = Outline::default();
    let mut push = |parent: usize, rows: u32, step: u32, kind: u32, tone: u32| {
        outline.parent.0.push(parent as u32);
        outline.rows.0.push(rows);
        outline.step.0.push(step);
        outline.kind.0.push(kind);
        outline.tone.0.push(tone);
    };
    for (node, &step) in nodes.iter().zip(step_of) {
        let kind = if node.parent.is_some_and(|parent| step_of[parent] == 0) { GHOST } else { LIVE };
        push(node.parent.unwrap_or(0), node.rows, step, kind, deck.tone(node.prediction));
    }
    faint.iter().for_each(|faint| push(faint.parent, 0, 0, FAINT, deck.tone(nodes[faint.parent].prediction)));
    outline
}
