//! A circuit as a WebAssembly module, which a host can turn into machine code.
//!
//! The kernel's own code is run on [`Wire`]s, which note each operation and do not carry it out.
//! Equal operations are noted once, and only those that a result needs are written.

use std::array::from_fn;
use std::cell::RefCell;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use wasm_encoder::{
    BlockType, CodeSection, ExportKind, ExportSection, Function, FunctionSection, ImportSection,
    InstructionSink, MemArg, MemArgTarget, MemoryType, Module, TypeSection, ValType,
};

use super::block::{Block, MAX_VECTORS, Vectors};
use super::circuit::Circuit;
use super::strip::STRIP;
use super::sums::{Row, Rows};
use super::vector::{Bits, Lanes, MAX_LANES, Op};

/// The parameters of both functions, and the first local after them.
const FROM: u32 = 0;
const TO: u32 = 1;
const STRIDE: u32 = 2;
const COUNT: u32 = 3;
const LOCALS: u32 = 4;

/// The module that [`CompiledRule`](super::CompiledRule) describes.
pub(super) fn module(circuit: &Circuit) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32; LOCALS as usize], []);
    let mut imports = ImportSection::new();
    let memory = MemoryType {
        minimum: 0,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    imports.import("life", "memory", memory);
    let mut functions = FunctionSection::new();
    functions.function(0).function(0);
    let mut exports = ExportSection::new();
    exports.export("blocks", ExportKind::Func, 0).export("strip", ExportKind::Func, 1);
    let mut code = CodeSection::new();
    code.function(&blocks(circuit)).function(&strip(circuit));

    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&exports).section(&code);
    module.finish()
}

fn blocks(circuit: &Circuit) -> Function {
    let graph = Graph::default();
    let place = |k: usize| Place { row: 0, word: Block::word(k) };
    let before = Vectors(from_fn(|k| graph.wire(Node::Load(place(k)))));
    let results = (0..MAX_VECTORS).map(|k| Outcome {
        place: place(k),
        old: before.0[k].node,
        new: circuit.answer(before.around(k).inputs()).node,
    });
    function(&graph, &results.collect::<Vec<_>>(), size_of::<Block>())
}

fn strip(circuit: &Circuit) -> Function {
    let graph = Graph::default();
    let load = |row: usize, word: usize| graph.wire(Node::Load(Place { row, word }));
    let row = |y: usize| Row::between(load(y, 0), load(y, 1), load(y, 2));
    let results = (0..STRIP).map(|y| Outcome {
        place: Place { row: y, word: 1 },
        old: load(y + 1, 1).node,
        new: circuit
            .answer(Rows { above: row(y), here: row(y + 1), below: row(y + 2) }.inputs())
            .node,
    });
    function(&graph, &results.collect::<Vec<_>>(), 16)
}

/// Where a vector is in memory: so many strides and so many words past a pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    row: usize,
    word: usize,
}

/// The nodes for a vector before and after the step, and where the second goes.
struct Outcome {
    place: Place,
    old: usize,
    new: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Load(Place),
    Gate(Op, usize, usize),
    Shl(usize, u32),
    Shr(usize, u32),
    Shuffle(usize, [usize; 4]),
}

#[derive(Default)]
struct Graph(RefCell<IndexSet<Node, RandomState>>);

impl Graph {
    fn wire(&self, node: Node) -> Wire<'_> {
        Wire { graph: self, node: self.0.borrow_mut().insert_full(node).0 }
    }
}

/// Stands for a vector of 128 bits.
#[derive(Clone, Copy)]
struct Wire<'a> {
    graph: &'a Graph,
    node: usize,
}

impl Bits for Wire<'_> {
    fn apply(self, op: Op, other: Self) -> Self {
        self.graph.wire(Node::Gate(op, self.node, other.node))
    }
}

impl Lanes for Wire<'_> {
    const LANES: usize = 4;

    fn shl(self, bits: u32) -> Self {
        self.graph.wire(Node::Shl(self.node, bits))
    }

    fn shr(self, bits: u32) -> Self {
        self.graph.wire(Node::Shr(self.node, bits))
    }

    fn shuffled(self, sources: &[usize; MAX_LANES]) -> Self {
        self.graph.wire(Node::Shuffle(self.node, from_fn(|lane| sources[lane])))
    }
}

/// A loop that stores the outcomes `COUNT` times, and moves both pointers on by `bytes` each time.
fn function(graph: &Graph, outcomes: &[Outcome], bytes: usize) -> Function {
    let nodes = graph.0.borrow();
    let mut function = Function::new([(nodes.len() as u32, ValType::V128)]);
    let mut writer =
        Writer { code: function.instructions(), nodes: &nodes, is_known: vec![false; nodes.len()] };
    writer.code.loop_(BlockType::Empty);
    for &Outcome { place, old, new } in outcomes {
        // A block is stepped in place, so the old vector must be read before it is written over.
        writer.push(old);
        writer.code.drop();
        let offset = writer.address(TO, place);
        writer.push(new);
        writer.code.v128_store(offset);
    }
    let code = &mut writer.code;
    for pointer in [FROM, TO] {
        code.local_get(pointer).i32_const(bytes as i32).i32_add().local_set(pointer);
    }
    code.local_get(COUNT).i32_const(1).i32_sub().local_tee(COUNT).br_if(0).end().end();
    function
}

struct Writer<'a> {
    code: InstructionSink<'a>,
    nodes: &'a IndexSet<Node, RandomState>,
    /// Whether each node's local holds its value.
    is_known: Vec<bool>,
}

impl Writer<'_> {
    /// Puts the start of a place's row on the stack, and gives the way from there.
    fn address(&mut self, pointer: u32, place: Place) -> MemArg {
        self.code.local_get(pointer);
        if place.row > 0 {
            self.code.local_get(STRIDE).i32_const(4 * place.row as i32).i32_mul().i32_add();
        }
        MemArg {
            offset: 4 * place.word as u64,
            align: 2,
            target: MemArgTarget::Memory(0),
            ordering: None,
        }
    }

    /// Puts a node's value on the stack.
    fn push(&mut self, node: usize) {
        let local = LOCALS + node as u32;
        if std::mem::replace(&mut self.is_known[node], true) {
            self.code.local_get(local);
            return;
        }
        match self.nodes[node] {
            Node::Load(place) => {
                let offset = self.address(FROM, place);
                self.code.v128_load(offset)
            }
            Node::Gate(op, first, second) => {
                self.push(first);
                self.push(second);
                match op {
                    Op::And => self.code.v128_and(),
                    Op::Or => self.code.v128_or(),
                    Op::Xor => self.code.v128_xor(),
                    Op::AndNot => self.code.v128_andnot(),
                }
            }
            Node::Shl(words, bits) => {
                self.push(words);
                self.code.i32_const(bits as i32).i32x4_shl()
            }
            Node::Shr(words, bits) => {
                self.push(words);
                self.code.i32_const(bits as i32).i32x4_shr_u()
            }
            Node::Shuffle(words, sources) => {
                self.push(words);
                self.push(words);
                self.code.i8x16_shuffle(from_fn(|byte| (4 * sources[byte / 4] + byte % 4) as u8))
            }
        };
        self.code.local_tee(local);
    }
}
