import { TieBreak } from '../../room/host/TieBreak.tsx';
import { Answers, hasAnswers } from './Answers.tsx';
import { Dock } from './Dock.tsx';
import { Keys } from './keys.ts';

export default { Answers, hasAnswers, Dock, Keys, TieBreak };
