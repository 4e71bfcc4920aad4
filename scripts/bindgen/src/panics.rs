//! In wasm a panic is a trap, and nobody reads its message. Trapping at once lets `wasm-opt` drop the code that words it.

use walrus::ir::{Instr, InstrSeqId, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, FunctionKind, LocalFunction, Module};

const STANDARD_LIBRARY: [&str; 3] = ["core", "alloc", "std"];

/// Empties each function of the standard library that never returns.
pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let library = name.split([':', '[']).next().unwrap_or_default();
        if let FunctionKind::Local(local) = &mut function.kind
            && STANDARD_LIBRARY.contains(&library)
            && never_returns(local)
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Blanks each panic's file, line and column: four words in the constants, of which two name a file that ends in `.rs`.
pub fn forget_locations(module: &mut Module) {
    let Some(constants) = module.data.iter().find(|data| data.name.as_deref() == Some(".rodata")).map(|data| data.id())
    else {
        return;
    };
    let constants = module.data.get_mut(constants);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = constants.kind else { return };
    let bytes = constants.value.clone();
    let words: Vec<usize> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
    for (place, location) in words.windows(4).enumerate() {
        let Some(first) = location[0].checked_sub(start as usize) else { continue };
        let file = first..first + location[1];
        if bytes.get(first..=file.end).is_some_and(|name| name.ends_with(b".rs\0") && !name[..location[1]].contains(&0))
        {
            constants.value[file].fill(0);
            constants.value[4 * place..][..16].fill(0);
        }
    }
}

fn never_returns(function: &LocalFunction) -> bool {
    let body = function.entry_block();
    let mut exits = Exits { body, found: false };
    dfs_in_order(&mut exits, function, body);
    !exits.found && matches!(function.block(body).last(), Some((Instr::Unreachable(_), _)))
}

struct Exits {
    body: InstrSeqId,
    found: bool,
}

impl<'a> Visitor<'a> for Exits {
    fn visit_instr(&mut self, instruction: &'a Instr, _: &'a walrus::InstrLocId) {
        self.found |= match instruction {
            Instr::Return(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => true,
            Instr::Br(branch) => branch.block == self.body,
            Instr::BrIf(branch) => branch.block == self.body,
            Instr::BrTable(table) => table.default == self.body || table.blocks.contains(&self.body),
            _ => false,
        };
    }
}
