import { isComplete, MISMATCHES, MOST_TURNS, type Rival } from '../../../modes/campaign/rival.ts';
import { BATTLES } from '../../../modes/campaign/schedule.ts';
import type { BoardDocument } from '../document.ts';

export function writeRival({ score, isAssisted, mismatch, battles }: Rival): string[] {
  return [
    [`rival ${score}`, isAssisted && 'assisted', mismatch].filter(Boolean).join(' '),
    ...battles.map(({ life, turns }) => `rival-battle life ${life} turns ${turns}`),
  ];
}

export function readRival(document: BoardDocument): Rival | undefined {
  const [line, battleLines] = [document.one('rival'), document.all('rival-battle')];
  if (!line) return battleLines[0]?.fail('a line such as "rival 1500" must go with this one.');
  if (document.one('daily')) line.fail('a daily run cannot have a rival.');
  const score = line.integer("the rival's score");
  const isAssisted = line.skip('assisted');
  const mismatch = MISMATCHES.find((word) => line.skip(word));
  const battles = battleLines.map((each) => {
    const { life = 0, turns = 1 } = each.pairs(['life', 'turns']);
    if (life > 100) each.fail('the life is a percentage, from 0 to 100.');
    return { life, turns: Math.min(turns, MOST_TURNS) };
  });
  if (!isComplete(battles))
    line.fail(
      `a rival needs a "rival-battle" line for each battle: ${BATTLES} that were won, or up to the first with life 0.`,
    );
  return { score, isAssisted, battles, mismatch };
}
