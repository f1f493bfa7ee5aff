import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import { quietClient } from '../room/connection/config.ts';

const CODE_LENGTH = 6;

/** The room as anyone may see it, once its whole code is typed. A wrong code is explained when the form is sent. */
export function usePeek(code: string): [room: View | null, update: (room: View) => void] {
  const [room, setRoom] = useState<View | null>(null);
  useEffect(() => {
    if (code.length === CODE_LENGTH) quietClient.view(code).then(setRoom, () => {});
  }, [code]);
  return [room?.code === code ? room : null, setRoom];
}
