import { builtIn, newCampaign, Refusal } from '../../src/index.ts';

/** A wounds sheet with this score in every trait that is not given. */
export const traits = (own = {}, score = 10) => ({ PHY: score, MEN: score, SPI: score, AST: score, ...own });

/** The refusal that `work` throws. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}

/** A campaign in memory with these characters, by name. A step must roll exactly the dice that it is given. */
export function play(characters, settings?, rules = builtIn) {
  const campaign = newCampaign(rules);
  if (settings) campaign.submit({ do: 'settings', ...settings });
  for (const [name, sheets] of Object.entries(characters)) campaign.submit({ do: 'add', name, ...sheets });
  const [first] = Object.keys(characters);

  /** Takes a step and returns its explanation. One that needs `who` is for the first character unless told. */
  const take = (name, fields = {}, dice = []) => {
    const who = ['one', 'some'].includes(rules.step(name)?.who) ? { who: first } : {};
    return campaign.explain(campaign.submit({ do: name, ...who, ...fields, dice })).join('\n');
  };
  return {
    campaign,
    do: take,
    status: (name = first) => campaign.status()[name],
    sheets: (name = first) => campaign.character(name).sheets,
    /** Why a step is refused. It must leave the campaign as it was. */
    refusal(name, fields = {}, dice = []) {
      const before = campaign.ledger.head();
      const { message } = refusalOf(() => take(name, fields, dice));
      if (campaign.ledger.head() !== before) throw new Error('A refused step changed the campaign');
      return message;
    },
  };
}
