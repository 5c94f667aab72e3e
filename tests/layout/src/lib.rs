//! Reads a crate's source, and finds which of its modules use which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemImpl, ItemMod, ItemUse, Type, UseTree};

/// A path from the crate's root, such as `["game", "undo"]`.
pub type ModulePath = Vec<String>;

/// One file. Its unit tests are left out.
#[derive(Default)]
pub struct Module {
    /// The names that its `use` items bring in, and the paths that they stand for.
    imports: BTreeMap<String, Vec<String>>,
    /// Every path that it mentions, as written.
    paths: Vec<Vec<String>>,
    /// The types that it has an inherent `impl` for.
    pub implements: BTreeSet<String>,
    /// Its length, unit tests included.
    pub lines: usize,
}

pub struct Crate(pub BTreeMap<ModulePath, Module>);

impl Crate {
    pub fn read(src: &Path) -> Self {
        let mut source = Self(BTreeMap::new());
        source.read_folder(src, &[]);
        source
    }

    /// Each file's module path, as in `"game::undo"`, and its text.
    pub fn of_texts(files: &[(&str, &str)]) -> Self {
        let path = |name: &str| name.split_terminator("::").map(String::from).collect();
        Self(files.iter().map(|(name, text)| (path(name), Module::parse(text))).collect())
    }

    /// Each pair of a module and another whose items it uses. A re-export counts as a use of the
    /// module that defines the item.
    pub fn uses(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let mut uses = BTreeSet::new();
        for (from, module) in &self.0 {
            for path in &module.paths {
                if let Some(to) = self.resolve(from, path)
                    && to != *from
                {
                    uses.insert((from.clone(), to));
                }
            }
        }
        uses
    }

    /// Each use, as `user -> used`, that is part of a circle. A folder counts as one module to those
    /// outside it, and a folder's own file as a neighbour of the files in it.
    pub fn circles(&self) -> Vec<String> {
        let mut links = BTreeSet::new();
        for (from, to) in self.uses() {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let name = |path: &[String]| match path.get(shared) {
                Some(_) => path[..=shared].join("::"),
                None => format!("{}::self", path.join("::")),
            };
            links.insert((name(&from), name(&to)));
        }
        let in_circle = links.iter().filter(|(from, to)| leads(to, from, &links));
        in_circle.map(|(from, to)| format!("{from} -> {to}")).collect()
    }

    /// The module of this crate that defines what `path` means in module `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ModulePath> {
        let mut here = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => here.clear(),
                "self" => {}
                "super" => drop(here.pop()),
                _ if self.0.contains_key(&child) => here = child,
                _ => match self.0.get(&here)?.imports.get(segment) {
                    // `use name;` brings in another crate.
                    Some(import) if import[0] == *segment => return None,
                    Some(import) => {
                        return self.resolve(&here, &[import, &path[index + 1..]].concat());
                    }
                    None => break,
                },
            }
        }
        Some(here)
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in folder.read_dir().expect("the source can be listed") {
            let file = entry.expect("the source can be listed").path();
            let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let mut path = parent.to_vec();
            if !["lib", "main", "mod"].contains(&name.as_str()) {
                path.push(name);
            }
            if file.is_dir() {
                self.read_folder(&file, &path);
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                let text = std::fs::read_to_string(&file).expect("the source can be read");
                self.0.insert(path, Module::parse(&text));
            }
        }
    }
}

/// Whether following `links` from `start` can come to `end`.
fn leads(start: &str, end: &str, links: &BTreeSet<(String, String)>) -> bool {
    let mut reached = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(here) = waiting.pop() {
        for (from, to) in links {
            if from == here && reached.insert(to) {
                waiting.push(to);
            }
        }
    }
    reached.contains(end)
}

impl Module {
    fn parse(text: &str) -> Self {
        let mut module = Self { lines: text.lines().count(), ..Self::default() };
        module.visit_file(&syn::parse_file(text).expect("the source is Rust"));
        module
    }

    fn add_import(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (item, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_import(&step.tree, path);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_import(tree, path.clone());
                }
                return;
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if item != "self" {
            path.push(item.to_string());
        }
        self.imports.insert(alias.unwrap_or(path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_import(&item.tree, Vec::new());
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if let (None, Type::Path(name)) = (&item.trait_, &*item.self_ty) {
            self.implements.extend(name.path.segments.last().map(|last| last.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a local, or has been seen in its `use`.
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
