//! One pattern for each well-known rule other than Life: key, name, rule, credit, fact and start.

use life::{Cells, Pattern, Rule, Shape, Snapshot, World};

use self::Start::{Runs, TorusSoup};
use super::entry::Fact::{self, Fires, Grows, Oscillates, Settles, Travels, Vanishes};

pub(super) struct RuleExample {
    pub key: &'static str,
    pub name: &'static str,
    /// The rule's name in [`life::Rule::WELL_KNOWN`].
    pub rule: &'static str,
    pub credit: &'static str,
    pub fact: Option<Fact>,
    start: Start,
}

enum Start {
    /// The runs of an RLE file, on the plane.
    Runs(&'static str),
    /// A torus with half of its cells alive, the same ones each time.
    TorusSoup { width: u64, height: u64 },
}

impl RuleExample {
    pub fn snapshot(&self) -> Snapshot {
        let rule: Rule = self.rule.parse().expect("the tests read every rule");
        match self.start {
            Runs(runs) => {
                let file = format!("x = 0, y = 0, rule = {rule}\n{runs}");
                Pattern::parse(file.as_bytes()).expect("the tests read every pattern").snapshot
            }
            TorusSoup { width, height } => {
                let world = World::new(Shape::Torus, width, height).expect("the torus is small");
                Snapshot { rule, ..Snapshot::new(Cells::soup(world.area(), 50, 1), world) }
            }
        }
    }
}

const fn example(
    key: &'static str,
    name: &'static str,
    rule: &'static str,
    credit: &'static str,
    fact: Option<Fact>,
    start: Start,
) -> RuleExample {
    RuleExample { key, name, rule, credit, fact, start }
}

#[rustfmt::skip]
pub(super) static RULE_EXAMPLES: &[RuleExample] = &[
    example("highlife", "HighLife: replicator", "HighLife", "Nathan Thompson, 1994", None,
        Runs("2b3o$bo2bo$o3bo$o2bo$3o!")),
    example("day-and-night", "Day & Night: rocket", "Day & Night", "", Some(Travels { period: 40, ahead: 20, aside: 0 }),
        Runs("3b2o12bo15b2ob3o$4b2o5bo5bo8bo5bob5o$2bob2o3bobobo4bo5b5o4b8o$5o3b3obo4b2obobob7o2b7obo$b5o2bobo2b2o3b4ob19o$5o3b3obo4b2obobob7o2b7obo$2bob2o3bobobo4bo5b5o4b8o$4b2o5bo5bo8bo5bob5o$3b2o12bo15b2ob3o!")),
    example("seeds", "Seeds: diamond", "Seeds", "", None,
        Runs("2o$2o!")),
    example("life-without-death", "Life without Death: flower", "Life without Death", "", Some(Settles { generation: 118, population: 3188 }),
        Runs("b3o$o3bo$o3bo$o3bo$b3o!")),
    example("replicator", "Replicator: smiles", "Replicator", "", None,
        Runs("b2ob2o$b2ob2o2$o5bo$bo3bo$2b3o!")),
    example("2x2", "2x2: bar", "2x2", "", Some(Oscillates { period: 62 }),
        Runs("20o$20o!")),
    example("34-life", "34 Life: rose window", "34 Life", "", None,
        Runs("10o$o8bo$o8bo$o8bo$o8bo$o8bo$o8bo$o8bo$o8bo$10o!")),
    example("morley", "Morley: puffer", "Morley", "", Some(Grows { period: 170, cells: 8 }),
        Runs("obobo$2o$2o2bo$o2b2o$2b2o$2b2o$o2b2o$2o2bo$2o$obobo!")),
    example("diamoeba", "Diamoeba: amoeba", "Diamoeba", "", Some(Vanishes { generation: 336 }),
        Runs("31o$31o$31o$31o$31o$31o$31o$31o$31o$31o$31o$31o$31o$28o!")),
    example("maze", "Maze: labyrinth", "Maze", "", None,
        Runs("b2o$2o$bo!")),
    example("coral", "Coral: reef", "Coral", "", None,
        Runs("b5o$2b4o2bo$2bob5o$6ob2o$4ob4o$2ob6o$5obo$o2b4o$3b5o!")),
    example("anneal", "Anneal: oil and water", "Anneal", "", None,
        TorusSoup { width: 96, height: 64 }),
    example("antilife", "AntiLife: negative", "AntiLife", "", Some(Fires { period: 30, gliders: 1 }),
        Runs("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")),
    example("just-friends", "Just Friends: farewell", "Just Friends", "", None,
        Runs("6bo$b2o3bo2bobo$5b3obobo$b2obobobo$3bo5bo$2bo2b3o2bo$4obobob4o$2bo2b3o2bo$3bo5bo$4bobobob2o$bobob3o$bobo2bo3b2o$6bo!")),
    example("hexagonal-life", "Hexagonal Life: crystal", "Hexagonal Life", "", None,
        Runs("9o$o8bo$o9bo$o10bo$o11bo$o12bo$o13bo$o14bo$o15bo$bo14bo$2bo13bo$3bo12bo$4bo11bo$5bo10bo$6bo9bo$7bo8bo$8b9o!")),
    example("brians-brain", "Brian’s Brain: swarm", "Brian's Brain", "", None,
        TorusSoup { width: 100, height: 72 }),
    example("star-wars", "Star Wars: space station", "Star Wars", "", None,
        Runs("3obob4o$2obo4b2o$o3b2o3bo$o3bo3bo$2bob4obo$ob4obo$bo3bo3bo$o3b2o3bo$2o4bob2o$4obob3o!")),
    example("wireworld", "WireWorld: clock tree", "WireWorld", "", Some(Oscillates { period: 8 }),
        Runs("C5.C5.C5.C7.A5.A5.A5.A$C5.C5.C5.C7.B5.B5.B5.B$7C5.7C7.B5CB5.B5CB$C2.A2.C5.C2.A2.C7.B2.C2.B5.B2.C2.B$C2.B2.C5.C2.B2.C7.A2.C2.A5.A2.C2.A$3.C11.C13.C11.C$3.13C13.2CAB5CBA2C$3.C5.A5.C13.C5.C5.C$C2.B2.C2.B2.C2.B2.C7.A2.C2.A2.C2.A2.C2.A$C2.A2.C2.C2.C2.A2.C7.B2.C2.B2.C2.B2.C2.B$7C2.C2.7C7.B5CB2.C2.B5CB$C5.C2.C2.C5.C7.B5.B2.A2.B5.B$C5.C2.C2.C5.C7.A5.A2.B2.A5.A$9.C25.C$9.C11.BAC11.C$9.CAB6CABC3.5CBA5C$9.C11.3C11.C$9.C25.C$C5.C2.C2.C5.C7.A5.A2.B2.A5.A$C5.C2.C2.C5.C7.B5.B2.A2.B5.B$7C2.C2.7C7.B5CB2.C2.B5CB$C2.A2.C2.C2.C2.A2.C7.B2.C2.B2.C2.B2.C2.B$C2.B2.C2.B2.C2.B2.C7.A2.C2.A2.C2.A2.C2.A$3.C5.A5.C13.C5.C5.C$3.13C13.2CAB5CBA2C$3.C11.C13.C11.C$C2.B2.C5.C2.B2.C7.A2.C2.A5.A2.C2.A$C2.A2.C5.C2.A2.C7.B2.C2.B5.B2.C2.B$7C5.7C7.B5CB5.B5CB$C5.C5.C5.C7.B5.B5.B5.B$C5.C5.C5.C7.A5.A5.A5.A!")),
    example("langtons-ant", "Langton’s ant: highway", "Langton's ant", "", None,
        Runs("B!")),
    example("boscos-rule", "Bosco’s rule: bugs", "Bosco's rule", "", None,
        TorusSoup { width: 96, height: 95 }),
    example("rule-110", "Rule 110: triangles", "Rule 110", "", None,
        Runs("o!")),
];
