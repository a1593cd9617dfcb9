import { countIn, familyOf, MASTERY_FROM, masteryAt } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import type { AdvanceAction } from '../../modes/actions.ts';
import { heldLevelOf, replacedBy, withUpgrade } from '../../modes/campaign/build.ts';
import type { Door } from '../../modes/campaign/doors.ts';
import { BOSS } from '../../modes/campaign/encounters.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import { lifeAfterRest, type Run } from '../../modes/campaign/run.ts';
import type { DoorView } from '../build-view.ts';
import { effectOf, masteryText, raisedText } from './build.ts';
import { capitalize } from './phrases.ts';

/** `picked` is the upgrade that the player would give up, if a slot is needed. */
export function doorView(run: Run, door: Door, picked?: Upgrade): DoorView {
  const { upgrade } = door;
  const behind = behindOf(run, door);
  if (!upgrade) return { change: 'No upgrade', effect: `Heal to ${lifeAfterRest(run)}.`, behind };
  const lower = heldLevelOf(run, upgrade);
  const usual = replacedBy(run, upgrade);
  const dropped = usual && (picked ?? usual);
  const after = withUpgrade(run, upgrade, dropped).upgrades;
  const change = lower ? `raises ${lower.name}` : dropped ? `replaces ${dropped.name}` : 'new';
  return {
    change: upgrade.isRare ? `Rare, ${change}` : capitalize(change),
    slot: after.indexOf(upgrade),
    isReplacing: dropped !== undefined,
    effect: lower ? raisedText(lower, upgrade) : effectOf(upgrade),
    price: upgrade.price,
    ...masteryChange({ before: run.upgrades, after }, upgrade, dropped),
    behind,
  };
}

function masteryChange(
  { before, after }: Record<'before' | 'after', readonly Upgrade[]>,
  upgrade: Upgrade,
  dropped: Upgrade | undefined,
): Pick<DoorView, 'gain' | 'loss' | 'mastery'> {
  const shiftOf = (member: Upgrade) => {
    const family = familyOf(member);
    const [from, to] = [countIn(family, before), countIn(family, after)];
    const [old, next] = [masteryAt(family, from), masteryAt(family, to)];
    return { family, from, to, old, next, changes: old?.description !== next?.description };
  };
  const own = shiftOf(upgrade);
  const other = dropped && shiftOf(dropped);
  const lost = other?.changes ? other : undefined;
  const { name } = own.family;
  const verb = own.changes ? (own.old ? 'raises' : 'gains') : 'keeps';
  return {
    gain: own.next ? `${verb} ${name} mastery` : `${name} family ${own.to} of ${MASTERY_FROM}`,
    loss:
      lost &&
      `${lost.next ? 'lowers' : 'loses'} ${lost.family.name}${own.next ? "'s" : ' mastery'}`,
    mastery:
      lost && !own.changes ? masteryText(lost.family, lost.from) : masteryText(own.family, own.to),
  };
}

function behindOf(run: Run, { planet, encounter }: Door): DoorView['behind'] {
  const { boss, twist } = planet;
  if (encounter === BOSS)
    return { title: `Boss: ${boss.name}`, text: `At first: ${boss.summary}`, picture: boss.id };
  if (planet === currentBattle(run).planet)
    return { title: encounter.name, text: encounter.description };
  return {
    title: `${encounter.name} on ${planet.name}`,
    text: `${twist.name}: ${twist.description}`,
    later: `Its boss: ${boss.name}.`,
    picture: boss.id,
  };
}

/** The choice that was made between two battles, for a replay. */
export function choiceText(run: Run, action: AdvanceAction): string {
  if (action.type === 'onward') return 'Goes onward.';
  const upgrade = action.type === 'pick-door' && run.doors[action.door]?.upgrade;
  if (!upgrade) return 'Rests.';
  const dropped = run.upgrades.find(({ id }) => id === action.drop) ?? replacedBy(run, upgrade);
  return `Takes ${upgrade.name}${dropped ? ` and drops ${dropped.name}` : ''}: ${upgrade.description}`;
}

/** A door as sentences, for plain mode and for a list. */
export function doorText(door: DoorView): string {
  const { change, effect, price, gain, loss, behind } = door;
  return [
    `${[change, gain, loss].filter(Boolean).join('; ')}.`,
    effect,
    price && `Price: ${price}`,
    `Next: ${behind.title}. ${behind.text}`,
    behind.later,
  ]
    .filter(Boolean)
    .join(' ');
}
