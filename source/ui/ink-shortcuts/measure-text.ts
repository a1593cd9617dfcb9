import original from '../../../node_modules/ink/build/measure-text.js';
import { simpleWidth } from './simple-text.ts';

export default function measureText(text: string): ReturnType<typeof original> {
  const width = simpleWidth(text);
  return width ? { width, height: 1 } : original(text);
}
