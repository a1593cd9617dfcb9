import original from '../../../node_modules/ink/build/measure-text.js';
import { simpleSize } from './simple-text.ts';

export default function measureText(text: string): ReturnType<typeof original> {
  return simpleSize(text) ?? original(text);
}
