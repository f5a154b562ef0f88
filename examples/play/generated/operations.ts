// Generated from schema.graphql by `npm run build`. Do not edit.
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  BoardInput: { input: string; output: string; }
  DateTime: { input: string; output: string; }
};

export type BoardFormat =
  | 'LINE'
  | 'GRID'
  | 'PRETTY'
  | 'SUDOKUPAD';

export type Unit =
  | 'ROW'
  | 'COLUMN'
  | 'BOX';

export type Verdict =
  | 'NONE'
  | 'UNIQUE'
  | 'MULTIPLE'
  | 'UNKNOWN';

export type Difficulty =
  | 'EASY'
  | 'MEDIUM'
  | 'HARD'
  | 'DIABOLICAL';

export type Symmetry =
  | 'NONE'
  | 'ROTATE_180'
  | 'ROTATE_90'
  | 'MIRROR';

export type CellInput = {
  readonly row: Scalars['Int']['input'];
  readonly column: Scalars['Int']['input'];
  readonly value?: InputMaybe<Scalars['Int']['input']>;
  readonly notes?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
  readonly expectedValue?: InputMaybe<Scalars['Int']['input']>;
};

export type PuzzleOrder =
  | 'RECENTLY_CHANGED'
  | 'EASIEST'
  | 'HARDEST';

export type PuzzleChanges = {
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly collection?: InputMaybe<Scalars['String']['input']>;
  readonly givens?: InputMaybe<Scalars['BoardInput']['input']>;
  readonly rules?: InputMaybe<RulesInput>;
  readonly statedSolution?: InputMaybe<Scalars['BoardInput']['input']>;
  readonly access?: InputMaybe<Access>;
};

export type PuzzleStatus =
  | 'INVALID'
  | 'INCOMPLETE'
  | 'SOLVED';

export type Access =
  | 'PRIVATE'
  | 'LINK_VIEW'
  | 'LINK_PLAY';

export type PuzzleFilter = {
  readonly ids?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  readonly collection?: InputMaybe<Scalars['String']['input']>;
  readonly status?: InputMaybe<PuzzleStatus>;
  readonly nameContains?: InputMaybe<Scalars['String']['input']>;
  readonly changedSince?: InputMaybe<Scalars['DateTime']['input']>;
  readonly classic?: InputMaybe<Scalars['Boolean']['input']>;
  readonly analyzed?: InputMaybe<Scalars['Boolean']['input']>;
  readonly verdict?: InputMaybe<Verdict>;
  readonly difficulty?: InputMaybe<Difficulty>;
  readonly minScore?: InputMaybe<Scalars['Float']['input']>;
  readonly maxScore?: InputMaybe<Scalars['Float']['input']>;
  readonly technique?: InputMaybe<Scalars['String']['input']>;
  readonly repeated?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CheckLevel =
  | 'VALID'
  | 'SOLVABLE'
  | 'UNIQUE';

export type FailureReason =
  | 'CONFLICTS'
  | 'NO_SOLUTION'
  | 'MULTIPLE_SOLUTIONS'
  | 'UNDECIDED'
  | 'UNREADABLE'
  | 'VIOLATIONS'
  | 'WRONG_SOLUTION';

export type RulesInput = {
  readonly size?: InputMaybe<Scalars['Int']['input']>;
  readonly boxHeight?: InputMaybe<Scalars['Int']['input']>;
  readonly regions?: InputMaybe<ReadonlyArray<InputMaybe<Scalars['Int']['input']>>>;
  readonly constraints?: InputMaybe<ReadonlyArray<ConstraintInput>>;
};

export type ConstraintInput = {
  readonly kind: ConstraintKind;
  readonly cells?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly value?: InputMaybe<Scalars['Int']['input']>;
  readonly digits?: InputMaybe<ReadonlyArray<Scalars['Int']['input']>>;
};

export type ConstraintKind =
  | 'DIAGONAL_DOWN'
  | 'DIAGONAL_UP'
  | 'WINDOKU'
  | 'DISJOINT_GROUPS'
  | 'ANTI_KNIGHT'
  | 'ANTI_KING'
  | 'NON_CONSECUTIVE'
  | 'NO_OTHER_RATIOS'
  | 'NO_OTHER_XV'
  | 'EXTRA_REGION'
  | 'CAGE'
  | 'THERMOMETER'
  | 'ARROW'
  | 'DIFFERENCE'
  | 'RATIO'
  | 'XV'
  | 'GREATER_THAN'
  | 'EVEN'
  | 'ODD'
  | 'ALLOWED_DIGITS'
  | 'MAXIMUM'
  | 'MINIMUM'
  | 'SANDWICH'
  | 'LITTLE_KILLER'
  | 'RENBAN'
  | 'WHISPER'
  | 'PALINDROME'
  | 'BETWEEN'
  | 'REGION_SUM'
  | 'QUADRUPLE'
  | 'CLONE';

export type Layout =
  | 'KILLER'
  | 'JIGSAW';

export type PingQueryVariables = Exact<{ [key: string]: never; }>;


export type PingQuery = { readonly __typename: 'Query' };

export type ListedFragment = { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly status: PuzzleStatus, readonly updatedAt: string, readonly givens: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number }, readonly board: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number } };

