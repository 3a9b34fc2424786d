import { faceOn } from '../dice/given.ts';
import { type Data, deepCopy, isRecord, withValueAt } from '../engine/data.ts';
import type { Step } from '../engine/plan/step.ts';
import type { Option } from '../engine/rulebook/choice.ts';
import type { Path } from '../language/refusal.ts';
import type { LocatedFault } from './finding.ts';
import type { Harness } from './harness.ts';
import { type StepSupplies, TestCampaign } from './test-campaign.ts';

const MOST_REPLAYS = 300;

/** The steps that led to a fault, after those that made the other sheet of a faulty key. */
export function scriptsOf({ otherSteps = [], steps = [] }: LocatedFault): Step[][] {
  return [[...otherSteps], [...steps]].filter((each) => each.length > 0);
}

/** The same fault, met by as few steps and fields as can be found. */
export function shrunk(fault: LocatedFault, newHarness: () => Harness): LocatedFault {
  // What a module remembers cannot be brought back by a replay.
  if (!replay(scriptsOf(fault), newHarness()).some((each) => isSameFault(each, fault))) return fault;
  let best = fault;
  let replays = 0;
  const size = (each: LocatedFault): number => JSON.stringify(scriptsOf(each)).length;
  const improves = (scripts: Step[][]): boolean => {
    if (++replays > MOST_REPLAYS) return false;
    const found = replay(scripts, newHarness()).find(
      (each) => isSameFault(each, fault) && size(each) < size(best),
    );
    best = found ?? best;
    return found !== undefined;
  };
  while (replays < MOST_REPLAYS && smaller(scriptsOf(best)).some(improves));
  return best;
}

function isSameFault(a: LocatedFault, b: LocatedFault): boolean {
  if (a.kind !== b.kind) return false;
  return a.kind === 'message' ? a.about === b.about : a.path.join() === b.path.join();
}

function replay(scripts: readonly Step[][], harness: Harness): LocatedFault[] {
  for (const steps of scripts) {
    const campaign = new TestCampaign(harness);
    for (const { dice = [], answers = {}, ...step } of steps)
      campaign.play(step, suppliesOf(dice as number[], answers as Record<string, Option[]>), true);
  }
  return harness.log.faults;
}

/** A smaller script may throw other dice and ask other things than the one that these were written for. */
function suppliesOf(dice: readonly number[], answers: Record<string, Option[]>): StepSupplies {
  const [printed, left] = [[...dice], deepCopy(answers)];
  let spare = 0;
  return {
    faces(die) {
      const next = printed.shift();
      // Dice that run out go round every face, so that a rule which waits for one of them ends.
      if (next === undefined) return (spare++ % die.sides) + 1;
      return faceOn(die, next) ?? (next > 1 ? die.sides : 1);
    },
    chooser: ({ id }) => left[id]?.shift(),
  };
}

/** With a stretch of steps left out, the longest first; then with one field left out. */
function smaller(scripts: readonly Step[][]): Step[][][] {
  return scripts.flatMap((steps, index) => {
    const versions: Step[][] = [];
    for (let length = steps.length >> 1; length >= 1; length >>= 1) {
      for (let end = steps.length - 1; end > 0; end -= length)
        versions.push(steps.toSpliced(Math.max(0, end - length), Math.min(end, length)));
    }
    const fields = steps.flatMap((step, at) => pathsIn(step, [at]));
    versions.push(...fields.map((path) => withValueAt(steps, path, undefined) as Step[]));
    return versions.map((version) => scripts.with(index, version));
  });
}

function pathsIn(data: Data, path: Path): Path[] {
  return Object.entries(data)
    .filter(([key]) => !['do', 'who', 'name', 'dice', 'answers'].includes(key))
    .flatMap(([key, value]) => [[...path, key], ...(isRecord(value) ? pathsIn(value, [...path, key]) : [])]);
}
