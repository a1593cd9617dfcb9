// The rules that are in force in a run, for the sidebar and for help.

import { idsOf } from '../../content/index.ts';
import { masteriesOf } from '../../content/upgrades/index.ts';
import type { Definition } from '../../engine/definitions.ts';
import { energyPerTurnOf, maxEnergyOf } from '../../modes/campaign/build.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { currentBattle, modifiersOf } from '../../modes/campaign/rules.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { actNumberOf, BATTLES } from '../../modes/campaign/schedule.ts';
import { crossfire, ENERGY, RECHARGE } from '../../modes/campaign/traits.ts';
import type { Block } from '../frontend.ts';
import { weaklyMemoized } from '../memoized.ts';
import { ASSISTED } from './campaign.ts';
import { heading, meaningsOf, paragraph, terms } from './pages.ts';
import { ARROWS_RETURN, POWER_KEY } from './tutorial.ts';

/** Memoized because the sidebar caches its lines by the identity of each definition. */
const masteriesFor = weaklyMemoized(masteriesOf);

/** The rules in force besides the upgrades and those on help's page of rules. The most special come first. */
export function traitsOf(run: Run): Definition[] {
  const special = [
    currentBattle(run).planet.twist,
    ...modifiersIn(run),
    run.alienKind.power,
    ...masteriesFor(run.upgrades),
    ...rankOf(run.rank).traits,
  ];
  const told = idsOf([...special, ...run.upgrades, ENERGY, RECHARGE, crossfireOf(run)]);
  return [...special, ...run.game.position.rules.traits.filter(({ id }) => !told.includes(id))];
}

/** Taken from the battle's rules, which keep each definition the same from turn to turn. */
export function modifiersIn(run: Run): Definition[] {
  const ids = idsOf(modifiersOf(run));
  return run.game.position.rules.traits.filter(({ id }) => ids.includes(id));
}

/** The run's modifiers, and the rules that every turn has. Help lists the others with the board's pieces. */
export function rulesHelp(run: Run): Block[] {
  const modifiers = modifiersOf(run);
  return [
    ...(modifiers.length > 0 ? [heading('Modifiers'), terms(meaningsOf(modifiers))] : []),
    heading('The campaign'),
    paragraph(
      `Win ${BATTLES} battles in a row. Each turn brings ${energyPerTurnOf(run)} energy, and you can hold ${maxEnergyOf(run)}. Zombies do what they show, unless you stand in their way. Life cannot rise above its limit, and a win gives you the health left on the board. ${ASSISTED}`,
    ),
    terms({
      [ENERGY.name]: ENERGY.description,
      Power: `Arm it with "${POWER_KEY}" or "power". It costs no energy, and is cast as you set off. The arrows that you take in later moves recharge it.`,
      Trail: ARROWS_RETURN,
      Crossfire: crossfireOf(run).description,
    }),
  ];
}

export function crossfireOf({ path }: Run): Definition {
  return crossfire(actNumberOf(path.length));
}
