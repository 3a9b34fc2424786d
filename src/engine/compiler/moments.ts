import type { Data } from '../data.ts';
import type { MomentName } from '../rulebook/definition.ts';
import { FAULTS } from '../rulebook/messages.ts';
import { Misuse } from '../rulebook/misuse.ts';
import type { Declarations } from './declarations.ts';
import type { Handlers, Program } from './handlers.ts';
import { type Block, evaluator, variablesOf } from './instructions.ts';
import type { Sheet } from './sheet.ts';
import { branch } from './statements.ts';
import { constant, type Formula } from './values.ts';

type CompiledMoment = ReturnType<Handlers['moment']>;

/** The moments that are written, and the three that every sheet needs. */
export function momentsOf(
  { written, scope }: Declarations,
  sheet: Sheet,
  handlers: Handlers,
  steps: readonly { program: Program }[],
  dead: Formula = constant(false),
): Record<string, CompiledMoment> {
  const { duplication = {}, revival, correction, ...others } = written.moments ?? {};
  const ofPlay = scope.faults.each('moments', others, (each, name) =>
    handlers.moment(each, name as MomentName),
  );
  // What only `creation` sets is who someone is, and not what befell them.
  const { creation: _, ...later } = ofPlay;
  const blocks = [...steps, ...Object.values(later)].flatMap(({ program }) => program.blocks);
  const reset = sheet.reset(variablesOf(blocks.flat(), 'writes'));
  const first: Record<string, Block> = {
    duplication: duplication.reset === false ? [] : reset,
    revival: revival?.reset === false ? [] : [branch(dead, reset, [])],
    correction: sheet.withinBounds,
  };
  const bookkeeping = {
    duplication,
    ...((revival || written.is?.dead !== undefined) && { revival: revival ?? {} }),
    ...((correction || sheet.withinBounds.length > 0) && { correction: correction ?? {} }),
  };
  const all = {
    ...ofPlay,
    ...scope.faults.each('moments', bookkeeping, (each, name) =>
      handlers.moment(each, name as MomentName, first[name]),
    ),
  };
  return all.revival ? { ...all, revival: leavingAlive(all.revival, dead) } : all;
}

/** A revival that left the sheet saying `dead` would only seem to have worked. */
function leavingAlive({ handler, program }: CompiledMoment, dead: Formula): CompiledMoment {
  const isDead = evaluator(dead);
  const requireAlive = (sheet: Data): void => {
    if (isDead(sheet)) throw new Misuse(FAULTS.stillDead);
  };
  return { program, handler: { ...handler, rule: [handler.rule, requireAlive].flat() } };
}
