import type { ReactNode } from 'react';
import type { MomentName, Step } from '../../api/api.ts';
import { useOffers } from '../acting/offers.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

const IN_ENCOUNTERS: readonly MomentName[] = [
  'encounterStart',
  'encounterEnd',
  'encounterChange',
  'truce',
  'roundStart',
  'turnStart',
  'turnEnd',
  'betweenTurns',
];

/** Buttons for the passing of time that a rulebook answers, and for its steps that name nobody. */
export function Moments({ rulebook }: { rulebook: string }): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const declared = useDeclarations();
  const { toTable } = useOffers();
  const { encounter, nextTurn, dayKinds, secrets } = table;
  const { moments = {} } = declared.rulebook(rulebook) ?? {};
  const fights =
    IN_ENCOUNTERS.some((moment) => moments[moment]) ||
    declared.steps.some(({ owner, needs }) => owner === rulebook && needs && needs !== 'peace');

  const button = (step: Step, icon: IconName, label = declared.step(step.do)?.label): ReactNode => (
    <Button key={label} icon={icon} onClick={() => take(step)}>
      {label}
    </Button>
  );
  /** It opens a form only if there is something to fill in. */
  const moment = (name: MomentName, step: string, icon: IconName, asks = false): ReactNode =>
    asks || Object.keys(moments[name] ?? {}).length > 0 ? (
      <StepButton step={step} icon={icon} />
    ) : (
      button({ do: step }, icon)
    );

  return (
    <>
      {toTable().flatMap(({ name, owner }) =>
        owner === rulebook ? <StepButton key={name} step={name} /> : [],
      )}
      {secrets.map(({ name, reveal }) => reveal && button(reveal, 'eye', name))}
      {nextTurn && button(nextTurn, 'next', say(TEXT.nextTurn))}
      {encounter?.kind === 'battle' &&
        moments.truce &&
        button({ do: 'encounter-kind', kind: 'social' }, 'speech', say(TEXT.truce))}
      {encounter
        ? button({ do: 'encounter-end' }, 'flag')
        : fights && moment('encounterStart', 'encounter-start', 'swords')}
      {!encounter && moments.hoursPass && <StepButton step="core.pass-hours" icon="sun" />}
      {!encounter && moments.dayEnd && moment('dayEnd', 'end-day', 'moon', dayKinds.length > 1)}
      {moments.sessionEnd && moment('sessionEnd', 'between-sessions', 'hourglass')}
    </>
  );
}
