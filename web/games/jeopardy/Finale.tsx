import type { JSX } from 'preact';
import type { JeopardyView } from '../../../shared/games/jeopardy/contract.ts';
import type { ScreenProps } from '../screen.ts';
import { Ending } from './Ending.tsx';
import { Final } from './Final.tsx';

/** Everything that follows the boards. */
export default function Finale(props: ScreenProps<JeopardyView>): JSX.Element {
  return props.view.game.phase === 'over' ? <Ending view={props.view} layout={props.layout} /> : <Final {...props} />;
}
