//! The whole surface that JavaScript sees: one handle that forwards to the workspace.

mod room;

use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::budget::Budget;
use crate::table::limits;
use crate::workspace::Workspace;
use crate::workspace::protocol::{Bulk, Problem, Reply, Request};

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Workspace);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes room for a file of about `size` bytes under a number of the caller's choosing, or says why not.
    pub fn open(&mut self, file: u32, size: f64) -> Result<Option<Ts<Problem>>, JsError> {
        if limits::check_size(size as u64).is_ok() {
            room::make_for_file(size as usize);
        }
        Ok(self.0.open(file, size as u64).err().map(|error| Problem::from(error).into_ts()).transpose()?)
    }

    /// Adds the next piece of an open file, or says why not.
    pub fn append(&mut self, file: u32, piece: &[u8]) -> Result<Option<Ts<Problem>>, JsError> {
        Ok(self.0.append(file, piece).err().map(|error| Problem::from(error).into_ts()).transpose()?)
    }

    /// Frees a file, its table and all that was worked out from it.
    pub fn close(&mut self, file: u32) {
        self.0.close(file);
    }

    /// Works on a request for about `budget_ms`. While the reply is "paused", ask again; other requests may come between.
    pub fn ask(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
        budget_ms: f64,
    ) -> Result<Ts<Reply>, JsError> {
        let clock = js_sys::global().unchecked_into::<web_sys::WorkerGlobalScope>().performance();
        let clock = clock.ok_or_else(|| JsError::new("There is no clock."))?;
        let deadline = clock.now() + budget_ms;
        let is_spent = || {
            room::keep_ahead();
            clock.now() > deadline
        };
        Ok(self.0.ask(&read_request(&request)?, Budget::until(&is_spent)).into_ts()?)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
type WithKind<Under> = Under extends unknown ? { [Kind in keyof Under]: { kind: Kind } & Under[Kind] }[keyof Under] : never;
export type Request = WithKind<RequestUnderKind>;";

/// Puts the fields under their kind. Left to find the kind among them, serde would copy each request first, by code
/// that is far larger.
fn read_request(request: &JsValue) -> Result<Request, JsError> {
    let under_kind = js_sys::Object::new();
    js_sys::Reflect::get(request, &"kind".into())
        .and_then(|kind| js_sys::Reflect::set(&under_kind, &kind, request))
        .map_err(|_| JsError::new("A request must be an object."))?;
    Ok(serde_wasm_bindgen::from_value(under_kind.into())?)
}

/// A new seed, for when the user asks to reshuffle.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    const SHORT_ENOUGH_TO_READ_OUT: u32 = 100_000;
    getrandom::u32().map(|seed| seed % SHORT_ENOUGH_TO_READ_OUT).map_err(|error| JsError::new(&error.to_string()))
}

impl Serialize for Bulk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Uint32Array::from(self.0.as_slice()), serializer)
    }
}
