import { hash } from '../engine/random.ts';

// Whole numbers, packed into letters and digits that are hard to mistake for each other.

/** Crockford's base 32. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Elias gamma coding: small numbers take few bits. */
export function packNumbers(numbers: readonly number[]): string {
  const bits = numbers
    .map((number) => (number + 1).toString(2))
    .map((binary) => binary.padStart(2 * binary.length - 1, '0'))
    .join('');
  return lettersOf(bits);
}

/** Zeros at the end are padding. */
export function unpackNumbers(text: string): number[] {
  const bits = bitsIn(text);
  const numbers: number[] = [];
  for (let start = 0, one = bits.indexOf('1'); one !== -1; one = bits.indexOf('1', start)) {
    start = 2 * one - start + 1;
    numbers.push(Number.parseInt(bits.slice(one, start), 2) - 1);
  }
  return numbers;
}

/** One large number, with zeros in front to fill the length. */
export function lettersOfNumber(number: bigint, length: number): string {
  return lettersOf(number.toString(2).padStart(5 * length, '0'));
}

export function numberOfLetters(text: string): bigint {
  return BigInt(`0b0${bitsIn(text)}`);
}

/** Up to six letters that change with any change to the text. */
export function checksumOf(text: string, length: number): string {
  return lettersOf((hash(text) >>> 0).toString(2).padStart(32, '0')).slice(0, length);
}

/** Forgives capitals, and the letters that look like 1 and 0. */
export function withUsualLetters(text: string): string {
  return text.toLowerCase().replaceAll(/[il]/g, '1').replaceAll('o', '0');
}

export function strayLetterIn(text: string): string | undefined {
  return [...text].find((letter) => !ALPHABET.includes(letter));
}

function bitsIn(text: string): string {
  return [...text].map((letter) => ALPHABET.indexOf(letter).toString(2).padStart(5, '0')).join('');
}

function lettersOf(bits: string): string {
  return bits.replaceAll(/.{1,5}/g, (five) =>
    ALPHABET.charAt(Number.parseInt(five.padEnd(5, '0'), 2)),
  );
}
