import { expect, test } from 'vitest';
import { readsEscapeCodes } from '../../source/cli/capabilities.ts';
import { HELP_TOPICS } from '../../source/flow/help/topics.ts';
import { fixture } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';

test('on Windows, the mouse needs Node 22.17 or 24.2', () => {
  const versions = ['20.20.2', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter(readsEscapeCodes)).toEqual(['22.17.0', '24.2.0', '25.0.0']);
});

test('without a mouse, nothing speaks of one', async () => {
  const screen = await openScreen(fixture('boards/ring'), { hasMouse: false });
  await screen.press('?');
  const seen = [JSON.stringify(screen.store.view.log)];
  for (const _ of HELP_TOPICS) {
    seen.push(screen.text());
    await screen.press('Tab');
  }
  expect(seen.join()).not.toMatch(/click|drag|\[Mouse|Shift-Tab/i);
});