export type SavedQueryVariables = Exact<{
  filter?: InputMaybe<PuzzleFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SavedQuery = { readonly __typename?: 'Query', readonly puzzles: { readonly __typename?: 'PuzzleConnection', readonly totalCount: number, readonly nodes: ReadonlyArray<{ readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly status: PuzzleStatus, readonly updatedAt: string, readonly givens: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number }, readonly board: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number } } | null>, readonly pageInfo: { readonly __typename?: 'PageInfo', readonly hasNextPage: boolean, readonly endCursor: string | null } } };

export type RenameMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
}>;


export type RenameMutation = { readonly __typename?: 'Mutation', readonly updatePuzzle: { readonly __typename?: 'PuzzlePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly status: PuzzleStatus, readonly updatedAt: string, readonly givens: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number }, readonly board: { readonly __typename?: 'Board', readonly text: string, readonly filledCount: number } } } | null };

export type DeleteMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteMutation = { readonly __typename?: 'Mutation', readonly deletePuzzle: { readonly __typename?: 'DeletePuzzlePayload', readonly deletedId: string } | null };

export type CheckedFragment = { readonly __typename?: 'Board', readonly text: string, readonly conflicts: ReadonlyArray<{ readonly __typename?: 'Conflict', readonly message: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number }> }>, readonly solvability: { readonly __typename?: 'Solvability', readonly verdict: Verdict, readonly contradiction: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number }> | null, readonly solutions: ReadonlyArray<{ readonly __typename?: 'Board', readonly text: string }> } | null };

export type CheckQueryVariables = Exact<{
  board: Scalars['BoardInput']['input'];
}>;


export type CheckQuery = { readonly __typename?: 'Query', readonly validate: { readonly __typename?: 'Board', readonly text: string, readonly conflicts: ReadonlyArray<{ readonly __typename?: 'Conflict', readonly message: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number }> }>, readonly solvability: { readonly __typename?: 'Solvability', readonly verdict: Verdict, readonly contradiction: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number }> | null, readonly solutions: ReadonlyArray<{ readonly __typename?: 'Board', readonly text: string }> } | null } };

export type GenerateMutationVariables = Exact<{
  difficulty: Difficulty;
  name: Scalars['String']['input'];
  key: Scalars['String']['input'];
}>;


