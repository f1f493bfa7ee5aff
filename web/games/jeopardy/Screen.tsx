import type { JSX } from 'preact';
import type { JeopardyView } from '../../../shared/games/jeopardy/view-schema.ts';
import { upcoming } from '../../room/time/suspense.ts';
import { HostNews } from '../quiz/HostNews.tsx';
import { useHeldKeyGuard } from '../quiz/keyboard.ts';
import type { ScreenProps } from '../screen.ts';
import { Ending } from './Ending.tsx';
import { Final } from './Final.tsx';
import { Round } from './Round.tsx';
import { closingView, type JeopardyRoom } from './scene.ts';
import { useKeyboardRoom } from './use-keyboard-room.ts';

export function Screen(props: ScreenProps<JeopardyView>): JSX.Element {
  useHeldKeyGuard();
  useKeyboardRoom();
  return (
    <>
      <Page {...props} />
      <HostNews view={props.view} />
    </>
  );
}

function Page(props: ScreenProps<JeopardyView>): JSX.Element {
  const { view } = props;
  const { phase, round } = view.game;
  if (phase === 'over') return <Ending view={view} layout={props.layout} />;
  if (round === 'final') return <Final {...props} />;
  const next = upcoming.value?.game?.kind === 'jeopardy' ? (upcoming.value as JeopardyRoom) : null;
  if (next) return <Round key={round} {...props} view={closingView(view, next)} mover={null} closing />;
  return <Round key={round} {...props} mover={view.paused ? null : props.mover} />;
}
