//! Each file in `src/bin`, compiled alone as a judge compiles it, passes its cases.

use crate::judge::{layout::Layout, scratch::Scratch};
use crate::rustc::Rustc;
use crate::support::{read, report, root};

fn submit(rustc: &Rustc) {
    let judge = Scratch::new().unwrap();
    for binary in Layout::of(root()).unwrap().binaries {
        // A copy, so that the file cannot lean on its neighbours.
        let file = format!("src/bin/{binary}.rs");
        let alone = Scratch::new().unwrap();
        rustc.compile(&alone.write(&file, read(&file)).unwrap(), &judge.path.join(binary));
    }
    let (passed, report) = report(root(), &judge.path, "");
    assert!(passed, "{rustc}:\n{report}");
}

#[test]
fn on_every_edition() {
    Rustc::every_edition().iter().for_each(submit);
}

#[test]
#[ignore = "needs an old compiler: make compat"]
fn on_an_old_compiler() {
    Rustc::old().iter().for_each(submit);
}
