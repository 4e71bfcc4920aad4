//! Rust moves each struct with `memory.copy`, for which a browser leaves wasm and calls its own runtime. A call to a
//! short loop is quicker both to compile and to run, and a tree moves dozens of structs for each node.

use walrus::ir::{BinaryOp, Call, Instr, InstrLocId, LoadKind, MemArg, StoreKind, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionBuilder, FunctionId, InstrSeqBuilder, Module, ValType};

const LONGEST: i32 = 512;
const UNALIGNED: MemArg = MemArg { align: 1, offset: 0 };
/// The bytes that one step moves, the widest first.
const STEPS: [(i32, ValType, LoadKind, StoreKind); 2] = [
    (16, ValType::V128, LoadKind::V128, StoreKind::V128),
    (4, ValType::I32, LoadKind::I32 { atomic: false }, StoreKind::I32 { atomic: false }),
];

/// Replaces each `memory.copy` with a call that does the same, by a loop where the copy is short.
pub fn make_by_loop(module: &mut Module) -> walrus::Result<()> {
    struct Redirect(FunctionId);
    impl VisitorMut for Redirect {
        fn visit_instr_mut(&mut self, instruction: &mut Instr, _: &mut InstrLocId) {
            if instruction.is_memory_copy() {
                *instruction = Call { func: self.0 }.into();
            }
        }
    }
    let copy = add_copy(module)?;
    for (_, function) in module.funcs.iter_local_mut().filter(|(id, _)| *id != copy) {
        dfs_pre_order_mut(&mut Redirect(copy), function, function.entry_block());
    }
    Ok(())
}

fn add_copy(module: &mut Module) -> walrus::Result<FunctionId> {
    use BinaryOp::{I32Add, I32GeU, I32GtU, I32LtU, I32Or, I32Sub};
    let memory = module.get_memory_id()?;
    let [to, from, length, done] = [(); 4].map(|()| module.locals.add(ValType::I32));
    let mut copy = FunctionBuilder::new(&mut module.types, &[ValType::I32; 3], &[]);
    let at = |code: &mut InstrSeqBuilder, start, offset| _ = code.local_get(start).local_get(offset).binop(I32Add);
    let mut body = copy.name("copy".into()).func_body();
    body.block(None, |short| {
        // Going forwards would spoil a source that the destination overlaps from behind.
        short.local_get(to).local_get(from).binop(I32Sub).local_get(length).binop(I32LtU);
        let otherwise = short.local_get(length).i32_const(LONGEST).binop(I32GtU).binop(I32Or).id();
        short.br_if(otherwise);
        for (step, kind, load, store) in STEPS {
            let last = module.locals.add(kind);
            let by_steps = |code: &mut InstrSeqBuilder| {
                // The last step may overlap the one before it.
                code.local_get(length).i32_const(step).binop(I32Sub).local_set(length);
                at(code, from, length);
                code.load(memory, load, UNALIGNED).local_set(last).loop_(None, |code| {
                    at(code, to, done);
                    at(code, from, done);
                    code.load(memory, load, UNALIGNED).store(memory, store, UNALIGNED);
                    let again = code.local_get(done).i32_const(step).binop(I32Add).local_tee(done).id();
                    code.local_get(length).binop(I32LtU).br_if(again);
                });
                at(code, to, length);
                code.local_get(last).store(memory, store, UNALIGNED).return_();
            };
            short.local_get(length).i32_const(step).binop(I32GeU).if_else(None, by_steps, |_| {});
        }
    });
    body.local_get(to).local_get(from).local_get(length).memory_copy(memory, memory);
    Ok(copy.finish(vec![to, from, length], &mut module.funcs))
}
