//! Carries out edits. What one mending worked out is kept for the next, which mostly differs in a single cell.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::assembly::{Assembly, Retyped, RowChoice, notes_on};
use super::texts::TypedColumn;
use super::{ColumnId, Edits, Mended, RowId};
use crate::budget::{Budget, Job, Slice};
use crate::read::layout::unique_names;
use crate::read::note::Instances;
use crate::table::declared;
use crate::table::reader::overrides;
use crate::table::typing::{ColumnNotes, ColumnOverride, FileHabits, Retyping};
use crate::table::{
    Column, ColumnOptions, Note, Origin, ReadError, ReadOptions, Replacement, Separator, Table, limits,
};

type Assembling = Job<Result<Mended, ReadError>>;

pub struct Mender {
    file: Rc<Table>,
    lines: Rc<Vec<usize>>,
    typed: HashMap<usize, TypedColumn>,
    retyped: HashMap<ColumnId, (ColumnInputs, Retyped)>,
    /// The mending that paused while it was being put together.
    paused: Option<(Edits, ReadOptions, Assembling)>,
}

/// All that a column's values depend on, beside the file.
#[derive(PartialEq)]
struct ColumnInputs {
    name: String,
    rows: Rc<RowChoice>,
    cells: BTreeMap<RowId, String>,
    replacements: Vec<Replacement>,
    keeps_case: bool,
    options: Option<ColumnOptions>,
}

impl Mender {
    pub fn new(file: Rc<Table>) -> Self {
        Self { lines: Rc::new(file.lines()), file, typed: HashMap::new(), retyped: HashMap::new(), paused: None }
    }

    /// The table as it was read.
    pub fn untouched(&self) -> Mended {
        let rows = self.lines.iter().map(|&line| line as RowId).collect();
        let (file, columns) = (Rc::clone(&self.file), (0..self.file.columns.len() as ColumnId).collect());
        Mended { table: Rc::clone(&file), rows, columns, edits: Edits::default(), file, lines: Rc::clone(&self.lines) }
    }

    /// The `options` name columns by their places in the mended table.
    pub fn mend(&mut self, edits: &Edits, options: &ReadOptions, budget: Budget) -> Result<Slice<Mended>, ReadError> {
        let mut paused = match self.paused.take().filter(|paused| paused.0 == *edits && paused.1 == *options) {
            Some(paused) => paused,
            None => match self.retype_all(edits, options, budget)? {
                Slice::Done(assembly) => (edits.clone(), options.clone(), Job::new(assembly.finish())),
                Slice::Paused(share) => return Ok(Slice::Paused(share)),
            },
        };
        if let Some(mended) = paused.2.advance(budget) {
            return mended.map(Slice::Done);
        }
        self.paused = Some(paused);
        Ok(Slice::Paused(1.0))
    }

    fn retype_all(
        &mut self,
        edits: &Edits,
        options: &ReadOptions,
        budget: Budget,
    ) -> Result<Slice<Assembly>, ReadError> {
        options.check()?;
        let own = (0..self.file.columns.len() as ColumnId).filter(|id| !edits.deleted_columns.contains(id));
        let ids: Vec<ColumnId> = own.chain(edits.added_columns.iter().copied().filter(|&id| id < 0)).collect();
        let rows = self.rows(edits);
        limits::check_shape(rows.kept.len() + rows.added.len(), ids.len())?;
        let recipes = self.recipes(&ids, &rows, edits, options);
        let needs_retyping: Vec<bool> = ids.iter().zip(&recipes).map(|(&id, it)| self.needs_retyping(id, it)).collect();
        let touched: HashSet<ColumnId> = ids.iter().zip(&needs_retyping).filter(|it| *it.1).map(|it| *it.0).collect();
        self.keep_only(&touched);
        while let Some(row) = TypedColumn::read_on(&self.file, &mut self.typed) {
            if budget.is_spent() {
                return Ok(Slice::Paused(row as f64 / self.file.rows as f64 / 2.0));
            }
        }

        let given = overrides(options, ids.len());
        let names: Vec<String> = recipes.iter().map(|recipe| recipe.name.clone()).collect();
        for (index, recipe) in recipes.into_iter().enumerate().filter(|&(index, _)| needs_retyping[index]) {
            if self.retyped.get(&ids[index]).is_none_or(|(known, ..)| *known != recipe) {
                let retyped = self.retype(ids[index], &recipe, given[index].clone(), options);
                self.retyped.insert(ids[index], (recipe, Rc::new(retyped)));
                if budget.is_spent() {
                    return Ok(Slice::Paused(0.5 + index as f64 / ids.len() as f64 / 2.0));
                }
            }
        }

        let retyped = ids.iter().map(|id| Some(Rc::clone(&self.retyped.get(id)?.1))).collect();
        let (file, lines) = (Rc::clone(&self.file), Rc::clone(&self.lines));
        Ok(Slice::Done(Assembly {
            file,
            lines,
            rows,
            ids,
            names,
            retyped,
            edits: edits.clone(),
            options: options.clone(),
        }))
    }

    fn rows(&self, edits: &Edits) -> Rc<RowChoice> {
        let mut is_kept = vec![true; self.file.rows];
        let deleted = edits.deleted_rows.iter().filter_map(|&id| self.lines.binary_search(&(id as usize)).ok());
        deleted.for_each(|row| is_kept[row] = false);
        let kept = (0..).zip(is_kept).filter_map(|(row, is_kept)| is_kept.then_some(row)).collect();
        let rows = Rc::new(RowChoice { kept, added: edits.added_rows.iter().copied().filter(|&id| id < 0).collect() });
        let known = self.retyped.values().next().map(|(recipe, ..)| &recipe.rows);
        known.filter(|&known| *known == rows).cloned().unwrap_or(rows)
    }

