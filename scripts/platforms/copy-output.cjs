// Loaded into the game under Wine, whose console breaks escape codes in two as if they were text.
// It copies what the game writes to the console into a file, from which the screen is read.
const fs = require('node:fs');

const copy = fs.openSync(process.env.OUTPUT_COPY, 'a');
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text, ...rest) => {
  fs.writeSync(copy, text);
  return write(text, ...rest);
};
