import type { Skill } from '../../shared/room/state/state.ts';

export const SKILLS: Skill[] = ['easy', 'medium', 'hard'];
