import type { JSX } from 'preact';
import { GreenRoom } from '../lobby/GreenRoom.tsx';
import { lazy } from '../parts/page/lazy.tsx';
import type { RoomProps } from './screen-props.ts';

const StageLobby = lazy(() => import('../lobby/StageLobby.tsx'));

export function Lobby({ title, ...room }: RoomProps & { title: string }): JSX.Element {
  return room.layout === 'phone' ? <GreenRoom {...room} title={title} /> : <StageLobby {...room} />;
}
