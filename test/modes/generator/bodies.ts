import { blockIf, ladder, lineIf, nearMiss, onGosub, probedIf, select } from "./branches.js";
import { idioms } from "./idioms.js";
import { countingLoop, forLoop, tally, testedLoop } from "./loops.js";
import type { Body, Piece } from "./outline.js";
import type { Scope } from "./scope.js";
import { simpleStatement } from "./simple-statements.js";

const shortBody = (scope: Scope) => body(scope, 1, 3);

export function statement(scope: Scope): Piece {
  const nesting = [1, 0.45, 0.2][scope.depth] ?? 0;
  return scope.random.oneOf<Piece>(
    [18, () => [simpleStatement(scope)]],
    [4, () => lineIf(scope)],
    [2, () => probedIf(scope)],
    [scope.weight("fractions", 0.5), () => nearMiss(scope)],
    [0.5, () => onGosub(scope)],
    [nesting * 3, () => blockIf(scope, shortBody)],
    [nesting * 1.5, () => select(scope, shortBody)],
    [scope.weight("jumps", nesting * 2.5), () => ladder(scope, shortBody)],
    [nesting * 4, () => forLoop(scope, shortBody)],
    [nesting * 2.5, () => countingLoop(scope, shortBody)],
    [nesting, () => testedLoop(scope, shortBody)],
    [nesting * 1.5, () => tally(scope, shortBody)],
    ...idioms(scope),
  );
}

export function body(scope: Scope, fewest: number, most: number): Body {
  return scope.random.several(fewest, most, () => statement(scope));
}
