/** An index into the board, from 0 in reading order. */
export type Cell = number;

/** 1 to the board's size, or `EMPTY`. */
export type Digit = number;
