// Undoes lz-string's `compressToBase64`. The library's own function takes no limit, and its output can grow with the
// square of its input.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const Code = { Byte: 0, Word: 1, End: 2 } as const;

/** Gives a reader of numbers, lowest bit first, which returns -1 where the text ends or is not Base64. */
function bitsOf(packed: string): (count: number) => number {
  let [position, sextet] = [0, 0];
  return (count) => {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) {
      if (position % 6 === 0) sextet = ALPHABET.indexOf(packed[position / 6] ?? '=');
      if (sextet === -1) return -1;
      value |= ((sextet >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };
}

/** It stops at the end mark, or as soon as the text is longer than `most`. */
export function unpack(packed: string, most: number): { text: string } | 'damaged' | 'too large' {
  const read = bitsOf(packed);
  // The first three codes name no phrase.
  const phrases = ['', '', ''];
  const parts: string[] = [];
  for (let length = 0; length <= most; length += parts[parts.length - 1].length) {
    const previous = parts.at(-1);
    let code = read(32 - Math.clz32(phrases.length));
    if (code === Code.End) return { text: parts.join('') };
    if (code === Code.Byte || code === Code.Word) {
      const character = read(code === Code.Byte ? 8 : 16);
      code = character === -1 ? -1 : phrases.push(String.fromCharCode(character)) - 1;
    }
    // A code may name the phrase that it is about to complete.
    const isNext = code === phrases.length && previous !== undefined;
    if (code === -1 || (code >= phrases.length && !isNext)) return 'damaged';
    const phrase = isNext ? previous + previous[0] : phrases[code];
    if (previous !== undefined) phrases.push(previous + phrase[0]);
    parts.push(phrase);
  }
  return 'too large';
}