    fn recipes(
        &self,
        ids: &[ColumnId],
        rows: &Rc<RowChoice>,
        edits: &Edits,
        options: &ReadOptions,
    ) -> Vec<ColumnInputs> {
        let mut cells: HashMap<ColumnId, BTreeMap<RowId, String>> = HashMap::new();
        for edit in &edits.cells {
            cells.entry(edit.column).or_default().insert(edit.row, edit.text.clone());
        }
        let name = |&id: &ColumnId| {
            let given = edits.of_column(id).and_then(|edits| edits.name.as_deref());
            given.or(self.column(id).map(|column| column.name.as_str())).unwrap_or_default()
        };
        let recipe = |(index, (id, name)): (usize, (&ColumnId, String))| {
            let own = edits.of_column(*id).cloned().unwrap_or_default();
            ColumnInputs {
                name,
                rows: Rc::clone(rows),
                cells: cells.remove(id).unwrap_or_default(),
                replacements: own.replacements,
                keeps_case: own.keeps_case,
                options: options.columns.iter().find(|options| options.column == index).cloned(),
            }
        };
        ids.iter().zip(unique_names(ids.iter().map(name), &mut Instances::default())).enumerate().map(recipe).collect()
    }

    fn column(&self, id: ColumnId) -> Option<&Column> {
        self.file.columns.get(usize::try_from(id).ok()?)
    }

    fn needs_retyping(&self, id: ColumnId, recipe: &ColumnInputs) -> bool {
        let Some(column) = self.column(id) else { return true };
        let lost_rows = recipe.rows.kept.len() < self.file.rows;
        !(recipe.cells.is_empty() && recipe.replacements.is_empty() && recipe.rows.added.is_empty())
            || recipe.keeps_case
            || recipe.name != column.name
            || (recipe.options.is_some() && self.file.text.is_some())
            || (lost_rows && (column.notation().is_some() || notes_on(&self.file, Some(id as usize)).next().is_some()))
    }

    /// Holds the texts of these columns and no others.
    fn keep_only(&mut self, touched: &HashSet<ColumnId>) {
        self.retyped.retain(|id, _| touched.contains(id));
        self.typed.retain(|&place, _| touched.contains(&(place as ColumnId)));
        let places = touched.iter().filter_map(|&id| usize::try_from(id).ok());
        places.for_each(|place| _ = self.typed.entry(place).or_default());
    }

    fn retype(
        &self,
        id: ColumnId,
        recipe: &ColumnInputs,
        mut given: ColumnOverride,
        options: &ReadOptions,
    ) -> (Column, Vec<Note>) {
        let (own, text) = (self.column(id), self.file.text.as_deref());
        let (typed, RowChoice { kept, added }) = (own.map(|_| &self.typed[&(id as usize)]), &*recipe.rows);
        let edited = |row: RowId| recipe.cells.get(&row).map(String::as_str);
        let of_file = kept.iter().map(|&row| {
            let line = self.lines[row as usize];
            (edited(line as RowId).or_else(|| typed.map(|typed| typed.cell(row as usize))).unwrap_or_default(), line)
        });
        // Notes name lines, so added rows count on from the file's last.
        let below =
            added.iter().map(|&row| edited(row).unwrap_or_default()).zip(self.lines.last().map_or(2, |it| it + 1)..);

        match (own, text) {
            (Some(_), Some(text)) => given.kind = given.kind.or(text.declared[id as usize].kind),
            // Nothing is guessed about a snapshot's column.
            (Some(own), None) if given.notation.kind.is_none_or(|kind| kind == own.column_kind()) => {
                given.kind = Some(own.column_kind().written_as());
                given.notation.kind = Some(own.column_kind());
                given.notation.like = own.notation().filter(|_| own.answers().is_none()).cloned();
            }
            _ => {}
        }
        let origin = own.map(|own| own.origin.clone()).unwrap_or_default();
        let is_renamed = own.is_some_and(|own| own.name != recipe.name);
        let retyping = Retyping {
            given: ColumnOverride { keep_na: given.keep_na || origin.keep_na, ..given },
            habits: FileHabits {
                decimal: text.map_or(Some(Default::default()), |text| text.decimal),
                has_semicolons: self.file.format.separator == Some(Separator::Semicolon),
                keeps_case: recipe.keeps_case || text.is_none(),
            },
            chosen_decimal: options.decimal,
            origin: Origin {
                is_unnamed: origin.is_unnamed && !is_renamed,
                name_in_file: own.filter(|_| is_renamed).map(|own| own.name.clone()),
                replacements: recipe.replacements.clone(),
                declared: declared::replaced(&origin.declared, &recipe.replacements),
                unit: None,
                notation: None,
                merged_spellings: Vec::new(),
                ..origin.clone()
            },
        };
        let mut notes = Vec::new();
        let cells = of_file.chain(below).collect();
        let mut column = retyping.column(cells, &mut ColumnNotes { index: 0, name: &recipe.name, all: &mut notes });
        column.lead_with(own.and_then(|_| options.label_orders.get(id as usize)));
        // A snapshot's numbers stand without their unit.
        if text.is_none() && column.origin.unit.is_none() {
            column.origin.unit = origin.unit;
        }
        (own.into_iter().fold(column, Column::forgetting_since), notes)
    }
}
