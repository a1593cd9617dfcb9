import { type Readable, Transform } from 'node:stream';
import { LineTooLongError } from '../flow/frontend.ts';

const MAX_LINE_BYTES = 200_000;

/** Passes input on until a line grows too long. Such a line may never end, so the input ends there. */
export function withLineLimit(input: Readable): Readable {
  let length = 0;
  const guard = new Transform({
    transform(chunk: Buffer, _, done) {
      for (const byte of chunk) {
        length = byte === 0x0a || byte === 0x0d ? 0 : length + 1;
        if (length > MAX_LINE_BYTES)
          return done(
            new LineTooLongError(`A line of input may have up to ${MAX_LINE_BYTES} bytes.`),
          );
      }
      done(null, chunk);
    },
  });
  return input.pipe(guard);
}
