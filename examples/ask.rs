//! Answers requests about a file, as the page's worker does: one JSON request a line in, one JSON reply a line out.
//!
//! ```text
//! echo '{"report": {"spec": {"file": 0}, "json": false}}' | cargo run --example ask www/samples/iris.csv
//! ```

use espalier::budget::Budget;
use espalier::workspace::Workspace;
use espalier::workspace::protocol::Request;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("Name a file to read.")?)?;
    let mut workspace = Workspace::default();
    workspace.open(0, bytes.len() as u64)?;
    workspace.append(0, &bytes)?;
    workspace.ask(&Request::Read { file: 0, options: Default::default() }, Budget::UNLIMITED);
    for line in std::io::stdin().lines() {
        let reply = workspace.ask(&serde_json::from_str(&line?)?, Budget::UNLIMITED);
        println!("{}", serde_json::to_string(&reply)?);
    }
    Ok(())
}
