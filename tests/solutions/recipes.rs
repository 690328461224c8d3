//! The Rust code of `src/bin/README.md`, pasted below the `spiral` block and judged.

use crate::oracle;
use crate::source::block;
use crate::support::{project::Project, readme_blocks};

const RECIPES: [Recipe; 4] = [Recipe::ManyCases, Recipe::OneCell, Recipe::Matrix, Recipe::NoEdge];

#[derive(Debug)]
enum Recipe {
    ManyCases,
    OneCell,
    Matrix,
    NoEdge,
}

impl Recipe {
    fn with_its_helpers(&self) -> String {
        let under = |heading| readme_blocks("src/bin/README.md", heading, "rust");
        let blocks = [under("Recipes"), under("A spiral from its centre")].concat();
        let [numbers, grid, many_cases, one_cell, matrix, no_edge] = &blocks[..] else {
            panic!("each of the README's recipes needs a test here")
        };
        match self {
            Recipe::ManyCases => format!("{numbers}{grid}{many_cases}"),
            Recipe::OneCell => format!("{numbers}{grid}{one_cell}"),
            Recipe::Matrix => format!("{numbers}{grid}{matrix}"),
            Recipe::NoEdge => format!("{numbers}{no_edge}"),
        }
    }

    /// Each is an input and its answer.
    fn cases(&self) -> Vec<(String, String)> {
        match self {
            Recipe::ManyCases => {
                let grid = |rows, cols| oracle::print(&oracle::clockwise(rows, cols), 0, " ");
                let answer = format!("Case 1:\n{}Case 2:\n{}", grid(5, 3), grid(1, 12));
                vec![("2\n5 3\n1 12\n".into(), answer)]
            }
            Recipe::OneCell => {
                let last_of_the_outer_ring = 4 * (30000 - 1);
                vec![
                    ("9 7 3\n".into(), format!("{}\n", oracle::clockwise(9, 9)[6][2])),
                    ("30000 2 1\n".into(), format!("{last_of_the_outer_ring}\n")),
                ]
            }
            Recipe::Matrix => vec![("2 3\n-1 2 3\n4 5 6\n".into(), "-1\n2\n3\n6\n5\n4\n".into())],
            Recipe::NoEdge => {
                let cells = oracle::from_the_centre(100);
                let case = |number: usize| {
                    let (row, col) = cells[number - 1];
                    (format!("{row} {col}\n"), format!("{number}\n"))
                };
                [1, 12, 46, 100].map(case).to_vec()
            }
        }
    }

    fn project(&self) -> Project {
        let source = block("spiral") + &self.with_its_helpers();
        let project = Project::new();
        for (number, (input, answer)) in self.cases().iter().enumerate() {
            project.add("recipe", &source, &[(&number.to_string(), input, answer)]);
        }
        project
    }
}

/// To save builds, each recipe is a module of one program, and a first line of input names it.
#[test]
fn the_recipes_work() {
    let project = Project::new();
    let mut modules = block("spiral");
    let mut calls = String::new();
    for recipe in RECIPES {
        let code = recipe.with_its_helpers();
        modules +=
            &format!("mod {recipe:?} {{ use crate::spiral; {code} pub fn run() {{ main() }} }}");
        calls += &format!("if name == \"{recipe:?}\" {{ {recipe:?}::run() }}");
        for (number, (input, answer)) in recipe.cases().iter().enumerate() {
            project.write(
                &format!("testdata/all/{recipe:?}{number}.in"),
                format!("{recipe:?}\n{input}"),
            );
            project.write(&format!("testdata/all/{recipe:?}{number}.out"), answer);
        }
    }
    let read_name = "let name = std::io::stdin().lines().next().unwrap().unwrap();";
    project.write("src/bin/all.rs", format!("{modules} fn main() {{ {read_name} {calls} }}"));
    project.assert_passes(&[]);
}

#[test]
#[ignore = "slow: make compat"]
fn each_recipe_works_alone_on_every_compiler() {
    for recipe in RECIPES {
        recipe.project().assert_passes(&["--compat"]);
    }
}
