//! What `wasm-bindgen --target web` does, without the rest of that program's dependencies.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (Some(module), Some(folder), None) = (arguments.next(), arguments.next(), arguments.next()) else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new().input_path(module).web(true)?.remove_producers_section(true).generate(folder)?;
    Ok(())
}
