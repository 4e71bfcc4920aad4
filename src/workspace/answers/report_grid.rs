//! A small table in the text of a report.

use crate::message::Message;

/// The first column to the left, and the others to the right.
pub(super) fn titled_grid(title: Message, grid: &[Vec<Message>]) -> Vec<String> {
    const WIDEST: usize = 60;
    if grid.is_empty() {
        return Vec::new();
    }
    let grid: Vec<Vec<String>> = grid.iter().map(|row| row.iter().map(Message::to_string).collect()).collect();
    let width = |column: usize| grid.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid[0].len()).map(|column| width(column).min(WIDEST)).collect();
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("  {text:<0$}", widths[0]),
        _ => format!("  {text:>0$}", widths[column]),
    };
    let rows = grid.iter().map(|row| row.iter().enumerate().map(cell).collect());
    [String::new(), title.to_string()].into_iter().chain(rows).collect()
}
