//! A browser optimises a wasm function only for its next call, so a hot loop must not be inlined into a long-running
//! caller. Any other small function is better inlined, since each costs a first fit some time to compile.

use walrus::ir::{Loop, Visitor, dfs_in_order};
use walrus::{FunctionKind, Module};

/// Ends the name of each function that has a loop in `.loops`, by which `wasm-opt` is told to leave it alone.
pub fn mark(module: &mut Module) {
    struct HasLoop(bool);
    impl Visitor<'_> for HasLoop {
        fn visit_loop(&mut self, _: &Loop) {
            self.0 = true;
        }
    }
    for function in module.funcs.iter_mut() {
        let (FunctionKind::Local(local), mut has_loop) = (&function.kind, HasLoop(false)) else { continue };
        dfs_in_order(&mut has_loop, local, local.entry_block());
        if has_loop.0 {
            function.name.get_or_insert_default().push_str(".loops");
        }
    }
}
