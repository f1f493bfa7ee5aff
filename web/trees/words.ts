import type { Side } from '../../shared/games/twenty-questions/tree.ts';

export const SIDE_NAMES: Record<Side, string> = { yes: 'Yes', no: 'No' };
