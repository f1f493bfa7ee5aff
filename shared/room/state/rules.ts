import type { Setup } from './state.ts';

export interface Rules {
  answering: 'turns' | 'everyone' | 'buzzer';
  penalties: boolean;
  teams: number;
  judging: 'auto' | 'host';
  playAlongSeconds: number;
}

const CLASSIC: Rules = { answering: 'turns', penalties: true, teams: 0, judging: 'auto', playAlongSeconds: 0 };

/** How the room plays its game. One that has none of these options plays the classic way. */
export function rulesOf({ options }: Pick<Setup, 'options'>): Rules {
  return { ...CLASSIC, ...options };
}
