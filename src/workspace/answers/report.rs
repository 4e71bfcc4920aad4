//! What `espalier train` prints: text for people, or JSON for programs.

use crate::evaluate::importances;
use crate::tree::Tree;
use crate::words::figures::{count, counted, rows};
use crate::workspace::Outcome;
use crate::workspace::protocol::{MistakesView, Report, ScoresView};
use crate::workspace::study::Study;

/// Deeper levels are told by number, or the text of a deep tree would grow with the square of its depth.
const LEVELS_INDENTED: usize = 40;

impl Study<'_> {
    #[inline(never)]
    pub fn report(&self, json: bool) -> Outcome<Report> {
        let (shown, scores, mistakes) = (self.shown()?, self.scores_view(false)?, self.mistakes_view()?);
        let mut notes: Vec<String> =
            self.table_notes()?.into_iter().chain(self.tree_notes()).map(|note| note.text).collect();
        notes.extend(scores.iter().flat_map(|scores| scores.notes.clone()));
        let text = match json {
            true => self.json(&shown.tree, scores.as_ref(), mistakes.as_ref()),
            false => {
                let lines = [
                    self.tree_lines()?,
                    self.score_lines(scores.as_ref(), mistakes.as_ref()),
                    self.importance_lines(&shown.tree),
                ];
                // A cell must not be able to steer the terminal.
                lines
                    .concat()
                    .iter()
                    .map(|line| line.replace(char::is_control, " ").trim_end().to_owned() + "\n")
                    .collect()
            }
        };
        Ok(Report { text, notes })
    }

    fn tree_lines(&self) -> Outcome<Vec<String>> {
        let deck = self.deck()?;
        let (tree, names, finished) = (&deck.shown.tree, deck.names, deck.running(deck.shown.steps.len()));
        let nodes = counted(tree.node_count(), "node", "nodes");
        let mut lines = vec![
            format!("Predicting {}: {nodes}, {}, depth {}", names.target(), finished.leaves, tree.depth()),
            String::new(),
        ];
        for index in tree.depth_first() {
            let (node, depth) = (&tree.nodes[index], tree.nodes[index].depth as usize);
            let way = match node.parent.and_then(|parent| tree.nodes[parent].split.as_ref()) {
                Some(split) => {
                    let holds = names.holds(&split.question, split.gap, index - split.children.start);
                    format!("{} {holds}", names.column(split.question.column))
                }
                None => "all rows".to_owned(),
            };
            let level = if depth > LEVELS_INDENTED { format!("[{depth}] ") } else { String::new() };
            let card = deck.loose_card(index, node, None);
            let counts = if node.counts.is_empty() { String::new() } else { format!(" {:?}", node.counts) };
            let leaf = card.reason.map(|reason| format!(" → {} ({}; {reason})", card.prediction, card.record));
            let (indent, size) = ("│ ".repeat(depth.min(LEVELS_INDENTED)), rows(node.rows as usize));
            lines.push(format!(
                "{indent}{level}{way}: {size}{counts}, {}{}",
                card.impurity.unwrap_or_default(),
                leaf.unwrap_or_default()
            ));
        }
        lines.push(String::new());
        lines.extend(
            (!self.data.classes().is_empty()).then(|| format!("Counts are of {}", self.data.classes().join(", "))),
        );
        lines.push(format!("Training: {}", finished.training));
        lines.extend(finished.test.map(|test| format!("Test: {test}")));
        Ok(lines)
    }

    fn score_lines(&self, scores: Option<&ScoresView>, mistakes: Option<&MistakesView>) -> Vec<String> {
        let Some(scores) = scores else { return Vec::new() };
        let spread = scores.spread.as_ref().map(|spread| format!(" {spread}")).unwrap_or_default();
        let ScoresView { measure, overall, baseline, baseline_name, folds, .. } = scores;
        let mut lines = vec![
            String::new(),
            format!("Held-out {measure}: {}{spread} ({baseline_name}: {})", overall.text, baseline.text),
        ];
        let folds = (1..).zip(folds).filter(|_| self.cross_validates());
        lines.extend(folds.map(|(number, fold)| format!("  Fold {number}: {} ({})", fold.score.text, rows(fold.rows))));
        if let Some(MistakesView::Classes { classes, matrix, precision, recall }) = mistakes {
            let percent =
                |share: &Option<f64>| share.map_or("–".to_owned(), |share| self.spec.wording.percent(share));
            let mut grid = vec![[vec![String::new()], classes.clone(), vec!["recall".to_owned()]].concat()];
            for ((class, counts), recall) in classes.iter().zip(matrix).zip(recall) {
                let counts = counts.iter().map(|&rows| count(rows as usize));
                grid.push([class.clone()].into_iter().chain(counts).chain([percent(recall)]).collect());
            }
            grid.push(["precision".to_owned()].into_iter().chain(precision.iter().map(percent)).collect());
            lines.extend([String::new(), "Confusion matrix (actual down, predicted across)".to_owned()]);
            lines.extend(aligned(&grid));
        }
        lines
    }

    fn importance_lines(&self, tree: &Tree) -> Vec<String> {
        let row = |(column, share)| vec![self.names().column(column).into_owned(), self.spec.wording.measure(share)];
        let grid: Vec<Vec<String>> = importances(tree).into_iter().map(row).collect();
        if grid.is_empty() {
            Vec::new()
        } else {
            [vec![String::new(), "Column importance".to_owned()], aligned(&grid)].concat()
        }
    }
}

/// The first column to the left, and the others to the right.
fn aligned(grid: &[Vec<String>]) -> Vec<String> {
    const WIDEST: usize = 60;
    let width = |column: usize| grid.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid[0].len()).map(|column| width(column).min(WIDEST)).collect();
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("  {text:<0$}", widths[0]),
        _ => format!("  {text:>0$}", widths[column]),
    };
    grid.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
}
