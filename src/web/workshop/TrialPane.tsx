import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import type { TrialView } from '../../api/workshop/api.ts';
import { ChoicePrompt } from '../acting/ChoicePrompt.tsx';
import { DiePrompt } from '../acting/DiePrompt.tsx';
import { useOffers } from '../acting/offers.ts';
import { UndoRedo } from '../acting/Result.tsx';
import { StepButton } from '../acting/StepButton.tsx';
import { StepDialog } from '../acting/StepDialog.tsx';
import { Card, Sheets } from '../cards/Card.tsx';
import { DeclarationsContext, declared, translator } from '../client/declarations.ts';
import { useFormAt } from '../client/form.ts';
import { TableContext, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { without } from '../forms/values.ts';
import { GmSheets } from '../party/CharacterCard.tsx';
import { Button } from '../ui/Button.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Badge, Notice, Refused } from '../ui/marks.tsx';
import { EachStepsOdds } from './EachStepsOdds.tsx';
import { Moments } from './Moments.tsx';
import { TEXT } from './messages.ts';
import { type OpenTrial, useTrial } from './trial.ts';

/** The engine's steps that set a sheet up for a try. */
const SETTING_UP = ['correct', 'revive'];

interface Props {
  readonly draft: string;
  readonly text: string;
  /** The draft has since been given errors. */
  readonly outdated: boolean;
}

/** The cards of a draft whose `text` has no faults, and the odds of its steps. */
export function TrialPane({ draft, text, outdated }: Props): ReactNode {
  const say = useText();
  const { trial, problem, reset } = useTrial(draft, text);
  if (trial) return <TrialTable {...trial} outdated={outdated} reset={reset} />;
  return (
    <div className="row" aria-busy={!problem}>
      <Refused problem={problem} />
      {problem && <Button onClick={reset}>{say(TEXT.reset)}</Button>}
    </div>
  );
}

type TableProps = OpenTrial & Pick<Props, 'outdated'> & { reset(): void };

function TrialTable({ view, table: open, reset, outdated }: TableProps): ReactNode {
  const say = useText();
  const [asPlayers, setAsPlayers] = useState(false);
  const buttons = useFormAt(open, 'buttons', null, { live: true });
  const { table, declarations, players, skipped, unmade } = view;
  const [roll] = table.pending;
  const told = asPlayers ? players.history[0] : table.latest;
  // These two fields name characters one by one, which the Camp and Encounter screens have forms for.
  const steps = declarations.steps.map((step) =>
    step.owner === 'core' ? { ...step, fields: without(step.fields, 'each', 'sides') } : step,
  );

  return (
    <TableContext value={{ ...open, take: (...steps) => buttons.press(steps) }}>
      <DeclarationsContext value={declared({ ...declarations, steps }, table.rulebooks)}>
        <section className="stack" aria-label={say(TEXT.tryIt)}>
          <div className="row spread">
            <div className="row">
              <h2>{say(TEXT.tryIt)}</h2>
              {outdated && (
                <Badge tone="warning" icon="warning">
                  {say(TEXT.lastGood)}
                </Badge>
              )}
            </div>
            <div className="line trial-tools">
              <UndoRedo kind="undo" brief />
              <UndoRedo kind="redo" brief />
              <Button
                look="quiet"
                disabled={table.seq === 0 && skipped === 0}
                onClick={() => {
                  buttons.discard();
                  reset();
                }}
              >
                {say(TEXT.reset)}
              </Button>
            </div>
          </div>
          {unmade && table.characters.length === 0 && <Notice>{say(TEXT.unmade, { cause: unmade })}</Notice>}
          {skipped > 0 && <Notice>{say(TEXT.skipped, { count: skipped })}</Notice>}
          <div className="cards">
            {asPlayers ? (
              <PlayersCards players={players} />
            ) : (
              table.characters.map((each) => (
                <TrialCard key={each.id} character={each} rulebook={view.rulebook} />
              ))
            )}
            <div className="trial-play stack tight">
              <section className="trial-result" aria-label={say(TEXT.result)} aria-live="polite">
                <Refused problem={buttons.problem} />
                {told ? (
                  <Explanation sentences={told.sentences} />
                ) : (
                  <p className="aside">{say(TEXT.nothingTried)}</p>
                )}
              </section>
              <div className="chips">
                <Moments rulebook={view.rulebook} />
                <StepButton step="add">{say(TEXT.addCharacter)}</StepButton>
              </div>
              <Checkbox label={say(TEXT.asPlayers)} value={asPlayers} onChange={setAsPlayers} />
            </div>
          </div>
        </section>
        <EachStepsOdds />
        <StepDialog />
        {roll?.choice && <ChoicePrompt key={roll.request} {...roll} choice={roll.choice} />}
        {roll && !roll.choice && <DiePrompt key={roll.request} {...roll} />}
      </DeclarationsContext>
    </TableContext>
  );
}

/** The table's card, with a button for every step of the rulebook and no link to the campaign. */
function TrialCard({ character, rulebook }: { character: CharacterView; rulebook: string }): ReactNode {
  const { encounter } = useTable().table;
  const offers = useOffers()
    .to(character)
    .filter(({ owner, name }) => owner === rulebook || SETTING_UP.includes(name));
  return (
    <Card name={character.name} standing={character.standing} current={encounter?.acting === character.id}>
      <div className="card-actions chips">
        {offers.map(({ name, owner }) => (
          <StepButton
            named
            key={name}
            step={name}
            character={character}
            look={owner === 'core' ? 'quiet' : undefined}
          />
        ))}
      </div>
      <GmSheets character={character} />
    </Card>
  );
}

function PlayersCards({ players }: Pick<TrialView, 'players'>): ReactNode {
  return players.characters.map(({ name, condition, sheets, words, npc }) => (
    <Card key={name} name={name} standing={{ [condition]: true }}>
      <Sheets sheets={sheets} npc={npc} word={translator(words)} />
    </Card>
  ));
}
