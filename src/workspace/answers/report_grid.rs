//! A small table in the text of a report.

use crate::message::Message;

/// The first column to the left, and the others to the right.
pub(super) fn titled_grid(title: Message, grid: &[Vec<Message>]) -> Vec<String> {
    const WIDEST: usize = 60;
    if grid.is_empty() {
        return Vec::new();
    }
    let grid: Vec<Vec<String>> = grid.iter().map(|row| row.iter().map(Message::to_string).collect()).collect();
    let width = |column: usize| grid.iter().filter_map(|row| Some(cells_wide(row.get(column)?))).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid[0].len()).map(|column| width(column).min(WIDEST)).collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column].saturating_sub(cells_wide(text)));
        if column == 0 { format!("  {text}{padding}") } else { format!("  {padding}{text}") }
    };
    let rows = grid.iter().map(|row| row.iter().enumerate().map(cell).collect());
    [String::new(), title.to_string()].into_iter().chain(rows).collect()
}

/// A terminal gives Chinese, Japanese and Korean characters two cells.
fn cells_wide(text: &str) -> usize {
    text.chars().map(|c| if matches!(c, '\u{2E80}'..='\u{D7A3}' | '！'..='｠') { 2 } else { 1 }).sum()
}
