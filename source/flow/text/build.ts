import {
  countIn,
  FAMILIES,
  familyOf,
  MASTERY_FROM,
  masteryAt,
} from '../../content/upgrades/index.ts';
import type { Family, Upgrade } from '../../content/upgrades/upgrade.ts';
import { type Build, slotsOf } from '../../modes/campaign/build.ts';
import type { BuildView, Slot } from '../build-view.ts';

const AMOUNTS = /Once|Twice|\d+ times(?= a move)|\d+%?/g;

export function pictureOf({ id }: Pick<Upgrade, 'id'>): string {
  return `upgrade-${id}`;
}

/** False if there are no upgrades, which leaves the line out of a summary. */
export function buildText(held: readonly Upgrade[]): string | false {
  return held.length > 0 && held.map(({ name }) => name).join(', ');
}

export function buildView(build: Build, life: string): BuildView {
  const held = build.upgrades;
  const families = FAMILIES.filter((family) => countIn(family, held) > 0).sort(
    (a, b) => countIn(b, held) - countIn(a, held),
  );
  const counts = families.map((family) => `${family.name} ${countIn(family, held)}`).join(', ');
  return {
    life,
    slots: held.map(slotOf),
    freeSlots: Math.max(0, slotsOf(build) - held.length),
    progress: counts
      ? `Mastery takes ${MASTERY_FROM} of a family: ${counts}.`
      : `Mastery is a bonus for holding ${MASTERY_FROM} upgrades of one family.`,
    masteries: families
      .filter((family) => countIn(family, held) >= MASTERY_FROM)
      .map((family) => masteryText(family, countIn(family, held))),
  };
}

function slotOf(upgrade: Upgrade): Slot {
  const { name, baseName, level, isRare, description } = upgrade;
  return {
    name,
    baseName,
    level: isRare ? 'rare' : `level ${level}`,
    family: familyOf(upgrade).name,
    description,
    picture: pictureOf(upgrade),
  };
}

/** The mastery for so many upgrades of a family, or the first one if they are too few. */
export function masteryText(family: Family, count: number): string {
  const enough = Math.max(count, MASTERY_FROM);
  return `With ${enough} ${family.name} upgrades: ${masteryAt(family, enough)?.description}`;
}

/** What an upgrade does, without its price. */
export function effectOf({ description, price }: Upgrade): string {
  return price ? description.replace(` ${price}`, '') : description;
}

/** What a higher level does, with the old amounts beside the new. */
export function raisedText(old: Upgrade, raised: Upgrade): string {
  const amounts = amountsAt([old, raised]);
  if (!amounts) return `${raised.description} Before: ${old.description}`;
  return withAmounts(
    raised,
    amounts,
    ([was = '', now = '']) => `${now} (was ${was.toLowerCase()})`,
  );
}

/** All the levels of an upgrade at once, as in "Pods deal 40/80/120 more damage." */
export function levelsText({ levels }: Upgrade): string {
  const amounts = amountsAt(levels);
  return amounts
    ? withAmounts(levels[0] as Upgrade, amounts, (each) => each.join('/'))
    : levels.map(({ level, description }) => `Level ${level}: ${description}`).join(' ');
}

/** For each amount in the words, its value at each level. Nothing if the levels differ in more. */
function amountsAt(levels: readonly Upgrade[]): string[][] | undefined {
  const wordings = new Set(levels.map(({ description }) => description.replace(AMOUNTS, '')));
  if (wordings.size > 1) return undefined;
  const found = levels.map(({ description }): string[] => description.match(AMOUNTS) ?? []);
  return found[0]?.map((_, index) => found.map((amounts) => amounts[index] ?? ''));
}

function withAmounts(
  { description }: Upgrade,
  amounts: readonly string[][],
  compare: (values: readonly string[]) => string,
): string {
  let index = 0;
  return description.replace(AMOUNTS, (amount) => {
    const values = amounts[index++] ?? [];
    return new Set(values).size > 1 ? compare(values) : amount;
  });
}
