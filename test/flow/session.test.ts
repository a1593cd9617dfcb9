import { expect, test } from 'vitest';
import { draw } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';

const LAST_BLOW = 'zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _';

test('a run that is left between battles can be continued', async () => {
  const folder = scratchFolder();
  await transcript(draw(`mode campaign; battle 4; ${LAST_BLOW}`), ['right'], { folder });
  expect(await transcript('title', [], { folder })).toContain(
    'continue: Campaign, battle 4 of 12 won',
  );
});
