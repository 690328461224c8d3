//! A program that goes wrong in the way that the first line of its input names.

use std::hint::black_box;
use std::{io, process, thread};

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let (command, rest) = input.split_once('\n').unwrap_or((&input, ""));
    match command {
        "right" => print!("{input}"), // to show that a failure does not spill into the next case
        "debug" => work_noisily(rest),
        "exit" => {
            print!("{input}");
            process::exit(3);
        }
        "panic" => {
            work_noisily(rest);
            panic!("the message");
        }
        "panic_early" => {
            work_noisily(rest);
            let _ = thread::spawn(|| assert_eq!(1, 2)).join();
            for step in 1..=300 {
                eprintln!("\x1b[31m{}{step}", "long ".repeat(40));
            }
            process::exit(3);
        }
        "abort" => process::abort(),
        "assert" => debug_assert!(false),
        "overflow" => _ = black_box(u8::MAX) + 1,
        // macOS allows only 64 MB.
        "recurse" => take_stack(if cfg!(target_os = "macos") { 50 } else { 200 }),
        "flood" => loop {
            print!("{}", "x".repeat(1 << 16));
        },
        "flood_stderr" => {
            eprint!("{}", "x".repeat((8 << 20) + 1)); // just over the limit, and then it ends
            print!("{input}");
        }
        "twelve" => {
            (1..=12).for_each(|line| println!("out{line}"));
            eprintln!("err1");
        }
        _ => panic!("no such command: {command}"),
    }
}

fn work_noisily(output: &str) {
    print!("{output}");
    for step in 1..=300 {
        eprintln!("step {step}");
    }
}

fn take_stack(megabytes: u32) {
    let frame = [0u8; 1 << 20];
    if megabytes > 0 {
        take_stack(megabytes - 1);
    }
    black_box(&frame);
}