export type GenerateMutation = { readonly __typename?: 'Mutation', readonly saved: { readonly __typename?: 'PuzzlePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string } } | null };

export type PasteMutationVariables = Exact<{
  board: Scalars['BoardInput']['input'];
  name: Scalars['String']['input'];
  key: Scalars['String']['input'];
}>;


export type PasteMutation = { readonly __typename?: 'Mutation', readonly saved: { readonly __typename?: 'PuzzlePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string } } | null };

export type GameFragment = { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly version: number, readonly access: Access, readonly viewerCanPlay: boolean, readonly viewerCanEdit: boolean, readonly playSeconds: number, readonly givens: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly board: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly notes: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }>, readonly moves: ReadonlyArray<{ readonly __typename?: 'Move', readonly player: string | null, readonly byViewer: boolean, readonly madeAt: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'CellChange', readonly before: number | null, readonly after: number | null, readonly notesBefore: ReadonlyArray<number>, readonly notesAfter: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }> }> };

export type WatchSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WatchSubscription = { readonly __typename?: 'Subscription', readonly puzzleChanged: { readonly __typename?: 'PuzzleEvent', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly version: number, readonly access: Access, readonly viewerCanPlay: boolean, readonly viewerCanEdit: boolean, readonly playSeconds: number, readonly givens: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly board: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly notes: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }>, readonly moves: ReadonlyArray<{ readonly __typename?: 'Move', readonly player: string | null, readonly byViewer: boolean, readonly madeAt: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'CellChange', readonly before: number | null, readonly after: number | null, readonly notesBefore: ReadonlyArray<number>, readonly notesAfter: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }> }> } | null } };

export type LoadQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LoadQuery = { readonly __typename?: 'Query', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly version: number, readonly access: Access, readonly viewerCanPlay: boolean, readonly viewerCanEdit: boolean, readonly playSeconds: number, readonly givens: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly board: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly notes: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }>, readonly moves: ReadonlyArray<{ readonly __typename?: 'Move', readonly player: string | null, readonly byViewer: boolean, readonly madeAt: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'CellChange', readonly before: number | null, readonly after: number | null, readonly notesBefore: ReadonlyArray<number>, readonly notesAfter: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }> }> } | null };

export type SetCellsMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  cells: ReadonlyArray<CellInput> | CellInput;
  version?: InputMaybe<Scalars['Int']['input']>;
  key: Scalars['String']['input'];
  player: Scalars['String']['input'];
}>;


export type SetCellsMutation = { readonly __typename?: 'Mutation', readonly setCells: { readonly __typename?: 'MovePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly version: number, readonly access: Access, readonly viewerCanPlay: boolean, readonly viewerCanEdit: boolean, readonly playSeconds: number, readonly givens: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly board: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly notes: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }>, readonly moves: ReadonlyArray<{ readonly __typename?: 'Move', readonly player: string | null, readonly byViewer: boolean, readonly madeAt: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'CellChange', readonly before: number | null, readonly after: number | null, readonly notesBefore: ReadonlyArray<number>, readonly notesAfter: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }> }> } } | null };

export type PlaceFragment = { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string };

export type ShareMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  access: Access;
}>;


export type ShareMutation = { readonly __typename?: 'Mutation', readonly updatePuzzle: { readonly __typename?: 'PuzzlePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string, readonly name: string | null, readonly version: number, readonly access: Access, readonly viewerCanPlay: boolean, readonly viewerCanEdit: boolean, readonly playSeconds: number, readonly givens: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly board: { readonly __typename?: 'Board', readonly rows: ReadonlyArray<ReadonlyArray<number | null>> }, readonly notes: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }>, readonly moves: ReadonlyArray<{ readonly __typename?: 'Move', readonly player: string | null, readonly byViewer: boolean, readonly madeAt: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'CellChange', readonly before: number | null, readonly after: number | null, readonly notesBefore: ReadonlyArray<number>, readonly notesAfter: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number } }> }> } } | null };

export type CopyMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  key: Scalars['String']['input'];
}>;


export type CopyMutation = { readonly __typename?: 'Mutation', readonly copyPuzzle: { readonly __typename?: 'PuzzlePayload', readonly puzzle: { readonly __typename?: 'Puzzle', readonly id: string } } | null };

export type EliminationsFragment = { readonly __typename?: 'Step', readonly eliminations: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string } }> };

