import { deviceStore } from '../storage.ts';
import { isOwn, type Listed } from './requests.ts';

const KEY = 'gift-copies';
const MOST = 200;

/** A copy that a colleague's link made on this device. */
interface Received {
  ending: string;
  id: string;
}

/** Enough to tell links apart, and too little to open one. */
function endingOf(link: string): string {
  return link.slice(-6);
}

function received(): Received[] {
  return deviceStore.read<Received[]>(KEY) ?? [];
}

export function noteCopy(link: string, id: string): void {
  deviceStore.write(KEY, [{ ending: endingOf(link), id }, ...received()].slice(0, MOST));
}

/** The latest copy that the link made, of those that this teacher still has. */
export function earlierCopy(link: string, library: Listed[]): Listed | undefined {
  const made = received().filter(({ ending }) => ending === endingOf(link));
  return made.flatMap(({ id }) => library.filter((pack) => pack.id === id && isOwn(pack)))[0];
}
