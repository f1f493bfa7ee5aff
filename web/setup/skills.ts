import type { Skill } from '../../shared/room/state/state.ts';

export const SKILLS: [skill: Skill, label: string][] = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
];
