// Each kind of constraint as the schema words it, for boards whose cells of that constraint are all filled. Nothing
// here is shared with the product's code.

const range = (length) => Array.from({ length }, (_, at) => at);
const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);
const allDiffer = (digits) => new Set(digits).size === digits.length;
const steps = (digits) => digits.slice(1).map((digit, at) => digit - digits[at]);

function pairsWhere(size, isPair) {
  const apart = (one, other) => [Math.floor(one / size) - Math.floor(other / size), (one % size) - (other % size)];
  return range(size * size).flatMap((other) =>
    range(other)
      .filter((one) => isPair(...apart(one, other).map(Math.abs)))
      .map((one) => [one, other]),
  );
}

const neighbours = (size) => pairsWhere(size, (rows, columns) => rows + columns === 1);

function unjoined({ size, constraints }, kinds) {
  const joined = constraints.filter(({ kind }) => kinds.includes(kind));
  return neighbours(size).filter((pair) => !joined.some(({ cells }) => pair.every((cell) => cells.includes(cell))));
}

function windows(size) {
  const side = Math.sqrt(size);
  const band = (at) => (at % (side + 1) === 0 ? NaN : Math.floor(at / (side + 1)));
  return range((side - 1) ** 2).map((nth) =>
    range(size * size).filter((cell) => band(Math.floor(cell / size)) * (side - 1) + band(cell % size) === nth),
  );
}

function samePlaces({ size, regions }) {
  const placeOf = (cell) => regions.slice(0, cell).filter((region) => region === regions[cell]).length;
  return range(size).map((nth) => range(size * size).filter((cell) => regions[cell] !== null && placeOf(cell) === nth));
}

function ratiosOf({ constraints }) {
  const used = constraints.filter(({ kind }) => kind === 'RATIO').map(({ value }) => value);
  return used.length > 0 ? used : [2];
}

/** The groups of a kind that covers the whole board, and what each must satisfy. */
const WHOLE_BOARD = {
  DIAGONAL_DOWN: ({ size }) => [[range(size).map((at) => at * size + at)], allDiffer],
  DIAGONAL_UP: ({ size }) => [[range(size).map((at) => at * size + size - 1 - at)], allDiffer],
  WINDOKU: ({ size }) => [windows(size), allDiffer],
  DISJOINT_GROUPS: (rules) => [samePlaces(rules), allDiffer],
  ANTI_KNIGHT: ({ size }) => [pairsWhere(size, (rows, columns) => rows * columns === 2), allDiffer],
  ANTI_KING: ({ size }) => [pairsWhere(size, (rows, columns) => rows <= 1 && columns <= 1), allDiffer],
  NON_CONSECUTIVE: (rules) => [unjoined(rules, ['DIFFERENCE', 'RATIO']), ([a, b]) => Math.abs(a - b) !== 1],
  NO_OTHER_RATIOS: (rules) => [
    unjoined(rules, ['DIFFERENCE', 'RATIO']),
    ([a, b]) => !ratiosOf(rules).includes(Math.max(a / b, b / a)),
  ],
  NO_OTHER_XV: (rules) => [unjoined(rules, ['XV']), ([a, b]) => ![5, 10].includes(a + b)],
};

const LOCAL = {
  EXTRA_REGION: allDiffer,
  CAGE: (digits, { value }) => allDiffer(digits) && (value === null || total(digits) === value),
  THERMOMETER: (digits) => steps(digits).every((step) => step > 0),
  ARROW: (digits, { value }) => Number(digits.slice(0, value).join('')) === total(digits.slice(value)),
  DIFFERENCE: ([a, b], { value }) => Math.abs(a - b) === value,
  RATIO: ([a, b], { value }) => Math.max(a / b, b / a) === value,
  XV: ([a, b], { value }) => a + b === value,
  GREATER_THAN: ([a, b]) => a > b,
  EVEN: (digits) => digits.every((digit) => digit % 2 === 0),
  ODD: (digits) => digits.every((digit) => digit % 2 === 1),
  ALLOWED_DIGITS: (digits, constraint) => digits.every((digit) => constraint.digits.includes(digit)),
  SANDWICH(digits, { value }, { size }) {
    const ends = [1, size].map((digit) => digits.indexOf(digit));
    return total(digits.slice(Math.min(...ends) + 1, Math.max(...ends))) === value;
  },
  LITTLE_KILLER: (digits, { value }) => total(digits) === value,
  RENBAN: (digits) => steps(digits.toSorted((a, b) => a - b)).every((step) => step === 1),
  WHISPER: (digits, { value }) => steps(digits).every((step) => Math.abs(step) >= value),
  PALINDROME: (digits) => digits.join() === digits.toReversed().join(),
  BETWEEN: (digits) => digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits.at(-1)) < 0),
  REGION_SUM(digits, { cells }, { regions }) {
    const sums = [];
    let region;
    for (const [at, cell] of cells.entries()) {
      if (regions[cell] === null) continue;
      if (regions[cell] !== region) sums.push(0);
      region = regions[cell];
      sums[sums.length - 1] += digits[at];
    }
    return new Set(sums).size <= 1;
  },
  QUADRUPLE(digits, constraint) {
    const times = (list, digit) => list.filter((each) => each === digit).length;
    return constraint.digits.every((digit) => times(digits, digit) >= times(constraint.digits, digit));
  },
  CLONE: (digits) => digits.slice(0, digits.length / 2).join() === digits.slice(digits.length / 2).join(),
};

function extreme({ kind, cells }, { size, constraints }) {
  const isMarked = (cell) => constraints.some((each) => each.kind === kind && each.cells.includes(cell));
  const pairs = neighbours(size)
    .flatMap((pair) => [pair, pair.toReversed()])
    .filter(([own, other]) => cells.includes(own) && !isMarked(other));
  const sign = kind === 'MAXIMUM' ? 1 : -1;
  const holds = (digits) => pairs.every((_, at) => sign * (digits[2 * at] - digits[2 * at + 1]) > 0);
  return { cells: pairs.flat(), holds };
}

/** What is judged on its own: `holds` takes the digits of `cells`. A kind for the whole board has many such parts. */
export function plainParts(constraint, rules) {
  const { kind, cells } = constraint;
  if (kind === 'MAXIMUM' || kind === 'MINIMUM') return [extreme(constraint, rules)];
  if (kind in LOCAL) return [{ cells, holds: (digits) => LOCAL[kind](digits, constraint, rules) }];
  const [groups, holds] = WHOLE_BOARD[kind](rules);
  return groups.map((group) => ({ cells: group, holds }));
}
