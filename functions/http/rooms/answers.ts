import type { Handlers } from '../request.ts';
import { moveHandlers } from './moves.ts';
import { playAlong } from './play-along.ts';

export const answerHandlers: Handlers = { ...moveHandlers('answer'), playAlong };
