import type { JSX } from 'preact';
import type { GameEntry } from '../games/registry.ts';
import { GreenRoom } from '../lobby/GreenRoom.tsx';
import { lazy } from '../parts/page/lazy.tsx';
import type { RoomProps } from './screen-props.ts';

const StageLobby = lazy(() => import('../lobby/StageLobby.tsx'));

export function Lobby({ game, ...room }: RoomProps & { game: GameEntry }): JSX.Element {
  return room.layout === 'phone' ? <GreenRoom {...room} title={game.title} /> : <StageLobby {...room} game={game} />;
}
