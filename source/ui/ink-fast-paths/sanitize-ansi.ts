import original from '../../../node_modules/ink/build/sanitize-ansi.js';
import { blockOf } from './block.ts';

export default function sanitizeAnsi(text: string): string {
  return blockOf(text).isSimple ? text : original(text);
}
