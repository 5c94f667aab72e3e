// A small program, which is type-checked and then bundled.

import { Life, type Profile } from "checkbox-life";
import "checkbox-life/element";

const blinker = new Life([[0, 0, 0], [1, 1, 1], [0, 0, 0]], { world: "bounded" });
const profile: Profile = blinker.profile();
const population: bigint = blinker.population;
document.title = `${profile.kind} of ${population} cells`;

const element = document.querySelector("checkbox-life");
if (element) element.life = blinker;

/** Never called. Were the types `any`, each of these lines would fail the check. */
export function mistakes(life: Life): number {
  // @ts-expect-error: there is no such world
  new Life([[1]], { world: "moebius" });
  // @ts-expect-error: a count is no string
  life.advance("ten");
  // @ts-expect-error: an element's game is a Life
  document.createElement("checkbox-life").life = "3o!";
  // @ts-expect-error: a population is a BigInt
  return life.population;
}
