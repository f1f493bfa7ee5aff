import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/manifest.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { TwentyQuestionsArt } from './Art.tsx';

/** The API's default is a tree, but the site offers the guesser first. */
export const FIRST_CHOICE = { matrix: 'everyday' };

export const twentyQuestions: Manifest<TwentyQuestionsView> = {
  blurb: words.blurb,
  Art: TwentyQuestionsArt,
  Options: lazy(() => import('./Options.tsx')),
  settings: { class: {}, whiteboard: {}, family: {}, alone: {} },
  local: ({ tree }) => (tree === undefined ? FIRST_CHOICE : {}),
  tasks: words,
  noBots: true,
  isSolo: ({ matrix }) => matrix === undefined,
};
