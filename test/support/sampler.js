// Constraints to draw: every kind as it is usually set, and the awkward shapes that the rules also allow.

/** From "KIND 11 12 =3 :4,5": cells as row and column, then the value, then the digits. */
export function constraint(text) {
  const [kind, ...words] = text.split(' ');
  const after = (sign) => words.find((word) => word.startsWith(sign))?.slice(1);
  const cells = words.filter((word) => /^\d/.test(word)).map(([row, column]) => `r${row}c${column}`);
  return {
    kind,
    ...(cells.length > 0 && { cells }),
    ...(after('=') && { value: Number(after('=')) }),
    ...(after(':') && { digits: after(':').split(',').map(Number) }),
  };
}

export const USUAL = [
  'DIAGONAL_DOWN',
  'DIAGONAL_UP',
  'WINDOKU',
  'DISJOINT_GROUPS',
  'ANTI_KNIGHT',
  'ANTI_KING',
  'NON_CONSECUTIVE',
  'NO_OTHER_RATIOS',
  'NO_OTHER_XV',
  'EXTRA_REGION 77 78 79 87 88 89 97 98 99',
  'CAGE 11 12 21 =15',
  'THERMOMETER 31 32 23 13',
  'ARROW 14 15 26 25 24 =2',
  'DIFFERENCE 17 18',
  'RATIO 18 19',
  'XV 27 28 =5',
  'GREATER_THAN 29 39',
  'EVEN 41',
  'ODD 42',
  'ALLOWED_DIGITS 43 :1,3,8',
  'MAXIMUM 45 46',
  'MINIMUM 48',
  'SANDWICH 51 52 53 54 55 56 57 58 59 =12',
  'LITTLE_KILLER 13 22 31 =17',
  'RENBAN 51 52 53 63',
  'WHISPER 54 55 66 67',
  'PALINDROME 61 62 72 73',
  'BETWEEN 81 82 83 94',
  'REGION_SUM 64 74 75 85',
  'QUADRUPLE 58 59 68 69 :1,2,2,7',
  'CLONE 91 92 95 96',
].map(constraint);

export const AWKWARD_AREAS = [
  'CAGE 11 12 13 21 23 31 32 33 =40',
  'CAGE 15 17 28 =12',
  'CAGE 41 42 43 =10',
  'CAGE 42 43 53 =14',
  'CAGE 42 43 =6',
  'CAGE 61 62',
  'EXTRA_REGION 55 56 65 66',
  'EXTRA_REGION 66 67 77 99',
  'CLONE 81 82 91 49 39 38',
  'QUADRUPLE 84 86 95 97 :3,4',
  'QUADRUPLE 35 36 45 46 :5',
  'ALLOWED_DIGITS 73 :1,2,3,4,6,7,8,9',
  'SANDWICH 12 22 32 42 52 62 72 82 92 =0',
  'LITTLE_KILLER 11 =4',
  'LITTLE_KILLER 13 24 35 46 57 68 79 =31',
  'LITTLE_KILLER 97 88 79 =20',
].map(constraint);

export const AWKWARD_LINES = [
  'DIFFERENCE 11 14 =3',
  'RATIO 15 26',
  'RATIO 17 18 =3',
  'XV 17 18 =10',
  'GREATER_THAN 19 49',
  'THERMOMETER 21 22 25 35',
  'ARROW 31 41 42 43 =2',
  'ARROW 31 41 32 33 =2',
  'ARROW 37 46 47 48 =2',
  'ARROW 59 57',
  'WHISPER 51 52 62 61 51 =4',
  'WHISPER 53 54 55 66',
  'RENBAN 54 55 56 69',
  'RENBAN 71',
  'BETWEEN 72 74 76',
  'PALINDROME 81 82 93 92 82 83',
  'REGION_SUM 85 86 87 99',
].map(constraint);
