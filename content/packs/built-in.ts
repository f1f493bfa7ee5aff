import { PACK_FORMAT, type Pack } from '../../shared/questions/schema.ts';
import children from './children.json' with { type: 'json' };
import generalKnowledge from './general-knowledge.json' with { type: 'json' };
import historyGeography from './history-geography.json' with { type: 'json' };
import india from './india.json' with { type: 'json' };
import schoolScience from './school-science.json' with { type: 'json' };

// A test holds these to the schema, so that no cold start has to.
const FOR_EVERYBODY = {
  'general-knowledge': generalKnowledge,
  'school-science': schoolScience,
  'history-geography': historyGeography,
} as Record<string, Pack>;

/** Their difficulties are pitched at their own audiences, so they stay out of the mix. */
const FOR_SOME = { children, india } as Record<string, Pack>;

export const DEFAULT_PACK = 'mix';

const mix: Pack = {
  format: PACK_FORMAT,
  title: 'A bit of everything',
  language: 'en',
  questions: Object.values(FOR_EVERYBODY).flatMap(({ questions }) => questions),
};

export const BUILT_IN_PACKS: ReadonlyMap<string, Pack> = new Map(
  Object.entries({ [DEFAULT_PACK]: mix, ...FOR_EVERYBODY, ...FOR_SOME }),
);