export type HelpQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type HelpQuery = { readonly __typename?: 'Query', readonly puzzle: { readonly __typename?: 'Puzzle', readonly mistakes: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string }> | null, readonly hint: { readonly __typename?: 'Hint', readonly value: number, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string }, readonly steps: ReadonlyArray<{ readonly __typename?: 'Step', readonly technique: string, readonly explanation: string, readonly cells: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string }>, readonly eliminations: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string } }> }> } | null, readonly board: { readonly __typename?: 'Board', readonly text: string, readonly candidates: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string } }>, readonly solvability: { readonly __typename?: 'Solvability', readonly verdict: Verdict, readonly contradiction: ReadonlyArray<{ readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string }> | null } | null, readonly hint: { readonly __typename?: 'Hint', readonly steps: ReadonlyArray<{ readonly __typename?: 'Step', readonly explanation: string, readonly eliminations: ReadonlyArray<{ readonly __typename?: 'CellValues', readonly values: ReadonlyArray<number>, readonly cell: { readonly __typename?: 'Cell', readonly row: number, readonly column: number, readonly name: string } }> }> } | null } } | null };

export const ListedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Listed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"updatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}}]}}]} as unknown as DocumentNode<ListedFragment, unknown>;
export const CheckedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Checked"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Board"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"conflicts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"solvability"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"verdict"}},{"kind":"Field","name":{"kind":"Name","value":"contradiction"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"solutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<CheckedFragment, unknown>;
export const GameFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Game"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanPlay"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanEdit"}},{"kind":"Field","name":{"kind":"Name","value":"playSeconds"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"moves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"}},{"kind":"Field","name":{"kind":"Name","value":"byViewer"}},{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"before"}},{"kind":"Field","name":{"kind":"Name","value":"after"}},{"kind":"Field","name":{"kind":"Name","value":"notesBefore"}},{"kind":"Field","name":{"kind":"Name","value":"notesAfter"}}]}}]}}]}}]} as unknown as DocumentNode<GameFragment, unknown>;
export const PlaceFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Place"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cell"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<PlaceFragment, unknown>;
export const EliminationsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Eliminations"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Step"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"eliminations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Place"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cell"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<EliminationsFragment, unknown>;
export const PingDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Ping"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]} as unknown as DocumentNode<PingQuery, PingQueryVariables>;
export const SavedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Saved"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"PuzzleFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzles"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"EnumValue","value":"RECENTLY_CHANGED"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Listed"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Listed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"updatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}}]}}]} as unknown as DocumentNode<SavedQuery, SavedQueryVariables>;
export const RenameDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Rename"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updatePuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"changes"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Listed"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Listed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"updatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"filledCount"}}]}}]}}]} as unknown as DocumentNode<RenameMutation, RenameMutationVariables>;
export const DeleteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Delete"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deletePuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deletedId"}}]}}]}}]} as unknown as DocumentNode<DeleteMutation, DeleteMutationVariables>;
export const CheckDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Check"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"board"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BoardInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"validate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"board"},"value":{"kind":"Variable","name":{"kind":"Name","value":"board"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Checked"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Checked"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Board"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"conflicts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"solvability"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"verdict"}},{"kind":"Field","name":{"kind":"Name","value":"contradiction"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"solutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<CheckQuery, CheckQueryVariables>;
export const GenerateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Generate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"difficulty"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Difficulty"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"saved"},"name":{"kind":"Name","value":"generatePuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"difficulty"},"value":{"kind":"Variable","name":{"kind":"Name","value":"difficulty"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<GenerateMutation, GenerateMutationVariables>;
export const PasteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Paste"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"board"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BoardInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"saved"},"name":{"kind":"Name","value":"createPuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"board"},"value":{"kind":"Variable","name":{"kind":"Name","value":"board"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<PasteMutation, PasteMutationVariables>;
export const WatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Watch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzleChanged"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Game"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Game"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanPlay"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanEdit"}},{"kind":"Field","name":{"kind":"Name","value":"playSeconds"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"moves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"}},{"kind":"Field","name":{"kind":"Name","value":"byViewer"}},{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"before"}},{"kind":"Field","name":{"kind":"Name","value":"after"}},{"kind":"Field","name":{"kind":"Name","value":"notesBefore"}},{"kind":"Field","name":{"kind":"Name","value":"notesAfter"}}]}}]}}]}}]} as unknown as DocumentNode<WatchSubscription, WatchSubscriptionVariables>;
export const LoadDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Load"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Game"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Game"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanPlay"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanEdit"}},{"kind":"Field","name":{"kind":"Name","value":"playSeconds"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"moves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"}},{"kind":"Field","name":{"kind":"Name","value":"byViewer"}},{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"before"}},{"kind":"Field","name":{"kind":"Name","value":"after"}},{"kind":"Field","name":{"kind":"Name","value":"notesBefore"}},{"kind":"Field","name":{"kind":"Name","value":"notesAfter"}}]}}]}}]}}]} as unknown as DocumentNode<LoadQuery, LoadQueryVariables>;
export const SetCellsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetCells"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cells"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CellInput"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"version"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"player"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setCells"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"puzzleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"cells"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cells"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"version"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}},{"kind":"Argument","name":{"kind":"Name","value":"player"},"value":{"kind":"Variable","name":{"kind":"Name","value":"player"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Game"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Game"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanPlay"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanEdit"}},{"kind":"Field","name":{"kind":"Name","value":"playSeconds"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"moves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"}},{"kind":"Field","name":{"kind":"Name","value":"byViewer"}},{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"before"}},{"kind":"Field","name":{"kind":"Name","value":"after"}},{"kind":"Field","name":{"kind":"Name","value":"notesBefore"}},{"kind":"Field","name":{"kind":"Name","value":"notesAfter"}}]}}]}}]}}]} as unknown as DocumentNode<SetCellsMutation, SetCellsMutationVariables>;
export const ShareDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Share"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"access"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Access"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updatePuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"changes"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"access"},"value":{"kind":"Variable","name":{"kind":"Name","value":"access"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Game"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Game"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Puzzle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanPlay"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanEdit"}},{"kind":"Field","name":{"kind":"Name","value":"playSeconds"}},{"kind":"Field","name":{"kind":"Name","value":"givens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"moves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"}},{"kind":"Field","name":{"kind":"Name","value":"byViewer"}},{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}}]}},{"kind":"Field","name":{"kind":"Name","value":"before"}},{"kind":"Field","name":{"kind":"Name","value":"after"}},{"kind":"Field","name":{"kind":"Name","value":"notesBefore"}},{"kind":"Field","name":{"kind":"Name","value":"notesAfter"}}]}}]}}]}}]} as unknown as DocumentNode<ShareMutation, ShareMutationVariables>;
export const CopyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Copy"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"copyPuzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<CopyMutation, CopyMutationVariables>;
export const HelpDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Help"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"puzzle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mistakes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"Field","name":{"kind":"Name","value":"hint"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"steps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"technique"}},{"kind":"Field","name":{"kind":"Name","value":"explanation"}},{"kind":"Field","name":{"kind":"Name","value":"cells"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Eliminations"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"board"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"candidates"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}},{"kind":"Field","name":{"kind":"Name","value":"solvability"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"verdict"}},{"kind":"Field","name":{"kind":"Name","value":"contradiction"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"hint"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"steps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"explanation"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Eliminations"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Place"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cell"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"column"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Eliminations"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Step"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"eliminations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cell"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Place"}}]}},{"kind":"Field","name":{"kind":"Name","value":"values"}}]}}]}}]} as unknown as DocumentNode<HelpQuery, HelpQueryVariables>;