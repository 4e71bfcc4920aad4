//! Asks a workspace what the page would. It may refuse anything, but never panic.

use espalier::budget::Budget;
use espalier::evaluate::Testing;
use espalier::export::Model;
use espalier::table::ReadOptions;
use espalier::workspace::Workspace;
use espalier::workspace::protocol::{Answer, ExportFormat, Reply, Request, SnapshotTree, Spec};

#[derive(Default)]
pub struct Desk {
    workspace: Workspace,
    pauses: bool,
}

impl Desk {
    /// Its work pauses wherever it can.
    pub fn pausing() -> Self {
        Self { pauses: true, ..Self::default() }
    }

    pub fn ask(&mut self, request: Request) -> Option<Answer> {
        loop {
            match self.workspace.ask(&request, Budget::until(&|| self.pauses)) {
                Reply::Done { answer } => return Some(*answer),
                Reply::Failed { .. } => return None,
                Reply::Paused { .. } => {}
            }
        }
    }

    pub fn read(&mut self, file: u32, bytes: &[u8], options: ReadOptions) -> Option<Answer> {
        self.workspace.open(file, bytes.len() as u64).ok()?;
        self.workspace.append(file, bytes).ok()?;
        self.ask(Request::Read { file, options })
    }

    /// The table as a file, and its tree as rules.
    pub fn texts(&mut self, file: u32) -> [Option<String>; 2] {
        let csv = match self.ask(Request::Csv { spec: spec(file) }) {
            Some(Answer::Csv(csv)) => Some(csv.text()),
            _ => None,
        };
        [csv, self.export(spec(file), ExportFormat::Rules)]
    }

    /// Shows the table and exports its tree. The model must be read back, and the snapshot must grow the same tree.
    pub fn use_table(&mut self, file: u32) {
        let Some(Answer::Table(table)) = self.ask(Request::Table { spec: spec(file) }) else { return };
        let count = table.columns.len();
        self.ask(Request::Profiles { spec: spec(file), start: 0, count });
        self.ask(Request::Grid { spec: spec(file), columns: (0..count).collect(), start: 0, count: 20 });
        (0..count).for_each(|column| drop(self.ask(Request::Values { file, column })));
        self.ask(Request::Explain { spec: spec(file), node: 0 });
        for format in [ExportFormat::Python, ExportFormat::Sql, ExportFormat::Dot] {
            self.export(spec(file), format);
        }
        let Some(model) = self.export(spec(file), ExportFormat::Model) else { return };
        assert!(Model::from_json(model.as_bytes()).is_ok(), "{model}");

        let tree =
            SnapshotTree { file, ungrouped: file, roles: Default::default(), decisions: Vec::new(), all_rows: false };
        let request = Request::Snapshot { trees: vec![tree], test: None, also: Vec::new() };
        let Some(Answer::Snapshot(snapshot)) = self.ask(request) else { panic!("no snapshot of {model}") };
        let (mut copy, written) = (Self::default(), snapshot.table.text());
        copy.read(0, written.as_bytes(), ReadOptions::default());
        let roles = snapshot.trees[0].roles.clone();
        assert_eq!(copy.nodes(Spec { roles, ..spec(0) }), self.nodes(spec(file)), "{written}");
    }

    fn nodes(&mut self, spec: Spec) -> Option<usize> {
        let Answer::Fit(nodes) = self.ask(Request::Fit { spec })? else { return None };
        Some(nodes)
    }

    fn export(&mut self, spec: Spec, format: ExportFormat) -> Option<String> {
        let Answer::Export(exported) = self.ask(Request::Export { spec, format, step: None })? else { return None };
        Some(exported.text)
    }
}

fn spec(file: u32) -> Spec {
    Spec { file, testing: Testing::None, ..Spec::default() }
}
