// The package in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Life } from "checkbox-life";
import "checkbox-life/element";

const life = Life.parse("b2o$2o$bo!");
life.advance(1103);
assert.equal(life.population, 116n);

// HighLife's replicator has doubled after twelve generations.
const replicator = Life.parse("x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!");
replicator.advance(12);
assert.equal(replicator.population, 24n);

assert.throws(() => Life.parse("x = 1, y = 1\n?"), /does not stand for a cell/);

// The types are written by hand, so they are held to the members that there are.
const types = readFileSync("node_modules/checkbox-life/index.d.ts", "utf8").split("export class Life")[1];
const declared = [...types.matchAll(/^  (?:static |readonly )?(\w+)[(:]/gm)].map((match) => match[1]);
const statics = Object.getOwnPropertyNames(Life).filter((name) => typeof Life[name] == "function");
const members = [...statics, ...Object.getOwnPropertyNames(Life.prototype)].filter((name) => !name.startsWith("__"));
assert.deepEqual(declared.sort(), members.sort());
